package symbols

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/syntax"
)

// The errors in written types.
const (
	ambiguousName         diag.Code = 104
	wrongKindOfName       diag.Code = 118
	inaccessibleType      diag.Code = 122
	notInNamespace        diag.Code = 234
	unknownType           diag.Code = 246
	wrongTypeArgCount     diag.Code = 305
	takesNoTypeArgs       diag.Code = 307
	notGeneric            diag.Code = 308
	notInGlobal           diag.Code = 400
	notInType             diag.Code = 426
	obsoleteUse           diag.Code = 619
	lookupInTypeParameter diag.Code = 704
	arrayOfStaticClass    diag.Code = 719
)

// Site is the place of a written type that is being checked.
type Site struct {
	File   *syntax.File
	Report func(diag.Diagnostic)
	// Member is the member in which the type is written, if any. An obsolete one may use obsolete types.
	Member *Member
	// Declared is the name being declared, if the type is in a signature. Unmet constraints are reported there.
	Declared src.Span
}

func (site Site) require(feature syntax.Feature, node syntax.Node) {
	if problem, isTooNew := site.File.Require(feature, node); isTooNew {
		site.Report(problem)
	}
}

// CheckType is Resolve, and reports what is wrong with the written type. It accepts var and dynamic.
func (s *Scope) CheckType(site Site, ref *syntax.TypeRef) *Type {
	if ref == nil {
		return s.Resolve(nil)
	}
	if ref.Kind == syntax.NamedType {
		found := s.checkNamed(site, ref, false)
		if found.Namespace != nil {
			site.Report(diag.Errorf(wrongKindOfName, site.File.Span(ref),
				"%s is a namespace, but a type is needed here", found.Namespace.FullName).About(ref.Name, ""))
		}
		if found.Type == nil {
			return s.universe.Missing(dottedName(ref))
		}
		return found.Type
	}
	s.checkAll(site, ref.Args)
	if ref.Elem != nil {
		elem := s.CheckType(site, ref.Elem)
		if ref.Kind == syntax.ArrayType && elem.IsStaticClass() {
			site.Report(diag.Errorf(arrayOfStaticClass, site.File.Span(ref.Elem),
				"there can be no array of %s, which is a static class", elem))
		}
		if ref.Kind == syntax.NullableType && elem.Kind != TypeParam && elem.IsReference() && !elem.IsApproximate() {
			site.require(syntax.FeatureNullableReference, syntax.Extent{Start: ref.End - 1, End: ref.End})
		}
	}
	return s.Resolve(ref)
}

// CheckEntity is CheckType for a place where a namespace may stand too.
func (s *Scope) CheckEntity(site Site, ref *syntax.TypeRef) Entity {
	if ref.Kind != syntax.NamedType {
		return Entity{Type: s.CheckType(site, ref)}
	}
	return s.checkNamed(site, ref, true)
}

func (s *Scope) checkAll(site Site, refs []*syntax.TypeRef) []*Type {
	if len(refs) == 0 {
		return nil
	}
	types := make([]*Type, len(refs))
	for i, ref := range refs {
		if ref.Kind != syntax.OmittedType {
			types[i] = s.CheckType(site, ref)
		}
	}
	return types
}

// contextualTypes are the names that mean something to the compiler when no type has them.
var contextualTypes = []string{"var", "dynamic", "nint", "nuint"}

