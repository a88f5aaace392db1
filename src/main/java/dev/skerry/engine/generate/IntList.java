package dev.skerry.engine.generate;

import java.util.Arrays;

/** A growing list of ints, unboxed. */
final class IntList {
    private int[] values = new int[16];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return values[index];
    }

    int last() {
        return values[size - 1];
    }

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    /** Keeps only the first {@code newSize} values. */
    void truncate(int newSize) {
        size = newSize;
    }
}
