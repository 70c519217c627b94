package search

import (
	"encoding/binary"
	"sync"
	"unicode"
	"unicode/utf8"
	"unsafe"
)

// Fold puts text in lower case without moving any byte, so that an offset into the result is one into text.
// The few letters whose lower case has another length stay as they are.
func Fold(text string) string { return foldInPlace([]byte(text)) }

var foldBuffers = sync.Pool{New: func() any { return new([]byte) }}

// borrowFolded is like Fold, but its result is valid only until release is called. Folding at every search is cheap,
// and caching the result would double the memory that the scripts' text takes.
func borrowFolded(text string) (folded string, release func()) {
	buffer := foldBuffers.Get().(*[]byte)
	*buffer = append((*buffer)[:0], text...)
	return foldInPlace(*buffer), func() { foldBuffers.Put(buffer) }
}

// foldInPlace returns a string that shares the bytes.
func foldInPlace(out []byte) string {
	const ones, highBits = 0x0101010101010101, 0x8080808080808080
	for i := 0; i < len(out); {
		if len(out)-i >= 8 {
			// Fold eight ASCII bytes at once. The first sum sets a byte's high bit if it is at least 'A', and the
			// second if it is past 'Z'.
			if word := binary.LittleEndian.Uint64(out[i:]); word&highBits == 0 {
				upper := (word + ones*(0x80-'A')) &^ (word + ones*(0x7F-'Z')) & highBits
				binary.LittleEndian.PutUint64(out[i:], word|upper>>2)
				i += 8
				continue
			}
		}
		r, size := utf8.DecodeRune(out[i:])
		if lower := unicode.ToLower(unicode.ToUpper(r)); utf8.RuneLen(lower) == size {
			utf8.EncodeRune(out[i:], lower)
		}
		i += size
	}
	return unsafe.String(unsafe.SliceData(out), len(out))
}
