package store

import (
	"bytes"
	"database/sql"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/sync/errgroup"

	"artificers-scrollwork/internal/shard/shardtest"
)

func schemaOf(statements map[string]string) Schema {
	files := fstest.MapFS{}
	for name, statement := range statements {
		files[name+"_step.sql"] = &fstest.MapFile{Data: []byte("-- +goose Up\n" + statement + "\n")}
	}
	return Schema{Migrations: files}
}

func open(t *testing.T, path string, schema Schema) *DB {
	t.Helper()
	db, err := Open(t.Context(), path, schema)
	shardtest.Must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

func newPath(t *testing.T) string { return filepath.Join(shardtest.New(t, nil), "50% #1", "test.db") }

func tables(t *testing.T, db *DB) string {
	t.Helper()
	names, err := Query(t.Context(), db, func(name *string) []any { return []any{name} },
		"SELECT name FROM sqlite_schema WHERE type = 'table' AND length(name) = 1 ORDER BY name")
	shardtest.Must(t, err)
	return strings.Join(names, "")
}

func TestFailedMigrationLeavesNothingBehind(t *testing.T) {
	path := newPath(t)
	steps := map[string]string{"1": "CREATE TABLE a (x);", "5": "CREATE TABLE b (x); NOT SQL;"}
	if _, err := Open(t.Context(), path, schemaOf(steps)); err == nil || !strings.Contains(err.Error(), path) {
		t.Fatalf("got %v", err)
	}
	steps["5"] = "CREATE TABLE b (x);"
	open(t, path, schemaOf(steps))
	steps["3"] = "CREATE TABLE c (x);" // each feature has its own range of numbers
	if got := tables(t, open(t, path, schemaOf(steps))); got != "abc" {
		t.Errorf("tables %s", got)
	}
}

func TestNewerDatabaseIsRefusedUntouched(t *testing.T) {
	path := newPath(t)
	shardtest.Must(t, open(t, path, schemaOf(map[string]string{"1": "CREATE TABLE a (x);", "2": "CREATE TABLE b (x);"})).Close())
	before, err := os.ReadFile(path)
	shardtest.Must(t, err)
	older := schemaOf(map[string]string{"1": "CREATE TABLE a (x);", "9": "CREATE TABLE c (x);"})
	for _, older.Derived = range []bool{false, true} {
		if _, err := Open(t.Context(), path, older); !errors.Is(err, ErrNewer) {
			t.Errorf("got %v", err)
		}
	}
	if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
		t.Error("the file changed")
	}
}

func TestOnlyDerivedDataIsReplacedWhenDamaged(t *testing.T) {
	rubbish := strings.Repeat("not a database ", 500)
	path := filepath.Join(shardtest.New(t, shardtest.Files{"test.db": rubbish}), "test.db")
	if _, err := Open(t.Context(), path, Settings); !IsDamaged(err) {
		t.Errorf("got %v", err)
	}
	if after, _ := os.ReadFile(path); string(after) != rubbish {
		t.Error("user data was changed")
	}

	db := open(t, path, Index)
	shardtest.Must(t, Set(t.Context(), db, "key", 1))
	shardtest.Must(t, errors.Join(db.Discard(), db.Close()))
	value := 0
	shardtest.Must(t, Get(t.Context(), open(t, path, Index), "key", &value))
	if value != 0 {
		t.Error("a discarded index was kept")
	}
}

func TestManyOpenersShareADatabase(t *testing.T) {
	path := newPath(t)
	var openers errgroup.Group
	for range 4 {
		openers.Go(func() error {
			db, err := Open(t.Context(), path, Settings)
			if err != nil {
				return err
			}
			defer db.Close()
			return db.Write(t.Context(), func(tx *sql.Tx) error {
				count := 0
				return errors.Join(Get(t.Context(), tx, "count", &count), Set(t.Context(), tx, "count", count+1))
			})
		})
	}
	shardtest.Must(t, openers.Wait())
	count := 0
	shardtest.Must(t, Get(t.Context(), open(t, path, Settings), "count", &count))
	if count != 4 {
		t.Errorf("counted %d", count)
	}
}

func TestFullDiskLosesNothing(t *testing.T) {
	path := newPath(t)
	db := open(t, path, Settings)
	shardtest.Must(t, Set(t.Context(), db, "kept", "before"))
	err := db.Write(t.Context(), func(tx *sql.Tx) error {
		_, err := tx.Exec("PRAGMA max_page_count = 20")
		return errors.Join(err, Set(t.Context(), tx, "kept", "after"), Set(t.Context(), tx, "large", strings.Repeat("x", 1<<20)))
	})
	if err == nil || !strings.Contains(err.Error(), "disk is full") || !strings.Contains(err.Error(), path) || IsDamaged(err) {
		t.Errorf("got %v", err)
	}
	var kept string
	shardtest.Must(t, Get(t.Context(), open(t, path, Settings), "kept", &kept))
	if kept != "before" {
		t.Errorf("kept %q", kept)
	}
}

func TestInserterWritesWholeAndPartBatches(t *testing.T) {
	db := open(t, newPath(t), schemaOf(map[string]string{"1": "CREATE TABLE a (x PRIMARY KEY, y);"}))
	want := map[int]int{}
	shardtest.Must(t, db.Write(t.Context(), func(tx *sql.Tx) error {
		table := NewInserter(tx, "a", "x", "y")
		for i := range 2*rowsPerBatch + 7 {
			table.Add(i%100, i)
			want[i%100] = i
		}
		return table.Flush()
	}))
	got, err := Query(t.Context(), db, func(y *int) []any { return []any{y} }, "SELECT y FROM a ORDER BY y")
	shardtest.Must(t, err)
	if !slices.Equal(got, slices.Sorted(maps.Values(want))) {
		t.Errorf("got %v", got)
	}
}
