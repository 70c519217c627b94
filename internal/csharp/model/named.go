package model

import (
	"context"
	"iter"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"artificers-scrollwork/internal/csharp/symbols"
)

// ParseMentioning returns the files of the scripts and the core that have a word. It parses them, on every processor.
func (c *Compilation) ParseMentioning(word string) []*symbols.Source {
	found := make([]*symbols.Source, len(c.Sources))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(c.Sources); i = int(next.Add(1)) - 1 {
				source := c.Sources[i]
				isOwn := source.Origin == symbols.Scripts || source.Origin == symbols.Core
				if isOwn && hasWord(source.Text(), word) {
					source.File()
					found[i] = source
				}
			}
		})
	}
	workers.Wait()
	return slices.DeleteFunc(found, func(source *symbols.Source) bool { return source == nil })
}

// ReferencesNamed yields every reference in the scripts and the core that is written as a word, or as that word
// followed by Attribute, whatever it means. It stops early when ctx ends.
func (v *View) ReferencesNamed(ctx context.Context, word string) iter.Seq[Reference] {
	return func(yield func(Reference) bool) {
		for _, source := range v.Compilation.ParseMentioning(word) {
			if ctx.Err() != nil {
				return
			}
			for _, ref := range v.ReferencesNamedIn(source.Path, word) {
				if !yield(ref) {
					return
				}
			}
		}
	}
}

// ReferencesNamedIn is ReferencesNamed for one file.
func (v *View) ReferencesNamedIn(path, word string) []Reference {
	refs := v.usingReferences(path)
	for _, part := range v.PartsIn(path) {
		if hasWord(headerText(part), word) {
			refs = append(refs, v.headerReferences(part)...)
		}
		for _, m := range part.Type.Members() {
			if m.Part == part && !m.IsImplied() && hasWord(part.Span(m.Decl()).Text(), word) {
				refs = append(refs, v.ReferencesIn(m)...)
			}
		}
	}
	return slices.DeleteFunc(refs, func(ref Reference) bool {
		return ref.Span.Text() != word && ref.Span.Text() != word+attributeSuffix
	})
}
