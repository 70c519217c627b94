-- +goose Up
-- Whatever else a job keeps about a file, in a form of its own.
ALTER TABLE catalog_files ADD COLUMN data BLOB;

-- The scripts as they were when some jobs last ran, so that another process can tell what has changed since.
CREATE TABLE catalog_versions (
    name TEXT    NOT NULL,
    file TEXT    NOT NULL,
    hash INTEGER NOT NULL,
    PRIMARY KEY (name, file)
) WITHOUT ROWID;

CREATE TABLE catalog_texts (
    hash INTEGER NOT NULL UNIQUE,
    text BLOB    NOT NULL -- compressed
);
