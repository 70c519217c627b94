package metadata

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// constant writes the value of a constant field, or a parameter's default. It returns "" if the row has none.
// kind is the keyword of the value's own type, which for an enum is the underlying one.
func (r *reader) constant(owner token) (text, kind string) {
	if value := r.attribute(owner, compilerServices+"DecimalConstant"); value != nil {
		return formatDecimal(value), "decimal"
	}
	rows := r.constants[owner]
	if rows == nil {
		return "", ""
	}
	c := r.blob(rows[0], constantValue)
	kind = keywordTypes[byte(r.number(rows[0], constantType))]
	return formatLiteral(kind, c), kind
}

// defaultValue is constant for a field or parameter of a type.
func (r *reader) defaultValue(owner token, of string) string {
	text, kind := r.constant(owner)
	switch kind {
	case "":
		return "default"
	case of, "string":
		return text
	}
	return "(" + of + ")(" + text + ")"
}

func formatLiteral(kind string, c *cursor) string {
	switch kind {
	case "bool":
		return strconv.FormatBool(c.u8() != 0)
	case "char":
		return fmt.Sprintf(`'\u%04X'`, c.u16())
	case "sbyte":
		return fmt.Sprint(int8(c.u8()))
	case "byte":
		return fmt.Sprint(c.u8())
	case "short":
		return fmt.Sprint(int16(c.u16()))
	case "ushort":
		return fmt.Sprint(c.u16())
	case "int":
		return fmt.Sprint(int32(c.u32()))
	case "uint":
		return fmt.Sprint(c.u32(), "U")
	case "long":
		return fmt.Sprint(int64(c.u64()), "L")
	case "ulong":
		return fmt.Sprint(c.u64(), "UL")
	case "float":
		return formatFloat(float64(math.Float32frombits(c.u32())), 32, "F")
	case "double":
		return formatFloat(math.Float64frombits(c.u64()), 64, "D")
	case "string":
		var units []uint16
		for len(*c) >= 2 {
			units = append(units, uint16(c.u16()))
		}
		return quote(units)
	}
	return "null"
}

func formatFloat(value float64, bits int, suffix string) string {
	switch {
	case math.IsNaN(value):
		return "0" + suffix + " / 0"
	case math.IsInf(value, 0):
		return fmt.Sprint(math.Copysign(1, value), suffix, " / 0")
	}
	return strconv.FormatFloat(value, 'G', -1, bits) + suffix
}

// formatDecimal reads the arguments of a DecimalConstantAttribute: scale, sign, and three words from high to low.
func formatDecimal(c *cursor) string {
	scale, isNegative := c.u8(), c.u8() != 0
	var digits []byte
	for range 3 {
		word := slices.Clone(c.take(4))
		slices.Reverse(word)
		digits = append(digits, word...)
	}
	value := new(big.Int).SetBytes(digits)
	if isNegative {
		value.Neg(value)
	}
	if scale == 0 {
		return value.String() + "M"
	}
	return fmt.Sprint(value, "E-", scale, "M")
}

func quote(units []uint16) string {
	var text strings.Builder
	for _, unit := range units {
		if unit < ' ' || unit > '~' || unit == '"' || unit == '\\' {
			fmt.Fprintf(&text, `\u%04X`, unit)
		} else {
			text.WriteByte(byte(unit))
		}
	}
	return `"` + text.String() + `"`
}
