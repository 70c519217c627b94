package shard

import (
	"bytes"
	"strings"
	"testing"

	"artificers-scrollwork/internal/base/src"
)

// FuzzSplice inserts a word and removes it again, which must give the same bytes.
func FuzzSplice(f *testing.F) {
	for _, seed := range []string{"a b", "\xEF\xBB\xBF\xE9 b", "\xFF\xFEa\x00 \x00\x00\xD8", "\x95\x5C \x81"} {
		f.Add([]byte(seed), true)
		f.Add([]byte(seed), false)
	}
	f.Fuzz(func(t *testing.T, data []byte, isJapanese bool) {
		var codePage CodePage
		if isJapanese {
			codePage = 932
		}
		text, _ := codePage.decode(data)
		at := int32(max(0, strings.Index(text, " ")))
		inserted, err := codePage.Splice(data, []src.Edit{{Span: src.Span{Start: at, End: at}, New: "word"}})
		if err != nil {
			return
		}
		removed, err := codePage.Splice(inserted, []src.Edit{{Span: src.Span{Start: at, End: at + 4}}})
		if err == nil && !bytes.Equal(removed, data) {
			t.Errorf("%q came back as %q", data, removed)
		}
	})
}
