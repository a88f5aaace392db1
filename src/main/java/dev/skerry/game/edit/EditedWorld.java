package dev.skerry.game.edit;

import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.engine.model.WorldView;
import dev.skerry.engine.route.Mode;
import dev.skerry.engine.route.Stepper;
import dev.skerry.game.Game;
import dev.skerry.game.GameCache;

/** A game's world at one moment, with its paint and structures. */
public final class EditedWorld implements WorldView {

    /** Terrain, and the elevation and moisture that an edited ground keeps alive. */
    private static final int BYTES_PER_TILE = 5;

    private record Place(String gameId, SectorPos pos) {}

    private record EditedGround(SectorEdits edits, Ground ground) implements GameCache.Entry {
        @Override
        public int bytes() {
            return BYTES_PER_TILE * ground.size() * ground.size() + edits.bytes();
        }
    }

    private final Game game;
    private final WorldView world;
    private final Edits edits;
    private final GameCache cache;

    EditedWorld(Game game, WorldView world, Edits edits, GameCache cache) {
        this.game = game;
        this.world = world;
        this.edits = edits;
        this.cache = cache;
    }

    public Game game() {
        return game;
    }

    public Edits edits() {
        return edits;
    }

    @Override
    public WorldSpec spec() {
        return world.spec();
    }

    @Override
    public Sector sector(SectorPos pos) {
        return world.sector(pos);
    }

    @Override
    public boolean isPristine(SectorPos pos) {
        return edits.in(pos) == null;
    }

    /**
     * The world's own ground where nothing is edited, and elsewhere one object until an edit touches that sector, so
     * that what the router and the reveal derive from a ground stays cached.
     */
    @Override
    public Ground ground(SectorPos pos) {
        SectorEdits wanted = edits.in(pos);
        if (wanted == null) {
            return world.ground(pos);
        }
        Place place = new Place(game.id(), pos);
        EditedGround latest = cache.peek(EditedGround.class, place);
        if (latest != null && latest.edits() == wanted) {
            return latest.ground();
        }
        Ground ground;
        if (latest != null && latest.edits().isSameAs(wanted)) {
            ground = latest.ground();
        } else {
            Ground bare = world.ground(pos);
            ground = (latest == null ? bare : latest.ground()).edit(wanted.terrainOver(bare), wanted.boxes());
        }
        cache.put(place, new EditedGround(wanted, ground));
        return ground;
    }

    /** Whether a player could stand or float on the tile. */
    public boolean hasRoomAt(Point tile) {
        return new Stepper(this, Mode.TRAVEL).canStand(tile);
    }

    /** Whether a sector has the same paint and structures at another moment of this game. */
    public boolean agreesWith(EditedWorld other, SectorPos pos) {
        SectorEdits mine = edits.in(pos);
        SectorEdits theirs = other.edits.in(pos);
        return mine == theirs || (mine != null && theirs != null && mine.isSameAs(theirs));
    }

    EditedWorld with(Edits changed) {
        return new EditedWorld(game, world, changed, cache);
    }
}
