/** Moving over terrain: single steps, cheapest routes, and all that lies within a budget. */
@NullMarked
package dev.skerry.engine.route;

import org.jspecify.annotations.NullMarked;
