/** Turns every failure into an RFC 9457 problem. */
@NullMarked
package dev.skerry.platform.error;

import org.jspecify.annotations.NullMarked;
