/** Skerry turns a seed into an endless 2D game world and answers questions about it over HTTP. */
@NullMarked
package dev.skerry;

import org.jspecify.annotations.NullMarked;
