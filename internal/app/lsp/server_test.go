package lsp

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/app/lsp/lsptest"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/shard/shardtest"
)

func TestDiagnosticsFollowTheBuffer(t *testing.T) {
	e := newEditor(t)
	for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
		text := strings.Replace(sampleShard[blade], "Hue = 2;", `Name = "😀é𝒳"; Hue = Wrong;`, 1)
		e.open(blade, strings.ReplaceAll(text, "\n", lineEnd))
		if found := e.awaitCodes(blade, "CS0103"); e.covered(blade, found[0].Range) != "Wrong" {
			t.Errorf("%q: the error is at %v", lineEnd, found[0].Range)
		}
		e.replace(blade, "Wrong", "2")
		e.awaitCodes(blade)
	}
	e.replace(blade, "writer.Write(0);", "writer.Write(0); writer.Write(m_Edge);")
	e.replace(blade, "0xF5E", "0x1234")
	line := e.awaitCodes(blade, "art", "serialization")[0].Range.Start.Line
	e.replace(blade, "namespace", "\r\rnamespace")
	if moved, err := e.Diagnostics(e.ctx, e.uri(blade), nil); err != nil || moved[0].Range.Start.Line != line+2 {
		t.Errorf("the finding of line %d is now %v, %v", line, moved, err)
	}

	e.open(sabre, sampleShard[sabre])
	e.awaitCodes(sabre)
	e.replace(blade, "virtual int Edge", "int Edge")
	e.awaitCodes(sabre, "CS0506")
	shardtest.Must(t, e.Discard(e.ctx, e.uri(blade)))
	e.awaitCodes(sabre)
	e.awaitCodes(blade)
}

func TestThePageSeesTheBuffers(t *testing.T) {
	bench := openBench(t, true)
	e, other := connect(t, bench, nil), connect(t, bench, object{"wholeShard": true})
	events, stop := bench.Subscribe()
	defer stop()
	wantShown := func(command string) {
		t.Helper()
		e.flush()
		session, err := bench.Session(e.ctx)
		shardtest.Must(t, err)
		shown, err := session.Runs.Preview(e.ctx, preview.Request{Class: "Sign"})
		shardtest.Must(t, err)
		wantIn(t, fmt.Sprint(shown.Commands), command)
	}
	e.open(sign, strings.Replace(sampleShard[sign], "10, 20", "11, 20", 1))
	for event := range events {
		if change, isChange := event.(workbench.Change); isChange && slices.Contains(change.Files, sign) {
			break
		}
	}
	wantShown("gumppic 11 20")
	e.replace(sign, "100);", "100")
	wantShown("gumppic 11 20") // the last version that parsed

	e.replace(sign, "100", "Wrong);")
	other.awaitCodes(sign, "CS0103")
	shardtest.Write(t, e.session.Shard.Root, shardtest.Files{draft: "class Wrong { }"})
	e.awaitCodes(sign, "CS0119")

	shardtest.Must(t, e.Discard(e.ctx, e.uri(sign)))
	wantShown("gumppic 10 20")
	other.awaitCodes(sign)
}

func TestBesideAnotherServer(t *testing.T) {
	e := connect(t, openBench(t, false), object{"onlyShardFeatures": true, "clientCommands": true})
	for _, name := range []string{"definition", "references", "rename", "signatureHelp", "executeCommand"} {
		if e.Capabilities[name+"Provider"] != nil {
			t.Errorf("%s is offered", name)
		}
	}
	e.open(blade, strings.NewReplacer("Hue = 2", "Hue = Wrong", "0xF5E", "0x1234").Replace(sampleShard[blade]))
	e.awaitCodes(blade, "art")
	if _, labels := e.complete(draft, inMethod("ItemID = broad‸")); !slices.Equal(labels, []string{"broadsword"}) {
		t.Errorf("got %v", labels)
	}
}

var documentMethods = strings.Fields(`hover completion signatureHelp definition references implementation documentSymbol
	codeLens codeAction inlayHint prepareRename`)

// askAll asks everything about a place. Only a refusal to rename is an answer among the errors.
func (e *editor) askAll(at object) {
	e.t.Helper()
	at = withFields(at, object{"range": object{"start": at["position"], "end": at["position"]}, "context": object{}})
	for _, method := range documentMethods {
		err := e.Ask(e.ctx, "textDocument/"+method, at, nil)
		if err != nil && (method != "prepareRename" || strings.Contains(err.Error(), "internal error")) {
			e.t.Fatalf("%s at %v: %v\n%s", method, at["position"], err, e.text(draft))
		}
	}
}

func FuzzHalfTypedCode(f *testing.F) {
	text := inMethod(`var s = $@"{from.Name,2}\"; foreach (var b in blades.Where(x => x.Edge > '\'')) { gump.AddItem(1,`)
	f.Add(text)
	f.Fuzz(func(t *testing.T, text string) {
		e := newEditor(t)
		text = strings.ToValidUTF8(text, "")
		for cut := len(text); cut >= 0; cut -= 1 + len(text)/16 {
			before, after := strings.ToValidUTF8(text[:cut], ""), strings.ToValidUTF8(text[min(cut+9, len(text)):], "")
			e.askAll(e.open(draft, before+cursor))
			e.askAll(e.open(draft, before+cursor+after))
		}
	})
}

