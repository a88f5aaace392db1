/** What can be seen from a cell: an octree for each zone of space, and a flood through their empty nodes. */
@NullMarked
package dev.skerry.engine.sight;

import org.jspecify.annotations.NullMarked;
