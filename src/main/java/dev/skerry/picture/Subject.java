package dev.skerry.picture;

import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.WorldView;
import java.util.function.Function;

/**
 * What a picture shows.
 *
 * @param sectors gives the view's sectors as generated, without storing them: panning a map must not fill the database
 */
record Subject(WorldView view, Function<SectorPos, Sector> sectors) {

    Sector sector(SectorPos pos) {
        return sectors.apply(pos);
    }

    Ground ground(SectorPos pos) {
        return view.isPristine(pos) ? sector(pos).ground() : view.ground(pos);
    }
}
