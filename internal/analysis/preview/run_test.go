package preview_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/sim"
	"artificers-scrollwork/internal/sim/simtest"
)

type set = map[string]string

func newShard(t *testing.T) *simtest.Shard {
	text, err := os.ReadFile("testdata/Gumps.cs")
	if err != nil {
		t.Fatal(err)
	}
	return simtest.New(t, map[string]string{"Gumps.cs": string(text), "Data/Motto.txt": "be kind", "Saves/world.txt": "saved"})
}

func run(t *testing.T, s *simtest.Shard, request preview.Request) *preview.Result {
	t.Helper()
	request.Class = "Tests." + request.Class
	result, err := preview.Run(t.Context(), s.Revision, request)
	if err != nil {
		t.Fatalf("%s: %v", request.Class, err)
	}
	return result
}

func said(result *preview.Result) string { return strings.Join(result.Layout.Strings, "|") }

func TestExactResults(t *testing.T) {
	s := newShard(t)
	for _, row := range []struct {
		request preview.Request
		said    string
	}{
		{preview.Request{Class: "Parameters"}, "0 Text Calm False 0.5"},
		{preview.Request{Class: "Parameters", Ctor: 1}, "private"},
		{preview.Request{Class: "Parameters", Set: set{"count": "0x10 + 1", "title": "two words", "mood": "Cross", "flag": "true", "part": "?"}}, "17 two words Cross True 0"},
		{preview.Request{Class: "Parameters", Set: set{"title": "null", "mood": "Mood.Cross"}}, "0  Cross False 0.5"},
		{preview.Request{Class: "Greeting"}, "Tester True Player True 0 True"},
		{preview.Request{Class: "Greeting", Preset: "dead"}, "Tester False Player True 0 True"},
		{preview.Request{Class: "Greeting", Preset: "gamemaster", Set: set{"other.Name": "Iolo"}}, "Iolo True GameMaster True 0 True"},
		{preview.Request{Class: "Greeting", Set: set{"from.Body": "402", "other": "null"}}, "Tester False Player False 0 True"},
		{preview.Request{Class: "Wares", Set: set{"wares.Count": "2", "wares[1].Price": "9", "wares[0].Name": "Axe"}}, "Axe:0|Text:9"},
		{preview.Request{Class: "Wares", Set: set{"wares": "[new Ware(4)]"}}, ":4"},
		{preview.Request{Class: "Wares", Set: set{"wares": "[]"}}, ""},
		{preview.Request{Class: "Shelved", Set: set{"shelf.Wares.Count": "2", "shelf.Wares[1].Price": "8"}}, "0|8"},
		{preview.Request{Class: "Chain"}, "4"},
		{preview.Request{Class: "Deferred"}, "Tester"},
		{preview.Request{Class: "Sent"}, "online"},
		{preview.Request{Class: "Postponed"}, "later"},
		{preview.Request{Class: "Passport.Held"}, "passport"},
		{preview.Request{Class: "Passport.Shown"}, "passport"},
		{preview.Request{Class: "AfterLoad"}, "1"},
		{preview.Request{Class: "Booted"}, "early late initialize|105|True"},
		{preview.Request{Class: "Booted", Set: set{"Settings.Tax": "20", "Settings.Open": "false"}}, "early late initialize|120|False"},
		{preview.Request{Class: "Chance", Set: set{"random": "low", "clock": "1997-09-24"}}, "1|1997"},
		{preview.Request{Class: "Chance", Set: set{"random": "high"}}, "6|2025"},
		{preview.Request{Class: "Logging"}, "fine"},
		{preview.Request{Class: "Prying", Set: set{"path": `@"data\MOTTO.txt"`}}, "be kind"},
		{preview.Request{Class: "Prying", Set: set{"path": `"Data/new.txt"`}}, "mine"},
		{preview.Request{Class: "Prying", Set: set{"path": `"Saves/world.txt"`}}, "absent"},
		{preview.Request{Class: "Prying", Set: set{"path": sim.Quote("../" + filepath.Base(s.Dir) + "/Data/Motto.txt")}}, "absent"},
		{preview.Request{Class: "Prying", Set: set{"path": sim.Quote(filepath.Join(s.Dir, "Data", "Motto.txt"))}}, "absent"},
	} {
		result := run(t, s, row.request)
		if said(result) != row.said || !result.Exact || result.Exception != nil {
			t.Errorf("%+v said %q, want %q; %+v %+v", row.request, said(result), row.said, result.Notes, result.Exception)
		}
	}
	if _, err := os.Stat(filepath.Join(s.Dir, "Data", "new.txt")); err == nil {
		t.Error("a script wrote to the shard's folder")
	}
}

