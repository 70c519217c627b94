package declare

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func (s subject) baseList(part *symbols.Part) {
	t, scope := part.Type, part.BaseListScope()
	var listed []*symbols.Type
	for _, ref := range part.Decl().Bases {
		base := s.writtenType(scope, nil, ref)
		switch {
		case !isExact(base):
		case t.Kind == symbols.Enum:
			if !base.Primitive.IsIntegral() || base.Primitive == symbols.Char {
				s.on(ref).report(enumBase, "an enum is stored in an integer type, and %s is none", base)
			}
		case base.Kind == symbols.Interface:
			s.baseInterface(t, ref, base, listed)
		case base.Kind == symbols.TypeParam:
			s.on(ref).report(typeParameterBase, "%s cannot inherit from the type parameter %s", t, base)
		case t.Kind == symbols.Class && len(listed) == 0 && base.Kind != symbols.Array:
			s.baseClass(t, ref, base)
		case t.Kind != symbols.Class || base.Kind != symbols.Class:
			s.on(ref).report(baseIsNoInterface, "only interfaces can be listed here, and %s is none", base)
		case slices.ContainsFunc(listed, func(each *symbols.Type) bool { return each.Kind == symbols.Class }):
			s.on(ref).report(severalBases, "%s can have only one base class, and %s would be a second", t, base)
		case listed[0].Kind == symbols.Interface:
			s.on(ref).report(baseAfterInterface, "the base class %s must come before the interfaces", base)
		}
		listed = append(listed, base)
	}
}

// specialClasses are those of System from which only the compiler derives types.
var specialClasses = []string{"Array", "Delegate", "Enum", "MulticastDelegate", "ValueType"}

func isSpecialClass(t *symbols.Type) bool {
	return slices.Contains(specialClasses, t.Name) && t.IsLibrary("System", t.Name)
}

func isSealed(t *symbols.Type) bool {
	return t.Kind != symbols.Class || t.Modifiers.Has(syntax.Sealed) && !t.IsOtherVersion()
}

func (s subject) baseClass(t *symbols.Type, ref *syntax.TypeRef, base *symbols.Type) {
	switch {
	case isSpecialClass(base):
		s.on(ref).report(specialBase, "no class can inherit from %s", base)
	case t.IsStaticClass() && base.Primitive != symbols.Object:
		s.on(ref).report(staticClassBase, "the static class %s cannot have a base class", t)
	case isSealed(base):
		s.on(ref).report(sealedBase, "%s cannot inherit from %s, which is sealed", t, base)
	case base.IsStaticClass():
		s.report(staticBase, "%s cannot inherit from %s, which is static", t, base)
	case dependsOn(base, t, map[*symbols.Type]bool{}):
		s.report(circularBase, "%s cannot inherit from %s, which depends on %[1]s in turn", t, base)
	default:
		s.isVisibleIn(holderOfType(t), base, hiddenBase)
	}
}

// dependsOn reports whether a class is another, or is derived from it or nested in it by any steps.
// It reads the base lists again, since Base leaves out the link that would close a circle.
func dependsOn(from, on *symbols.Type, seen map[*symbols.Type]bool) bool {
	if from == nil || from.Origin != on.Origin || seen[from.Def] {
		return false
	}
	def := from.Def
	seen[def] = true
	leadsThere := func(part *symbols.Part) bool {
		if def.Kind != symbols.Class || len(part.Header.Bases) == 0 {
			return false
		}
		base := def.Base()
		if base == nil || base.Primitive == symbols.Object {
			base = part.BaseListScope().Resolve(part.Header.Bases[0])
		}
		return base.Kind == symbols.Class && dependsOn(base, on, seen)
	}
	return def == on || slices.ContainsFunc(def.Parts, leadsThere) || dependsOn(def.Outer, on, seen)
}

func (s subject) baseInterface(t *symbols.Type, ref *syntax.TypeRef, base *symbols.Type, listed []*symbols.Type) {
	isOwn := func(each *symbols.Type) bool { return each.Def == t }
	switch {
	case slices.Contains(listed, base) && !base.HasMissing:
		s.on(ref).report(duplicateInterface, "%s is listed twice", base)
	case t.IsStaticClass():
		s.on(ref).report(staticClassInterface, "the static class %s cannot implement an interface", t)
	case t.Kind != symbols.Interface:
	case isOwn(base) || slices.ContainsFunc(base.AllInterfaces(), isOwn):
		s.report(circularInterface, "%s cannot inherit from %s, which inherits from it in turn", t, base)
	default:
		s.isVisibleIn(holderOfType(t), base, hiddenInterface)
	}
}
