package cli_test

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"artificers-scrollwork/internal/app/cli"
)

// batchOnSign returns the command line of a batch on a shard with one gump, Sign.
func batchOnSign(t *testing.T) []string {
	shard := t.TempDir()
	const script = `class Sign : Server.Gumps.Gump { public Sign(string text) : base(0, 0) { AddLabel(0, 0, 0, text); } }`
	if err := os.WriteFile(filepath.Join(shard, "Sign.cs"), []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	return []string{"gump", "--batch", "--shard", shard, "--data", t.TempDir()}
}

func TestBatchConversesAndCanBeInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	stdin, ask := io.Pipe()
	defer ask.Close()
	answers, stdout := io.Pipe()
	args, status := batchOnSign(t), make(chan int)
	go func() { status <- cli.Run(ctx, args, stdin, stdout, io.Discard) }()
	if _, err := io.WriteString(ask, `{"class": "Sign"}`+"\n"); err != nil {
		t.Fatal(err)
	}
	if answer, _ := bufio.NewReader(answers).ReadString('\n'); !strings.Contains(answer, `"strings":["Text"]`) {
		t.Errorf("got %s", answer)
	}
	interrupt()
	if got := <-status; got != 1 {
		t.Errorf("exit status %d, want 1", got)
	}
}

func TestBatchReadsWhatWindowsToolsWrite(t *testing.T) {
	args := batchOnSign(t)
	requests := strings.Repeat(`{"class": "Sign", "set": {"text": "Café"}}`+"\r\n", 2)
	for _, saved := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), charmap.Windows1252} {
		encoded, err := saved.NewEncoder().String(requests)
		if err != nil {
			t.Fatal(err)
		}
		var out bytes.Buffer
		cli.Run(t.Context(), args, strings.NewReader(encoded), &out, &out)
		if strings.Count(out.String(), `"strings":["Café"]`) != 2 || strings.Count(out.String(), "\n") != 2 {
			t.Errorf("%v: got %s", saved, &out)
		}
	}
}
