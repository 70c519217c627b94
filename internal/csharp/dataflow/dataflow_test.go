package dataflow_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/csharp/dataflow"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/reference"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

var mark = regexp.MustCompile(`CS\d{4}`)

// codesByLine checks a file. Its first line may name a version of C# other than 7.3.
func codesByLine(t *testing.T, text string) map[int][]string {
	version := "7.3"
	if rest, isNamed := strings.CutPrefix(text, "// C# "); isNamed {
		version = strings.Fields(rest)[0]
	}
	file := syntax.Parse("A.cs", text, syntax.Options{LangVersion: version})
	if len(file.Diagnostics) > 0 {
		t.Fatal(file.Diagnostics)
	}
	source := &symbols.Source{Path: file.Path, Origin: symbols.Scripts, Outline: file}
	view := model.NewChecking(append(slices.Clip(reference.NetFramework.All()), source), symbols.Gaps{}).NewView()
	codes := map[int][]string{}
	for _, part := range view.PartsIn(file.Path) {
		for _, m := range part.Type.Members() {
			for _, fn := range view.Functions(m) {
				for _, d := range dataflow.Check(fn) {
					line := d.Span.Location().Line
					codes[line] = append(codes[line], d.Code.String())
				}
			}
		}
	}
	return codes
}

// Each line of a fixture names the errors of flow that Roslyn gives for it. Those of unbound.cs are a part of Roslyn's.
func TestFixtures(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.cs")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		got := codesByLine(t, string(data))
		for i, line := range strings.Split(string(data), "\n") {
			if want := mark.FindAllString(line, -1); !slices.Equal(got[i+1], want) {
				t.Errorf("%s:%d: got %v for %s", path, i+1, got[i+1], strings.TrimSpace(line))
			}
		}
	}
}

func TestMoreVariablesThanSlotsAreAllChecked(t *testing.T) {
	var text strings.Builder
	text.WriteString("class A { void F() { int first")
	for i := range 200 {
		text.WriteString(", v" + strings.Repeat("x", i))
	}
	text.WriteString(", last;\nlast++;\nfirst++; } }")
	if got := codesByLine(t, text.String()); len(got) != 2 || len(got[2]) != 1 || len(got[3]) != 1 {
		t.Errorf("got %v, want one error for the first variable and one for the last", got)
	}
}
