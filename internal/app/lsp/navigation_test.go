package lsp

import (
	"fmt"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"go.lsp.dev/uri"

	"artificers-scrollwork/internal/app/lsp/lsptest"
	"artificers-scrollwork/internal/shard/shardtest"
)

const (
	blade = "Scripts/Blade.cs"
	sabre = "Scripts/Sabre.cs"
	sign  = "Scripts/Sign.cs"
)

type hover struct{ Contents struct{ Value string } }

func TestHover(t *testing.T) {
	e := newEditor(t)
	const image = "![](data:image/png;base64,"
	for marked, want := range map[string][]string{
		"base(0xF‸5E)":       {"**Item 0xF5E** (3934) broadsword", image},
		"Hue = ‸2":           {"**Hue 0x2** (2) ice", image},
		"Message(500‸000":    {"**Cliloc 500000**", `Hello \~1\_NAME\~`},
		"Greeting = 5‸00000": {"Hello"},
		"Ho‸ne(by: 1)":       {"public virtual int Blade.Hone(int by)"},
		"int Ed‸ge":          {"int Blade.Edge { get; }"},
		"fr‸om.Send":         {"Mobile from"},
		"class Bla‸de":       {"class Server.Items.Blade : Item", "A Blade cuts", image, "Weight: 6", "Hue: 2"},
	} {
		params := e.at(blade, marked)
		_, err := e.session.Runs.StartupNotes(e.ctx)
		shardtest.Must(t, err)
		text := ask[hover](e, "textDocument/hover", params).Contents.Value
		for strings.Contains(text, "once the shard has booted") {
			text = ask[hover](e, "textDocument/hover", params).Contents.Value
		}
		wantIn(t, text, want...)
	}
	label := e.open(draft, inMethod(`gump.AddLabel(0, 0, ‸1, "");`))
	wantIn(t, ask[hover](e, "textDocument/hover", label).Contents.Value, " ice", "this is hue 2")
	if got := ask[*hover](e, "textDocument/hover", e.at(sign, "(1‸0, 20")); got != nil {
		t.Errorf("a coordinate has %v", got)
	}
}

