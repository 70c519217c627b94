package index

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"

	"artificers-scrollwork/internal/base/store"
)

// loadFiles reads the rows of the files table. A row made with other options counts as a file that has changed.
func (x *Index) loadFiles(ctx context.Context, into map[string]*File) error {
	rows, err := x.db.QueryContext(ctx,
		"SELECT path, size, modified, hash, options, methods, outline, type_lines, errors, checksum FROM files")
	if err != nil {
		return x.unreadable(ctx, err)
	}
	defer rows.Close()
	var options int64
	var problems []byte
	var checksum uint32
	for rows.Next() {
		f := &File{shard: x.shard}
		err := rows.Scan(&f.Path, &f.seen.Size, &f.seen.ModTime, &f.hash, &options, &f.methods,
			&f.outline, &f.typeLines, &problems, &checksum)
		if err == nil && len(problems) > 0 {
			err = json.Unmarshal(problems, &f.Errors)
		}
		if err != nil || checksum != f.checksum() {
			return x.unreadable(ctx, cmp.Or(err, fmt.Errorf("the outline of %s fails its checksum", f.Path)))
		}
		if options != x.options {
			f = &File{Path: f.Path, shard: x.shard}
		}
		into[f.Path] = f
	}
	return x.unreadable(ctx, rows.Err())
}

// unreadable takes any failure to read our own tables for damage, which a rebuild mends.
func (x *Index) unreadable(ctx context.Context, err error) error {
	if err == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	return fmt.Errorf("read %s: %w: %w", x.db.Path, store.ErrDamaged, err)
}

// writer changes the rows of files within one transaction. It keeps its first error.
type writer struct {
	tx                         *sql.Tx
	options                    int64
	firstID, nextID            int64
	files, methods, properties *store.Inserter
	statements                 map[string]*sql.Stmt
	err                        error
}

func newWriter(tx *sql.Tx, options int64) *writer {
	member := []string{"file", "position", "declaration", "name", "line", "modifiers"}
	w := &writer{
		tx: tx, options: options, statements: map[string]*sql.Stmt{},
		files: store.NewInserter(tx, "files",
			"id", "path", "size", "modified", "hash", "options", "methods",
			"outline", "type_lines", "errors", "checksum"),
		methods:    store.NewInserter(tx, "methods", member...),
		properties: store.NewInserter(tx, "properties", member...),
	}
	w.err = tx.QueryRow("SELECT coalesce(max(id), 0) + 1 FROM files").Scan(&w.firstID)
	w.nextID = w.firstID
	return w
}

func (w *writer) exec(query string, args ...any) {
	if w.err == nil && w.statements[query] == nil {
		w.statements[query], w.err = w.tx.Prepare(query) // closed with the transaction
	}
	if w.err == nil {
		_, w.err = w.statements[query].Exec(args...)
	}
}

func (w *writer) remove(path string) {
	if isEmpty := w.firstID == 1; isEmpty {
		return
	}
	w.exec("DELETE FROM methods WHERE file = (SELECT id FROM files WHERE path = ?)", path)
	w.exec("DELETE FROM properties WHERE file = (SELECT id FROM files WHERE path = ?)", path)
	w.exec("DELETE FROM files WHERE path = ?", path)
}

func (w *writer) store(j *job) {
	f, modified := *j.into, trustedTime(j.entry.ModTime)
	if f == j.old {
		const touch = "UPDATE files SET size = ?, modified = ? WHERE path = ? AND hash = ?"
		w.exec(touch, j.entry.Size, modified, f.Path, f.hash)
		return
	}
	var problems []byte
	if len(f.Errors) > 0 {
		problems, _ = json.Marshal(f.Errors) // strings and numbers cannot fail
	}
	w.remove(f.Path)
	id := w.nextID
	w.nextID++
	w.files.Add(id, f.Path, j.entry.Size, modified, f.hash, w.options, int64(f.methods),
		notNull(f.outline), notNull(f.typeLines), string(problems), int64(f.checksum()))
	addMembers(w.methods, id, j.methods)
	addMembers(w.properties, id, j.properties)
}

func notNull(data []byte) []byte {
	if data == nil {
		return []byte{}
	}
	return data
}

func addMembers(table *store.Inserter, file int64, rows []memberRow) {
	for i, row := range rows {
		table.Add(file, int64(i), int64(row.declaration), row.name, int64(row.line), int64(row.modifiers))
	}
}

func (w *writer) flush() error {
	return cmp.Or(w.err, w.files.Flush(), w.methods.Flush(), w.properties.Flush())
}

// digestKey is the setting that says which outlines the classes table was made from.
const digestKey = "classes.shape"

// loadClasses returns the stored classes, or nil if they were made from other outlines.
func (x *Index) loadClasses(ctx context.Context, digest string) ([]classRow, error) {
	// One statement sees one state of the database, whatever another process is writing.
	rows, err := store.Query(ctx, x.db, func(c *classRow) []any {
		return []any{&c.name, &c.kind, &c.base, &c.flags, &c.path, &c.declaration}
	}, `SELECT name, kind, base, flags, path, declaration FROM classes
		WHERE (SELECT value FROM settings WHERE key = ?) = json_quote(?) ORDER BY id`, digestKey, digest)
	if len(rows) == 0 {
		return nil, x.unreadable(ctx, err)
	}
	return rows, x.unreadable(ctx, err)
}

func (x *Index) storeClasses(ctx context.Context, digest string, rows []classRow) error {
	return x.db.Write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, "DELETE FROM classes"); err != nil {
			return err
		}
		table := store.NewInserter(tx, "classes", "name", "kind", "base", "flags", "path", "declaration")
		for _, c := range rows {
			table.Add(c.name, c.kind, c.base, c.flags, c.path, c.declaration)
		}
		return cmp.Or(table.Flush(), store.Set(ctx, tx, digestKey, digest))
	})
}
