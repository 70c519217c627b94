package catalog

import (
	"context"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"slices"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/csharp/model"
)

// Touched lists the files whose stored findings depend on something that has changed.
func Touched(ctx context.Context, db store.Querier, job Job, changes *model.Changes) ([]string, error) {
	type row struct {
		file string
		keys []byte
	}
	rows, err := store.Query(ctx, db, func(r *row) []any { return []any{&r.file, &r.keys} },
		"SELECT file, keys FROM catalog_dependencies WHERE job = ?", string(job))
	touched := []string{}
	for _, r := range rows {
		if len(r.keys) == 0 || changes.Touch(decodeKeys(r.keys)) {
			touched = append(touched, r.file)
		}
	}
	return touched, err
}

// CarryOver declares that the findings of one version hold for another too, except for those of some files.
// A pass at the new version then redoes only those.
func CarryOver(ctx context.Context, db *store.DB, job Job, from, to string, except []string) error {
	list, err := json.Marshal(except)
	if err != nil {
		return err
	}
	const update = `UPDATE catalog_files SET version = iif(file IN (SELECT value FROM json_each(?)), '', ?)
		WHERE job = ? AND version = ?`
	return db.Write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, update, string(list), to, string(job), from)
		return err
	})
}

const keySize = 8

// encodeKeys packs the dependencies of a file's findings, that file among them. An empty list stands for all code.
func (found *Findings) encodeKeys(file string) []byte {
	data := []byte{}
	if found.DependsOnAll {
		return data
	}
	keys := slices.Concat(found.Dependencies, []model.Key{model.FileKey(file)})
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		data = binary.LittleEndian.AppendUint64(data, uint64(key))
	}
	return data
}

func decodeKeys(data []byte) []model.Key {
	keys := make([]model.Key, len(data)/keySize)
	for i := range keys {
		keys[i] = model.Key(binary.LittleEndian.Uint64(data[i*keySize:]))
	}
	return keys
}
