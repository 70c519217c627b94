package declare

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// implementsInterfaces reports what a class or struct lacks of each interface in a part's base list.
func (c *checker) implementsInterfaces(part *symbols.Part) {
	t, refs := part.Type, part.Decl().Bases
	if t.Kind == symbols.Interface || t.IsStaticClass() || len(t.Interfaces()) == 0 || !t.HasKnownAncestry() {
		return
	}
	listed := part.BaseListScope().ResolveAll(refs)
	// A base class answers for the interfaces that it has too.
	done := slices.Clone(t.Base().AllInterfaces())
	for i, named := range listed {
		if named.Kind != symbols.Interface {
			continue
		}
		for _, each := range append([]*symbols.Type{named}, named.AllInterfaces()...) {
			isListedToo := each != named && slices.Contains(t.Interfaces(), each)
			if isListedToo || each.HasMissing || slices.Contains(done, each) {
				continue
			}
			done = append(done, each)
			for _, m := range each.Members() {
				if needsImplementation(m) {
					c.ofType(part).on(refs[i]).about(m).implements(t, symbols.Ref{Member: m, In: each})
				}
			}
		}
	}
}

func needsImplementation(m *symbols.Member) bool {
	decl := m.Decl()
	hasDefault := decl.Body.Exists() || slices.ContainsFunc(decl.Accessors, hasBody) || m.Modifiers.Has(syntax.Extern)
	isPublic := !m.Modifiers.Has(syntax.Protected | syntax.Internal | syntax.Private)
	return m.Kind != symbols.Field && m.Kind != symbols.Constructor && !m.IsStatic() && decl.Explicit == nil &&
		isPublic && !hasDefault && !m.Modifiers.Has(syntax.Partial)
}

func (s subject) implements(t *symbols.Type, wanted symbols.Ref) {
	var closest symbols.Ref
	for at := t; at != nil; at = at.Base() {
		if explicit := explicitIn(at, wanted); explicit != nil {
			s.implementsAccessors(t, symbols.Ref{Member: explicit, In: at}, wanted)
			return
		}
		for _, other := range at.Named(wanted.Name) {
			candidate := symbols.Ref{Member: other, In: at}
			if other.Explicit() != nil || compare(candidate, wanted) == unlike {
				continue
			}
			if other.Access() == symbols.PublicAccess && !other.IsStatic() && !differsInResult(candidate, wanted) {
				s.implementsAccessors(t, candidate, wanted)
				return
			}
			if closest.Member == nil {
				closest = candidate
			}
		}
	}
	// Another interface may bring the code, and what a compiled one implements explicitly is not known.
	mayBringCode := func(each *symbols.Type) bool {
		return explicitIn(each, wanted) != nil || each.Origin == symbols.Library && hasDefaults(each)
	}
	if !slices.ContainsFunc(t.AllInterfaces(), mayBringCode) {
		s.lacks(t, wanted, closest)
	}
}

func hasDefaults(t *symbols.Type) bool {
	return slices.ContainsFunc(t.Members(), func(m *symbols.Member) bool { return m.Modifiers.Has(syntax.Extern) })
}

func differsInResult(m, wanted symbols.Ref) bool { return differ(m.Result(), resultOf(wanted, m)) }

// lacks says why the closest member, if there is one, does not implement the wanted one.
func (s subject) lacks(t *symbols.Type, wanted, closest symbols.Ref) {
	name := describe(wanted.Member)
	switch {
	case closest.Member == nil:
		s.report(unimplemented, "%s does not implement %s", t, declaration(wanted))
	case closest.IsStatic():
		s.report(implementationStatic, "%s cannot implement %s, since it is static", describe(closest.Member), name)
	case closest.Access() != symbols.PublicAccess:
		s.report(implementationHidden, "%s must be public to implement %s", describe(closest.Member), name)
	default:
		s.report(implementationResult, "%s must have the type %s to implement %s",
			describe(closest.Member), wanted.Result(), name)
	}
}

func (s subject) implementsAccessors(t *symbols.Type, m, wanted symbols.Ref) {
	for i, pair := range accessorPairs(m.Member, wanted.Member) {
		own, needed := pair[0], pair[1]
		if needed == nil || own != nil && (own.Access() == symbols.PublicAccess || m.Explicit() != nil) {
			continue
		}
		// Another property, such as one of a base class, may supply the accessor.
		isSupplied := false
		for at := m.In; at != nil; at = at.Base() {
			isSupplied = isSupplied || slices.ContainsFunc(at.Named(m.Name), func(other *symbols.Member) bool {
				return other != m.Member && accessorPairs(other, other)[i][0] != nil
			})
		}
		switch {
		case isSupplied:
		case own == nil:
			s.report(unimplemented, "%s does not implement %s", t, describe(needed))
		default:
			s.report(accessorNotPublic, "%s must be public to implement %s", describe(own), describe(wanted.Member))
		}
	}
}

// explicitIn returns the member by which a type may implement an interface's explicitly, or nil.
func explicitIn(t *symbols.Type, wanted symbols.Ref) *symbols.Member {
	for _, other := range t.Named(wanted.Name) {
		candidate := symbols.Ref{Member: other, In: t}
		if other.Explicit() != nil && !differ(candidate.Subst(other.Explicit()), wanted.In) &&
			compare(candidate, wanted) != unlike && !differsInResult(candidate, wanted) {
			return other
		}
	}
	return nil
}

func (s subject) explicitImplementation(m *symbols.Member) {
	ref := m.Decl().Explicit
	named := s.on(ref).writtenType(m.Part.Scope(), m, ref)
	isNamed := func(each *symbols.Type) bool { return !differ(each, named) }
	switch {
	case !isExact(named) || named.HasMissing:
	case named.Kind != symbols.Interface:
		s.on(ref).report(explicitNoInterface, "%s is no interface, so its name cannot stand before a member's", named)
	case !slices.ContainsFunc(m.Owner.AllInterfaces(), isNamed):
		if m.Owner.HasKnownAncestry() {
			s.on(ref).report(explicitNotListed, "%s does not list the interface %s", m.Owner, named)
		}
	case !named.IsOtherVersion() && !named.MayBeGenerated():
		s.owner = named.FullName()
		s.implementsExplicitly(m, named)
	}
}

func (s subject) implementsExplicitly(m *symbols.Member, named *symbols.Type) {
	own := m.InOwner()
	for _, other := range named.Named(m.Name) {
		wanted := symbols.Ref{Member: other, In: named}
		found := compare(own, wanted)
		if found == unlike || differsInResult(own, wanted) {
			continue
		}
		for _, pair := range accessorPairs(m, other) {
			switch {
			case found != alike || (pair[0] == nil) == (pair[1] == nil):
			case pair[0] == nil:
				s.report(explicitMissingPart, "this must also implement %s", describe(pair[1]))
			default:
				s.onAccessorOf(pair[0]).report(explicitExtraPart, "%s has no such accessor", describe(other))
			}
		}
		return
	}
	if len(named.Named(m.Name)) == 0 {
		s.report(explicitNoMember, "the interface %s has no member %s", named, m.Name)
	} else {
		s.report(explicitNoMember, "the interface %s has no %s with these types", named, m.Name)
	}
}
