package workbench

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/base/errs"
)

// checking is a session's checker for one scope, with what it last answered.
type checking struct {
	mu      sync.Mutex
	checker *check.Checker
	from    check.Input
	result  *check.Result

	spawnVersion string
	spawns       func() ([]atlas.TypeUse, error)
}

var checkers Slot[*sync.Map]

// Check looks for mistakes in the shard. A second call with the same scope repeats only what has changed since.
func (s *Session) Check(ctx context.Context, scope check.Scope) (*check.Result, error) {
	all, _ := checkers.Get(s, func() (*sync.Map, error) { return new(sync.Map), nil }) // cannot fail
	found, _ := all.LoadOrStore(fmt.Sprint(scope), &checking{checker: check.NewChecker(scope)})
	state := found.(*checking)
	state.mu.Lock()
	defer state.mu.Unlock()

	var in check.Input
	var err error
	in.Scripts, err = s.Scripts(ctx)
	if err != nil {
		return nil, err
	}
	in.Client, err = s.Client()
	if err != nil {
		return nil, err
	}
	if spawnsChanged := s.followSpawns(ctx, state); !spawnsChanged && in.Scripts == state.from.Scripts && in.Client == state.from.Client {
		return state.result, nil
	}
	in.Spawns, in.Preview = state.spawns, s.runPreview
	err = s.Track("Checking the shard", func(report func(done, total int)) error {
		in.Progress = report
		// The session's context, since the page drops its request whenever a file is saved.
		result, err := state.checker.Run(s.ctx, in)
		if err == nil {
			state.from, state.result = in, result
		}
		return err
	})
	return state.result, err
}

// followSpawns keeps the spawn files' type names until the atlas sees them change.
func (s *Session) followSpawns(ctx context.Context, state *checking) (changed bool) {
	version := "once"
	if s.Live {
		report := s.AtlasUpdater().Status(ctx)
		version = fmt.Sprint(report.Version, report.Warnings, report.Held)
	}
	changed = version != state.spawnVersion
	if changed {
		state.spawnVersion, state.spawns = version, sync.OnceValues(atlas.SourceOf(s.Shard).TypeUses)
	}
	return changed
}

// Baseline reads the baseline in the shard's root. It returns nil if there is none.
func (s *Session) Baseline() (*check.Baseline, error) {
	baseline, err := check.ReadBaseline(s.Shard.Abs(check.BaselineName))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return baseline, err
}

// SpawnFile returns the text of one of the shard's spawn files.
func (s *Session) SpawnFile(path string) (string, error) {
	text, err := atlas.SourceOf(s.Shard).Text(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", errs.NotFoundf("the shard has no spawn file %s", path)
	}
	return text, err
}
