package dev.skerry.game.edit;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.engine.sight.Explored;
import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.limit.Limits;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Solid boxes that are built and removed together. */
public record Structure(String id, List<Box> boxes) {

    static final int MAX_BOXES = 256;
    static final int MAX_SIDE = 256;

    public Structure {
        boxes = List.copyOf(boxes);
    }

    /** The structure that a client's boxes make, checked against the world and the limits. */
    public static Structure of(String id, List<BoxCorners> corners, TerrainView world) {
        Limits.requireWithin("boxes", corners.size(), 1, MAX_BOXES);
        List<Box> boxes = IntStream.range(0, corners.size())
                .mapToObj(i -> corners.get(i).toBox("boxes[" + i + "]", world))
                .toList();
        Structure structure = new Structure(id, boxes);
        Bounds whole = structure.footprint();
        if (whole.maxX() - whole.minX() >= MAX_SIDE || whole.maxY() - whole.minY() >= MAX_SIDE) {
            throw ApiException.overLimit(
                    "boxes", "A structure's boxes must lie within " + MAX_SIDE + " x " + MAX_SIDE + " tiles.");
        }
        return structure;
    }

    /** What is left of a box for someone who has explored only so much: the rectangle round those of its tiles. */
    public static Stream<Box> exploredPart(Box box, Explored explored) {
        return Stream.ofNullable(explored.boundsWithin(box.footprint()))
                .map(part -> new Box(part, box.minZ(), box.maxZ()));
    }

    Bounds footprint() {
        return boxes.stream().map(Box::footprint).reduce(Bounds::union).orElseThrow();
    }
}
