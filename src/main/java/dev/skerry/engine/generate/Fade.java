package dev.skerry.engine.generate;

/** The factor that lifts the elevation field into land in some parts of a sector and drowns it in the rest. */
interface Fade {
    /** The most that any fade gives. */
    float PEAK = 1.55f;

    /** Writes the factor for each tile of row {@code y}. */
    void row(int y, float[] factors);

    /** For each column or row, its offset from the sector's centre: -1 and 1 on the outermost tiles. */
    static float[] offsets(int size) {
        float[] offsets = new float[size];
        for (int i = 0; i < size; i++) {
            offsets[i] = (2f * i - (size - 1)) / (size - 1);
        }
        return offsets;
    }

    /** Home's fade, a square pyramid, which leaves a main continent and outlying islands. */
    static Fade square(int size) {
        float[] offsets = offsets(size);
        return (y, factors) -> {
            float dy = Math.abs(offsets[y]);
            for (int x = 0; x < factors.length; x++) {
                factors[x] = PEAK - Math.max(Math.abs(offsets[x]), dy);
            }
        };
    }
}
