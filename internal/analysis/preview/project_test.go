package preview_test

import (
	"fmt"
	"strings"
	"testing"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/sim/simtest"
)

func projectWith(properties string) string {
	return `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net48</TargetFramework>` + properties +
		"</PropertyGroup></Project>"
}

func TestCodeThatAnUndecidedIfHidesPutsOtherClassesInDoubt(t *testing.T) {
	project := projectWith(`<DefineConstants Condition="$([System.DateTime]::Now.Month) == 12">SALE;YULE</DefineConstants>`)
	const prices = "public partial class Prices { public static int Fee = 1, Tax = 2; public static int Of(object o) { return 3; } }"
	const initialize = "public static void Initialize() { Prices.Fee = 0; }"
	for name, c := range map[string]struct{ text, other, note string }{
		"a whole class":      {"Prices.Fee", "#if SALE\nclass Sale { " + initialize + " }\n#endif", "Sale.Initialize may run"},
		"a method":           {"Prices.Fee", "class Sale {\n#if SALE && YULE\n" + initialize + "\n#endif\n}", "Sale.Initialize may run"},
		"a statement":        {"Prices.Fee", "class Sale { public static void Configure() {\n#if SALE\nPrices.Fee = 0;\n#endif\n} }", "Sale.Configure"},
		"a part":             {"Prices.Of(1)", "#if SALE\npartial class Prices { public static int Of(int n) { return 0; } }\n#endif", "Other.cs:2"},
		"a nearer class":     {"Prices.Fee", "#if SALE\nnamespace Tests { class Prices { public const int Fee = 0; } }\n#endif", "Other.cs:2"},
		"an untouched field": {"Prices.Tax", "#if SALE\nclass Sale { " + initialize + " }\n#endif", ""},
		"a decided symbol":   {"Prices.Fee", "#if SALE && DEBUG\nclass Sale { " + initialize + " }\n#endif", ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := simtest.New(t, map[string]string{"S.csproj": project, "Shown.cs": gumpSaying(c.text), "Prices.cs": prices, "Other.cs": ""})
			if result := run(t, s, preview.Request{Class: "Shown"}); !result.Exact {
				t.Fatalf("without the #if: %v", result.Notes)
			}
			s.Save("Other.cs", c.other)
			result := run(t, s, preview.Request{Class: "Shown"})
			if result.Exact != (c.note == "") || !strings.Contains(fmt.Sprint(result.Notes), c.note) {
				t.Errorf("exact %v with the notes %v; want the note %q", result.Exact, result.Notes, c.note)
			}
		})
	}
}

func TestDeclarationsThatTheLangVersionLacks(t *testing.T) {
	for declaration, since := range map[string]int{
		"class Shop { public int Fee => 3; }":                            6,
		"class Shop { public int Fee { get; set; } = 3; }":               6,
		"record Shop { public int Fee = 3; }":                            9,
		"class Shop { public int Fee { get { return 3; } init { } } }":   9,
		"// Prices\nnamespace Tests; class Shop { public int Fee = 3; }": 10,
		"class Shop() { public int Fee = 3; }":                           12,
	} {
		for _, version := range []int{since - 1, since} {
			project := projectWith(fmt.Sprintf("<LangVersion>%d</LangVersion>", version))
			s := simtest.New(t, map[string]string{"S.csproj": project, "Shown.cs": gumpSaying("new Shop().Fee"), "Shop.cs": declaration})
			result := run(t, s, preview.Request{Class: "Shown"})
			isNoted := strings.Contains(fmt.Sprint(result.Notes), fmt.Sprint("needs C# ", since))
			if result.Exact != (version == since) || result.Exact == isNoted {
				t.Errorf("%s in C# %d: exact %v, %v", declaration, version, result.Exact, result.Notes)
			}
		}
	}
}

func TestAProjectCanCheckForOverflow(t *testing.T) {
	const sums = `class Sums { static int most = int.MaxValue; static string Try(System.Func<int> f) {
			try { return "" + f(); } catch (System.OverflowException) { return "threw"; } }
		public static string All() { return Try(() => most + 1) + " " + Try(() => (byte)most) + " " + Try(() => unchecked(most * 2)); } }`
	for setting, want := range map[string]string{"True": "threw threw -2", "false": "-2147483648 255 -2"} {
		project := projectWith("<CheckForOverflowUnderflow>" + setting + "</CheckForOverflowUnderflow>")
		s := simtest.New(t, map[string]string{"S.csproj": project, "Shown.cs": gumpSaying("Sums.All()"), "Sums.cs": sums})
		if result := run(t, s, preview.Request{Class: "Shown"}); said(result) != want || !result.Exact {
			t.Errorf("with %s got %q, exact %v, %v", setting, said(result), result.Exact, result.Notes)
		}
	}
}

func TestUTF16WithoutAMarkIsNamedAsTheCause(t *testing.T) {
	letters := strings.Join(strings.Split("class Lamp\n{\n}", ""), "\x00")
	for _, text := range []string{letters + "\x00", "\x00" + letters} {
		s := simtest.New(t, map[string]string{"Lights.cs": text})
		_, err := s.Classes.Resolve("Lamp")
		const want = "Lights.cs:1: this file starts with a NUL character, as UTF-16 without a byte order mark does"
		if problems := s.Classes.Summary().Errors; len(problems) != 1 || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v and %v", problems, err)
		}
	}
}
