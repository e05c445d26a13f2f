-- A step now keeps only what differs in a row that it changed: see store/src/change.rs.
-- The CRC-32 of `changes`. NULL in earlier steps, which hold whole rows and still undo.
ALTER TABLE steps ADD COLUMN checksum INTEGER;