func TestInlayHints(t *testing.T) {
	e := newEditor(t)
	e.open(draft, inMethod(`/* 😀 */ ItemID = 0xEED; from.SendLocalizedMessage(Greeting); gump.AddItem(3934, 0, 3934);
		from.SendLocalizedMessage(1023934); // a broad blade`))
	type hint struct {
		Position lsptest.Position
		Label    string
	}
	var got []string
	for _, each := range ask[[]hint](e, "textDocument/inlayHint", object{
		"textDocument": object{"uri": e.uri(draft)}, "range": lsptest.Range{End: lsptest.Position{Line: 99}},
	}) {
		before := e.covered(draft, lsptest.Range{End: each.Position})
		got = append(got, before[len(before)-7:]+" "+each.Label)
	}
	want := []string{"= 0xEED gold coin of yore", "reeting Hello ~1_NAME~", "0, 3934 broadsword"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestNavigation(t *testing.T) {
	e := newEditor(t)
	for _, each := range [][4]string{
		{"definition", sabre, "new Bla‸de()", "Blade:14"},
		{"definition", sabre, ": Bla‸de", "Blade:6"},
		{"definition", sabre, "sabre.‸Hone", "Sabre:8"},
		{"definition", sabre, "override int Ho‸ne", "Blade:15"},
		{"definition", blade, "(b‸y: 1)", "Blade:15"},
		{"references", blade, "int m_E‸dge", "Blade:11 Blade:15"},
		{"references", blade, "virtual int Ed‸ge", "Sabre:7 Sabre:8 Sabre:9"},
		{"references", blade, "virtual int Ho‸ne", "Blade:16 Sabre:8 Sabre:9 Sabre:9"},
		{"references", sabre, "Sabre sa‸bre", "Sabre:9 Sabre:9"},
		{"implementation", blade, "interface IS‸harp", "Blade:6 Sabre:3"},
		{"implementation", blade, "{ int Ho‸ne", "Blade:15 Sabre:8"},
		{"implementation", blade, "virtual int Ed‸ge", "Sabre:7"},
	} {
		params := withFields(e.at(each[1], each[2]), object{"context": object{"includeDeclaration": false}})
		var got []string
		for _, at := range ask[[]lsptest.Location](e, "textDocument/"+each[0], params) {
			got = append(got, fmt.Sprintf("%s:%d", strings.TrimSuffix(path.Base(at.URI), ".cs"), at.Range.Start.Line+1))
		}
		if strings.Join(got, " ") != each[3] {
			t.Errorf("%v: got %v", each, got)
		}
	}

	found := ask[[]lsptest.Location](e, "textDocument/definition", e.open(draft, inMethod("Math.Ab‸s(1);")))
	text, err := os.ReadFile(uri.MustParse(found[0].URI).FsPath())
	shardtest.Must(t, err)
	if start, end := found[0].Range.Offsets(string(text)); string(text[start:end]) != "Abs" {
		t.Errorf("the library's method is at %q", text[start:end])
	}
}

func TestSymbolsAndLenses(t *testing.T) {
	e := newEditor(t)
	type symbol struct {
		Name, ContainerName string
		Children            []symbol
	}
	tree := ask[[]symbol](e, "textDocument/documentSymbol", e.open(draft, inClass("int a, b; void Half(")))
	wantIn(t, fmt.Sprint(tree), "[{Server.Items  [{Draft  [{a  []} {b  []} {Half ")
	wantIn(t, fmt.Sprint(ask[[]symbol](e, "workspace/symbol", object{"query": "draf"})), "{Draft Server.Items []}")
	wantIn(t, fmt.Sprint(ask[[]symbol](e, "workspace/symbol", object{"query": "sabre.use"})), "{Use Server.Items.Sabre")

	type lens struct {
		Command struct {
			Title, Command string
			Arguments      []Target
		}
	}
	lenses := append(ask[[]lens](e, "textDocument/codeLens", e.at(blade, "")),
		ask[[]lens](e, "textDocument/codeLens", e.at(sign, ""))...)
	want := "[{{Try it asw.try [{try Server.Items.Blade Scripts/Blade.cs give new Server.Items.Blade()  0}]}} " +
		"{{Trace asw.trace [{trace Server.Items.Blade Scripts/Blade.cs  OnDoubleClick 16}]}} " +
		"{{Preview asw.preview [{preview Server.Gumps.Sign Scripts/Sign.cs   0}]}}]"
	if fmt.Sprint(lenses) != want {
		t.Fatalf("got %v", lenses)
	}
	command := lenses[2].Command
	ask[any](e, "workspace/executeCommand", object{"command": command.Command, "arguments": command.Arguments})
	wantIn(t, fmt.Sprint(e.Messages()), "page?class=Server.Gumps.Sign")
}

func TestPlacesStayTrueWhileBodiesAreTyped(t *testing.T) {
	e := newEditor(t)
	e.open(blade, sampleShard[blade])
	for _, typed := range []string{"\n\n Hue++;", "\n Hue = Wrong;", "\n Name.", "Trim();\n"} {
		e.replace(blade, " Weight = 6.0;", typed+" Weight = 6.0;")
		text := e.text(blade)
		at := lsptest.At(e.uri(blade), lsptest.PositionIn(text, strings.Index(text, "by: 1")))
		found := ask[[]lsptest.Location](e, "textDocument/definition", at)
		want := lsptest.PositionIn(text, strings.Index(text, "by) { return"))
		if len(found) != 1 || found[0].Range.Start != want {
			t.Errorf("after %q the parameter is at %v, not %v", typed, found, want)
		}
		_, err := e.Diagnostics(e.ctx, e.uri(blade), nil)
		shardtest.Must(t, err)
	}
	if found := e.awaitCodes(blade, "CS0103"); e.covered(blade, found[0].Range) != "Wrong" {
		t.Errorf("got %v", found)
	}
}
