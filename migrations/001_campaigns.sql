-- What is here stands outside undo. The part of a campaign that undo covers is in `charters`.
CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    shelf TEXT NOT NULL DEFAULT 'active' CHECK (shelf IN ('active', 'archived', 'trash')),
    created TEXT NOT NULL,
    seed INTEGER NOT NULL,
    position INTEGER NOT NULL DEFAULT 0,
    last_id INTEGER NOT NULL DEFAULT 0,
    -- Counts every command, undo and redo.
    revision INTEGER NOT NULL DEFAULT 0,
    -- Steps with a higher id than this have been undone.
    step INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE charters (
    campaign_id INTEGER PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    name TEXT NOT NULL CHECK (name <> ''),
    rulings TEXT NOT NULL DEFAULT '{}',
    dive_id INTEGER,
    FOREIGN KEY (campaign_id, dive_id) REFERENCES dives DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE TABLE preferences (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    campaign_id INTEGER REFERENCES campaigns ON DELETE SET NULL,
    choices TEXT NOT NULL DEFAULT '{}'
) STRICT;
INSERT INTO preferences (id) VALUES (1);

CREATE TABLE steps (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    label TEXT NOT NULL,
    -- The step that this one ran again, and how many of the changes took that one back.
    revises INTEGER,
    taken_back INTEGER NOT NULL,
    -- The commands and their answers.
    replay TEXT NOT NULL,
    -- [table, row before, row after] for each row changed, in order.
    changes TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) STRICT;

CREATE TABLE log (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    step_id INTEGER,
    -- The dive that was under way. No foreign key: the log outlives what it tells of.
    dive_id INTEGER,
    time TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0 CHECK (undone IN (0, 1)),
    -- The words of `line` and of every line beneath it.
    text TEXT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) STRICT;
CREATE INDEX log_by_step ON log (campaign_id, step_id);
CREATE INDEX log_by_dive ON log (campaign_id, dive_id, id) WHERE dive_id IS NOT NULL;

CREATE TABLE marines (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    name TEXT NOT NULL CHECK (name <> ''),
    player TEXT NOT NULL,
    background TEXT NOT NULL,
    notes TEXT NOT NULL,
    class TEXT,
    level INTEGER NOT NULL CHECK (level >= 1),
    brawn INTEGER NOT NULL CHECK (brawn >= 0),
    doctrine INTEGER NOT NULL CHECK (doctrine >= 0),
    faith INTEGER NOT NULL CHECK (faith >= 0),
    brawn_damage INTEGER NOT NULL CHECK (brawn_damage >= 0),
    doctrine_damage INTEGER NOT NULL CHECK (doctrine_damage >= 0),
    faith_damage INTEGER NOT NULL CHECK (faith_damage >= 0),
    base_hp INTEGER NOT NULL,
    hp INTEGER NOT NULL CHECK (hp >= 0),
    armor INTEGER NOT NULL CHECK (armor >= 0),
    renown INTEGER NOT NULL,
    kills INTEGER NOT NULL,
    suited INTEGER NOT NULL CHECK (suited IN (0, 1)),
    status TEXT NOT NULL CHECK (status IN ('active', 'retired', 'lost', 'dead')),
    fate TEXT NOT NULL,
    talents TEXT NOT NULL,
    bfg TEXT,
    PRIMARY KEY (campaign_id, id)
) STRICT;

CREATE TABLE injuries (
    campaign_id INTEGER NOT NULL,
    marine_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    injury TEXT NOT NULL,
    PRIMARY KEY (campaign_id, marine_id, position),
    FOREIGN KEY (campaign_id, marine_id) REFERENCES marines ON DELETE CASCADE
) STRICT;

CREATE TABLE dives (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    name TEXT NOT NULL CHECK (name <> ''),
    briefing TEXT NOT NULL,
    stage TEXT NOT NULL CHECK (stage IN ('preparing', 'underway', 'over')),
    play TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) STRICT;

CREATE TABLE squads (
    campaign_id INTEGER NOT NULL,
    dive_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    marine_id INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, dive_id, position),
    FOREIGN KEY (campaign_id, dive_id) REFERENCES dives ON DELETE CASCADE,
    FOREIGN KEY (campaign_id, marine_id) REFERENCES marines DEFERRABLE INITIALLY DEFERRED
) STRICT;
CREATE INDEX squads_by_marine ON squads (campaign_id, marine_id);

CREATE TABLE items (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    dive_id INTEGER,
    place TEXT NOT NULL CHECK (place IN ('armory', 'carried', 'dropped', 'stash')),
    holder_id INTEGER CHECK ((holder_id IS NOT NULL) = (place = 'carried')),
    gear TEXT NOT NULL,
    charges INTEGER NOT NULL CHECK (charges >= 0),
    bottled TEXT,
    paid_by INTEGER,
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, dive_id) REFERENCES dives DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (campaign_id, holder_id) REFERENCES marines DEFERRABLE INITIALLY DEFERRED
) STRICT;
CREATE INDEX items_by_dive ON items (campaign_id, dive_id);
CREATE INDEX items_by_holder ON items (campaign_id, holder_id);
