/** Tries seeds against conditions on the home sector, and streams those that match. */
@NullMarked
package dev.skerry.search;

import org.jspecify.annotations.NullMarked;
