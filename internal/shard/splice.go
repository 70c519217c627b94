package shard

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding"

	"artificers-scrollwork/internal/base/src"
)

var errUnsafeEncoding = errors.New("its encoding cannot be edited safely; save it as UTF-8")

// Splice makes edits of a file's decoded text in the file's own bytes. All other bytes stay, even invalid ones.
// The edits must be in order and apart, and their new text is taken literally. The error does not name the file.
func (c CodePage) Splice(data []byte, edits []src.Edit) ([]byte, error) {
	text, _ := c.decode(data)
	if strings.Contains(text, "\x00") { // UTF-16 without a byte order mark
		return nil, errUnsafeEncoding
	}
	chosen, rest, _ := c.detect(data)
	spliced := bytes.Clone(data[:len(data)-len(rest)])
	var wanted strings.Builder
	var done int32
	for _, edit := range edits {
		inserted, err := chosen.NewEncoder().String(edit.New)
		if err != nil {
			return nil, unencodable(chosen, edit.New)
		}
		kept := encodedLength(chosen, rest, edit.Start-done)
		dropped := encodedLength(chosen, rest[kept:], edit.End-edit.Start)
		spliced = append(append(spliced, rest[:kept]...), inserted...)
		rest = rest[kept+dropped:]
		wanted.WriteString(text[done:edit.Start] + edit.New)
		done = edit.End
	}
	spliced = append(spliced, rest...)
	// An edit can change how the whole file is read, as when it removes the only byte that is not valid UTF-8.
	if got, _ := c.decode(spliced); got != wanted.String()+text[done:] {
		return nil, errUnsafeEncoding
	}
	return spliced, nil
}

// encodedLength returns how many bytes at the start of data decode to a length of UTF-8.
func encodedLength(e encoding.Encoding, data []byte, length int32) int {
	_, consumed, _ := e.NewDecoder().Transform(make([]byte, length), data, true) // it stops when the buffer is full
	return consumed
}

// unencodable names the first character of a text that an encoding lacks.
func unencodable(e encoding.Encoding, text string) error {
	for _, r := range text {
		if _, err := e.NewEncoder().String(string(r)); err != nil {
			return fmt.Errorf("its encoding, %v, has no %q (%U); save it as UTF-8", e, r, r)
		}
	}
	return errUnsafeEncoding
}
