CREATE TABLE maps (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    -- 0 stands for the built-in tower, which is not stored.
    id INTEGER NOT NULL CHECK (id > 0),
    name TEXT NOT NULL CHECK (name <> ''),
    -- A hulk with its seed, class and lines, or a dungeon.
    style TEXT NOT NULL,
    briefing TEXT NOT NULL,
    notes TEXT NOT NULL,
    -- Each a list of [x, y].
    pillars TEXT NOT NULL,
    water TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) STRICT;

CREATE TABLE map_rooms (
    campaign_id INTEGER NOT NULL,
    map_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    -- Where rooms overlap, the one in the higher layer has the floor.
    layer INTEGER NOT NULL,
    number TEXT NOT NULL,
    name TEXT NOT NULL CHECK (name <> ''),
    description TEXT NOT NULL,
    notes TEXT NOT NULL,
    x INTEGER NOT NULL CHECK (x BETWEEN -1500 AND 1500),
    y INTEGER NOT NULL CHECK (y BETWEEN -1500 AND 1500),
    width INTEGER NOT NULL CHECK (width BETWEEN 1 AND 500),
    height INTEGER NOT NULL CHECK (height BETWEEN 1 AND 500),
    shape TEXT NOT NULL,
    walls TEXT NOT NULL,
    fittings TEXT NOT NULL,
    air TEXT NOT NULL,
    gravity INTEGER NOT NULL CHECK (gravity IN (0, 1)),
    hazards TEXT NOT NULL,
    pipes TEXT NOT NULL,
    monster TEXT NOT NULL,
    objective TEXT NOT NULL,
    secret INTEGER NOT NULL CHECK (secret IN (0, 1)),
    revealed INTEGER NOT NULL CHECK (revealed IN (0, 1)),
    lost INTEGER NOT NULL CHECK (lost IN (0, 1)),
    PRIMARY KEY (campaign_id, map_id, id),
    FOREIGN KEY (campaign_id, map_id) REFERENCES maps ON DELETE CASCADE
) STRICT;

CREATE TABLE map_doors (
    campaign_id INTEGER NOT NULL,
    map_id INTEGER NOT NULL,
    -- The left edge of this square if upright, and otherwise its top edge.
    x INTEGER NOT NULL CHECK (x BETWEEN -2000 AND 2000),
    y INTEGER NOT NULL CHECK (y BETWEEN -2000 AND 2000),
    upright INTEGER NOT NULL CHECK (upright IN (0, 1)),
    kind TEXT NOT NULL,
    secret INTEGER NOT NULL CHECK (secret IN (0, 1)),
    PRIMARY KEY (campaign_id, map_id, x, y, upright),
    FOREIGN KEY (campaign_id, map_id) REFERENCES maps ON DELETE CASCADE
) STRICT;

CREATE TABLE dive_maps (
    campaign_id INTEGER NOT NULL,
    dive_id INTEGER NOT NULL,
    map_id INTEGER NOT NULL,
    -- Where the squad is.
    room_id INTEGER,
    PRIMARY KEY (campaign_id, dive_id),
    FOREIGN KEY (campaign_id, dive_id) REFERENCES dives ON DELETE CASCADE,
    FOREIGN KEY (campaign_id, map_id) REFERENCES maps ON DELETE CASCADE,
    FOREIGN KEY (campaign_id, map_id, room_id) REFERENCES map_rooms DEFERRABLE INITIALLY DEFERRED
) STRICT;
CREATE INDEX dive_maps_by_room ON dive_maps (campaign_id, map_id, room_id);
