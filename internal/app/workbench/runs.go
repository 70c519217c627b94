package workbench

import (
	"context"
	"errors"
	"runtime/debug"
	"sync/atomic"

	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/analysis/flow"
	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// Runs answers the questions that need the shard's code to run. They share one booted world.
type Runs struct {
	scripts *Scripts
	client  *GameClient

	world         *sim.World
	configVersion atomic.Int64
	tracer        flow.Tracer
	lastTraced    lastTraced
	priority      requestPriority // over the background work that shares the world
}

// inputs is what one request works from, from its start to its end. Equal inputs give equal answers, so they
// also serve as the key of a cache.
type inputs struct {
	snapshot      *index.Snapshot
	client        *client.Client // nil when there is none
	configVersion int64          // grows when a .cfg file is saved
}

// answer calls ask with the current scripts and client. A panic becomes an error.
//
// The world never goes back to older scripts. If another request has moved it past a save since ask began,
// ask fails with sim.ErrOutdated, and is called again from its start with the newer snapshot.
func answer[T any](ctx context.Context, r *Runs, ask func(inputs) (T, error)) (T, error) {
	for {
		var result T
		in, err := r.currentInputs(ctx)
		if err != nil {
			return result, err
		}
		err = errs.Recover(func() (err error) {
			result, err = ask(in)
			return err
		})
		if !errors.Is(err, sim.ErrOutdated) {
			return result, err
		}
	}
}

func (r *Runs) currentInputs(ctx context.Context) (inputs, error) {
	snapshot, err := r.scripts.Snapshot(ctx)
	if err != nil {
		return inputs{}, err
	}
	gameClient, err := r.client.Current()
	return inputs{snapshot, gameClient, r.configVersion.Load()}, err
}

// noteConfigChange outdates whatever was run with the old .cfg files. The worlds are told first, so that no request
// has the new version and an old boot.
func (r *Runs) noteConfigChange() {
	r.world.RecheckFiles()
	r.configVersion.Add(1)
}

// at returns the world with some scripts and client. Its next run swaps in the code that has changed.
func (r *Runs) at(in inputs) sim.Revision { return r.world.At(in.snapshot.Runnable(), in.client) }

// forRequest is at for a user who is waiting, so it interrupts any background run.
func (r *Runs) forRequest(in inputs) sim.Revision {
	r.priority.interrupt()
	return r.at(in)
}

// Preview runs a gump and lays it out. The request may name its class as Scripts.Class takes it.
// The page asks again when it hears of a save, and then has package render draw the layout.
func (r *Runs) Preview(ctx context.Context, request preview.Request) (*Gump, error) {
	return answer(ctx, r, func(in inputs) (*Gump, error) {
		class, result, err := r.preview(ctx, in, request)
		if err != nil {
			return nil, err
		}
		return newGump(in, class, result), nil
	})
}

func (r *Runs) preview(ctx context.Context, in inputs, asked preview.Request) (*index.Class, *preview.Result, error) {
	class, err := resolveClass(in.snapshot, asked.Class)
	if err != nil {
		return nil, nil, err
	}
	if !class.IsGump {
		return nil, nil, notAGump(in.snapshot, class.Name)
	}
	request := asked
	request.Class = class.Name
	result, err := preview.Run(ctx, r.forRequest(in), request)
	if err == nil && request.Stacks {
		r.lastTraced.keep(in, asked, result)
	}
	return class, result, err
}

// Trace runs a method and returns its flow. The request may name its class as Scripts.Class takes it.
func (r *Runs) Trace(ctx context.Context, request flow.Request) (*Trace, error) {
	name := request.Class
	return answer(ctx, r, func(in inputs) (*Trace, error) {
		class, err := resolveClass(in.snapshot, name)
		if err != nil {
			return nil, err
		}
		request.Class = class.Name
		result, err := r.tracer.Trace(ctx, r.forRequest(in), request)
		if err != nil {
			return nil, err
		}
		return newTrace(in, result), nil
	})
}

// Facts runs the constructor of an item or mobile class, which may be named as Scripts.Class takes it.
func (r *Runs) Facts(ctx context.Context, name string) (*facts.Facts, error) {
	return answer(ctx, r, func(in inputs) (*facts.Facts, error) {
		class, err := resolveClass(in.snapshot, name)
		if err != nil {
			return nil, err
		}
		return facts.Whole(ctx, r.forRequest(in), class.Name)
	})
}

// StartupNotes lists what could not be run while the shard booted.
func (r *Runs) StartupNotes(ctx context.Context) ([]sim.Note, error) {
	return answer(ctx, r, func(in inputs) ([]sim.Note, error) {
		return r.forRequest(in).StartupNotes(ctx)
	})
}

// shrink gives back the memory that a pass over the whole shard has left in the world, once requests have paused.
func (r *Runs) shrink(ctx context.Context) {
	_, _ = answer(ctx, r, func(in inputs) (*sim.Startup, error) { // the next request reports any failure
		rev := r.at(in)
		if err := r.priority.awaitIdle(ctx); err != nil {
			return nil, err
		}
		if err := rev.Forget(ctx); err != nil {
			return nil, err
		}
		return rev.Boot(ctx)
	})
	debug.FreeOSMemory()
}

// bootAhead saves the first preview the wait for the boot. That preview reports any failure.
func (r *Runs) bootAhead(ctx context.Context) { _, _ = r.StartupNotes(ctx) }
