package check

import (
	"slices"

	"artificers-scrollwork/internal/base/src"
)

// Stored is a result in a form of which JSON loses nothing.
type Stored struct {
	Result     Result
	Mismatches []storedMismatch // of each finding
}

type storedMismatch struct {
	At      src.Location
	Subject string
}

// Store returns the result for a later process. It reports false for one with fixes, which rest on the files' texts.
func (r *Result) Store() (stored Stored, canBe bool) {
	stored.Result = *r
	for _, f := range r.Findings {
		stored.Mismatches = append(stored.Mismatches, storedMismatch{f.firstMismatch.Location, f.firstMismatch.subject})
	}
	return stored, !slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Fixes != nil })
}

// Restore returns the result that was stored.
func (s Stored) Restore() *Result {
	for i, each := range s.Mismatches[:min(len(s.Mismatches), len(s.Result.Findings))] {
		s.Result.Findings[i].firstMismatch = firstMismatch{each.At, each.Subject}
	}
	return &s.Result
}
