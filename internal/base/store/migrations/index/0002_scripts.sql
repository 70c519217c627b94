-- +goose Up
CREATE TABLE files (
    id         INTEGER PRIMARY KEY,
    path       TEXT NOT NULL UNIQUE,
    size       INTEGER NOT NULL,
    modified   INTEGER NOT NULL, -- Unix nanoseconds; 0 when it was too recent to trust
    hash       INTEGER NOT NULL, -- of the text
    options    INTEGER NOT NULL, -- a hash of the parser's build and the preprocessor symbols
    methods    INTEGER NOT NULL,
    outline    BLOB NOT NULL,    -- usings and type headers
    type_lines BLOB NOT NULL,    -- the line of each type declaration, as varints
    errors     TEXT NOT NULL,    -- JSON, or empty
    checksum   INTEGER NOT NULL  -- of outline and type_lines, whose damage SQLite would not notice
);

-- Base classes cross files, so this table is written whole, whenever an outline changes.
CREATE TABLE classes (
    id          INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    kind        TEXT NOT NULL,
    base        TEXT NOT NULL,
    flags       INTEGER NOT NULL,
    path        TEXT NOT NULL,
    declaration INTEGER NOT NULL -- counts the type declarations of its file
);

CREATE TABLE methods (
    file        INTEGER NOT NULL,
    position    INTEGER NOT NULL,
    declaration INTEGER NOT NULL,
    name        TEXT NOT NULL,
    line        INTEGER NOT NULL,
    modifiers   INTEGER NOT NULL,
    PRIMARY KEY (file, position)
) WITHOUT ROWID;

CREATE TABLE properties (
    file        INTEGER NOT NULL,
    position    INTEGER NOT NULL,
    declaration INTEGER NOT NULL,
    name        TEXT NOT NULL,
    line        INTEGER NOT NULL,
    modifiers   INTEGER NOT NULL,
    PRIMARY KEY (file, position)
) WITHOUT ROWID;
