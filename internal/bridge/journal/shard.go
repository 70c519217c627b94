package journal

import (
	"context"
	"database/sql"
	"errors"

	"artificers-scrollwork/internal/base/store"
)

// ShardFolder returns the folder of the shard that the gateway belongs to, or "" before one has connected.
func (j *Journal) ShardFolder(ctx context.Context) (folder string, err error) {
	err = j.db.QueryRowContext(ctx, `SELECT folder FROM shard`).Scan(&folder)
	return folder, err
}

// SetShardFolder gives the gateway to the shard in a folder. A running gateway follows it.
func (j *Journal) SetShardFolder(ctx context.Context, folder string) error {
	_, err := j.db.ExecContext(ctx, `UPDATE shard SET folder = ?`, folder)
	return err
}

// LastBoot returns the boot that last stored an event, or "", and whether its server.shutdown is stored.
func (j *Journal) LastBoot(ctx context.Context) (boot string, stopped bool, err error) {
	// Append replaces a boot's row, which gives it the highest rowid.
	err = j.db.QueryRowContext(ctx, `SELECT boot, boot = (SELECT stopped_boot FROM shard)
		FROM boots ORDER BY rowid DESC LIMIT 1`).Scan(&boot, &stopped)
	if errors.Is(err, sql.ErrNoRows) {
		return "", false, nil
	}
	return boot, stopped, err
}

// HasBoot reports whether anything of a boot was ever stored.
func (j *Journal) HasBoot(ctx context.Context, boot string) (known bool, err error) {
	err = j.db.QueryRowContext(ctx, `SELECT count(*) > 0 FROM boots WHERE boot = ?`, boot).Scan(&known)
	return known, err
}

// Staff returns the serials of the staff's characters, sorted.
func (j *Journal) Staff(ctx context.Context) ([]int, error) {
	columns := func(serial *int) []any { return []any{serial} }
	return store.Query(ctx, j.db, columns, `SELECT serial FROM staff ORDER BY serial`)
}

// SetStaff replaces them. No serial may come twice.
func (j *Journal) SetStaff(ctx context.Context, serials []int) error {
	return j.db.Write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM staff`); err != nil {
			return err
		}
		rows := store.NewInserter(tx, "staff", "serial")
		for _, serial := range serials {
			rows.Add(serial)
		}
		return rows.Flush()
	})
}
