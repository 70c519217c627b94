package workbench

import (
	"context"
	"slices"
	"sync"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/diagnose"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
)

// FileChecker checks the few files that an editor has open, again and again. It has a compiler of its own, so that it
// never waits for a check of the whole shard. It belongs to one goroutine at a time.
type FileChecker struct {
	checks   *Checks
	rules    []string
	compiler diagnose.Checker
	paths    []string
	checker  *check.Checker
}

// ForFiles returns a checker of some rules.
func (c *Checks) ForFiles(rules []string) *FileChecker { return &FileChecker{checks: c, rules: rules} }

// Run returns the findings in some files of a snapshot, without those that the baseline excuses.
func (f *FileChecker) Run(ctx context.Context, snapshot *index.Snapshot, paths []string) ([]check.Finding, error) {
	if len(paths) == 0 {
		return nil, nil
	}
	if !slices.Equal(paths, f.paths) {
		rules := slices.Clone(f.rules)
		if !slices.ContainsFunc(paths, func(path string) bool { return !shard.IsSource(path) }) {
			rules = slices.DeleteFunc(rules, func(rule string) bool { return rule == check.SpawnType })
		}
		f.paths, f.checker = paths, check.NewCheckerWith(check.Scope{Rules: rules, Paths: paths}, &f.compiler)
	}
	gameClient, _ := f.checks.runs.client.Current() // the other rules are of use without it
	in := inputs{snapshot, gameClient, f.checks.runs.configVersion.Load()}
	runPreview := func(ctx context.Context, request preview.Request) (*preview.Result, error) {
		request.KeepsUses = true
		return preview.Run(ctx, f.checks.runs.forRequest(in), request)
	}
	var result *check.Result
	err := errs.Recover(func() (err error) {
		result, err = f.checker.Run(ctx, check.Input{
			Scripts: snapshot, Client: gameClient, ConfigVersion: in.configVersion, Preview: runPreview,
			Spawns: sync.OnceValues(atlas.SourceOf(f.checks.shard).TypeUses),
		})
		return err
	})
	if err != nil {
		return nil, err
	}
	return f.checks.Unexcused(result), nil
}

// Unexcused returns the findings that the shard's baseline does not hide. An unreadable one hides none.
func (c *Checks) Unexcused(result *check.Result) []check.Finding {
	baseline, err := c.Baseline()
	if err != nil || len(result.Findings) == 0 {
		return result.Findings
	}
	return baseline.Apply(*result).Findings
}
