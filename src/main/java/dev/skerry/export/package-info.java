/** A rectangle of a world or game as files for other tools: Tiled maps, GeoJSON and heightmaps. */
@NullMarked
package dev.skerry.export;

import org.jspecify.annotations.NullMarked;
