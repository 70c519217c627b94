package eval

import (
	"strings"
	"unicode/utf16"

	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// Value is a value of a run with its declared type, in a form that analyses can look at and hand back.
// The zero Value is null.
type Value struct {
	declared *interp.Type
	raw      interp.Value
}

// Wrap makes a Value. Without a declared type it cannot be formatted.
func Wrap(declared *interp.Type, v interp.Value) Value { return Value{declared, v} }

// Unwrap returns what Wrap was given.
func Unwrap(v Value) (*interp.Type, interp.Value) { return v.declared, v.raw }

// IsUnknown reports whether the interpreter could not work the value out.
func (v Value) IsUnknown() bool { return v.raw.IsUnknown() }

// Class returns the run-time type of an object, and nil for null, an unknown value or a number.
func (v Value) Class() *symbols.Type {
	if v.raw.O == nil || v.raw.O.Type == nil {
		return nil
	}
	return v.raw.O.Type.Symbol
}

// IsSameObject reports whether two references are to one object.
func (v Value) IsSameObject(other Value) bool { return v.raw.O == other.raw.O }

// Int reads an integer, or a struct that only wraps one. It reports false for an unknown value or an object.
func (v Value) Int() (int, bool) { return v.raw.Int(), v.raw.O == nil }

// Text reads a string. Null reads as empty.
func (v Value) Text() string { return PlainText(v.raw) }

// Format writes the value as a C# literal, or else gives the name of its type.
func (v Value) Format() string {
	if v.IsUnknown() {
		return "unknown"
	}
	of, raw := v.declared, v.raw
	if !of.IsValue() && v.Class() != nil {
		of = raw.O.Type
		raw = interp.Unbox(of, raw)
	}
	if literal, ok := FormatLiteral(of, raw); ok {
		return literal
	}
	return of.Symbol.String()
}

// IsUnknownText reports whether a value is unknown, or is a string with a part that is.
func IsUnknownText(v interp.Value) bool {
	return v.IsUnknown() || v.IsString() && strings.Contains(v.Text(), bcl.Placeholder)
}

// PlainText reads a string as valid UTF-8.
func PlainText(v interp.Value) string {
	if v.IsASCII() {
		return v.Text()
	}
	return string(utf16.Decode(v.Units()))
}
