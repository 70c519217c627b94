package bcl

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// The indexes of a type's Name, FullName and ToString in typeInfo.names.
const (
	shortName = iota
	longName
	textName
)

// syntheticClasses lists the library's public classes that .NET lacks, or instantiates only through internal
// subclasses. The names that they report are not .NET's.
var syntheticClasses = []string{
	"HashSlots", "View", "Culture", "ContentStream", "StringComparer", "XmlNodeList", "Assembly",
	"MethodInfo", "ConstructorInfo", "FieldInfo", "PropertyInfo", "EventInfo", "ParameterInfo",
}

// isSynthetic reports whether a type stands in for one that the compiler or the runtime makes and names.
func isSynthetic(s *symbols.Type) bool {
	s = innermost(s)
	if s.Origin == symbols.Library && s.Namespace != nil {
		if !isVisible(s) || s.Namespace.FullName == "System.Runtime" || slices.Contains(syntheticClasses, s.Name) {
			return true
		}
	}
	return slices.ContainsFunc(s.Args, isSynthetic)
}

// mayHaveOwnText reports whether .NET may override ToString in a library type, where the library does not.
func mayHaveOwnText(s *symbols.Type) bool {
	isLibrary := s.Origin == symbols.Library && s.Namespace != nil
	if !isLibrary || s.Kind == symbols.Delegate || s.Primitive == symbols.Object {
		return false
	}
	isStruct := s.Kind == symbols.Struct
	space := s.Namespace.FullName
	isPlain := strings.HasPrefix(space, "System.Collections") || space == "System.Xml" ||
		slices.Contains([]string{"Random", "EventArgs", "Lookup"}, s.Name)
	return !isPlain || isStruct
}

// nameOf returns one of a type's names. Every gump and packet asks for one, so the strings are cached.
func nameOf(t *thread, of *class, index int, name func(*symbols.Type) string) value {
	info := typeInfoOf(of)
	if info.names[index].IsNull() {
		info.names[index] = t.NewString(name(of.Symbol))
		info.isSynthetic = isSynthetic(of.Symbol)
	}
	if info.isSynthetic {
		t.MarkInexact("the name of this type is the compiler's or the runtime's own")
	}
	return info.names[index]
}

// typeText is Type.ToString.
func typeText(s *symbols.Type) string { return nameWithArguments(s, typeText) }

// fullName is Type.FullName, which names the assembly of each type argument.
func fullName(s *symbols.Type, runtime interp.Runtime) string {
	if s.Def == s && s.Kind != symbols.Array {
		return interp.RuntimeFullName(s)
	}
	return nameWithArguments(s, func(arg *symbols.Type) string {
		assembly := Placeholder
		if arg.Primitive != symbols.NotPrimitive && runtime == interp.Framework {
			assembly = "mscorlib, Version=4.0.0.0, Culture=neutral, PublicKeyToken=b77a5c561934e089"
		}
		return "[" + fullName(arg, runtime) + ", " + assembly + "]"
	})
}

func nameWithArguments(s *symbols.Type, argument func(*symbols.Type) string) string {
	switch {
	case s.Kind == symbols.Array:
		return nameWithArguments(s.Elem, argument) + "[" + strings.Repeat(",", s.Rank-1) + "]"
	case s.Kind == symbols.TypeParam:
		return s.Name
	case len(s.Args) == 0:
		return interp.RuntimeFullName(s)
	}
	args := make([]string, len(s.Args))
	for i, arg := range s.Args {
		if innermost(arg).Kind == symbols.Missing {
			args[i] = Placeholder // only its simple name is known
		} else {
			args[i] = argument(arg)
		}
	}
	return interp.RuntimeFullName(s) + "[" + strings.Join(args, ",") + "]"
}
