/** Who may make which call. Whatever no rule allows is refused. */
@NullMarked
package dev.skerry.platform.security;

import org.jspecify.annotations.NullMarked;
