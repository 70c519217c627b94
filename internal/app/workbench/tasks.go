package workbench

import (
	"context"
	"errors"
	"sync"
	"time"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/sim"
)

// tasks runs a session's long work, and publishes its progress and what it has changed.
type tasks struct {
	events *eventBus
	// ctx ends when the session closes. Work that is wanted even if its request is dropped runs under it.
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
}

func newTasks(ctx context.Context, events *eventBus) *tasks {
	ctx, cancel := context.WithCancel(ctx)
	return &tasks{events: events, ctx: ctx, cancel: cancel}
}

// start runs work in the background. The label is shown only if it panics.
func (t *tasks) start(label string, work func(context.Context)) {
	t.running.Go(func() {
		_ = t.track(label, func(progressFunc) error { // track shows the error
			work(t.ctx)
			return nil
		})
	})
}

// stop cancels all work, and waits for that in the background to return.
func (t *tasks) stop() {
	t.cancel()
	t.running.Wait()
}

// notify tells the page that its answers about a topic are out of date.
func (t *tasks) notify(topic string) { t.events.publish(Change{Topic: topic}) }

// progressFunc reports how far some work has come. It may be called often, and from any goroutine.
type progressFunc = func(done, total int)

const progressInterval = 50 * time.Millisecond

// track runs work now, and shows its progress in the terminal and on the page.
// Work that reports no progress is not shown, unless it fails. A panic becomes an error.
func (t *tasks) track(label string, work func(report progressFunc) error) error {
	var mu sync.Mutex
	var shownAt time.Time
	state := Progress{ID: t.events.nextTaskID(), Label: label}
	report := func(done, total int) {
		mu.Lock()
		defer mu.Unlock()
		state.Done, state.Total = done, total
		if !state.Finished && time.Since(shownAt) >= progressInterval {
			shownAt = time.Now()
			t.events.publish(state)
		}
	}
	err := errs.Recover(func() error { return work(report) })

	mu.Lock()
	defer mu.Unlock()
	state.Finished = true
	if err != nil && t.ctx.Err() == nil && !wasInterrupted(err) {
		state.Error = err.Error()
	}
	if !shownAt.IsZero() || state.Error != "" {
		t.events.publish(state)
	}
	return err
}

// wasInterrupted reports whether work ended because it was cancelled or overtaken by a save. Neither is a failure.
func wasInterrupted(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, sim.ErrOutdated)
}

// sleep waits for a duration, and reports false if ctx ended first.
func sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(duration):
		return true
	}
}

// trackPass is track for a pass over files that stores its results under ctx. A short pass shows no progress.
func (t *tasks) trackPass(ctx context.Context, label string, work func(report progressFunc) error) error {
	return t.track(label, func(report progressFunc) error {
		err := work(func(done, total int) {
			if total > fewFiles {
				report(done, total)
			}
		})
		if err != nil && ctx.Err() != nil {
			return ctx.Err() // SQLite reports a cancelled statement in its own words
		}
		return err
	})
}
