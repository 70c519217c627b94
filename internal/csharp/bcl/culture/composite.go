package culture

import (
	"strings"
	"unicode/utf16"
)

// MaxText bounds the text that one composite format may produce, in bytes.
const MaxText = 1 << 24

var (
	errArgument = formatError("Index (zero based) must be greater than or equal to zero " +
		"and less than the size of the argument list.")
	// ErrTooLong reports a text longer than MaxText. The real runtime has no such limit.
	ErrTooLong = &Error{"System.OutOfMemoryException", "Insufficient memory to continue the execution of the program."}
)

// Composite fills in a format such as "{0,-5:N0} gold". Item writes one of count arguments.
func (c Culture) Composite(format string, count int, item func(index int, format string) string) (string, *Error) {
	var out strings.Builder
	out.Grow(len(format) + 16)
	for {
		at := strings.IndexAny(format, "{}")
		if at < 0 {
			out.WriteString(format)
			return out.String(), nil
		}
		out.WriteString(format[:at])
		if repeats(format, at) > 1 {
			out.WriteByte(format[at])
			format = format[at+2:]
			continue
		}
		f, rest, ok := c.readItem(format[at:])
		switch {
		case f.index >= count:
			return "", errArgument
		case !ok:
			return "", ErrFormat
		case out.Len() > MaxText:
			return "", ErrTooLong
		}
		f.write(&out, item(f.index, f.format))
		format = rest
	}
}

// formatItem is one {index,width:format} of a composite format.
type formatItem struct {
	index, width int
	left         bool
	format       string
}

func (f formatItem) write(out *strings.Builder, text string) {
	if f.width == 0 {
		out.WriteString(text)
		return
	}
	padding := strings.Repeat(" ", max(0, f.width-len(utf16.Encode([]rune(text)))))
	if f.left {
		out.WriteString(text + padding)
	} else {
		out.WriteString(padding + text)
	}
}

func (c Culture) readItem(text string) (f formatItem, rest string, ok bool) {
	f.index = -1
	if text[0] != '{' {
		return f, "", false
	}
	f.index, rest = leadingNumber(text[1:])
	if f.index < 0 {
		return f, "", false
	}
	if aligned, found := strings.CutPrefix(rest, ","); found {
		aligned, f.left = strings.CutPrefix(strings.TrimLeft(aligned, " "), "-")
		f.width, rest = leadingNumber(aligned)
		if f.width < 0 {
			return f, "", false
		}
	}
	if !strings.HasPrefix(rest, ":") {
		rest, ok = strings.CutPrefix(rest, "}")
		return f, rest, ok
	}
	// On the Framework, doubled braces are literal inside the item's format too.
	for rest = rest[1:]; ; {
		at := strings.IndexAny(rest, "{}")
		if at < 0 {
			return f, "", false
		}
		if c.Modern || repeats(rest, at) == 1 {
			f.format += rest[:at]
			return f, rest[at+1:], rest[at] == '}'
		}
		f.format += rest[:at+1]
		rest = rest[at+2:]
	}
}

// leadingNumber reads up to six digits and the spaces after them. It gives -1 if there are none.
func leadingNumber(text string) (value int, rest string) {
	at := 0
	for ; at < min(6, len(text)) && isDigit(text[at]); at++ {
		value = value*10 + int(text[at]-'0')
	}
	if at == 0 {
		return -1, text
	}
	return value, strings.TrimLeft(text[at:], " ")
}
