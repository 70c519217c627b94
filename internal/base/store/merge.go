package store

import (
	"context"
	"errors"
	"fmt"
)

// Merge adds the rows of another database with the same migrations. Where both have a key, this one's row stays.
func (db *DB) Merge(ctx context.Context, path string) (err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("copy %s into %s: %w", path, db.Path, err)
		}
	}()
	conn, err := db.Conn(ctx) // an attachment belongs to one connection
	if err != nil {
		return err
	}
	defer conn.Close()
	if _, err := conn.ExecContext(ctx, "ATTACH ? AS other", fileURI(path)); err != nil {
		return err
	}
	const listTables = `SELECT name FROM main.sqlite_schema
		WHERE type = 'table' AND name != 'goose_db_version' AND name NOT LIKE 'sqlite%'`
	const copyTable = "INSERT OR IGNORE INTO main.%[1]q SELECT * FROM other.%[1]q"
	tables, err := Query(ctx, conn, func(name *string) []any { return []any{name} }, listTables)
	for _, table := range tables {
		if err == nil {
			_, err = conn.ExecContext(ctx, fmt.Sprintf(copyTable, table))
		}
	}
	_, detachErr := conn.ExecContext(ctx, "DETACH other")
	return errors.Join(err, detachErr)
}
