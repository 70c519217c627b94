package atlas

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard"
)

// maxFileWarnings keeps one badly generated file from burying every other warning.
const maxFileWarnings = 20

// Records is what a parser read from one file. Names are spelled as written and points have no place yet.
type Records struct {
	// Facets holds the facets that a region file declares, with or without regions.
	Facets    []string
	Points    []SpawnPoint
	Regions   []Region
	Landmarks []Landmark
	Altars    []Altar
	// Warnings name the records that were left out or repaired, as "file:line: cause".
	Warnings []string
	// Uses holds every mention of a type, also in records that were left out.
	Uses []TypeUse

	regionSpawns []regionSpawn
	groups       []spawnGroup
}

func (r *Records) warn(at src.Location, format string, args ...any) {
	switch n := len(r.Warnings); {
	case n < maxFileWarnings:
		r.Warnings = append(r.Warnings, fmt.Sprintf("%s:%d: %s", at.File, at.Line, fmt.Sprintf(format, args...)))
	case n == maxFileWarnings:
		r.Warnings = append(r.Warnings, at.File+": further warnings are not shown")
	}
}

// SyntaxError reports a file that cannot be read at all.
type SyntaxError struct {
	src.Location
	Cause string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause) }

// decode returns the text of a file that is not XML.
// A clean file is not copied, so a parser clones whatever it keeps.
func decode(data []byte) string { return withoutLoneCRs(shard.Decode(data)) }

// withoutLoneCRs turns lone CRs into LFs, so that lines are counted as an editor counts them.
func withoutLoneCRs(text string) string {
	if hasLoneCR(text) {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	}
	return text
}

func hasLoneCR(text string) bool {
	for {
		i := strings.IndexByte(text, '\r')
		if i < 0 {
			return false
		}
		text = text[i+1:]
		if text == "" || text[0] != '\n' {
			return true
		}
	}
}

// parseInt reads a 32-bit number, in decimal or as 0x hex.
func parseInt(text string) (int, bool) {
	text = strings.TrimSpace(text)
	base := 10
	if len(text) > 2 && strings.EqualFold(text[:2], "0x") {
		text, base = text[2:], 16
	}
	n, err := strconv.ParseInt(text, base, 32)
	return int(n), err == nil
}

func intOr(text string, fallback int) int {
	if n, ok := parseInt(text); ok {
		return n
	}
	return fallback
}

// seconds reads a delay whose unit is the given number of seconds. It accepts a decimal comma, because the server
// writes delays in its machine's culture.
func seconds(text string, unit float64) int {
	n, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil || n < 0 || math.IsNaN(n) {
		return 0
	}
	return int(min(math.Round(n*unit), math.MaxInt32))
}

// entryList gathers a spawner's entries, one for each type however often it is listed.
type entryList struct {
	entries []SpawnEntry
	// byKey is made only for long lists; short ones are quicker to scan.
	byKey map[string]int
}

// add counts n more of a type, and returns the type's position.
func (l *entryList) add(name string, n int) int {
	i := l.find(name)
	if i < 0 {
		i = len(l.entries)
		l.entries = append(l.entries, SpawnEntry{Creature: strings.Clone(name)})
		if l.byKey != nil {
			l.byKey[strings.ToLower(name)] = i
		}
	}
	l.entries[i].MaxCount += max(n, 0)
	return i
}

func (l *entryList) find(name string) int {
	const longList = 64
	if len(l.entries) < longList {
		for i, e := range l.entries {
			if strings.EqualFold(e.Creature, name) {
				return i
			}
		}
		return -1
	}
	if l.byKey == nil {
		l.byKey = map[string]int{}
		for i, e := range l.entries {
			l.byKey[strings.ToLower(e.Creature)] = i
		}
	}
	if i, ok := l.byKey[strings.ToLower(name)]; ok {
		return i
	}
	return -1
}
