-- +goose Up
ALTER TABLE catalog_files RENAME COLUMN stamp TO version;

-- The code that a job's results for a file depend on.
CREATE TABLE catalog_dependencies (
    job  TEXT NOT NULL,
    file TEXT NOT NULL,
    keys BLOB NOT NULL,
    PRIMARY KEY (job, file)
);
