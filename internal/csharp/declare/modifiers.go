package declare

import (
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

const (
	accessModifiers  = syntax.Public | syntax.Protected | syntax.Internal | syntax.Private
	virtualModifiers = syntax.Abstract | syntax.Virtual | syntax.Override
	// commonModifiers may stand on any type, and on any member with a name of its own.
	commonModifiers = accessModifiers | syntax.Hides | syntax.Unsafe
	// codeModifiers may stand on a method, property or event.
	codeModifiers = commonModifiers | virtualModifiers | syntax.Sealed | syntax.Static | syntax.Extern
)

// modifierWords has the modifiers that can be out of place. The parser decides on the others.
var modifierWords = []struct {
	modifier syntax.Modifiers
	word     string
}{
	{syntax.Public, "public"}, {syntax.Protected, "protected"}, {syntax.Internal, "internal"},
	{syntax.Private, "private"}, {syntax.Static, "static"}, {syntax.Abstract, "abstract"}, {syntax.Virtual, "virtual"},
	{syntax.Override, "override"}, {syntax.Sealed, "sealed"}, {syntax.Hides, "new"}, {syntax.Readonly, "readonly"},
	{syntax.Volatile, "volatile"}, {syntax.Extern, "extern"}, {syntax.Unsafe, "unsafe"}, {syntax.Async, "async"},
}

// allowOnly reports the modifiers that do not belong, and returns the others.
func (s subject) allowOnly(written, allowed syntax.Modifiers) syntax.Modifiers {
	for _, each := range modifierWords {
		if (written &^ allowed).Has(each.modifier) {
			s.report(badModifier, "the modifier %s cannot be used on %s", each.word, s.name)
			written &^= each.modifier
		}
	}
	if access := written & accessModifiers; access != syntax.Public && access != 0 &&
		symbols.AccessOf(access, symbols.PrivateAccess) == symbols.PublicAccess {
		s.report(severalAccesses, "%s has more than one access modifier", s.name)
	}
	return written
}

var modifiersOfTypes = [...]syntax.Modifiers{
	symbols.Class:     commonModifiers | syntax.Abstract | syntax.Sealed | syntax.Static,
	symbols.Struct:    commonModifiers | syntax.Readonly,
	symbols.Interface: commonModifiers,
	symbols.Enum:      commonModifiers &^ syntax.Unsafe,
	symbols.Delegate:  commonModifiers,
}

func (s subject) typeModifiers(part *symbols.Part) {
	t, allowed := part.Type, modifiersOfTypes[part.Type.Kind]
	if t.Outer == nil {
		allowed &^= syntax.Hides
	}
	has := s.allowOnly(part.Decl().Modifiers, allowed).Has
	switch {
	case has(syntax.Abstract) && has(syntax.Sealed|syntax.Static):
		s.report(abstractSealedClass, "an abstract class cannot be sealed or static")
	case has(syntax.Sealed) && has(syntax.Static):
		s.report(staticSealedClass, "a class cannot be both static and sealed")
	case t.Outer == nil && has(syntax.Private|syntax.Protected) && !has(syntax.Public):
		s.report(privateInNamespace, "a type that is not nested can only be public or internal")
	case t.Outer != nil && has(syntax.Protected):
		s.allowsProtected(t.Outer)
	}
}

func (s subject) allowsProtected(owner *symbols.Type) {
	switch {
	case owner.Kind == symbols.Struct:
		s.report(protectedInStruct, "a struct cannot have protected members")
	case owner.IsStaticClass():
		s.report(protectedInStatic, "a static class cannot have protected members")
	}
}

func allowedModifiers(m *symbols.Member) syntax.Modifiers {
	decl, allowed := m.Decl(), codeModifiers
	switch decl.Kind {
	case syntax.Field:
		if decl.Modifiers.Has(syntax.Const) {
			return accessModifiers | syntax.Hides | syntax.Static | syntax.Abstract
		}
		return commonModifiers | syntax.Static | syntax.Readonly | syntax.Volatile | syntax.Abstract
	case syntax.Constructor:
		return accessModifiers | syntax.Static | syntax.Extern | syntax.Unsafe
	case syntax.Operator:
		return codeModifiers | syntax.Readonly
	case syntax.Method:
		allowed |= syntax.Async
	case syntax.Indexer:
		allowed &^= syntax.Static
	}
	if m.Owner.Kind == symbols.Struct {
		allowed = allowed&^(syntax.Abstract|syntax.Virtual) | syntax.Readonly
	}
	if decl.Modifiers.Has(syntax.Ref) {
		allowed |= syntax.Readonly
	}
	switch {
	case m.Owner.Kind == symbols.Interface:
		allowed &^= syntax.Override
	case decl.Explicit != nil:
		allowed &^= accessModifiers | virtualModifiers | syntax.Sealed | syntax.Hides
	}
	return allowed
}

// memberModifiers returns those of a member's modifiers that may stand on it.
func (s subject) memberModifiers(m *symbols.Member) syntax.Modifiers {
	modifiers := s.allowOnly(m.Decl().Modifiers, allowedModifiers(m))
	switch {
	case m.Kind == symbols.Field:
		s.fieldModifiers(m, modifiers)
	case m.Kind == symbols.Constructor:
		s.constructorModifiers(m)
	case m.Owner.Kind != symbols.Interface && m.Decl().Kind != syntax.Operator:
		s.codeModifiers(m, modifiers)
	}
	return modifiers
}

func (s subject) fieldModifiers(m *symbols.Member, modifiers syntax.Modifiers) {
	switch has := modifiers.Has; {
	case has(syntax.Abstract):
		s.report(abstractField, "a field cannot be abstract, though a property can")
	case has(syntax.Static) && has(syntax.Const):
		s.report(staticConstant, "a constant is always static, so leave out the word")
	case has(syntax.Readonly) && has(syntax.Volatile):
		s.report(readonlyVolatile, "a field cannot be both readonly and volatile")
	case m.Owner.Kind == symbols.Interface && !m.IsStatic():
		s.report(fieldInInterface, "an interface cannot have fields")
	default:
		s.fitsOwner(m, modifiers)
	}
}

func (s subject) constructorModifiers(m *symbols.Member) {
	decl := m.Decl()
	switch {
	case m.IsStatic() && decl.Modifiers.Has(accessModifiers):
		s.report(staticConstructorMods, "a static constructor cannot have an access modifier")
	case m.IsStatic() && len(decl.Params) > 0:
		s.report(staticConstructorArgs, "a static constructor cannot have parameters")
	case m.IsStatic() && decl.Chain.Exists():
		keyword := syntax.Extent{Start: decl.Chain.Start, End: decl.Chain.Start + int32(len("base"))}
		s.on(keyword).report(staticConstructorCall, "a static constructor cannot call another constructor")
	case m.IsStatic():
	case m.Owner.Kind == symbols.Interface:
		s.report(interfaceConstructor, "an interface cannot have a constructor")
	case m.Owner.IsStaticClass():
		s.report(constructorInStatic, "the static class %s can only have a static constructor", m.Owner)
	default:
		s.fitsOwner(m, decl.Modifiers)
	}
}

func (s subject) codeModifiers(m *symbols.Member, modifiers syntax.Modifiers) {
	has, owner := modifiers.Has, m.Owner
	switch {
	case has(virtualModifiers) && m.Access() == symbols.PrivateAccess:
		s.report(privateVirtual, "%s is private, and so cannot be virtual, abstract or an override", s.name)
	case has(virtualModifiers) && has(syntax.Static):
		s.report(staticVirtual, "%s is static, and so cannot be virtual, abstract or an override", s.name)
	case has(syntax.Override) && has(syntax.Hides|syntax.Virtual):
		s.report(overrideAndNew, "%s is an override, and so cannot be new or virtual", s.name)
	case has(syntax.Sealed) && !has(syntax.Override):
		s.report(sealedNonOverride, "%s is no override, and so cannot be sealed", s.name)
	case has(syntax.Abstract) && has(syntax.Extern):
		s.report(abstractExtern, "%s cannot be both abstract and extern", s.name)
	case has(syntax.Abstract) && has(syntax.Sealed):
		s.report(abstractSealed, "%s cannot be both abstract and sealed", s.name)
	case has(syntax.Abstract) && has(syntax.Virtual):
		s.report(abstractVirtual, "%s cannot be both abstract and virtual", s.name)
	case has(syntax.Abstract) && !owner.Modifiers.Has(syntax.Abstract) && !owner.MayBeGenerated():
		s.onCode(m, func(at subject) { at.report(abstractInConcrete, "%s is abstract, but %s is not", s.name, owner) })
	case has(syntax.Virtual) && owner.Modifiers.Has(syntax.Sealed):
		s.onCode(m, func(at subject) { at.report(virtualInSealed, "%s is virtual, but %s is sealed", s.name, owner) })
	default:
		s.fitsOwner(m, modifiers)
	}
}

// onCode reports on each accessor of a property, and on any other member itself.
func (s subject) onCode(m *symbols.Member, report func(subject)) {
	if m.Kind != symbols.Property {
		report(s)
		return
	}
	for _, accessor := range m.Decl().Accessors {
		report(s.onAccessor(accessor))
	}
}

func (s subject) fitsOwner(m *symbols.Member, modifiers syntax.Modifiers) {
	if modifiers.Has(syntax.Protected) && !modifiers.Has(syntax.Override) {
		s.allowsProtected(m.Owner)
	}
	if m.Owner.IsStaticClass() && !m.IsStatic() && m.Decl().Kind != syntax.Indexer {
		s.report(instanceInStatic, "%s must be static, as its class %s is", s.name, m.Owner)
	}
}
