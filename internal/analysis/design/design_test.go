package design_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"artificers-scrollwork/internal/analysis/design"
	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/csharp/diagnose"
	"artificers-scrollwork/internal/shard/edit"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
	"artificers-scrollwork/internal/sim/simtest"
)

// version is a gump in a snapshot that exists only in memory, as an editor's buffer does.
type version struct {
	*design.Gump
	t        *testing.T
	snapshot *index.Snapshot
	revision sim.Revision
	class    string
}

func open(t *testing.T, snapshot *index.Snapshot, rev sim.Revision, class string) version {
	t.Helper()
	request := preview.Request{Class: class, Stacks: true}
	shown, err := preview.Run(t.Context(), rev, request)
	if err != nil {
		t.Fatalf("%s: %v", class, err)
	}
	checker := &diagnose.Checker{IsOnce: true}
	return version{design.Of(snapshot, rev, checker, request, shown), t, snapshot, rev, class}
}

// after returns the version that a choice leads to.
func (v version) after(choice *design.Choice) version {
	v.t.Helper()
	changes, err := edit.Changes(choice.Edits)
	if err != nil {
		v.t.Fatal(err)
	}
	texts := map[string]string{}
	for _, change := range changes {
		texts[change.File.Path] = change.After
	}
	snapshot, err := v.snapshot.With(index.Overlay{Texts: texts})
	if err != nil {
		v.t.Fatal(err)
	}
	return open(v.t, snapshot, v.revision.Trying(snapshot.Runnable()), v.class)
}

func move(dx, dy int, elements ...int) design.Change {
	change := design.Change{Op: design.OpPut}
	for _, element := range elements {
		change.Puts = append(change.Puts,
			design.Put{Element: element, Field: "x", Value: strconv.Itoa(dx), IsRelative: true},
			design.Put{Element: element, Field: "y", Value: strconv.Itoa(dy), IsRelative: true})
	}
	return change
}

func puts(element int, pairs ...string) (puts []design.Put) {
	for _, pair := range pairs {
		field, value, _ := strings.Cut(pair, "=")
		puts = append(puts, design.Put{Element: element, Field: field, Value: value})
	}
	return puts
}

func put(element int, pairs ...string) design.Change {
	return design.Change{Op: design.OpPut, Puts: puts(element, pairs...)}
}

func add(kind string, page int, pairs ...string) design.Change {
	return design.Change{Op: design.OpAdd, Kind: kind, Page: page, Puts: puts(0, pairs...)}
}

func do(op string, elements ...int) design.Change { return design.Change{Op: op, Elements: elements} }

func reorder(element, past int) design.Change {
	return design.Change{Op: design.OpReorder, Elements: []int{element}, Past: past}
}

// example is a gump's code in which «old→new» marks each edit that a change must make.
type example struct {
	name          string
	body, members string
	change        design.Change
	scope         design.Scope
	affects       []int
	refusal       string
}

func (e example) text(index int, isAfter bool) string {
	code := fmt.Sprintf("using Server;\nusing Server.Gumps;\nusing Server.Network;\n"+
		"class G%d : Gump\n{\n\tpublic G%[1]d() : base(0, 0)\n\t{\n\t\t%s\n\t}\n\t%s\n}\n", index, e.body, e.members)
	var text strings.Builder
	for {
		kept, rest, isMarked := strings.Cut(code, "«")
		text.WriteString(kept)
		if !isMarked {
			return text.String()
		}
		var both string
		both, code, _ = strings.Cut(rest, "»")
		chosen, changed, _ := strings.Cut(both, "→")
		if isAfter {
			chosen = changed
		}
		text.WriteString(chosen)
	}
}

