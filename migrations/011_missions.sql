-- The pictures that a campaign has taken in. Their bytes are files beside the database, named by key.
-- Outside undo, and never changed, so that a step which is redone finds its picture.
CREATE TABLE pictures (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key TEXT NOT NULL CHECK (length(key) = 20 AND key NOT GLOB '*[^0-9a-f]*'),
    width INTEGER NOT NULL CHECK (width BETWEEN 1 AND 65535),
    height INTEGER NOT NULL CHECK (height BETWEEN 1 AND 65535),
    PRIMARY KEY (campaign_id, key)
) STRICT;

CREATE TABLE portraits (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    -- A marine or a monster, as JSON.
    subject TEXT NOT NULL,
    picture TEXT NOT NULL,
    PRIMARY KEY (campaign_id, subject)
) STRICT;

-- The handout that has the players' screen.
CREATE TABLE on_show (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    place INTEGER NOT NULL CHECK (place = 0),
    handout TEXT NOT NULL,
    PRIMARY KEY (campaign_id, place)
) STRICT;

-- No foreign keys to the map or the dive: undo can bring either back, and the mission must find it.
CREATE TABLE missions (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    name TEXT NOT NULL CHECK (name <> ''),
    map_id INTEGER,
    dive_id INTEGER,
    plan TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) STRICT;

-- Loose ends that have seeded a mission, or that the GM has let go.
CREATE TABLE closed_ends (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    loose_end TEXT NOT NULL,
    seeded INTEGER NOT NULL CHECK (seeded IN (0, 1)),
    PRIMARY KEY (campaign_id, loose_end)
) STRICT;
