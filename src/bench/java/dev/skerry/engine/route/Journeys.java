package dev.skerry.engine.route;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.testing.GeneratedView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The kinds of question that routes are timed on. Each gives the same seeded pairs on every run. */
public enum Journeys {
    /** Random tiles of home's largest island that can be walked between. */
    CONTINENT(Mode.WALK),
    /** Towns of that island. */
    TOWNS(Mode.WALK),
    /** Ten tiles apart on it. */
    HOPS(Mode.WALK),
    /** Towns of different islands. */
    ISLANDS(Mode.TRAVEL),
    /** From sea to sea 2,000 tiles further east, past whatever land lies between. */
    VOYAGE(Mode.SAIL),
    /** On foot from the largest island to another. */
    UNREACHABLE(Mode.WALK),
    /** Random tiles of a maze of roads, seven tiles wide. */
    MAZE(Mode.WALK);

    private static final int SIZE = 512;
    private static final int PAIRS = 24;
    private static final int VOYAGES = 6;
    private static final int HOP = 10;
    private static final int VOYAGE_LENGTH = 2000;
    private static final int MAZE_PITCH = 8;
    private static final Bounds HOME = SectorPos.HOME.bounds(SIZE);

    final Mode mode;

    record Pair(Point from, Point to) {}

    /** Pairs in one world, all within one rectangle of sectors. */
    record Batch(TerrainView view, List<Pair> pairs) {}

    Journeys(Mode mode) {
        this.mode = mode;
    }

    List<Batch> batches() {
        Stream<String> seeds = this == VOYAGE || this == MAZE ? Stream.of("42") : Stream.of("42", "7", "skerry");
        return seeds.map(this::batch).toList();
    }

    private Batch batch(String seed) {
        Random random = new Random(seed.hashCode());
        GeneratedView world = new GeneratedView(WorldSpec.ofSeed(seed));
        TerrainView view = this == MAZE ? maze(random) : world;
        Router router = new Router();
        List<Pair> pairs = Stream.generate(candidates(world.sector(SectorPos.HOME), random))
                .filter(pair -> !pair.from().equals(pair.to()))
                .filter(pair -> {
                    Route route = router.route(view, pair.from(), pair.to(), mode);
                    return this == UNREACHABLE ? route == Route.NoWay.NOT_CONNECTED : route instanceof Route.Found;
                })
                .limit(this == VOYAGE ? VOYAGES : PAIRS)
                .toList();
        return new Batch(view, pairs);
    }

    private Supplier<Pair> candidates(Sector home, Random random) {
        Supplier<Point> anywhere = () -> PaintedView.anywhere(random, HOME);
        Supplier<Point> mainland = () -> Stream.generate(anywhere)
                .filter(home.islands().get(0).shape()::contains)
                .findFirst()
                .orElseThrow();
        Supplier<Point> mainTown = gates(home, true, random);
        Supplier<Point> otherTown = gates(home, false, random);
        return () -> switch (this) {
            case CONTINENT -> new Pair(mainland.get(), mainland.get());
            case TOWNS -> new Pair(mainTown.get(), mainTown.get());
            case HOPS -> hop(mainland.get(), random);
            case ISLANDS, UNREACHABLE -> new Pair(mainTown.get(), otherTown.get());
            case VOYAGE -> {
                Point from = new Point(SIZE / 2 + random.nextInt(SIZE / 2), random.nextInt(SIZE));
                yield new Pair(from, new Point(from.x() + VOYAGE_LENGTH, random.nextInt(SIZE)));
            }
            case MAZE -> new Pair(anywhere.get(), anywhere.get());
        };
    }

    private static Supplier<Point> gates(Sector home, boolean onMainland, Random random) {
        List<Point> gates = home.towns().stream()
                .filter(town -> (town.islandId().index() == 0) == onMainland)
                .map(Town::gate)
                .toList();
        return () -> gates.get(random.nextInt(gates.size()));
    }

    private static Pair hop(Point from, Random random) {
        double angle = 2 * Math.PI * random.nextDouble();
        long x = from.x() + Math.round(HOP * Math.cos(angle));
        return new Pair(from, new Point(x, from.y() + Math.round(HOP * Math.sin(angle))));
    }

    /** Kruskal's maze: each room has a wall to its north and west, and those that part unjoined rooms come down. */
    private static TerrainView maze(Random random) {
        int rooms = SIZE / MAZE_PITCH;
        DisjointSets joined = new DisjointSets();
        List<Integer> walls = new ArrayList<>();
        while (joined.size() < rooms * rooms) {
            int room = joined.add();
            walls.addAll(List.of(2 * room, 2 * room + 1));
        }
        Collections.shuffle(walls, random);
        boolean[] down = new boolean[walls.size()];
        for (int wall : walls) {
            int room = wall / 2;
            boolean west = wall % 2 == 0;
            int other = west ? room - 1 : room - rooms;
            if ((west ? room % rooms > 0 : room >= rooms) && joined.find(room) != joined.find(other)) {
                joined.join(room, other);
                down[wall] = true;
            }
        }
        return new PaintedView(SIZE, tile -> {
            int room = (int) (tile.y() / MAZE_PITCH * rooms + tile.x() / MAZE_PITCH);
            boolean west = tile.x() % MAZE_PITCH == 0;
            boolean north = tile.y() % MAZE_PITCH == 0;
            boolean wall = !HOME.contains(tile) || (west ? north || !down[2 * room] : north && !down[2 * room + 1]);
            return wall ? Terrain.MOUNTAINS : Terrain.ROAD;
        });
    }
}
