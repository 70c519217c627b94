package bcl

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// typeObject returns a type's System.Type: null for none, and unknown for one that we lack.
func typeObject(t *thread, symbol *symbols.Type) value {
	switch {
	case symbol == nil:
		return value{}
	case symbol.Kind == symbols.Missing:
		t.Note("the type " + symbol.Name + " is not in the library")
		return interp.Unknown
	}
	return t.Type(symbol).Object()
}

// typeArray returns a Type[]. Unlike typeObject it keeps a missing type, so that comparisons with it are right.
func typeArray(t *thread, types []*symbols.Type) value {
	return arrayOf(t, t.Known("System.Type"), types, func(s *symbols.Type) value { return t.Type(s).Object() })
}

func symbolOf(v value) *symbols.Type { return v.AsType().Symbol }

func isPublic(s *symbols.Type) bool { return s.Modifiers.Has(syntax.Public) || s.Kind == symbols.Array }

func isPrivate(s *symbols.Type) bool { return hasModifier(s.Modifiers, "private") }

func isVisible(s *symbols.Type) bool { return s == nil || isPublic(s) && isVisible(s.Outer) }

func isValueType(s *symbols.Type) bool { return s.Kind == symbols.Struct || s.Kind == symbols.Enum }

var typeTraits = map[string]func(s *symbols.Type) bool{
	"IsAbstract": func(s *symbols.Type) bool {
		return s.Kind == symbols.Interface || s.Modifiers.Has(syntax.Abstract|syntax.Static)
	},
	"IsClass":     func(s *symbols.Type) bool { return s.Kind != symbols.Interface && !isValueType(s) },
	"IsInterface": func(s *symbols.Type) bool { return s.Kind == symbols.Interface },
	"IsEnum":      func(s *symbols.Type) bool { return s.Kind == symbols.Enum },
	"IsValueType": isValueType,
	"IsPrimitive": func(s *symbols.Type) bool { return s.Primitive == symbols.Bool || s.Primitive.IsNumeric() },
	"IsArray":     func(s *symbols.Type) bool { return s.Kind == symbols.Array },
	"IsSealed": func(s *symbols.Type) bool {
		isAlwaysSealed := isValueType(s) || s.Kind == symbols.Delegate || s.Kind == symbols.Array
		return isAlwaysSealed || s.Modifiers.Has(syntax.Sealed|syntax.Static)
	},
	"IsPublic":                  func(s *symbols.Type) bool { return s.Outer == nil && isPublic(s) },
	"IsNestedPublic":            func(s *symbols.Type) bool { return s.Outer != nil && isPublic(s) },
	"IsNestedPrivate":           func(s *symbols.Type) bool { return s.Outer != nil && isPrivate(s) },
	"IsVisible":                 isVisible,
	"IsGenericType":             func(s *symbols.Type) bool { return len(s.Args) > 0 },
	"IsGenericTypeDefinition":   func(s *symbols.Type) bool { return len(s.Args) > 0 && s.Def == s },
	"IsGenericParameter":        func(s *symbols.Type) bool { return s.Kind == symbols.TypeParam },
	"ContainsGenericParameters": func(s *symbols.Type) bool { return s.IsOpen },
}

