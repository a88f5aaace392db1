package dev.skerry.world;

import dev.skerry.engine.grid.SectorPos;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** The reply of a call that lists the things of one sector. */
record SectorItems<T>(
        @Schema(description = "The sector that was listed, as [sx, sy].")
        SectorPos sector,

        List<T> items) {}
