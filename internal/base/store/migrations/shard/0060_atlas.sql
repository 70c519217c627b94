-- +goose Up
-- The atlas lives with the user's data: while a change is held back, it cannot be derived again.
CREATE TABLE atlas (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    digest  TEXT NOT NULL,
    summary TEXT NOT NULL, -- JSON: hashes, counts and warnings
    body    BLOB NOT NULL  -- gob, in an S2 stream
);

-- States of the tree that would lose a facet. At most one is pending.
CREATE TABLE atlas_decisions (
    digest   TEXT PRIMARY KEY,
    rejected INTEGER NOT NULL,
    change   TEXT NOT NULL -- JSON: hashes, and the difference from the stored atlas
) WITHOUT ROWID;
