// Package bcl is the .NET library that scripts run on. Most of it is C#, under lib, and is
// bound and interpreted like any script. Members declared extern there are the Go functions
// of this package. It behaves as the shard's runtime does in en-US; docs/reference/library.md has the rest.
package bcl

import (
	"embed"
	"io/fs"
	"sync"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

//go:embed lib
var lib embed.FS

const libraryFiles = "lib/*/*.cs"

// Sources returns the library's files. They are parsed once and shared, so the caller must not change them.
func Sources() []*symbols.Source {
	all := parsed()
	return all[:len(all):len(all)]
}

var parsed = sync.OnceValue(func() []*symbols.Source {
	// The pattern is valid and the files are embedded, so neither listing nor reading can fail.
	paths, _ := fs.Glob(lib, libraryFiles)
	sources := make([]*symbols.Source, len(paths))
	var group sync.WaitGroup
	for i, path := range paths {
		group.Go(func() {
			text, _ := lib.ReadFile(path)
			name := "(.NET)" + path[len("lib"):]
			file := syntax.Parse(name, expand(string(text)), syntax.Options{SkipBodies: true})
			sources[i] = &symbols.Source{Path: name, Origin: symbols.Library, Outline: file}
		})
	}
	group.Wait()
	return sources
})
