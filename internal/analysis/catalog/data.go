package catalog

import (
	"context"

	"artificers-scrollwork/internal/base/store"
)

// FileData is the Data of a job's findings in one file.
type FileData struct {
	File    string
	Version string // of the pass that stored it or carried it over; empty once a change has touched it
	Data    []byte
}

// DataOf returns what a job has stored about each file, in the order of their paths.
func DataOf(ctx context.Context, db store.Querier, job Job) ([]FileData, error) {
	columns := func(d *FileData) []any { return []any{&d.File, &d.Version, &d.Data} }
	const query = "SELECT file, version, data FROM catalog_files WHERE job = ? ORDER BY file"
	return store.Query(ctx, db, columns, query, string(job))
}
