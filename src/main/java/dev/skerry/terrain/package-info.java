/** The calls that read terrain, each written once for worlds, games and players. */
@NullMarked
package dev.skerry.terrain;

import org.jspecify.annotations.NullMarked;
