package symbols

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Unusable explains a failed lookup of a type, if there is one of that name that is inaccessible or takes another
// number of type arguments. With the zero Entity as its container, the name was looked up from this scope outwards.
func (s *Scope) Unusable(span src.Span, container Entity, name string, arity int) (diag.Diagnostic, bool) {
	candidates := s.namesakes(container, name)
	if len(candidates) == 0 {
		return diag.Diagnostic{}, false
	}
	t := candidates[0]
	if i := slices.IndexFunc(candidates, func(each *Type) bool { return each.Arity == arity }); i >= 0 {
		t = candidates[i]
	}
	var d diag.Diagnostic
	switch {
	case t.Arity == arity:
		d = diag.Errorf(inaccessibleType, span, "%s is %s, and cannot be used here", t, t.Access())
	case t.Kind == TypeParam:
		d = diag.Errorf(takesNoTypeArgs, span, "the type parameter %s takes no type arguments", t)
	case t.Arity == 0:
		d = diag.Errorf(notGeneric, span, "%s is not generic, and takes no type arguments", t)
	case t.Arity == 1:
		d = diag.Errorf(wrongTypeArgCount, span, "%s needs 1 type argument", t)
	default:
		d = diag.Errorf(wrongTypeArgCount, span, "%s needs %d type arguments", t, t.Arity)
	}
	return d.About(name, ""), true
}

// namesakes lists the types that a lookup meets, the nearest first, whatever their access and arity.
func (s *Scope) namesakes(container Entity, name string) (types []*Type) {
	add := func(chain *Type) {
		for t := chain; t != nil; t = t.sameName {
			isOwn := t.Origin == s.origin
			if s.origin.sees(t.Origin) && (isOwn || t.Origin != Library || t.Access() != InternalAccess) {
				types = append(types, t)
			}
		}
	}
	addNested := func(outer *Type) {
		for at := outer; at != nil; at = at.Base() {
			add(at.Def.nested[name])
		}
	}
	if container.Namespace != nil {
		add(container.Namespace.types[name])
	}
	addNested(container.Type)
	for at := s; at != nil && !container.Found(); at = at.parent {
		for _, param := range at.typeParams {
			if param.Name == name {
				types = append(types, param)
			}
		}
		addNested(at.Type)
		if at.namespace != nil {
			add(at.namespace.types[name])
			for _, namespace := range at.imported().namespaces {
				add(namespace.types[name])
			}
		}
	}
	return types
}

// MayBeSwitchedOff reports whether an undecided #if may change what a type's name means in a file.
func (s *Scope) MayBeSwitchedOff(file *syntax.File, name string) bool {
	return s.universe.hiddenTypes()[name] != "" || file.UnsureAbout(&syntax.TypeDecl{}) != nil
}

// ObsoleteError reports whether using the type is an error, and gives its author's reason.
func (t *Type) ObsoleteError() (reason string, isError bool) {
	for _, part := range t.Parts {
		reason, isError = obsoleteError(part.Header.Attributes)
		if isError {
			return reason, !t.IsOtherVersion()
		}
	}
	return "", false
}

// ObsoleteError reports whether using the member is an error, and gives its author's reason.
func (m *Member) ObsoleteError() (reason string, isError bool) {
	reason, isError = obsoleteError(m.Decl().Attributes)
	return reason, isError && !m.Owner.IsOtherVersion()
}

func obsoleteError(attributes []*syntax.Attribute) (reason string, isError bool) {
	for _, attribute := range attributes {
		if len(attribute.Args) < 2 || !isObsolete(attribute) {
			continue
		}
		message, hasMessage := attribute.Args[0].Value.(*syntax.Literal)
		flag, hasFlag := attribute.Args[1].Value.(*syntax.Literal)
		if hasMessage && hasFlag && message.Kind == syntax.StringLiteral {
			return message.Text, flag.Kind == syntax.BoolLiteral && flag.Int != 0
		}
	}
	return "", false
}

func isObsolete(a *syntax.Attribute) bool {
	return strings.TrimSuffix(a.Type.Name, "Attribute") == "Obsolete"
}

// IsInObsolete reports whether code is itself obsolete, and so may use what is. The member may be nil.
func (s *Scope) IsInObsolete(m *Member) bool {
	if m != nil && slices.ContainsFunc(m.Decl().Attributes, isObsolete) {
		return true
	}
	isMarked := func(part *Part) bool { return slices.ContainsFunc(part.Header.Attributes, isObsolete) }
	for t := s.Enclosing(); t != nil; t = t.Outer {
		if slices.ContainsFunc(t.Parts, isMarked) {
			return true
		}
	}
	return false
}

// IsAmbiguous reports whether the type stands for a name that two usings supply.
func (t *Type) IsAmbiguous() bool { return t.rivals != nil }

// HasNamesake reports whether a written name meets any type, even one that it cannot mean.
func (s *Scope) HasNamesake(ref *syntax.TypeRef) bool {
	var container Entity
	if ref.Qualifier != nil {
		container = s.resolveEntity(ref.Qualifier)
	}
	return len(s.namesakes(container, ref.Name)) > 0
}

// EarlierNamesake returns a type of another kind that was declared before this one under its name, or nil.
func (t *Type) EarlierNamesake() *Type {
	for other := t.sameName; other != nil; other = other.sameName {
		if other.Origin == t.Origin && other.Arity == t.Arity {
			return other
		}
	}
	return nil
}

// NestedNamed returns a type of a name that is declared directly inside this one, whatever its arity, or nil.
func (t *Type) NestedNamed(name string) *Type { return t.Def.nested[name] }

// IsNamedAsNamespace reports whether the type's own assembly declares a namespace of its full name.
func (t *Type) IsNamedAsNamespace() bool {
	child := t.Namespace.children[t.Name]
	return t.Outer == nil && t.Arity == 0 && child != nil && child.origins&(1<<t.Origin) != 0
}
