-- Levels that dives have earned, and that the GM has yet to grant. NULL is none: earlier undo steps
-- hold marines without this column.
ALTER TABLE marines ADD COLUMN levels_due INTEGER CHECK (levels_due > 0);
