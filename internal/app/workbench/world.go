package workbench

import (
	"context"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/sim/world"
)

var worlds Slot[*world.World]

func init() {
	onOpen(func(s *Session) {
		s.Go("Booting the shard", func(ctx context.Context, _ func(done, total int)) error {
			// Whoever needs the shard is told why it cannot be read; this only saves them the wait.
			_, _ = s.StartupNotes(ctx)
			return nil
		})
	})
}

// World returns the shard as it can be run, with the scripts and client as they are now.
func (s *Session) World(ctx context.Context) (*world.World, error) {
	s.idler.interrupt()
	return s.currentWorld(ctx)
}

func (s *Session) currentWorld(ctx context.Context) (*world.World, error) {
	snapshot, err := s.Scripts(ctx)
	if err != nil {
		return nil, err
	}
	gameClient, err := s.Client()
	if err != nil {
		return nil, err
	}
	w, _ := worlds.Get(s, func() (*world.World, error) {
		return world.New(world.ConfigOf(s.Shard, nil, nil)), nil
	})
	sources := snapshot.Runnable()
	w.Update(sources, gameClient)
	return w, nil
}

func (s *Session) runPreview(ctx context.Context, request preview.Request) (*preview.Result, error) {
	w, err := s.World(ctx)
	if err != nil {
		return nil, err
	}
	result, err := preview.Run(ctx, w, request)
	return result, err
}

// StartupNotes lists what could not be run while the shard booted.
func (s *Session) StartupNotes(ctx context.Context) (notes []world.Note, err error) {
	w, err := s.World(ctx)
	if err != nil {
		return nil, err
	}
	err = errs.Recover(func() error {
		notes, err = w.Boot(ctx)
		return err
	})
	return notes, err
}
