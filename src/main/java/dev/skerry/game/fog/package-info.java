/** What each player or party has explored and discovered, and the world as they see it. */
@NullMarked
package dev.skerry.game.fog;

import org.jspecify.annotations.NullMarked;