func TestFilesOutsideTheShard(t *testing.T) {
	e := newEditor(t)
	for _, address := range []string{
		lsptest.URI(filepath.Join(t.TempDir(), "A.cs")), "untitled:Untitled-1", "file:///q%3A/Shard/A.cs",
		"git:/Scripts/Blade.cs?ref", e.uri("../A.cs"), e.uri("notes.txt"),
	} {
		shardtest.Must(t, e.Open(e.ctx, address, "namespace Server.Items { class Blade { "))
		e.askAll(lsptest.At(address, lsptest.Position{Character: 33}))
	}
	e.askAll(lsptest.At(e.uri(blade), lsptest.Position{Line: 1 << 31, Character: 1 << 31}))
	e.wantSound(blade)

	link := filepath.Join(t.TempDir(), "link")
	if os.Symlink(e.session.Shard.Root, link) != nil {
		return // Windows allows links only to some users
	}
	address := lsptest.URI(filepath.Join(link, sabre))
	shardtest.Must(t, e.Open(e.ctx, address, sampleShard[sabre]))
	at := lsptest.At(address, lsptest.Position{Line: 2, Character: 27})
	found := ask[[]lsptest.Location](e, "textDocument/definition", at)
	if len(found) != 1 || found[0].URI != lsptest.URI(filepath.Join(link, blade)) {
		t.Errorf("through a link, got %v", found)
	}
}

func TestWindowsURIs(t *testing.T) {
	for address, want := range map[string]string{
		"file:///c%3A/My%20Sh%C3%A4rd/A%23.cs": `c:\My Shärd\A#.cs`,
		"file:///C:/Shard/A.cs":                `C:\Shard\A.cs`,
		"file://server/share/A.cs":             `\\server\share\A.cs`,
		"untitled:A.cs":                        "",
	} {
		if got := filePath(uri.MustParse(address), true); !strings.EqualFold(got, want) {
			t.Errorf("%s gives %s", address, got)
		}
	}
}

func frame(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

func call(id int, method, params string) string {
	return frame(fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`, id, method, params))
}

func notice(method, params string) string {
	return frame(fmt.Sprintf(`{"jsonrpc":"2.0","method":%q,"params":%s}`, method, params))
}

func TestBadMessagesAreAnsweredAndOutlived(t *testing.T) {
	bench := openBench(t, false)
	session, err := bench.Session(t.Context())
	shardtest.Must(t, err)
	document := func(path, more string) string {
		return fmt.Sprintf(`{"textDocument":{"uri":%q%s`, lsptest.URI(session.Shard.Abs(path)), more)
	}
	opening := func(path, text string) string {
		return notice("textDocument/didOpen", document(path, `,"languageId":"","version":1,"text":"`+text+`"}}`))
	}
	conn := serve(t, bench, Options{})
	in := bufio.NewReader(conn)
	const endless = "Tests/endless.play"
	for _, each := range [][2]string{
		{call(1, "textDocument/hover", "{}"), `"code":-32002`},
		{call(2, "initialize", `{"initializationOptions":[],"capabilities":{"window":[]}}`), `"hoverProvider":true`},
		{frame(`{"jsonrpc":"2.0","id":3,`), `"code":-32700`},
		{frame(""), `"code":-32700`},
		{"Content-Length: 9999999999\r\n\r\n{}", "limit of 64 MB"},
		{"noise\x00\xff\r\n\r\nContent-Length: -1\r\n\r\n" + call(4, "no/such", "{}"), `"code":-32601`},
		{call(5, "textDocument/hover", `{"position":{"line":-1}}`), `"code":-32602`},
		{call(6, "textDocument/hover", "null"), `"id":6,"result":null`},
		{notice("textDocument/didChange", `{"contentChanges":7}`), "didChange: the parameters are not valid"},
		{opening(draft, `class A { /*\ud83d*/ B b; }`), `"start":{"line":0,"character":16}`},
		{
			opening(endless, `do while (true) { }\nuse `) +
				call(7, "textDocument/completion", document(endless, `},"position":{"line":1,"character":4}}`)) +
				notice("$/cancelRequest", `{"id":7}`),
			fmt.Sprintf(`"id":7,"error":{"code":%d`, protocol.CodeRequestCancelled),
		},
		{call(8, "shutdown", "null"), `"id":8,"result":null`},
		{call(9, "textDocument/hover", "{}"), `"code":-32600`},
		{notice("exit", "null"), ""},
	} {
		go func() { _, _ = io.WriteString(conn, each[0]) }()
		for {
			body, err := readFrame(in)
			if each[1] == "" && errors.Is(err, io.EOF) || each[1] != "" && strings.Contains(string(body), each[1]) {
				break
			}
			if err != nil || !strings.Contains(string(body), `"method"`) {
				t.Fatalf("%q was answered with %s, %v; want %s", each[0], body, err, each[1])
			}
		}
	}
}

func FuzzReadFrame(f *testing.F) {
	f.Add("Content-Type: x\r\nContent-Length: 2\r\n\r\n{}")
	f.Add(strings.Repeat("x", 5000) + "content-length:3\n\n{")
	f.Fuzz(func(t *testing.T, noise string) {
		in := bufio.NewReader(strings.NewReader(noise))
		for {
			body, err := readFrame(in)
			if err != nil && !errors.Is(err, errTooLong) {
				return
			}
			if !strings.Contains(noise, string(body)) {
				t.Fatalf("%q was not sent", body)
			}
		}
	})
}
