/** A whole game as one file. */
@NullMarked
package dev.skerry.game.save;

import org.jspecify.annotations.NullMarked;
