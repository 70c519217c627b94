package declare

import (
	"slices"

	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// inherited finds what a member overrides or hides: the nearest accessible member of its name that has its parameters
// or is of another kind. Unlike Member.Overridden, it also finds one that cannot be overridden.
func inherited(m symbols.Ref) (symbols.Ref, likeness) {
	for at := m.In.Base(); at != nil; at = at.Base() {
		var best symbols.Ref
		bestLikeness := unlike
		for _, other := range at.Named(m.Name) {
			if other.Decl().Explicit != nil || !m.Scope().CanAccess(other.Modifiers, at) {
				continue
			}
			candidate := symbols.Ref{Member: other, In: at}
			if other.Kind != m.Kind && len(other.TypeParams()) == 0 {
				return candidate, alike
			}
			if found := compare(m, candidate); found > bestLikeness {
				best, bestLikeness = candidate, found
			}
		}
		if bestLikeness != unlike {
			return best, bestLikeness
		}
	}
	return symbols.Ref{}, unlike
}

// recordMembers are those that the compiler gives a record, and that a derived record may override.
var recordMembers = []string{"EqualityContract", "PrintMembers"}

var otherKindCodes = map[symbols.MemberKind]diag.Code{
	symbols.Method: overridesNonMethod, symbols.Property: overridesNonProperty, symbols.Event: overridesNonEvent,
}

func (s subject) override(m *symbols.Member) {
	// The compiler spares only the class that names the missing base, and not those derived from it.
	if m.Owner.Base().Kind == symbols.Missing || m.Part.Header.IsRecord && slices.Contains(recordMembers, m.Name) {
		return
	}
	// Most overrides are right, so what is unsure is looked into only after an error.
	before := len(s.found)
	switch base, found := inherited(m.InOwner()); {
	case found == unlike:
		s.overridesNothing(m)
	case found == alike && !base.In.IsApproximate() && !base.In.IsOtherVersion():
		s.about(base.Member).overrides(m, base)
	}
	if len(s.found) > before && m.Owner.InheritsUnsureText() {
		s.found = s.found[:before]
	}
}

func (s subject) overridesNothing(m *symbols.Member) {
	hasMissing := slices.ContainsFunc(m.Params(), func(p symbols.Param) bool { return p.Type.HasMissing })
	if hasMissing || m.Owner.MayLackBase() || m.Owner.Base().MayLackMember(m.Name) {
		return
	}
	var notes []string
	for at := m.Owner.Base(); at != nil; at = at.Base() {
		for _, other := range at.Named(m.Name) {
			if other.Modifiers.Has(syntax.Virtual|syntax.Abstract) && !other.Modifiers.Has(syntax.Override) {
				notes = append(notes, "there is "+declaration(symbols.Ref{Member: other, In: at}))
			}
		}
	}
	d := diag.Errorf(nothingToOverride, s.at, "%s has nothing to override: no base class has that name", describe(m))
	if notes != nil {
		d = diag.Errorf(nothingToOverride, s.at, "%s has nothing to override with these parameters", describe(m))
	}
	d.Notes = notes
	s.add(d.About(m.Name, m.Owner.Base().FullName()))
}

func (s subject) overrides(m *symbols.Member, base symbols.Ref) {
	switch {
	case base.Kind != m.Kind:
		s.report(otherKindCodes[m.Kind], "%s is another kind of member, and cannot be overridden by this one",
			describe(base.Member))
	case !base.Modifiers.Has(virtualModifiers):
		s.report(overridesNonVirtual, "%s cannot be overridden, since it is not virtual", describe(base.Member))
	case base.Modifiers.Has(syntax.Sealed):
		s.report(overridesSealed, "%s cannot be overridden, since it is sealed", describe(base.Member))
	case !s.keepsAccess(m, base.Member):
	case !s.keepsResult(m, base):
	case m.Kind == symbols.Property:
		s.overridesAccessors(m, base)
	}
}

func (s subject) keepsAccess(m, base *symbols.Member) bool {
	wanted := base.Access()
	if wanted == symbols.ProtectedInternalAccess && base.Owner.Origin != m.Owner.Origin {
		if m.Access() == wanted && base.Owner.SharesInternalsWith(m.Owner.Origin) {
			return true
		}
		wanted = symbols.ProtectedAccess
	}
	// The scripts may be several assemblies, to each of which another's protected internal is protected.
	isKept := m.Access() == wanted || wanted == symbols.ProtectedInternalAccess && m.Access() == symbols.ProtectedAccess
	if !isKept {
		s.report(overrideAccess, "this override must be %s, as %s is", wanted, describe(base))
	}
	return isKept
}

func (s subject) keepsResult(m *symbols.Member, base symbols.Ref) bool {
	own, wanted := m.Type(), resultOf(base, m.InOwner())
	if !differ(own, wanted) {
		return true
	}
	isNarrower := own.IsReference() && (own.AssignableTo(wanted) || !own.HasKnownAncestry())
	switch {
	case isNarrower && m.Kind != symbols.Event && m.Setter == nil:
		return s.narrowsResult(m, base)
	case m.Kind == symbols.Method:
		s.report(overrideResult, "this override must return %s, as %s does", wanted, describe(base.Member))
	default:
		s.report(overrideType, "this override must have the type %s, as %s has", wanted, describe(base.Member))
	}
	return false
}

// narrowsResult reports whether an override may have a more derived result, which takes .NET 5 and C# 9.
func (s subject) narrowsResult(m *symbols.Member, base symbols.Ref) bool {
	u := m.Owner.Universe()
	features := u.Known("System.Runtime.CompilerServices.RuntimeFeature")
	if features.Named("CovariantReturnsOfClasses") == nil && !u.Gaps().HasUnlisted && !u.Gaps().HasNoCore {
		code := narrowerResult
		if m.Kind == symbols.Property {
			code = narrowerType
		}
		s.report(code, "on .NET Framework this override must have the type %s, as %s has",
			resultOf(base, m.InOwner()), describe(base.Member))
		return false
	}
	return s.require(syntax.FeatureCovariantReturn)
}

func (s subject) overridesAccessors(m *symbols.Member, base symbols.Ref) {
	for i, code := range [...]diag.Code{noGetterToOverride, noSetterToOverride} {
		own, theirs := accessorPairs(m, base.Member)[i][0], accessorPairs(m, base.Member)[i][1]
		if own == nil {
			continue
		}
		for at := base.Overridden(); theirs == nil && at != nil; at = at.Overridden() {
			theirs = accessorPairs(m, at)[i][1]
		}
		switch {
		case theirs == nil:
			s.onAccessorOf(own).report(code, "%s has no such accessor to override", describe(base.Member))
		case theirs.Access() == symbols.PrivateAccess:
			s.onAccessorOf(own).report(nothingToOverride, "%s is private, and cannot be overridden", describe(theirs))
		default:
			s.onAccessorOf(own).keepsAccess(own, theirs)
		}
	}
}

func (s subject) hidesNoAbstract(m *symbols.Member) {
	if !m.Owner.Base().IsAbstract() || !m.Modifiers.Has(syntax.Public|syntax.Protected) {
		return
	}
	base, found := inherited(m.InOwner())
	if found == alike && base.Modifiers.Has(syntax.Abstract) && m.Owner.HasKnownAncestry() {
		s.about(base.Member).report(hidesAbstract, "this hides the abstract %s; add override", describe(base.Member))
	}
}

// implementsAbstracts reports each abstract method and accessor that a class inherits and does not override.
func (s subject) implementsAbstracts(t *symbols.Type) {
	if t.Kind != symbols.Class || t.IsAbstract() || t.Parts[0].Header.IsRecord {
		return
	}
	for at := t.Base(); at != nil && at.IsAbstract(); at = at.Base() {
		for _, m := range at.Abstracts() {
			for _, code := range codeOf(m) {
				if !isOverridden(t, symbols.Ref{Member: m, In: at}, code) && t.HasKnownAncestry() {
					s.about(m).report(abstractUnimplemented, "%s has to override %s", t, describe(code))
				}
			}
		}
	}
}

// codeOf lists the accessors of a property or event, or a method itself.
func codeOf(m *symbols.Member) []*symbols.Member {
	if m.Kind == symbols.Method {
		return []*symbols.Member{m}
	}
	return slices.DeleteFunc([]*symbols.Member{m.Getter, m.Setter}, func(a *symbols.Member) bool { return a == nil })
}

// isOverridden reports whether a class, or one between it and an abstract member, may override the member's code.
func isOverridden(t *symbols.Type, abstract symbols.Ref, code *symbols.Member) bool {
	for at := t; at != abstract.In; at = at.Base() {
		for _, other := range at.Named(abstract.Name) {
			// In a DLL, an override with a narrower result looks like a new method.
			mayOverride := other.Modifiers.Has(syntax.Override) || at.Origin == symbols.Library
			candidate := symbols.Ref{Member: other, In: at}
			if !mayOverride || compare(candidate, abstract) == unlike {
				continue
			}
			if code == abstract.Member || code == abstract.Getter && other.Getter != nil {
				return true
			}
			if code == abstract.Setter && other.Setter != nil && !differsInResult(candidate, abstract) {
				return true
			}
		}
	}
	return false
}
