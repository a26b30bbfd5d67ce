-- A player's connections to a game, through one server. `lag` is null once they have all closed,
-- which they also have when that server's row in `pulses` grows old.
CREATE TABLE leases (
    game TEXT NOT NULL,
    mark TEXT NOT NULL,
    server TEXT NOT NULL,
    lag BIGINT,
    at BIGINT NOT NULL,
    PRIMARY KEY (game, mark, server)
);

-- Who finds the game in this player's list: anyone (1), the player (0), or no one (-1).
ALTER TABLE seats RENAME COLUMN paired TO listing;
CREATE INDEX seats_unlisted ON seats (created_at) WHERE listing = -1;

-- A seek ends by its host's presence. A game between strangers ends after an hour without a move.
UPDATE open_games SET due_at = NULL WHERE waiting = 1;
UPDATE open_games SET due_at = 3600000 + (SELECT MAX(at) FROM events WHERE game = open_games.game)
    WHERE waiting = 0 AND due_at IS NULL AND (pool IS NOT NULL OR game IN (
        SELECT a.game FROM players JOIN seats a ON a.player = id
        JOIN seats b ON b.game = a.game AND b.player <> id WHERE owner IS NOT NULL));

-- A name in its one normal form. Accounts from format 1 may share one.
ALTER TABLE players ADD COLUMN folded_name TEXT;
CREATE INDEX players_by_folded_name ON players (folded_name) WHERE folded_name IS NOT NULL;

-- What each account's or bot's name looks like, so that no other may look the same.
CREATE TABLE name_looks (
    look TEXT PRIMARY KEY,
    player TEXT NOT NULL
);
CREATE INDEX name_looks_by_player ON name_looks (player);

-- Recent tries at a password. `source` is a hash of where they came from.
ALTER TABLE players DROP COLUMN attempts;
ALTER TABLE players DROP COLUMN attempts_since;
CREATE TABLE attempts (
    player TEXT NOT NULL,
    source TEXT NOT NULL,
    since BIGINT NOT NULL,
    tries BIGINT NOT NULL,
    PRIMARY KEY (player, source)
);

-- To the day. Tokens from format 1 count as used when the newest was made.
ALTER TABLE tokens ADD COLUMN used_at BIGINT NOT NULL DEFAULT 0;
UPDATE tokens SET used_at = (SELECT MAX(created_at) FROM tokens);

-- Deleted players whose games still hold their name.
CREATE TABLE erasures (player TEXT PRIMARY KEY);

-- The formats whose migration has a part in Rust that is still to run.
CREATE TABLE unfinished_migrations (format BIGINT PRIMARY KEY);
INSERT INTO unfinished_migrations VALUES (2);
