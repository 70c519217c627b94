package eval

import (
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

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

// EnumMembers yields an enum's names and values, in source order.
func EnumMembers(enum *interp.Type) iter.Seq2[string, int64] {
	return func(yield func(string, int64) bool) {
		for _, member := range enum.Symbol.Members() {
			constant, isConst := enum.Program().Binder.Constant(member).(*bind.Const)
			if isConst && !yield(member.Name, constant.N) {
				return
			}
		}
	}
}

// FormatLiteral writes a value as a C# literal or an enum member's name. It reports false if there is none for it.
func FormatLiteral(of *interp.Type, v interp.Value) (string, bool) {
	switch p := of.Primitive; {
	case v.IsUnknown():
	case of.Symbol.Kind == symbols.Enum:
		for name, n := range EnumMembers(of) {
			if n == v.N {
				return name, true
			}
		}
		return strconv.FormatInt(v.N, 10), true
	case p == symbols.Bool:
		return strconv.FormatBool(v.Bool()), true
	case p == symbols.Char:
		return fmt.Sprintf("(char)%d", v.N), true
	case p == symbols.ULong:
		return strconv.FormatUint(uint64(v.N), 10), true
	case p.IsIntegral():
		return strconv.FormatInt(v.N, 10), true
	case p == symbols.Float && IsFinite(v):
		return strconv.FormatFloat(v.Float(), 'f', -1, 32), true
	case p.IsFloating() && IsFinite(v):
		return strconv.FormatFloat(v.Float(), 'f', -1, 64), true
	case of.Symbol.NullableOf() != nil && !v.IsNull():
		return FormatLiteral(of.Elem, interp.Unbox(of.Elem, v))
	case v == value{} && of.IsValue() && of.Elem == nil:
		return "default", true
	case v == value{}:
		return "null", true
	case p == symbols.String:
		return Quote(PlainText(v)), true
	}
	return "", false
}

// IsFinite reports whether a float or double is neither infinite nor NaN.
func IsFinite(v interp.Value) bool { return !math.IsNaN(v.Float()) && !math.IsInf(v.Float(), 0) }
