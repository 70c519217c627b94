package declare

import (
	"regexp"
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// extensionBlock matches the start of a block of extension members. The parser turns those into static members,
// to which the rules for written ones do not apply.
var extensionBlock = regexp.MustCompile(`\bextension\s*[(<]`)

func (c *checker) typeDeclaration(part *symbols.Part) {
	t, decl, s := part.Type, part.Decl(), c.ofType(part)
	s.typeModifiers(part)
	s.attributes(part.Scope(), nil, decl.Attributes, typeTargets[t.Kind])
	s.typeParams(part.BaseListScope(), holderOfType(t), decl.TypeParams)
	s.baseList(part)
	s.agreesWithOtherParts(part)
	if t.Outer != nil && t.Outer.Name == t.Name {
		s.report(namedAsItsType, "a nested type cannot have the name of the type around it")
	}
	if t.IsNamedAsNamespace() && part == t.Parts[0] {
		s.report(namedAsNamespace, "%s is the name of a namespace too", t.FullName())
	}
	switch {
	case t.Kind == symbols.Delegate:
		s.delegate(part)
	case decl.HasParams:
		s.params(part.Scope(), nil, decl.Params)
	}
	if t.IsStaticClass() && extensionBlock.MatchString(c.file.Span(decl).Text()) {
		return
	}
	for _, m := range t.Members() {
		if m.Part == part && !m.IsImplied() {
			c.member(m)
		}
	}
	c.destructors(part)
	c.implementsInterfaces(part)
	if part == t.Parts[0] {
		s.implementsAbstracts(t)
	}
}

func (s subject) delegate(part *symbols.Part) {
	decl, user := part.Decl(), holderOfType(part.Type)
	s.isVisibleIn(user, s.writtenType(part.Scope(), nil, decl.Returns), hiddenDelegateResult)
	for _, t := range s.params(part.Scope(), nil, decl.Params) {
		s.isVisibleIn(user, t, hiddenDelegateParam)
	}
}

// agreesWithOtherParts reports on the first part, as the compiler does. A type that is declared twice without partial
// has its own rule.
func (s subject) agreesWithOtherParts(part *symbols.Part) {
	t := part.Type
	if part != t.Parts[0] || !isOneType(t) {
		return
	}
	if other := t.EarlierNamesake(); other != nil && (t.Modifiers & other.Modifiers).Has(syntax.Partial) {
		s.report(partsDifferInKind, "%s is a %s here, and a %s in another part", t, t.Kind, other.Kind)
	}
	if len(t.Parts) == 1 {
		return
	}
	hasSameName := func(a, b *syntax.TypeParam) bool { return a.Name == b.Name }
	for _, other := range t.Parts {
		access := other.Header.Modifiers & accessModifiers
		if access != 0 && access != t.Modifiers&accessModifiers {
			s.report(partsDifferInAccess, "the parts of %s have different access modifiers", t)
		}
		if !slices.EqualFunc(other.Header.TypeParams, part.Header.TypeParams, hasSameName) {
			s.report(partsDifferInParams, "the parts of %s name its type parameters differently", t)
		}
		if t.Kind != symbols.Class || len(other.Header.Bases) == 0 {
			continue
		}
		base := other.BaseListScope().Resolve(other.Header.Bases[0])
		if base.Kind == symbols.Class && differ(base, t.Base()) && !base.DerivesFrom(t) && !isSealed(base) {
			s.report(partsDifferInBase, "the parts of %s have different base classes: %s and %s", t, t.Base(), base)
		}
	}
}

func (c *checker) destructors(part *symbols.Part) {
	t := part.Type
	for _, decl := range part.Decl().Members {
		if decl.Kind != syntax.Destructor {
			continue
		}
		s := subject{c, part.NameAt(decl.NamePos, decl.Name), decl.Name, t.FullName()}
		s.allowOnly(decl.Modifiers, syntax.Extern|syntax.Unsafe)
		switch {
		case decl.Name != t.Name:
			s.report(destructorName, "a destructor must have the name of its class, %s", t.Name)
		case t.IsStaticClass():
			s.report(destructorInStatic, "a static class cannot have a destructor")
		case t.Kind != symbols.Class:
			s.report(destructorOutside, "only a class can have a destructor")
		}
	}
}

// holds reports whether a struct is another, or has it among its fields at any depth.
func holds(outer, inner *symbols.Type, seen map[*symbols.Type]bool) bool {
	const mostStructs = 1000 // a generic struct may hold ever larger instances of itself
	if outer == inner {
		return true
	}
	if outer.Kind != symbols.Struct || outer.Origin != inner.Origin || seen[outer] || len(seen) > mostStructs {
		return false
	}
	seen[outer] = true
	return slices.ContainsFunc(outer.Fields(), func(field *symbols.Member) bool {
		return isStored(field) && holds(field.Type().Substitute(outer.Args, nil), inner, seen)
	})
}

// isStored reports whether each value of a struct surely has room for a field's value.
func isStored(field *symbols.Member) bool {
	return !field.IsStatic() && !field.IsPrimary && !field.Modifiers.Has(syntax.Ref)
}
