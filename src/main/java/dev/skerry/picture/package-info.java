/** PNG maps, and the tile art that they and the exports use. */
@NullMarked
package dev.skerry.picture;

import org.jspecify.annotations.NullMarked;
