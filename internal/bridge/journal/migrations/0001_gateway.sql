-- +goose Up
CREATE TABLE tokens (
    name    TEXT PRIMARY KEY,
    hash    BLOB NOT NULL UNIQUE, -- SHA-256 of the token
    scopes  TEXT NOT NULL,        -- separated by commas
    created INTEGER NOT NULL      -- Unix seconds
);

CREATE TABLE events (
    n      INTEGER PRIMARY KEY,
    kind   TEXT NOT NULL,
    stored INTEGER NOT NULL, -- Unix seconds
    json   BLOB NOT NULL
);
CREATE INDEX events_by_kind ON events (kind);

-- How far each run of the shard has been stored.
CREATE TABLE boots (
    boot TEXT PRIMARY KEY,
    seq  INTEGER NOT NULL
);

-- One row: the highest n that retention has removed.
CREATE TABLE retention (pruned INTEGER NOT NULL);
INSERT INTO retention VALUES (0);
