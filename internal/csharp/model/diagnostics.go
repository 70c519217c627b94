package model

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// DiagnosticKind says which stage found a diagnostic, and how sure it is.
type DiagnosticKind uint8

// The kinds of diagnostic.
const (
	SyntaxError DiagnosticKind = iota
	Declaration                // a duplicate, or source that the project's build may compile in another way
	Fault                      // code that is wrong, or that the binder does not support
	Unresolved                 // code that is wrong, or that uses a part of .NET which our library lacks
)

// Diagnostic is something wrong with a file.
type Diagnostic struct {
	Span    src.Span
	Message string
	Kind    DiagnosticKind
}

// Diagnostics lists what is wrong with a file, in source order. A file with syntax errors has only those,
// since whatever else was found might follow from them.
func (v *View) Diagnostics(path string) []Diagnostic {
	unit := v.Unit(path)
	if unit == nil {
		return nil
	}
	v.UseFile(path)
	file := unit.Source.File()
	var found []Diagnostic
	for _, d := range file.Diagnostics {
		found = append(found, Diagnostic{file.At(d.Offset), d.Message, SyntaxError})
	}
	if len(found) > 0 {
		return found
	}
	addDeclaration := func(d *symbols.Diagnostic) {
		if d != nil && d.Part.Unit == unit {
			found = append(found, Diagnostic{d.Span, d.Message, Declaration})
		}
	}
	for _, part := range v.PartsIn(path) {
		addDeclaration(part.Type.Diagnostic())
		for _, other := range part.Type.Parts {
			v.UseFile(other.Unit.Source.Path)
		}
		v.Walk(part, func(fn *bind.Function, node syntax.Node) {
			if node == fn.Body {
				for _, d := range fn.Diagnostics {
					addDeclaration(d)
				}
			}
			// One without a message follows from another.
			if unknown, ok := node.(*bind.Unknown); ok && unknown.Message != "" && fn.Part == part {
				found = append(found, Diagnostic{part.Span(unknown), unknown.Message, kindOf(unknown)})
			}
		})
	}
	slices.SortFunc(found, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Span.Start, b.Span.Start), cmp.Compare(a.Message, b.Message),
			cmp.Compare(a.Span.End, b.Span.End))
	})
	return slices.CompactFunc(found, func(a, b Diagnostic) bool {
		return a.Span.Start == b.Span.Start && a.Message == b.Message
	})
}

func kindOf(unknown *bind.Unknown) DiagnosticKind {
	if unknown.IsFault {
		return Fault
	}
	return Unresolved
}
