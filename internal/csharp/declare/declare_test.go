package declare_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/csharp/declare"
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/reference"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func parse(origin symbols.Origin, path, text, version string) *symbols.Source {
	tree := syntax.Parse(path, text, syntax.Options{LangVersion: version})
	return &symbols.Source{Path: path, Origin: origin, Outline: tree, IsBroken: len(tree.Diagnostics) > 0}
}

// check returns the errors of the last source.
func check(library *reference.Framework, gaps symbols.Gaps, sources ...*symbols.Source) []diag.Diagnostic {
	return checkAmong(slices.Concat(library.All(), sources), gaps)
}

func checkAmong(sources []*symbols.Source, gaps symbols.Gaps) []diag.Diagnostic {
	u := symbols.NewCheckingUniverse(sources, &gaps)
	last := sources[len(sources)-1]
	var parts []*symbols.Part
	for _, t := range u.Types() {
		for _, part := range t.Parts {
			if part.Unit.Source == last {
				parts = append(parts, part)
			}
		}
	}
	return declare.Check(u, last, parts)
}

func codesOf(found []diag.Diagnostic) string {
	var codes []string
	for _, d := range found {
		codes = append(codes, d.Code.String())
	}
	slices.Sort(codes)
	return strings.Join(slices.Compact(codes), " ")
}

var marked = regexp.MustCompile(`// (CS[CS\d ]+)`)

func expectMarked(t *testing.T, source *symbols.Source, found []diag.Diagnostic) {
	t.Helper()
	if source.IsBroken {
		t.Fatalf("%s does not parse: %v", source.Path, source.Outline.Diagnostics)
	}
	byLine := map[int][]diag.Diagnostic{}
	for _, d := range found {
		line := d.Span.Location().Line
		byLine[line] = append(byLine[line], d)
	}
	for i, line := range strings.Split(source.Text(), "\n") {
		want := ""
		if mark := marked.FindStringSubmatch(line); mark != nil {
			want = mark[1]
		}
		if got := codesOf(byLine[i+1]); got != want {
			t.Errorf("%s:%d gives %q: %s", source.Path, i+1, got, strings.TrimSpace(line))
		}
	}
}

// The marks are Roslyn's errors, for C# 7.3 on .NET Framework 4.8 or for C# 12 on .NET 8.
func TestFixturesGiveTheMarkedErrors(t *testing.T) {
	for _, set := range []struct {
		pattern, version string
		library          *reference.Framework
	}{{"testdata/*.cs", "7.3", reference.NetFramework}, {"testdata/current/*.cs", "12", reference.Net}} {
		paths, _ := filepath.Glob(set.pattern)
		if len(paths) == 0 {
			t.Fatal("no fixture matches", set.pattern)
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			source := parse(symbols.Scripts, path, string(text), set.version)
			expectMarked(t, source, check(set.library, symbols.Gaps{}, source))
		}
	}
}

func TestAGapSilencesOnlyWhatDependsOnIt(t *testing.T) {
	none, logs := symbols.Gaps{}, symbols.Gaps{Missing: []string{"Logs"}}
	generated, noCore := symbols.Gaps{IsGenerated: true}, symbols.Gaps{HasNoCore: true}
	const override = "{ public override void Write() { } }"
	for _, test := range []struct {
		gaps       symbols.Gaps
		code, want string
	}{
		{none, "using Logs; class T : Sink { }", "CS0246"},
		{logs, "using Logs; class S : Sink { } class T : S " + override, ""},
		{logs, "using Logs; class T : Sink, System.IDisposable { }", ""},
		{logs, "using Logs; class T " + override, "CS0115"},
		{logs, "using System; class T : Sink { }", "CS0246"},
		{logs, "using Logs; [Logged] class T { Logger a, a; }", "CS0102"},
		{logs, "using Logs; class T : System.IComparable { public int CompareTo(Entry e) => 0; }", ""},
		{generated, "partial class T : System.IDisposable { }", ""},
		{generated, "class T : System.IDisposable { }", "CS0535"},
		{generated, "partial class T { protected override string ToString() => null; }", "CS0507"},
		{noCore, "class T : Gump " + override, ""},
		{noCore, "class T : Gump { public override void OnResponce() { } }", "CS0115"},
		{noCore, "partial class T " + override, ""},
		{noCore, "using System.Drawing; namespace Server { class T : Region " + override + " }", ""},
	} {
		core := parse(symbols.BuiltIn, "Core.cs", "public class Gump { public virtual void OnResponse() { } }", "")
		got := codesOf(check(reference.NetFramework, test.gaps, core, parse(symbols.Scripts, "T.cs", test.code, "")))
		if got != test.want {
			t.Errorf("%q with %+v gives %q, want %q", test.code, test.gaps, got, test.want)
		}
	}
}

func TestInternalsOfTheCoreAreHiddenUnlessShared(t *testing.T) {
	const core = "class Queue { } public class Item { protected internal virtual void Tick() { } }"
	const script = "class T : Item { Queue q; protected internal override void Tick() { } }"
	for attribute, want := range map[string]string{
		``: "CS0122 CS0507",
		`[assembly: InternalsVisibleTo("Scripts")]`:      "",
		`// [assembly: InternalsVisibleTo("Scripts")]`:   "CS0122 CS0507",
		`[assembly: InternalsVisibleTo("Server.Tests")]`: "CS0122 CS0507",
	} {
		got := codesOf(check(reference.NetFramework, symbols.Gaps{}, parse(symbols.Core, "Item.cs", core, ""),
			parse(symbols.Core, "AssemblyInfo.cs", attribute, ""), parse(symbols.Scripts, "T.cs", script, "")))
		if got != want {
			t.Errorf("with %q the errors are %q, want %q", attribute, got, want)
		}
	}
}

func TestNothingFollowsFromABaseThatDoesNotParse(t *testing.T) {
	base := parse(symbols.Scripts, "A.cs", "abstract class A { public abstract void Use(; virtual void Tick( }", "")
	derived := parse(symbols.Scripts, "B.cs", "class B : A { public override void Tick(int a) { } }", "")
	if got := codesOf(check(reference.NetFramework, symbols.Gaps{}, base, derived)); got != "" {
		t.Errorf("the errors are %s", got)
	}
}

// FuzzCheck looks for declarations that make the check panic or hang.
func FuzzCheck(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*.cs")
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		f.Add(string(text))
	}
	library, _ := reference.NetFramework.Assembly("mscorlib")
	f.Fuzz(func(_ *testing.T, text string) {
		if source := parse(symbols.Scripts, "T.cs", text, ""); !source.IsBroken {
			checkAmong(append(slices.Clip(library), source), symbols.Gaps{})
		}
	})
}
