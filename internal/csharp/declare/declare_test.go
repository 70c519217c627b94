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
	u := symbols.NewCheckingUniverse(slices.Concat(library.All(), sources), &gaps)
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

// The marks are the errors that Roslyn gives for C# 7.3 on .NET Framework 4.8.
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

func TestFixturesGiveTheMarkedErrors(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.cs")
	if len(paths) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		source := parse(symbols.Scripts, path, string(text), "7.3")
		expectMarked(t, source, check(reference.NetFramework, symbols.Gaps{}, source))
	}
}