func tryExamples(t *testing.T, examples []example) {
	t.Helper()
	files := map[string]string{}
	for i, e := range examples {
		files[fmt.Sprintf("G%d.cs", i)] = e.text(i, false)
	}
	s := simtest.New(t, files)
	for i, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			choice, err := open(t, s.Classes, s.Revision, fmt.Sprint("G", i)).Plan(t.Context(), e.change, e.scope)
			if e.refusal != "" || err != nil {
				if e.refusal == "" || err == nil || !strings.Contains(err.Error(), e.refusal) {
					t.Fatalf("got %v, want the refusal %q", err, e.refusal)
				}
				return
			}
			changes, err := edit.Changes(choice.Edits)
			if err != nil || len(changes) != 1 {
				t.Fatalf("%d files change: %v", len(changes), err)
			}
			if want := e.text(i, true); changes[0].After != want {
				t.Errorf("got\n%s\nwant\n%s", changes[0].After, want)
			}
			if !slices.Equal(choice.Affects, e.affects) {
				t.Errorf("it affects %v, want %v", choice.Affects, e.affects)
			}
		})
	}
}

const row = `void Row(int x, int y, string text) { AddImage(x, y, 5); AddLabel(x + 35, y, 0, text); }`

func TestMoves(t *testing.T) {
	tryExamples(t, []example{
		{
			name: "literals keep their base", body: `AddImage( «0x1e→0x25»,«020→017», 5 );`,
			change: move(7, -3, 0),
		},
		{name: "the neighbours' case", body: `AddImage(«0x25→0x1e», 0, 0xa5);`, change: move(-7, 0, 0)},
		{name: "their padding", body: `AddImage(«105→098», 020, 100);`, change: move(-7, 0, 0)},
		{name: "not a text's", body: `AddLabel(«105→98», 100, 0, "1, 000 ");`, change: move(-7, 0, 0)},
		{
			name: "a negated term", body: `int y = 5; AddImage(y «+ -5→- -2», y+«-5→2», 5);`,
			change: move(7, 7, 0),
		},
		{name: "below zero", body: `AddImage(«2→-5», «-3→4», 5);`, change: move(-7, 7, 0)},
		{
			name: "constant terms", body: `int y = 5; AddImage(«20→27» + y, y «+ 2→- 1», 5);`,
			change: move(7, -3, 0),
		},
		{name: "a term is added", body: `int y = 5; AddImage(y«→ + 7», y*2«→-3», 5);`, change: move(7, -3, 0)},
		{name: "and dropped", body: `int y = 5; AddImage(y« + 7→», y«-3→+0», 5);`, change: move(-7, 3, 0)},
		{name: "a subtracted sum", body: `int y = 5; AddImage(y - (y + «9→2»), 0, 5);`, change: move(7, 0, 0)},
		{
			name: "an assignment", change: move(0, 7, 0),
			body: `int y = 0; AddImage(0, «y += 20→(y += 20) + 7», 5); AddImage(0, y += 20, 5);`,
		},
		{
			name: "the branch taken", body: `int n = 1; AddImage(n > 1 ? n : n + «4→11», 0, 5);`,
			change: move(7, 0, 0),
		},
		{name: "named arguments", body: `AddImage(y: «2→3», gumpID: 5, x: 1);`, change: move(0, 1, 0)},
		{name: "an entry", body: `var e = new GumpImage(«1→8», 2, 5); Add(e);`, change: move(7, 0, 0)},
		{
			name: "an entry in a field", body: `m_Art = new GumpImage(«1→8», 2, 5); Add(m_Art);`,
			members: `GumpImage m_Art;`, change: move(7, 0, 0),
		},
		{
			name: "an entry put in the list", body: `Under(1); Under(«2→9»);`, change: move(7, 0, 0),
			members: `void Under(int x) { Entries.Insert(0, new Art(x, 0)); }
				class Art : GumpImage { public Art(int x, int y) : base(x, y, 5) { } }`,
		},
		{
			name: "a helper's caller", body: `Row(10, 10, "a"); Row(«10→17», 30, "b");`, members: row,
			change: move(7, 0, 3), affects: []int{2},
		},
		{name: "both of a call", body: `Row(«10→17», 10, "a");`, members: row, change: move(7, 0, 0, 1)},
		{
			name: "a helper called once", body: `Row(10, 10, "a");`,
			members: strings.Replace(row, "35", "«35→42»", 1),
			change:  move(7, 0, 1),
		},
		{
			name: "all of a helper", body: `Row(10, 10, "a"); Row(10, 30, "b");`, scope: design.Helper,
			members: strings.Replace(row, "35", "«35→42»", 1), change: move(7, 0, 3), affects: []int{1},
		},
		{
			name: "a loop", body: `for (int i = 0; i < 3; i++) AddImage(0, «20→27» + i * 20, 5);`,
			change: move(0, 7, 1), affects: []int{0, 2},
		},
		{
			name: "a table", body: `foreach (Point2D p in Places) AddImage(p.X, p.Y + 1, 5);`, change: move(7, 7, 1),
			members: `static Point2D[] Places = {
				new Point2D(5, 10), new Point2D(«5→12», «20→27»), new Point2D(5, 30) };`,
		},
		{
			name: "a lambda", change: move(7, 0, 1),
			body: `System.Action<int> at = x => AddImage(x, 0, 5); at(10); at(«20→27»);`,
		},
		{
			name: "a shared constant", body: `AddImage(Left, 0, 5); AddImage(Right, 9, 5);`, scope: design.Shared,
			members: `const int Left = «10→17», Right = Left + 50;`, change: move(7, 0, 0), affects: []int{1},
		},
		{
			name: "a shared field", body: `AddImage(m_Left, 0, 5); AddImage(m_Left, 9, 5);`, scope: design.Shared,
			members: `int m_Left = «10→17»;`, change: move(7, 0, 0), affects: []int{1},
		},
		{
			name: "a width that follows", body: `Bar(10); Bar(20);`, change: move(7, 0, 0), affects: []int{1},
			members: `void Bar(int x) { AddAlphaRegion(x«→ + 7», 0, 100 - x, 5); }`,
		},
		{
			name: "rows that part", body: `for (int i = 0; i < 2; i++) AddImage(0, i * 20, 5);`,
			refusal: "only change alike",
			change:  design.Change{Op: design.OpPut, Puts: append(puts(0, "y=5"), puts(1, "y=6")...)},
		},
		{name: "no such element", body: `AddImage(0, 0, 5);`, change: move(1, 1, 1), refusal: "numbered 0 to 0"},
	})
}