func TestInexactResultsGoOnAndSayWhy(t *testing.T) {
	s := newShard(t)
	for _, row := range []struct{ class, said, note string }{
		{"UnknownText", "?|goes on", "Vendor is not known"},
		{"UnknownBranch", "goes on", "decided a condition"},
		{"UnknownEffect", "goes on", "Vendor is not known"},
		{"Misspelt", "goes on", "Sey is not known"},
		{"AfterFailure", "0", "Tests.FailsAtBoot.Initialize did not run as on the server"},
		{"Endless", "before", "a loop that never ends"},
		{"Recursive", "before", "a recursion that never ends"},
		{"Greedy", "before", "grows without end"},
	} {
		result := run(t, s, preview.Request{Class: row.class})
		isNoted := slices.ContainsFunc(result.Notes, func(note sim.Note) bool {
			return strings.Contains(note.Message, row.note) && note.File == "Gumps.cs" && note.Line > 1
		})
		if said(result) != row.said || result.Exact || !isNoted {
			t.Errorf("%s said %q, want %q; exact %v; notes %+v", row.class, said(result), row.said, result.Exact, result.Notes)
		}
	}
}

func TestSeedIsDecimalOrHex(t *testing.T) {
	s := simtest.New(t, map[string]string{"Dice.cs": `namespace Tests { public class Dice : Server.Gumps.Gump {
		public Dice() : base(0, 0) { AddLabel(0, 0, 0, "" + Server.Utility.Random(1000000)); } } }`})
	roll := func(seed string) string {
		return said(run(t, s, preview.Request{Class: "Dice", Set: set{"random": seed}}))
	}
	if ten := roll("10"); roll("010") != ten || roll("0xA") != ten || roll("8") == ten {
		t.Errorf("10, 010, 0xA and 8 give %s, %s, %s and %s", ten, roll("010"), roll("0xA"), roll("8"))
	}
}

