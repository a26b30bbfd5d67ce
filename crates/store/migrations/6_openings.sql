-- The games whose openings count. `line` is what a game has added to `opening_counts`, and is null
-- until it has.
CREATE TABLE counted_games (
    game TEXT PRIMARY KEY,
    rules TEXT,
    line TEXT
);
CREATE INDEX counted_games_to_count ON counted_games (game) WHERE line IS NULL;

-- How many of them began with `line` and then `reply`. Of its mirror images, a line is the least.
CREATE TABLE opening_counts (
    rules TEXT NOT NULL,
    line TEXT NOT NULL,
    reply TEXT NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (rules, line, reply)
);

-- Those that turn out not to count are dropped when their turn comes.
INSERT INTO counted_games (game) SELECT DISTINCT game FROM seats
    WHERE NOT EXISTS (SELECT 1 FROM open_games WHERE game = seats.game);
