package symbols

import (
	"slices"

	"artificers-scrollwork/internal/csharp/syntax"
)

// Overridden returns the method, property or event that this one overrides, or nil.
func (m *Member) Overridden() *Member {
	if m.isLinked || !m.Modifiers.Has(syntax.Override) || m.Parent != nil {
		return m.overridden
	}
	// A generic method's signature needs what it overrides, so it may link the member itself.
	m.resolved()
	if m.isLinked {
		return m.overridden
	}
	m.isLinked = true
	for at := m.Owner.Base(); at != nil && m.overridden == nil; at = at.Base() {
		for _, other := range at.Named(m.Name) {
			if other.IsVirtual() && SameSignature(Ref{Member: m, In: m.Owner}, Ref{Member: other, In: at}) {
				m.overridden = other
				break
			}
		}
	}
	return m.overridden
}

// Root returns the declaration at the top of the member's chain of overrides.
func (m *Member) Root() *Member {
	root := m
	for root.Overridden() != nil {
		root = root.overridden
	}
	return root
}

// SameSignature reports whether two members take the same parameters.
func SameSignature(a, b Ref) bool {
	if a.Kind != b.Kind || len(a.Params()) != len(b.Params()) || len(a.TypeParams()) != len(b.TypeParams()) {
		return false
	}
	for i, param := range a.Params() {
		other := b.Params()[i]
		ours, theirs := param.Type.Substitute(a.In.Args, nil), other.Type.Substitute(b.In.Args, a.TypeParams())
		mayBeSame := ours.Plain == theirs.Plain || ours.HasMissing && theirs.HasMissing ||
			ours.IsOpen && param.Decl != nil && hasNullable(param.Decl.Type) && isSameButNullable(ours, theirs)
		if param.IsByRef() != other.IsByRef() || !mayBeSame {
			return false
		}
	}
	return true
}

// hasNullable reports whether a written type has a T? in it. In an override, T may not have its constraints yet.
func hasNullable(ref *syntax.TypeRef) bool {
	return ref != nil &&
		(ref.Kind == syntax.NullableType || hasNullable(ref.Elem) || slices.ContainsFunc(ref.Args, hasNullable))
}

// isSameButNullable reports whether two types differ only where theirs has a method's T? for the T of ours.
func isSameButNullable(ours, theirs *Type) bool {
	switch {
	case ours.Plain == theirs.Plain || ours.OfMethod && theirs.NullableOf() == ours:
		return true
	case ours.Kind == Array && theirs.Kind == Array:
		return ours.Rank == theirs.Rank && isSameButNullable(ours.Elem, theirs.Elem)
	}
	return ours.Def == theirs.Def && slices.EqualFunc(ours.Args, theirs.Args, isSameButNullable)
}

// Dispatch returns the method that runs when a virtual or interface method is called on an object
// of this type. It returns the method itself when nothing replaces it.
func (t *Type) Dispatch(method Ref) Ref {
	found := method
	if method.Owner.Kind == Interface {
		found = t.implementation(method)
		if found.Owner.Kind == Interface {
			return found
		}
	}
	if found.IsVirtual() {
		found = t.override(found)
	}
	found.TypeArgs = method.TypeArgs
	return found
}

// declared returns the property or event of an accessor, and any other member itself.
func (m *Member) declared() *Member {
	if m.Parent != nil {
		return m.Parent
	}
	return m
}

// counterpart returns the accessor of m that matches like, or m itself if like is no accessor.
func (m *Member) counterpart(like *Member) *Member {
	switch {
	case like.Parent == nil:
		return m
	case like == like.Parent.Getter:
		return m.Getter
	}
	return m.Setter
}

func (t *Type) override(method Ref) Ref {
	declared := method.declared()
	for at := t; at != nil && at.Def != method.Owner; at = at.Base() {
		for _, other := range at.Named(declared.Name) {
			overrides := other.Modifiers.Has(syntax.Override) && other.Root() == declared.Root()
			if overrides && other.counterpart(method.Member) != nil {
				return Ref{Member: other.counterpart(method.Member), In: at}
			}
		}
	}
	return method
}

// implementation maps an interface's method, starting at the last class that names the interface.
func (t *Type) implementation(method Ref) Ref {
	start := t
	if t.Kind == Array {
		start = t.universe.Known("System.Runtime.ArrayOf`1").Instantiate(t.Elem)
	}
	wanted := Ref{Member: method.declared(), In: start.implemented(method.In)}
	for start.Base() != nil && !start.names(wanted.In) {
		start = start.Base()
	}
	for at := start; at != nil; at = at.Base() {
		var implicit *Member
		for _, other := range at.Named(wanted.Name) {
			part := other.counterpart(method.Member)
			isCandidate := other.Kind == wanted.Kind && part != nil && !other.IsStatic()
			if !isCandidate || !SameSignature(Ref{Member: other, In: at}, wanted) {
				continue
			}
			if explicit := other.Explicit(); explicit == nil && other.Modifiers.Has(syntax.Public) {
				implicit = part
			} else if explicit != nil && explicit.Substitute(at.Args, nil).Plain == wanted.In.Plain {
				return Ref{Member: part, In: at}
			}
		}
		if implicit != nil {
			return Ref{Member: implicit, In: at}
		}
	}
	return method
}

// implemented returns the type's interface that serves as the wanted one, which may differ by variance.
func (t *Type) implemented(wanted *Type) *Type {
	best := wanted
	for _, each := range t.AllInterfaces() {
		if each.Plain == wanted.Plain {
			return each
		}
		if each.Def == wanted.Def && (best == wanted || each.AssignableTo(wanted)) {
			best = each
		}
	}
	return best
}

func (t *Type) names(wanted *Type) bool {
	return slices.ContainsFunc(t.Interfaces(), func(each *Type) bool {
		return each == wanted || slices.Contains(each.AllInterfaces(), wanted)
	})
}
