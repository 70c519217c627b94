package declare

import (
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// likeness is the result of comparing signatures, some of whose types may be missing.
type likeness uint8

const (
	unlike likeness = iota
	maybeAlike
	alike
)

const refKinds = syntax.Ref | syntax.Out | syntax.In

// differ reports whether two types are surely not the same. A missing one may be any, as dynamic is object.
func differ(a, b *symbols.Type) bool { return a.Plain != b.Plain && !a.HasMissing && !b.HasMissing }

// compareParams compares the kinds and parameters of two members, but not how each parameter is passed by reference.
func compareParams(a, b symbols.Ref) likeness {
	if a.Kind != b.Kind || len(a.Params()) != len(b.Params()) || len(a.TypeParams()) != len(b.TypeParams()) {
		return unlike
	}
	result := alike
	for i, param := range a.Params() {
		other := b.Params()[i]
		ours, theirs := a.Subst(param.Type), other.Type.Substitute(b.In.Args, a.TypeParams())
		switch {
		case param.Modifiers.Has(refKinds) != other.Modifiers.Has(refKinds):
			return unlike
		case ours.HasMissing != theirs.HasMissing && (isMisspelt(a.Member, param) || isMisspelt(b.Member, other)):
			return unlike
		case ours.HasMissing || theirs.HasMissing:
			result = maybeAlike
		case ours.Plain != theirs.Plain:
			return unlike
		}
	}
	return result
}

// compare is compareParams for a member and the one that it may override or implement.
func compare(a, b symbols.Ref) likeness {
	result := compareParams(a, b)
	for i, param := range a.Params() {
		if result != unlike && param.Modifiers.Has(syntax.Out) != b.Params()[i].Modifiers.Has(syntax.Out) {
			return unlike
		}
	}
	return result
}

// isMisspelt reports whether a parameter's type is an error, and not just one that we lack.
func isMisspelt(m *symbols.Member, param symbols.Param) (isError bool) {
	if !param.Type.HasMissing || param.Decl == nil || m.IsImplied() {
		return false
	}
	note := func(d diag.Diagnostic) { isError = isError || !m.Owner.Universe().MayBeInBrokenFile(d.Name) }
	m.Scope().CheckType(symbols.Site{File: m.Part.Unit.Source.File(), Report: note, Member: m}, param.Decl.Type)
	return isError
}

// resultOf returns the type of a member in the terms of another, whose type parameters stand for its own.
func resultOf(m, like symbols.Ref) *symbols.Type {
	return m.Type().Substitute(m.In.Args, like.TypeParams())
}

// accessorPairs pairs the getters and the setters of two properties or events. Any of them may be nil.
func accessorPairs(a, b *symbols.Member) [2][2]*symbols.Member {
	return [2][2]*symbols.Member{{a.Getter, b.Getter}, {a.Setter, b.Setter}}
}

// declaration writes a member's signature with its type, for a note.
func declaration(m symbols.Ref) string { return m.Result().String() + " " + describe(m.Member) }
