package workbench

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"sync"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/shard"
)

// Session is one opened shard and client folder. Choosing other folders closes it and opens another.
// Its methods are safe from any goroutine.
type Session struct {
	Shard     *shard.Shard
	ClientDir string    // empty when there is no client
	Index     *store.DB // derived data, which may be rebuilt at any start
	UserData  *store.DB // the user's own data about this shard
	Live      bool      // the page is being served, so files are watched and background work is worth starting

	ShardFrom, ClientFrom Origin
	ClientProblem         string // why the client that was chosen earlier, or that the shard names, is not used

	bench   *Workbench
	scripts scripts
	idler   yielder // of the background work that shares the world
	hub     *hub
	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup

	mu    sync.Mutex
	slots map[any]*slotState
}

func (w *Workbench) openSession(ctx context.Context, folders folders) (*Session, error) {
	s := &Session{
		Shard: folders.shard, ShardFrom: folders.shardFrom,
		ClientDir: folders.client, ClientFrom: folders.clientFrom, ClientProblem: folders.clientProblem,
		Live: w.options.Live, bench: w, hub: w.hub, slots: map[any]*slotState{},
	}
	var err error
	s.UserData, err = w.openUserData(ctx, s.Shard)
	if err != nil {
		return nil, err
	}
	// The index names files from the root, so each way of opening a shard has its own.
	s.Index, err = store.Open(ctx, filepath.Join(store.ShardDir(w.DataDir, s.Shard.Root), indexFile), store.Index)
	if err != nil {
		return nil, errors.Join(err, s.UserData.Close())
	}
	s.ctx, s.cancel = context.WithCancel(w.ctx)
	if s.Live {
		for _, hook := range openHooks {
			hook(s)
		}
	}
	return s, nil
}

// Context ends when the session closes.
func (s *Session) Context() context.Context { return s.ctx }

// Go is Track in the background. Closing the session cancels ctx and waits for work to return.
func (s *Session) Go(label string, work func(ctx context.Context, report func(done, total int)) error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		return
	}
	s.workers.Go(func() {
		_ = s.Track(label, func(report func(done, total int)) error { return work(s.ctx, report) }) // Track shows the error
	})
}

// reopen replaces the session with a new one on the same folders. It returns at once, so a worker may call it.
func (s *Session) reopen() { go s.bench.replace(s) }

// repair reports whether err came from a damaged index, and if so replaces the session and its index.
func (s *Session) repair(err error) bool {
	if !store.IsDamaged(err) || s.Index.Discard() != nil {
		return false
	}
	s.reopen()
	return true
}

func (s *Session) close() error {
	s.mu.Lock()
	s.cancel()
	s.mu.Unlock()
	s.workers.Wait()

	s.mu.Lock()
	slots := s.slots
	s.slots = map[any]*slotState{}
	s.mu.Unlock()
	var errs []error
	for _, state := range slots {
		state.mu.Lock()
		if closer, ok := state.value.(io.Closer); ok {
			errs = append(errs, closer.Close())
		}
		state.mu.Unlock()
	}
	return errors.Join(append(errs, s.Index.Close(), s.UserData.Close())...)
}

// Slot is a feature's state in each session. Declare one as a package variable; its zero value is ready.
// A value that is an io.Closer is closed with the session.
type Slot[T any] struct {
	_ byte // gives each slot an address of its own
}

type slotState struct {
	mu    sync.Mutex
	built bool
	value any
}

// Get returns the session's value, and calls build if there is none yet. A failure is not remembered.
func (slot *Slot[T]) Get(s *Session, build func() (T, error)) (T, error) {
	s.mu.Lock()
	state := s.slots[slot]
	if state == nil {
		state = &slotState{}
		s.slots[slot] = state
	}
	s.mu.Unlock()

	state.mu.Lock()
	defer state.mu.Unlock()
	if !state.built {
		value, err := build()
		if err != nil {
			return value, err
		}
		state.value, state.built = value, true
	}
	value, _ := state.value.(T) // a nil interface stays nil
	return value, nil
}

// Reset forgets the session's value without closing it, so that the next Get builds another.
func (slot *Slot[T]) Reset(s *Session) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.slots, slot)
}

// Features add these from init functions. A hook must return quickly: it starts long work with Session.Go.
var (
	openHooks   []func(*Session)
	changeHooks []func(*Session, []string)
)

// onOpen runs hook for each live session, as it opens.
func onOpen(hook func(*Session)) { openHooks = append(openHooks, hook) }

// onScriptsChanged runs hook once changed source files are in the index, and before the page is told.
func onScriptsChanged(hook func(s *Session, files []string)) { changeHooks = append(changeHooks, hook) }
