package shard

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	// MaxSourceSize is the size of the largest C# file that is read. Dense code takes 70 times its size to parse.
	MaxSourceSize = 8 << 20
	// maxTextSize is the limit for any other file.
	maxTextSize = 32 << 20
)

// CodePage is a Windows code page number. Zero means that none is configured, and decodes as Windows-1252.
type CodePage int

// codePageNames has the IANA names that cannot be derived from the number.
var codePageNames = map[CodePage]string{
	932: "Shift_JIS", 936: "GBK", 949: "EUC-KR", 950: "Big5", 1200: "UTF-16LE", 1201: "UTF-16BE", 10000: "macintosh",
	20127: "US-ASCII", 20866: "KOI8-R", 21866: "KOI8-U", 51932: "EUC-JP", 54936: "GB18030", 65001: "UTF-8",
}

// encoding returns nil for a code page that is not known.
func (c CodePage) encoding() encoding.Encoding {
	const beforeISO8859 = 28590
	for _, name := range []string{
		codePageNames[c], fmt.Sprint("windows-", int(c)), fmt.Sprint("IBM", int(c)),
		fmt.Sprint("ISO-8859-", int(c)-beforeISO8859),
	} {
		if found, err := ianaindex.IANA.Encoding(name); err == nil && found != nil {
			return found
		}
	}
	return nil
}

// ParseCodePage reads a code page's number.
func ParseCodePage(text string) (CodePage, error) {
	number, err := strconv.Atoi(text)
	if err != nil || CodePage(number).encoding() == nil {
		return 0, fmt.Errorf("%q is not the number of a known code page, such as 1250, 1251 or 936", text)
	}
	return CodePage(number), nil
}

// byteOrderMarks lists UTF-32 before UTF-16, because the UTF-32LE mark starts with the UTF-16LE mark.
var byteOrderMarks = []struct {
	mark     string
	encoding encoding.Encoding
}{
	{"\xEF\xBB\xBF", unicode.UTF8},
	{"\xFF\xFE\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
	{"\x00\x00\xFE\xFF", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
	{"\xFF\xFE", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
	{"\xFE\xFF", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
}

// detect chooses an encoding as the C# compiler does: by the byte order mark; else UTF-8, if all of the data is valid;
// else the code page. It returns the data after the mark. isAssumed reports that the code page was needed and none was
// configured.
func (c CodePage) detect(data []byte) (chosen encoding.Encoding, body []byte, isAssumed bool) {
	for _, each := range byteOrderMarks {
		if body, isMarked := bytes.CutPrefix(data, []byte(each.mark)); isMarked {
			if each.encoding == unicode.UTF8 && utf8.Valid(body) {
				return encoding.Nop, body, false
			}
			return each.encoding, body, false
		}
	}
	if utf8.Valid(data) {
		return encoding.Nop, data, false
	}
	return cmp.Or(c, 1252).encoding(), data, c == 0
}

func (c CodePage) decode(data []byte) (text string, isAssumed bool) {
	chosen, data, isAssumed := c.detect(data)
	if chosen != encoding.Nop {
		data, _ = chosen.NewDecoder().Bytes(data) // these decoders replace what is invalid, and never fail
	}
	return unsafe.String(unsafe.SliceData(data), len(data)), isAssumed // saves copying every source file
}

// DecodeAll turns text into UTF-8 by this code page, whatever it looks like. It gives "" if that is not known.
func (c CodePage) DecodeAll(data []byte) string {
	if c.encoding() == nil {
		return ""
	}
	data, _ = c.encoding().NewDecoder().Bytes(data) // it replaces what is invalid, and never fails
	return string(data)
}

// Decode turns text into UTF-8 as the compiler would with no code page named. Line ends are kept.
// The result may share data's memory, so the caller must not change data afterwards.
func Decode(data []byte) string {
	text, _ := CodePage(0).decode(data)
	return text
}

// ReadText reads a file and decodes it as Decode does. Its error gives the cause without the path.
func ReadText(path string) (string, error) {
	data, err := ReadBytes(path)
	return Decode(data), err
}

// Read returns the decoded text of the file at a path relative to the root.
func (s *Shard) Read(path string) (string, error) {
	source, err := s.ReadSource(path)
	return source.Text, err
}

// Source is the text of a source file, and how it is compiled.
type Source struct {
	Text              string
	IsCodePageAssumed bool
	Project           *Project // the main one, for a file that none compiles
	Unsure            string   // why the project may not compile it
}

// ReadSource reads the file at a path relative to the root in its project's code page.
func (s *Shard) ReadSource(path string) (Source, error) {
	data, err := ReadBytes(s.Abs(path))
	return s.DecodeSource(path, data), err
}

// DecodeSource is ReadSource for bytes that are already in memory. The caller must not change them afterwards.
func (s *Shard) DecodeSource(path string, data []byte) Source {
	project, cause := s.ProjectOf(path)
	source := Source{Project: cmp.Or(project, s.main), Unsure: cause}
	source.Text, source.IsCodePageAssumed = source.Project.CodePage.decode(data)
	return source
}

// ReadBytes reads a regular file within the limit for its kind. Its error gives the cause without the path.
func ReadBytes(path string) ([]byte, error) {
	limit := int64(maxTextSize)
	if IsSource(path) {
		limit = MaxSourceSize
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, withoutPath(err)
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		return nil, errors.New("not a regular file")
	case info.Size() > limit:
		return nil, fmt.Errorf("larger than the limit of %d MB", limit>>20)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer file.Close()
	data := make([]byte, info.Size())
	n, err := io.ReadFull(file, data)
	hasShrunk := errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) // while an editor saves it
	if err != nil && !hasShrunk {
		return nil, withoutPath(err)
	}
	return data[:n], nil
}
