package shard

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	// MaxSourceSize is the size of the largest C# file that is read. Dense code takes 70 times its size to parse.
	MaxSourceSize = 8 << 20
	// maxTextSize is that of any other file.
	maxTextSize = 32 << 20
)

// ReadText reads and decodes a text file. Its error gives the cause without the path.
func ReadText(path string) (string, error) {
	limit := int64(maxTextSize)
	if IsSource(path) {
		limit = MaxSourceSize
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", cause(err)
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		return "", errors.New("not a regular file")
	case info.Size() > limit:
		return "", fmt.Errorf("larger than the limit of %d MB", limit>>20)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", cause(err)
	}
	defer file.Close()
	data := make([]byte, info.Size())
	n, err := io.ReadFull(file, data)
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) && !errors.Is(err, io.EOF) { // it may shrink while it is saved
		return "", cause(err)
	}
	return Decode(data[:n]), nil
}

// Decode turns UTF-8, UTF-16, UTF-32 or Windows-1252 into UTF-8 without a byte order mark. Line ends are kept.
// The result may share data's memory, so the caller must not change data afterwards.
func Decode(data []byte) string {
	if wide := wideEncoding(data); wide != nil {
		data, _ = wide.NewDecoder().Bytes(data) // these decoders replace what is invalid, and never fail
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if !utf8.Valid(data) {
		data = mendLegacyBytes(data)
	}
	return unsafe.String(unsafe.SliceData(data), len(data)) // saves copying every source file
}

func wideEncoding(data []byte) encoding.Encoding {
	head := data[:min(len(data), 256)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(head, []byte{0xFF, 0xFE, 0, 0}):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(head, []byte{0, 0, 0xFE, 0xFF}):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(head, []byte{0xFF, 0xFE}), zeros[1] > len(head)/4 && zeros[0] < len(head)/8:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(head, []byte{0xFE, 0xFF}), zeros[0] > len(head)/4 && zeros[1] < len(head)/8:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// mendLegacyBytes reads whatever is not UTF-8 as Windows-1252. Files edited by many hands hold both.
func mendLegacyBytes(data []byte) []byte {
	out := make([]byte, 0, len(data)+64)
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		out, data = utf8.AppendRune(out, r), data[size:]
	}
	return out
}
