/** Keeps what is slow to make, within a budget of memory. */
@NullMarked
package dev.skerry.engine.cache;

import org.jspecify.annotations.NullMarked;
