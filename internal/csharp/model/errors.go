package model

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/csharp/dataflow"
	"artificers-scrollwork/internal/csharp/declare"
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
)

// Errors lists the compile errors of a file that parses, in source order. The view must be of a checking compilation.
func (v *View) Errors(path string) []diag.Diagnostic {
	return v.ErrorsExcept(path, func(*symbols.Member) bool { return false })
}

// ErrorsExcept is Errors without a look at the code of the members that are known to be sound.
func (v *View) ErrorsExcept(path string, isSound func(*symbols.Member) bool) []diag.Diagnostic {
	found := v.DeclarationErrors(path)
	for _, part := range v.PartsIn(path) {
		for _, m := range part.Type.Members() {
			if m.Part == part && !m.IsImplied() && !isSound(m) {
				found = append(found, v.MemberErrors(m)...)
			}
		}
	}
	return inSourceOrder(found)
}

// DeclarationErrors lists the compile errors of a file that lie outside the code of its members.
func (v *View) DeclarationErrors(path string) []diag.Diagnostic {
	found := declare.Check(v.Universe, v.Unit(path).Source, v.PartsIn(path))
	for _, part := range v.PartsIn(path) {
		found = append(found, v.Binder.HeaderErrors(part)...)
		for _, m := range part.Type.Named(symbols.ConstructorName) {
			if m.Part == part && m.IsImplied() {
				found = append(found, v.MemberErrors(m)...)
			}
		}
	}
	return inSourceOrder(found)
}

// MemberErrors lists the compile errors in a member's code: its body, its accessors and its initial value.
func (v *View) MemberErrors(m *symbols.Member) []diag.Diagnostic {
	var found []diag.Diagnostic
	functions := v.Functions(m)
	for _, fn := range functions {
		found = slices.Concat(found, fn.Errors, dataflow.Check(fn))
	}
	if v.recordings > 0 {
		v.collect(func(c *collector) {
			c.addCode(m)
			for _, fn := range functions {
				WalkFunction(fn, c.addNode)
			}
		})
	}
	return inSourceOrder(found)
}

// inSourceOrder also drops repeats, since some code is bound more than once.
func inSourceOrder(found []diag.Diagnostic) []diag.Diagnostic {
	byPlace := func(a, b diag.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Span.Start, b.Span.Start), cmp.Compare(a.Code, b.Code),
			cmp.Compare(a.Message, b.Message))
	}
	slices.SortStableFunc(found, byPlace)
	return slices.CompactFunc(found, func(a, b diag.Diagnostic) bool { return byPlace(a, b) == 0 })
}
