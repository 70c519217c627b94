package preview_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/sim/simtest"
)

// shardOf returns a shard with some classes and a gump Tests.Shown, which runs statements and then shows a text.
func shardOf(t *testing.T, classes, statements, text string) *simtest.Shard {
	return simtest.New(t, map[string]string{"Shown.cs": scriptOf(classes, statements, text)})
}

func scriptOf(classes, statements, text string) string {
	return `using System; using System.Collections.Generic; using Server.Gumps; namespace Tests {` + classes + `
		public class Shown : Gump { public Shown(int n) : base(0, 0) { ` + statements + ` AddLabel(0, 0, 0, "" + ` + text + `); } } }`
}

func expect(t *testing.T, s *simtest.Shard, given set, want string) {
	t.Helper()
	if result := run(t, s, preview.Request{Class: "Shown", Set: given}); said(result) != want || !result.Exact {
		t.Errorf("with %v it said %q, want %q; %+v %+v", given, said(result), want, result.Notes, result.Exception)
	}
}

func TestInitialiserSeesWhatItsOwnRunChanged(t *testing.T) {
	s := shardOf(t, `
		public class Stall { public int Price; }
		public static class Market {
			public static List<Stall> Stalls;
			public static void Initialize() { Stalls = new List<Stall> { new Stall() }; }
		}
		public static class Ledger { public static readonly int First = Market.Stalls[0].Price; static Ledger() { } }`,
		"if (n > 0) Market.Stalls[0].Price = n;", "Ledger.First")
	for _, n := range []string{"1", "2", "0", "3", "0"} {
		expect(t, s, set{"n": n}, n)
	}
}

func TestInitialiserSeesAGetterThatIsSet(t *testing.T) {
	s := shardOf(t, `
		public static class Rules { public static int Cap => 700; }
		public static class Ledger { public static readonly int Cap = Rules.Cap; }`, "", "Ledger.Cap")
	expect(t, s, set{"Rules.Cap": "5"}, "5")
	expect(t, s, nil, "700")
	expect(t, s, set{"Rules.Cap": "6"}, "6")
}

func TestBootSeesAStaticThatOnlyAnotherLetsItRead(t *testing.T) {
	s := shardOf(t, `public static class Rules {
		public static bool IsTaxed; public static int Tax = 1, Price;
		public static void Configure() { if (IsTaxed) Price = Tax; } }`, "", "Rules.Price")
	expect(t, s, set{"Rules.IsTaxed": "true", "Rules.Tax": "9"}, "9")
}

func TestSavedDefineBootsAgain(t *testing.T) {
	script := scriptOf(`public static class Rules { public static int Price; public static void Configure() {
		#if DEAR
		Price = 9;
		#endif
		} }`, "", "Rules.Price")
	s := simtest.New(t, map[string]string{"Shown.cs": script})
	expect(t, s, nil, "0")
	s.Save("Shown.cs", "#define DEAR\n"+script)
	expect(t, s, nil, "9")
}

func TestFilterThatRunsLateIsInexact(t *testing.T) {
	s := shardOf(t, "", `try { try { throw new Exception(); } finally { n++; } } catch when (n == 0) { n = 7; } catch { }`, "n")
	if result := run(t, s, preview.Request{Class: "Shown"}); result.Exact || !strings.Contains(result.Notes[0].Message, "filter") {
		t.Errorf("it said %q, with %+v", said(result), result.Notes)
	}
}

func TestClientFileThatScriptsCannotSeeIsInexact(t *testing.T) {
	s := shardOf(t, `} namespace Server { public static class Core { public static string FindDataFile(string name) => name; } } namespace Tests {`,
		"", `(Server.Core.FindDataFile(n == 0 ? "absent.mul" : "Speech.mul") ?? "none")`)
	expect(t, s, set{"n": "1"}, "none")
	files, err := client.OpenFS(fstest.MapFS{"speech.mul": {}, "tiledata.mul": {}})
	if err != nil {
		t.Fatal(err)
	}
	s.UseClient(files)
	expect(t, s, set{"n": "0"}, "none")
	if result := run(t, s, preview.Request{Class: "Shown", Set: set{"n": "1"}}); result.Exact {
		t.Errorf("it said %q, and was exact", said(result))
	}
}
