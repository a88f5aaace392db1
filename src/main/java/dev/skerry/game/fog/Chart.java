package dev.skerry.game.fog;

/**
 * The row that sums up what one player, or a party that shares its fog, has explored and discovered.
 *
 * @param checksum of the explored tiles, by which a cached copy of them is checked
 */
public record Chart(long id, long tileCount, long checksum, int chunkCount, int discoveryCount) {}
