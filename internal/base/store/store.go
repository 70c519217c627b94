// Package store opens the SQLite databases of a data folder and migrates them.
// It knows no table but settings: each feature brings its own migration and its own queries.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/ncruces/go-sqlite3"
	_ "github.com/ncruces/go-sqlite3/driver" // registers "sqlite3"
	"github.com/rogpeppe/go-internal/lockedfile"
)

// ErrNewer means that a later release wrote the database. The file is left as it was.
var ErrNewer = errors.New("it was written by a newer version of asw; update asw, or choose another folder with --data")

// DB is one migrated database. Several goroutines and processes may use it at once.
type DB struct {
	*sql.DB
	Path string
}

// Open opens or creates the database at path and brings it up to date.
// A damaged file is replaced when the schema is derived, and is otherwise an error.
func Open(ctx context.Context, path string, schema Schema) (*DB, error) {
	db, err := openLocked(ctx, path, schema)
	if errors.Is(err, sqlite3.IOERR) {
		return nil, fmt.Errorf("open database %s: %w; is its disk full?", path, err)
	}
	if err != nil {
		return nil, fmt.Errorf("open database %s: %w", path, err)
	}
	return db, nil
}

func openLocked(ctx context.Context, path string, schema Schema) (*DB, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// Another process may be creating, migrating or replacing the same file.
	unlock, err := lockedfile.MutexAt(path + ".lock").Lock()
	if err != nil {
		return nil, err
	}
	defer unlock()

	if _, err := os.Stat(path + discardedSuffix); err == nil && schema.Derived {
		if err := remove(path); err != nil {
			return nil, err
		}
	}
	db, err := connect(ctx, path, schema)
	if schema.Derived && IsDamaged(err) {
		if err := remove(path); err != nil {
			return nil, err
		}
		return connect(ctx, path, schema)
	}
	if IsDamaged(err) {
		return nil, fmt.Errorf("%w; it holds your own data, so it was left alone: restore it or move it away", err)
	}
	return db, err
}

func connect(ctx context.Context, path string, schema Schema) (*DB, error) {
	durability := "full"
	if schema.Derived {
		durability = "normal"
	}
	pool, err := sql.Open("sqlite3", fileURI(path)+"?_txlock=immediate&_pragma=busy_timeout(30000)"+
		"&_pragma=foreign_keys(on)&_pragma=synchronous("+durability+")")
	if err != nil {
		return nil, err
	}
	if err := schema.migrate(ctx, pool); err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return &DB{DB: pool, Path: path}, nil
}

func fileURI(path string) string {
	slashed := filepath.ToSlash(path)
	if strings.HasPrefix(slashed, "//") {
		slashed = "//" + slashed // a network share needs an empty authority before it
	}
	return "file:" + (&url.URL{Path: slashed}).EscapedPath()
}

const discardedSuffix = ".damaged"

// Discard marks a derived database as damaged, so that the next Open replaces it.
func (db *DB) Discard() error {
	return os.WriteFile(db.Path+discardedSuffix, nil, 0o600)
}

func remove(path string) error {
	for _, suffix := range []string{"-wal", "-shm", "-journal", "", discardedSuffix} {
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// ErrDamaged marks stored data that SQLite accepts but its reader cannot make sense of.
var ErrDamaged = errors.New("stored data is damaged")

// IsDamaged reports whether err says that a database file is corrupt.
func IsDamaged(err error) bool {
	return errors.Is(err, sqlite3.CORRUPT) || errors.Is(err, sqlite3.NOTADB) || errors.Is(err, ErrDamaged)
}

// Write runs change in one transaction, which is committed only if change returns nil.
func (db *DB) Write(ctx context.Context, change func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return fmt.Errorf("write %s: %w", db.Path, err)
	}
	defer tx.Rollback() //nolint:errcheck // fails harmlessly after a commit
	err = change(tx)
	if err == nil {
		err = tx.Commit()
	}
	if _, isSQLite := errors.AsType[sqlite3.ErrorCode](err); isSQLite {
		return fmt.Errorf("write %s: %w", db.Path, err)
	}
	return err
}
