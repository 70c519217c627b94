package sim

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim/inputs"
	"artificers-scrollwork/internal/sim/play"
)

// MaxCompletions bounds the lines that CompleteStep returns.
const MaxCompletions = play.MaxCompletions

// stageKey tells the heap of playthroughs from those of runs. It has moved on from the boot, and is never lent.
const stageKey = "(stage)"

// Play plays a list of steps. A list that starts as the last one did costs only the steps that differ.
// A step that cannot be played is no error: the result says why.
func (rev Revision) Play(ctx context.Context, request PlayRequest) (result *PlayResult, err error) {
	err = rev.onLastStage(ctx, request.Steps, request.WithScene, func(last leg) (err error) {
		result, err = last.stage.Play(ctx, last.actions, request.WithScene)
		result = result.After(last.before)
		return err
	})
	return result, err
}

// PlayDetails describes an object as it is after some steps.
func (rev Revision) PlayDetails(ctx context.Context, steps []string, ref string) (details *PlayDetails, err error) {
	err = rev.onLastStage(ctx, steps, false, func(last leg) (err error) {
		details, err = last.stage.Details(ctx, last.actions, ref)
		return err
	})
	return details, err
}

// CompleteStep returns the lines that the start of a line may become, after some steps.
func (rev Revision) CompleteStep(ctx context.Context, steps []string, line string) (lines []string, err error) {
	err = rev.onLastStage(ctx, steps, false, func(last leg) (err error) {
		lines, err = last.stage.Complete(ctx, last.actions, line)
		return err
	})
	return lines, err
}

// ScenarioLines splits the text of a scenario into its steps.
func ScenarioLines(text string) []string { return play.Lines(text) }

// StepError says why a line is no step, or returns nil. It runs nothing.
func StepError(line string) error { return play.Parse(line).Err }

// StepUsages returns how each kind of step is written.
func StepUsages() []string { return play.Usages() }

// onStage lends a heap that has a player in it, booting it if need be.
func (rev Revision) onStage(ctx context.Context, key string, work func(*instance) error) error {
	return rev.use(ctx, func(w *World) error {
		w.checker.Prepare(w.code, "")
		in, err := w.instance(ctx, &inputs.BootInputs{Key: key})
		if err != nil {
			return err
		}
		return w.withStage(ctx, in, work)
	})
}

func (w *World) withStage(ctx context.Context, in *instance, work func(*instance) error) error {
	// Until the stage is known to be whole, a failure or panic must leave no trace of it.
	w.instances = slices.DeleteFunc(w.instances, func(each *instance) bool { return each == in })
	if err := w.prepareStage(ctx, in); err != nil {
		return err
	}
	err := work(in)
	w.instances = append(w.instances, in)
	return err
}

func (w *World) prepareStage(ctx context.Context, in *instance) (err error) {
	if in.stage == nil {
		in.stage, err = play.New(ctx, w.stageConfig(in))
	} else if in.staged != w.code {
		in.stage.Rewind()
	}
	in.staged = w.code
	if err != nil && ctx.Err() == nil {
		return errs.WithKind(err, errs.ErrBadRequest)
	}
	return err
}

func (w *World) explainByCompileErrors(notes []Note, ran []*symbols.Member) ([]Note, bool) {
	errors := w.checker.Errors(w.code, nil, slices.Concat(ran, membersLackingCode(w.program.code.View, notes)))
	return explainByErrors(notes, errors), len(errors) > 0
}

func (w *World) stageConfig(in *instance) play.Config {
	return play.Config{
		Thread: in.thread, Host: in.Host, Boot: in.boot, Wire: in.wire, Compiler: w.program.compiler,
		Client: w.client, Arrival: in.arrival, Explain: w.explainByCompileErrors,
	}
}
