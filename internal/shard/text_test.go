package shard

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"artificers-scrollwork/internal/shard/shardtest"
)

func TestEveryEncodingReadsAlike(t *testing.T) {
	const text = "class Café { // it’s 5 €\r\n}\r"
	for name, e := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252,
		"UTF-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16 BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16 without a mark": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "UTF-32": utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
	} {
		data, err := e.NewEncoder().Bytes([]byte(text))
		shardtest.Must(t, err)
		if got := Decode(data); got != text {
			t.Errorf("%s reads as %q", name, got)
		}
	}
	if got := Decode([]byte("é and \xe9")); got != "é and é" {
		t.Errorf("mixed encodings read as %q", got)
	}
}

func TestHugeFileIsRefusedUnread(t *testing.T) {
	path := filepath.Join(shardtest.New(t, shardtest.Files{"Huge.cs": ""}), "Huge.cs")
	shardtest.Must(t, os.Truncate(path, MaxSourceSize+1))
	if _, err := ReadText(path); err == nil || !strings.Contains(err.Error(), "limit of 8 MB") {
		t.Errorf("got %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xff\xfea\x00\x00\xd8"))
	f.Add([]byte("caf\xe9 \x81"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text := Decode(data); !utf8.ValidString(text) {
			t.Errorf("%q is not UTF-8", text)
		}
	})
}
