package asset

import (
	"context"
	"errors"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/client"
)

// maxSearchWords bounds the conditions of one query.
const maxSearchWords = 32

// Query selects assets. Its zero value selects all.
type Query struct {
	// Text is words that a name must all contain, in any letter case, or an id in decimal or 0x hex.
	Text     string
	Kinds    []Kind
	Flags    []string // names of tile flags that must all be set
	Types    []string // body types, one of which must apply
	WithArt  bool
	Language string // of the clilocs
	Limit    int    // 0 means no limit
}

// Matches is the result of a query: the first entries, up to its limit, and the total count.
type Matches struct {
	Total   int     `json:"total"`
	Entries []Entry `json:"entries"`
}

// search is a parsed query.
type search struct {
	Query
	words []string
	id    int
	flags client.TileFlags
}

// Search returns the matching assets: that with the id first, then whole names, names that start with
// the text, and the rest; within each, by kind and id. The index must have been refreshed.
func (x Index) Search(ctx context.Context, q Query) (Matches, error) {
	s, err := parseQuery(q)
	if err != nil {
		return Matches{}, err
	}
	var ranked [4][]Entry
	phrase := strings.Join(s.words, " ")
	for _, kind := range s.Kinds {
		var entries []Entry
		switch kind {
		case Cliloc:
			entries, err = x.matchClilocs(s)
		case Body:
			entries, err = x.matchBodies(ctx, s)
		default:
			entries, err = x.matchRows(ctx, kind, s)
		}
		if err != nil {
			return Matches{}, err
		}
		for _, e := range entries {
			rank := s.rank(e, phrase)
			ranked[rank] = append(ranked[rank], e)
		}
	}
	matches := Matches{Entries: append([]Entry{}, slices.Concat(ranked[:]...)...)}
	matches.Total = len(matches.Entries)
	if q.Limit > 0 && matches.Total > q.Limit {
		matches.Entries = matches.Entries[:q.Limit]
	}
	return matches, nil
}

func parseQuery(q Query) (search, error) {
	s := search{Query: q, words: strings.Fields(strings.ToLower(q.Text)), id: Unset}
	if len(s.words) > maxSearchWords {
		return s, invalidRequestf("a search has at most %d words", maxSearchWords)
	}
	if id, err := ParseNumber(strings.TrimSpace(q.Text)); err == nil {
		s.id = id
	}
	if len(q.Kinds) == 0 {
		s.Kinds = Kinds
	}
	for _, kind := range s.Kinds {
		if err := kind.check(); err != nil {
			return s, err
		}
	}
	for _, name := range q.Flags {
		flag, ok := client.ParseFlag(name)
		if !ok {
			known := strings.Join(client.FlagNames(), ", ")
			return s, invalidRequestf("%q is not a flag; the flags are %s", name, known)
		}
		s.flags |= flag
	}
	return s, nil
}

func (s search) rank(e Entry, phrase string) int {
	switch {
	case e.ID == s.id || phrase == "":
		return 0
	case strings.EqualFold(e.Name, phrase):
		return 1
	case e.Kind != Cliloc && strings.HasPrefix(strings.ToLower(e.Name), phrase):
		return 2
	}
	return 3
}

func (x Index) matchRows(ctx context.Context, kind Kind, s search) ([]Entry, error) {
	query := "SELECT id, name, type, has_art FROM assets WHERE kind = ?1 AND flags & ?2 = ?2 AND has_art >= ?3" +
		" AND (id = ?4 OR 1" + strings.Repeat(" AND instr(words, ?)", len(s.words)) + ") ORDER BY id"
	args := []any{string(kind), int64(s.flags), s.WithArt, s.id}
	for _, word := range s.words {
		args = append(args, word)
	}
	columns := func(e *Entry) []any { return []any{&e.ID, &e.Name, (*string)(&e.Type), &e.HasArt} }
	entries, err := store.Query(ctx, x.DB, columns, query, args...)
	for i := range entries {
		entries[i].Kind = kind
	}
	return slices.DeleteFunc(entries, func(e Entry) bool {
		isItsType := func(t string) bool { return strings.EqualFold(t, string(e.Type)) }
		return len(s.Types) > 0 && !slices.ContainsFunc(s.Types, isItsType)
	}), err
}

// matchBodies also tries each body's other names. A body is shown under the best of those that match.
func (x Index) matchBodies(ctx context.Context, s search) (entries []Entry, err error) {
	everyName := s
	everyName.words = nil
	bodies, err := x.matchRows(ctx, Body, everyName)
	phrase := strings.Join(s.words, " ")
	if phrase != "" && !s.WithArt && s.flags == 0 && len(x.BodyNames) > 0 {
		bodies = x.withAbsentBodies(bodies)
	}
	for _, e := range bodies {
		names := slices.DeleteFunc(append([]string{e.Name}, x.BodyNames[e.ID]...), func(name string) bool {
			return name == "" || e.ID != s.id && !containsAll(name, s.words)
		})
		if len(names) > 0 {
			exact := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, phrase) })
			e.Name = names[max(exact, 0)]
		}
		if len(names) > 0 || e.ID == s.id || phrase == "" {
			entries = append(entries, e)
		}
	}
	return entries, err
}

// withAbsentBodies adds the bodies that creatures have and the client lacks. They have no type to be filtered by.
func (x Index) withAbsentBodies(bodies []Entry) []Entry {
	for id := range x.BodyNames {
		_, isDeclared := x.Client.MobType(id)
		if _, err := x.Client.Body(id); id > 0 && !isDeclared && errors.Is(err, client.ErrAbsent) {
			bodies = append(bodies, Entry{Kind: Body, ID: id})
		}
	}
	slices.SortFunc(bodies, func(a, b Entry) int { return a.ID - b.ID })
	return bodies
}

// matchClilocs searches the loaded table, which is as quick as the database and serves every language.
// Empty texts are found only by their number.
func (x Index) matchClilocs(s search) (entries []Entry, err error) {
	if s.flags != 0 || len(s.Types) > 0 {
		return nil, nil
	}
	table, err := x.Client.Clilocs(s.Language)
	if err != nil && len(s.Kinds) == 1 {
		return nil, err // in a search of several kinds, missing clilocs are no error
	}
	for number, text := range table.All() {
		if number == s.id || text != "" && containsAll(text, s.words) {
			entries = append(entries, Entry{Kind: Cliloc, ID: number, Name: text})
		}
	}
	return entries, nil
}

func containsAll(text string, words []string) bool {
	if len(words) > 0 {
		text = strings.ToLower(text)
	}
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}
