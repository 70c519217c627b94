package check

import (
	"cmp"
	"fmt"
	"slices"

	"artificers-scrollwork/internal/base/src"
)

// Skip says what a rule could not judge: a class, a method or a file, or, without those, a part of its work.
type Skip struct {
	Rule    string `json:"rule"`
	Reason  string `json:"reason"`
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Subject string `json:"subject,omitempty" doc:"the class or method; absent for a whole file"`
	Lenient bool   `json:"lenient,omitempty" doc:"the rule still looked everywhere, but less strictly"`
}

// Message describes the skip without its rule and place.
func (s Skip) Message() string {
	if s.File == "" {
		return s.Reason
	}
	return cmp.Or(s.Subject, "This file") + " was not checked: " + s.Reason
}

// WithSkipped lists the findings, and then the skips as entries of level Skipped.
func (r *Result) WithSkipped() []Finding {
	all := slices.Clip(r.Findings)
	for _, s := range r.Skipped {
		at := src.Location{File: s.File, Line: s.Line}
		all = append(all, Finding{Rule: s.Rule, Level: Skipped, Location: at, Subject: s.Subject, Message: s.Message()})
	}
	return all
}

// SkipSummary returns the skips that name no place, and for each rule one that counts the others.
func (r *Result) SkipSummary() (summary []Skip) {
	counts := map[string]int{}
	for _, s := range r.Skipped {
		if s.File == "" {
			summary = append(summary, s)
		} else {
			counts[s.Rule]++
		}
	}
	for _, rule := range Rules {
		if n := counts[rule.Name]; n > 0 {
			reason := Plural(n, "place") + " could not be checked; see --skipped"
			summary = append(summary, Skip{Rule: rule.Name, Reason: reason})
		}
	}
	return summary
}

// String describes the skip with its rule.
func (s Skip) String() string {
	if s.Rule == Compile && s.Lenient {
		return "skipped part of compile: " + s.Message()
	}
	return "skipped " + s.Rule + ": " + s.Message()
}

func (p *pass) skip(rule, format string, args ...any) {
	p.addSkips(Skip{Rule: rule, Reason: fmt.Sprintf(format, args...)})
}

func (p *pass) addSkips(skips ...Skip) { p.result.Skipped = append(p.result.Skipped, skips...) }

func skipAt(rule string, at src.Location, subject, reason string) Skip {
	return Skip{Rule: rule, Reason: reason, File: at.File, Line: at.Line, Subject: subject}
}

// sortSkips keeps one reason for each thing. Those without a place come first, in the order in which they were met.
func sortSkips(skips []Skip) []Skip {
	compare := func(a, b Skip) int {
		if a.File == "" && b.File == "" {
			return 0
		}
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line,
			cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Subject, b.Subject))
	}
	slices.SortStableFunc(skips, compare)
	return slices.CompactFunc(skips, func(a, b Skip) bool { return a.File != "" && compare(a, b) == 0 })
}
