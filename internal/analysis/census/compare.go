package census

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// Tally counts the objects that differ.
type Tally struct {
	Class   string `json:"class,omitempty"`
	Added   int    `json:"added"`
	Removed int    `json:"removed"`
	Changed int    `json:"changed"`
}

func (t Tally) sum() int { return t.Added + t.Removed + t.Changed }

// Difference is an object that two saves do not share, or have in different states.
type Difference struct {
	Entry            // as the later save has it, unless it was removed
	Kind    string   `json:"kind" enum:"added,removed,changed"`
	Changes []string `json:"changes,omitempty"`
}

// Comparison is what happened between two saves. Its slices are never nil.
type Comparison struct {
	Total   Tally        `json:"total"`
	Classes []Tally      `json:"classes" doc:"the most affected first"`
	Objects []Difference `json:"objects" doc:"the first that the query finds"`
	Found   int          `json:"found" doc:"how many it finds"`
}

// Compare lists the objects that were added or removed, or whose name, looks, amount, holder, place or size differ.
// The query narrows only Objects.
func Compare(before, after World, q Query) Comparison {
	c := comparer{Comparison: Comparison{Objects: []Difference{}}, query: q, byClass: map[string]*Tally{}}
	matches := newMatcher(after, q.Text)
	for i, all := 0, after.Objects(); i < len(all); i++ {
		if old := counterpart(before, &all[i]); old == nil {
			c.add(after, &all[i], "added", nil, matches)
		} else if changes := changesOf(before, after, old, &all[i]); changes != nil {
			c.add(after, &all[i], "changed", changes, matches)
		}
	}
	matches = newMatcher(before, q.Text)
	for i, all := 0, before.Objects(); i < len(all); i++ {
		if all[i].Bytes > 0 && counterpart(after, &all[i]) == nil {
			c.add(before, &all[i], "removed", nil, matches)
		}
	}
	c.Classes = []Tally{}
	for _, class := range slices.Sorted(maps.Keys(c.byClass)) {
		c.Classes = append(c.Classes, *c.byClass[class])
	}
	slices.SortStableFunc(c.Classes, func(a, b Tally) int { return b.sum() - a.sum() })
	return c.Comparison
}

// counterpart finds an object in another save. A serial is used again after a restart, so the class must fit too.
func counterpart(w World, object *sim.SavedObject) *sim.SavedObject {
	if other := w.Find(object.Serial); other != nil && other.Class == object.Class && other.Bytes > 0 {
		return other
	}
	return nil
}

type comparer struct {
	Comparison
	query   Query
	byClass map[string]*Tally
}

func (c *comparer) add(w World, object *sim.SavedObject, kind string, changes []string, matches matcher) {
	if object.Bytes == 0 { // a script made it while the save loaded
		return
	}
	if c.byClass[object.Class] == nil {
		c.byClass[object.Class] = &Tally{Class: object.Class}
	}
	for _, tally := range []*Tally{&c.Total, c.byClass[object.Class]} {
		switch kind {
		case "added":
			tally.Added++
		case "removed":
			tally.Removed++
		default:
			tally.Changed++
		}
	}
	serial, isSerial := parseSerial(c.query.Text)
	if c.query.admits(object) && (isSerial && serial == object.Serial || matches(object)) {
		c.Found++
		if len(c.Objects) < pageSize {
			c.Objects = append(c.Objects, Difference{entryOf(w, object), kind, changes})
		}
	}
}

func changesOf(before, after World, old, now *sim.SavedObject) (changes []string) {
	note := func(what string, from, to any) {
		changes = append(changes, fmt.Sprintf("%s %v → %v", what, from, to))
	}
	if from, to := valueOf(old.Name), valueOf(now.Name); from != to {
		note("name", strconv.QuoteToGraphic(from), strconv.QuoteToGraphic(to))
	}
	if old.Amount != now.Amount {
		note("amount", old.Amount, now.Amount)
	}
	if old.Art != now.Art {
		note("art", fmt.Sprintf("0x%X", old.Art), fmt.Sprintf("0x%X", now.Art))
	}
	if old.Hue != now.Hue {
		note("hue", old.Hue, now.Hue)
	}
	hasMoved := old.Map != now.Map || old.X != now.X || old.Y != now.Y || old.Z != now.Z
	if valueOf(old.Parent) != valueOf(now.Parent) || now.Parent == nil && hasMoved {
		note("place", placeOf(before, old), placeOf(after, now))
	}
	if changes == nil && old.Bytes != now.Bytes {
		note("saved bytes", old.Bytes, now.Bytes)
	}
	return changes
}

func valueOf[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}

func placeOf(w World, object *sim.SavedObject) string {
	if object.Parent == nil {
		return fmt.Sprintf("%s (%d, %d, %d)", cmp.Or(object.Map, "no map"), object.X, object.Y, object.Z)
	}
	place := fmt.Sprintf("0x%08X", *object.Parent)
	if holder := w.Find(*object.Parent); holder != nil {
		place = dialect.ShortName(holder.Class) + " " + place
	}
	if owner := w.Owner(object); owner != "" {
		place += " of " + owner
	}
	return place
}
