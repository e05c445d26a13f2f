-- Each version of a dungeon that has been run, so that editing one never changes a past run.
-- Outside undo, and never changed.
CREATE TABLE run_dungeons (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    key TEXT NOT NULL,
    dungeon TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) STRICT;

CREATE TABLE runs (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    dungeon_id INTEGER NOT NULL,
    -- Since 1970 in UTC.
    started_ms INTEGER NOT NULL,
    paper INTEGER NOT NULL CHECK (paper IN (0, 1)),
    edited INTEGER NOT NULL CHECK (edited IN (0, 1)),
    -- These three are null while the run is on. `position` is the order in which runs ended.
    outcome TEXT CHECK (outcome IN ('finished', 'abandoned', 'wiped')),
    real_ms INTEGER CHECK (real_ms >= 0 AND outcome IS NOT NULL OR real_ms IS NULL AND outcome IS NULL),
    position INTEGER CHECK ((position IS NULL) = (outcome IS NULL)),
    -- Follows from real_ms and the turns in `progress`, and is here to be sorted on.
    score_ms INTEGER CHECK ((score_ms IS NOT NULL) = (outcome IS 'finished')),
    progress TEXT NOT NULL,
    before_ending TEXT,
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, dungeon_id) REFERENCES run_dungeons DEFERRABLE INITIALLY DEFERRED
) STRICT;
CREATE UNIQUE INDEX one_live_run ON runs (campaign_id) WHERE outcome IS NULL;
CREATE INDEX runs_by_score ON runs (campaign_id, score_ms) WHERE score_ms IS NOT NULL;
CREATE INDEX runs_by_position ON runs (campaign_id, position);

-- A run's stopwatch. Outside undo, which takes back an action and never time.
-- No foreign key to `runs`: undo can bring a deleted run back, and it must find its clock.
CREATE TABLE run_clocks (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    run_id INTEGER NOT NULL,
    running INTEGER NOT NULL CHECK (running IN (0, 1)),
    -- The real time as of the reading below, and how much of it passed with the app closed.
    counted_ms INTEGER NOT NULL CHECK (counted_ms >= 0),
    gap_ms INTEGER NOT NULL CHECK (gap_ms >= 0),
    boot TEXT NOT NULL,
    uptime_ms INTEGER NOT NULL,
    wall_ms INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, run_id)
) STRICT;
CREATE INDEX running_clocks ON run_clocks (campaign_id) WHERE running;
