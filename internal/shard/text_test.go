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
		"UTF-32": utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
	} {
		data, err := e.NewEncoder().Bytes([]byte(text))
		shardtest.Must(t, err)
		if got := Decode(data); got != text {
			t.Errorf("%s reads as %q", name, got)
		}
	}
}

func TestOneEncodingReadsTheWholeFile(t *testing.T) {
	for data, want := range map[string]string{
		"é and \xe9": "Ã© and é", "\uFEFFé and \xe9": "é and \uFFFD", "a\x00b\x00": "a\x00b\x00",
	} {
		if got := Decode([]byte(data)); got != want {
			t.Errorf("%q reads as %q, want %q", data, got, want)
		}
	}
}

func TestCodePageOfTheProjectComesBeforeTheFlag(t *testing.T) {
	const cyrillic = "<Project><PropertyGroup><CodePage>1251</CodePage></PropertyGroup></Project>"
	for _, test := range []struct {
		project, data string
		flag          CodePage
		want          string
		isAssumed     bool
	}{
		{"<Project/>", "\xc4\xe0", 0, "Äà", true},
		{"<Project/>", "\xc4\xe0", 1252, "Äà", false},
		{"<Project/>", "\xa3\xb9", 1250, "Łą", false},
		{"<Project/>", "\xc4\xe3", 936, "你", false},
		{"<Project/>", "\xa3\xb1", 28592, "Łą", false},
		{"<Project/>", "\x84\xa0", 866, "Да", false},
		{cyrillic, "\xc4\xe0", 1250, "Да", false},
		{cyrillic, "Łą", 0, "Łą", false},
	} {
		root := shardtest.New(t, shardtest.Files{"Scripts/Scripts.csproj": test.project, "Scripts/A.cs": test.data})
		s, err := Find(root, Options{CodePage: test.flag})
		shardtest.Must(t, err)
		if got, err := s.ReadSource("Scripts/A.cs"); got.Text != test.want || got.IsCodePageAssumed != test.isAssumed {
			t.Errorf("%+v reads as %q, assumed: %v, %v", test, got.Text, got.IsCodePageAssumed, err)
		}
	}
	for _, text := range []string{"", "0", "-1", "1259", "cyrillic"} {
		if page, err := ParseCodePage(text); err == nil {
			t.Errorf("%q is taken for %d", text, page)
		}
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