func TestPuts(t *testing.T) {
	tryExamples(t, []example{
		{
			name: "escapes", body: `AddLabel(0, 0, 0, "«a→\"é\\\n\u2028{»");`,
			change: put(0, "text=\"é\\\n\u2028{"),
		},
		{name: "verbatim", body: `AddLabel(0, 0, 0, @"«a→""\»");`, change: put(0, `text="\`)},
		{name: "from empty", body: `AddLabel(0, 0, 0, "«→a»");`, change: put(0, "text=a")},
		{
			name: "through a helper", body: `Row(0, 0, "a"); Row(0, 9, "«b→c»");`, members: row,
			change: put(3, "text=c"),
		},
		{
			name: "a part", body: `int n = 3; AddLabel(0, 0, 0, "«Gold→Coins»: " + n);`,
			change: put(0, "text=Coins: 3"),
		},
		{
			name: "a format", body: `AddLabel(0, 0, 0, string.Format("{0} «left→{{over}}»", 3));`,
			change: put(0, "text=3 {over}"),
		},
		{
			name: "interpolated", body: `int n = 3; AddLabel(0, 0, 0, $"{n} «left→over»");`,
			change: put(0, "text=3 over"),
		},
		{
			name: "inside markup", body: `AddHtml(0, 0, 9, 9, Bold("«a→c»"), false, «false→true»);`,
			members: `string Bold(string s) => "<b>" + s + "</b>";`, change: put(0, "text=<b>c</b>", "scrollbar=true"),
		},
		{
			name: "a row's text", body: `for (int i = 0; i < 2; i++) AddLabel(0, i, 0, Names[i]);`,
			members: `static string[] Names = { "a", "«b→c»" };`, change: put(1, "text=c"),
		},
		{name: "computed text", body: `AddLabel(0, 0, 0, «GetType().Name→"a"»);`, change: put(0, "text=a")},
		{
			name: "a missing hue", body: `AddImage(0, 0, «0x5→0x1F»«→, 33»);`,
			change: put(0, "hue=33", "gumpId=31"),
		},
		{
			name: "a named hue", body: `AddLabel(0, 0, «Ink→33», "a"); AddLabel(0, 9, Ink, "b");`,
			members: `const int Ink = 0x480;`, change: put(0, "hue=33"),
		},
		{
			name: "a page button", body: `AddButton(0, 0, 1, 2, 0, GumpButtonType.«Reply→Page», «0→2»);`,
			change: put(0, "action=page", "toPage=2"),
		},
		{
			name: "not what fails to compile", body: `AddLabel(0, 0, «Ink→300», "a"); byte b = Ink;`,
			members: `const int Ink = 5;`, change: put(0, "hue=300"), scope: design.Shared,
		},
		{name: "a wrong field", body: `AddImage(0, 0, 5);`, change: put(0, "w=3"), refusal: "it has x, y, gumpId, hue"},
		{name: "a wrong value", body: `AddImage(0, 0, 5);`, change: put(0, "x=3000000000"), refusal: "fits an int"},
	})
}

const respond = "public override void OnResponse(NetState sender, RelayInfo info)\n\t{"

func TestStatements(t *testing.T) {
	const todo = "// What the button does goes here."
	tryExamples(t, []example{
		{
			name: "add to a page", change: add("label", 1, "x=5", "text=Hail"),
			body: "AddPage(1);\n\t\tfor (int i = 0; i < 2; i++)\n\t\t\tAddImage( 0, i, 5 ); // rows" +
				"«→\n\t\tAddLabel( 5, 0, 1152, \"Hail\" );»\n\t\tAddPage(2);",
		},
		{
			name: "not under a condition", change: add("item", 0),
			body: "AddImage(0, 0, 5);\n\t\tif (X == 0) { AddImage(0, 9, 5); }«→\n\t\tAddItem(0, 0, 0xEED);»",
		},
		{name: "add a page", body: "AddPage(1);«→\n\n\t\tAddPage(2);»", change: add("page", 0)},
		{name: "no such page", body: "AddPage(1);", change: add("label", 3), refusal: "on page 3"},
		{
			name: "a button gets a case", change: add("button", 0),
			body: "AddImage(0, 0, 5);«→\n\t\tAddButton(0, 0, 0xFA5, 0xFA7, 8, GumpButtonType.Reply, 0);»",
			members: respond + "\n\t\tswitch (info.ButtonID)\n\t\t{\n\t\t\tcase 7:\n\t\t\t\tbreak;\n" +
				"«→\t\t\tcase 8:\n\t\t\t\t" + todo + "\n\t\t\t\tbreak;\n»" +
				"\t\t\tdefault:\n\t\t\t\tbreak;\n\t\t}\n\t}",
		},
		{
			name: "past computed ids", change: add("button", 0),
			body: "AddImage(0, 0, 5);«→\n\t\tAddButton(0, 0, 0xFA5, 0xFA7, 30000, GumpButtonType.Reply, 0);»",
			members: respond + "«→\n\t\tif (info.ButtonID == 30000)\n\t\t{\n\t\t\t" + todo +
				"\n\t\t\treturn;\n\t\t}\n»\n\t\tX = info.ButtonID - 10;\n\t}",
		},
		{
			name: "a copy gets OnResponse", change: do(design.OpDuplicate, 0),
			body: "AddButton(X, 0, 1, 2, 4, GumpButtonType.Reply, 0);\n\t\tAddTooltip(500000);" +
				"«→\n\t\tAddButton(X + 10, 10, 1, 2, 5, GumpButtonType.Reply, 0);\n\t\tAddTooltip(500000);»",
			members: "«→\n\n\t" + respond + "\n\t\tswitch (info.ButtonID)\n\t\t{\n\t\t\tcase 5:\n\t\t\t\t" + todo +
				"\n\t\t\t\tbreak;\n\t\t}\n\t}»",
		},
		{
			name: "copy a helper's call", body: `Row(1, 2, "a");«→` + "\n\t\t" + `Row(11, 12, "a");»`, members: row,
			change: do(design.OpDuplicate, 0, 1),
		},
		{
			name: "copy one round", change: do(design.OpDuplicate, 1),
			body: "for (int i = 0; i < 2; i++) AddImage(0, i, 5);«→\n\t\tAddImage(10, 11, 0x5);»",
		},
		{
			name: "delete with its tooltip", change: do(design.OpDelete, 1),
			body: "AddImage(0, 0, 5);\n«\t\tAddImage(0, 9, 5);\n\t\tAddTooltip(500000); // why\n→»" +
				"\t\tAddImage(0, 1, 5);",
		},
		{name: "delete a bare body", body: "if (X == 0) «AddImage(0, 0, 5);→{ }»", change: do(design.OpDelete, 0)},
		{
			name: "delete a helper's call", body: `Row(0, 0, "a");« Row(0, 9, "b");→» Row(0, 20, "c");`,
			members: row,
			change:  do(design.OpDelete, 3), affects: []int{2},
		},
		{
			name: "bring forward", change: reorder(0, 1),
			body: "«AddImage(0, 0, 5); // first\n\t\t→»AddImage(0, 0, 6);«→\n\t\tAddImage(0, 0, 5); // first»",
		},
		{
			name: "past a variable", change: reorder(1, 0),
			body: "«AddImage(0, 0, 5);\n\t\t→»int x = 1;\n\t\tAddImage(x, 0, 6);«→\n\t\tAddImage(0, 0, 5);»",
		},
		{
			name: "within a loop", body: "for (int i = 0; i < 2; i++) AddImage(0, i, 5);", change: reorder(0, 1),
			refusal: "one loop",
		},
	})
}

func TestSharedCodeNamesItsOtherGumps(t *testing.T) {
	s := simtest.New(t, map[string]string{
		"Frame.cs": `using Server.Gumps; abstract class Frame : Gump {
			protected Frame() : base(0, 0) { AddImage(1, 2, 5); } }
			static class Look { public static void Rule(Gump g) { g.AddImage(3, 4, 6); } }`,
		"A.cs": `class A : Frame { public A() { Look.Rule(this); AddImage(5, 6, 7); } }`,
		"B.cs": `class B : Frame { }`,
		"C.cs": `class C : Server.Gumps.Gump { public C() : base(0, 0) { Look.Rule(this); } }`,
	})
	g := open(t, s.Classes, s.Revision, "A")
	for element, want := range [][]string{{"B"}, {"C"}, {}} {
		choice, err := g.Plan(t.Context(), move(1, 1, element), design.Least)
		if err != nil || !slices.Equal(choice.SharedWith, want) {
			t.Errorf("element %d: got %+v, %v; want %v", element, choice, err, want)
		}
	}
}

// A trial must leave the world as it was, and boot only for code that start-up ran.
func TestTrialsLeaveTheWorldAlone(t *testing.T) {
	s := simtest.New(t, map[string]string{"A.cs": `class A : Server.Gumps.Gump {
		const int Top = 5; static int Left;
		public static void Initialize() { Left = 10; }
		public A() : base(0, 0) { AddImage(Left, 1, 5); AddImage(Left, 2, 5);
			AddImage(1, Top, 5); AddImage(2, Top, 5); } }`})
	before, _ := s.Boot(t.Context())
	g := open(t, s.Classes, s.Revision, "A")
	for element, change := range map[int]design.Change{1: move(7, 0, 0), 3: move(0, 7, 2)} {
		choices, err := g.Probe(t.Context(), change)
		if err != nil || len(choices) != 2 || !slices.Equal(choices[1].Affects, []int{element}) {
			t.Fatalf("got %+v, %v", choices, err)
		}
	}
	if after, _ := s.Boot(t.Context()); after != before {
		t.Error("the world booted again")
	}
	if again := open(t, s.Classes, s.Revision, "A"); !slices.Equal(again.Layout.Commands, g.Layout.Commands) {
		t.Errorf("the gump is now %v, and was %v", again.Layout.Commands, g.Layout.Commands)
	}
}

func checkTemplates(t *testing.T, s *simtest.Shard) {
	t.Helper()
	texts := map[string]string{}
	var classes []string
	for _, template := range []string{"blank", "dialog", "form", "paged"} {
		script, err := design.New(t.Context(), s.Classes, s.Revision, "My_"+template, template)
		if err != nil {
			t.Fatalf("%s: %v", template, err)
		}
		texts[script.File], classes = script.Text, append(classes, script.Class)
	}
	snapshot, err := s.Classes.With(index.Overlay{Texts: texts})
	if err != nil {
		t.Fatal(err)
	}
	rev := sim.NewWorld(snapshot.Shard).At(snapshot.Runnable(), nil)
	for _, class := range classes {
		shown, err := preview.Run(t.Context(), rev, preview.Request{Class: class})
		if err != nil || !shown.Exact || shown.Exception != nil || len(shown.Layout.Commands) < 2 {
			t.Errorf("%s: got %+v, %v", class, shown, err)
		}
	}
	if _, err := design.New(t.Context(), snapshot, rev, "MY_FORM", "form"); !design.IsRefusal(err) {
		t.Errorf("a name that is taken gave %v", err)
	}
}

func TestTemplatesRunOnTheBuiltInCore(t *testing.T) {
	checkTemplates(t, simtest.New(t, map[string]string{"A.cs": "class A { }"}))
}

func TestAnEditBeforeAnotherClassNeedsNoBoot(t *testing.T) {
	const script = "class A : Server.Gumps.Gump { public A() : base(0, 0) { AddImage(%d, 0, 5); } }\nclass B { }"
	s := simtest.New(t, map[string]string{"A.cs": fmt.Sprintf(script, 9)})
	before, _ := s.Boot(t.Context())
	open(t, s.Classes, s.Revision, "A")
	s.Save("A.cs", fmt.Sprintf(script, 10))
	saved := open(t, s.Classes, s.Revision, "A")
	if after, _ := s.Boot(t.Context()); after != before || saved.Elements[0].X != 10 {
		t.Errorf("it booted again: %t; x is %d", after != before, saved.Elements[0].X)
	}
}

func TestAHelperIsFollowedAfterTheCodeAboveItGrew(t *testing.T) {
	const script = "class A : Server.Gumps.Gump { public A() : base(0, 0) { Row(%s, 0, null); Row(5, 9, null); }\n%s }"
	s := simtest.New(t, map[string]string{"A.cs": fmt.Sprintf(script, "1", row)})
	open(t, s.Classes, s.Revision, "A")
	s.Save("A.cs", fmt.Sprintf(script, "100 + 200 + 300", row))
	choice, err := open(t, s.Classes, s.Revision, "A").Plan(t.Context(), move(1, 1, 3), design.Least)
	if err != nil || !slices.Equal(choice.Affects, []int{2}) {
		t.Errorf("got %+v, %v", choice, err)
	}
}
