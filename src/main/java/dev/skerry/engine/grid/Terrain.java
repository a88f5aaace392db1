package dev.skerry.engine.grid;

import java.util.List;

/** The kinds of tile, with what it costs to cross each and how far each stands above the ground. */
public enum Terrain {
    // code, walk cost, sail cost, obstacle height, colour; a cost of 0 means impassable
    SEA(0, 0, 1, 0, 0x2F6690),
    SHALLOWS(1, 4, 0, 0, 0x9CCFC9),
    DESERT(2, 3, 0, 0, 0xE6D3A0),
    SAVANNAH(3, 2, 0, 0, 0xC2C47A),
    LAND(4, 2, 0, 0, 0x8DB566),
    FOREST(5, 0, 0, 6, 0x44804F),
    MOUNTAINS(6, 0, 0, 6, 0x958B7E),
    SNOW(7, 0, 0, 6, 0xF4F6F8),
    RIVER(8, 6, 0, 0, 0x4A90C2),
    LAKE(9, 0, 0, 0, 0x559CC8),
    ROAD(10, 1, 0, 0, 0x9A6B3F),
    BRIDGE(11, 1, 0, 0, 0x6E4526),
    DOCK(12, 1, 1, 0, 0x45342B),
    TOWN(13, 0, 0, 6, 0xC8402F);

    /** Every kind, in order of code. */
    public static final List<Terrain> ALL = List.of(values());

    public static final int IMPASSABLE = 0;

    private final byte code;
    private final int walkCost;
    private final int sailCost;
    private final int obstacleHeight;
    private final int color;

    Terrain(int code, int walkCost, int sailCost, int obstacleHeight, int color) {
        this.code = (byte) code;
        this.walkCost = walkCost;
        this.sailCost = sailCost;
        this.obstacleHeight = obstacleHeight;
        this.color = color;
    }

    public static Terrain of(int code) {
        return ALL.get(code);
    }

    public byte code() {
        return code;
    }

    /** The cost on foot, or {@link #IMPASSABLE}. */
    public int walkCost() {
        return walkCost;
    }

    /** The cost by boat, or {@link #IMPASSABLE}. */
    public int sailCost() {
        return sailCost;
    }

    public boolean isWalkable() {
        return walkCost != IMPASSABLE;
    }

    /** Sea and lake: the tiles that belong to no island. */
    public boolean isOpenWater() {
        return this == SEA || this == LAKE;
    }

    /** Road, bridge and dock: the tiles that a journey by road keeps to. */
    public boolean isPaved() {
        return this == ROAD || this == BRIDGE || this == DOCK;
    }

    /** How many cells above the tile's height are solid. */
    public int obstacleHeight() {
        return obstacleHeight;
    }

    /** The colour as 0xRRGGBB. */
    public int color() {
        return color;
    }
}
