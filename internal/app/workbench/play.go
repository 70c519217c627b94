package workbench

import (
	"context"
	"runtime"
	"sync"

	"artificers-scrollwork/internal/analysis/flow"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// maxPlayWorlds bounds memory, as each world holds a booted shard.
const maxPlayWorlds = 8

// Play plays steps. It has worlds of its own, so that no playthrough holds up a preview.
type Play struct {
	shard *shard.Shard
	runs  *Runs
	// checks give way to the first boot, as the catalog does. It is nil for a command, which has no background work.
	checks *Checks

	tracer flow.Tracer
	slots  chan struct{} // one for each world that may be in use

	mu   sync.Mutex
	idle []*sim.World // the one that was used last comes last, and has the checkpoints of that playthrough
}

// newPlay allows a command a world for each core. A live session keeps to one, which boots when it is first needed.
func newPlay(s *shard.Shard, runs *Runs, checks *Checks, isLive bool) *Play {
	if isLive {
		return &Play{shard: s, runs: runs, checks: checks, slots: make(chan struct{}, 1)}
	}
	return &Play{shard: s, runs: runs, slots: make(chan struct{}, min(runtime.GOMAXPROCS(0), maxPlayWorlds))}
}

// Parallelism returns how many playthroughs can run at once.
func (p *Play) Parallelism() int { return cap(p.slots) }

// onWorld is answer for a question that needs one of the playthroughs' worlds.
func onWorld[T any](ctx context.Context, p *Play, ask func(inputs, sim.Revision) (T, error)) (result T, err error) {
	select {
	case p.slots <- struct{}{}:
		defer func() { <-p.slots }()
	case <-ctx.Done():
		return result, ctx.Err()
	}
	world, isNew := p.takeWorld()
	defer p.returnWorld(world)
	if isNew && p.checks != nil {
		release := p.runs.priority.hold()
		defer release()
		p.checks.interrupt()
	}
	return answer(ctx, p.runs, func(in inputs) (T, error) {
		return ask(in, world.At(in.snapshot.Runnable(), in.client))
	})
}

func (p *Play) takeWorld() (world *sim.World, isNew bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 {
		return p.runs.world.Sibling(), true
	}
	world = p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return world, false
}

func (p *Play) returnWorld(world *sim.World) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, world)
}

// Run plays a list of steps on the current scripts. One that starts as the last did costs only the steps that differ.
func (p *Play) Run(ctx context.Context, request sim.PlayRequest) (*sim.PlayResult, error) {
	return onWorld(ctx, p, func(in inputs, rev sim.Revision) (*sim.PlayResult, error) {
		result, err := rev.Play(ctx, request)
		if err != nil {
			return nil, err
		}
		if held := heldBackNotes(in); held != nil {
			result.Exact, result.Notes = false, append(held, result.Notes...)
		}
		return result, nil
	})
}

// heldBackNotes has a note for each file that does not parse.
func heldBackNotes(in inputs) (notes []sim.Note) {
	for _, problem := range in.snapshot.HeldBack() {
		notes = append(notes, sim.Note{
			Location: src.Location{File: problem.File, Line: problem.Line},
			Message:  problem.Message + "; the file's last good version was played",
		})
	}
	return notes
}

// SyntaxErrors lists those of the files whose last good version is played.
func (p *Play) SyntaxErrors(ctx context.Context) ([]index.Problem, error) {
	snapshot, err := p.runs.scripts.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	return orEmpty(snapshot.HeldBack()), nil
}

// Details returns an object's tooltip and [props, as they are after some steps.
func (p *Play) Details(ctx context.Context, steps []string, ref string) (*sim.PlayDetails, error) {
	return onWorld(ctx, p, func(_ inputs, rev sim.Revision) (*sim.PlayDetails, error) {
		details, err := rev.PlayDetails(ctx, steps, ref)
		if err != nil {
			return nil, err
		}
		details.Notes = orEmpty(details.Notes)
		return details, nil
	})
}

// Complete returns the lines that the start of a line may become, after some steps.
func (p *Play) Complete(ctx context.Context, steps []string, line string) ([]string, error) {
	return onWorld(ctx, p, func(_ inputs, rev sim.Revision) ([]string, error) {
		return rev.CompleteStep(ctx, steps, line)
	})
}

// StepTraceRequest asks for the trace of the last of some steps. Its other fields are as in flow.Request.
type StepTraceRequest struct {
	Steps  []string `json:"steps"`
	Depth  int      `json:"depth,omitempty"`
	Open   []string `json:"open,omitempty"`
	Stable bool     `json:"stable,omitempty"`
}

// Trace returns the flow of the script that did a step's work, marked with what it did in that step.
func (p *Play) Trace(ctx context.Context, request StepTraceRequest) (*Trace, error) {
	return onWorld(ctx, p, func(in inputs, rev sim.Revision) (*Trace, error) {
		shape := flow.Request{Depth: request.Depth, Open: request.Open, Stable: request.Stable}
		result, err := p.tracer.TraceStep(ctx, rev, request.Steps, shape)
		if err != nil {
			return nil, err
		}
		return newTrace(in, result), nil
	})
}
