package model

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Scope is what surrounds a position.
type Scope struct {
	Names  *symbols.Scope  // looks up types and namespaces; nil outside every type
	Part   *symbols.Part   // the innermost type declaration, or nil
	Member *symbols.Member // nil between members
	Locals []Local         // the locals, parameters and local functions that can be named, in source order
}

// holds includes the end, since a cursor just after a name is still on it.
func holds(extent syntax.Extent, offset int32) bool {
	return extent.Start <= offset && offset <= extent.End
}

// ScopeAt returns what surrounds an offset of a file.
func (v *View) ScopeAt(path string, offset int32) Scope {
	scope := Scope{Part: v.partAt(path, offset)}
	if scope.Part == nil {
		return scope
	}
	scope.Names = scope.Part.Scope()
	scope.Member = memberAt(scope.Part, offset)
	if scope.Member == nil {
		return scope
	}
	scope.Names = scope.Member.Scope()
	for _, ref := range v.ReferencesIn(scope.Member) {
		isVisible := ref.Role == bind.Declared && holds(ref.name.Scope, offset)
		if local := ref.Symbol.Local; isVisible && local.Name != "" && !slices.Contains(scope.Locals, local) {
			scope.Locals = append(scope.Locals, local)
		}
	}
	return scope
}

func (v *View) partAt(path string, offset int32) (innermost *symbols.Part) {
	for _, part := range v.PartsIn(path) {
		decl := part.Decl()
		if holds(decl.Extent, offset) && (innermost == nil || decl.Start > innermost.Decl().Start) {
			innermost = part
		}
	}
	return innermost
}

// Probe binds a member with other code in the place of one of its bodies, as bind.Probe describes.
func (v *View) Probe(m *symbols.Member, probe bind.Probe) {
	v.Binder.Probe(probe, func() { v.bindFunctions(m, v.Binder.Member) })
}

// SymbolsAt returns what the name at an offset of a file means. That is one reference, but for two cases:
// new T() gives the type and then its constructor, and a method whose overload cannot be told gives each candidate.
func (v *View) SymbolsAt(path string, offset int32) []Reference {
	var refs []Reference
	if part := v.partAt(path, offset); part == nil {
		refs = v.usingReferences(path)
	} else if m := memberAt(part, offset); m != nil {
		refs = v.ReferencesIn(m)
	} else {
		refs = v.headerReferences(part)
	}
	return slices.DeleteFunc(refs, func(ref Reference) bool {
		return ref.Span.Start == ref.Span.End || !holds(ref.name.Extent, offset)
	})
}
