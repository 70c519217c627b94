package main

import (
	"go/ast"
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

var (
	// gameName matches a qualified name of the game's, also where a regular expression escapes its dot.
	// The capital letter leaves out file names such as Server.csproj.
	gameName = regexp.MustCompile(`(?:\W|\\\w)((?:Server|Ultima)\\*\.[A-Z]\w*)`)
	// helpExample matches a line of a command's help that shows how to run it.
	helpExample = regexp.MustCompile(`(?m)  asw [^\\\n]*`)
)

// mayNameTheGame are the folders whose Go code may spell such names.
var mayNameTheGame = []string{"shard/dialect/", "app/demo/"}

func gameNameIn(literal string) string {
	if match := gameName.FindStringSubmatch(helpExample.ReplaceAllString(literal, "")); match != nil {
		return match[1]
	}
	return ""
}

func TestGameNamesAreRecognised(t *testing.T) {
	for literal, want := range map[string]string{
		`"Server.Item"`:             "Server.Item",
		`"x = new Ultima.Art();"`:   "Ultima.Art",
		`"\bServer\.Map"`:           `Server\.Map`,
		`"  asw class Server.Item"`: "",
		`"Server.csproj"`:           "",
		`"WebServer.Start"`:         "",
	} {
		if got := gameNameIn(literal); got != want {
			t.Errorf("%s: got %q, want %q", literal, got, want)
		}
	}
}

func TestOnlyTheDialectNamesTheGamesTypes(t *testing.T) {
	files := token.NewFileSet()
	err := fs.WalkDir(os.DirFS("../../internal"), ".", func(name string, _ fs.DirEntry, err error) error {
		isTest := strings.HasSuffix(name, "_test.go") || strings.HasSuffix(path.Dir(name), "test")
		isExcused := slices.ContainsFunc(mayNameTheGame, func(dir string) bool { return strings.HasPrefix(name, dir) })
		if err != nil || path.Ext(name) != ".go" || isTest || isExcused {
			return err
		}
		file, err := parser.ParseFile(files, "../../internal/"+name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && gameNameIn(literal.Value) != "" {
				t.Errorf("%s: %s belongs in shard/dialect", files.Position(literal.Pos()), gameNameIn(literal.Value))
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
