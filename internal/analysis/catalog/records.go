package catalog

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"artificers-scrollwork/internal/base/store"
)

// record is what a job found about one class.
type record struct {
	class string
	kind  recordKind
	data  any
	links []link
}

type recordKind string

const (
	vendorRecord   recordKind = "vendor"
	craftRecord    recordKind = "craft"
	killsRecord    recordKind = "kills"
	mentionsRecord recordKind = "mentions"
)

// link is the part of a record that is about another class, as that class's Sources list it.
type link struct {
	target   string
	relation relation
	detail   any
}

func (r *record) link(target string, how relation, detail any) {
	r.links = append(r.links, link{target, how, detail})
}

func deleteRecords(ctx context.Context, tx *sql.Tx, job Job, filesJSON string) error {
	const those = "FROM catalog_records WHERE job = ?1 AND file IN (SELECT value FROM json_each(?2))"
	const removeLinks = "DELETE FROM catalog_links WHERE record IN (SELECT id " + those + ")"
	for _, remove := range []string{removeLinks, "DELETE " + those} {
		if _, err := tx.ExecContext(ctx, remove, string(job), filesJSON); err != nil {
			return err
		}
	}
	return nil
}

func insertRecords(ctx context.Context, tx *sql.Tx, job Job, files []string, found []Findings) (failure error) {
	var id int64
	if err := tx.QueryRowContext(ctx, "SELECT coalesce(max(id), 0) FROM catalog_records").Scan(&id); err != nil {
		return err
	}
	encode := func(value any) string {
		text, err := json.Marshal(value)
		if err != nil {
			failure = err
		}
		return string(text)
	}
	records := store.NewInserter(tx, "catalog_records", "id", "job", "file", "class", "kind", "data")
	links := store.NewInserter(tx, "catalog_links", "record", "position", "target", "relation", "detail")
	for i, findings := range found {
		for _, r := range findings.records {
			id++
			records.Add(id, string(job), files[i], r.class, string(r.kind), encode(r.data))
			for position, l := range r.links {
				links.Add(id, position, l.target, string(l.relation), encode(l.detail))
			}
		}
	}
	return errors.Join(failure, records.Flush(), links.Flush())
}

// recordsOf returns the data of all records of a kind, by class.
func recordsOf[T any](ctx context.Context, db store.Querier, kind recordKind) ([]T, error) {
	const query = "SELECT data FROM catalog_records WHERE kind = ? ORDER BY class, file"
	texts, err := store.Query(ctx, db, func(text *[]byte) []any { return []any{text} }, query, string(kind))
	if err != nil {
		return nil, err
	}
	all := make([]T, 0, len(texts))
	for _, text := range texts {
		if err := decodeInto(&all, text); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// decodeInto appends a stored value to a list.
func decodeInto[T any](list *[]T, text []byte) error {
	var value T
	if err := json.Unmarshal(text, &value); err != nil {
		return fmt.Errorf("read the catalog: %w: %w", store.ErrDamaged, err)
	}
	*list = append(*list, value)
	return nil
}
