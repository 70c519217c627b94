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

// sourceImports gives, for each source file under internal, the packages of ours that it imports.
func sourceImports(t *testing.T) map[string][]string {
	imports := map[string][]string{}
	err := fs.WalkDir(os.DirFS("../../internal"), ".", func(name string, _ fs.DirEntry, err error) error {
		isTest := strings.HasSuffix(name, "_test.go") || strings.HasSuffix(path.Dir(name), "test")
		if err != nil || path.Ext(name) != ".go" || isTest {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../internal/"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		imports[name] = nil
		for _, spec := range file.Imports {
			if imported, isOurs := strings.CutPrefix(spec.Path.Value, `"artificers-scrollwork/internal/`); isOurs {
				imports[name] = append(imports[name], strings.TrimSuffix(imported, `"`))
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}

func layerOf(name string) string {
	layer, _, _ := strings.Cut(name, "/")
	return layer
}

func TestImportsFollowTheDocumentedLayers(t *testing.T) {
	doc, err := os.ReadFile("../../docs/contributing/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	allowed := map[string][]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z]+)/` \\|.*\\|(.*)\\|$").FindAllStringSubmatch(string(doc), -1) {
		allowed[row[1]] = append(regexp.MustCompile("[a-z]+").FindAllString(row[2], -1), row[1])
	}
	for file, imports := range sourceImports(t) {
		for _, imported := range imports {
			if !slices.Contains(allowed[layerOf(file)], layerOf(imported)) {
				t.Errorf("%s may not import %s", file, imported)
			}
		}
	}
}

func TestAnalysesUseTheSimulatorOnlyThroughItsFrontPackage(t *testing.T) {
	for file, imports := range sourceImports(t) {
		for _, imported := range imports {
			isInner := imported == "csharp/interp" || strings.HasPrefix(imported, "sim/")
			if isInner && (layerOf(file) == "analysis" || layerOf(file) == "app") {
				t.Errorf("%s imports %s; ask package sim for the result instead", file, imported)
			}
		}
	}
}

// The gateway serves the public, and a save holds every player's belongings.
func TestNothingOfASaveCanReachTheGateway(t *testing.T) {
	usesSave := regexp.MustCompile(`\.Saves\b|LoadSave|ListSave|sim\.Save|\.Play\b|\.Crash\(`)
	for file, imports := range sourceImports(t) {
		if layerOf(file) != "bridge" && !strings.HasPrefix(file, "app/gatewaysource/") {
			continue
		}
		text, err := os.ReadFile("../../internal/" + file)
		if err != nil {
			t.Fatal(err)
		}
		if usesSave.Match(text) || slices.Contains(imports, "analysis/census") || slices.Contains(imports, "app/server") {
			t.Errorf("%s can read a save", file)
		}
	}
}
