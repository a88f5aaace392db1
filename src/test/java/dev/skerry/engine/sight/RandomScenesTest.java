package dev.skerry.engine.sight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Relief;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The flood over octrees against the plain one, on seeded random scenes. */
class RandomScenesTest {
    private static final int SCENES = 3_000;
    private static final int LANDSCAPES = 40;
    private static final Bounds WORLD = Bounds.ofWorld(Scene.SIZE);
    private static final List<Point> PLACES = List.of(
            new Point(0, 0),
            new Point(64, 64),
            new Point(-1_000_000_007L, 77_000_000_001L),
            new Point(WORLD.minX(), WORLD.minY()),
            new Point(WORLD.maxX(), WORLD.maxY()));

    private final Sight sight = new Sight(1 << 20);

    @Test
    void octreesReachExactlyTheCellsOfThePlainFlood() {
        SplittableRandom seeds = new SplittableRandom(6);
        List<Ground> landscapes =
                Stream.generate(() -> landscape(seeds)).limit(LANDSCAPES).toList();
        int partlyHidden = 0;
        for (int seed = 0; seed < SCENES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Scene scene = new Scene(pos -> {
                Ground model = landscapes.get(random.nextInt(LANDSCAPES));
                return new Ground(pos, model.terrain(), model.relief(), List.of());
            });
            Gaze gaze = gaze(scene, random);
            scene.build(structures(gaze, random));

            PlainFlood plain = new PlainFlood(scene, gaze);
            PlainFlood.Result expected = plain.flood();
            Reveal reveal = sight.reveal(scene, gaze);

            assertThat(reveal.cellCount()).as("cells of scene %d", seed).isEqualTo(expected.cellCount());
            assertThat(reveal.shape()).as("shape of scene %d", seed).isEqualTo(expected.shape());
            assertThat(reveal.spaces().mapToInt(box -> take(plain, box)).sum())
                    .as("spaces of scene %d", seed)
                    .isEqualTo(expected.cellCount());
            if (expected.shape().runCount() > 2 * gaze.radius() + 1) {
                partlyHidden++;
            }
        }
        assertThat(partlyHidden).as("scenes with something hidden in view").isGreaterThan(SCENES / 10);
    }

    /** Counts a box's cells, each of which the plain flood must have reached and no earlier box have held. */
    private static int take(PlainFlood plain, Box box) {
        int count = 0;
        Bounds footprint = box.footprint();
        for (long y = footprint.minY(); y <= footprint.maxY(); y++) {
            for (long x = footprint.minX(); x <= footprint.maxX(); x++) {
                for (int z = box.minZ(); z <= box.maxZ(); z++, count++) {
                    if (!plain.take(x, y, z)) {
                        throw new AssertionError(box + " holds " + x + "," + y + "," + z + " wrongly or twice");
                    }
                }
            }
        }
        return count;
    }

    /** Waves of any height, from open sea to peaks, with none, a few or a maze of obstacles scattered over them. */
    private static Ground landscape(SplittableRandom random) {
        int base = random.nextInt(450, 1200);
        int swing = random.nextInt(4) * random.nextInt(110);
        double waveX = random.nextDouble(0.2);
        double waveY = random.nextDouble(0.2);
        double clutter = random.nextInt(3) * random.nextDouble(0.6);
        short[][] elevation = new short[Scene.SIZE][Scene.SIZE];
        byte[] terrain = new byte[Scene.SIZE * Scene.SIZE];
        for (int y = 0; y < Scene.SIZE; y++) {
            for (int x = 0; x < Scene.SIZE; x++) {
                elevation[y][x] = (short) (base + swing * Math.sin(x * waveX) * Math.cos(y * waveY));
                Terrain kind = elevation[y][x] < Scene.SEA_LEVEL ? Terrain.SEA : Terrain.LAND;
                if (random.nextDouble() < clutter) {
                    kind = Terrain.of(random.nextInt(Terrain.ALL.size()));
                }
                terrain[y * Scene.SIZE + x] = kind.code();
            }
        }
        return new Ground(SectorPos.HOME, terrain, new Relief(elevation, elevation, Scene.SEA_LEVEL), List.of());
    }

    private static Gaze gaze(Scene scene, SplittableRandom random) {
        Point tile = pointIn(Bounds.around(PLACES.get(random.nextInt(PLACES.size())), 40), random);
        int radius = random.nextInt(60) == 0 ? random.nextInt(100, Gaze.MAX_RADIUS + 1) : random.nextInt(33);
        int eyeHeight = random.nextInt(random.nextInt(8) == 0 ? Gaze.MAX_EYE_HEIGHT + 1 : 8);
        if (random.nextInt(5) == 0) {
            return new Gaze(tile, random.nextInt(Box.LEVELS), eyeHeight, radius);
        }
        scene.paint(tile, Terrain.ROAD);
        return Gaze.standing(scene, tile, eyeHeight, radius);
    }

    /** Walls along both axes, floors and blocks, about the viewer's level. */
    private static List<Box> structures(Gaze gaze, SplittableRandom random) {
        List<Box> boxes = new ArrayList<>();
        for (int left = random.nextInt(4) * random.nextInt(gaze.radius() + 1); left > 0; left--) {
            Point corner = pointIn(Bounds.around(gaze.tile(), gaze.radius() + 10), random);
            int thin = random.nextInt(4);
            int width = thin == 0 ? 1 : random.nextInt(1, thin == 3 ? 10 : 50);
            int depth = thin == 1 ? 1 : random.nextInt(1, thin == 3 ? 10 : 50);
            int minZ = Math.min(Math.max(gaze.z() + random.nextInt(-12, 6), 0), Gaze.MAX_Z);
            int maxZ = Math.min(minZ + (thin == 2 ? 0 : random.nextInt(30)), Gaze.MAX_Z);
            boxes.add(
                    new Box(Bounds.ofSize(corner.x(), corner.y(), width, depth).intersection(WORLD), minZ, maxZ));
        }
        return boxes;
    }

    private static Point pointIn(Bounds area, SplittableRandom random) {
        Bounds inside = area.intersection(WORLD);
        return new Point(
                inside.minX() + random.nextInt(inside.width()), inside.minY() + random.nextInt(inside.height()));
    }
}
