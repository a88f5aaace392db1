/** Players and their moves. */
@NullMarked
package dev.skerry.game.play;

import org.jspecify.annotations.NullMarked;
