package boot

import (
	"context"

	"artificers-scrollwork/internal/csharp/symbols"
)

// Piece runs some start-up work on behalf of a method, which is recorded as failed if the work does.
type Piece func(method *symbols.Member, work func())

// Continue runs what follows the start-up methods, such as the first ticks of their timers.
// It reports whether all of it was reached.
func (b *Boot) Continue(ctx context.Context, work func(Piece)) (isComplete bool) {
	t := b.thread
	b.isContinuing = true
	b.step(ctx, nil, func() {
		work(func(method *symbols.Member, run func()) {
			t.Commit()
			t.Begin(false)
			b.recordOutcome(method, t.DoNested(worldLoadBudget, run))
		})
		isComplete = true
	})
	for _, each := range b.lateTaints {
		t.TaintStatic(each.field, each.cause, each.readers)
	}
	b.lateTaints = nil
	return isComplete
}
