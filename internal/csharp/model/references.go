package model

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// ReferencesIn lists the names in a member's declaration, in source order: its own, and those of its attributes,
// its signature and its code. Names that mean nothing are left out.
func (v *View) ReferencesIn(m *symbols.Member) []Reference {
	if m.IsImplied() {
		return nil
	}
	decl, scope := m.Decl(), m.Scope()
	names := v.Binder.Record(m.Part, decl.Extent, func() {
		v.recordAttributes(scope, decl.Attributes)
		v.Binder.RecordType(scope, decl.Type)
		v.Binder.RecordType(scope, decl.Explicit)
		v.recordParams(scope, decl.TypeParams, decl.Params)
		if len(v.bindFunctions(m, v.Binder.Member)) == 0 && len(decl.Params) > 0 {
			v.Binder.Member(m) // declares the parameters of a member without code
		}
	})
	own := m.NameSpan()
	names = append(names, bind.Name{
		Extent: syntax.Extent{Start: own.Start, End: own.End}, Role: bind.Declared,
		Member: m.InOwner(),
	})
	// The fields of int a = 1, b = 2; share their start, and the first has the type and the attributes.
	if earlier := memberAt(m.Part, decl.Start); earlier != nil && earlier != m && earlier.Decl().Start == decl.Start {
		names = slices.DeleteFunc(names, func(n bind.Name) bool { return n.Start < m.Pos() })
	}
	return references(m.Part, m, names)
}

// headerReferences lists the names in what a type declaration has before its members.
func (v *View) headerReferences(part *symbols.Part) []Reference {
	decl, scope := part.Decl(), part.Scope()
	names := v.Binder.Record(part, decl.Extent, func() {
		v.recordAttributes(scope, decl.Attributes)
		v.Binder.RecordType(scope, decl.Returns)
		v.recordParams(scope, decl.TypeParams, decl.Params)
		for _, base := range decl.Bases {
			v.Binder.RecordType(part.BaseListScope(), base)
		}
		for _, m := range part.Type.Named(symbols.ConstructorName) {
			if m.IsPrimary && m.Part == part {
				v.Binder.OwnConstructor(m)
			}
		}
	})
	own := part.NameSpan()
	names = append(names, bind.Name{
		Extent: syntax.Extent{Start: own.Start, End: own.End}, Role: bind.Declared,
		Entity: symbols.Entity{Type: part.Type},
	})
	return references(part, nil, names)
}

// usingReferences lists the names in a file's using directives.
func (v *View) usingReferences(path string) []Reference {
	unit := v.Unit(path)
	if unit == nil {
		return nil
	}
	file := &symbols.Part{Unit: unit} // stands for what lies outside the file's types
	names := v.Binder.Record(file, unit.Source.File().Root.Extent, func() {
		v.EachUsing(unit.Source, func(using *syntax.Using, scope *symbols.Scope) {
			v.Binder.RecordType(scope, using.Target)
		})
	})
	return references(file, nil, names)
}

func (v *View) recordAttributes(scope *symbols.Scope, attributes []*syntax.Attribute) {
	for _, attribute := range attributes {
		v.Binder.Attribute(scope, attribute)
	}
}

func (v *View) recordParams(scope *symbols.Scope, typeParams []*syntax.TypeParam, params []*syntax.Param) {
	for _, param := range typeParams {
		for _, constraint := range param.Constraints {
			v.Binder.RecordType(scope, constraint)
		}
	}
	for _, param := range params {
		v.recordAttributes(scope, param.Attributes)
		v.Binder.RecordType(scope, param.Type)
		if param.Default != nil {
			v.Binder.Expression(scope, param.Default, nil)
		}
	}
}

func references(part *symbols.Part, from *symbols.Member, names []bind.Name) []Reference {
	refs := make([]Reference, 0, len(names))
	for _, name := range names {
		if t := name.Entity.Type; t == nil || t.Kind != symbols.Missing {
			refs = append(refs, newReference(part, from, name))
		}
	}
	slices.SortStableFunc(refs, func(a, b Reference) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	// An indexer's parameters are declared once for each accessor.
	return slices.CompactFunc(refs, func(a, b Reference) bool {
		return a.Span == b.Span && a.Symbol == b.Symbol && a.name.Scope == b.name.Scope
	})
}
