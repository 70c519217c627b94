package check

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/shard/index"
)

// Within returns a result without what is out of scope or silenced by a comment, and with the rest sorted.
func (r *Result) Within(scope Scope, scripts *index.Snapshot) *Result {
	// A fork's own unit tests are no part of the running shard.
	isWanted := func(rule, file string) bool { return scope.Has(rule, file) && !strings.Contains(file, ".Tests/") }
	left := *r
	skips := slices.DeleteFunc(append([]Skip{}, r.Skipped...), func(s Skip) bool { return !isWanted(s.Rule, s.File) })
	left.Skipped = sortSkips(skips)
	isUnwanted := func(f Finding) bool { return !isWanted(f.Rule, f.File) }
	findings := sortFindings(slices.DeleteFunc(append([]Finding{}, r.Findings...), isUnwanted))
	comments := ignoreComments{read: func(path string) string {
		if file := scripts.File(path); file != nil {
			return file.Text()
		}
		text, _ := scripts.Shard.Read(path) // an unreadable file silences nothing
		return text
	}}
	left.Findings = slices.DeleteFunc(findings, comments.hide)
	left.Silenced += len(findings) - len(left.Findings)
	return &left
}

// Plus returns the sum of two results that are about different rules.
func (r *Result) Plus(other *Result) *Result {
	return &Result{
		Findings:  sortFindings(append(append([]Finding{}, r.Findings...), other.Findings...)),
		Skipped:   sortSkips(append(append([]Skip{}, r.Skipped...), other.Skipped...)),
		Silenced:  r.Silenced + other.Silenced,
		Baselined: r.Baselined + other.Baselined,
		Old:       r.Old + other.Old,
		IsPending: r.IsPending || other.IsPending,
	}
}
