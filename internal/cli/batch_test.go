package cli_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"artificers-scrollwork/internal/cli"
)

func TestBatchReadsWhatWindowsToolsWrite(t *testing.T) {
	shard, data := t.TempDir(), t.TempDir()
	const script = `class Sign : Server.Gumps.Gump { public Sign(string text) : base(0, 0) { AddLabel(0, 0, 0, text); } }`
	if err := os.WriteFile(filepath.Join(shard, "Sign.cs"), []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	requests := strings.Repeat(`{"class": "Sign", "set": {"text": "Café"}}`+"\r\n", 2)
	for _, saved := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), charmap.Windows1252} {
		encoded, err := saved.NewEncoder().String(requests)
		if err != nil {
			t.Fatal(err)
		}
		var out bytes.Buffer
		cli.Run(t.Context(), []string{"gump", "--batch", "--shard", shard, "--data", data}, strings.NewReader(encoded), &out, &out)
		if strings.Count(out.String(), `"strings":["Café"]`) != 2 || strings.Count(out.String(), "\n") != 2 {
			t.Errorf("%v: got %s", saved, &out)
		}
	}
}
