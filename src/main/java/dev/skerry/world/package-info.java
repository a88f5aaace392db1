/** Worlds and their sectors: building, caching and storing them, and the calls that list what they hold. */
@NullMarked
package dev.skerry.world;

import org.jspecify.annotations.NullMarked;
