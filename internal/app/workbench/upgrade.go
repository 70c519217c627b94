package workbench

import (
	"context"
	"sync"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/analysis/upgrade"
	"artificers-scrollwork/internal/client"
)

// upgrades judges the rule save-upgrade. It keeps what the old version wrote, and not the world that wrote it.
type upgrades struct {
	runs  *Runs
	tasks *tasks

	mu      sync.Mutex
	about   writtenBy
	written *upgrade.Written
	checked inputs
	result  *check.Result
}

// writtenBy is what the objects of an old version depend on.
type writtenBy struct {
	revision string
	client   *client.Client
}

func newUpgradeRunner(runs *Runs, tasks *tasks) ruleRunner {
	return ruleRunner{rules: []string{check.SaveUpgrade}, run: (&upgrades{runs: runs, tasks: tasks}).check}
}

func (u *upgrades) check(ctx context.Context, request ruleRequest) (*check.Result, error) {
	if request.older == nil {
		return &check.Result{}, nil
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	if about := (writtenBy{request.olderID, request.client}); about != u.about {
		u.about, u.written, u.result = about, &upgrade.Written{}, nil
	}
	if u.result != nil && u.checked == request.inputs {
		return u.result, nil
	}
	old, err := request.older()
	if err != nil {
		return nil, err
	}
	in := upgrade.Input{
		OldScripts: old, OldWorld: u.runs.world.Sibling().At(old.Compilation(), request.client),
		Scripts: request.snapshot, World: u.runs.at(request.inputs),
	}
	var result *check.Result
	err = u.tasks.track("Loading what the old scripts saved", func(report progressFunc) error {
		in.Progress = report
		result, err = upgrade.Check(ctx, in, u.written)
		return err
	})
	// Unchanged files are read from the disk, so a save meanwhile may have got into the old version.
	if latest, _ := u.runs.scripts.Snapshot(u.tasks.ctx); latest != request.snapshot {
		u.about = writtenBy{}
	}
	if err != nil {
		return nil, err
	}
	u.checked, u.result = request.inputs, result
	return result, nil
}
