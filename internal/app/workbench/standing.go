package workbench

import (
	"context"
	"runtime/debug"
	"slices"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/analysis/trials"
	"artificers-scrollwork/internal/sim"
)

// Standing is what is already known of the checks that are too costly to run unasked.
type Standing struct {
	Save      *SaveFolder  `json:"save,omitempty" doc:"the shard's own, if it has one"`
	Verdict   *SaveVerdict `json:"verdict,omitempty" doc:"of the last load, unless the save or the shard has changed since"`
	HasTrials bool         `json:"hasTrials" doc:"those of the shard as it is now are running or done"`
}

// SaveVerdict is the gist of a save's report.
type SaveVerdict struct {
	Objects  int              `json:"objects"`
	Failures int              `json:"failures"`
	Losses   int              `json:"losses"`
	Warnings int              `json:"warnings"`
	Exact    bool             `json:"exact"`
	First    *sim.SaveFailure `json:"first,omitempty"`

	version, stamp string // of the shard and of the save
}

// BootReport says whether the shard's start-up runs to its end, on an empty world.
type BootReport struct {
	Result *check.Result `json:"result" doc:"of the rule startup-throws"`
	Notes  []sim.Note    `json:"notes" doc:"what could not be run as on the server"`
}

func verdictOf(save *sim.Save, version string) *SaveVerdict {
	report := save.Report
	verdict := &SaveVerdict{
		Objects: report.Objects, Failures: len(report.Failures), Losses: len(report.Losses),
		Warnings: len(report.Warnings), Exact: report.Exact, version: version, stamp: save.Stamp,
	}
	if len(report.Failures) > 0 {
		verdict.First = new(report.Failures[0])
	}
	return verdict
}

// shardVersion differs whenever anything does that a run can read.
func shardVersion(in inputs) string { return in.snapshot.Digest() + environmentOf(in) }

// Standing starts no work.
func (s *Session) Standing(ctx context.Context) (Standing, error) {
	return answer(ctx, s.Runs, func(in inputs) (Standing, error) {
		standing := Standing{HasTrials: s.trials.areWanted(in)}
		place := sim.SavePath(s.Shard.Base, "")
		listing, err := sim.ListSave(place)
		if err != nil {
			return standing, nil //nolint:nilerr // a shard need not have a save
		}
		standing.Save = &SaveFolder{s.Shard.Rel(place), listing.ChangedAt, listing.Bytes}
		last := s.Saves.lastVerdict.Load()
		if last != nil && last.stamp == listing.Stamp && last.version == shardVersion(in) {
			standing.Verdict = last
		}
		return standing, nil
	})
}

// TrySave loads the shard's own save for its verdict alone, and gives the memory back.
func (s *Session) TrySave(ctx context.Context) (Standing, error) {
	defer debug.FreeOSMemory()
	if _, err := s.Saves.Check(ctx, ""); err != nil {
		return Standing{}, err
	}
	return s.Standing(ctx)
}

// areWanted reports whether asking for the trials of some inputs would start nothing.
func (t *Trials) areWanted(in inputs) bool {
	t.mu.Lock()
	last := t.wanted
	t.mu.Unlock()
	if last == nil || last.inputs != in {
		return false
	}
	return !last.isDone() || last.err == nil && last.environment == environmentOf(in)
}

// Boot runs the trial of the start-up alone. It uses the world that Play does, so the boot serves both.
func (p *Play) Boot(ctx context.Context) (BootReport, error) {
	return onWorld(ctx, p, func(in inputs, rev sim.Revision) (BootReport, error) {
		outcome, err := trials.NewTester(rev, in.snapshot).Startup(ctx)
		if err != nil {
			return BootReport{}, err
		}
		notes, err := p.runs.StartupNotes(ctx) // that world has the heap for it already
		if err != nil {
			return BootReport{}, err
		}
		scope := check.Scope{Rules: []string{check.StartupThrows}}
		result := trials.Collect([]trials.Outcome{*outcome}, scope)
		// Without a stage, the timers of the start-up may not have run.
		if i := slices.IndexFunc(outcome.Skips, func(s check.Skip) bool { return s.Rule == check.Crash }); i >= 0 {
			skip := check.Skip{Rule: check.StartupThrows, Reason: outcome.Skips[i].Reason}
			result.Skipped = append(result.Skipped, skip)
		}
		return BootReport{result.Within(scope, in.snapshot), orEmpty(append(heldBackNotes(in), notes...))}, nil
	})
}
