-- Times are milliseconds since 1970. The same text runs on SQLite and PostgreSQL.

-- A game is its events. The key is the only lock: of two writers, one loses and decides again.
CREATE TABLE events (
    game TEXT NOT NULL,
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (game, seq)
);

-- The games that are not over, for finding them. `pool` is the rules and clock of a paired game.
CREATE TABLE open_games (
    game TEXT PRIMARY KEY,
    created_at BIGINT NOT NULL,
    waiting BIGINT NOT NULL,
    pool TEXT,
    due_at BIGINT
);
CREATE INDEX open_games_by_due ON open_games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX open_games_by_pool ON open_games (waiting, pool) WHERE pool IS NOT NULL;

-- Who plays in which game.
CREATE TABLE seats (
    game TEXT NOT NULL,
    player TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    paired BIGINT NOT NULL,
    PRIMARY KEY (game, player)
);
CREATE INDEX seats_by_player ON seats (player, created_at, game);

-- A guest has no `name_key`, an account has a `password` hash, and a bot has an `owner`.
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT UNIQUE,
    password TEXT,
    owner TEXT,
    created_at BIGINT NOT NULL,
    seen_at BIGINT NOT NULL DEFAULT 0,
    attempts BIGINT NOT NULL DEFAULT 0,
    attempts_since BIGINT NOT NULL DEFAULT 0,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    rated_games BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX players_by_owner ON players (owner) WHERE owner IS NOT NULL;
CREATE INDEX players_by_rating ON players (rating) WHERE rated_games > 0;

CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (player);

-- A player's rating after each of their rated games, numbered from 1.
CREATE TABLE ratings (
    player TEXT NOT NULL,
    number BIGINT NOT NULL,
    at BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    PRIMARY KEY (player, number)
);

-- When each server last ran with games in play.
CREATE TABLE pulses (
    server TEXT PRIMARY KEY,
    at BIGINT NOT NULL
);
