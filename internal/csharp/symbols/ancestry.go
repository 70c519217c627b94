package symbols

import (
	"slices"
	"unicode"

	"artificers-scrollwork/internal/csharp/syntax"
)

// maxInterfaces bounds the interfaces of a type whose interfaces expand without end.
const maxInterfaces = 1000

type ancestry struct {
	isResolved, hasAll bool
	hasBases           bool // its base list has been read to the end
	base, underlying   *Type
	interfaces, all    []*Type
}

// Base returns the base class. It is nil for object, interfaces and missing types.
// A type parameter's is its class constraint, or object.
func (t *Type) Base() *Type {
	if !t.isResolved {
		t.resolveAncestry()
	}
	return t.base
}

// Interfaces lists the interfaces that the type itself names.
func (t *Type) Interfaces() []*Type {
	t.Base()
	return t.interfaces
}

// Underlying returns an enum's integer type, and any other type unchanged.
func (t *Type) Underlying() *Type {
	if t.Kind != Enum {
		return t
	}
	t.Def.Base()
	if t.Def.underlying == nil {
		return t.universe.Primitive(Int)
	}
	return t.Def.underlying
}

// resolveAncestry marks the type first, so that a cycle finds it without a base and stops.
func (t *Type) resolveAncestry() {
	t.isResolved = true
	u := t.universe
	switch {
	case t.Kind == Missing:
	case t.Kind == Array:
		t.base = u.Known("System.Array")
		if t.Rank == 1 {
			t.interfaces = u.Known("System.Runtime.ArrayOf`1").Instantiate(t.Elem).Interfaces()
		}
	case t.Kind == TypeParam:
		t.resolveConstraints()
	case t.Def != t:
		if base := t.Def.Base(); base != nil {
			t.base = base.Substitute(t.Args, nil)
		}
		t.interfaces = SubstituteAll(t.Def.interfaces, t.Args, nil)
	default:
		t.resolveDeclaredBases()
	}
}

func (t *Type) resolveConstraints() {
	base := t.universe.Primitive(Object)
	if t.Param.IsStruct {
		base = t.universe.Known("System.ValueType")
	}
	t.base = base
	for _, ref := range t.Param.Constraints {
		switch bound := t.scope.Resolve(ref); {
		case bound.Kind == Interface:
			t.interfaces = append(t.interfaces, bound)
		case bound.Kind != Missing && !bound.DerivesFrom(t):
			t.base = bound
		}
	}
}

func (t *Type) resolveDeclaredBases() {
	var base *Type
	for _, part := range t.Parts {
		scope := part.BaseListScope()
		for i, ref := range part.Header.Bases {
			named := scope.Resolve(ref)
			switch {
			case t.Kind == Enum:
				if named.Primitive.IsIntegral() {
					t.underlying = named
				}
			case t.Kind == Class && base == nil && (named.Kind == Class || i == 0 && named.canBeBase()):
				if !named.DerivesFrom(t) && !named.isRefusedAsBase() {
					base, t.base = named, named
				}
			case (named.Kind == Interface || named.Kind == Missing) && !slices.Contains(t.interfaces, named):
				t.interfaces = append(t.interfaces, named)
			}
		}
	}
	t.hasBases = true
	if base == nil {
		t.base = t.implicitBase()
	}
	if len(t.Parts) > 0 && t.Parts[0].Header.IsRecord {
		t.interfaces = append(t.interfaces, t.universe.Known("System.IEquatable`1").Instantiate(t))
	}
}

// canBeBase reports whether a type is a class. The compiler takes a missing type for one. Code that runs does so
// unless its name looks like IName.
func (t *Type) canBeBase() bool {
	if t.Kind != Missing {
		return t.Kind == Class
	}
	if t.universe.IsChecking() {
		return true
	}
	start := len(t.Name)
	for start > 0 && t.Name[start-1] != '.' {
		start--
	}
	name := t.Name[start:]
	return len(name) < 3 || name[0] != 'I' || !unicode.IsUpper(rune(name[1])) || unicode.IsUpper(rune(name[2]))
}

// isRefusedAsBase reports whether the compiler goes on as if a class had not been named as the base.
func (t *Type) isRefusedAsBase() bool {
	return t.universe.IsChecking() && t.Modifiers.Has(syntax.Sealed) && !t.IsApproximate() && !t.IsOtherVersion() &&
		!t.HasUnsureText()
}

func (t *Type) implicitBase() *Type {
	switch {
	case t.Kind == Struct:
		return t.universe.Known("System.ValueType")
	case t.Kind == Enum:
		return t.universe.Known("System.Enum")
	case t.Kind == Delegate:
		return t.universe.Known("System.MulticastDelegate")
	case t.Kind == Class && t.Primitive != Object:
		return t.universe.Primitive(Object)
	}
	return nil
}

// DerivesFrom reports whether the type is, or inherits from, any instance of a class.
func (t *Type) DerivesFrom(class *Type) bool { return class != nil && t.Ancestor(class) != nil }

// Ancestor returns the instance of a class's definition that this type is or inherits from, or nil.
func (t *Type) Ancestor(class *Type) *Type {
	for at := t; at != nil; at = at.Base() {
		if at.Def == class.Def {
			return at
		}
	}
	return nil
}

// sharedImplementations are the library's classes that inherit only to share code. In .NET their base is object.
var sharedImplementations = []string{
	"Dictionary", "HashSet", "SortedDictionary", "SortedList", "Grouping", "StringCollection", "GroupCollection",
	"MatchCollection", "ConcurrentDictionary", "ConcurrentQueue", "ConcurrentStack", "ConcurrentBag",
	"BlockingCollection",
}

// BorrowsBase reports whether the type's base class is one that it does not have in .NET.
func (t *Type) BorrowsBase() bool {
	return t.Origin == Library && t.Kind == Class && !t.universe.IsChecking() &&
		slices.Contains(sharedImplementations, t.Name)
}

// MissingBase returns the missing class that the type inherits from, or nil.
func (t *Type) MissingBase() *Type {
	at := t
	for at != nil && at.Kind != Missing {
		at = at.Base()
	}
	return at
}

// AllInterfaces lists every interface that the type implements or inherits.
func (t *Type) AllInterfaces() []*Type {
	if t.hasAll {
		return t.all
	}
	t.hasAll = true
	var inherited []*Type
	if t.Base() != nil {
		inherited = t.base.AllInterfaces()
	}
	if len(t.interfaces) == 0 {
		t.all = inherited
		return t.all
	}
	all := slices.Clone(t.interfaces)
	add := func(more []*Type) {
		for _, each := range more {
			if len(all) < maxInterfaces && !slices.Contains(all, each) {
				all = append(all, each)
			}
		}
	}
	for i := 0; i < len(all); i++ {
		add(all[i].Interfaces())
	}
	add(inherited)
	t.all = all
	return all
}
