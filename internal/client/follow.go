package client

import (
	"sync"
	"time"
)

// Follower keeps a client current while its folder is patched. It is safe for concurrent use.
type Follower struct {
	interval time.Duration
	options  []Option

	mu      sync.Mutex
	current *Client
	checked time.Time
}

// Follow opens a folder, which Current will look at again when interval has passed.
func Follow(dir string, interval time.Duration, options ...Option) (*Follower, error) {
	c, err := Open(dir, options...)
	if err != nil {
		return nil, err
	}
	return &Follower{interval: interval, options: options, current: c, checked: time.Now()}, nil
}

// Current returns the same client until the folder's data files change, and then a new one.
func (f *Follower) Current() *Client {
	f.mu.Lock()
	defer f.mu.Unlock()
	if time.Since(f.checked) >= f.interval {
		f.checked = time.Now()
		if f.current.Changed() {
			// A folder that is gone for now leaves the old client, whose reads then fail with the cause.
			if reopened, err := Open(f.current.Dir(), f.options...); err == nil {
				f.current = reopened
			}
		}
	}
	return f.current
}

// Close releases the current client's files.
func (f *Follower) Close() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.current.Close()
}
