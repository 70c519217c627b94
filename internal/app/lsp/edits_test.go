package lsp

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/analysis/design"
	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/app/lsp/lsptest"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/shard/shardtest"
)

func (e *editor) rename(params object, name string) error {
	e.t.Helper()
	var edit lsptest.WorkspaceEdit
	err := e.Ask(e.ctx, "textDocument/rename", withFields(params, object{"newName": name}), &edit)
	if err == nil {
		e.apply(edit)
		e.wantSound(blade)
	}
	return err
}

func TestRename(t *testing.T) {
	e := newEditor(t)
	shardtest.Must(t, e.rename(e.at(sabre, "sabre.Ho‸ne"), "Whet"))
	shardtest.Must(t, e.rename(e.at(blade, "virtual int Ed‸ge"), "Keenness"))
	shardtest.Must(t, e.rename(e.at(blade, "virtual int Whet(int b‸y"), "amount"))
	shardtest.Must(t, e.rename(e.at(sabre, "new Bla‸de"), "Knife"))
	wantIn(t, e.text(blade), "{ int Whet(int by); }", "Whet(amount: 1)", "m_Edge += amount", "public Knife(Serial",
		"</summary>\n    [TypeAlias(\"Server.Items.Blade\")]\n    public class Knife")
	wantIn(t, e.text(sabre), "Sabre : Knife", "base.Keenness + 1", "sharp.Whet(1)")
	shardtest.Must(t, e.rename(e.at(blade, "class ‸Knife"), "Dirk"))
	wantIn(t, e.text(blade), `[TypeAlias("Server.Items.Blade", "Server.Items.Knife")]`)

	nested := "static class Ou‸ter { class In : Server.Item { public In(Server.Serial s) : base(s) { } ~In() { } }\n" +
		"class TagAttribute : System.Attribute { } [Tag] static string s = \"Outer\" + nameof(Outer); }"
	shardtest.Must(t, e.rename(e.open(draft, nested), "Shell"))
	shardtest.Must(t, e.rename(e.at(draft, "class I‸n"), "Pearl"))
	shardtest.Must(t, e.rename(e.at(draft, "[T‸ag]"), "Mark"))
	wantIn(t, e.text(draft), `[Server.TypeAlias("Outer+In", "Shell+In")] class Pearl`, "~Pearl()", "nameof(Shell)",
		"class MarkAttribute", "[Mark]")
	wantIn(t, fmt.Sprint(e.Messages()), "A string still has Outer: Scripts/Draft.cs:2")

	shardtest.Must(t, e.rename(e.open(draft, "class A‸a { } class Bb<T> { } namespace N { class Bb { } }"), "Bb"))
	wantIn(t, e.text(draft), "class Bb { } class Bb<T>")
}

func TestRenameRefusesWhatWouldDoHarm(t *testing.T) {
	e := newEditor(t)
	for _, each := range [][3]string{
		{inMethod("int co‸unt = 1; m_Edge = count;"), "m_Edge", "would then mean something else"},
		{inMethod("int co‸unt = 1;"), "from", "CS0136"},
		{inMethod("int co‸unt = 1;"), "class", "not a name"},
		{inMethod("int co‸unt = 1;"), "a b", "not a name"},
		{inMethod("int co‸unt = 1; count + ;"), "total", "syntax error"},
		{inMethod("Math.A‸bs(1);"), "Size", "not among the shard's"},
		{inMethod("var x = new Sab‸re();"), "Blade", "is declared already"},
		{"class A‸a { } class Bb { }", "Bb", "Bb is declared already"},
		{"partial class A‸a { } partial class Bb { }", "Bb", "Bb is declared already"},
		{"class X { class A‸a { } enum Bb { } }", "Bb", "X.Bb is declared already"},
		{"class X { class A‸a { } int Bb; }", "Bb", "would not compile"},
		{inMethod("Server.It‸ems.Blade b;"), "Things", "namespace"},
		{inClass("void A‸a(int n) { } void Bb(long n) { Bb(1); }"), "Bb", "would then mean something else"},
		{inClass("int A‸a; int Bb() { return Edge; }"), "Edge", "would then mean something else"},
		{inClass("public override string ToS‸tring() => null;"), "Text", "not among the shard's"},
		{"class A : System.IDisposable { public void Dis‸pose() { } }", "End", "not among the shard's"},
	} {
		if err := e.rename(e.open(draft, each[0]), each[1]); err == nil || !strings.Contains(err.Error(), each[2]) {
			t.Errorf("got %v, want %q, for %s in\n%s", err, each[2], each[1], each[0])
		}
	}
}

type action struct {
	Title    string
	Edit     lsptest.WorkspaceEdit
	Disabled struct{ Reason string }
}

func (e *editor) actions(at object) []action {
	e.t.Helper()
	where := object{"start": at["position"], "end": at["position"]}
	return ask[[]action](e, "textDocument/codeAction", object{
		"textDocument": at["textDocument"], "range": where, "context": object{"diagnostics": []any{}},
	})
}

