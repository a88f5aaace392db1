/** What a world is made of: its settings, sectors, islands, towns, docks, roads and rivers. */
@NullMarked
package dev.skerry.engine.model;

import org.jspecify.annotations.NullMarked;
