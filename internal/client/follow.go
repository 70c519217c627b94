package client

import (
	"sync"
	"time"
)

// Follower keeps a client current while its folder is patched. It is safe for concurrent use.
type Follower struct {
	interval time.Duration
	format   func() Format

	mu      sync.Mutex
	opened  *Client
	current *Client // opened, in the format that was last asked for
	checked time.Time
	gone    error // why the folder could not be listed when it was last looked at
}

// Follow opens a folder. When interval has passed, Current looks at it again, and asks for the format again.
func Follow(dir string, interval time.Duration, format func() Format) (*Follower, error) {
	c, err := Open(dir)
	if err != nil {
		return nil, err
	}
	return &Follower{interval: interval, format: format, opened: c, current: c.WithFormat(format()), checked: time.Now()}, nil
}

// Current returns the same client until the folder's data files or the format change, and then another.
// While the folder is gone it returns the cause.
func (f *Follower) Current() (*Client, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if time.Since(f.checked) >= f.interval {
		f.checked = time.Now()
		// A folder that comes back is opened again even if it is the same, since a client remembers its failures.
		if f.gone != nil || f.opened.Changed() {
			var reopened *Client
			reopened, f.gone = Open(f.opened.Dir())
			if f.gone == nil {
				f.opened = reopened
			}
		}
		f.current = f.opened.WithFormat(f.format())
	}
	if f.gone != nil {
		return nil, f.gone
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
