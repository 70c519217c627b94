package workbench

import (
	"context"
	"sync"
	"time"
)

// resumeDelay is how long background work pauses after a request, since another usually follows.
const resumeDelay = 200 * time.Millisecond

// requestPriority lets background work share something with requests, without making them wait for it.
type requestPriority struct {
	mu          sync.Mutex
	cancel      context.CancelFunc
	requestedAt time.Time
	released    chan struct{} // closed when the latest hold ends; nil before the first
}

// hold interrupts the background work, and keeps it from going on until release is called.
func (p *requestPriority) hold() (release func()) {
	released := make(chan struct{})
	p.mu.Lock()
	p.released = released
	p.mu.Unlock()
	p.interrupt()
	return func() { close(released) }
}

// awaitRelease waits for a hold, or ctx, to end.
func (p *requestPriority) awaitRelease(ctx context.Context) {
	p.mu.Lock()
	released := p.released
	p.mu.Unlock()
	if released != nil {
		select {
		case <-released:
		case <-ctx.Done():
		}
	}
}

// interrupt cancels the background work that is running, if any is, and makes it pause.
func (p *requestPriority) interrupt() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.requestedAt = time.Now()
	if p.cancel != nil {
		p.cancel()
	}
}

// runWhenIdle calls work once requests have paused, and again until it ends uninterrupted.
// It fails only when ctx ends, and is for one goroutine at a time.
func (p *requestPriority) runWhenIdle(ctx context.Context, work func(context.Context)) error {
	for ctx.Err() == nil {
		attempt, cancel := context.WithCancel(ctx)
		p.mu.Lock()
		pause := resumeDelay - time.Since(p.requestedAt)
		p.cancel = cancel
		p.mu.Unlock()
		p.awaitRelease(attempt)
		if attempt.Err() == nil && (pause <= 0 || sleep(attempt, pause)) {
			work(attempt)
		}
		isComplete := attempt.Err() == nil
		cancel()
		if isComplete {
			return nil
		}
	}
	return ctx.Err()
}

// awaitIdle waits until requests have paused. It fails only when ctx ends.
func (p *requestPriority) awaitIdle(ctx context.Context) error {
	return p.runWhenIdle(ctx, func(context.Context) {})
}

// awaitPause is awaitIdle for work that shares only the processor with requests. Any goroutine may call it.
func (p *requestPriority) awaitPause(ctx context.Context) {
	for {
		p.awaitRelease(ctx)
		p.mu.Lock()
		pause := resumeDelay - time.Since(p.requestedAt)
		p.mu.Unlock()
		if pause <= 0 || !sleep(ctx, pause) {
			return
		}
	}
}