func addType(all table) {
	for name, is := range typeTraits {
		all["System.Type.get_"+name] = func(_ *thread, a []value) value { return interp.Bool(is(symbolOf(a[0]))) }
	}

	all.add("System.Type", map[string]native{
		"get_Name": func(t *thread, a []value) value { return nameOf(t, a[0].AsType(), shortName, interp.RuntimeName) },
		"get_FullName": func(t *thread, a []value) value {
			return nameOf(t, a[0].AsType(), longName, func(s *symbols.Type) string { return fullName(s, t.Runtime) })
		},
		"ToString":          func(t *thread, a []value) value { return nameOf(t, a[0].AsType(), textName, typeText) },
		"get_Namespace":     namespaceOf,
		"get_BaseType":      func(t *thread, a []value) value { return typeObject(t, baseOf(symbolOf(a[0]))) },
		"get_DeclaringType": func(t *thread, a []value) value { return typeObject(t, symbolOf(a[0]).Outer) },
		"get_Origin": func(_ *thread, a []value) value {
			return interp.Int(assemblyOf(innermost(symbolOf(a[0])).Origin))
		},
		"GetElementType":  func(t *thread, a []value) value { return typeObject(t, symbolOf(a[0]).Elem) },
		"GetArrayRank":    func(_ *thread, a []value) value { return interp.Int(symbolOf(a[0]).Rank) },
		"MakeArrayType":   func(_ *thread, a []value) value { return a[0].AsType().ArrayOf(1).Object() },
		"GetInterfaces":   func(t *thread, a []value) value { return typeArray(t, symbolOf(a[0]).AllInterfaces()) },
		"GetInterface":    interfaceNamed,
		"GetTypeCode":     typeCode,
		"MakeGenericType": makeGenericType,
		"IsAssignableFrom": func(t *thread, a []value) value {
			is := !a[1].IsNull() && a[1].AsType().Is(a[0].AsType())
			if !is && !a[1].IsNull() && a[1].AsType().MayBe(a[0].AsType()) {
				t.MarkInexact("a type test depends on a type that is not available")
			}
			return interp.Bool(is)
		},
		"IsSubclassOf": func(t *thread, a []value) value {
			at, ancestor := symbolOf(a[0]).Base(), symbolOf(notNull(t, a[1], "c"))
			for at != nil && at.Plain != ancestor {
				at = at.Base()
			}
			return interp.Bool(at != nil)
		},
		"GetGenericArguments": func(t *thread, a []value) value { return typeArray(t, symbolOf(a[0]).Args) },
		"GetGenericTypeDefinition": func(t *thread, a []value) value {
			if len(symbolOf(a[0]).Args) == 0 {
				t.Throw(operationException, "This operation is only valid on generic types.")
			}
			return typeObject(t, symbolOf(a[0]).Def)
		},
	})
}

// baseOf is Type.BaseType. It hides the base classes that only this library has, for sharing code.
func baseOf(s *symbols.Type) *symbols.Type {
	if s.BorrowsBase() {
		return s.Universe().Primitive(symbols.Object)
	}
	return s.Base()
}

func innermost(s *symbols.Type) *symbols.Type {
	for s.Kind == symbols.Array {
		s = s.Elem
	}
	return s
}

func namespaceOf(t *thread, a []value) value {
	nameOf(t, a[0].AsType(), shortName, interp.RuntimeName) // marks the result inexact for a synthetic type
	if namespace := innermost(symbolOf(a[0])).Namespace; namespace != nil && namespace.FullName != "" {
		return t.NewString(namespace.FullName)
	}
	return value{}
}

func sameName(x, y string, ignoreCase bool) bool {
	return x == y || ignoreCase && strings.EqualFold(x, y)
}

func interfaceNamed(t *thread, a []value) value {
	name, ignoreCase := notNull(t, a[1], "name").Text(), a[2].Bool()
	nameOf := interp.RuntimeName
	if strings.Contains(name, ".") {
		nameOf = interp.RuntimeFullName
	}
	for _, each := range symbolOf(a[0]).AllInterfaces() {
		if sameName(nameOf(each), name, ignoreCase) {
			return typeObject(t, each)
		}
	}
	return value{}
}

func typeCode(_ *thread, a []value) value {
	const object, dateTime = 1, 16
	switch {
	case a[0].IsNull():
		return value{}
	case symbolOf(a[0]).IsLibrary("System", "DateTime"):
		return interp.Int(dateTime)
	}
	return interp.Int(max(object, typeCodes[a[0].AsType().Primitive]))
}

// typeArguments reads the types given to MakeGenericType or MakeGenericMethod. It gives nil if one is unknown.
func typeArguments(t *thread, array value, count int) []*symbols.Type {
	elements := t.Elements(notNull(t, array, "typeArguments").O)
	if slices.ContainsFunc(elements, value.IsUnknown) {
		return nil
	}
	if len(elements) != count || count == 0 {
		t.Throw(argumentException, "The number of generic arguments provided "+
			"doesn't equal the arity of the generic type definition.")
	}
	types := make([]*symbols.Type, count)
	for i, element := range elements {
		types[i] = symbolOf(notNull(t, element, "typeArguments"))
	}
	return types
}

func makeGenericType(t *thread, a []value) value {
	def := symbolOf(a[0]).Def
	if args := typeArguments(t, a[1], len(def.Args)); args != nil {
		return typeObject(t, def.Instantiate(args...))
	}
	return interp.Unknown
}
