/** Builds a sector, one class a stage. Start at {@link dev.skerry.engine.generate.Generator}. */
@NullMarked
package dev.skerry.engine.generate;

import org.jspecify.annotations.NullMarked;
