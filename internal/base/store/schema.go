package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

// Schema describes one kind of database.
type Schema struct {
	Migrations fs.FS // numbered goose files, such as 0001_settings.sql
	Derived    bool  // everything in it can be computed again
}

// The databases of a data folder. User data and indexes never share a file, so that rebuilding an index loses nothing.
var (
	Settings  = Schema{Migrations: folder("settings")}             // user data of no particular shard
	ShardData = Schema{Migrations: folder("shard")}                // user data of one shard
	Index     = Schema{Migrations: folder("index"), Derived: true} // the indexes of one shard
)

func folder(name string) fs.FS {
	sub, err := fs.Sub(migrations, "migrations/"+name)
	if err != nil {
		panic(err)
	}
	return sub
}

// DefaultDir is the platform's per-user data folder for asw.
func DefaultDir() string { return filepath.Join(xdg.DataHome, "asw") }

// ShardDir is the folder under data that holds the databases of the shard at the absolute path root.
func ShardDir(data, root string) string {
	sum := sha256.Sum256([]byte(PathKey(root)))
	return filepath.Join(data, "shards", fmt.Sprintf("%x", sum[:8]))
}

// PathKey is the same for all spellings of an absolute path: Windows ignores letter case.
func PathKey(path string) string {
	if runtime.GOOS == "windows" {
		return strings.ToLower(path)
	}
	return path
}

// migrate applies what is missing, each migration in its own transaction. It writes nothing to a newer database.
func (s Schema) migrate(ctx context.Context, db *sql.DB) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, s.Migrations,
		goose.WithAllowOutofOrder(true), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	applied, err := appliedVersions(ctx, db)
	if err != nil {
		return err
	}
	known := provider.ListSources()
	for _, version := range applied {
		if !slices.ContainsFunc(known, func(source *goose.Source) bool { return source.Version == version }) {
			return ErrNewer
		}
	}
	if len(applied) == len(known) {
		return nil
	}
	if canShareMemory() {
		if _, err := db.ExecContext(ctx, "PRAGMA journal_mode = wal"); err != nil {
			return err
		}
	}
	_, err = provider.Up(ctx)
	return err
}

func appliedVersions(ctx context.Context, db *sql.DB) ([]int64, error) {
	var tables int
	err := db.QueryRowContext(ctx, "SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'").Scan(&tables)
	if err != nil || tables == 0 {
		return nil, err
	}
	return Query(ctx, db, func(version *int64) []any { return []any{version} },
		"SELECT DISTINCT version_id FROM goose_db_version WHERE version_id > 0")
}
