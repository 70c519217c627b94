package workbench

import (
	"context"
	"sync"

	"artificers-scrollwork/internal/analysis/catalog"
)

// jobProgress says how far the background work has come with each job. Its zero value is ready.
type jobProgress struct {
	mu       sync.Mutex
	requests int                 // for an update, so far
	served   map[catalog.Job]int // the requests before the latest pass that got to its end
	advanced chan struct{}       // closed when that changes
}

// request notes that every job may be out of date.
func (p *jobProgress) request() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.requests++
}

// begin starts an update. Its caller calls finish for each job that gets to its end, or fails.
func (p *jobProgress) begin() (finish func(catalog.Job)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	requests := p.requests
	return func(job catalog.Job) {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.served == nil {
			p.served = map[catalog.Job]int{}
		}
		p.served[job] = requests
		if p.advanced != nil {
			close(p.advanced)
			p.advanced = nil
		}
	}
}

// hasFinished reports whether a job has ever got to its end.
func (p *jobProgress) hasFinished(job catalog.Job) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	_, has := p.served[job]
	return has
}

// await returns once a job is up to date, or ctx has ended.
func (p *jobProgress) await(ctx context.Context, job catalog.Job) error {
	for {
		p.mu.Lock()
		if served, has := p.served[job]; has && served == p.requests {
			p.mu.Unlock()
			return nil
		}
		if p.advanced == nil {
			p.advanced = make(chan struct{})
		}
		advanced := p.advanced
		p.mu.Unlock()
		select {
		case <-advanced:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
