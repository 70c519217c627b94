package symbols

// Primitive names the types that the language itself knows.
type Primitive uint8

// The primitives. The numeric ones run from Char to Decimal.
const (
	NotPrimitive Primitive = iota
	Bool
	Char
	SByte
	Byte
	Short
	UShort
	Int
	UInt
	Long
	ULong
	Float
	Double
	Decimal
	String
	Object
	Void
	primitiveCount
)

var primitiveNames = [primitiveCount]struct{ keyword, name string }{
	Bool: {"bool", "Boolean"}, Char: {"char", "Char"}, SByte: {"sbyte", "SByte"}, Byte: {"byte", "Byte"},
	Short: {"short", "Int16"}, UShort: {"ushort", "UInt16"}, Int: {"int", "Int32"}, UInt: {"uint", "UInt32"},
	Long: {"long", "Int64"}, ULong: {"ulong", "UInt64"}, Float: {"float", "Single"}, Double: {"double", "Double"},
	Decimal: {"decimal", "Decimal"}, String: {"string", "String"}, Object: {"object", "Object"}, Void: {"void", "Void"},
}

// Keyword returns the primitive's name in C#.
func (p Primitive) Keyword() string { return primitiveNames[p].keyword }

// IsIntegral reports whether p is char or an integer type.
func (p Primitive) IsIntegral() bool { return p >= Char && p <= ULong }

// IsFloating reports whether p is float or double.
func (p Primitive) IsFloating() bool { return p == Float || p == Double }

// IsNumeric reports whether p is integral or floating. Decimal is not: its arithmetic is the library's.
func (p Primitive) IsNumeric() bool { return p >= Char && p <= Double }

// IsUnsigned reports whether p is an integral type without negative values.
func (p Primitive) IsUnsigned() bool {
	return p == Char || p == Byte || p == UShort || p == UInt || p == ULong
}

// Primitive returns a primitive's type.
func (u *Universe) Primitive(p Primitive) *Type { return u.primitives[p] }

func (u *Universe) markPrimitives() {
	for p := Bool; p < primitiveCount; p++ {
		u.primitives[p] = u.Known("System." + primitiveNames[p].name)
		u.primitives[p].Primitive = p
	}
}

func (u *Universe) keywordType(keyword string) *Type {
	for p := Bool; p < primitiveCount; p++ {
		if primitiveNames[p].keyword == keyword {
			return u.primitives[p]
		}
	}
	return u.Missing(keyword)
}
