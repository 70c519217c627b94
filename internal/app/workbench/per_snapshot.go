package workbench

import (
	"sync"

	"artificers-scrollwork/internal/shard/index"
)

// perSnapshot caches a value that is read from the scripts, and keeps nothing across a save.
type perSnapshot[T any] = lastValue[*index.Snapshot, T]

// perInputs caches a value that comes from running the scripts, and so also depends on the client and the .cfg files.
type perInputs[T any] = lastValue[inputs, T]

// lastValue caches the value for the last key that was asked for, which is never the zero key. Its zero value is ready.
type lastValue[K comparable, T any] struct {
	mu    sync.Mutex
	key   K
	value T
}

// get returns the value for a key, and computes it if need be. A failure is not remembered.
func (l *lastValue[K, T]) get(key K, compute func() (T, error)) (T, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if key == l.key {
		return l.value, nil
	}
	value, err := compute()
	if err == nil {
		l.key, l.value = key, value
	}
	return value, err
}
