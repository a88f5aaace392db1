package dev.skerry.search;

/** The seeds from {@code start} on, to be tried until there are {@code limit} matches or all {@code count} are done. */
record SeedRange(long start, int count, int limit) {}
