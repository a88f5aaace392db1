package dev.skerry.bench;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.grid.ShapeCodec;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.WorldSpec;
import java.util.Arrays;
import java.util.LongSummaryStatistics;
import org.openjdk.jol.info.GraphStats;

/** Prints how many bytes home sectors and their island shapes take, stored and in memory. */
public final class Footprint {
    private static final int SEEDS = 1_000;

    private Footprint() {}

    public static void main(String[] args) {
        // Without this, JOL cannot look inside records.
        System.setProperty("jol.magicFieldOffset", "true");
        LongSummaryStatistics stored = new LongSummaryStatistics();
        LongSummaryStatistics shapesInMemory = new LongSummaryStatistics();
        LongSummaryStatistics sectorInMemory = new LongSummaryStatistics();
        LongSummaryStatistics weight = new LongSummaryStatistics();
        for (int seed = 0; seed < SEEDS; seed++) {
            Sector home = new Generator(WorldSpec.ofSeed(Integer.toString(seed))).build(SectorPos.HOME);
            Shape[] shapes = home.islands().stream().map(Island::shape).toArray(Shape[]::new);
            stored.accept(Arrays.stream(shapes)
                    .mapToInt(shape -> ShapeCodec.pack(shape).length)
                    .sum());
            shapesInMemory.accept(GraphStats.parseInstance((Object[]) shapes).totalSize());
            sectorInMemory.accept(GraphStats.parseInstance(home).totalSize());
            weight.accept(home.bytes());
        }
        print("island shapes, stored", stored);
        print("island shapes, in memory", shapesInMemory);
        print("sector, in memory", sectorInMemory);
        print("sector, as the cache weighs it", weight);
    }

    private static void print(String what, LongSummaryStatistics bytes) {
        System.out.printf("%-32s mean %,10.0f  max %,10d bytes%n", what, bytes.getAverage(), bytes.getMax());
    }
}
