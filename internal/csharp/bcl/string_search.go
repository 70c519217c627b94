package bcl

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"artificers-scrollwork/internal/csharp/bcl/culture"
	"artificers-scrollwork/internal/csharp/interp"
)

// comparison is System.StringComparison. Searches treat the cultural ones as ordinal; see checkCultural.
type comparison int64

func (c comparison) ignoresCase() bool { return c&1 != 0 }
func (c comparison) isOrdinal() bool   { return c >= 4 }

func (c comparison) fold(unit uint16) uint16 {
	if c.ignoresCase() {
		return uint16(unicode.ToUpper(rune(unit)))
	}
	return unit
}

// matchesAt reports whether a string holds a word at a position.
func (c comparison) matchesAt(s value, at int, word value) bool {
	if at < 0 || at+word.O.Len() > s.O.Len() {
		return false
	}
	for i := range word.O.Len() {
		if x, y := s.CharAt(at+i), word.CharAt(i); x != y && c.fold(x) != c.fold(y) {
			return false
		}
	}
	return true
}

// checkCultural marks a search by culture inexact if the word, or the part of the string that was searched,
// has a character that such a search ignores, combines with another or expands.
func (c comparison) checkCultural(t *thread, s value, from, to int, word value) {
	if !c.isOrdinal() && (hasSpecialCollation(word, 0, word.O.Len()) || hasSpecialCollation(s, from-1, to+1)) {
		t.MarkInexact("a search by culture in text with ligatures, combining marks or control characters")
	}
}

func hasSpecialCollation(s value, from, to int) bool {
	for i := max(from, 0); i < min(to, s.O.Len()); i++ {
		switch r := rune(s.CharAt(i)); {
		case r >= ' ' && r <= '~', r >= '\t' && r <= '\r':
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.M), strings.ContainsRune("ßæÆœŒþÞﬀﬁﬂ", r):
			return true
		}
	}
	return false
}

func (c comparison) isAtEdge(t *thread, s value, at int, word value) value {
	c.checkCultural(t, s, at, at+word.O.Len(), word)
	return interp.Bool(c.matchesAt(s, at, word))
}

func searchText(t *thread, a []value, backwards bool) value {
	how := comparison(a[4].N)
	width := notNull(t, a[1], "value").O.Len()
	start := a[2].Int()
	last := start
	found := search(t, a, backwards, width, func(at int) bool {
		last = at
		return how.matchesAt(a[0], at, a[1])
	})
	how.checkCultural(t, a[0], min(start, last), max(start, last)+width, a[1])
	if backwards && width == 0 && a[0].O.Len() > 0 && t.Since(5) {
		found.N++ // current .NET finds the empty string after the last character
	}
	return found
}

func addStringSearch(all table) {
	all.add("System.String", map[string]native{
		"Compare": compareStrings,
		"StartsWith": func(t *thread, a []value) value {
			return comparison(a[2].N).isAtEdge(t, a[0], 0, notNull(t, a[1], "value"))
		},
		"EndsWith": func(t *thread, a []value) value {
			return comparison(a[2].N).isAtEdge(t, a[0], a[0].O.Len()-notNull(t, a[1], "value").O.Len(), a[1])
		},
	})
	for name, backwards := range map[string]bool{"System.String.IndexOf": false, "System.String.LastIndexOf": true} {
		all[name+"(Char,Int32,Int32)"] = func(t *thread, a []value) value {
			return searchChar(t, a, backwards, func(unit uint16) bool { return unit == uint16(a[1].N) })
		}
		all[name+"Any"] = func(t *thread, a []value) value {
			chars := charsOf(t, notNull(t, a[1], "anyOf"))
			return searchChar(t, a, backwards, func(unit uint16) bool { return slices.Contains(chars, unit) })
		}
		all[name+"(String,Int32,Int32,StringComparison)"] = func(t *thread, a []value) value {
			return searchText(t, a, backwards)
		}
	}
}

// searchChar refuses to start backwards from the length, which a search for a string allows.
func searchChar(t *thread, a []value, backwards bool, matches func(uint16) bool) value {
	if length := a[0].O.Len(); backwards && length > 0 && a[2].Int() == length {
		throwRange(t, "startIndex", indexMessage)
	}
	return search(t, a, backwards, 1, func(at int) bool { return matches(a[0].CharAt(at)) })
}

// search finds where something of a width matches, within the start and count of the arguments.
// Backwards, the start is the last position looked at.
func search(t *thread, a []value, backwards bool, width int, matches func(at int) bool) value {
	length, start, count := a[0].O.Len(), a[2].Int(), a[3].Int()
	if backwards && length == 0 {
		return interp.Int(-min(width, 1))
	}
	if start < 0 || start > length {
		throwRange(t, "startIndex", indexMessage)
	}
	from, to := start, start+count
	if backwards {
		from, to = start+1-count, min(start+1, length)
	}
	if count < 0 || from < 0 || to > length {
		throwRange(t, "count", "Count must be positive and count must refer to "+
			"a location within the string/array/collection.")
	}
	t.Spend(count / 16)
	at, step := from, 1
	if backwards {
		at, step = to-max(width, 1), -1
	}
	for ; at >= from && at+width <= to; at += step {
		t.Spend(width / 64)
		if matches(at) {
			return interp.Int(at)
		}
	}
	return interp.Int(-1)
}

func compareStrings(t *thread, a []value) value {
	x, y, how := a[0], a[1], comparison(a[2].N)
	switch {
	case x.IsNull() || y.IsNull():
		return interp.Int(cmp.Compare(interp.Bool(y.IsNull()).N, interp.Bool(x.IsNull()).N))
	case !how.isOrdinal():
		if (!x.IsASCII() || !y.IsASCII()) && !culture.IsOrderKnown(x.Text(), y.Text()) {
			t.MarkInexact("the order of these characters depends on the runtime's tables")
		}
		return interp.Int(onRuntime(t, func(runtime interp.Runtime) int {
			return cultureOn(runtime, false).Compare(x.Text(), y.Text(), how.ignoresCase())
		}))
	case x.Text() == y.Text():
		return value{}
	}
	for i := range min(x.O.Len(), y.O.Len()) {
		if difference := int(how.fold(x.CharAt(i))) - int(how.fold(y.CharAt(i))); difference != 0 {
			return interp.Int(difference)
		}
	}
	return interp.Int(x.O.Len() - y.O.Len())
}
