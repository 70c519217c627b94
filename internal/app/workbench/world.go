package workbench

import (
	"context"
	"errors"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

var worlds Slot[*sim.World]

func init() {
	onOpen(func(s *Session) {
		s.Go("Booting the shard", func(ctx context.Context, _ func(done, total int)) error {
			// Whoever needs the shard is told why it cannot be read; this only saves them the wait.
			_, _ = s.StartupNotes(ctx)
			return nil
		})
	})
}

// revision returns the session's world as of a snapshot, with the current client.
func (s *Session) revision(snapshot *index.Snapshot) (sim.Revision, error) {
	gameClient, err := s.Client()
	if err != nil {
		return sim.Revision{}, err
	}
	w, _ := worlds.Get(s, func() (*sim.World, error) { return sim.NewWorld(s.Shard), nil })
	return w.At(snapshot.Runnable(), gameClient), nil
}

// simulate runs a request on the current snapshot. If a save overtakes it, it starts again with the newer one.
func simulate[T any](ctx context.Context, s *Session, run func(*index.Snapshot, sim.Revision) (T, error)) (T, error) {
	for {
		var result T
		snapshot, err := s.Scripts(ctx)
		if err != nil {
			return result, err
		}
		rev, err := s.revision(snapshot)
		if err != nil {
			return result, err
		}
		s.idler.interrupt()
		err = errs.Recover(func() (err error) {
			result, err = run(snapshot, rev)
			return err
		})
		if !errors.Is(err, sim.ErrOutdated) {
			return result, err
		}
	}
}

// StartupNotes lists what could not be run while the shard booted.
func (s *Session) StartupNotes(ctx context.Context) ([]sim.Note, error) {
	return simulate(ctx, s, func(_ *index.Snapshot, rev sim.Revision) ([]sim.Note, error) {
		startup, err := rev.Boot(ctx)
		if err != nil {
			return nil, err
		}
		return startup.Notes, nil
	})
}

func (s *Session) runPreview(ctx context.Context, request preview.Request) (*preview.Result, error) {
	return simulate(ctx, s, func(_ *index.Snapshot, rev sim.Revision) (*preview.Result, error) {
		return preview.Run(ctx, rev, request)
	})
}
