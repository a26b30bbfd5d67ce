-- A study's content is JSON. A deleted study keeps its row, with no name or content, so that its
-- player's other devices learn of it, and no one else can take its link.
CREATE TABLE studies (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    version BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    name TEXT,
    content TEXT
);
CREATE INDEX studies_by_player ON studies (player, updated_at);
