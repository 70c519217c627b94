// Package culture writes, reads and orders text as .NET does in en-US and the invariant
// culture: numbers, dates, time spans, composite formats and string comparison.
// It knows nothing of the interpreter.
package culture

// Culture selects conventions. The zero value is en-US on the .NET Framework.
type Culture struct {
	Invariant bool
	Modern    bool // current .NET, with exact digits for doubles and ICU's order for strings
	// EndsCenturyIn2049 is how .NET 8 and later read a year of two digits.
	EndsCenturyIn2049 bool
}

// Error is a failure that .NET reports as an exception.
type Error struct {
	Exception string // its full name
	Message   string
}

func (e *Error) Error() string { return e.Exception + ": " + e.Message }

func formatError(message string) *Error { return &Error{"System.FormatException", message} }

// The failures that callers tell apart.
var (
	ErrFormat   = formatError("Input string was not in a correct format.")
	ErrOverflow = &Error{"System.OverflowException", "Value was either too large or too small."}
)

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

// repeats counts how often the byte at a position occurs in a row from there.
func repeats(s string, at int) int {
	n := 1
	for at+n < len(s) && s[at+n] == s[at] {
		n++
	}
	return n
}

// literal reads the quoted or backslash-escaped text that starts at a position of a format.
// It returns the text and the position of the last byte used, and whether it was complete.
func literal(format string, at int) (text string, last int, ok bool) {
	if format[at] == '\\' {
		if at+1 == len(format) {
			return "", at, false
		}
		return format[at+1 : at+2], at + 1, true
	}
	for last = at + 1; last < len(format); last++ {
		if format[last] == format[at] {
			return format[at+1 : last], last, true
		}
	}
	return format[at+1:], last, false
}
