package bind_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/reference"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// codeMark is how a fixture expects a compile error: its code and its column, as Roslyn gives them.
var codeMark = regexp.MustCompile(`CS\d{4}@\d+`)

// The fixtures are in a folder for each version of C#.
func TestErrorsAreRoslyns(t *testing.T) {
	paths, err := filepath.Glob("testdata/errors/*/*.cs")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	for _, path := range paths {
		text := readFile(t, path)
		found := map[int][]string{}
		for _, d := range errorsOf(t, text, filepath.Base(filepath.Dir(path)), symbols.Gaps{}) {
			line := d.Span.Location().Line
			found[line] = append(found[line], fmt.Sprintf("%s@%d", d.Code, d.Span.File.Column(d.Span.Start)))
		}
		for i, line := range strings.Split(text, "\n") {
			want := slices.Sorted(slices.Values(codeMark.FindAllString(line, -1)))
			if got := slices.Sorted(slices.Values(found[i+1])); !slices.Equal(got, want) {
				t.Errorf("%s:%d: got %v for %s", path, i+1, got, strings.TrimSpace(line))
			}
		}
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func errorsOf(t *testing.T, text, version string, gaps symbols.Gaps, others ...*symbols.Source) []diag.Diagnostic {
	t.Helper()
	tree := syntax.Parse("Test.cs", text, syntax.Options{LangVersion: version})
	if len(tree.Diagnostics) > 0 {
		t.Fatalf("line %d: %s", tree.Line(tree.Diagnostics[0].Offset), tree.Diagnostics[0].Message)
	}
	framework := reference.Net
	if version == "7.3" {
		framework = reference.NetFramework
	}
	source := &symbols.Source{Path: tree.Path, Origin: symbols.Scripts, Outline: tree}
	sources := slices.Concat(framework.All(), []*symbols.Source{reference.CompilerTypes(), source}, others)
	return model.NewChecking(sources, gaps).NewView().Errors(tree.Path)
}

// The programs that test the interpreter use most of the language, and the real compilers take them.
func TestValidProgramsHaveNoErrors(t *testing.T) {
	paths, err := filepath.Glob("../conformance/testdata/*.cs")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no programs: %v", err)
	}
	const helpers = "../conformance/testdata/support/Out.cs"
	shared := &symbols.Source{Path: helpers, Origin: symbols.Scripts}
	shared.Outline = syntax.Parse(helpers, readFile(t, helpers), syntax.Options{})
	for _, path := range paths {
		for _, d := range errorsOf(t, readFile(t, path), "latest", symbols.Gaps{}, shared) {
			t.Errorf("%s:%d: %s %s", path, d.Span.Location().Line, d.Code, d.Message)
		}
	}
}

func TestAFailedCallSaysWhyEachOverloadDoesNotFit(t *testing.T) {
	found := errorsOf(t, `namespace Shop { class Gump {
		void Add(int x, int y, string text) { }
		void Add(int x, ref int y) { }
		void Add(int x, int y, int hue, string text = null) { }
		void Add(int x, int y, int width, int height, int id) { }
		void Draw() { Add(1, 2, 3.5); } } }`, "7.3", symbols.Gaps{})
	want := []string{
		"Add(int x, int y, string text): argument 3 is double, but text needs string",
		"Add(int x, int y, int hue, string text = …): argument 3 is double, but hue needs int",
		"Add(int x, int y, int width, int height, int id): there is no argument for height",
		"Add(int x, ref int y): it takes 2 arguments, not 3",
	}
	if len(found) != 1 || found[0].Name != "Add" || found[0].Owner != "Shop.Gump" ||
		!slices.Equal(found[0].Notes, want) {
		t.Errorf("got %+v", found)
	}
}

func TestAnUnknownMemberHasItsNameAndOwner(t *testing.T) {
	found := errorsOf(t, `class A { int? F(string text) => text?.Lnegth; }`, "7.3", symbols.Gaps{})
	if len(found) != 1 || found[0].Span.Text() != "Lnegth" || found[0].Name != "Lnegth" ||
		found[0].Owner != "System.String" {
		t.Errorf("got %+v", found)
	}
}

func TestAMisspeltMemberIsReportedEvenInALonePack(t *testing.T) {
	const text = `class A { int F(string s) => s.Lnegth + s.WordCount(); }`
	found := errorsOf(t, text, "7.3", symbols.Gaps{HasNoCore: true})
	if len(found) != 1 || found[0].Name != "Lnegth" {
		t.Errorf("got %+v", found)
	}
}

func TestNothingIsReportedThatAMissingReferenceMayExplain(t *testing.T) {
	found := errorsOf(t, `using Vendor.Tools;
		class Plain { public int Size; }
		class Derived : Widget {
			Derived() : base(1) { Title = "x"; }
			int Pick(int a) => a;
			string Pick(string a) => a;
			void Take(Plain plain, Widget widget) {
				Take(this, 1);
				Plain cast = (Plain)this;
				plain.Decorate().Show();
				Pick(widget.Name).Trim();
				var either = Size > 0 ? widget.Name : 1;
				either.Trim();
				Plain.Size = 1;
				Helper.Run(x => x.Anything);
				foreach (var each in this) { each.Show(); }
				int wrong = "still found";
			}
		}`, "7.3", symbols.Gaps{Missing: []string{"Vendor.Tools"}})
	if len(found) != 1 || found[0].Span.Text() != `"still found"` {
		t.Errorf("got %+v", found)
	}
}
