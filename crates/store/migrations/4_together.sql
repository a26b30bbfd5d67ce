-- A tournament is its events, as a game is.
CREATE TABLE tournament_events (
    tournament TEXT NOT NULL,
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (tournament, seq)
);

-- For finding them. In a club's, `host` and an entry's `player` are the ids of members.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    club TEXT,
    host TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    started_at BIGINT,
    ended_at BIGINT,
    due_at BIGINT
);
CREATE INDEX tournaments_by_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_by_club ON tournaments (club, created_at) WHERE club IS NOT NULL;
CREATE INDEX tournaments_by_host ON tournaments (host);

-- `place` and what follows are set once the tournament is over, for those in its standings.
CREATE TABLE entries (
    tournament TEXT NOT NULL,
    player TEXT NOT NULL,
    place BIGINT,
    games BIGINT,
    wins BIGINT,
    draws BIGINT,
    PRIMARY KEY (tournament, player)
);
CREATE INDEX entries_by_player ON entries (player);

-- `report` is written as the game ends, and cleared as it is scored. `mistakes` is the coach's.
CREATE TABLE tournament_games (
    game TEXT PRIMARY KEY,
    tournament TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    report TEXT,
    mistakes TEXT
);
CREATE INDEX tournament_games_by_tournament ON tournament_games (tournament);
CREATE INDEX tournament_games_to_score ON tournament_games (tournament) WHERE report IS NOT NULL;

CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    host TEXT NOT NULL,
    made_up_names BIGINT NOT NULL,
    season_since BIGINT NOT NULL
);

-- A place in a club. `player` holds it now, and whoever has `code` may take it over.
CREATE TABLE members (
    id TEXT PRIMARY KEY,
    club TEXT NOT NULL,
    player TEXT,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL,
    UNIQUE (club, player)
);
CREATE INDEX members_by_player ON members (player) WHERE player IS NOT NULL;

-- `task` is the JSON of a lesson or a puzzle that a host has set.
CREATE TABLE tasks (
    id TEXT PRIMARY KEY,
    club TEXT NOT NULL,
    task TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (club, task)
);

CREATE TABLE done_tasks (
    task TEXT NOT NULL,
    member TEXT NOT NULL,
    PRIMARY KEY (task, member)
);
CREATE INDEX done_tasks_by_member ON done_tasks (member);

-- A player follows another, or has blocked them. `met_as` is a name other than an account's.
CREATE TABLE ties (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    other TEXT NOT NULL,
    is_block BIGINT NOT NULL,
    met_as TEXT,
    UNIQUE (player, other)
);
CREATE INDEX ties_by_other ON ties (other);

-- The games whose open seat is, or was, kept for one player.
CREATE TABLE challenges (
    game TEXT PRIMARY KEY,
    player TEXT NOT NULL
);
CREATE INDEX challenges_by_player ON challenges (player);

ALTER TABLE players ADD COLUMN moderator BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN suspended BIGINT NOT NULL DEFAULT 0;

CREATE TABLE reports (
    id TEXT PRIMARY KEY,
    reporter TEXT,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    reason TEXT NOT NULL,
    game TEXT,
    created_at BIGINT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX reports_by_player ON reports (player);
CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_open ON reports (created_at) WHERE closed_at IS NULL;

-- Whoever has deleted their account is null here, and so are their names.
CREATE TABLE moderation_log (
    id TEXT PRIMARY KEY,
    at BIGINT NOT NULL,
    moderator TEXT,
    act TEXT NOT NULL,
    player TEXT,
    name TEXT,
    new_name TEXT,
    report TEXT
);
CREATE INDEX moderation_log_by_time ON moderation_log (at);
CREATE INDEX moderation_log_by_player ON moderation_log (player);
CREATE INDEX moderation_log_by_moderator ON moderation_log (moderator);

-- One for each sign-in, and it ends with that. `site` is the address at which it was made.
CREATE TABLE push_subscriptions (
    token TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    endpoint TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    site TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player);
CREATE INDEX push_subscriptions_by_endpoint ON push_subscriptions (endpoint);

-- The slow games whose player to move has yet to be told.
CREATE TABLE push_queue (
    game TEXT PRIMARY KEY,
    due_at BIGINT NOT NULL,
    tries BIGINT NOT NULL
);

-- What the servers have made for themselves: the key that signs push notices.
CREATE TABLE secrets (
    name TEXT PRIMARY KEY,
    secret TEXT NOT NULL
);
