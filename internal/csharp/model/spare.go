package model

import (
	"slices"
	"sync"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/syntax"
)

const (
	// maxSpares is one view for finding errors and one for Inspect, which work side by side.
	maxSpares = 2
	// maxMoves bounds what a universe gathers, such as a missing type for each name that was half typed, which
	// keeps that version's whole text alive.
	maxMoves = 50
)

// Spares passes universes on from one version of a program to the next, while only bodies change. Declaring ServUO's
// types again took a third of the work of each keystroke. Its zero value is ready, and it is safe from any goroutine.
type Spares struct {
	mu    sync.Mutex
	views []*View
}

// Borrow returns a view that has bound nothing yet. It is quicker than NewView if one was handed back lately.
func (c *Compilation) Borrow() *View {
	if c.Spares == nil {
		return c.NewView()
	}
	return c.ViewAfter(c.Spares.take())
}

// ViewAfter is NewView, except that it takes over the universe of an earlier view if only bodies have changed since.
// That view may be nil. Nothing of it may be used afterwards.
func (c *Compilation) ViewAfter(earlier *View) *View {
	if earlier == nil || !earlier.moveTo(c) {
		return c.NewView()
	}
	view := c.ViewOver(bind.NewContext(earlier.Universe, c.Defines))
	view.parts, view.moves = earlier.parts, earlier.moves
	return view
}

// HandBack lets another version of the program use a view's universe. Nothing of the view may be used afterwards.
func (v *View) HandBack() {
	s := v.Compilation.Spares
	if s == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	spare := &View{Universe: v.Universe, Compilation: v.Compilation, parts: v.parts, moves: v.moves}
	s.views = append(s.views, spare)
	s.views = slices.Delete(s.views, 0, max(0, len(s.views)-maxSpares))
}

func (s *Spares) take() (view *View) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if last := len(s.views) - 1; last >= 0 {
		view = s.views[last]
		s.views = slices.Delete(s.views, last, last+1)
	}
	return view
}

// moveTo makes the view's universe that of another compilation. If it reports false, the view is of no more use.
func (v *View) moveTo(next *Compilation) bool {
	old := v.Compilation
	if len(old.Sources) != len(next.Sources) || !old.Gaps.Equal(next.Gaps) || v.moves >= maxMoves {
		return false
	}
	for i, source := range next.Sources {
		if source == old.Sources[i] {
			continue
		}
		if source.Path != old.Sources[i].Path || !(FileChange{old.Sources[i], source}).movesOnlyBodies() {
			return false
		}
		v.SwapBodies(source, v.PartsIn(source.Path))
		v.moves++
	}
	return true
}

// movesOnlyBodies is KeepsDeclarations, except that the bodies need not parse.
func (c FileChange) movesOnlyBodies() bool {
	if !c.KeepsOutline() || c.isStale() {
		return false
	}
	before, after := c.Before.File(), c.After.File()
	_, wasSound := before.BrokenMembers()
	_, isSound := after.BrokenMembers()
	return wasSound && isSound && len(before.Unsure)+len(after.Unsure) == 0 &&
		syntax.DeclarationHash(before) == syntax.DeclarationHash(after)
}
