package symbols

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/syntax"
)

// IsFullyKnown reports whether the compiler sees a type as we do: with these bases, interfaces and members, and no
// others. It does not look at type arguments.
func (t *Type) IsFullyKnown() bool {
	isOfNewerLibrary := t.Origin == Library && t.universe.Gaps().IsNewerVersion && t.Primitive == NotPrimitive
	if t.Kind == Missing || isOfNewerLibrary && len(t.Parts) > 0 {
		return false
	}
	isUnsure := func(each *Type) bool { return !each.Def.isDeclarationKnown() }
	return !slices.ContainsFunc(t.definitionsAbove(), isUnsure) && !slices.ContainsFunc(t.AllInterfaces(), isUnsure)
}

func (t *Type) isDeclarationKnown() bool {
	if t.Kind == TypeParam {
		hasMissing := func(ref *syntax.TypeRef) bool { return t.scope.Resolve(ref).HasMissing }
		return !t.hasUnknownConstraints && !t.isBoundByParam() &&
			(t.scope == nil || !slices.ContainsFunc(t.Param.Constraints, hasMissing))
	}
	if t.IsApproximate() || t.MayBeGenerated() || t.Modifiers.Has(syntax.FileLocal) && len(t.Parts) > 1 {
		return false
	}
	for _, part := range t.Parts {
		source, scope := part.Unit.Source, part.BaseListScope()
		if source.IsBroken || source.Outline.HasUnsureIf && t.unsureDeclaration() != nil {
			return false
		}
		for _, ref := range part.Header.Bases {
			if base := scope.Resolve(ref); base.HasMissing && (base.Kind != Missing || !scope.IsAbsent(ref)) {
				return false
			}
		}
	}
	return true
}

// IsAbsentType is IsAbsent for a missing type whose written place is not at hand. It needs a universe without gaps.
func (u *Universe) IsAbsentType(t *Type) bool {
	isWritten := t.Kind == Missing && t.rivals == nil && t.Name != "pointer" && !strings.ContainsAny(t.Name, ".? ")
	return isWritten && !u.Gaps().lacksReferences() && u.Gaps().Possible == nil &&
		u.TopLevel().IsAbsent(&syntax.TypeRef{Name: t.Name})
}

// IsAbsent reports whether the compiler surely finds no type for a written name.
func (s *Scope) IsAbsent(ref *syntax.TypeRef) bool {
	if ref == nil || ref.Kind != syntax.NamedType || slices.Contains(contextualTypes, ref.Name) ||
		s.resolveEntity(ref).Type != nil || s.MayLackRef(ref, false) || s.universe.hiddenTypes()[ref.Name] != "" {
		return false
	}
	for _, unit := range s.universe.units {
		if !unit.Source.IsBroken {
			continue
		}
		text := unit.Source.File().Text
		if text == "" || strings.Contains(text, "\x00") || strings.Contains(text, ref.Name) {
			return false
		}
	}
	return true
}
