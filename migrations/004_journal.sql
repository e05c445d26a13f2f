CREATE TABLE nights (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    date TEXT NOT NULL,
    title TEXT NOT NULL,
    -- A list of names.
    came TEXT NOT NULL,
    -- Its part of the log. The last entry is null until the night ends.
    first_entry INTEGER NOT NULL,
    last_entry INTEGER,
    -- The GM's own wording. While it is null, the recap is drawn from the log.
    recap TEXT,
    PRIMARY KEY (campaign_id, id)
) STRICT;

CREATE TABLE notes (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    title TEXT NOT NULL CHECK (title <> ''),
    kind TEXT NOT NULL CHECK (kind IN ('mission', 'person', 'place', 'relic', 'other')),
    edited TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) STRICT;

-- What has been typed into a note or a recap and is not yet an undo step.
CREATE TABLE drafts (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    record_id INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (campaign_id, record_id)
) STRICT;

-- The log in the form that searches read: a block of entries to a row, and an entry to a line.
-- It is derived from `log`, and is made again if it is emptied.
CREATE TABLE log_index (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    last_entry INTEGER NOT NULL,
    digests TEXT NOT NULL,
    PRIMARY KEY (campaign_id, last_entry)
) STRICT;
