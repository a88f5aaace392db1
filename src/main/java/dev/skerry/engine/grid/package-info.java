/** Points, bounds, run-length shapes and terrain: the words that every other package speaks. */
@NullMarked
package dev.skerry.engine.grid;

import org.jspecify.annotations.NullMarked;
