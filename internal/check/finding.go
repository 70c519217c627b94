// Package check finds the mistakes in a shard that the compiler accepts. A rule that is unsure stays silent.
package check

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/check/code"
)

// Level says how grave a finding is.
type Level string

// An error loses data or stops something from working. A warning shows the wrong thing.
const (
	Error   Level = "error"
	Warning Level = "warning"
)

// The names of the rules.
const (
	Syntax        = "syntax"
	DuplicateType = "duplicate-type"
	Serialization = "serialization"
	SpawnType     = "spawn-type"
	AmbiguousName = "ambiguous-name"
	Cliloc        = "cliloc"
	Art           = "art"
	GumpThrows    = "gump-throws"
	GumpLayout    = "gump-layout"
)

// Rule describes one kind of finding.
type Rule struct {
	Name    string `json:"name"`
	Level   Level  `json:"level" enum:"error,warning"`
	Summary string `json:"summary"`
}

// Rules lists every rule.
var Rules = []Rule{
	{Syntax, Error, "A file that does not parse"},
	{DuplicateType, Error, "A type that is declared twice"},
	{Serialization, Error, "A class that cannot load what it saves"},
	{SpawnType, Error, "A spawn that names a type which does not exist or cannot be constructed"},
	{AmbiguousName, Warning, "Two classes that [add and spawners cannot tell apart"},
	{Cliloc, Warning, "A cliloc number that the client lacks, or arguments that do not fit its text"},
	{Art, Warning, "An item, gump, body or hue id that the client lacks"},
	{GumpThrows, Error, "A gump that throws on what its callers pass"},
	{GumpLayout, Warning, "A button to a missing page, overlapping reply buttons, or text that is cut off"},
}

// GumpRules are the rules that run scripts.
var GumpRules = []string{GumpThrows, GumpLayout}

// RuleIndex returns a rule's place in Rules, or -1.
func RuleIndex(name string) int {
	return slices.IndexFunc(Rules, func(rule Rule) bool { return rule.Name == name })
}

// Location is a line of a file of the shard.
type Location struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// Finding is one mistake.
type Finding struct {
	Rule  string `json:"rule"`
	Level Level  `json:"level" enum:"error,warning"`
	Location
	Message string     `json:"message"`
	Subject string     `json:"subject" doc:"with the rule and file, identifies the finding in a baseline"`
	Related []Location `json:"related,omitempty"`
	Gump    *GumpView  `json:"gump,omitempty"`
}

// GumpView says how to see a finding in a gump's preview.
type GumpView struct {
	Class string            `json:"class"`
	Ctor  int               `json:"ctor"`
	Set   map[string]string `json:"set,omitempty"`
	Page  int               `json:"page,omitempty"`
	Call  *int              `json:"call,omitempty" doc:"an index into the preview's draw calls"`
}

// Skip says what a rule could not look at.
type Skip struct {
	Rule   string `json:"rule"`
	Reason string `json:"reason"`
}

// Result is the outcome of a check. Its slices are never nil.
type Result struct {
	Findings  []Finding `json:"findings"` // by file and line
	Skipped   []Skip    `json:"skipped"`
	Silenced  int       `json:"silenced" doc:"findings that a comment hides"`
	Baselined int       `json:"baselined" doc:"findings that the baseline hides"`
}

// Count returns how many findings have a level.
func (r *Result) Count(level Level) (n int) {
	for _, f := range r.Findings {
		if f.Level == level {
			n++
		}
	}
	return n
}

func newFinding(rule string, at Location, subject, message string) Finding {
	return Finding{Rule: rule, Level: Rules[RuleIndex(rule)].Level, Location: at, Subject: subject, Message: message}
}

func locate(place code.Place) Location { return Location{place.File(), place.Line()} }

func fromFault(rule string, fault code.Fault) Finding {
	return newFinding(rule, locate(fault.Place), fault.Subject, fault.Message)
}

// sortFindings also drops repeats, as of a helper that several classes share.
func sortFindings(findings []Finding) []Finding {
	compare := func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Subject, b.Subject))
	}
	slices.SortStableFunc(findings, compare)
	return slices.CompactFunc(findings, func(a, b Finding) bool { return compare(a, b) == 0 })
}

// String words the skip as a sentence.
func (s Skip) String() string { return "skipped " + s.Rule + ": " + s.Reason }
