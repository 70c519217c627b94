package catalog

import (
	"slices"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// Reader reads code for the constants that reach the client as ids of assets, and for the classes that it makes.
// It belongs to one goroutine.
type Reader struct {
	view   *model.View
	assets *dialect.Assets
}

// NewReader returns a reader with a view of its own of a compilation.
func NewReader(c *model.Compilation) *Reader {
	view := c.NewView()
	return &Reader{view: view, assets: dialect.NewAssets(view)}
}

// In reads one file.
func (r *Reader) In(file string) (found Findings) {
	found.Dependencies = r.view.Record(func() {
		numbers := newNumberFlow(r.view, r.assets, file)
		for _, part := range r.view.PartsIn(file) {
			mentions := newMentionFinder(part)
			r.view.Walk(part, func(fn *bind.Function, node syntax.Node) {
				numbers.visit(fn, node)
				mentions.visit(node)
			})
			if mentions.hasAny() {
				found.records = append(found.records, mentions.record)
			}
			found.Uses = append(found.Uses, attributeUses(part)...)
		}
		found.Uses = append(found.Uses, numbers.uses()...)
	})
	slices.SortStableFunc(found.Uses, func(a, b Use) int { return a.Line - b.Line })
	return found
}

func attributeUses(part *symbols.Part) (uses []Use) {
	for _, id := range dialect.ArtInAttributes(part) {
		uses = append(uses, useAt(part, id, dialect.StaticID, int(id.Int))) //nolint:gosec // it is an int literal
	}
	return uses
}

func useAt(part *symbols.Part, node syntax.Node, kind dialect.AssetKind, id int) Use {
	at := src.Location{File: part.Unit.Source.Path, Line: part.Line(node.Range().Start)}
	return Use{Class: part.Type.FullName(), Location: at, Kind: string(kind), ID: id}
}
