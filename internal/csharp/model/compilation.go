// Package model owns the meaning of a C# program. A Compilation is one version of its sources, a View answers
// questions about that version, and Diff tells what differs between two. Every universe is built here.
package model

import (
	"slices"
	"sync"

	"artificers-scrollwork/internal/csharp/symbols"
)

// Compilation is one version of a program. It never changes, and is safe from any goroutine.
type Compilation struct {
	// Sources has every file, the library's among them. An unchanged file is the same *Source in the next version.
	Sources []*symbols.Source
	// Defines has the preprocessor symbols for code that is in no file, such as an input's expression.
	Defines []string
	// Version orders the snapshots of the index: a later one has a higher number. An overlay has its base's,
	// and a compilation that comes from no index has 0.
	Version int64
	// Gaps is nil unless the compilation is for finding compile errors.
	Gaps *symbols.Gaps
	// Checking gives the compilation of the same sources that finds their compile errors. It may be nil.
	Checking func() *Compilation
	// Spare is set where the next version will soon follow, and shared with it.
	Spare *Spare

	lending sync.Mutex
	shared  *View
}

// New returns the compilation of some sources. Nothing is resolved until a View is asked for.
func New(sources []*symbols.Source, defines []string) *Compilation {
	return &Compilation{Sources: sources, Defines: defines}
}

// NewChecking returns a compilation for finding compile errors. Its library has the real signatures of .NET, from
// package reference, so its code cannot be run.
func NewChecking(sources []*symbols.Source, gaps symbols.Gaps) *Compilation {
	return &Compilation{Sources: sources, Gaps: &gaps}
}

// Replacing returns the compilation with other texts for some of its files, by path.
func (c *Compilation) Replacing(texts map[string]string) *Compilation {
	sources := slices.Clone(c.Sources)
	for i, source := range sources {
		if text, isReplaced := texts[source.Path]; isReplaced {
			tree := source.File().WithText(text)
			sources[i] = &symbols.Source{
				Path: source.Path, Origin: source.Origin, Outline: tree, IsBroken: len(tree.Diagnostics) > 0,
			}
		}
	}
	return &Compilation{Sources: sources, Defines: c.Defines, Version: c.Version, Gaps: c.Gaps}
}

// Inspect lends the compilation's shared view to one caller at a time. Nothing of it may be kept afterwards.
// Long work takes a view of its own from NewView, so that it holds nobody up and its memory is freed.
func (c *Compilation) Inspect(use func(*View)) {
	c.lending.Lock()
	defer c.lending.Unlock()
	if c.Spare != nil {
		view := c.ViewAfter(c.Spare.view.Swap(nil))
		use(view)
		c.Spare.view.Store(view)
		return
	}
	view := c.shared
	if view == nil {
		view = c.NewView()
	}
	c.shared = nil // a panic must not leave a half-resolved view behind
	use(view)
	view.used = nil
	c.shared = view
}
