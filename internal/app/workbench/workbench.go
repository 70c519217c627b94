// Package workbench holds one opened shard and client folder, and answers the questions that the
// command line and the server ask about them. Each feature is a field of Session.
//
// To follow a save, read Scripts.watch in scripts.go, Session.afterSave in session.go, and Runs.Preview in runs.go.
package workbench

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"sync"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/shard"
)

// Options are the command line's choices. An empty folder is looked for as docs/reference/configuration.md describes.
type Options struct {
	Shard, Client, Data string
	Defines             []string
	CodePage            shard.CodePage
	Live                bool        // watch the files and do background work
	ForEditor           bool        // leave the catalog until it is asked for, since an editor seldom needs it
	Observe             func(Event) // receives every event in order; it must not call the workbench
}

// Workbench owns the data folder and the current session. Its methods are safe from any goroutine.
type Workbench struct {
	DataDir  string
	Settings *store.DB

	ctx    context.Context
	events *eventBus

	mu      sync.Mutex
	options Options
	session *Session
}

// Open opens the data folder. The shard is opened by the first call of Session. Ending ctx cancels all work.
func Open(ctx context.Context, options Options) (*Workbench, error) {
	dir, err := filepath.Abs(cmp.Or(options.Data, store.DefaultDir()))
	if err != nil {
		return nil, err
	}
	settings, err := store.Open(ctx, filepath.Join(dir, "settings.db"), store.Settings)
	if err != nil {
		return nil, err
	}
	events := newEventBus(options.Observe)
	return &Workbench{DataDir: dir, Settings: settings, ctx: ctx, events: events, options: options}, nil
}

// Session returns the current session, which it opens if there is none.
func (w *Workbench) Session(ctx context.Context) (*Session, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.session != nil {
		return w.session, nil
	}
	folders, err := w.chosenFolders(ctx)
	if err != nil {
		return nil, err
	}
	w.session, err = w.openSession(ctx, folders)
	return w.session, err
}

// Repair reports whether err came from a damaged index. If so, the index has been thrown away
// and the failed job is worth trying again, on a new Session.
func (w *Workbench) Repair(s *Session, err error) bool {
	if s == nil || !store.IsDamaged(err) {
		return false
	}
	isOpen := s.Context().Err() == nil
	if isOpen && s.index.Discard() != nil {
		return false
	}
	w.replace(s)
	return true
}

// replace closes a session if it is still the current one, so that the next question opens another.
func (w *Workbench) replace(s *Session) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.session == s {
		_ = w.closeSession() // closing a damaged file may fail
		w.events.publish(Change{Topic: TopicSession})
	}
}

func (w *Workbench) closeSession() error {
	s := w.session
	if s == nil {
		return nil
	}
	w.session = nil
	return s.close()
}

// Close stops all work and closes the databases.
func (w *Workbench) Close() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return errors.Join(w.closeSession(), w.Settings.Close())
}
