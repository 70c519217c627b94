package shard

import "github.com/fsnotify/fsnotify"

// inotify watches each folder, through one descriptor for all.
type inotify struct{ *fsnotify.Watcher }

func newNotifier(_ string, events chan event) notifier {
	system, err := fsnotify.NewWatcher()
	if err != nil {
		return nil
	}
	go func() {
		for change := range system.Events {
			isGone := change.Has(fsnotify.Remove | fsnotify.Rename)
			deliver(events, event{path: change.Name, isNew: change.Has(fsnotify.Create), isGone: isGone})
		}
	}()
	go func() {
		for range system.Errors {
			deliver(events, event{}) // whatever the cause, events were lost
		}
	}()
	return inotify{system}
}

func (n inotify) add(dir string) error { return n.Add(dir) }

func (n inotify) remove(dir string) {
	_ = n.Remove(dir) // the system may have dropped it already
}
