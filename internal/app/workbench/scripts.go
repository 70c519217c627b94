package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
)

// Scripts keeps the index true to the shard's source files, and hands out its current snapshot.
type Scripts struct {
	shard    *shard.Shard
	tasks    *tasks
	listener scriptListener
	buffers  *Buffers

	current atomic.Pointer[index.Snapshot]
	failure atomic.Pointer[error] // why current is older than the files
	pack    atomic.Pointer[triedPack]

	updating sync.Mutex
	index    *index.Index
}

// scriptListener is told what happens to the shard's files. It is the Session; see session.go.
type scriptListener interface {
	afterFirstIndex(*index.Snapshot)
	afterSave(files []string)
	afterFileChanges(shard.Changes)
	repair(error) bool
}

// Snapshot returns the scripts as they are now, with editors' unsaved texts and any pack laid over them. The first call
// brings the index up to date. While a change cannot be indexed it fails, since any answer would be about the old text.
func (s *Scripts) Snapshot(ctx context.Context) (*index.Snapshot, error) {
	own, err := s.withoutPack(ctx)
	tried := s.pack.Load()
	if err != nil || tried == nil {
		return own, err
	}
	laid, err := tried.over(own)
	if err != nil {
		return nil, err
	}
	return laid.With, nil
}

func (s *Scripts) withoutPack(ctx context.Context) (*index.Snapshot, error) {
	saved, err := s.saved(ctx)
	if err != nil {
		return nil, err
	}
	return s.buffers.over(saved)
}

// saved returns the scripts as they are on disk.
func (s *Scripts) saved(ctx context.Context) (*index.Snapshot, error) {
	if err := s.Failure(); err != nil {
		return nil, err
	}
	if snapshot := s.current.Load(); snapshot != nil {
		return snapshot, nil
	}
	s.updating.Lock()
	defer s.updating.Unlock()
	if snapshot := s.current.Load(); snapshot != nil || ctx.Err() != nil {
		return snapshot, ctx.Err()
	}
	result, err := s.updateLocked(index.Request{})
	return result.Snapshot, err
}

// Failure returns why the index is behind the files, or nil.
func (s *Scripts) Failure() error {
	if failure := s.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}

// Reindex looks at every file, and parses those that changed, or all of them if forced.
func (s *Scripts) Reindex(force bool) (index.Summary, error) {
	result, err := s.update(index.Request{Force: force})
	if err != nil {
		return index.Summary{}, err
	}
	return result.Summary(), nil
}

// watch updates the index after each save, until ctx ends.
func (s *Scripts) watch(ctx context.Context) {
	watcher := s.shard.NewWatcher()
	defer watcher.Close()
	watcher.Follow(s.shard.ProjectFolders()...)
	watcher.Follow(s.shard.Root, s.shard.Base, s.shard.Scripts, shard.Child(s.shard.Base, "Config"))
	s.listener.afterFileChanges(shard.Changes{Rescan: true}) // a project may have changed before it was watched

	var request index.Request // the zero value looks at every file
	hasFailed := false
	for {
		result, err := s.update(request)
		if s.listener.repair(err) {
			return
		}
		if err == nil && hasFailed {
			s.tasks.notify(TopicScripts)
		}
		hasFailed = err != nil
		if watcher.Follow(result.Folders...) {
			request = index.Request{} // the new folders may have changed before they were watched
			continue
		}
		request, err = s.awaitSave(ctx, watcher, hasFailed)
		if err != nil {
			return
		}
	}
}

// awaitSave waits until a script is saved or a rescan is due, and returns what the index must look at.
// After a failed update, any change is a reason to look at everything again. It fails only when ctx ends.
func (s *Scripts) awaitSave(ctx context.Context, watcher *shard.Watcher, hasFailed bool) (index.Request, error) {
	for {
		changes, err := watcher.Next(ctx)
		if err != nil {
			return index.Request{}, err
		}
		s.listener.afterFileChanges(changes)
		hasReference := slices.ContainsFunc(changes.Files, shard.MayBeReference) // every update looks at those
		saved := slices.DeleteFunc(changes.Files, func(path string) bool { return !shard.IsSource(path) })
		mustRescan := changes.Rescan || hasFailed
		if len(saved) > 0 || mustRescan || hasReference {
			return index.Request{Saved: saved, OnlyThem: !mustRescan}, nil
		}
	}
}

// update parses what has changed, makes the result the current snapshot, and tells the listener.
func (s *Scripts) update(request index.Request) (index.Result, error) {
	s.updating.Lock()
	defer s.updating.Unlock()
	return s.updateLocked(request)
}

func (s *Scripts) updateLocked(request index.Request) (index.Result, error) {
	result, err := s.runIndex(request)
	if err != nil {
		return result, s.fail(err)
	}
	before := s.current.Swap(result.Snapshot)
	hadFailed := s.failure.Swap(nil) != nil
	switch {
	case before == nil:
		s.listener.afterFirstIndex(result.Snapshot)
	case before != result.Snapshot || hadFailed:
		s.listener.afterSave(result.Changed)
	}
	return result, nil
}

// runIndex runs under the session's context, since the work is wanted even if the request that began it is dropped.
func (s *Scripts) runIndex(request index.Request) (result index.Result, err error) {
	taskErr := s.tasks.track("Indexing scripts", func(report progressFunc) error {
		request.Report = report
		result, err = s.index.Update(s.tasks.ctx, request)
		if errors.Is(err, shard.ErrNoSources) || s.current.Load() != nil {
			return nil // every request gets this error as its answer, so the task need not show it too
		}
		return err
	})
	return result, cmp.Or(err, taskErr)
}

// fail withdraws the current snapshot until an update succeeds, and returns the error to show.
func (s *Scripts) fail(err error) error {
	hasSnapshot := s.current.Load() != nil
	if errors.Is(err, shard.ErrNoSources) {
		err = errs.BadRequestf("%w", err)
	} else if hasSnapshot {
		err = fmt.Errorf("the latest change to the scripts could not be indexed: %w", err)
	}
	if hasSnapshot && s.failure.Swap(&err) == nil {
		s.tasks.notify(TopicScripts)
	}
	return err
}

// Class finds the class that the user means by a name, and returns it with the snapshot that it is from.
func (s *Scripts) Class(ctx context.Context, name string) (*index.Snapshot, *index.Class, error) {
	snapshot, err := s.Snapshot(ctx)
	if err != nil {
		return nil, nil, err
	}
	class, err := resolveClass(snapshot, name)
	return snapshot, class, err
}

func resolveClass(snapshot *index.Snapshot, name string) (*index.Class, error) {
	class, err := snapshot.Resolve(name)
	if err != nil {
		return nil, errs.NotFoundf("%w", err)
	}
	return class, nil
}
