package bcl

import (
	"bytes"
	"crypto"
	_ "crypto/md5" // Scripts name these hashes, to check passwords and files.
	_ "crypto/sha1"
	_ "crypto/sha256"
	_ "crypto/sha512"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"artificers-scrollwork/internal/csharp/interp"
)

const (
	asciiPage = 20127
	utf8Page  = 65001
)

type codePage struct {
	number int
	name   string
	mark   string // its byte order mark
	codec  encoding.Encoding
}

// UTF-32 comes before UTF-16, whose mark begins the same way.
var codePages = []codePage{
	{utf8Page, "utf-8", "\xEF\xBB\xBF", unicode.UTF8},
	{12000, "utf-32", "\xFF\xFE\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
	{1200, "utf-16", "\xFF\xFE", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
	{1201, "utf-16BE", "\xFE\xFF", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
	{asciiPage, "us-ascii", "", charmap.ISO8859_1},
	{28591, "iso-8859-1", "", charmap.ISO8859_1},
	{1250, "windows-1250", "", charmap.Windows1250},
	{1251, "windows-1251", "", charmap.Windows1251},
	{1252, "Windows-1252", "", charmap.Windows1252},
	{437, "IBM437", "", charmap.CodePage437},
}

func pageOf(t *thread, number value) codePage {
	for _, page := range codePages {
		if page.number == number.Int() {
			return page
		}
	}
	t.MarkInexact("the code page " + strconv.Itoa(number.Int()) + " is read as UTF-8")
	return codePages[0]
}

// encode writes a question mark for each UTF-16 unit that a one-byte code page lacks.
func (p codePage) encode(s value) []byte {
	table, isTable := p.codec.(*charmap.Charmap)
	if s.IsASCII() && (isTable || p.number == utf8Page) {
		return []byte(s.Text())
	}
	if !isTable {
		data, _ := p.codec.NewEncoder().Bytes([]byte(strings.ToValidUTF8(s.Text(), "\uFFFD")))
		return data
	}
	data := make([]byte, s.O.Len())
	for i, unit := range s.Units() {
		var ok bool
		data[i], ok = table.EncodeRune(rune(unit))
		if !ok || p.number == asciiPage && unit >= utf8.RuneSelf {
			data[i] = '?'
		}
	}
	return data
}

func (p codePage) decode(data []byte) string {
	if p.number == utf8Page && utf8.Valid(data) {
		return string(data)
	}
	text, _ := p.codec.NewDecoder().Bytes(data)
	if p.number == asciiPage {
		text = bytes.Map(func(r rune) rune {
			if r >= utf8.RuneSelf {
				return '?'
			}
			return r
		}, text)
	}
	return string(text)
}

// decodeFile obeys a byte order mark before the code page.
func (p codePage) decodeFile(data []byte) string {
	for _, page := range codePages {
		if rest, found := bytes.CutPrefix(data, []byte(page.mark)); found && page.mark != "" {
			return page.decode(rest)
		}
	}
	return p.decode(data)
}

var hashes = map[string]crypto.Hash{
	"MD5": crypto.MD5, "SHA1": crypto.SHA1, "SHA256": crypto.SHA256, "SHA384": crypto.SHA384, "SHA512": crypto.SHA512,
}

func addEncoding(all table) {
	all.add("System.Text.Encoding", map[string]native{
		"Encode": func(t *thread, a []value) value {
			return byteArray(t, pageOf(t, a[0]).encode(notNull(t, a[1], "s")))
		},
		"Decode": func(t *thread, a []value) value {
			page := pageOf(t, a[0])
			return t.NewString(page.decode(byteRange(t, a[1], a[2], a[3])))
		},
		"NameOf": func(t *thread, a []value) value { return t.NewString(pageOf(t, a[0]).name) },
		"CodePageOf": func(t *thread, a []value) value {
			for _, page := range codePages {
				if name := a[0].Text(); strings.EqualFold(name, page.name) || strings.EqualFold("us-"+name, page.name) {
					return interp.Int(page.number)
				}
			}
			return value{}
		},
	})
	all["System.Security.Cryptography.HashAlgorithm.Digest"] = func(t *thread, a []value) value {
		algorithm, isKnown := hashes[a[0].Text()]
		if !isKnown {
			t.Note("the hash " + a[0].Text() + " is not available")
			return interp.Unknown
		}
		digest := algorithm.New()
		digest.Write(byteRange(t, a[1], a[2], a[3]))
		return byteArray(t, digest.Sum(nil))
	}
}
