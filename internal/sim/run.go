package sim

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
)

// runBudget is that of each attempt within a run.
var runBudget = interp.Budget{Steps: 30_000_000, Bytes: 384 << 20, Time: 10 * time.Second}

// Options are the inputs of a run.
type Options struct {
	Class       string            // the full name of the class in whose scope values are read
	Set         map[string]string // values by input key
	Preset      string            // player, gamemaster, administrator or dead
	Dice        Dice              // takes the place of the random input
	Coverage    *Coverage         // if set, collects what the run rests on
	SkipStatics bool              // lists no statics among the inputs, and is quicker for it
}

// Run is one use of a booted shard. It is valid only inside the function given to World.Run.
type Run struct {
	*machine
	Class  *symbols.Type
	Outbox Outbox
	// OnInput, if set, is told of every read of an input.
	OnInput func(key string)

	ctx        context.Context //nolint:containedctx // a Run lives only as long as one call
	options    Options
	err        error
	exception  *Exception
	isStopped  bool
	player     value
	connection value
	origins    map[*interp.Object]interp.Site
	delayed    []value
	lastSheet  *sheet
	shown      []any
	inputs
}

// Run lends the booted shard to work, and then rolls back all that it did.
func (rev Revision) Run(ctx context.Context, options Options, work func(*Run) error) (Report, error) {
	w := rev.world
	if err := rev.lock(ctx); err != nil {
		return Report{}, err
	}
	defer w.unlock()
	w.moveTo(rev.code, rev.client)
	r, err := w.newRun(ctx, options)
	if err != nil {
		return Report{}, err
	}
	mark := r.Begin(true)
	r.run, r.WatchStatics = r, !options.SkipStatics || len(r.pins) > 0
	r.NoInitCache = r.pinsGetter()
	if options.Coverage != nil {
		r.Coverage = &options.Coverage.pending
		defer options.Coverage.collect(r.View)
	}
	defer func() {
		r.Coverage = nil
		r.TakeNotes()
		r.Rollback(mark)
		r.run, r.Tracer = nil, nil
	}()
	if len(r.pins) > 0 {
		r.Attempt(r.storeStatics)
	}
	if r.err == nil {
		err = work(r)
	}
	for _, cause := range []error{ctx.Err(), r.err, err} {
		if cause != nil {
			return Report{}, cause
		}
	}
	return r.report(), nil
}

func (w *World) newRun(ctx context.Context, options Options) (*Run, error) {
	w.load()
	class := w.program.Universe.Lookup(options.Class)
	if class == nil {
		return nil, errs.BadRequestf("there is no class %s", options.Class)
	}
	booted, err := w.machine(ctx, variant{})
	if err != nil {
		return nil, err
	}
	r := &Run{machine: booted, Class: class, ctx: ctx, options: options, origins: map[*interp.Object]interp.Site{}, inputs: newInputs()}
	// A boot with one static set may take another way, and read more of those that are set.
	for {
		wanted, err := r.pinStatics()
		if err != nil {
			return nil, err
		}
		if wanted.key == r.variant.key {
			return r, r.readSettings()
		}
		r.machine, err = w.machine(ctx, wanted)
		if err != nil {
			return nil, err
		}
	}
}

// Attempt runs script code under a fresh budget, and reports whether it got to its end. The first
// exception that escapes becomes the run's.
func (r *Run) Attempt(work func()) bool {
	outcome := r.Do(r.ctx, runBudget, work)
	r.quiet, r.isStopped = 0, r.isStopped || outcome.IsStopped
	if thrown := outcome.Exception; thrown != nil && r.exception == nil {
		r.exception = &Exception{Type: interp.RuntimeFullName(thrown.Object.Type.Symbol), Stack: []Frame{}}
		r.Do(r.ctx, runBudget, func() {
			r.exception = r.describe(thrown)
			r.exception.NullInput = r.blame(thrown)
		})
	}
	return outcome.Exception == nil && !outcome.IsStopped && r.err == nil
}

// IsStopped reports whether an attempt has passed its budget.
func (r *Run) IsStopped() bool { return r.isStopped }

func (m *machine) describe(thrown *interp.Exception) *Exception {
	described := &Exception{Type: interp.RuntimeFullName(thrown.Object.Type.Symbol), Stack: []Frame{}}
	m.Try(func() { described.Message = PlainText(m.Get(thrown.Object, "Message")) })
	for _, site := range thrown.Stack {
		described.Stack = append(described.Stack, Frame{Method: site.Func.FullName(), Location: site.Span().Location()})
	}
	return described
}

func (r *Run) report() Report {
	notes, isInexact := r.TakeNotes()
	if isInexact && r.exception != nil {
		if note, isUnusable := r.unusableCore(notes); isUnusable {
			return Report{Inputs: r.listed, Notes: []Note{note}}
		}
	}
	report := Report{Inputs: r.listed, Exact: !isInexact, Notes: []Note{}, Exception: r.exception, Applied: r.used}
	for _, note := range notes {
		if described := noteOf(note); !slices.Contains(report.Notes, described) {
			report.Notes = append(report.Notes, described)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(r.options.Set)) {
		if !r.used[key] && !strings.HasPrefix(key, ForcedPrefix) && r.exception == nil && !r.isStopped {
			report.Notes = append(report.Notes, Note{Message: "the input " + key + " was set, but nothing read it"})
		}
	}
	report.Notes = append(report.Notes, r.codePageNotes()...)
	for i, note := range report.Notes {
		if part := r.Class.Parts[0]; note.File == "" {
			report.Notes[i].Location = part.NameSpan().Location()
		}
	}
	return report
}

// ForcedPrefix starts the keys of inputs that a caller reads for itself, such as forced conditions.
const ForcedPrefix = "@"

// Code returns the version of the sources that is running.
func (r *Run) Code() *model.Compilation { return r.world.config.Code }

func (r *Run) scope() *symbols.Scope { return r.Class.Parts[0].Scope() }

// quietly keeps reads from being listed as inputs, until the function that it returns is called.
func (r *Run) quietly() func() {
	r.quiet++
	return func() { r.quiet-- }
}
