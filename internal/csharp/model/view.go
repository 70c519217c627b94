package model

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
)

// View is a compilation's types and bound bodies, worked out when first asked for.
// It belongs to one goroutine at a time.
type View struct {
	*symbols.Universe
	Compilation *Compilation
	Binder      *bind.Context

	functions  Memo[*symbols.Member, *bind.Function]
	parts      map[string][]*symbols.Part // by path
	moves      int                        // how often its universe has been given another version of a file
	overridden Memo[*symbols.Member, bool]
	footprints Memo[*symbols.Type, struct{}]

	used            []Key // of the answers that are being computed
	spareCollectors []*collector
	recordings      int // calls of Record that are under way
}

// NewView declares the compilation's types in a universe of its own. That reads only the outlines of the files.
func (c *Compilation) NewView() *View {
	return c.ViewOver(bind.NewContext(symbols.NewCheckingUniverse(c.Sources, c.Gaps), c.Defines))
}

// ViewOver returns a view that shares the universe of a binder, which must hold this compilation's sources.
func (c *Compilation) ViewOver(binder *bind.Context) *View {
	return &View{Universe: binder.Universe, Compilation: c, Binder: binder}
}

// PartsIn lists the type declarations of a file, outer ones first.
func (v *View) PartsIn(path string) []*symbols.Part {
	if v.parts == nil {
		v.parts = map[string][]*symbols.Part{}
		for _, t := range v.Types() {
			for _, part := range t.Parts {
				v.parts[part.Unit.Source.Path] = append(v.parts[part.Unit.Source.Path], part)
			}
		}
	}
	return v.parts[path]
}

// IsOverridden reports whether a call to a method may run another.
func (v *View) IsOverridden(m *symbols.Member) bool {
	if !m.IsVirtual() || m.Owner.Kind == symbols.Interface {
		return m.Owner.Kind == symbols.Interface
	}
	return v.overridden.Get(v, m, func() bool {
		v.used = append(v.used, anyDeclaration)
		return slices.ContainsFunc(v.Types(), func(t *symbols.Type) bool {
			return t != m.Owner && t.DerivesFrom(m.Owner) && t.Named(m.Name) != nil
		})
	})
}
