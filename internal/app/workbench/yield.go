package workbench

import (
	"context"
	"sync"
	"time"
)

// resumeDelay is how long background work keeps out of the way, since one request is seldom alone.
const resumeDelay = 200 * time.Millisecond

// yielder lets background work share something with requests, without making them wait for it.
type yielder struct {
	mu          sync.Mutex
	cancel      context.CancelFunc
	requestedAt time.Time
}

// interrupt cancels the background work that is running, if any is.
func (y *yielder) interrupt() {
	y.mu.Lock()
	defer y.mu.Unlock()
	y.requestedAt = time.Now()
	if y.cancel != nil {
		y.cancel()
	}
}

// run calls work once requests have paused, and again until it ends uninterrupted. It is for one goroutine at a time.
func (y *yielder) run(ctx context.Context, work func(context.Context)) error {
	for ctx.Err() == nil {
		attempt, cancel := context.WithCancel(ctx)
		y.mu.Lock()
		wait := resumeDelay - time.Since(y.requestedAt)
		y.cancel = cancel
		y.mu.Unlock()
		if wait > 0 {
			select {
			case <-attempt.Done():
			case <-time.After(wait):
			}
		}
		if attempt.Err() == nil {
			work(attempt)
		}
		isWhole := attempt.Err() == nil
		cancel()
		if isWhole {
			return nil
		}
	}
	return ctx.Err()
}
