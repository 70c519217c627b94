package browse

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/shardtest"
)

func TestCallers(t *testing.T) {
	s := openInn(t)
	for name, want := range map[MethodName][]string{
		{"Inn.Bell", "Ring", 21}:               {"OnDoubleClick:19", "OnDoubleClick:33", "OnRing:20 indirectly"},
		{"Inn.Bell", "Ring", 22}:               {"OnDoubleClick:32"},
		{"Inn.INoisy", "Ring", 0}:              {"OnRing:20"},
		{"Inn.Bell", "OnDoubleClick", 0}:       {"OnDoubleClick:27"},
		{"Server.Item", "OnDoubleClick", 0}:    nil,
		{"Inn.Bell", ".ctor", 17}:              {".ctor:14", "OnDoubleClick:32"},
		{"Inn.Greeter", "OnLogin", 19}:         {"Initialize:13"},
		{"Server.Mobile", "SendGump", 0}:       {"Directly:12", "ByVariable:18", "Whatever:22"},
		{"Inn.Keeper.BillGump", "BillGump", 0}: {"ByVariable:17"},
	} {
		found, err := FindCallers(t.Context(), s.Snapshot, name)
		shardtest.Must(t, err)
		var got []string
		for _, caller := range found.Callers {
			line := fmt.Sprintf("%s:%d", caller.Name, caller.Line)
			if caller.IsIndirect {
				line += " indirectly"
			}
			got = append(got, line)
		}
		expect(t, fmt.Sprint(name, got), fmt.Sprint(name, want))
	}
}

func TestDefinitions(t *testing.T) {
	s := openInn(t)
	// Each key is a file and some of its text, with the cursor at the bar.
	for place, want := range map[string]string{
		"Bell.cs Bell : It|em":                       "class Server.Item:14",
		"Bell.cs Bell(i).|Ring(tune)":                "Bell.Ring(string tune):22",
		"Bell.cs later = Ring|":                      "Bell.Ring():21",
		"Bell.cs new B|ell(i)":                       "Bell(int hue):17",
		"Bell.cs : th|is(0)":                         "Bell(int hue):17",
		"Bell.cs Ring(tu|ne)":                        "string tune:30",
		"Bell.cs < ti|mes":                           "int times:28",
		"Bell.cs */ from.|Name":                      "Mobile.Name:10",
		"Bell.cs => Ra|nge * 2":                      "Bell.Range:11",
		"Bell.cs base.On|DoubleClick":                "Bell.OnDoubleClick(Mobile from):19",
		"Bell.cs On|DoubleClick(Mobile from) { Ring": "Item.OnDoubleClick(Mobile from):16",
		"Bell.cs pub|lic const":                      "",
		"Bell.cs using Ser|ver":                      "",
		"Greeter.cs Server.Event|Sink":               "class Server.EventSink:24",
		"Greeter.cs EventSink.Log|in":                "EventSink.Login:26",
		"Greeter.cs Action<Login|EventArgs>":         "class Server.LoginEventArgs:22",
		"Greeter.cs AccessLevel.Game|Master":         "AccessLevel.GameMaster:6",
		"Greeter.cs = Access|Level.Seer":             "enum Server.AccessLevel:6",
		"Greeter.cs { Access|Level =":                "BaseCommand.AccessLevel:26",
		"Keeper.cs to?.Send|Gump":                    "Mobile.SendGump(Gump gump):11",
	} {
		name, marked, _ := strings.Cut(place, " ")
		file := s.File("Scripts/" + name)
		start := strings.Index(file.Text(), strings.Replace(marked, "|", "", 1))
		if start < 0 {
			t.Fatalf("%s is not there", place)
		}
		lines := strings.Split(file.Text()[:start+strings.Index(marked, "|")], "\n")
		found, err := FindDefinitions(s.Snapshot, src.Location{File: file.Path, Line: len(lines)}, 1+len(utf16.Encode([]rune(lines[len(lines)-1]))))
		shardtest.Must(t, err)
		got := ""
		for _, definition := range found {
			got += fmt.Sprintf("%s:%d", definition.Label, definition.Line)
		}
		expect(t, place+": "+got, place+": "+want)
	}
}

func TestReferences(t *testing.T) {
	s := openInn(t)
	const bell = "Scripts/Bell.cs"
	for at, want := range map[NamePlace]string{
		{bell, 12, 30, ""}:     "Bell.Range [11:26! 12:29 31:41]",
		{bell, 11, 0, ""}:      "Bell.Range [11:26! 12:29 31:41]",
		{bell, 11, 2, ""}:      "Bell.Range [11:26! 12:29 31:41]",
		{bell, 12, 0, "Rings"}: "Bell.Rings [12:20!]",
		{bell, 22, 0, ""}:      "Bell.Ring(string tune) [22:21! 32:29]",
		{bell, 32, 35, ""}:     "string tune [30:17! 32:34]",
		{bell, 13, 0, ""}:      " []",
		{bell, 1, 8, ""}:       " []",
		{bell, 999, 9, ""}:     " []",
	} {
		found, err := FindReferences(t.Context(), s.Snapshot, at)
		shardtest.Must(t, err)
		var places []string
		for _, ref := range found.References {
			place := fmt.Sprintf("%d:%d", ref.Line, ref.Column)
			if ref.IsDeclaration {
				place += "!"
			}
			places = append(places, place)
		}
		expect(t, fmt.Sprintf("%v %s %v", at, found.Label, places), fmt.Sprintf("%v %s", at, want))
	}
}

func TestEveryPlaceHasAnAnswer(t *testing.T) {
	s := openInn(t)
	for line := 1; line < 40; line++ {
		for column := 1; column < 100; column += 7 {
			if found, err := FindDefinitions(s.Snapshot, src.Location{File: "Scripts/Bell.cs", Line: line}, column); err != nil || found == nil {
				t.Fatalf("%d:%d: %v, %v", line, column, found, err)
			}
		}
	}
}
