package symbols

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/syntax"
)

// Scope is a place from which names are looked up: a namespace declaration, a type or a method.
type Scope struct {
	Type *Type // set in a type's scope

	universe   *Universe
	origin     Origin
	parent     *Scope
	namespace  *Namespace
	usings     []*syntax.Using
	imports    *imports
	typeParams []*Type
	site       *Type // whose base list is being read
}

// Entity is what a name can mean: a type or a namespace. The zero value means nothing was found.
type Entity struct {
	Type      *Type
	Namespace *Namespace
}

// Found reports whether the name meant anything.
func (e Entity) Found() bool { return e.Type != nil || e.Namespace != nil }

type imports struct {
	namespaces []*Namespace
	statics    []*Type
	aliases    map[string]*syntax.TypeRef
	bare       *Scope // the same place without its usings, where their targets are read
}

var noImports imports

func (s *Scope) imported() *imports {
	if s.imports != nil {
		return s.imports
	}
	usings := s.usings
	if s.parent == nil {
		usings = slices.Concat(usings, s.universe.globalUsings[s.origin])
	}
	s.imports = &noImports
	if len(usings) == 0 {
		return s.imports
	}
	bare := *s
	found := &imports{bare: &bare}
	for _, using := range usings {
		switch {
		case using.Target == nil:
		case using.Alias != "":
			if found.aliases == nil {
				found.aliases = map[string]*syntax.TypeRef{}
			}
			found.aliases[using.Alias] = using.Target
		default:
			if target := bare.resolveEntity(using.Target); target.Namespace != nil {
				found.namespaces = append(found.namespaces, target.Namespace)
			} else if target.Type != nil && using.Static {
				found.statics = append(found.statics, target.Type)
			}
		}
	}
	s.imports = found
	return found
}

// Origin returns the assembly of the code in this scope.
func (s *Scope) Origin() Origin { return s.origin }

// Enclosing returns the innermost type around the scope, or nil.
func (s *Scope) Enclosing() *Type {
	for at := s; at != nil; at = at.parent {
		if at.Type != nil {
			return at.Type
		}
		if at.site != nil {
			return at.site
		}
	}
	return nil
}

// Resolve returns the type that a reference names; a missing type if it names none.
func (s *Scope) Resolve(ref *syntax.TypeRef) *Type {
	u := s.universe
	if ref == nil {
		return u.Missing("?")
	}
	switch ref.Kind {
	case syntax.KeywordType:
		return u.keywordType(ref.Name)
	case syntax.ArrayType:
		return s.Resolve(ref.Elem).ArrayOf(max(1, int(ref.Rank)))
	case syntax.NullableType:
		return s.Resolve(ref.Elem).Nullable()
	case syntax.TupleType:
		return u.Tuple(s.ResolveAll(ref.Args), ref.TupleNames())
	case syntax.NamedType:
		if found := s.resolveEntity(ref); found.Type != nil {
			return found.Type
		}
		return u.Missing(dottedName(ref))
	default:
		return u.Missing("pointer")
	}
}

func dottedName(ref *syntax.TypeRef) string {
	var parts []string
	for at := ref; at != nil; at = at.Qualifier {
		parts = append(parts, at.Name)
	}
	slices.Reverse(parts)
	return strings.Join(parts, ".")
}

// ResolveAll resolves a list of types. The omitted arguments of typeof(List<>) come back as nil.
func (s *Scope) ResolveAll(refs []*syntax.TypeRef) []*Type {
	if len(refs) == 0 {
		return nil
	}
	types := make([]*Type, len(refs))
	for i, ref := range refs {
		if ref == nil || ref.Kind != syntax.OmittedType {
			types[i] = s.Resolve(ref)
		}
	}
	return types
}

func (s *Scope) resolveEntity(ref *syntax.TypeRef) Entity {
	if ref.Kind != syntax.NamedType {
		return Entity{Type: s.Resolve(ref)}
	}
	args := s.ResolveAll(ref.Args)
	if ref.Qualifier != nil {
		return s.Within(s.resolveEntity(ref.Qualifier), ref.Name, args)
	}
	return s.Find(ref.Alias(), ref.Name, args)
}

// Find looks up a simple name, or alias::name, from this scope outwards.
func (s *Scope) Find(alias, name string, args []*Type) Entity {
	if alias == "global" {
		return s.Within(Entity{Namespace: s.universe.Global}, name, args)
	} else if alias != "" {
		return s.Within(s.Find("", alias, nil), name, args)
	}
	for at := s; at != nil; at = at.parent {
		if found := s.FindAt(at, name, args); found.Found() {
			return found
		}
	}
	return Entity{}
}

// WithTypeParams returns the scope of a method or local function, and its type parameters, numbered from first.
func (s *Scope) WithTypeParams(decls []*syntax.TypeParam, first int) (*Scope, []*Type) {
	if len(decls) == 0 {
		return s, nil
	}
	inner := &Scope{universe: s.universe, origin: s.origin, parent: s}
	for i, decl := range decls {
		t := s.universe.newTypeParam(decl, first+i, true)
		t.scope = inner
		inner.typeParams = append(inner.typeParams, t)
	}
	return inner, inner.typeParams
}

// Parent returns the scope around this one, or nil.
func (s *Scope) Parent() *Scope { return s.parent }

