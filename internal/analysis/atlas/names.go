package atlas

import (
	"strings"
	"unicode"
)

// nameKey reduces a name to its letters and digits, in lower case: "Ter Mur" and "TerMur" have the same key.
func nameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if isWordRune(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// spellings counts how often each spelling of a name is used.
type spellings map[string]int

// preferred maps every spelling to the most common one that differs from it
// only in case. Ties go to the capitalised one, which is first in byte order.
func (s spellings) preferred() map[string]string {
	best := map[string]string{}
	for name, n := range s {
		lower := strings.ToLower(name)
		if rival, ok := best[lower]; !ok || n > s[rival] || n == s[rival] && name < rival {
			best[lower] = name
		}
	}
	chosen := make(map[string]string, len(s))
	for name := range s {
		chosen[name] = best[strings.ToLower(name)]
	}
	return chosen
}

// matchFacet finds the facet that a loosely spelled name means: the one with the same key, else the longest that is a
// prefix of the name, else the only one that the name is a prefix of.
func matchFacet(facets []string, name string) (facet string, ok bool) {
	want := nameKey(name)
	var sameKey, longest string
	var extensions []string
	for _, facet := range facets {
		switch k := nameKey(facet); {
		case strings.EqualFold(facet, name):
			return facet, true
		case k == "" || want == "":
		case k == want:
			sameKey = facet
		case strings.HasPrefix(want, k) && len(k) > len(nameKey(longest)):
			longest = facet
		case strings.HasPrefix(k, want):
			extensions = append(extensions, facet)
		}
	}
	switch {
	case sameKey != "":
		return sameKey, true
	case longest != "":
		return longest, true
	case len(extensions) == 1:
		return extensions[0], true
	}
	return name, false
}
