package preview_test

import (
	"fmt"
	"strings"
	"testing"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/sim/simtest"
)

func gumpSaying(text string) string {
	return `namespace Tests { public class Shown : Server.Gumps.Gump { public Shown() : base(0, 0) { AddLabel(0, 0, 0, "" + ` + text + `); } } }`
}

func TestFlawedTypesMakeRunsInexact(t *testing.T) {
	const helper = "public class Helper { public const int Fee = 1; public static int Tax { get { return 2; } } }"
	const part = "public partial class Helper { public static int Tax() { return 2; } }"
	const conflict = "public class Helper {\n<<<<<<< HEAD\npublic const int Fee = 1;\n=======\n>>>>>>> topic\n}"
	const broken = "public class Helper {\npublic const int Fee = 1;\nvoid Unused() { int n = ; } }"
	const twice, syntaxError = "B.cs 1 Helper is also declared in A.cs", "A.cs 3 syntax error"
	for name, c := range map[string]struct{ text, a, b, note string }{
		"constant of a copy":  {"Helper.Fee", helper, helper, twice},
		"getter of a copy":    {"Helper.Tax", helper, helper, twice},
		"class and enum":      {"Helper.Fee", "enum Helper { Fee }", helper, twice},
		"name of an enum":     {"(Helper)0", "enum Helper { Low }", "enum Helper { High }", twice},
		"copied partial part": {"Helper.Tax()", part, part, "Helper.Tax is also declared in A.cs"},
		"nested in a copy":    {"(Helper.Kind)0", "class Helper { public enum Kind { A } }", "class Helper { }", twice},
		"by reflection":       {"typeof(Helper).GetFields().Length", helper, helper, twice},
		"conflict markers":    {"Helper.Fee", conflict, "", "A.cs 2 syntax error: a merge conflict marker"},
		"another body":        {"Helper.Fee", broken, "", syntaxError},
		"through a constant":  {"Prices.Total", broken, "class Prices { public const int Total = Helper.Fee + 1; }", syntaxError},
		"base class":          {"new Heir()", broken, "class Heir : Helper { }", syntaxError},
		"overlapping fields": {
			"new Both { Whole = 2 }.Low", "using System.Runtime.InteropServices; [StructLayout(LayoutKind.Explicit)] " +
				"struct Both { [FieldOffset(0)] public int Whole; [FieldOffset(0)] public byte Low; }", "", "FieldOffset",
		},
		"unrelated error": {"1", broken, "", ""},
		"unrelated copy":  {"1", helper, helper, ""},
		"overloads":       {"Helper.Tax()", part, "public partial class Helper { static int Tax(int n) { return n; } }", ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := simtest.New(t, map[string]string{"Shown.cs": gumpSaying(c.text), "A.cs": c.a, "B.cs": c.b})
			result := run(t, s, preview.Request{Class: "Shown"})
			if result.Exact != (c.note == "") || !strings.Contains(strings.ReplaceAll(fmt.Sprint(result.Notes), "}", ""), c.note) {
				t.Errorf("exact %v with the notes %v; want the note %q", result.Exact, result.Notes, c.note)
			}
		})
	}
}

func TestSavingAddsAndMendsASyntaxError(t *testing.T) {
	const helper = "class Helper { public const int Fee = 1; void Unused() { int n = %s; } }"
	s := simtest.New(t, map[string]string{"Shown.cs": gumpSaying("Helper.Fee")})
	for _, value := range []string{"10", "", "200"} {
		s.Save("Helper.cs", fmt.Sprintf(helper, value))
		if result := run(t, s, preview.Request{Class: "Shown"}); result.Exact != (value != "") {
			t.Errorf("with n = %q: exact %v, %v", value, result.Exact, result.Notes)
		}
	}
}
