-- Each table or dungeon that a GM has made or changed, whole. A default has no row here.
CREATE TABLE homebrew (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('table', 'dungeon')),
    key TEXT NOT NULL CHECK (key <> ''),
    -- Differs whenever the body does. It comes first so that it is read without the body.
    digest TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign_id, kind, key)
) STRICT;
