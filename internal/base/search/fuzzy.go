package search

import (
	"cmp"
	"slices"
	"strings"
)

// The scores of the kinds of match. Within a kind, shorter names score higher.
const (
	sameScore        = 5000
	prefixScore      = 4000
	wordScore        = 3000
	substringScore   = 2000
	subsequenceScore = 1000
	maxPenalty       = 999
)

// Score says how well a folded pattern matches a name: 0 for not at all, and more for better.
// The pattern's letters must appear in the name in order, as in "plmob" for PlayerMobile.
func Score(pattern, name string) int {
	if !isSubsequence(pattern, name) {
		return 0
	}
	extra := len(name) - len(pattern)
	switch at := strings.Index(Fold(name), pattern); {
	case extra == 0:
		return sameScore
	case at == 0:
		return prefixScore - min(extra, maxPenalty)
	case at > 0 && startsWord(name, at):
		return wordScore - min(extra, maxPenalty)
	case at > 0:
		return substringScore - min(extra, maxPenalty)
	}
	return subsequenceScore - min(extra+30*strayLetters(pattern, name), maxPenalty)
}

func isSubsequence(pattern, name string) bool {
	found := 0
	for i := 0; i < len(name) && found < len(pattern); i++ {
		if name[i] >= 0x80 {
			return strings.Contains(Fold(name), pattern)
		}
		if lower(name[i]) == pattern[found] {
			found++
		}
	}
	return found == len(pattern)
}

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

func startsWord(name string, at int) bool {
	return at == 0 || lower(name[at]) != name[at] || strings.IndexByte("_./ ", name[at-1]) >= 0
}

// strayLetters counts the pattern's letters that neither start a word of the name nor follow the one before.
func strayLetters(pattern, name string) int {
	stray, at := 0, 0
	for i := range len(pattern) {
		first, word := -1, -1
		for j := at; j < len(name) && word < 0; j++ {
			if lower(name[j]) != pattern[i] {
				continue
			}
			if first < 0 {
				first = j
			}
			if (j == at || startsWord(name, j)) && isSubsequence(pattern[i+1:], name[j+1:]) {
				word = j
			}
		}
		if word < 0 {
			word = max(first, at)
			stray++
		}
		at = word + 1
	}
	return stray
}

// Best scores count items, and returns the indexes of at most limit of them, best first. Items that score 0 are left
// out.
func Best(count int, score func(int) int, limit int) []int {
	type scored struct{ position, score int }
	var found []scored
	for i := range count {
		if s := score(i); s > 0 {
			found = append(found, scored{i, s})
		}
	}
	slices.SortFunc(found, func(a, b scored) int { return cmp.Or(b.score-a.score, a.position-b.position) })
	positions := make([]int, min(limit, len(found)))
	for i := range positions {
		positions[i] = found[i].position
	}
	return positions
}

// Nearest is like Best, for a name that may be misspelt.
func Nearest(wanted string, count int, name func(int) string, limit int) []int {
	wanted = Fold(wanted[:min(len(wanted), 200)])
	allowed := min(1+len(wanted)/5, 3)
	return Best(count, func(i int) int {
		candidate := name(i)
		if difference := len(candidate) - len(wanted); max(difference, -difference) <= allowed {
			if edits := editDistance(wanted, Fold(candidate)); edits <= allowed {
				return sameScore - edits
			}
		}
		return Score(wanted, candidate)
	}, limit)
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
