-- +goose Up
-- What each job last saw when it looked at a script file.
CREATE TABLE catalog_files (
    job   TEXT NOT NULL,
    file  TEXT NOT NULL,
    stamp TEXT NOT NULL,
    PRIMARY KEY (job, file)
) WITHOUT ROWID;

-- What the objects of an item or mobile class can be. The columns before facts repeat what lists need of it.
CREATE TABLE catalog_facts (
    job           TEXT    NOT NULL,
    file          TEXT    NOT NULL,
    class         TEXT    NOT NULL,
    kind          TEXT    NOT NULL, -- item or mobile
    name          TEXT    NOT NULL,
    art           INTEGER NOT NULL,
    hue           INTEGER NOT NULL,
    label         INTEGER NOT NULL,
    constructable INTEGER NOT NULL,
    facts         TEXT    NOT NULL, -- JSON
    PRIMARY KEY (job, file, class)
);

CREATE TABLE catalog_uses (
    job   TEXT    NOT NULL,
    file  TEXT    NOT NULL,
    class TEXT    NOT NULL,
    kind  TEXT    NOT NULL,
    id    INTEGER NOT NULL,
    line  INTEGER NOT NULL,
    PRIMARY KEY (job, file, class, kind, id)
) WITHOUT ROWID;

CREATE INDEX catalog_uses_by_asset ON catalog_uses (kind, id);
