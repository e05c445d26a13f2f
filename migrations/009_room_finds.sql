-- Both may be NULL: earlier undo steps hold rooms without these columns.
-- The key of the pack's monster, which outlasts a change of its name.
ALTER TABLE map_rooms ADD COLUMN monster_key TEXT;
-- Something to pick up: its name, and the equipment that it is or the room that it unlocks.
ALTER TABLE map_rooms ADD COLUMN find TEXT;
