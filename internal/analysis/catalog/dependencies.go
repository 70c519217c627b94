package catalog

import (
	"bytes"
	"compress/zlib"
	"context"
	"database/sql"
	"encoding/binary"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/csharp/model"
)

// Changes tells whether any of some keys has changed, as model.Changes does.
type Changes interface{ Touch(keys []model.Key) bool }

// anyDeclaration is the key of a result that any new class may alter.
var anyDeclaration = model.FileKey("\x00declarations")

// WithDeclarations are changes among which is one to a declaration.
type WithDeclarations struct{ Changes }

// Touch reports whether any of some keys has changed.
func (c WithDeclarations) Touch(keys []model.Key) bool {
	return slices.Contains(keys, anyDeclaration) || c.Changes.Touch(keys)
}

// Touched lists the files whose stored findings depend on something that has changed.
func Touched(ctx context.Context, db store.Querier, job Job, changes Changes) ([]string, error) {
	type row struct {
		data  []byte
		files []byte // a JSON object with each file's position
	}
	const query = `SELECT (SELECT d.data FROM catalog_dependencies d WHERE id = dependencies),
		json_group_object(file, position) FROM catalog_files WHERE job = ? AND version != '' GROUP BY dependencies`
	rows, err := store.Query(ctx, db, func(r *row) []any { return []any{&r.data, &r.files} }, query, string(job))
	if err != nil {
		return nil, err
	}
	touched := []string{}
	for _, r := range rows {
		var positions map[string]int
		table, err := decodeTable(r.data)
		if err == nil {
			err = json.Unmarshal(r.files, &positions)
		}
		if err != nil {
			return nil, fmt.Errorf("read dependencies: %w: %w", store.ErrDamaged, err)
		}
		isChanged := make([]bool, len(table.Keys))
		for i := range isChanged {
			isChanged[i] = changes.Touch(table.Keys[i : i+1])
		}
		for file, position := range positions {
			if table.dependsOnAny(position, isChanged) {
				touched = append(touched, file)
			}
		}
	}
	return touched, nil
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

// storeDependencies stores what some files' findings depend on, and returns the id of the row.
func storeDependencies(ctx context.Context, tx *sql.Tx, files []string, found []Findings) (id int64, err error) {
	data, err := newDependencyTable(files, found).encode()
	if err != nil {
		return 0, err
	}
	err = tx.QueryRowContext(ctx, "INSERT INTO catalog_dependencies (data) VALUES (?) RETURNING id", data).Scan(&id)
	return id, err
}

// dependencyTable has the keys that each of some files depends on. Files share most of their keys, so the table
// has each once. On ServUO that takes about 2 MB, where a list of keys for each file takes 14 MB.
type dependencyTable struct {
	Keys []model.Key
	// Steps has each file's ascending indexes into Keys, as varints of the differences between them, which compress
	// well. A file with none depends on all code.
	Steps [][]byte
}

func newDependencyTable(files []string, found []Findings) *dependencyTable {
	table := &dependencyTable{Steps: make([][]byte, len(files))}
	indexOf := map[model.Key]uint{}
	for i, findings := range found {
		if findings.DependsOnAll {
			continue
		}
		var indexes []uint
		for _, key := range slices.Concat(findings.Dependencies, []model.Key{model.FileKey(files[i])}) {
			if _, isKnown := indexOf[key]; !isKnown {
				indexOf[key] = uint(len(table.Keys))
				table.Keys = append(table.Keys, key)
			}
			indexes = append(indexes, indexOf[key])
		}
		slices.Sort(indexes)
		var previous uint
		for _, index := range slices.Compact(indexes) {
			table.Steps[i] = binary.AppendUvarint(table.Steps[i], uint64(index-previous))
			previous = index
		}
	}
	return table
}

// dependsOnAny reports whether the file at a position may depend on any of the keys that are marked.
func (t *dependencyTable) dependsOnAny(position int, isMarked []bool) bool {
	if position < 0 || position >= len(t.Steps) || len(t.Steps[position]) == 0 {
		return true
	}
	var index uint64
	for steps := t.Steps[position]; len(steps) > 0; {
		step, size := binary.Uvarint(steps)
		index += step
		if size <= 0 || index >= uint64(len(isMarked)) || isMarked[index] {
			return true
		}
		steps = steps[size:]
	}
	return false
}

func (t *dependencyTable) encode() ([]byte, error) {
	var data bytes.Buffer
	compressor := zlib.NewWriter(&data)
	err := errors.Join(gob.NewEncoder(compressor).Encode(t), compressor.Close())
	return data.Bytes(), err
}

// decodeTable reads to the end before it decodes, so that the checksum catches a damaged row.
func decodeTable(data []byte) (*dependencyTable, error) {
	decompressor, err := zlib.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	plain, err := io.ReadAll(decompressor)
	if err != nil {
		return nil, err
	}
	table := &dependencyTable{}
	return table, gob.NewDecoder(bytes.NewReader(plain)).Decode(table)
}
