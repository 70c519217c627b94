package culture

import (
	"strings"
	"unicode/utf16"
)

// MaxText bounds the text that one composite format may produce, in bytes.
const MaxText = 1 << 24

var (
	errArgument = formatError("Index (zero based) must be greater than or equal to zero and less than the size of the argument list.")
	// ErrTooLong is a limit of ours, and not of the runtime.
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
		h, rest, ok := c.readHole(format[at:])
		switch {
		case h.index >= count:
			return "", errArgument
		case !ok:
			return "", ErrFormat
		case out.Len() > MaxText:
			return "", ErrTooLong
		}
		h.write(&out, item(h.index, h.format))
		format = rest
	}
}

type hole struct {
	index, width int
	left         bool
	format       string
}

func (h hole) write(out *strings.Builder, text string) {
	if h.width == 0 {
		out.WriteString(text)
		return
	}
	padding := strings.Repeat(" ", max(0, h.width-len(utf16.Encode([]rune(text)))))
	if h.left {
		out.WriteString(text + padding)
	} else {
		out.WriteString(padding + text)
	}
}

func (c Culture) readHole(text string) (h hole, rest string, ok bool) {
	h.index = -1
	if text[0] != '{' {
		return h, "", false
	}
	h.index, rest = leadingNumber(text[1:])
	if h.index < 0 {
		return h, "", false
	}
	if aligned, found := strings.CutPrefix(rest, ","); found {
		aligned, h.left = strings.CutPrefix(strings.TrimLeft(aligned, " "), "-")
		h.width, rest = leadingNumber(aligned)
		if h.width < 0 {
			return h, "", false
		}
	}
	if !strings.HasPrefix(rest, ":") {
		rest, ok = strings.CutPrefix(rest, "}")
		return h, rest, ok
	}
	// On the Framework, doubled braces are literal inside the item's format too.
	for rest = rest[1:]; ; {
		at := strings.IndexAny(rest, "{}")
		if at < 0 {
			return h, "", false
		}
		if c.Modern || repeats(rest, at) == 1 {
			h.format += rest[:at]
			return h, rest[at+1:], rest[at] == '}'
		}
		h.format += rest[:at+1]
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
