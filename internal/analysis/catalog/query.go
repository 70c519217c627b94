package catalog

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"artificers-scrollwork/internal/analysis/facts"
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

// maxNames is the most names that a class can have for the first to stand for it. More are people's names.
const maxNames = 2

func numbers(f *facts.Facts, field string) (found []int) {
	for _, value := range f.Values[field] {
		if n, ok := value.(int); ok {
			found = append(found, n)
		}
	}
	return found
}

func entryOf(f *facts.Facts) Entry {
	first := func(field string) int { return append(numbers(f, field), 0)[0] }
	e := Entry{Class: f.Class, Kind: "item", Art: first("ItemID"), Hue: first("Hue"), Label: first("LabelNumber"), Constructable: f.Constructable}
	if _, hasBody := f.Values["Body"]; hasBody {
		e.Kind, e.Art = "mobile", first("Body")
	}
	if names := f.Values["Name"]; len(names) > 0 && len(names) <= maxNames {
		e.Name = fmt.Sprint(names[0])
	}
	return e
}

// ownUses lists the assets that a class's objects are seen as. line is where the class is declared.
func ownUses(f *facts.Facts, line int) (uses []Use) {
	for _, each := range [][2]string{{"ItemID", "static"}, {"Body", "body"}, {"LabelNumber", "cliloc"}} {
		for _, id := range numbers(f, each[0]) {
			uses = append(uses, Use{Class: f.Class, Line: line, Kind: each[1], ID: id})
		}
	}
	return uses
}

// Entries lists the classes of a kind, or of both for "", by full name.
func Entries(ctx context.Context, db store.Querier, kind string) ([]Entry, error) {
	return store.Query(ctx, db, func(e *Entry) []any {
		return []any{&e.Class, &e.Kind, &e.Name, &e.Art, &e.Hue, &e.Label, &e.Constructable}
	},
		"SELECT class, kind, name, art, hue, label, constructable FROM catalog_facts WHERE ?1 IN ('', kind) ORDER BY class", kind)
}

// All returns the stored facts of every class, by full name. Numbers among their values are json.Numbers.
func All(ctx context.Context, db store.Querier) ([]*facts.Facts, error) {
	texts, err := store.Query(ctx, db, func(text *[]byte) []any { return []any{text} }, "SELECT facts FROM catalog_facts ORDER BY class")
	if err != nil {
		return nil, err
	}
	all := make([]*facts.Facts, len(texts))
	for i, text := range texts {
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.UseNumber()
		if err := decoder.Decode(&all[i]); err != nil {
			return nil, fmt.Errorf("read facts: %w: %w", store.ErrDamaged, err)
		}
	}
	return all, nil
}

// Uses lists the classes that use an asset, each once: first those whose own art or name it is.
func Uses(ctx context.Context, db store.Querier, kind string, id int) ([]Use, error) {
	// SQLite takes the bare columns from the row that has the maximum.
	return store.Query(ctx, db, func(u *Use) []any { return []any{&u.Class, &u.File, &u.Line, &u.IsOwn} },
		"SELECT class, file, line, max(job = ?) AS own FROM catalog_uses WHERE kind = ? AND id = ? GROUP BY class ORDER BY own DESC, class",
		string(Running), kind, id)
}

// Creature is a class that can have some body.
type Creature struct {
	Body        int
	Class, Name string
}

// Creatures lists each body with each class that can have it.
func Creatures(ctx context.Context, db store.Querier) ([]Creature, error) {
	return store.Query(ctx, db, func(c *Creature) []any { return []any{&c.Body, &c.Class, &c.Name} },
		"SELECT id, class, name FROM catalog_uses AS u JOIN catalog_facts USING (job, file, class) WHERE u.kind = 'body' ORDER BY id, length(class), class")
}
