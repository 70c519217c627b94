// Package census answers questions about the objects of a loaded save: what it holds, where something is, who is
// rich, and what differs from another save. It runs no script.
package census

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// World is a loaded save, as sim.Save gives it.
type World interface {
	Objects() []sim.SavedObject
	Find(serial int32) *sim.SavedObject
	Contents(serial int32) []*sim.SavedObject
	Owner(object *sim.SavedObject) string
}

// Entry is an object as a list shows it.
type Entry struct {
	sim.SavedObject
	Owner string `json:"owner,omitempty"`
	Holds int    `json:"holds,omitempty" doc:"how many objects are directly in it"`
}

func entryOf(w World, object *sim.SavedObject) Entry {
	return Entry{*object, w.Owner(object), len(w.Contents(object.Serial))}
}

// ClassCount is what one class takes up.
type ClassCount struct {
	Class string `json:"class"`
	Count int    `json:"count"`
	Bytes int64  `json:"bytes"`
}

// Classes counts the objects of each class, the largest in bytes first.
func Classes(w World) []ClassCount {
	counts := map[string]ClassCount{}
	for i, all := 0, w.Objects(); i < len(all); i++ {
		sum := counts[all[i].Class]
		counts[all[i].Class] = ClassCount{all[i].Class, sum.Count + 1, sum.Bytes + int64(all[i].Bytes)}
	}
	sorted := slices.AppendSeq([]ClassCount{}, maps.Values(counts))
	slices.SortFunc(sorted, func(a, b ClassCount) int {
		return cmp.Or(cmp.Compare(b.Bytes, a.Bytes), cmp.Compare(a.Class, b.Class))
	})
	return sorted
}

// Query narrows the objects. Its zero value has all of them.
type Query struct {
	Text   string `query:"q" maxLength:"200" doc:"a serial, or words of a class, name, owner or account"`
	Class  string `query:"class" doc:"in full"`
	Only   string `query:"only" enum:"players,mobiles,items,failed"`
	Offset int    `query:"offset" minimum:"0"`
}

// Page is some of the objects that a query finds.
type Page struct {
	Entries []Entry `json:"entries"`
	Total   int     `json:"total"`
}

const pageSize = 200

// Search lists the object with a serial first, then players, and then the rest in the save's order.
func Search(w World, q Query) Page {
	matches := newMatcher(w, q.Text)
	var ranks [3][]*sim.SavedObject
	serial, isSerial := parseSerial(q.Text)
	for i, all := 0, w.Objects(); i < len(all); i++ {
		switch object := &all[i]; {
		case !q.admits(object):
		case isSerial && object.Serial == serial:
			ranks[0] = append(ranks[0], object)
		case !matches(object):
		case object.IsPlayer:
			ranks[1] = append(ranks[1], object)
		default:
			ranks[2] = append(ranks[2], object)
		}
	}
	found := slices.Concat(ranks[:]...)
	page := Page{Entries: []Entry{}, Total: len(found)}
	found = found[min(q.Offset, len(found)):]
	for _, object := range found[:min(pageSize, len(found))] {
		page.Entries = append(page.Entries, entryOf(w, object))
	}
	return page
}

func (q Query) admits(object *sim.SavedObject) bool {
	if q.Class != "" && object.Class != q.Class {
		return false
	}
	switch q.Only {
	case "players":
		return object.IsPlayer
	case "mobiles":
		return object.IsMobile
	case "items":
		return !object.IsMobile
	case "failed":
		return object.Failed
	}
	return true
}

// parseSerial takes a number as the server prints it, with or without 0x, or in decimal.
func parseSerial(text string) (int32, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	digits, isHex := strings.CutPrefix(text, "0x")
	base := 10
	if isHex || len(text) == len("40000000") {
		base = 16
	}
	serial, err := strconv.ParseInt(digits, base, 32)
	return int32(serial), err == nil
}

type matcher func(*sim.SavedObject) bool

// newMatcher tests for every word of a text. Classes and owners repeat, so each is folded once.
func newMatcher(w World, text string) matcher {
	words := strings.Fields(strings.ToLower(text))
	classes, owners := map[string]string{}, map[int32]string{}
	ownerOf := func(object *sim.SavedObject) string {
		if object.Root == object.Serial {
			return strings.ToLower(w.Owner(object))
		}
		owner, isKnown := owners[object.Root]
		if !isKnown {
			owner = strings.ToLower(w.Owner(object))
			owners[object.Root] = owner
		}
		return owner
	}
	return func(object *sim.SavedObject) bool {
		if len(words) > 0 && classes[object.Class] == "" {
			classes[object.Class] = strings.ToLower(object.Class)
		}
		return !slices.ContainsFunc(words, func(word string) bool {
			class := classes[object.Class]
			if !strings.Contains(word, ".") { // or "item" would find all of Server.Items
				class = dialect.ShortName(class)
			}
			return !strings.Contains(class, word) && !strings.Contains(ownerOf(object), word) &&
				(object.Name == nil || !strings.Contains(strings.ToLower(*object.Name), word))
		})
	}
}

// Group is some of what an object holds.
type Group struct {
	Title   string  `json:"title"`
	Entries []Entry `json:"entries"`
	More    int     `json:"more,omitempty" doc:"how many are left out"`
}

const maxInGroup = 500

// Belongings lists a container's contents; or what a mobile wears, what is in its pack, and what is in its bank.
func Belongings(w World, object *sim.SavedObject) []Group {
	groups := []Group{}
	add := func(title string, objects []*sim.SavedObject) {
		group := Group{Title: title, Entries: []Entry{}, More: max(len(objects)-maxInGroup, 0)}
		for _, each := range objects[:len(objects)-group.More] {
			group.Entries = append(group.Entries, entryOf(w, each))
		}
		groups = append(groups, group)
	}
	held := w.Contents(object.Serial)
	switch {
	case len(held) == 0:
	case !object.IsMobile:
		add("Contents", held)
	default:
		add("Equipment", held)
		for _, box := range []struct {
			title string
			layer uint8
		}{{"Pack", dialect.BackpackLayer}, {"Bank", dialect.BankLayer}} {
			i := slices.IndexFunc(held, func(each *sim.SavedObject) bool { return each.Layer == box.layer })
			if i >= 0 {
				add(box.title, w.Contents(held[i].Serial))
			}
		}
	}
	return groups
}

// FailureGroup is the objects of a class that fail in one way.
type FailureGroup struct {
	sim.SaveFailure     // of the first
	Failing         int `json:"failing" doc:"how many fail like it"`
}

// GroupFailures makes one entry of the failures that one change would mend.
func GroupFailures(failures []sim.SaveFailure) []FailureGroup {
	type cause struct {
		class, file, saveFile string
		kind                  sim.FailureKind
		line                  int
	}
	groups, places := []FailureGroup{}, map[cause]int{}
	for _, f := range failures {
		key := cause{f.Class, f.File, f.SaveFile, f.Kind, f.Line}
		if _, isKnown := places[key]; !isKnown {
			places[key], groups = len(groups), append(groups, FailureGroup{SaveFailure: f})
		}
		groups[places[key]].Failing++
	}
	return groups
}
