package dev.skerry.engine.generate;

import dev.skerry.engine.grid.Terrain;

/** Turns a way down the drainage mesh into a chain of tiles, each sharing a side with the next. */
final class RiverCourse {
    /** How many tiles back to look for one that the course has bent round to. Mesh links are shorter than this. */
    private static final int LOOK_BACK = 24;

    private final Draft draft;
    private final int[] sides;
    private final IntList tiles = new IntList();
    private boolean ended;

    private RiverCourse(Draft draft) {
        this.draft = draft;
        sides = new int[] {-draft.size(), 1, draft.size(), -1};
    }

    /** The tiles from a spring to the first that is sea, lake or river, that one included. */
    static IntList trace(Draft draft, Drainage drainage, int spring) {
        RiverCourse course = new RiverCourse(draft);
        course.enter(drainage.tile(spring));
        // The last node is open water, so the course ends there if not before.
        for (int node = spring; !course.ended; ) {
            node = drainage.downstream(node);
            course.flowTo(drainage.tile(node));
        }
        return course.tiles;
    }

    /** Follows the straight line to a tile as closely as steps along the axes can. */
    private void flowTo(int target) {
        int dx = draft.x(target) - draft.x(tiles.last());
        int dy = draft.y(target) - draft.y(tiles.last());
        int width = Math.abs(dx);
        int height = Math.abs(dy);
        for (int across = 0, down = 0; across + down < width + height && !ended; ) {
            if ((2 * across + 1) * height < (2 * down + 1) * width) {
                across++;
                enter(tiles.last() + Integer.signum(dx));
            } else {
                down++;
                enter(tiles.last() + Integer.signum(dy) * draft.size());
            }
        }
    }

    private void enter(int tile) {
        cutOffLoop(tile);
        tiles.add(tile);
        ended = isWater(tile);
        for (int i = 0; i < sides.length && !ended; i++) {
            if (isWater(tile + sides[i])) {
                tiles.add(tile + sides[i]);
                ended = true;
            }
        }
    }

    /** Goes back to the earliest recent tile beside this one, so that a river is one tile wide even in a tight bend. */
    private void cutOffLoop(int tile) {
        for (int i = Math.max(0, tiles.size() - LOOK_BACK); i < tiles.size(); i++) {
            int squaredDistance = draft.squaredDistance(tiles.get(i), tile);
            if (squaredDistance <= 1) {
                tiles.truncate(i + squaredDistance);
                return;
            }
        }
    }

    private boolean isWater(int tile) {
        return draft.at(tile).isOpenWater() || draft.at(tile) == Terrain.RIVER;
    }
}
