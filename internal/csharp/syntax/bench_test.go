package syntax

import (
	goparser "go/parser"
	gotoken "go/token"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func benchmarkEach[T any](b *testing.B, name string, size int64, items []T, run func(T)) {
	b.Run(name, func(b *testing.B) {
		b.SetBytes(size)
		b.ReportAllocs()
		for b.Loop() {
			for _, item := range items {
				run(item)
			}
		}
	})
}

// BenchmarkParse reads all of ServUO on one core, beside go/parser reading Go's own compiler.
func BenchmarkParse(b *testing.B) {
	sources, size := corpus(b, "servuo")
	benchmarkEach(b, "checked", size, sources, func(s source) { Parse(s.path, s.text, corpusOptions) })
	benchmarkEach(b, "skipped", size, sources, func(s source) {
		Parse(s.path, s.text, Options{Defines: corpusOptions.Defines, SkipBodies: true})
	})
	var outlines [][]byte
	for _, s := range sources {
		outlines = append(outlines, Outline(Parse(s.path, s.text, corpusOptions)))
	}
	benchmarkEach(b, "outlines", size, outlines, func(data []byte) { _, _ = ReadOutline("", data) })

	goRoot, err := exec.CommandContext(b.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		b.Fatal(err)
	}
	sources, size = readSources(b, filepath.Join(strings.TrimSpace(string(goRoot)), "src", "cmd", "compile"), ".go")
	benchmarkEach(b, "go-parser", size, sources, func(s source) {
		_, _ = goparser.ParseFile(gotoken.NewFileSet(), s.path, s.text, goparser.SkipObjectResolution)
	})
}

func BenchmarkParseBody(b *testing.B) {
	f := Parse("a.cs", recoverySample, Options{})
	b.ReportAllocs()
	for b.Loop() {
		f.ParseBody(f.Root.Namespaces[0].Types[0].Members[1].Body)
	}
}
