/** Painted terrain and built structures, laid over a world. */
@NullMarked
package dev.skerry.game.edit;

import org.jspecify.annotations.NullMarked;
