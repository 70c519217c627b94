package cli

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"artificers-scrollwork/internal/shard/shardtest"
)

func escapeInTwoWrites(text string, cut int) string {
	var out bytes.Buffer
	w := &escapingWriter{out: &out}
	_, _ = w.Write([]byte(text[:cut]))
	_, _ = w.Write([]byte(text[cut:]))
	_ = w.Flush()
	return out.String()
}

func TestControlCharactersBecomeText(t *testing.T) {
	const text, want = "é\x1b[2J\a\u009b\x9b\u202e\tover\rwrite\r\nend\r", `é\u001b[2J\u0007\u009b\x9b\u202e` + "\tover\\u000dwrite\r\nend\\u000d"
	for cut := range len(text) {
		if got := escapeInTwoWrites(text, cut); got != want {
			t.Errorf("cut at %d: got %q", cut, got)
		}
	}
}

func FuzzEscapedJSONKeepsItsValue(f *testing.F) {
	f.Add("a\x1b\u009b\x7f\\\u2066é", 3)
	f.Fuzz(func(t *testing.T, text string, cut int) {
		if !utf8.ValidString(text) || cut < 0 {
			return
		}
		encoded, _ := json.Marshal(text)
		escaped, got := escapeInTwoWrites(string(encoded), cut%len(encoded)), ""
		if err := json.Unmarshal([]byte(escaped), &got); err != nil || got != text || strings.ContainsFunc(escaped, unicode.IsControl) {
			t.Errorf("%q became %q: %v", text, escaped, err)
		}
	})
}

func TestScriptsCannotCommandTheTerminal(t *testing.T) {
	root := shardtest.New(t, shardtest.Files{"Loud.cs": `public class Loud : Server.Gumps.Gump {
		public Loud() : base(0, 0) { throw new System.Exception("a\u001b[2Jb\fc"); } } // ` + "\x1b]0;title\a"})
	for want, args := range map[string][]string{
		`a\u001b[2Jb\u000cc`:   {"gump", "Loud"},
		`\u001b]0;title\u0007`: {"search", "title"},
		`No\u001bsuch`:         {"classes", "--shard", "No\x1bsuch"},
	} {
		var out bytes.Buffer
		Run(t.Context(), append([]string{"--shard", root, "--data", t.TempDir()}, args...), nil, &out, &out)
		if !strings.Contains(out.String(), want) || strings.ContainsAny(out.String(), "\x1b\a") {
			t.Errorf("%v printed %q", args, out.String())
		}
	}
}
