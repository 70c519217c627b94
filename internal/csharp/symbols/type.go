package symbols

import (
	"strings"

	"artificers-scrollwork/internal/csharp/syntax"
)

// Kind tells types apart. The first five are the declared kinds.
type Kind uint8

// The kinds of type.
const (
	Class     = Kind(syntax.Class)
	Struct    = Kind(syntax.Struct)
	Interface = Kind(syntax.Interface)
	Enum      = Kind(syntax.Enum)
	Delegate  = Kind(syntax.Delegate)
	Array     = Delegate + 1
	TypeParam = Delegate + 2
	Missing   = Delegate + 3 // from a library that we lack, a pointer, or dynamic
)

func (k Kind) String() string {
	return [...]string{"class", "struct", "interface", "enum", "delegate", "array", "type parameter", "missing"}[k]
}

// Type is a type. Types are interned: two are the same exactly when their Plain pointers are equal.
type Type struct {
	Kind       Kind
	Primitive  Primitive
	Origin     Origin
	IsOpen     bool // it mentions a type parameter
	HasMissing bool // it mentions a missing type
	OfMethod   bool // a type parameter of a method, not of a type
	Modifiers  syntax.Modifiers
	ID         int // small and unique in the universe
	Name       string
	Namespace  *Namespace
	Outer      *Type   // the definition that this type is nested in
	Def        *Type   // the generic definition, or the type itself
	Args       []*Type // type arguments, those of outer types first; a definition's are its parameters
	Arity      int     // how many of Args are its own
	Plain      *Type   // the type without tuple element names
	TupleNames []string
	Elem       *Type
	Rank       int
	Ordinal    int               // of a type parameter
	Param      *syntax.TypeParam // of a type parameter
	Parts      []*Part

	universe    *Universe
	sameName    *Type
	nested      map[string]*Type
	scope       *Scope  // where a type parameter's constraints are read
	rivals      []*Type // of a missing type that stands for an ambiguous name
	vector      *Type
	depth, size int
	ancestry
	members *memberTable

	hasUnknownConstraints bool // of a type parameter that inherits them from a method that was not found

	diagnostic  *Diagnostic
	isDiagnosed bool // diagnostic has been looked for
}

func (u *Universe) newType(kind Kind, name string) *Type {
	u.lastID++
	t := &Type{Kind: kind, Name: name, ID: u.lastID, universe: u}
	t.Def, t.Plain = t, t
	return t
}

func (u *Universe) newTypeParam(decl *syntax.TypeParam, ordinal int, ofMethod bool) *Type {
	t := u.newType(TypeParam, decl.Name)
	t.Param, t.Ordinal, t.OfMethod, t.IsOpen = decl, ordinal, ofMethod, true
	return t
}

// Universe returns the universe that the type belongs to.
func (t *Type) Universe() *Universe { return t.universe }

// FullName returns the name with its namespace, dots for nesting and no type arguments.
func (t *Type) FullName() string {
	switch {
	case t.Kind == Array:
		return t.Elem.FullName() + t.brackets()
	case t.Outer != nil:
		return t.Outer.FullName() + "." + t.Name
	case t.Namespace != nil:
		return qualify(t.Namespace.FullName, t.Name)
	}
	return t.Name
}

func (t *Type) brackets() string { return "[" + strings.Repeat(",", t.Rank-1) + "]" }

// String returns the type as a programmer would write it, without namespaces.
func (t *Type) String() string { return t.format(false) }

// Qualified returns the type as it can be written anywhere.
func (t *Type) Qualified() string { return t.format(true) }

func (t *Type) format(inFull bool) string {
	switch {
	case t.Primitive != NotPrimitive:
		return t.Primitive.Keyword()
	case t.Kind == Array:
		return t.Elem.format(inFull) + t.brackets()
	case t.NullableOf() != nil:
		return t.Args[0].format(inFull) + "?"
	}
	name := t.Name
	if inFull {
		name = t.FullName()
	}
	if t.Arity == 0 {
		return name
	}
	args := make([]string, t.Arity)
	for i, arg := range t.Args[len(t.Args)-t.Arity:] {
		args[i] = arg.format(inFull)
	}
	return name + "<" + strings.Join(args, ", ") + ">"
}

// IsLibrary reports whether the type is the library's type of this namespace and name.
func (t *Type) IsLibrary(namespace, name string) bool {
	return t.Name == name && t.Origin == Library && t.Namespace != nil && t.Namespace.FullName == namespace
}

// NullableOf returns T for T?, and nil for any other type.
func (t *Type) NullableOf() *Type {
	if t.Kind == Struct && t.Arity == 1 && t.IsLibrary("System", "Nullable") {
		return t.Args[0]
	}
	return nil
}

// IsTuple reports whether the type is a ValueTuple.
func (t *Type) IsTuple() bool { return t.Arity > 0 && t.IsLibrary("System", "ValueTuple") }

// IsValue reports whether the type is known to be a value type.
func (t *Type) IsValue() bool {
	return t.Kind == Struct || t.Kind == Enum || t.Kind == TypeParam && t.Param.IsStruct
}

// IsReference reports whether the type is known to be a reference type.
func (t *Type) IsReference() bool {
	if t.Kind == TypeParam {
		if t.Param.IsClass || t.Param.IsStruct {
			return t.Param.IsClass
		}
		return t.Base().Primitive != Object && !t.Base().IsLibrary("System", "Enum")
	}
	return t.Kind != Struct && t.Kind != Enum && t.Kind != Missing
}

// IsAbstract reports whether no object can have exactly this type.
func (t *Type) IsAbstract() bool {
	return t.Kind == Interface || t.Modifiers.Has(syntax.Abstract|syntax.Static)
}

// IsWithin reports whether the type is outer, or is nested in it.
func (t *Type) IsWithin(outer *Type) bool {
	for at := t.Def; at != nil; at = at.Outer {
		if at == outer.Def {
			return true
		}
	}
	return false
}

// Nested lists the types declared directly inside this one, in source order.
func (t *Type) Nested() []*Type {
	var types []*Type
	seen := map[*Type]bool{}
	for _, part := range t.Parts {
		for _, header := range part.Header.Nested {
			nested := pick(t.Def.nested[header.Name], len(header.TypeParams), t.Origin)
			if nested != nil && !seen[nested] {
				seen[nested] = true
				types = append(types, nested)
			}
		}
	}
	return types
}
