package workbench

import (
	"sync"

	"artificers-scrollwork/internal/shard/index"
)

// perSnapshot caches a value that is computed from one snapshot, and keeps nothing across a save.
// Its zero value is ready.
type perSnapshot[T any] struct {
	mu       sync.Mutex
	snapshot *index.Snapshot
	value    T
}

// get returns the value for a snapshot, and computes it if need be. A failure is not remembered.
func (p *perSnapshot[T]) get(snapshot *index.Snapshot, compute func() (T, error)) (T, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if snapshot == p.snapshot {
		return p.value, nil
	}
	value, err := compute()
	if err == nil {
		p.snapshot = snapshot
		p.value = value
	}
	return value, err
}
