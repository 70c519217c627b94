package cli

import (
	"fmt"
	"io"
	"sync"
	"unicode"
	"unicode/utf8"
)

// escapingWriter prints control characters as text, so that a script or a file's name cannot command the terminal.
// It does so for pipes too, which often end in one. The \u form keeps JSON valid and equal in value.
type escapingWriter struct {
	out io.Writer

	mu   sync.Mutex
	held []byte // the start of a character, or a CR, that the next write may complete
}

func (w *escapingWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	var text []byte
	text, w.held = escapeControls(append(w.held, p...), false)
	if _, err := w.out.Write(text); err != nil {
		return 0, err
	}
	return len(p), nil
}

// Flush writes what was held back.
func (w *escapingWriter) Flush() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.held) == 0 {
		return nil
	}
	text, _ := escapeControls(w.held, true)
	w.held = nil
	_, err := w.out.Write(text)
	return err
}

// escapeControls keeps tabs and line ends. Unless the text is whole, it returns a trailing
// partial character or CR as rest.
func escapeControls(text []byte, isWhole bool) (escaped, rest []byte) {
	escaped = make([]byte, 0, len(text))
	for len(text) > 0 {
		if !isWhole && (!utf8.FullRune(text) || string(text) == "\r") {
			return escaped, text
		}
		r, size := utf8.DecodeRune(text)
		isLayout := r == '\t' || r == '\n' || r == '\r' && len(text) > 1 && text[1] == '\n'
		switch {
		case r == utf8.RuneError && size == 1:
			escaped = fmt.Appendf(escaped, `\x%02x`, text[0])
		case unicode.IsControl(r) && !isLayout || reordersText(r):
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		default:
			escaped = append(escaped, text[:size]...)
		}
		text = text[size:]
	}
	return escaped, nil
}

// reordersText matches the overrides and isolates of Unicode, which make a line read as something else.
func reordersText(r rune) bool { return 0x202A <= r && r <= 0x202E || 0x2066 <= r && r <= 0x2069 }

// unescaped returns the stream itself, for a progress bar and for asking whether it is a terminal.
func unescaped(out io.Writer) io.Writer {
	if escaping, ok := out.(*escapingWriter); ok {
		return escaping.out
	}
	return out
}
