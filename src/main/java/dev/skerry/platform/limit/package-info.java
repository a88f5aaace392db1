/** The limits on a request, and the gate and rate limit that keep the service within its means. */
@NullMarked
package dev.skerry.platform.limit;

import org.jspecify.annotations.NullMarked;
