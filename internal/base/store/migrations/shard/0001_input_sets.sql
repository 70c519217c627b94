-- +goose Up
CREATE TABLE input_sets (
    class  TEXT NOT NULL,
    name   TEXT NOT NULL,
    ctor   INTEGER NOT NULL,
    preset TEXT NOT NULL,
    inputs TEXT NOT NULL, -- a JSON object of key and value
    PRIMARY KEY (class, name)
) WITHOUT ROWID;
