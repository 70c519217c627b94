package declare

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func (s subject) onParam(param *syntax.Param) subject {
	return s.on(s.word(param.Type.End, param.Name))
}

// params checks a parameter list and returns its types. The member is nil for a delegate or a primary constructor.
func (s subject) params(scope *symbols.Scope, m *symbols.Member, params []*syntax.Param) []*symbols.Type {
	types := make([]*symbols.Type, len(params))
	for i, param := range params {
		named := s.onParam(param)
		types[i] = named.writtenType(scope, m, param.Type)
		named.attributes(scope, m, param.Attributes, onParameter)
		s.paramType(scope, param, types[i])
		s.paramPlace(params, i)
		if slices.ContainsFunc(params[:i], func(other *syntax.Param) bool { return other.Name == param.Name }) {
			named.report(duplicateParam, "two parameters are named %s", param.Name)
		}
		if m == nil {
			continue
		}
		s.pointerIsAllowed(m, param.Type)
		if slices.ContainsFunc(m.TypeParams(), func(t *symbols.Type) bool { return t.Name == param.Name }) {
			named.report(paramNamedAsType, "%s is the name of a type parameter already", param.Name)
		}
		kind := m.Decl().Kind
		if param.Modifiers.Has(syntax.Ref|syntax.Out) && (kind == syntax.Indexer || kind == syntax.Operator) {
			s.on(param).report(refNotAllowed, "an indexer or operator cannot have ref or out parameters")
		}
	}
	return types
}

func (s subject) paramType(scope *symbols.Scope, param *syntax.Param, t *symbols.Type) {
	isArray := t.Kind == symbols.Array && t.Rank == 1
	mayBeCollection := t.Primitive == symbols.NotPrimitive || t.Primitive == symbols.String
	switch {
	case t.Primitive == symbols.Void:
		s.on(param.Type).report(voidParam, "a parameter cannot be void")
	case !isExact(t):
	case t.IsStaticClass() && scope.Enclosing().Kind != symbols.Interface:
		s.on(param.Type).report(staticParam, "no parameter can have the type %s, which is a static class", t)
	case !param.Modifiers.Has(syntax.Params) || isArray:
	case isSequence(t):
		s.on(param).require(syntax.FeatureParamsCollection)
	case !mayBeCollection || !s.file.Allows(syntax.FeatureParamsCollection):
		s.on(s.word(param.Start, "params")).report(paramsType, "params needs an array, and %s is none", t)
	}
}

func isSequence(t *symbols.Type) bool {
	return t.Primitive == symbols.NotPrimitive && t.Kind != symbols.Array &&
		t.AssignableTo(t.Universe().Known("System.Collections.IEnumerable"))
}

// paramPlace checks a parameter's modifiers and default value against its place in the list.
func (s subject) paramPlace(params []*syntax.Param, i int) {
	param := params[i]
	has, isOptional := param.Modifiers.Has, func(each *syntax.Param) bool { return each.Default != nil }
	switch {
	case has(syntax.This) && i > 0:
		s.on(s.word(param.Start, "this")).report(thisNotFirst, "only the first parameter can be marked this")
	case has(syntax.Params) && i < len(params)-1:
		s.on(param).report(paramsNotLast, "a params parameter must be the last")
	case has(syntax.Params) && isOptional(param):
		s.on(s.word(param.Start, "params")).report(paramsWithDefault, "a params parameter cannot have a default")
	case has(syntax.Ref|syntax.Out) && !has(syntax.Readonly) && isOptional(param):
		keyword := syntax.Extent{Start: param.Start, End: param.Start + int32(len("ref"))}
		s.on(keyword).report(refWithDefault, "a ref or out parameter cannot have a default")
	case !has(syntax.Params) && !isOptional(param) && slices.ContainsFunc(params[:i], isOptional):
		next := param.End + int32(max(0, strings.IndexAny(s.file.Text[param.End:], ",)]")))
		s.on(syntax.Extent{Start: next, End: next + 1}).report(requiredAfterDefault,
			"%s needs a default, since a parameter before it has one", param.Name)
	}
}

// typeParams checks the type parameters of a type or a method, with their constraints.
func (s subject) typeParams(scope *symbols.Scope, user holder, params []*syntax.TypeParam) {
	for i, param := range params {
		isSame := func(other *syntax.TypeParam) bool { return other.Name == param.Name }
		switch m := user.member; {
		case slices.ContainsFunc(params[:i], isSame):
			s.on(param).report(duplicateTypeParam, "two type parameters are named %s", param.Name)
		case param.Name == s.name:
			s.on(param).report(typeParamNamedAsType, "a type parameter cannot have the name of what it belongs to")
		case m != nil && len(param.Constraints) > 0 && (m.Modifiers.Has(syntax.Override) || m.Explicit() != nil):
			s.on(s.word(m.Pos(), "where")).require(syntax.FeatureOverrideConstraint)
			s.on(param.Constraints[0]).report(inheritedConstraints,
				"%s inherits its constraints, and cannot repeat them", s.name)
		default:
			s.constraints(scope, user, param)
		}
	}
}

func (s subject) constraints(scope *symbols.Scope, user holder, param *syntax.TypeParam) {
	var listed []*symbols.Type
	for _, ref := range param.Constraints {
		bound := s.on(param).writtenType(scope, user.member, ref)
		at := s.on(ref)
		switch {
		case !isExact(bound):
		case slices.Contains(listed, bound) && !bound.HasMissing:
			at.report(duplicateConstraint, "%s is listed twice", bound)
		case bound.Kind != symbols.Interface && bound.Kind != symbols.TypeParam:
			at.classConstraint(param, ref, bound)
		}
		at.isVisibleIn(user, bound, hiddenConstraint)
		listed = append(listed, bound)
	}
}

func (s subject) classConstraint(param *syntax.TypeParam, ref *syntax.TypeRef, bound *symbols.Type) {
	switch {
	case bound.Kind == symbols.Array:
	case bound.Primitive == symbols.Object || bound.IsLibrary("System", "Array") ||
		bound.IsLibrary("System", "ValueType"):
		s.report(specialConstraint, "%s cannot be a constraint", bound)
	case isSpecialClass(bound):
		s.require(syntax.FeatureEnumConstraint)
	case bound.IsStaticClass():
		s.report(staticConstraint, "the static class %s cannot be a constraint", bound)
	case isSealed(bound):
		s.report(sealedConstraint, "%s cannot be a constraint, since nothing can inherit from it", bound)
	case ref != param.Constraints[0]:
		s.report(classConstraintLate, "the class %s must be the first constraint", bound)
	case param.IsClass || param.IsStruct:
		s.report(classAndKind, "the constraint %s cannot be combined with class or struct", bound)
	}
}
