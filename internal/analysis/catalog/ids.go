package catalog

import (
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// IDFinder lists the constants that reach the client as ids of assets. It belongs to one goroutine.
type IDFinder struct {
	view   *model.View
	assets *dialect.Assets
}

// NewIDFinder returns a finder with a view of its own of a compilation.
func NewIDFinder(c *model.Compilation) *IDFinder {
	view := c.NewView()
	return &IDFinder{view: view, assets: dialect.NewAssets(view)}
}

// In finds the uses in one file, also those that go through the scripts' own helper methods.
func (f *IDFinder) In(file string) (found Findings) {
	found.Dependencies = f.view.Record(func() {
		for _, part := range f.view.PartsIn(file) {
			found.Uses = append(found.Uses, f.inPart(part)...)
		}
	})
	return found
}

func (f *IDFinder) inPart(part *symbols.Part) (uses []Use) {
	class := part.Type.FullName()
	f.view.Walk(part, func(fn *bind.Function, node syntax.Node) {
		for _, use := range f.assets.UsesIn(fn, node) {
			if use.Kind.IsViewable() || use.Kind == dialect.SoundID {
				at := src.Location{File: part.Unit.Source.Path, Line: part.Line(use.Constant.Start)}
				uses = append(uses, Use{Class: class, Location: at, Kind: string(use.Kind), ID: use.ID})
			}
		}
	})
	return uses
}
