package check

import (
	"cmp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/index"
)

// Earlier is the findings of one version of a shard, in a form that recognises them in another version.
type Earlier struct{ marks []mark }

// mark is a finding with the code at its place.
type mark struct {
	Finding
	line, around string
}

// markKey holds the parts of a mark that one comparison looks at.
type markKey struct{ rule, file, what, code string }

// comparisons are the ways in which two findings can be the same one, the surest first. None looks at line numbers.
var comparisons = []func(m *mark) markKey{
	func(m *mark) markKey { return markKey{m.Rule, m.File, m.fault(), m.around} },
	func(m *mark) markKey { return markKey{m.Rule, m.File, m.fault(), m.line} },
	// The code has moved to another file, or its file was renamed.
	func(m *mark) markKey { return markKey{m.Rule, "", m.fault(), m.line} },
	// The line was edited, and is still wrong in the same way.
	func(m *mark) markKey { return markKey{m.Rule, m.File, m.fault(), ""} },
	func(m *mark) markKey { return markKey{m.Rule, m.File, m.Subject + "\n" + m.Message, ""} },
}

func (m *mark) fault() string { return m.Subject + "\n" + m.Detail }

// Remember returns the findings of a version, for a later comparison.
func Remember(findings []Finding, scripts *index.Snapshot) *Earlier {
	marks := make([]mark, len(findings))
	text := &src.File{}
	for i, f := range findings {
		if text.Path != f.File {
			text = &src.File{Path: f.File}
			if file := scripts.File(f.File); file != nil {
				text.Text = file.Text()
			}
		}
		line := func(offset int) string { return withSingleSpaces(text.LineSpan(f.Line + offset).Text()) }
		marks[i] = mark{f, line(0), line(-1) + "\n" + line(0) + "\n" + line(1)}
	}
	return &Earlier{marks}
}

func withSingleSpaces(text string) string { return strings.Join(strings.Fields(text), " ") }

// Split parts the findings of another version into those that this one had too, and the new ones.
// Each earlier finding accounts for at most one.
func (e *Earlier) Split(findings []Finding, scripts *index.Snapshot) (old, fresh []Finding) {
	earlier, later := slices.Clone(e.marks), Remember(findings, scripts).marks
	isOld := make([]bool, len(later))
	for _, keyOf := range comparisons {
		unmatched := map[markKey][]mark{}
		for i := range earlier {
			key := keyOf(&earlier[i])
			unmatched[key] = append(unmatched[key], earlier[i])
		}
		for i := range later {
			if key := keyOf(&later[i]); !isOld[i] && len(unmatched[key]) > 0 {
				isOld[i] = true
				unmatched[key] = unmatched[key][1:]
			}
		}
		earlier = earlier[:0]
		for _, rest := range unmatched {
			earlier = append(earlier, rest...)
		}
		slices.SortFunc(earlier, compareMarks) // the map's order must not decide what matches next
	}
	fresh = []Finding{}
	for i, f := range findings {
		if isOld[i] {
			old = append(old, f)
		} else {
			fresh = append(fresh, f)
		}
	}
	return old, fresh
}

func compareMarks(a, b mark) int {
	return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column, cmp.Compare(a.fault(), b.fault()))
}

// OnlyNew returns a result without the findings that this version had, or that a baseline excuses.
// The baseline's entries are spent on old findings first, so that none hides a new one in place of its own.
func (e *Earlier) OnlyNew(result Result, scripts *index.Snapshot, baseline *Baseline) *Result {
	old, fresh := e.Split(result.Findings, scripts)
	result.Findings = slices.Concat(old, fresh)
	left := baseline.Apply(result)
	left.Old = len(baseline.Apply(Result{Findings: old}).Findings)
	left.Findings = append([]Finding{}, left.Findings[left.Old:]...)
	return left
}
