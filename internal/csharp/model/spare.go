package model

import (
	"sync/atomic"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/syntax"
)

// maxMoves bounds what a universe gathers, such as a missing type for each name that was half typed, which
// keeps that version's whole text alive.
const maxMoves = 50

// Spare passes the universe of Inspect on from one version of a program to the next, while only bodies change.
// Declaring ServUO's types again took a third of the work of each keystroke.
// Its zero value is ready, and it is safe from any goroutine.
type Spare struct{ view atomic.Pointer[View] }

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
