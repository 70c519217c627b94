package sim

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// standInText asks for, and reports, a stand-in.
const standInText = "?"

// Quote writes text as a C# string literal.
func Quote(text string) string {
	var quoted strings.Builder
	quoted.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case r < ' ' || r == 0x85 || r == 0x2028 || r == 0x2029:
			fmt.Fprintf(&quoted, `\u%04X`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return quoted.String() + `"`
}

// enumMembers yields an enum's names and values, in source order.
func (m *machine) enumMembers(enum *symbols.Type) func(func(string, int64) bool) {
	return func(yield func(string, int64) bool) {
		for _, member := range enum.Members() {
			if constant, isConst := m.Binder.Constant(member).(*bind.Const); isConst && !yield(member.Name, constant.N) {
				return
			}
		}
	}
}

// spell writes a value as the expression that would set it, or as ? when there is no short one.
func (m *machine) spell(of *interp.Type, v value) string {
	switch p := of.Primitive; {
	case v.IsUnknown():
		return standInText
	case of.Symbol.Kind == symbols.Enum:
		for name, n := range m.enumMembers(of.Symbol) {
			if n == v.N {
				return name
			}
		}
		return strconv.FormatInt(v.N, 10)
	case p == symbols.Bool:
		return strconv.FormatBool(v.Bool())
	case p == symbols.Char:
		return fmt.Sprintf("(char)%d", v.N)
	case p == symbols.ULong:
		return strconv.FormatUint(uint64(v.N), 10)
	case p.IsIntegral():
		return strconv.FormatInt(v.N, 10)
	case p.IsFloating() && !math.IsNaN(v.Float()) && !math.IsInf(v.Float(), 0):
		if p == symbols.Float {
			return strconv.FormatFloat(v.Float(), 'f', -1, 32)
		}
		return strconv.FormatFloat(v.Float(), 'f', -1, 64)
	case of.Symbol.NullableOf() != nil && !v.IsNull():
		return m.spell(of.Elem, interp.Unbox(of.Elem, v))
	case v == value{} && of.IsValue() && of.Elem == nil:
		return "default"
	case v == value{}:
		return "null"
	case p == symbols.String:
		return Quote(PlainText(v))
	}
	return standInText
}

func kindOf(of *interp.Type) InputKind {
	switch p := of.Primitive; {
	case of.Symbol.Kind == symbols.Enum:
		return EnumInput
	case p == symbols.Bool:
		return BoolInput
	case p.IsNumeric() && p != symbols.Char:
		return NumberInput
	case p == symbols.String:
		return TextInput
	case (of.Symbol.Kind == symbols.Class || of.Symbol.Kind == symbols.Interface) && of.Symbol.Origin != symbols.Library:
		return ObjectInput
	}
	return OtherInput
}

func isSimple(of *interp.Type) bool {
	kind := kindOf(of)
	return kind != ObjectInput && kind != OtherInput
}
