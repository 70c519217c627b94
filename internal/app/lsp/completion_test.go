package lsp

import (
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/app/lsp/lsptest"
	"artificers-scrollwork/internal/shard/shardtest"
)

type item struct {
	Label               string
	TextEdit            lsptest.TextEdit
	AdditionalTextEdits []lsptest.TextEdit
}

func (e *editor) complete(path, marked string) (items []item, labels []string) {
	e.t.Helper()
	items = ask[struct{ Items []item }](e, "textDocument/completion", e.open(path, marked)).Items
	for _, each := range items {
		labels = append(labels, each.Label)
	}
	return items, labels
}

// accept takes the first completion that has a label.
func (e *editor) accept(marked, label string) string {
	e.t.Helper()
	items, labels := e.complete(draft, marked)
	i := slices.Index(labels, label)
	if i < 0 {
		e.t.Errorf("%s is not among %v for\n%s", label, labels, marked)
		return ""
	}
	shardtest.Must(e.t, e.Edit(e.ctx, e.uri(draft), append(items[i].AdditionalTextEdits, items[i].TextEdit)...))
	return e.text(draft)
}

func TestCompletionInHalfTypedCode(t *testing.T) {
	e := newEditor(t)
	// A name after - must not be offered, and "-" alone means that nothing may be.
	for marked, names := range map[string]string{
		inMethod("from.‸"):                                          "Backpack -m_Edge",
		inMethod("from.SendM‸"):                                     "SendMessage -Backpack",
		inMethod("if (from.Backpack.Consume‸"):                      "ConsumeTotal",
		inMethod("if (from?.Backpack?.Consume‸)"):                   "ConsumeTotal",
		inMethod("int near = 1; { int nearby; } ne‸ "):              "near new -nearby",
		inMethod("for (int i = 0; i < blades.Co‸"):                  "Count",
		inMethod("foreach (var b in blades) b.Ed‸"):                 "Edge -m_Edge",
		inMethod("foreach (var b in bla‸"):                          "blades",
		inMethod("blades.Where(b => b.Ho‸"):                         "Hone",
		inMethod("blades.Select(b => b.Name).First().Sub‸"):         "Substring",
		inMethod("blades.FirstOr‸"):                                 "FirstOrDefault",
		inMethod("var q = from b in blades where b.Ho‸"):            "Hone",
		inMethod("m_‸"):                                             "m_Edge -m_Secret",
		inMethod("base.Ho‸"):                                        "Hone",
		inMethod("Blade.‸"):                                         "Greeting -Hone",
		inMethod("switch (from.AccessLevel) { case AccessLevel.G‸"): "GameMaster",
		inMethod("var x = true ? from.Na‸"):                         "Name",
		inMethod("var s = $\"a {from.Na‸} b\";"):                    "Name",
		inMethod("var s = \"(\" + ')'; /* { */ from.Na‸"):           "Name",
		inMethod("int broken = ; from.Hue = 1\n from.Na‸"):          "Name",
		inMethod("try { do { from.Na‸"):                             "Name",
		inMethod("new Sab‸"):                                        "Sabre",
		inMethod("var x = new Server.Far.‸"):                        "Lighthouse",
		inMethod("List<Sab‸"):                                       "Sabre",
		inMethod("if (from is Sab‸"):                                "Sabre",
		inMethod("new Blade { Hue = 1, Na‸ }"):                      "Name -nameof",
		inMethod("// from.‸"):                                       "-",
		inMethod("var s = \"from.‸\";"):                             "-",
		inMethod("Mobile fr‸"):                                      "-",
		inMethod("var d = 1.‸"):                                     "-Backpack",
		inClass("static void Run() { Gre‸ }"):                       "Greeting",
		inClass("static void Run() { Hon‸ }"):                       "-Hone",
		inClass("int Twice => Ed‸"):                                 "Edge",
		inClass("int P { set { m_Edge = val‸ } }"):                  "value",
		inClass("public override TimeS‸"):                           "TimeSpan",
		inClass("private Sab‸"):                                     "Sabre",
		inClass("[Construc‸]\n public Draft() { }"):                 "Constructable",
		inClass("Draft(int size) : base(si‸"):                       "size",
		"using System.Coll‸\nclass A { }":                           "Collections",
		"namespace Server.Items { class A : Bla‸ }":                 "Blade",
		"class A { void Run(Server.Mobile m) { m.Na‸":               "Name",
	} {
		_, labels := e.complete(draft, marked)
		for name := range strings.FieldsSeq(names) {
			unwanted, isUnwanted := strings.CutPrefix(name, "-")
			if slices.Contains(labels, unwanted) == isUnwanted || name == "-" && len(labels) > 0 {
				t.Errorf("want %s, got %v for\n%s", name, labels[:min(len(labels), 12)], marked)
			}
		}
	}
	if _, labels := e.complete(draft, inMethod("bla‸")); len(labels) == 0 || labels[0] != "blades" {
		t.Errorf("the parameter is not first in %v", labels)
	}
}