// FindAt looks up a simple name in one level of this scope's chain.
func (s *Scope) FindAt(at *Scope, name string, args []*Type) Entity {
	for _, param := range at.typeParams {
		if param.Name == name && len(args) == 0 {
			return Entity{Type: param}
		}
	}
	if at.namespace == nil {
		return s.Within(Entity{Type: at.Type}, name, args)
	}
	if found := s.Within(Entity{Namespace: at.namespace}, name, args); found.Found() {
		return found
	}
	imported := at.imported()
	if target := imported.aliases[name]; target != nil && len(args) == 0 {
		if found := imported.bare.resolveEntity(target); found.Found() {
			return found
		}
		return Entity{Type: s.universe.Missing(dottedName(target))}
	}
	var best *Type
	for _, namespace := range imported.namespaces {
		t := pick(namespace.types[name], len(args), s.origin)
		switch {
		case t == nil || t == best:
		case s.mayBeHiddenByCore(t):
			return Entity{Type: s.universe.Missing(name)}
		case best != nil && s.provesAmbiguity(best) && s.provesAmbiguity(t):
			return Entity{Type: s.universe.ambiguous(best, t)}
		case best == nil || t.Origin > best.Origin:
			best = t
		}
	}
	if best != nil {
		return Entity{Type: construct(best, nil, args)}
	}
	for _, static := range imported.statics {
		if found := s.Within(Entity{Type: static}, name, args); found.Found() {
			return found
		}
	}
	return Entity{}
}

// provesAmbiguity reports whether the real compiler surely sees a type from here. The library that runs has types
// that the target may lack, and the internal types of the referenced projects are not told apart.
func (s *Scope) provesAmbiguity(t *Type) bool {
	if t.Origin == Library {
		return s.universe.IsChecking() && s.origin >= Core && !t.IsOtherVersion()
	}
	return s.origin >= Core && !t.IsApproximate() && !t.Modifiers.Has(syntax.FileLocal)
}

// Within looks up a name inside a namespace or a type, as seen from this scope.
func (s *Scope) Within(container Entity, name string, args []*Type) Entity {
	if namespace := container.Namespace; namespace != nil {
		t, child := pick(namespace.types[name], len(args), s.origin), namespace.children[name]
		hasChild := child != nil && len(args) == 0 && child.isVisibleFrom(s.origin)
		// An assembly's own namespace hides another's type.
		if hasChild && (t == nil || t.Origin != s.origin && child.origins&(1<<s.origin) != 0) {
			return Entity{Namespace: child}
		}
		if t != nil {
			return Entity{Type: construct(t, nil, args)}
		}
		return Entity{}
	}
	for at := container.Type; at != nil; at = at.Base() {
		if t := s.nestedIn(at, name, args); t != nil {
			return Entity{Type: t}
		}
	}
	if outer := container.Type; outer != nil && outer.Kind == Interface && outer.Def.hasBases {
		for _, each := range outer.AllInterfaces() {
			if t := s.nestedIn(each, name, args); t != nil {
				return Entity{Type: t}
			}
		}
	}
	return Entity{}
}

func (s *Scope) nestedIn(outer *Type, name string, args []*Type) *Type {
	if t := pick(outer.Def.nested[name], len(args), Scripts); t != nil && s.CanAccess(t.Modifiers, outer) {
		return construct(t, outer.Args, args)
	}
	return nil
}

func (n *Namespace) isVisibleFrom(from Origin) bool {
	for origin := Library; origin <= Scripts; origin++ {
		if n.origins&(1<<origin) != 0 && from.sees(origin) {
			return true
		}
	}
	return false
}

func construct(def *Type, outerArgs, args []*Type) *Type {
	if len(def.Args) == 0 || slices.Contains(args, nil) {
		return def
	}
	return def.Instantiate(slices.Concat(outerArgs, args)...)
}

// CanAccess reports whether code in this scope may use a member of owner that has these modifiers.
func (s *Scope) CanAccess(modifiers syntax.Modifiers, owner *Type) bool {
	isOwnInternal := modifiers.Has(syntax.Internal) && owner.SharesInternalsWith(s.origin)
	if modifiers.Has(syntax.Public) || owner.Kind == Interface || isOwnInternal {
		return true
	}
	for at := s.Enclosing(); at != nil; at = at.Outer {
		if at == owner.Def || modifiers.Has(syntax.Protected) && at.DerivesFrom(owner) {
			return true
		}
	}
	return false
}

// StaticImports lists the types that this level imports with using static.
func (s *Scope) StaticImports() []*Type {
	if s.namespace == nil {
		return nil
	}
	return s.imported().statics
}

// ExtensionOwners lists the classes in reach at this level that declare an extension method of a name.
func (s *Scope) ExtensionOwners(name string) []*Type {
	if s.namespace == nil {
		return nil
	}
	var owners []*Type
	add := func(types []*Type) {
		for _, t := range types {
			isVisible := s.origin.sees(t.Origin) && (t.Modifiers.Has(syntax.Public) || t.SharesInternalsWith(s.origin))
			if isVisible && !slices.Contains(owners, t) {
				owners = append(owners, t)
			}
		}
	}
	add(s.namespace.extensions[name])
	for _, namespace := range s.imported().namespaces {
		add(namespace.extensions[name])
	}
	add(s.imported().statics)
	return owners
}

// ResolveAttribute returns an attribute's class, whose name may leave out "Attribute".
func (s *Scope) ResolveAttribute(attribute *syntax.Attribute) *Type {
	if attribute.Type == nil {
		return s.Resolve(nil)
	}
	long := *attribute.Type
	long.Name += "Attribute"
	if t := s.resolveEntity(&long).Type; t != nil {
		return t
	}
	return s.Resolve(attribute.Type)
}

// TopLevel returns the scope of a script that has no namespace and no usings.
func (u *Universe) TopLevel() *Scope {
	if u.topLevel == nil {
		u.topLevel = &Scope{universe: u, origin: Scripts, namespace: u.Global}
	}
	return u.topLevel
}
