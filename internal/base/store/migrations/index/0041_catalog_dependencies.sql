-- +goose Up
-- The code that the results of some files depend on. Files that were done together share a row, as they share most keys.
CREATE TABLE catalog_dependencies (
    id   INTEGER PRIMARY KEY,
    data BLOB NOT NULL
);

-- Earlier results have no dependencies, so they are shown until they have been redone.
UPDATE catalog_files SET stamp = '';
ALTER TABLE catalog_files RENAME COLUMN stamp TO version;
ALTER TABLE catalog_files ADD COLUMN dependencies INTEGER NOT NULL DEFAULT 0; -- the id of their row
ALTER TABLE catalog_files ADD COLUMN position INTEGER NOT NULL DEFAULT 0;     -- among that row's files
