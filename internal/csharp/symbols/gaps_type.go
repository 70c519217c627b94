package symbols

import (
	"slices"
	"strings"
	"unicode"

	"artificers-scrollwork/internal/csharp/syntax"
)

// MayLackMember reports whether a type may have or inherit a member or a nested type of a name, besides those that are
// known. That includes another overload, or a constructor. It does not cover extension methods.
//
// A base type that cannot be found counts only if it may exist. One that is surely misspelt adds nothing.
func (t *Type) MayLackMember(name string) bool {
	ancestors := t.definitionsAbove()
	isIncomplete := false
	for _, def := range ancestors {
		if def.MayLackBase() || def.possiblyHas(name) {
			return true
		}
		isOlder := def.Origin == Library && t.universe.Gaps().IsNewerVersion
		isIncomplete = isIncomplete || def.Origin == BuiltIn || isOlder
	}
	return isIncomplete && !isSlipAmong(ancestors, name)
}

// IsMisspeltMember reports whether a name is no member of a type, but one slip away from one.
func (t *Type) IsMisspeltMember(name string) bool { return isSlipAmong(t.definitionsAbove(), name) }

// definitionsAbove lists the definitions whose members a type has.
func (t *Type) definitionsAbove() (defs []*Type) {
	for at := t; at != nil; at = at.Base() {
		defs = append(defs, at.Def)
	}
	if t.Kind == Interface || t.Kind == TypeParam {
		for _, each := range t.AllInterfaces() {
			defs = append(defs, each.Def)
		}
	}
	return defs
}

// MayLackBase reports whether the type's own declaration may have more than is known: a base type, an interface or a
// constraint that is not found but may exist, or a generated part.
func (t *Type) MayLackBase() bool {
	mayLack := func(scope *Scope, refs []*syntax.TypeRef) bool {
		return slices.ContainsFunc(refs, func(ref *syntax.TypeRef) bool {
			return scope.Resolve(ref).Kind == Missing && scope.MayLackRef(ref, false)
		})
	}
	if t.Kind == TypeParam {
		return t.scope != nil && mayLack(t.scope, t.Param.Constraints)
	}
	// What a compiled type inherits from another assembly is of no use without a reference to that assembly.
	if t.Def.Origin == Library {
		return false
	}
	hasUnknownBase := func(part *Part) bool { return mayLack(part.BaseListScope(), part.Header.Bases) }
	return slices.ContainsFunc(t.Def.Parts, hasUnknownBase) || t.MayBeGenerated()
}

// sdkGenerators are the attributes on which the SDK's own source generators act.
var sdkGenerators = []string{"GeneratedComInterface", "GeneratedRegex", "JsonSerializable", "LibraryImport"}

// MayBeGenerated reports whether the build may generate another part of a type. A package that we lack may hold a
// generator, which is taken to act on the types that use one of its attributes. Without a core, the rest of the
// shard may have another part.
func (t *Type) MayBeGenerated() bool {
	// The built-in core's classes are partial only to keep its files short.
	if !t.Def.Modifiers.Has(syntax.Partial) || t.Def.Origin == BuiltIn {
		return false
	}
	gaps := t.universe.Gaps()
	return gaps.IsGenerated || gaps.HasNoCore || slices.ContainsFunc(t.Def.Parts, func(part *Part) bool {
		asksForCode := func(a *syntax.Attribute) bool {
			if a.Type == nil || slices.Contains(sdkGenerators, strings.TrimSuffix(a.Type.Name, "Attribute")) {
				return a.Type != nil
			}
			isUnknown := t.universe.Gaps().lacksReferences() && part.Scope().ResolveAttribute(a).Kind == Missing
			return isUnknown && (a.Type.Qualifier != nil || part.Scope().mayImport(a.Type.Name, false))
		}
		hasSuch := func(m *syntax.Member) bool { return slices.ContainsFunc(m.Attributes, asksForCode) }
		return slices.ContainsFunc(part.Decl().Attributes, asksForCode) ||
			slices.ContainsFunc(part.Decl().Members, hasSuch)
	})
}

// IsApproximate reports whether a definition may differ in any way from the real one: in its base types, modifiers or
// signatures. That is so for the core that stands in for a missing one.
func (t *Type) IsApproximate() bool { return t.Def.Origin == BuiltIn }

// IsOtherVersion reports whether a type is from another version of .NET than the target. The target may lack it or any
// of its members, so it proves no ambiguity, no obsolete use and no member that must be implemented.
func (t *Type) IsOtherVersion() bool {
	return t.Def.Origin == Library && t.universe.Gaps().IsOtherVersion
}

// possiblyHas reports whether a library's type has a member of a name in the other version of the library.
func (t *Type) possiblyHas(name string) bool {
	if t.Origin != Library || t.Namespace == nil || t.universe.possibleNamespace(t.Namespace) == nil {
		return false
	}
	for other := t.universe.possible.Lookup(t.FullName()); other != nil; other = other.sameName {
		if len(other.Named(name)) > len(t.Named(name)) || other.nested[name] != nil && t.nested[name] == nil {
			return true
		}
	}
	return false
}

// isSlipAmong reports whether a name is no member of some types, but a misspelling of one.
func isSlipAmong(types []*Type, name string) bool {
	isNear := false
	for _, t := range types {
		if t.Named(name) != nil {
			return false
		}
		isNear = isNear || slices.ContainsFunc(t.Members(), func(m *Member) bool { return isSlip(name, m.Name) })
	}
	return isNear
}

// isSlip reports whether two long names differ by one letter in their middle, or by two that have changed places.
// Real names often differ at either end of a word, as GetValue and SetValue or FindTypeByName and FindTypesByName do.
func isSlip(a, b string) bool {
	const shortest = 6
	if min(len(a), len(b)) < shortest || a[0] != b[0] {
		return false
	}
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	var next rune // the letter after the difference
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		next = rune(a[len(a)-1])
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	isSwap := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	isLower := !strings.ContainsFunc(a+b, func(r rune) bool { return !unicode.IsLower(r) })
	return isLower && (isSwap || unicode.IsLower(next) && max(len(a), len(b)) == 1)
}
