/** Randomness that depends only on seed, purpose and place, and the Perlin fields made from it. */
@NullMarked
package dev.skerry.engine.noise;

import org.jspecify.annotations.NullMarked;
