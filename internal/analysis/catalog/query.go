package catalog

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/base/store"
)

// Entry is enough of a class's facts to list it. Where the facts have several values, it has the first.
type Entry struct {
	Class         string `json:"class"`
	Kind          string `json:"kind" enum:"item,mobile"`
	Name          string `json:"name" doc:"as the game shows it; empty if unknown, or drawn from many"`
	Art           int    `json:"art" doc:"a body or an item id; 0 if unknown"`
	Hue           int    `json:"hue"`
	Label         int    `json:"label" doc:"the cliloc that names an item with no name"`
	Constructable bool   `json:"constructable"`
}

// maxNames is the most names that a class can have and still be listed under the first.
// A class with more draws a personal name from a list.
const maxNames = 2

// EntryOf returns what a list shows of some facts.
func EntryOf(f *facts.Facts) Entry {
	first := func(field string) int { return append(f.Numbers(field), 0)[0] }
	e := Entry{
		Class: f.Class, Kind: "item", Constructable: f.Constructable,
		Art: first("ItemID"), Hue: first("Hue"), Label: first("LabelNumber"),
	}
	if f.IsMobile() {
		e.Kind = "mobile"
		e.Art = first("Body")
	}
	if names := f.Values["Name"]; len(names) > 0 && len(names) <= maxNames {
		e.Name = fmt.Sprint(names[0])
	}
	return e
}

// ownUses lists the assets that a class's objects are seen as. line is where the class is declared.
func ownUses(f *facts.Facts, line int) (uses []Use) {
	at := src.Location{File: f.File, Line: line}
	assets := []struct{ field, kind string }{{"ItemID", "static"}, {"Body", "body"}, {"LabelNumber", "cliloc"}}
	for _, asset := range assets {
		for _, id := range f.Numbers(asset.field) {
			uses = append(uses, Use{Class: f.Class, Location: at, Kind: asset.kind, ID: id})
		}
	}
	return uses
}

// Entries lists the classes of a kind, or of both for "", by full name.
func Entries(ctx context.Context, db store.Querier, kind string) ([]Entry, error) {
	const query = `SELECT class, kind, name, art, hue, label, constructable FROM catalog_facts
		WHERE ?1 IN ('', kind) ORDER BY class`
	return store.Query(ctx, db, func(e *Entry) []any {
		return []any{&e.Class, &e.Kind, &e.Name, &e.Art, &e.Hue, &e.Label, &e.Constructable}
	}, query, kind)
}

// All returns the stored facts of every class, by full name. Numbers among their values are json.Numbers.
func All(ctx context.Context, db store.Querier) ([]*facts.Facts, error) {
	all := []*facts.Facts{}
	err := EachFacts(ctx, db, func(f *facts.Facts) { all = append(all, f) })
	return all, err
}

// EachFacts is All for a caller that need not hold them all at once.
func EachFacts(ctx context.Context, db store.Querier, take func(*facts.Facts)) error {
	const query = "SELECT facts FROM catalog_facts ORDER BY class"
	texts, err := store.Query(ctx, db, func(text *[]byte) []any { return []any{text} }, query)
	for _, text := range texts {
		var f facts.Facts
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.UseNumber()
		if err := decoder.Decode(&f); err != nil {
			return fmt.Errorf("read facts: %w: %w", store.ErrDamaged, err)
		}
		take(&f)
	}
	return err
}

// Uses lists the classes that use an asset, each once: first those whose own art or name it is.
func Uses(ctx context.Context, db store.Querier, kind string, id int) ([]Use, error) {
	// SQLite takes the bare columns from the row that has the maximum.
	const query = `SELECT class, file, line, max(job = ?) AS own FROM catalog_uses
		WHERE kind = ? AND id = ? GROUP BY class ORDER BY own DESC, class`
	columns := func(u *Use) []any { return []any{&u.Class, &u.File, &u.Line, &u.IsOwn} }
	return store.Query(ctx, db, columns, query, string(FactsJob), kind, id)
}

// Creature is a class that can have some body.
type Creature struct {
	Body        int
	Class, Name string
}

// Creatures lists each body with each class that can have it.
func Creatures(ctx context.Context, db store.Querier) ([]Creature, error) {
	const query = `SELECT id, class, name FROM catalog_uses AS u JOIN catalog_facts USING (job, file, class)
		WHERE u.kind = 'body' ORDER BY id, length(class), class`
	return store.Query(ctx, db, func(c *Creature) []any { return []any{&c.Body, &c.Class, &c.Name} }, query)
}
