// Package journal is the gateway's database: its tokens, and the lasting events in the order they arrived.
package journal

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/bridge/protocol"
)

//go:embed migrations
var migrations embed.FS

// FileName is the database's name in the data folder.
const FileName = "gateway.db"

const (
	maxConnections = 8
	pruneBatch     = 5000 // rows in one transaction, so that pruning never holds up the shard's events for long
)

// Journal is safe from any goroutine. Several processes may use its tokens, but only one may append events.
type Journal struct {
	db        *store.DB
	findToken *sql.Stmt
}

// Open opens or creates the database in a data folder.
func Open(ctx context.Context, dataDir string) (*Journal, error) {
	files, _ := fs.Sub(migrations, "migrations") // fails only for a malformed name
	db, err := store.Open(ctx, filepath.Join(dataDir, FileName), store.Schema{Migrations: files})
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(maxConnections)
	db.SetMaxIdleConns(maxConnections)
	findToken, err := db.PrepareContext(ctx, `SELECT name, scopes, created FROM tokens WHERE hash = ?`)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &Journal{db: db, findToken: findToken}, nil
}

// Close closes the database.
func (j *Journal) Close() error { return j.db.Close() }

// Path is the database's file.
func (j *Journal) Path() string { return j.db.Path }

// LastSeq returns the seq up to which a boot's events are stored, or 0.
func (j *Journal) LastSeq(ctx context.Context, boot string) (seq int64, err error) {
	err = j.db.QueryRowContext(ctx, `SELECT coalesce(max(seq), 0) FROM boots WHERE boot = ?`, boot).Scan(&seq)
	return seq, err
}

const boundsQuery = `SELECT pruned, coalesce((SELECT max(n) FROM events), pruned) FROM retention`

// Bounds returns the highest n that retention has removed, and the highest that was given out.
func (j *Journal) Bounds(ctx context.Context) (pruned, latest int64, err error) {
	err = j.db.QueryRowContext(ctx, boundsQuery).Scan(&pruned, &latest)
	return pruned, latest, err
}

// Append stores events and the boot's new last seq in one transaction, which is on disk when it returns.
// It returns the events with their numbers.
func (j *Journal) Append(
	ctx context.Context, boot string, seq int64, events []protocol.Event,
) ([]protocol.Event, error) {
	return j.insert(ctx, 0, events, func(tx *sql.Tx) error {
		if slices.ContainsFunc(events, func(e protocol.Event) bool { return e.Kind == protocol.KindShutdown }) {
			if _, err := tx.ExecContext(ctx, `UPDATE shard SET stopped_boot = ?`, boot); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `INSERT OR REPLACE INTO boots VALUES (?, ?)`, boot, seq)
		return err
	})
}

// AppendAbove stores an event of no boot with a number above n, and so leaves the numbers up to n unused.
func (j *Journal) AppendAbove(ctx context.Context, n int64, event protocol.Event) ([]protocol.Event, error) {
	return j.insert(ctx, n, []protocol.Event{event}, func(*sql.Tx) error { return nil })
}

// insert numbers events from the highest n so far, or from above if that is higher, and stores them.
// also runs in the same transaction.
func (j *Journal) insert(
	ctx context.Context, above int64, events []protocol.Event, also func(*sql.Tx) error,
) ([]protocol.Event, error) {
	stored := make([]protocol.Event, len(events))
	now := time.Now().Unix()
	var pruned, n int64
	err := j.db.Write(ctx, func(tx *sql.Tx) error {
		if err := tx.QueryRowContext(ctx, boundsQuery).Scan(&pruned, &n); err != nil {
			return err
		}
		n = max(n, above)
		rows := store.NewInserter(tx, "events", "n", "kind", "stored", "json")
		for i, event := range events {
			n++
			stored[i] = event.Numbered(n)
			rows.Add(n, event.Kind, now, stored[i].JSON)
		}
		if err := rows.Flush(); err != nil {
			return err
		}
		return also(tx)
	})
	if err != nil {
		return nil, err
	}
	j.noteLatest(n)
	return stored, nil
}

// Range chooses stored events.
type Range struct {
	After, Before int64    // both exclusive
	Kinds         []string // nil for all
	Limit         int
	Newest        bool // take the limit from the newest end, and return the newest first
}

// Events returns the events in a range, oldest first unless it says otherwise.
func (j *Journal) Events(ctx context.Context, r Range) ([]protocol.Event, error) {
	query, args := `SELECT n, kind, json FROM events WHERE n > ? AND n < ?`, []any{r.After, r.Before}
	if r.Kinds != nil {
		query += ` AND kind IN (` + strings.TrimSuffix(strings.Repeat("?,", len(r.Kinds)), ",") + `)`
		for _, kind := range r.Kinds {
			args = append(args, kind)
		}
	}
	query += ` ORDER BY n`
	if r.Newest {
		query += ` DESC`
	}
	columns := func(e *protocol.Event) []any { return []any{&e.N, &e.Kind, &e.JSON} }
	return store.Query(ctx, j.db, columns, query+` LIMIT ?`, append(args, r.Limit)...)
}

// Prune removes the events stored before a time. Numbers are never given out again.
func (j *Journal) Prune(ctx context.Context, before time.Time) error {
	for more := true; more; {
		err := j.db.Write(ctx, func(tx *sql.Tx) error {
			// Stop at the first event that is too new, so that what stays has no hole even if the clock was set back.
			var through sql.NullInt64
			err := tx.QueryRowContext(ctx, `SELECT max(n) FROM events WHERE n <= (
				SELECT coalesce(min(CASE WHEN stored >= ? THEN n - 1 END), max(n))
				FROM (SELECT n, stored FROM events ORDER BY n LIMIT ?))`, before.Unix(), pruneBatch).Scan(&through)
			if err != nil {
				return err
			}
			deleted, err := tx.ExecContext(ctx, `DELETE FROM events WHERE n <= ?`, through.Int64)
			if err != nil {
				return err
			}
			count, _ := deleted.RowsAffected() // SQLite always knows
			more = count == pruneBatch
			_, err = tx.ExecContext(ctx, `UPDATE retention SET pruned = max(pruned, ?)`, through.Int64)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
