CREATE TABLE subways (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    name TEXT NOT NULL CHECK (name <> ''),
    network TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) STRICT;

-- Outside undo, and never changed: a network refers to its picture by id, and redo may need it again.
CREATE TABLE subway_pictures (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    width INTEGER NOT NULL CHECK (width > 0),
    height INTEGER NOT NULL CHECK (height > 0),
    -- In Base64, as the window takes it.
    jpeg TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) STRICT;

CREATE TABLE escape_games (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    started TEXT NOT NULL,
    name TEXT NOT NULL CHECK (name <> ''),
    archetype TEXT NOT NULL,
    outcome TEXT NOT NULL CHECK (outcome IN ('playing', 'escaped', 'died')),
    -- How it ended or where it stands, in words.
    fate TEXT NOT NULL,
    -- What it was started on: a line's name or a subway's id, as JSON. The game keeps its own copy of the network.
    map TEXT NOT NULL,
    map_name TEXT NOT NULL,
    network TEXT NOT NULL,
    play TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) STRICT;
