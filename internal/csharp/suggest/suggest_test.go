package suggest_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/diagnose"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/reference"
	"artificers-scrollwork/internal/csharp/suggest"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func read(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func library() []*symbols.Source {
	sources := []*symbols.Source{reference.CompilerTypes()}
	for _, name := range []string{"mscorlib", "System", "System.Core"} {
		assembly, _ := reference.NetFramework.Assembly(name)
		sources = append(sources, assembly...)
	}
	return sources
}

func errorsOf(t *testing.T, text string, otherScripts ...string) []diagnose.Error {
	sources := library()
	add := func(path, text string, origin symbols.Origin) {
		file := syntax.Parse(path, text, syntax.Options{LangVersion: "7.3"})
		if len(file.Diagnostics) > 0 {
			t.Fatalf("%v in\n%s", file.Diagnostics, text)
		}
		sources = append(sources, &symbols.Source{Path: path, Origin: origin, Outline: file})
	}
	add("Core.cs", read(t, "testdata/core/Core.cs"), symbols.Core)
	add("A.cs", text, symbols.Scripts)
	for i, other := range otherScripts {
		add(strings.Repeat("B", i+1)+".cs", other, symbols.Scripts)
	}
	checker := diagnose.Checker{IsOnce: true}
	result, err := checker.Check(t.Context(), model.NewChecking(sources, symbols.Gaps{}), []string{"A.cs"}, nil)
	if err != nil || len(result.Failed) > 0 {
		t.Fatal(err, result.Failed)
	}
	return result.Errors
}

func apply(t *testing.T, fix src.Fix) string {
	text, err := fix.Edits[0].File.Apply(fix.Edits)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func describe(fixes []src.Fix) string {
	switch {
	case len(fixes) == 0:
		return "none"
	case fixes[0].IsUnambiguous:
		return "surely " + fixes[0].Title
	}
	return fixes[0].Title
}

// A line of a fixture names its error and the title of the first fix, with "surely" before it if that is unambiguous.
func TestEachFixRemovesItsError(t *testing.T) {
	mark := regexp.MustCompile(`// (CS\d{4}) (.*)`)
	paths, _ := filepath.Glob("testdata/*.cs")
	for _, path := range paths {
		text := read(t, path)
		found := errorsOf(t, mark.ReplaceAllString(text, ""))
		for i, line := range strings.Split(text, "\n") {
			want := mark.FindStringSubmatch(line)
			if want == nil {
				continue
			}
			at := slices.IndexFunc(found, func(e diagnose.Error) bool {
				return e.Span.Location().Line == i+1 && e.Code.String() == want[1]
			})
			if at < 0 {
				t.Errorf("%s:%d: no %s", path, i+1, want[1])
				continue
			}
			if got := describe(found[at].Fixes); got != want[2] {
				t.Errorf("%s:%d: got %q, want %q", path, i+1, got, want[2])
			}
			checkFixes(t, found, found[at])
		}
	}
}

// checkFixes wants each fix to remove the error, and an unambiguous one to bring no other.
func checkFixes(t *testing.T, before []diagnose.Error, mended diagnose.Error) {
	count := func(all []diagnose.Error) (same int) {
		for _, e := range all {
			if e.Code == mended.Code && e.Message == mended.Message {
				same++
			}
		}
		return same
	}
	for _, fix := range mended.Fixes {
		after := errorsOf(t, apply(t, fix))
		if count(after) >= count(before) || fix.IsUnambiguous && len(after) >= len(before) {
			t.Errorf("%v: %q does not mend it: %+v", mended.Span.Location(), fix.Title, fix.Result().Edits)
		}
	}
}

func TestASlipInAnotherFilesDeclarationIsMendedThere(t *testing.T) {
	const users = "class A { void F(Pet p) { p.SetMaster(); } void G(Pet p) { p.SetMaster(); } }"
	fix := errorsOf(t, users, "class Pet { public void SetMastr() { } }")[0].Fixes[0]
	if got := apply(t, fix); fix.IsUnambiguous || got != "class Pet { public void SetMaster() { } }" {
		t.Errorf("%q gives %s", fix.Title, got)
	}
	fixes := errorsOf(t, users, "class Pet { public void SetMastr() { } void Tame() { SetMastr(); } }")[0].Fixes
	if got := describe(fixes); got != "Did you mean SetMastr?" {
		t.Errorf("a name that is in use gets %q", got)
	}
}

func TestEditsKeepTheFilesLayout(t *testing.T) {
	const user = "class A { Torch t; }"
	for before, after := range map[string]string{
		"using Game;\r\nusing Game.Mobiles;\r\n":     "using Game;\r\nusing Game.Items;\r\nusing Game.Mobiles;\r\n",
		"using Game; // why\n\nusing System;\n":      "using Game; // why\nusing Game.Items;\n\nusing System;\n",
		"using Game;\n#if !B\nusing Game;\n#endif\n": "using Game;\nusing Game.Items;\n#if !B\nusing Game;\n#endif\n",
		"// Mine\n#define B\n\n/// Doc\n":            "// Mine\n#define B\n\nusing Game.Items;\n\n/// Doc\n",
		"":                                           "using Game.Items;\n\n",
	} {
		if got := apply(t, errorsOf(t, before+user)[0].Fixes[0]); got != after+user {
			t.Errorf("%q became %q", before, got)
		}
	}
	for before, after := range map[string]string{
		"namespace N\n{\n\tusing Game;\n\t" + user + "\n}": "namespace N\n{\n\tusing Game;\n" +
			"\tusing Game.Items;\n\t" + user + "\n}",
		"class A : System.IDisposable\r\n{\r\n  int n;\r\n}": "class A : System.IDisposable\r\n{\r\n  int n;\r\n\r\n" +
			"  public void Dispose()\r\n  {\r\n    throw new System.NotImplementedException();\r\n  }\r\n}",
		"class A { void F(int n) { switch (n) {\n  case 0:\n  {\n    n++; // why\n  }\n} } }": "class A { " +
			"void F(int n) { switch (n) {\n  case 0:\n  {\n    n++; // why\n    break;\n  }\n} } }",
	} {
		if got := apply(t, errorsOf(t, before)[0].Fixes[0]); got != after {
			t.Errorf("%q became %q", before, got)
		}
	}
}

func TestSyntaxFixes(t *testing.T) {
	for body, want := range map[string]string{
		"F() // why\nF();":            "surely Add ';': F(); // why\nF();",
		"return 1 ":                   "surely Add ';': return 1; ",
		"a = b\n  c;":                 "Add ';': a = b;\n  c;",
		"F(G(1);":                     "Add ')': F(G(1));",
		"F(1));":                      "Remove this ')': F(1);",
		"F(1 2);":                     "Add ',': F(1, 2);",
		"F('abc');":                   `Use double quotes: F("abc");`,
		"F():":                        "Change ':' to ';': F();",
		"retrun 1;":                   "Did you mean return?: return 1;",
		"If (a)\n  return;":           "Did you mean if?: if (a)\n  return;",
		"if (a) { } elseif (b)\n{ }":  "Did you mean else if?: if (a) { } else if (b)\n{ }",
		"switch (a) { case 1; F(); }": "Change ';' to ':': switch (a) { case 1: F(); }",
		"} void G();\n{":              "Remove the ';' before this '{': } void G()\n{",
		"a = ;":                       "none",
	} {
		const head, foot = "class A { void F() {\n", "} }"
		fixes := suggest.SyntaxFixes(syntax.Parse("A.cs", head+body+foot, syntax.Options{}), 0)
		got := describe(fixes)
		if len(fixes) > 0 {
			got += ": " + strings.TrimSuffix(strings.TrimPrefix(apply(t, fixes[0]), head), foot)
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
}

func TestASyntaxErrorInABodyHidesOnlyThatMembersErrors(t *testing.T) {
	for broken, want := range map[string]string{
		"int F() { G() }":       "[CS0161 in G]",
		"int F() { if (true) {": "[]",
		"int F(int) { }":        "[]",
	} {
		file := syntax.Parse("A.cs", "class A {\n"+broken+"\nint G() { }\n}", syntax.Options{})
		source := &symbols.Source{Path: "A.cs", Origin: symbols.Scripts, Outline: file, IsBroken: true}
		code := model.NewChecking(append(library(), source), symbols.Gaps{})
		result, _ := new(diagnose.Checker).Check(t.Context(), code, []string{"A.cs"}, nil)
		got := []string{}
		for _, e := range result.Errors {
			got = append(got, e.Code.String()+" in "+e.Span.Text())
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%q: got %v, want %s", broken, got, want)
		}
	}
}
