package boot

import (
	"context"
	"time"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// What each budget of a boot grows by, for each byte of the save that it loads.
const (
	stepsPerByte = 40
	bytesPerByte = 30
	timePerByte  = 20 * time.Microsecond
)

// Saved is a world that a boot loads, in place of an empty one.
type Saved interface {
	// Size returns the bytes of the save.
	Size() int64
	// Prepare runs before any script.
	Prepare()
	// LoadObjects runs where World.Load has read its objects.
	LoadObjects(ctx context.Context)
	// AfterHandlers runs when the handlers of WorldLoad have.
	AfterHandlers()
	// IsRefused reports whether the save cannot be read, so that the boot should end.
	IsRefused() bool
	// OnEnded is told how each piece of start-up ended. The notes are nil if it was exact.
	OnEnded(method *symbols.Member, outcome interp.Outcome, notes []interp.Note)
}

// Load has the boot load a saved world, at a time.
func (b *Boot) Load(saved Saved, now time.Time) {
	b.saved, b.now, b.savedBytes = saved, now, saved.Size()
}

// Now returns the time at which the boot began.
func (b *Boot) Now() time.Time { return b.now }

// scaled returns a budget that allows for the size of the save.
func (b *Boot) scaled(budget interp.Budget) interp.Budget {
	budget.Steps += b.savedBytes * stepsPerByte
	budget.Bytes += b.savedBytes * bytesPerByte
	budget.Time += time.Duration(b.savedBytes) * timePerByte
	return budget
}

// tellEnd tells the save how some work ended, and leaves the thread's notes as they are.
func (b *Boot) tellEnd(outcome interp.Outcome, methods []*symbols.Member) {
	t := b.thread
	var method *symbols.Member
	if len(methods) > 0 {
		method = methods[0]
	}
	t.Unnoted(func() {
		notes, isInexact := t.TakeNotes()
		if !isInexact {
			notes = nil
		}
		b.saved.OnEnded(method, outcome, notes)
	})
}
