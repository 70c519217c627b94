package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestImportsPointDownTheDocumentedTable(t *testing.T) {
	doc, err := os.ReadFile("../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	var order []string
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z]+)` \\|").FindAllSubmatch(doc, -1) {
		order = append(order, string(row[1]))
	}
	rank := func(name string) int {
		top, _, _ := strings.Cut(name, "/")
		return slices.Index(order, top)
	}
	err = fs.WalkDir(os.DirFS("../../internal"), ".", func(name string, _ fs.DirEntry, err error) error {
		folder := path.Dir(name)
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.HasSuffix(folder, "test") {
			return err
		}
		if rank(folder) < 0 {
			t.Errorf("the architecture's table lacks %s", folder)
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../internal/"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "artificers-scrollwork/internal/")
			crosses := strings.HasPrefix(folder, "csharp") && strings.HasPrefix(imported, "client")
			if isOurs && (rank(imported) < rank(folder) || crosses) {
				t.Errorf("%s may not import %s", name, imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
