-- A world has a row if it was created by POST, or while a game is played on it.
CREATE TABLE world (
    id                VARCHAR(64) PRIMARY KEY,
    -- 200 characters, which H2 counts in UTF-16 units.
    seed              VARCHAR(400) NOT NULL,
    generator_version INTEGER NOT NULL,
    sector_size       INTEGER NOT NULL,
    sea_level         INTEGER NOT NULL,
    moisture          INTEGER NOT NULL,
    rivers            BOOLEAN NOT NULL,
    min_island_size   INTEGER NOT NULL,
    tiles_per_town    INTEGER NOT NULL,
    -- Whether it was created by POST, and so stays when its last game goes.
    pinned            BOOLEAN DEFAULT FALSE NOT NULL,
    created_at        TIMESTAMP WITH TIME ZONE DEFAULT CURRENT_TIMESTAMP NOT NULL
);

-- Sectors can always be rebuilt. They do not refer to a world's row, since a world named by its seed needs none.
CREATE TABLE sector (
    world_id VARCHAR(64) NOT NULL,
    sx       INTEGER NOT NULL,
    sy       INTEGER NOT NULL,
    -- What this row and its islands count against the disk quota.
    bytes    INTEGER NOT NULL,
    -- CRC-32 of this row and its islands.
    checksum BIGINT NOT NULL,
    -- Terrain codes as runs.
    terrain  BYTEA NOT NULL,
    -- Towns, docks, roads and rivers.
    features BYTEA NOT NULL,
    PRIMARY KEY (world_id, sx, sy)
);

CREATE TABLE island (
    world_id  VARCHAR(64) NOT NULL,
    sx        INTEGER NOT NULL,
    sy        INTEGER NOT NULL,
    -- The place in the sector's list, largest first.
    place     INTEGER NOT NULL,
    name      VARCHAR(100) NOT NULL,
    color     INTEGER NOT NULL,
    land_area INTEGER NOT NULL,
    low_x     BIGINT NOT NULL,
    low_y     BIGINT NOT NULL,
    -- Packed run-length rows.
    shape     BYTEA NOT NULL,
    PRIMARY KEY (world_id, sx, sy, place)
);

-- One row: the sum of sector.bytes.
CREATE TABLE sector_usage (
    bytes BIGINT NOT NULL
);
INSERT INTO sector_usage (bytes) VALUES (0);
