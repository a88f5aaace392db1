/** The JSON forms of the engine's types, and strict reading of request bodies. */
@NullMarked
package dev.skerry.platform.json;

import org.jspecify.annotations.NullMarked;