func (s *Scope) checkNamed(site Site, ref *syntax.TypeRef, mayBeNamespace bool) Entity {
	var container, found Entity
	switch alias := ref.Alias(); {
	case ref.Qualifier != nil:
		container = s.checkNamed(site, ref.Qualifier, true)
	case alias == "global":
		container.Namespace = s.universe.Global
	case alias != "": // it may be an extern alias, of which nothing is known
		container = s.Find("", alias, nil)
	}
	args := s.checkAll(site, ref.Args)
	switch {
	case ref.Qualifier == nil && ref.Alias() == "":
		found = s.Find("", ref.Name, args)
		if !found.Found() && args == nil && slices.Contains(contextualTypes, ref.Name) {
			if strings.HasSuffix(ref.Name, "int") && !s.MayLack(container, ref.Name, false) {
				site.require(syntax.FeatureNativeInteger, ref)
			}
			return found
		}
	case !container.Found() || container.Type != nil && container.Type.Kind == Missing:
		return found
	case container.Type != nil && container.Type.Kind == TypeParam:
		site.Report(diag.Errorf(lookupInTypeParameter, site.File.Span(ref),
			"the type parameter %s has no nested types", container.Type))
		return found
	default:
		found = s.Within(container, ref.Name, args)
	}
	if found.Found() {
		s.checkFound(site, site.File.Span(ref), found, ref.Args)
	} else if !s.MayLack(container, ref.Name, mayBeNamespace) && !s.MayBeSwitchedOff(site.File, ref.Name) {
		site.Report(s.notFound(LastName(site.File, ref), container, ref.Name, len(args)))
	}
	return found
}

// LastName returns the place of the last part of a dotted name, with its type arguments.
func LastName(file *syntax.File, ref *syntax.TypeRef) src.Span {
	span := file.Span(ref)
	if ref.Qualifier != nil {
		span.Start = ref.Qualifier.End
	} else {
		span.Start += int32(len(ref.Alias()))
	}
	if span.Start > ref.Start && span.Start < span.End {
		span.Start += int32(max(0, strings.Index(span.Text(), ref.Name)))
	}
	return span
}

// CheckFound reports what is wrong with a type that Find, FindAt or Within has given: that it is ambiguous or
// obsolete, or that its written arguments break its constraints.
func (s *Scope) CheckFound(site Site, node syntax.Node, found Entity, args []*syntax.TypeRef) {
	s.checkFound(site, site.File.Span(node), found, args)
}

func (s *Scope) checkFound(site Site, span src.Span, found Entity, args []*syntax.TypeRef) {
	t := found.Type
	if t == nil {
		return
	}
	if t.rivals != nil && !s.MayBeSwitchedOff(site.File, t.Name) {
		site.Report(diag.Errorf(ambiguousName, span, "%s could mean %s or %s",
			t.Name, t.rivals[0].FullName(), t.rivals[1].FullName()).About(t.Name, ""))
	}
	if reason, isError := t.ObsoleteError(); isError && !s.IsInObsolete(site.Member) {
		site.Report(diag.Errorf(obsoleteUse, span, "%s is obsolete: %s", t, reason).About(t.Name, ""))
	}
	if len(args) != t.Arity || t.Arity == 0 || args[0].Kind == syntax.OmittedType {
		return
	}
	first := len(t.Args) - t.Arity
	subst := func(bound *Type) *Type { return bound.Substitute(t.Args, nil) }
	for i, arg := range args {
		at := site.Declared
		if at.File == nil {
			at = site.File.Span(arg)
		}
		for _, d := range UnmetConstraints(at, t.Def.Args[first+i], t.Args[first+i], t.Name, subst) {
			site.Report(d)
		}
	}
}

func (s *Scope) notFound(span src.Span, container Entity, name string, arity int) diag.Diagnostic {
	if d, exists := s.Unusable(span, container, name, arity); exists {
		return d
	}
	switch {
	case container.Type != nil:
		owner := container.Type.FullName()
		return diag.Errorf(notInType, span, "%s has no nested type %s", container.Type, name).About(name, owner)
	case container.Namespace == s.universe.Global:
		return diag.Errorf(notInGlobal, span, "the global namespace has no type or namespace %s", name).About(name, "")
	case container.Namespace != nil:
		owner := container.Namespace.FullName
		d := diag.Errorf(notInNamespace, span, "the namespace %s has no type or namespace %s", owner, name)
		return d.About(name, owner)
	}
	return diag.Errorf(unknownType, span, "the type or namespace %s is not known here", name).About(name, "")
}
