package dev.skerry.search;

/** A lower or upper bound on a figure. The bound itself passes. */
record Condition(Figure figure, boolean isMin, double bound) {

    /** Its query parameter. */
    String name() {
        return isMin ? figure.minName() : figure.maxName();
    }

    boolean passes(double value) {
        return isMin ? value >= bound : value <= bound;
    }
}
