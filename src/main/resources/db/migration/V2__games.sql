-- Every write to a game, or to any row below, holds the lock on the game's row.
CREATE TABLE game (
    id           VARCHAR(32)  PRIMARY KEY,
    world_id     VARCHAR(64)  NOT NULL REFERENCES world (id),
    sight_radius INTEGER      NOT NULL,
    eye_height   INTEGER      NOT NULL,
    shared_fog   BOOLEAN      NOT NULL,
    revision     BIGINT       NOT NULL,
    -- Drawn afresh at each change of paint or structures, and 0 before the first. Caches are checked against it.
    edit_stamp   BIGINT       NOT NULL
);
CREATE INDEX game_by_world ON game (world_id);

CREATE TABLE game_paint (
    game_id VARCHAR(32)   NOT NULL REFERENCES game (id) ON DELETE CASCADE,
    chunk_y BIGINT        NOT NULL,
    chunk_x BIGINT        NOT NULL,
    runs    VARCHAR(4096) NOT NULL,
    PRIMARY KEY (game_id, chunk_y, chunk_x)
);

CREATE TABLE game_structure (
    game_id VARCHAR(32) NOT NULL REFERENCES game (id) ON DELETE CASCADE,
    id      VARCHAR(32) NOT NULL,
    place   BIGINT      NOT NULL,
    boxes   BYTEA       NOT NULL,
    PRIMARY KEY (game_id, id)
);

-- The fog and discoveries of one player, or of all of them where fog is shared.
CREATE TABLE game_chart (
    id              BIGINT      PRIMARY KEY,
    game_id         VARCHAR(32) NOT NULL REFERENCES game (id) ON DELETE CASCADE,
    tile_count      BIGINT      NOT NULL DEFAULT 0,
    checksum        BIGINT      NOT NULL DEFAULT 0,
    chunk_count     INTEGER     NOT NULL DEFAULT 0,
    discovery_count INTEGER     NOT NULL DEFAULT 0
);
CREATE INDEX game_chart_by_game ON game_chart (game_id);

CREATE TABLE game_fog (
    chart_id   BIGINT NOT NULL REFERENCES game_chart (id) ON DELETE CASCADE,
    chunk_y    BIGINT NOT NULL,
    chunk_x    BIGINT NOT NULL,
    -- The chart's tile_count when this chunk last changed. It only grows, so a cache can ask for what is newer.
    changed_at BIGINT NOT NULL,
    tiles      BYTEA  NOT NULL,
    PRIMARY KEY (chart_id, chunk_y, chunk_x)
);
CREATE INDEX game_fog_by_change ON game_fog (chart_id, changed_at);

CREATE TABLE game_discovery (
    chart_id   BIGINT      NOT NULL REFERENCES game_chart (id) ON DELETE CASCADE,
    feature_id VARCHAR(64) NOT NULL,
    place      INTEGER     NOT NULL,
    PRIMARY KEY (chart_id, feature_id)
);

CREATE TABLE game_player (
    game_id  VARCHAR(32)  NOT NULL REFERENCES game (id) ON DELETE CASCADE,
    id       VARCHAR(32)  NOT NULL,
    place    BIGINT       NOT NULL,
    name     VARCHAR(256) NOT NULL,
    x        BIGINT       NOT NULL,
    y        BIGINT       NOT NULL,
    chart_id BIGINT       NOT NULL,
    PRIMARY KEY (game_id, id)
);

CREATE TABLE game_token (
    hash      VARCHAR(64) PRIMARY KEY,
    game_id   VARCHAR(32) NOT NULL REFERENCES game (id) ON DELETE CASCADE,
    -- Null on the owner's token.
    player_id VARCHAR(32),
    keys_used BIGINT      NOT NULL DEFAULT 0
);
CREATE INDEX game_token_by_game ON game_token (game_id);

-- What was answered to each token's latest idempotency keys.
CREATE TABLE game_receipt (
    token_hash   VARCHAR(64)  NOT NULL REFERENCES game_token (hash) ON DELETE CASCADE,
    place        BIGINT       NOT NULL,
    request_key  VARCHAR(255) NOT NULL,
    request_hash VARCHAR(64)  NOT NULL,
    reply        BYTEA,
    PRIMARY KEY (token_hash, place),
    UNIQUE (token_hash, request_key)
);
