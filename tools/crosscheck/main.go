// Command crosscheck type-checks the module for other systems:
//
//	go run ./tools/crosscheck windows/amd64 darwin/arm64
//
// Compiling for them would find the same mistakes, and takes minutes.
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"os"
	"strings"

	"golang.org/x/tools/go/packages"
)

func main() {
	log.SetFlags(0)
	for _, target := range os.Args[1:] {
		problems, err := check(".", target)
		if err != nil {
			log.Fatalf("%s: %v", target, err)
		}
		if len(problems) > 0 {
			log.Fatalf("%s:\n%s", target, strings.Join(problems, "\n"))
		}
	}
}

// check lists the errors of the packages under a folder, and of all that they import.
func check(dir, target string) (problems []string, err error) {
	system, processor, _ := strings.Cut(target, "/")
	config := &packages.Config{
		Dir: dir, Mode: packages.LoadAllSyntax,
		Env: append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor),
		ParseFile: func(files *token.FileSet, name string, text []byte) (*ast.File, error) {
			return parser.ParseFile(files, name, text, parser.SkipObjectResolution)
		},
	}
	loaded, err := packages.Load(config, "./...")
	for each := range packages.Postorder(loaded) {
		for _, problem := range each.Errors {
			problems = append(problems, fmt.Sprint(problem))
		}
	}
	return problems, err
}
