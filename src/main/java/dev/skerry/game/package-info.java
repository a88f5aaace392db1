/** What every part of a game builds on: its row, its players, its tokens, and the transaction that changes it. */
@NullMarked
package dev.skerry.game;

import org.jspecify.annotations.NullMarked;