func (e *editor) act(at object, title string) (refusal string) {
	e.t.Helper()
	all := e.actions(at)
	i := slices.IndexFunc(all, func(each action) bool { return strings.HasPrefix(each.Title, title) })
	if i < 0 {
		e.t.Fatalf("%q is not among %v for\n%s", title, all, e.text(draft))
	}
	if all[i].Disabled.Reason == "" {
		e.apply(all[i].Edit)
		e.wantSound(draft)
	}
	return all[i].Disabled.Reason
}

func TestSavingActions(t *testing.T) {
	e := newEditor(t)
	fields := []string{
		"int a;", "string b;", "AccessLevel c;", "Sabre d;", "List<Blade> e;", "List<Mobile> f;", "DateTime g;",
		"Point3D h;", "uint version;", "Mobile i { get; set; }",
	}
	text := strings.ReplaceAll(inClass("Random r;\n        "+strings.Join(fields, "\n        ")), "\n", "\r\n")
	e.act(e.open(draft, strings.Replace(text, "Draft", "Dr‸aft", 1)), "Add the (Serial) constructor, Serialize and")
	for _, field := range fields {
		if refusal := e.act(e.at(draft, strings.Replace(field, " ", " ‸", 1)), "Save "); refusal != "" {
			t.Errorf("%s: %s", field, refusal)
		}
	}
	wantIn(t, e.text(draft), "writer.Write(10); // version\r\n            writer.Write(i);\r\n", "public Draft()\r\n",
		"            if (version >= 4)\r\n            {\r\n                d = reader.ReadItem() as Sabre;\r\n",
		"c = (AccessLevel)reader.ReadInt();", "this.version = reader.ReadUInt();")
	wantIn(t, e.act(e.at(draft, "Random ‸r"), "Save r"), "no method that writes a Random")
	if all := e.actions(e.at(draft, "int ‸a;")); len(all) > 0 {
		t.Errorf("a saved field has %v", all)
	}
}

func TestSavingAFieldKeepsWhatOldVersionsDid(t *testing.T) {
	e := newEditor(t)
	class := func(load string) string {
		return inClass(`int old, ‸added; public Draft(Serial s) : base(s) { }
        public override void Serialize(GenericWriter w) { base.Serialize(w); w.Write((int)1); w.Write(old); }
        public override void Deserialize(GenericReader r)
        {
            base.Deserialize(r);
            ` + strings.ReplaceAll(load, "\n", "\n            ") + "\n        }")
	}
	const read = "int v = r.ReadInt();\n"
	for load, want := range map[string]string{
		"r.ReadInt(); // version\nold = r.ReadInt();":                       "int version = r.ReadInt(); // version\n",
		read + "if (v == 1) old = r.ReadInt();":                             "if (v >= 1) old",
		read + "if (v != 1) return;\nold = r.ReadInt();":                    "if (v < 1) return",
		read + "if (v > 0) old = r.ReadInt();":                              "if (v > 0) old",
		read + "Hue = 0;\nswitch (v) { case 1: old = r.ReadInt(); break; }": "{ case 2:\n",
		read + "switch (v)\n{\n    case 1:\n        old = r.ReadInt();\n        break;\n}": "case 2:\n" +
			"                    added = r.ReadInt();\n                    goto case 1;\n                case 1:\n",
	} {
		refusal := e.act(e.open(draft, class(load)), "Save added")
		wantIn(t, refusal+e.text(draft), want, "w.Write((int)2); w.Write(added); w.Write(old);")
	}
	wantIn(t, e.act(e.open(draft, class(read+"old = r.ReadInt() + v;")), "Save added"), "it is not clear")
}

func TestQuickFix(t *testing.T) {
	e := newEditor(t)
	at := e.open(draft, "namespace Server\n{\n    class A { /* 😀 */ Light‸house house; }\n}\n")
	e.act(at, "Add using Server.Far")
	e.awaitCodes(draft)
}

func TestDesignEditsTheBuffer(t *testing.T) {
	e := newEditor(t)
	e.open(sign, strings.Replace(sampleShard[sign], "AddImage(10", "/* 😀 */ AddImage(11", 1))
	e.flush()
	target := workbench.DesignTarget{Gump: preview.Request{Class: "Sign"}}
	move := design.Change{Op: design.OpPut, Puts: []design.Put{{Field: "y", Value: "25"}}}
	_, err := e.session.Designer.Edit(e.ctx, target, move, "")
	shardtest.Must(t, err)
	wantIn(t, e.text(sign), "/* 😀 */ AddImage(11, 25, 100);")
	shown, err := e.session.Runs.Preview(e.ctx, target.Gump)
	shardtest.Must(t, err)
	wantIn(t, fmt.Sprint(shown.Commands), "gumppic 11 25 100")
	if onDisk, _ := e.session.Shard.Read(sign); onDisk != sampleShard[sign] {
		t.Errorf("the file has become\n%s", onDisk)
	}

	id := e.session.Edits.Applied()[0].ID
	e.replace(sign, "11, 25", "12, 25")
	e.flush()
	if e.session.Edits.Undo(id) == nil {
		t.Error("an undo overwrote later typing")
	}
	e.replace(sign, "12, 25", "11, 25")
	e.flush()
	shardtest.Must(t, e.session.Edits.Undo(id))
	wantIn(t, e.text(sign), "/* 😀 */ AddImage(11, 20, 100);")
}
