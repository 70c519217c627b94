package catalog

import (
	"bytes"
	"compress/zlib"
	"context"
	"database/sql"
	"errors"
	"io"
	"os"
	"strings"
	"unicode"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/shard/index"
)

// maxRestored is how many files may differ, for the old version to be worth restoring.
const maxRestored = 1000

// Texts keeps one version of the scripts under a name, so that a later process can tell what has changed since.
type Texts struct {
	DB   *store.DB
	Name string
}

// storedVersion describes the stored texts.
type storedVersion struct{ Digest, Label string }

func (t Texts) key() string { return "texts of " + t.Name }

// hashes returns the hash of each stored file.
func (t Texts) hashes(ctx context.Context, db store.Querier) (map[string]int64, error) {
	type row struct {
		file string
		hash int64
	}
	rows, err := store.Query(ctx, db, func(r *row) []any { return []any{&r.file, &r.hash} },
		"SELECT file, hash FROM catalog_versions WHERE name = ?", t.Name)
	hashes := make(map[string]int64, len(rows))
	for _, r := range rows {
		hashes[r.file] = r.hash
	}
	return hashes, err
}

// Load returns the stored version as an overlay of today's scripts, and the label that it was stored with.
// That is today itself if nothing has changed, and nil if it cannot be restored.
func (t Texts) Load(ctx context.Context, today *index.Snapshot) (then *index.Snapshot, label string, err error) {
	var version storedVersion
	if err := store.Get(ctx, t.DB, t.key(), &version); err != nil || version.Digest == "" {
		return nil, "", err
	}
	if version.Digest == today.Digest() {
		return today, version.Label, nil
	}
	changed, err := t.hashes(ctx, t.DB)
	overlay := index.Overlay{Texts: map[string]string{}}
	for _, file := range today.Files() {
		if hash, isStored := changed[file.Path]; !isStored {
			overlay.Removed = append(overlay.Removed, file.Path)
		} else if hash == file.Hash() {
			delete(changed, file.Path)
		}
	}
	if err != nil || len(changed) > maxRestored {
		return nil, "", err
	}
	for path, hash := range changed {
		overlay.Texts[path] = t.text(ctx, hash)
	}
	// The digest shows whether a text was lost, or whether more than the texts has changed.
	then, err = today.With(overlay)
	if err != nil || then.Digest() != version.Digest {
		return nil, "", ctx.Err()
	}
	return then, version.Label, nil
}

// text returns "" for one that is lost.
func (t Texts) text(ctx context.Context, hash int64) string {
	var packed []byte
	_ = t.DB.QueryRowContext(ctx, "SELECT text FROM catalog_texts WHERE hash = ?", hash).Scan(&packed)
	reader, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return ""
	}
	text, _ := io.ReadAll(reader)
	return string(text)
}

// Store replaces the stored version. It writes only the files that differ.
func (t Texts) Store(ctx context.Context, scripts *index.Snapshot, label string) error {
	return t.DB.Write(ctx, func(tx *sql.Tx) error {
		gone, err := t.hashes(ctx, tx)
		if err != nil {
			return err
		}
		versions := store.NewInserter(tx, "catalog_versions", "name", "file", "hash")
		texts := store.NewInserter(tx, "catalog_texts", "hash", "text")
		packer, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // fails only for a wrong level
		for _, file := range scripts.Files() {
			if hash, isStored := gone[file.Path]; !isStored || hash != file.Hash() {
				versions.Add(t.Name, file.Path, file.Hash())
				texts.Add(file.Hash(), pack(packer, contentOf(scripts, file)))
			}
			delete(gone, file.Path)
		}
		errs := []error{versions.Flush(), texts.Flush()}
		for file := range gone {
			_, err := tx.ExecContext(ctx, "DELETE FROM catalog_versions WHERE name = ? AND file = ?", t.Name, file)
			errs = append(errs, err)
		}
		_, err = tx.ExecContext(ctx, "DELETE FROM catalog_texts WHERE hash NOT IN (SELECT hash FROM catalog_versions)")
		return errors.Join(append(errs, err, store.Set(ctx, tx, t.key(), storedVersion{scripts.Digest(), label}))...)
	})
}

// contentOf returns what an overlay decodes to the same file. For one in an assumed code page, that is its bytes.
func contentOf(scripts *index.Snapshot, file *index.File) string {
	text := file.Peek()
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		source, err := scripts.Shard.ReadSource(file.Path)
		if err == nil && source.IsCodePageAssumed && source.Text == text {
			data, _ := os.ReadFile(scripts.Shard.Abs(file.Path)) // Load notices a wrong text
			return string(data)
		}
	}
	return text
}

func pack(packer *zlib.Writer, text string) []byte {
	var packed bytes.Buffer
	packer.Reset(&packed)
	_, _ = io.WriteString(packer, text) // a bytes.Buffer takes everything
	_ = packer.Close()
	return packed.Bytes()
}
