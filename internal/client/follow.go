package client

import (
	"sync"
	"time"
)

// Follower reopens a client when its folder is patched. It is safe for concurrent use.
type Follower struct {
	interval time.Duration
	format   func() Format

	mu      sync.Mutex
	opened  *Client
	current *Client // opened, in the format that was last asked for
	checked time.Time
	openErr error // why the folder could not be listed at the last check
}

// Follow opens a folder. Current checks the folder and calls format again at most once in each interval.
func Follow(dir string, interval time.Duration, format func() Format) (*Follower, error) {
	c, err := Open(dir)
	if err != nil {
		return nil, err
	}
	current := c.WithFormat(format())
	return &Follower{interval: interval, format: format, opened: c, current: current, checked: time.Now()}, nil
}

// Current returns the same client until the folder's data files or the format change, and then a new one. It returns an
// error while the folder cannot be listed.
func (f *Follower) Current() (*Client, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if time.Since(f.checked) >= f.interval {
		f.checked = time.Now()
		// A folder that comes back is reopened even if it is unchanged, because a client caches its errors.
		if f.openErr != nil || f.opened.Changed() {
			var reopened *Client
			reopened, f.openErr = Open(f.opened.Dir())
			if f.openErr == nil {
				f.opened = reopened
			}
		}
		f.current = f.opened.WithFormat(f.format())
	}
	if f.openErr != nil {
		return nil, f.openErr
	}
	return f.current, nil
}

// Expire makes the next call of Current look again, whatever the interval.
func (f *Follower) Expire() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.checked = time.Time{}
}

// Close releases the current client's files.
func (f *Follower) Close() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.opened.Close()
}
