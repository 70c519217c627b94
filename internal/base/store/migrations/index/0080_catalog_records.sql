-- +goose Up
-- What a job found about one class, such as a vendor's stock.
CREATE TABLE catalog_records (
    id    INTEGER PRIMARY KEY,
    job   TEXT NOT NULL,
    file  TEXT NOT NULL,
    class TEXT NOT NULL,
    kind  TEXT NOT NULL,
    data  TEXT NOT NULL -- JSON
);

CREATE INDEX catalog_records_by_file ON catalog_records (job, file);

-- The parts of each record that are about another class, so that all about that class is found at once.
CREATE TABLE catalog_links (
    record   INTEGER NOT NULL,
    position INTEGER NOT NULL,
    target   TEXT    NOT NULL,
    relation TEXT    NOT NULL,
    detail   TEXT    NOT NULL, -- JSON
    PRIMARY KEY (record, position)
) WITHOUT ROWID;

CREATE INDEX catalog_links_by_target ON catalog_links (target);
