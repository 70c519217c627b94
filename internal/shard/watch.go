package shard

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	quietPeriod   = 10 * time.Millisecond  // one save makes several events
	midSavePeriod = 150 * time.Millisecond // an editor may empty a file, or move it away, before it writes the new text
	longestWait   = 500 * time.Millisecond // a stream of changes must not hold back the first
	rescanPeriod  = 15 * time.Second       // network folders and linked files change without an event
)

// Changes is what has happened since a watcher was last asked.
type Changes struct {
	Files  []string // of any kind, relative to the root
	Rescan bool     // other files may have changed as well
}

// event is a change to one entry of a folder. One with no path says that events were lost.
type event struct {
	path          string
	isNew, isGone bool
}

// notifier is the system's way to hear of changes. It sends them to the channel that it was made with.
type notifier interface {
	add(dir string) error
	remove(dir string)
	Close() error
}

// Watcher hears of changes in a shard's folders. It watches folders and not files, so it
// outlives an editor's write-and-rename. It is for one goroutine.
type Watcher struct {
	shard    *Shard
	events   chan event
	system   notifier // nil when there is none to be had
	polled   poller   // the folders that the system does not watch
	followed map[string]bool
}

// NewWatcher returns a watcher that follows no folder yet. Where the system cannot watch, it polls.
func (s *Shard) NewWatcher() *Watcher {
	w := &Watcher{shard: s, events: make(chan event, 1024), followed: map[string]bool{}}
	w.system = newNotifier(s.Root, w.events)
	return w
}

// deliver never blocks a notifier. When the watcher has fallen behind, it is told to look at everything.
func deliver(events chan event, change event) {
	for {
		select {
		case events <- change:
			return
		default:
			change = event{}
		}
		select {
		case <-events:
		default:
		}
	}
}

// Follow watches folders, and reports whether any was new. Changes in a new one before now were not heard.
func (w *Watcher) Follow(folders ...string) (anyNew bool) {
	for _, dir := range folders {
		if w.followed[dir] || dir == "" {
			continue
		}
		err := errors.ErrUnsupported
		if w.system != nil {
			err = w.system.add(dir)
		}
		if err != nil {
			err = w.polled.add(dir)
		}
		if !errors.Is(err, fs.ErrNotExist) {
			w.followed[dir], anyNew = true, true
		}
	}
	return anyNew
}

// Next waits for changes, or for the time to compare everything. It fails only when ctx ends.
func (w *Watcher) Next(ctx context.Context) (Changes, error) {
	var changes Changes
	var deadline time.Time
	files := map[string]bool{}
	timer := time.NewTimer(rescanPeriod)
	defer timer.Stop()
	for {
		var heard []event
		select {
		case <-ctx.Done():
			return changes, ctx.Err()
		case <-timer.C:
			return Changes{Files: slices.Sorted(maps.Keys(files)), Rescan: changes.Rescan || deadline.IsZero()}, nil
		case <-w.polled.due():
			heard = w.polled.compare()
		case change := <-w.events:
			heard = []event{change}
		}
		for _, change := range heard {
			wait := quietPeriod
			switch {
			case change.path == "" || w.isAboutFolder(change):
				changes.Rescan = true
			case !w.followed[filepath.Dir(change.path)] || w.followed[change.path]:
				continue // a recursive watch hears of logs and saves too, and of each folder's own time
			default:
				files[w.shard.Rel(change.path)] = true
				if isMidSave(change.path) {
					wait = midSavePeriod
				}
			}
			if deadline.IsZero() {
				deadline = time.Now().Add(longestWait)
			}
			timer.Reset(min(wait, time.Until(deadline)))
		}
	}
}

func isMidSave(path string) bool {
	info, err := os.Stat(path)
	return IsSource(path) && (err != nil || info.Size() == 0)
}

// isAboutFolder reports whether a folder has come or gone. One that has gone is no longer followed.
func (w *Watcher) isAboutFolder(change event) bool {
	if !w.followed[change.path] {
		return change.isNew && w.followed[filepath.Dir(change.path)] && isDir(change.path)
	}
	if !change.isGone {
		return change.isNew
	}
	for dir := range w.followed {
		if !Contains(change.path, dir) {
			continue
		}
		if w.system != nil {
			w.system.remove(dir)
		}
		w.polled.remove(dir)
		delete(w.followed, dir)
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
