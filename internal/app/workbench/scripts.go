package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
)

// scripts is a session's script index.
type scripts struct {
	current atomic.Pointer[index.Snapshot]
	failure atomic.Pointer[error] // why current is older than the files

	updating sync.Mutex
	index    *index.Index
}

func init() { onOpen(func(s *Session) { s.Go("Watching the scripts", s.watch) }) }

// Scripts returns the shard's scripts as they are now. The first call brings the index up to date.
// While a change cannot be indexed it fails, since any answer would be about the old text.
func (s *Session) Scripts(ctx context.Context) (*index.Snapshot, error) {
	if err := s.IndexFailure(); err != nil {
		return nil, err
	}
	if snapshot := s.scripts.current.Load(); snapshot != nil {
		return snapshot, nil
	}
	s.scripts.updating.Lock()
	defer s.scripts.updating.Unlock()
	if snapshot := s.scripts.current.Load(); snapshot != nil || ctx.Err() != nil {
		return snapshot, ctx.Err()
	}
	result, err := s.updateLocked(index.Request{})
	return result.Snapshot, err
}

// Reindex looks at every file, and parses those that changed, or all of them if forced.
func (s *Session) Reindex(force bool) (index.Summary, error) {
	result, err := s.update(index.Request{Force: force})
	if err != nil {
		return index.Summary{}, err
	}
	return result.Summary(), nil
}

func (s *Session) update(request index.Request) (index.Result, error) {
	s.scripts.updating.Lock()
	defer s.scripts.updating.Unlock()
	return s.updateLocked(request)
}

// updateLocked runs under the session's context, since the work is wanted even if the request that began it is dropped.
func (s *Session) updateLocked(request index.Request) (result index.Result, err error) {
	if s.scripts.index == nil {
		s.scripts.index = index.New(s.Shard, s.Index)
	}
	shown := s.Track("Indexing scripts", func(report func(done, total int)) error {
		request.Report = report
		result, err = s.scripts.index.Update(s.ctx, request)
		if errors.Is(err, shard.ErrNoSources) || s.scripts.current.Load() != nil {
			return nil // every question gets this error as its answer
		}
		return err
	})
	if err = cmp.Or(err, shown); err != nil {
		return result, s.failIndexing(err)
	}
	before, hadFailed := s.scripts.current.Swap(result.Snapshot), s.scripts.failure.Swap(nil) != nil
	if before == nil {
		_ = s.nameConstructors(s.ctx) // InputSets tries again, and reports a failure
	}
	if before != nil && (before != result.Snapshot || hadFailed) {
		for _, hook := range changeHooks {
			hook(s, result.Changed)
		}
		s.hub.publish(Change{Topic: TopicScripts, Files: result.Changed[:min(len(result.Changed), maxAnnouncedFiles)]})
	}
	return result, nil
}

// failIndexing withdraws the current snapshot until an update succeeds, and returns the error to show.
func (s *Session) failIndexing(err error) error {
	hasSnapshot := s.scripts.current.Load() != nil
	if errors.Is(err, shard.ErrNoSources) {
		err = errs.BadRequestf("%w", err)
	} else if hasSnapshot {
		err = fmt.Errorf("the latest change to the scripts could not be indexed: %w", err)
	}
	if hasSnapshot && s.scripts.failure.Swap(&err) == nil {
		s.Notify(TopicScripts)
	}
	return err
}

// IndexFailure returns why the index is behind the files, or nil.
func (s *Session) IndexFailure() error {
	if failure := s.scripts.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}

const maxAnnouncedFiles = 100

// watch keeps the index true to the files until the session closes.
func (s *Session) watch(ctx context.Context, _ func(done, total int)) error {
	watcher := s.Shard.NewWatcher()
	defer watcher.Close()
	watcher.Follow(append(s.Shard.ProjectFolders(), s.Shard.Root, s.Shard.Scripts, shard.Child(s.Shard.Base, "Config"))...)
	s.followSettings(shard.Changes{Rescan: true}) // a project may have changed before it was watched
	for request, failed := (index.Request{}), false; ; {
		result, err := s.update(request)
		if err == nil && failed {
			s.Notify(TopicScripts)
		}
		failed = err != nil
		if failed && s.repair(err) {
			return nil
		}
		request = (index.Request{})
		if watcher.Follow(result.Folders...) {
			continue // the new folders may have changed while they were not watched
		}
		for request.OnlyThem = true; request.OnlyThem && len(request.Saved) == 0; {
			changes, err := watcher.Next(ctx)
			if err != nil {
				return nil
			}
			s.followSettings(changes)
			request.Saved = slices.DeleteFunc(changes.Files, func(path string) bool { return !shard.IsSource(path) })
			request.OnlyThem = !changes.Rescan && !failed
		}
	}
}

// followSettings acts on changes to the files that decide how the scripts are read and booted.
func (s *Session) followSettings(changes shard.Changes) {
	has := func(ending string) bool {
		return slices.ContainsFunc(changes.Files, func(path string) bool { return strings.HasSuffix(strings.ToLower(path), ending) })
	}
	mayChangeProjects := changes.Rescan || slices.ContainsFunc(changes.Files, s.Shard.IsProjectInput)
	if has("/datapath.cfg") || mayChangeProjects && s.Shard.ProjectChanged() {
		s.reopen()
	} else if has(".cfg") {
		s.Notify(TopicScripts) // the world sees for itself that it must boot again
	}
}

// Class finds the class that the user means by a name, as index.Snapshot.Resolve does.
func (s *Session) Class(ctx context.Context, name string) (*index.Snapshot, *index.Class, error) {
	snapshot, err := s.Scripts(ctx)
	if err != nil {
		return nil, nil, err
	}
	class, err := snapshot.Resolve(name)
	if err != nil {
		return nil, nil, errs.NotFoundf("%w", err)
	}
	return snapshot, class, nil
}

// derived is something computed from the scripts, and computed again after they change.
type derived[T any] struct {
	Slot[*derivedState[T]]
}

type derivedState[T any] struct {
	mu    sync.Mutex
	from  *index.Snapshot
	value T
}

// of returns the value for the current scripts. build is given the previous value, to reuse what still holds.
func (d *derived[T]) of(ctx context.Context, s *Session, build func(snapshot *index.Snapshot, previous T) (T, error)) (T, error) {
	state, _ := d.Get(s, func() (*derivedState[T], error) { return new(derivedState[T]), nil })
	state.mu.Lock()
	defer state.mu.Unlock()
	snapshot, err := s.Scripts(ctx)
	if err != nil || snapshot == state.from {
		return state.value, err
	}
	value, err := build(snapshot, state.value)
	if err == nil {
		state.from, state.value = snapshot, value
	}
	return value, err
}
