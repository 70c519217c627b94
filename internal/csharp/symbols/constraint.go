package symbols

import (
	"slices"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/syntax"
)

// The errors in type arguments.
const (
	needsConstructor    diag.Code = 310
	classBreaksBound    diag.Code = 311
	nullableBreaksClass diag.Code = 312
	nullableBreaksBound diag.Code = 313
	paramBreaksBound    diag.Code = 314
	structBreaksBound   diag.Code = 315
	needsReferenceType  diag.Code = 452
	needsValueType      diag.Code = 453
	staticTypeArgument  diag.Code = 718
)

// UnmetConstraints lists the constraints of a type parameter that its argument surely breaks. The owner is the name of
// the generic type or method, and subst puts all of its arguments into a type.
func UnmetConstraints(span src.Span, param, arg *Type, owner string, subst func(*Type) *Type) []diag.Diagnostic {
	if arg == nil || arg.Kind == Missing || arg.IsApproximate() || arg.hasUnknownConstraints {
		return nil
	}
	var unmet []diag.Diagnostic
	add := func(code diag.Code, need string) []diag.Diagnostic {
		unmet = append(unmet, diag.Errorf(code, span, "%s cannot be the %s of %s, which %s", arg, param, owner, need))
		return unmet
	}
	decl := param.Param
	switch {
	case arg.IsStaticClass():
		return add(staticTypeArgument, "cannot be a static class")
	case !decl.IsClass && !decl.IsStruct && !decl.HasNew && len(decl.Constraints) == 0 || !arg.HasKnownAncestry():
		return nil
	case decl.IsClass && !arg.IsReference():
		return add(needsReferenceType, "must be a reference type")
	case decl.IsStruct && (!arg.IsValue() || arg.NullableOf() != nil) && !arg.isBoundByParam():
		return add(needsValueType, "must be a value type that cannot be null")
	}
	for _, bound := range append([]*Type{param.Base()}, param.Interfaces()...) {
		bound = subst(bound)
		isImplied := decl.IsStruct && bound.IsLibrary("System", "ValueType")
		if !isImplied && !bound.HasMissing && !arg.HasMissing && !arg.meets(bound) {
			add(arg.boundError(bound), "must be or inherit from "+bound.String())
		}
	}
	if decl.HasNew && !arg.mayBeMadeByNew() {
		add(needsConstructor, "must not be abstract, and needs a public constructor without parameters")
	}
	return unmet
}

// IsStaticClass reports whether the type is a static class.
func (t *Type) IsStaticClass() bool { return t.Kind == Class && t.Modifiers.Has(syntax.Static) }

// HasKnownAncestry reports whether the real type has no base types or interfaces besides those that are known.
func (t *Type) HasKnownAncestry() bool {
	isUnsure := func(def *Type) bool {
		return def.MayLackBase() || def.IsApproximate() || def.HasUnsureText() ||
			def.Primitive != Object && def.IsOtherVersion()
	}
	return !slices.ContainsFunc(t.definitionsAbove(), isUnsure) &&
		!slices.ContainsFunc(t.AllInterfaces(), func(each *Type) bool { return isUnsure(each.Def) })
}

// isBoundByParam reports whether a type parameter is constrained to another, whose constraints it then has too.
func (t *Type) isBoundByParam() bool {
	return t.Kind == TypeParam && (t.Base().Kind == TypeParam || len(t.Param.Constraints) > len(t.Interfaces())+1)
}

func (t *Type) meets(bound *Type) bool {
	if t.NullableOf() != nil && bound.Kind == Interface {
		return false
	}
	// Base keeps only one of the classes and type parameters that a type parameter is constrained to.
	hasMoreBounds := t.Kind == TypeParam && len(t.Param.Constraints) > len(t.Interfaces())+1
	return hasMoreBounds || t.AssignableTo(bound)
}

func (t *Type) boundError(bound *Type) diag.Code {
	switch {
	case t.IsReference():
		return classBreaksBound
	case t.NullableOf() != nil && bound.Kind == Interface:
		return nullableBreaksBound
	case t.NullableOf() != nil:
		return nullableBreaksClass
	case t.Kind == TypeParam:
		return paramBreaksBound
	}
	return structBreaksBound
}

func (t *Type) mayBeMadeByNew() bool {
	switch t.Kind {
	case Struct, Enum:
		return true
	case TypeParam:
		return t.Param.HasNew || t.Param.IsStruct || t.isBoundByParam()
	case Class:
		return !t.IsAbstract() && slices.ContainsFunc(t.Named(ConstructorName), func(m *Member) bool {
			return m.Modifiers.Has(syntax.Public) && len(m.Params()) == 0
		})
	}
	return false
}
