/** What all calls share: paths, strict parameters, list replies and headers. */
@NullMarked
package dev.skerry.platform.http;

import org.jspecify.annotations.NullMarked;