func TestFailedStartUpQuotesItsLastOutput(t *testing.T) {
	s := simtest.New(t, map[string]string{"Loader.cs": `using System; class Loader { public static void Configure() {
		for (int i = 0; i < 9; i++) Console.WriteLine("Loaded " + i);
		Console.WriteLine(System.IO.Path.Combine(Server.Core.BaseDirectory, "Config/Shop.cfg"));
		Console.WriteLine("Bad format at line 3");
		do Console.WriteLine("Ignore?"); while (Console.ReadKey().Key != ConsoleKey.Y); } }`})
	startup, err := s.Boot(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	notes := startup.Notes
	if err != nil || len(notes) != 1 || !strings.HasSuffix(notes[0].Message, `"Loaded 8 Config/Shop.cfg Bad format at line 3 Ignore?"`) {
		t.Errorf("got %+v, %v", notes, err)
	}
}

func TestRunawayGumpShowsItsStartAndItsOwnLine(t *testing.T) {
	s := simtest.New(t, map[string]string{"Runaway.cs": `namespace Tests { public class Runaway : Server.Gumps.Gump {
		public Runaway() : base(0, 0) { Fill(); }
		void Fill() { AddLabel(0, 0, 0, "x"); Fill(); } } }`})
	result := run(t, s, preview.Request{Class: "Runaway"})
	if note := result.Notes[0]; result.Exact || len(result.Layout.Commands) != 1000 || note.File != "Runaway.cs" || note.Line != 3 {
		t.Errorf("got %d commands and %+v", len(result.Layout.Commands), result.Notes)
	}
}

func TestLayoutAndItsOrigins(t *testing.T) {
	result := run(t, newShard(t), preview.Request{Class: "Fixed"})
	layout := result.Layout
	want := []string{"noclose", "resizepic 0 0 9200 400 300", "xmfhtmltok 1 2 3 4 0 0 0 1042971 @? } {@"}
	if diff := cmp.Diff(want, layout.Commands); diff != "" || layout.X != 10 || layout.Y != 20 {
		t.Fatalf("at %d, %d: %s", layout.X, layout.Y, diff)
	}
	if origin := layout.Origins[1]; origin.File != "Gumps.cs" || origin.Line != 25 {
		t.Errorf("the background came from %+v", origin)
	}
	if len(result.Inputs) != 0 {
		t.Errorf("a fixed gump read %+v", result.Inputs)
	}
}

func TestInputsAreListed(t *testing.T) {
	s := newShard(t)
	for class, want := range map[string]string{
		"Parameters": `count=0 title="Text" mood=Calm flag=false part=0.5`,
		"Wares":      `wares=? wares.Count=3 wares[0]=? wares[1]=? wares[2]=? wares[0].Name="Text" wares[0].Price=0`,
		"Shelved":    "shelf=? shelf.Wares=? shelf.Wares.Count=0",
		"Booted":     "Settings.Price=105 Settings.Open=true",
		"Chance":     "random=1 clock=2025-06-18T12:00:00Z",
	} {
		var got []string
		for _, input := range run(t, s, preview.Request{Class: class}).Inputs {
			got = append(got, input.Key+"="+input.Value)
		}
		if !strings.HasPrefix(strings.Join(got, " "), want) {
			t.Errorf("%s read %s, want %s", class, got, want)
		}
	}
}

func TestExceptionIsAResult(t *testing.T) {
	result := run(t, newShard(t), preview.Request{Class: "Throwing", Set: set{"from": "null", "item": "null"}})
	thrown := result.Exception
	if thrown == nil || !result.Exact || said(result) != "before" {
		t.Fatalf("got %+v", result)
	}
	stack := thrown.Stack[0].Method + " " + thrown.Stack[1].Method
	if thrown.Type != "System.NullReferenceException" || thrown.NullInput != "item" || stack != "Tests.Throwing.Describe Tests.Throwing..ctor" {
		t.Errorf("got %+v", thrown)
	}
}

func TestStandInAskedForByNameHasNotLoggedIn(t *testing.T) {
	s := newShard(t)
	for _, given := range []set{{"from": "?"}, {sim.PlayerKey: sim.Fresh}} {
		if result := run(t, s, preview.Request{Class: "Passport.Held", Set: given}); result.Exception == nil {
			t.Errorf("with %v it said %q", given, said(result))
		}
	}
}

func TestRunsLeaveNothingBehind(t *testing.T) {
	meddle := func(s *simtest.Shard, visits string) string {
		return said(run(t, s, preview.Request{Class: "Meddling", Set: set{"visits": visits}}))
	}
	s := newShard(t)
	first := meddle(s, "1")
	if !strings.HasPrefix(first, "1 7 ") || meddle(s, "1") != first {
		t.Errorf("the first run said %q, and the second %q", first, meddle(s, "1"))
	}
	if got, want := meddle(s, "2"), meddle(newShard(t), "2"); got != want {
		t.Errorf("after other runs it said %q, and alone %q", got, want)
	}
	if got := said(run(t, s, preview.Request{Class: "Booted"})); got != "early late initialize|105|True" {
		t.Errorf("the booted state is now %q", got)
	}
}

func TestReplies(t *testing.T) {
	s := newShard(t)
	next := preview.Reply{Button: 1, Switches: []int{9}, Texts: []preview.TextEntry{{ID: 4, Text: "Dupré"}}}
	result := run(t, s, preview.Request{Class: "Wizard", Replies: []preview.Reply{next}})
	if said(result) != "DupréTrue" || result.Shown != "Tests.Wizard" || !result.Exact {
		t.Errorf("after one reply: %+v", result)
	}
	result = run(t, s, preview.Request{Class: "Wizard", Replies: []preview.Reply{next, {Button: 2}}})
	if result.Shown != "" || len(result.Messages) != 2 || result.Messages[0] != (sim.Message{Text: "Pressed 2", Hue: 33}) || result.Messages[1].Cliloc != 500001 {
		t.Errorf("after two replies: %+v", result)
	}
}

func TestBadRequests(t *testing.T) {
	s := newShard(t)
	for want, request := range map[string]preview.Request{
		"there is no class":       {Class: "Tests.Absent"},
		"is not a gump":           {Class: "Tests.Ware"},
		"is abstract":             {Class: "Tests.Saying"},
		"numbered 0 to 1":         {Class: "Tests.Parameters", Ctor: 2},
		"not a value of type int": {Class: "Tests.Parameters", Set: set{"count": "many"}},
		"must be from 0":          {Class: "Tests.Wares", Set: set{"wares.Count": "2000000000"}},
		"low, high":               {Class: "Tests.Chance", Set: set{"random": "lucky"}},
		"no preset":               {Class: "Tests.Greeting", Preset: "king"},
		"no gump to answer":       {Class: "Tests.Wizard", Replies: []preview.Reply{{Button: 2}, {Button: 2}}},
	} {
		if _, err := preview.Run(t.Context(), s.Revision, request); !errors.Is(err, errs.ErrBadRequest) || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", request, err, want)
		}
	}
}

