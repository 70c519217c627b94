package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/csharp/diagnose"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/sim"
)

// Checks looks for mistakes in the shard.
type Checks struct {
	shard  *shard.Shard
	runs   *Runs
	atlas  *Atlas
	tasks  *tasks
	isLive bool

	mu       sync.Mutex
	scopes   map[string]*scopeChecker
	compiler diagnose.Checker // shared by the scopes
}

// scopeChecker is the checker of one scope, with its last result.
type scopeChecker struct {
	mu      sync.Mutex
	checker *check.Checker

	result       *check.Result
	checked      inputs // what result is about
	spawnVersion string
	spawns       func() ([]atlas.TypeUse, error)
}

// Run checks a scope. A second call with the same scope repeats only what has changed since.
func (c *Checks) Run(ctx context.Context, scope check.Scope) (*check.Result, error) {
	state := c.checkerOf(scope)
	state.mu.Lock()
	defer state.mu.Unlock()
	return answer(ctx, c.runs, func(in inputs) (*check.Result, error) {
		if version := c.spawnVersion(ctx, scope); version != state.spawnVersion {
			state.spawnVersion = version
			state.spawns = sync.OnceValues(atlas.SourceOf(c.shard).TypeUses)
			state.result = nil
		}
		if state.result != nil && state.checked == in {
			return state.result, nil
		}
		result, err := c.check(state, in)
		state.result = result
		state.checked = in
		return result, err
	})
}

func (c *Checks) checkerOf(scope check.Scope) *scopeChecker {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.scopes == nil {
		c.scopes = map[string]*scopeChecker{}
	}
	key := fmt.Sprint(scope)
	if c.scopes[key] == nil {
		c.scopes[key] = &scopeChecker{checker: check.NewCheckerWith(scope, &c.compiler)}
	}
	return c.scopes[key]
}

// check runs under the session's context, since the page drops its request whenever a file is saved.
func (c *Checks) check(state *scopeChecker, in inputs) (result *check.Result, err error) {
	ctx, stop := context.WithCancelCause(c.tasks.ctx)
	defer stop(nil)
	runPreview := func(ctx context.Context, request preview.Request) (*preview.Result, error) {
		shown, err := preview.Run(ctx, c.runs.forRequest(in), request)
		if errors.Is(err, sim.ErrOutdated) {
			stop(err) // or the checker would go on, and report that gumps cannot be run
		}
		return shown, err
	}
	err = c.tasks.track("Checking the shard", func(report progressFunc) error {
		result, err = state.checker.Run(ctx, check.Input{
			Scripts: in.snapshot, Client: in.client, Spawns: state.spawns, Preview: runPreview, Progress: report,
		})
		return err
	})
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	return result, nil
}

// spawnVersion changes when the spawn files do. A command reads them only once.
func (c *Checks) spawnVersion(ctx context.Context, scope check.Scope) string {
	if !c.isLive || len(scope.Rules) > 0 && !slices.Contains(scope.Rules, check.SpawnType) {
		return "once"
	}
	report := c.atlas.Updater.Status(ctx)
	return fmt.Sprint(report.Version, report.Warnings, report.Held)
}

// Baseline reads the baseline in the shard's root. It returns nil if there is none.
func (c *Checks) Baseline() (*check.Baseline, error) {
	baseline, err := check.ReadBaseline(c.shard.Abs(check.BaselineName))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return baseline, err
}