func TestCompletionWritesCodeThatCompiles(t *testing.T) {
	e := newEditor(t)
	ctor := "public Draft(Serial serial) : base(serial) { }\n        "
	inBody := func(code string) string { return inClass(ctor + "void Run() { " + code + " }") }
	wantIn(t, e.accept(inBody("Lighth‸.Height++;"), "Lighthouse"), "using Server.Far;\n", " Lighthouse.Height++")
	e.wantSound(draft)
	wantIn(t, e.accept(inBody("new StringBu‸();"), "StringBuilder"), "using System.Text;\n")
	e.wantSound(draft)
	wantIn(t, e.accept(inClass(ctor+"override Hon‸"), "Hone"),
		"\n        public override int Hone(int by)\n        {\n            return base.Hone(by);\n        }\n")
	e.wantSound(draft)
	wantIn(t, e.accept(inClass(ctor+"public override int ‸"), "Edge"), "get { return base.Edge; }")
	e.wantSound(draft)
	done := inClass("public override int Hone(int by) => 0;\n override ‸")
	if _, labels := e.complete(draft, done); slices.Contains(labels, "Hone") || !slices.Contains(labels, "Edge") {
		t.Errorf("got %v", labels)
	}
}

func TestWordsBecomeIDs(t *testing.T) {
	e := newEditor(t)
	for _, each := range [][3]string{
		{inMethod("from.SendLocalizedMessage(broad bla‸);"), "a broad blade", "Message(1023934);"},
		{inMethod("from.SendLocalizedMessage(\n  hello‸"), "Hello ~1_NAME~", "(\n  500000\n"},
		{inMethod("gump.AddItem(1, 2, broads‸);"), "broadsword", "AddItem(1, 2, 0xF5E);"},
		{inMethod("new Item(broads‸)"), "broadsword", "new Item(0xF5E)"},
		{inMethod("ItemID = broads‸"), "broadsword", "ItemID = 0xF5E"},
		{inMethod("from.Hue = Deleted ? 0 : ice‸;"), "ice", ": 0x2;"},
		{inMethod("gump.AddLabel(1, 2, ice‸, \"\");"), "ice", "AddLabel(1, 2, 0x1,"},
		{inClass("public override int LabelNumber => a broad‸;"), "a broad blade", "=> 1023934;"},
		{inClass("public override int LabelNumber { get { return broad‸ } }"), "a broad blade", "return 1023934"},
		{"class A : Server.Item { A() : base(broads‸) { } }", "broadsword", "base(0xF5E)"},
	} {
		wantIn(t, e.accept(each[0], each[1]), each[2])
	}
	if _, labels := e.complete(draft, inMethod("gump.AddItem(broads‸")); slices.Contains(labels, "broadsword") {
		t.Error("art is offered for a coordinate")
	}
}

func TestSignatureHelp(t *testing.T) {
	e := newEditor(t)
	type help struct {
		ActiveSignature, ActiveParameter int
		Signatures                       []struct {
			Label      string
			Parameters []struct{ Label string }
		}
	}
	for code, want := range map[string]string{
		"Hone(‸":                             "int Blade.Hone(int by) @ int by",
		"gump.AddItem(1, Math.Max(2, 3), ‸":  "@ int itemID",
		"gump.AddItem(1, Math.Abs((2 + ‸":    "Math.Abs(",
		"gump.AddItem(1, 2, hue: ‸":          "@ int hue",
		"from.SendMessage(5, \"a, (b‸\");":   "(int hue, string text) @ string text",
		"new Item(‸":                         "Item(",
		"blades.Add(‸":                       "(Blade item)",
		"blades.Take(‸":                      "(int count) @ int count",
		"int Twice(int n) => n * 2; Twice(‸": "int Twice(int n) @ int n",
		"Func<Blade, int> f = null; f(‸":     "@ Blade arg",
		"if (‸":                              "",
		"blades.ForEach(b => { ‸":            "",
	} {
		got, text := ask[help](e, "textDocument/signatureHelp", e.open(draft, inMethod(code))), ""
		if len(got.Signatures) > 0 {
			active := got.Signatures[got.ActiveSignature]
			text = active.Label
			if got.ActiveParameter < len(active.Parameters) {
				text += " @ " + active.Parameters[got.ActiveParameter].Label
			}
		}
		if !strings.Contains(text, want) || want == "" && text != "" {
			t.Errorf("%s: got %q, want %q", code, text, want)
		}
	}
}

func TestScenarios(t *testing.T) {
	e := newEditor(t)
	const path = "Tests/blade.play"
	for marked, want := range map[string]string{
		"gi‸": "give", "give x = new Sab‸": "Sabre", "give edge = new Blade()\r\nuse ed‸": "edge",
	} {
		if _, labels := e.complete(path, marked); !slices.Contains(labels, want) {
			t.Errorf("%q: %s is not among %v", marked, want, labels)
		}
	}
	e.open(path, "# 😀\rgive b = new Blade()\r  uze b\r")
	if found := e.awaitCodes(path, "play"); e.covered(path, found[0].Range) != "uze b" {
		t.Errorf("got %v", found)
	}
	e.replace(path, "uze b", "expect b.Hue == 3")
	_, err := e.Diagnostics(e.ctx, e.uri(path), func(all []lsptest.Diagnostic) bool {
		return len(all) == 1 && strings.HasPrefix(all[0].Message, "expect b.Hue == 3: but")
	})
	shardtest.Must(t, err)
	type result struct {
		URI    string
		Passed bool
		Line   int
	}
	if got := ask[[]result](e, "asw/test", object{}); !slices.Equal(got, []result{{e.uri(path), false, 3}}) {
		t.Errorf("the buffer gave %v", got)
	}
	shardtest.Must(t, e.Discard(e.ctx, e.uri(path)))
	if got := ask[[]result](e, "asw/test", object{"uris": []string{e.uri(path)}}); len(got) != 1 || !got[0].Passed {
		t.Errorf("the file gave %v", got)
	}
}
