package wiki

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
)

// PatternsName is the file of patterns in a shard's root.
const PatternsName = "asw-wiki.txt"

// The limits of a file of patterns.
const (
	maxPatterns      = 5000
	maxPatternLength = 300
)

// Patterns say what a wiki must leave out, and what it should hold although no way to it is known.
type Patterns []pattern

type pattern struct {
	glob    string // in lower case
	isShown bool
	file    string
	line    int
	text    string
}

// ParsePatterns reads a pattern from each line of a text. The file's name is for messages.
func ParsePatterns(file, text string) (p Patterns, _ error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(text)
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "#") {
			continue
		}
		for _, space := range []string{" ", "\t"} {
			line, _, _ = strings.Cut(line, space+"#")
		}
		glob, isShown := strings.CutPrefix(line, "+")
		glob = strings.Trim(strings.TrimPrefix(normalized(strings.Trim(glob, " \t\"")), "./"), "/")
		switch {
		case glob == "":
		case len(glob) > maxPatternLength || strings.ContainsRune(glob, 0):
			return nil, errs.BadRequestf("%s:%d: a pattern is text of at most %d bytes", file, i+1, maxPatternLength)
		case len(p) == maxPatterns:
			return nil, errs.BadRequestf("%s has more than %d patterns", file, maxPatterns)
		default:
			p = append(p, pattern{glob, isShown, file, i + 1, strings.TrimSpace(line)})
		}
	}
	return p, nil
}

func normalized(text string) string { return strings.ToLower(strings.ReplaceAll(text, `\`, "/")) }

// matcher applies patterns, and remembers which have matched.
type matcher struct {
	all    Patterns
	isUsed []bool
}

func newMatcher(p Patterns) *matcher { return &matcher{p, make([]bool, len(p))} }

// judge says whether any pattern hides, and whether any shows, something with some names in a file.
func (m *matcher) judge(file string, names ...string) (isHidden, isShown bool) {
	if len(m.all) == 0 {
		return false, false
	}
	texts := pathNames(file)
	for _, name := range names {
		if name != "" {
			texts = append(texts, normalized(name))
		}
	}
	for i, p := range m.all {
		if slices.ContainsFunc(texts, func(text string) bool { return matches(p.glob, text) }) {
			m.isUsed[i] = true
			isHidden, isShown = isHidden || !p.isShown, isShown || p.isShown
		}
	}
	return isHidden, isShown
}

// pathNames lists what a pattern may call a file: its path or name, or the path of a folder that it is in.
// A folder at the top is left to patterns such as Scripts/*, since a bare word is a name.
func pathNames(file string) (names []string) {
	parts := strings.Split(normalized(file), "/")
	for i := 1; i < len(parts); i++ {
		names = append(names, strings.Join(parts[:i+1], "/"))
	}
	if file != "" {
		names = append(names, parts[len(parts)-1])
	}
	return names
}

// unused warns of each pattern that matched nothing, since a slip in one would publish a secret.
func (m *matcher) unused() (warnings []string) {
	for i, p := range m.all {
		if !m.isUsed[i] {
			warnings = append(warnings, fmt.Sprintf("%s:%d: the pattern %q matches nothing", p.file, p.line, p.text))
		}
	}
	return warnings
}

// matches reports whether a whole text fits a glob, in which * stands for any text and ? for any one byte.
func matches(glob, text string) bool {
	star, resume := -1, 0
	g := 0
	for t := 0; t < len(text); {
		switch {
		case g < len(glob) && glob[g] == '*':
			star, resume = g, t
			g++
		case g < len(glob) && (glob[g] == '?' || glob[g] == text[t]):
			g++
			t++
		case star >= 0:
			resume++
			g, t = star+1, resume
		default:
			return false
		}
	}
	return strings.Trim(glob[g:], "*") == ""
}
