package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// Querier is a database or a transaction.
type Querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// Query returns one T per row, never nil. columns gives the fields of a T to scan into.
func Query[T any](ctx context.Context, db Querier, columns func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var row, zero T
	all := []T{}
	targets := columns(&row)
	for rows.Next() {
		row = zero
		if err := rows.Scan(targets...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// Get reads a JSON value from the settings table into value, which is left alone when the key is absent.
func Get(ctx context.Context, db Querier, key string, value any) error {
	var text string
	err := db.QueryRowContext(ctx, "SELECT value FROM settings WHERE key = ?", key).Scan(&text)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("read setting %s: %w", key, err)
	}
	if err := json.Unmarshal([]byte(text), value); err != nil {
		return fmt.Errorf("read setting %s: %w: %w", key, ErrDamaged, err)
	}
	return nil
}

// Set stores value in the settings table, as JSON.
func Set(ctx context.Context, db Querier, key string, value any) error {
	text, err := json.Marshal(value)
	if err == nil {
		_, err = db.ExecContext(ctx, "INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", key, string(text))
	}
	if err != nil {
		return fmt.Errorf("save setting %s: %w", key, err)
	}
	return nil
}

// Inserter adds many rows to one table. It puts a batch of rows in each statement, which is about twice as fast as one
// row in each.
type Inserter struct {
	tx      *sql.Tx
	head    string
	columns int
	full    *sql.Stmt
	pending []any
	err     error
}

const rowsPerBatch = 64

// NewInserter starts inserting into the named columns of a table, replacing rows with the same key.
func NewInserter(tx *sql.Tx, table string, columns ...string) *Inserter {
	head := "INSERT OR REPLACE INTO " + table + " (" + strings.Join(columns, ", ") + ") VALUES "
	return &Inserter{tx: tx, head: head, columns: len(columns)}
}

// Add queues one row. An error is kept for Flush.
func (in *Inserter) Add(values ...any) {
	if in.err != nil {
		return
	}
	in.pending = append(in.pending, values...)
	if len(in.pending) < rowsPerBatch*in.columns {
		return
	}
	if in.full == nil {
		in.full, in.err = in.tx.Prepare(in.statement()) // closed with the transaction
		if in.err != nil {
			return
		}
	}
	_, in.err = in.full.Exec(in.pending...)
	in.pending = in.pending[:0]
}

// Flush writes the queued rows, and returns the first error since NewInserter.
func (in *Inserter) Flush() error {
	if in.err == nil && len(in.pending) > 0 {
		_, in.err = in.tx.Exec(in.statement(), in.pending...)
		in.pending = in.pending[:0]
	}
	return in.err
}

func (in *Inserter) statement() string {
	row := "(?" + strings.Repeat(",?", in.columns-1) + ")"
	return in.head + row + strings.Repeat(","+row, len(in.pending)/in.columns-1)
}