func TestCancelledRunLeavesTheWorldUsable(t *testing.T) {
	s := newShard(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := preview.Run(ctx, s.Revision, preview.Request{Class: "Tests.Endless"}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if got := said(run(t, s, preview.Request{Class: "Booted"})); got != "early late initialize|105|True" {
		t.Errorf("then it said %q", got)
	}
}

func TestSavedFilesAreFollowed(t *testing.T) {
	const script = `using Server.Gumps; namespace Tests {
		public static class Table { public static readonly string Word = Make(); static string Make() { return "lazy"; } }
		public class Live : Gump {
			static string booted;
			public static void Initialize() { booted = "boot"; }
			public Live() : base(0, 0) { AddLabel(0, 0, 0, "body " + booted + " " + Table.Word); }
		} }`
	s := simtest.New(t, map[string]string{"Live.cs": script})
	text := script
	for _, edit := range []struct{ from, to, said string }{
		{"", "", "body boot lazy"},
		{`"body "`, "\n\"edited \"", "edited boot lazy"},
		{`"boot"`, `"reboot"`, "edited reboot lazy"},
		{`"lazy"`, `"fresh table"`, "edited reboot fresh table"},
		{"static string booted;", "static string booted; int added;", "edited reboot fresh table"},
	} {
		text = strings.Replace(text, edit.from, edit.to, 1)
		s.Save("Live.cs", text)
		if got := said(run(t, s, preview.Request{Class: "Live"})); got != edit.said {
			t.Errorf("after %s became %s it said %q", edit.from, edit.to, got)
		}
	}
}

func TestAFailedStartUpDoubtsOnlyWhatItsClassCanChange(t *testing.T) {
	for field, isExact := range map[string]bool{"Name": true, "Assigned": false, "Lent": false, "Nested": false, "Auto": false, "List.Count": false} {
		s := simtest.New(t, map[string]string{"Host.cs": `namespace Tests {
			public class Host {
				public static string Name = "shard", Assigned, Lent;
				public static int Nested, Other;
				public static int Auto { get; set; }
				public static System.Collections.ArrayList List = new System.Collections.ArrayList();
				public static void Initialize() { System.IO.File.ReadAllText(Name); }
				static void Later() { (Assigned, Other) = ("a", 1); Vendor.Look(out Lent); Auto = 1; }
				class Inner { int Count => Host.Nested++; }
			}
			public class Shown : Server.Gumps.Gump { public Shown() : base(0, 0) { AddLabel(0, 0, 0, "" + Host.` + field + `); } } }`})
		if result := run(t, s, preview.Request{Class: "Shown"}); result.Exact != isExact {
			t.Errorf("reading %s: exact is %v, with notes %+v", field, result.Exact, result.Notes)
		}
	}
}
