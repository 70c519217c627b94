package shard

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	quietPeriod   = 10 * time.Millisecond  // one save makes several events
	midSavePeriod = 150 * time.Millisecond // an editor may empty a file, or move it away, before it writes the new text
	longestWait   = 500 * time.Millisecond // a stream of changes must not hold back the first
	slowPoll      = 15 * time.Second       // network folders and linked files change without an event
	fastPoll      = time.Second            // when the system refuses to watch
)

// Changes is what has happened since a watcher was last asked.
type Changes struct {
	Files  []string // of any kind, relative to the root
	Rescan bool     // other files may have changed as well
}

// Watcher hears of changes in a shard's folders. It watches folders and not files, so it
// outlives an editor's write-and-rename. It is for one goroutine.
type Watcher struct {
	shard    *Shard
	system   *fsnotify.Watcher // nil when there is none to be had
	followed map[string]bool
	poll     time.Duration
}

// NewWatcher returns a watcher that follows no folder yet. Where the system cannot watch, it polls.
func (s *Shard) NewWatcher() *Watcher {
	w := &Watcher{shard: s, followed: map[string]bool{}, poll: slowPoll}
	var err error
	if w.system, err = fsnotify.NewBufferedWatcher(1024); err != nil {
		w.poll = fastPoll
	}
	return w
}

// Follow watches folders, and reports whether any was new. Changes in a new one before now were not heard.
func (w *Watcher) Follow(folders ...string) (anyNew bool) {
	for _, dir := range folders {
		if w.system == nil || w.followed[dir] || dir == "" {
			continue
		}
		w.followed[dir], anyNew = true, true
		if err := w.system.Add(dir); errors.Is(err, fs.ErrNotExist) {
			delete(w.followed, dir)
		} else if err != nil {
			w.poll = fastPoll
		}
	}
	return anyNew
}

// Next waits for changes, or for the time to poll. It fails only when ctx ends.
func (w *Watcher) Next(ctx context.Context) (Changes, error) {
	var events <-chan fsnotify.Event
	var failures <-chan error
	if w.system != nil {
		events, failures = w.system.Events, w.system.Errors
	}
	var changes Changes
	var deadline time.Time
	files := map[string]bool{}
	for wait := w.poll; ; wait = min(wait, time.Until(deadline)) {
		select {
		case <-ctx.Done():
			return changes, ctx.Err()
		case <-time.After(wait):
			changes.Files, changes.Rescan = slices.Sorted(maps.Keys(files)), changes.Rescan || deadline.IsZero()
			return changes, nil
		case <-failures: //nolint:errcheck // whatever the cause, events were lost
			changes.Rescan, wait = true, quietPeriod
		case event := <-events:
			if wait = quietPeriod; w.isAboutFolder(event) {
				changes.Rescan = true
				break
			}
			files[w.shard.Rel(event.Name)] = true
			if info, err := os.Stat(event.Name); IsSource(event.Name) && (err != nil || info.Size() == 0) {
				wait = midSavePeriod
			}
		}
		if deadline.IsZero() {
			deadline = time.Now().Add(longestWait)
		}
	}
}

func (w *Watcher) isAboutFolder(event fsnotify.Event) bool {
	if !w.followed[event.Name] {
		return event.Has(fsnotify.Create) && isDir(event.Name)
	}
	if !event.Has(fsnotify.Remove | fsnotify.Rename) {
		return false
	}
	for dir := range w.followed {
		if Contains(event.Name, dir) {
			_ = w.system.Remove(dir) // the system may have dropped it already
			delete(w.followed, dir)
		}
	}
	return true
}

// Close stops watching.
func (w *Watcher) Close() error {
	if w.system == nil {
		return nil
	}
	return w.system.Close()
}
