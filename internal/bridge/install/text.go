package install

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// editFile plans a change to one of the shard's own text files. Every byte that edit leaves alone stays as it was:
// edit sees the file's own bytes, or UTF-8 if they were UTF-16. edit may set *reason.
func editFile(plan *Plan, file string, reason *string, edit func(text string) (string, error)) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	codec := encoding.Nop
	if bytes.HasPrefix(data, []byte{0xFF, 0xFE}) {
		codec = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	} else if bytes.HasPrefix(data, []byte{0xFE, 0xFF}) {
		codec = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	text, _ := codec.NewDecoder().Bytes(data) // what it cannot decode fails the comparison below
	if again, _ := codec.NewEncoder().Bytes(text); !bytes.Equal(again, data) || bytes.IndexByte(text, 0) >= 0 {
		return fmt.Errorf("%s: its encoding cannot be edited safely; save it as UTF-8", file)
	}
	edited, err := edit(string(text))
	if err == nil {
		data, err = codec.NewEncoder().Bytes([]byte(edited))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return plan.write(file, data, *reason)
}

// maskInvalidUTF8 replaces each byte of a legacy code page with an underscore,
// so that a parser's offsets hold for the original.
func maskInvalidUTF8(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	mended := []byte(text)
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], "\uFFFD") {
			mended[i] = '_'
		}
	}
	return string(mended)
}

// lineEnd returns the line end that a text uses.
func lineEnd(text string) string {
	at := strings.IndexAny(text, "\r\n")
	switch {
	case at < 0:
		return "\n"
	case strings.HasPrefix(text[at:], "\r\n"):
		return "\r\n"
	}
	return text[at : at+1]
}

// newLineLike returns a line end and the indentation of the line that holds an offset.
func newLineLike(text string, offset int) string {
	start := strings.LastIndexAny(text[:offset], "\r\n") + 1
	line := text[start:offset]
	return lineEnd(text[max(0, start-2):]) + line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// cut removes a span together with the white space before it, which undoes an insertion that began with newLineLike.
func cut(text string, start, end int) string {
	return strings.TrimRight(text[:start], " \t\r\n") + text[end:]
}
