// Package reference gives the assemblies that a program is compiled against, as sources without bodies: all of .NET
// from embedded tables, and any other DLL from its metadata. Package bcl is the far smaller part of .NET that can run.
package reference

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"artificers-scrollwork/internal/csharp/metadata"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// A table is a zip archive that tools/signatures writes. It has a folder for each assembly, with two files for each
// namespace: its declarations, and its headers. Only the headers are read until a type's members are needed.
const (
	DeclarationsSuffix = ".cs"
	HeadersSuffix      = ".headers"
)

var (
	//go:embed tables/net48.zip
	net48 []byte
	//go:embed tables/net10.zip
	net10 []byte
)

// The versions of .NET that there are tables of.
var (
	NetFramework = newFramework("4.8", net48)
	Net          = newFramework("10.0", net10)
)

// Framework is the assemblies of one version of .NET. It is safe from any goroutine.
type Framework struct {
	Version string

	assemblies func() map[string]func() []*symbols.Source // by lower-case name
}

func newFramework(version string, table []byte) *Framework {
	f := &Framework{Version: version}
	f.assemblies = sync.OnceValue(func() map[string]func() []*symbols.Source {
		// The table is embedded, and a test reads all of it, so nothing here can fail.
		archive, _ := zip.NewReader(bytes.NewReader(table), int64(len(table)))
		folders, _ := fs.ReadDir(archive, ".")
		assemblies := map[string]func() []*symbols.Source{}
		for _, folder := range folders {
			assemblies[strings.ToLower(folder.Name())] = sync.OnceValue(func() []*symbols.Source {
				return f.read(archive, folder.Name())
			})
		}
		return assemblies
	})
	return f
}

func (f *Framework) read(archive fs.FS, assembly string) (sources []*symbols.Source) {
	text := func(name string) string {
		data, _ := fs.ReadFile(archive, name)
		return string(data)
	}
	names, _ := fs.Glob(archive, path.Join(assembly, "*"+HeadersSuffix))
	for _, headers := range names {
		name := strings.TrimSuffix(headers, HeadersSuffix) + DeclarationsSuffix
		load := func() string { return text(name) }
		sources = append(sources, newSource("(.NET "+f.Version+")/"+name, symbols.Library, text(headers), load))
	}
	return sources
}

// Names lists the framework's assemblies in lower case, sorted.
func (f *Framework) Names() []string { return slices.Sorted(maps.Keys(f.assemblies())) }

// Assembly returns the sources of an assembly, whose name may be in any letter case, and whether the table has it.
// Every call gives the same sources.
func (f *Framework) Assembly(name string) ([]*symbols.Source, bool) {
	if sources := f.assemblies()[strings.ToLower(name)]; sources != nil {
		return sources(), true
	}
	return nil, false
}

// All returns the sources of every assembly, and CompilerTypes. That is enough to check code against the framework.
func (f *Framework) All() []*symbols.Source {
	sources := []*symbols.Source{CompilerTypes()}
	for _, name := range f.Names() {
		own, _ := f.Assembly(name)
		sources = append(sources, own...)
	}
	return sources
}

// Sources returns the sources of a DLL that has been read. Their paths start with its name in brackets.
func Sources(dll *metadata.Assembly) (sources []*symbols.Source) {
	for _, namespace := range dll.Namespaces {
		name := "(" + dll.Name + ".dll)/" + FileName(namespace) + DeclarationsSuffix
		load := func() string { return namespace.Text }
		sources = append(sources, newSource(name, symbols.Reference, namespace.Headers, load))
	}
	return sources
}

// FileName names a namespace's files, without their suffix.
func FileName(namespace metadata.Namespace) string {
	if namespace.Name == "" {
		return "global"
	}
	return namespace.Name
}

func newSource(name string, origin symbols.Origin, headers string, load func() string) *symbols.Source {
	return &symbols.Source{
		Path:    name,
		Origin:  origin,
		Outline: syntax.Parse(name, headers, syntax.Options{}),
		Loader:  loader{name, load},
	}
}

// loader parses a namespace's declarations when they are first needed.
type loader struct {
	name string
	text func() string
}

func (l loader) Text() string { return l.text() }

func (l loader) Parse() (tree *syntax.File, isCurrent bool) {
	return syntax.Parse(l.name, l.text(), syntax.Options{}), true
}
