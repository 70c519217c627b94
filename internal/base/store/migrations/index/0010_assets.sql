-- +goose Up
-- The client's assets: names, ids and flags, and never pixels.
CREATE TABLE assets (
    kind    TEXT    NOT NULL,
    id      INTEGER NOT NULL,
    name    TEXT    NOT NULL,
    words   TEXT    NOT NULL, -- what a search matches, in lower case
    type    TEXT    NOT NULL, -- of a body
    flags   INTEGER NOT NULL,
    has_art INTEGER NOT NULL,
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;
