package crash

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"artificers-scrollwork/internal/shard"
)

// localWords has, for the code pages of Windows and of its console, words that .NET puts into a stack trace in the
// languages that use them. They tell which one a log was saved in.
var localWords = []struct {
	pages []shard.CodePage
	words []string
}{
	{[]shard.CodePage{1251, 866}, []string{"  в "}},
	{[]shard.CodePage{932}, []string{"  場所 "}},
	{[]shard.CodePage{936}, []string{"  在 "}},
	{[]shard.CodePage{950}, []string{"  於 "}},
	{[]shard.CodePage{949}, []string{"  위치: "}},
	{[]shard.CodePage{1253, 737}, []string{"  σε "}},
	{[]shard.CodePage{1250, 852}, []string{":řádek ", " objekt není", " következő", "odwołanie "}},
	{[]shard.CodePage{1254, 857}, []string{":satır ", " başvurusu "}},
	{[]shard.CodePage{1252, 850}, []string{"  à ", ":línea ", "ência de objeto", " außerhalb "}},
}

// Decode turns a saved log into text. The server writes UTF-8; Notepad, PowerShell and a redirected console do not.
func Decode(data []byte) string {
	start := data[:min(len(data), 64<<10)]
	switch {
	case bytes.HasPrefix(data, []byte("\xFF\xFE")), bytes.HasPrefix(data, []byte("\xFE\xFF")):
		return shard.Decode(data)
	case len(data) > 1 && bytes.Count(start, []byte{0}) > len(start)/4: // UTF-16 without its mark
		if data[0] == 0 {
			return shard.CodePage(1201).DecodeAll(data)
		}
		return shard.CodePage(1200).DecodeAll(data)
	case utf8.Valid(data):
		return shard.Decode(data)
	}
	end := data[max(len(data)-len(start), 0):]
	for _, language := range localWords {
		for _, page := range language.pages {
			sample := strings.ToLower(page.DecodeAll(end))
			for _, word := range language.words {
				if strings.Contains(sample, word) {
					return page.DecodeAll(data)
				}
			}
		}
	}
	return shard.Decode(data)
}
