package bind_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// errorMark is how a fixture expects an error on its line: ERROR "a part of the message". A line may have several.
var errorMark = regexp.MustCompile(`ERROR "([^"]+)"`)

func TestDiagnostics(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.cs")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) { checkFixture(t, path) })
	}
}

// checkFixture fails on each mark that no diagnostic matches, and on each diagnostic that no mark does.
func checkFixture(t *testing.T, path string) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	tree := syntax.Parse(path, string(data), syntax.Options{})
	source := &symbols.Source{Path: path, Origin: symbols.Scripts, Outline: tree}
	view := model.New(append(slices.Clone(bcl.Sources()), source), nil).NewView()

	expected := map[int][]string{}
	for _, mark := range errorMark.FindAllStringSubmatchIndex(tree.Text, -1) {
		line := tree.Line(int32(mark[0]))
		expected[line] = append(expected[line], tree.Text[mark[2]:mark[3]])
	}
	for _, found := range view.Diagnostics(path) {
		line := found.Span.Location().Line
		i := slices.IndexFunc(expected[line], func(part string) bool { return strings.Contains(found.Message, part) })
		if i < 0 {
			t.Errorf("%s:%d: unexpected error: %s", path, line, found.Message)
			continue
		}
		expected[line] = slices.Delete(expected[line], i, i+1)
	}
	for line, parts := range expected {
		for _, part := range parts {
			t.Errorf("%s:%d: no error with %q", path, line, part)
		}
	}
}
