// Package facts runs an item's or creature's constructor, and reports what the result can be.
package facts

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim"
)

// Version changes whenever stored facts would no longer be what this package finds.
const Version = 1

// maxStops is how many runs may pass their budget before the rest are given up.
const maxStops = 2

// Facts is what the objects of a class can be when they are new.
type Facts struct {
	Class         string                `json:"class"`
	File          string                `json:"file"`
	Constructable bool                  `json:"constructable" doc:"[add and spawners may use the constructor"`
	Values        map[string][]any      `json:"values" doc:"each value seen, for ItemID, Hue, Name, LabelNumber, Body and Tamable"`
	Ranges        map[string][2]float64 `json:"ranges" doc:"the lowest and highest seen, for Weight, stats, hits, damage, fame, karma and taming skill"`
	Exact         bool                  `json:"exact" doc:"every outcome of every random draw was tried, and nothing unknown was met"`
	Notes         []sim.Note            `json:"notes"`
	Exception     *sim.Exception        `json:"exception,omitempty" doc:"what the constructor threw, in at least one run"`

	// Uses has the code that the runs executed, and the files whose lines the facts name. It is valid only in
	// this process. After a save, the facts can differ only if Changes.Touch(Uses) or sim.Startup.MayDiffer.
	Uses []model.Key `json:"-"`
}

// family is a base class, and the members that are read from its objects as that class declares them.
type family struct {
	base           string
	values, ranges []string
}

var families = []family{
	{"Server.Item", []string{"ItemID", "Hue", "Name", "LabelNumber"}, []string{"Weight"}},
	{"Server.Mobile", []string{"Body", "Hue", "Name"}, []string{"Str", "Dex", "Int", "HitsMax", "Fame", "Karma"}},
	{"Server.Mobiles.BaseCreature", []string{"Tamable"}, []string{"DamageMin", "DamageMax", "MinTameSkill"}},
}

// Of finds the facts of an item or mobile class, by its full name. A class that is neither, is abstract
// or has no constructor without arguments gives an error that wraps errs.ErrBadRequest.
func Of(ctx context.Context, rev sim.Revision, class string) (*Facts, error) {
	return InTurns(rev, class, AtOnce(ctx))
}

// Scheduler decides when a run happens. It may cancel one, and then calls run again or returns an error.
type Scheduler func(run func(context.Context)) error

// AtOnce is the scheduler that makes no run wait.
func AtOnce(ctx context.Context) Scheduler {
	return func(run func(context.Context)) error {
		run(ctx)
		return nil
	}
}

// InTurns is Of, with each run of the constructor handed to a scheduler.
func InTurns(rev sim.Revision, class string, schedule Scheduler) (*Facts, error) {
	found := &Facts{Class: class, Values: map[string][]any{}, Ranges: map[string][2]float64{}, Notes: []sim.Note{}, Exact: true}
	stops := 0
	var coverage sim.Coverage
	try := func(fresh func() sim.Dice) (err error) {
		if stops == maxStops {
			return nil
		}
		var report sim.Report
		var isStopped bool
		if refusal := schedule(func(ctx context.Context) {
			report, err = rev.Run(ctx, sim.Options{Class: class, Dice: fresh(), SkipStatics: true, Coverage: &coverage}, func(r *sim.Run) error {
				defer func() { isStopped = r.IsStopped() }()
				r.Shows(found.Values)
				return found.observe(r)
			})
		}); refusal != nil {
			return refusal
		}
		if isStopped {
			stops++
		}
		found.Exact = found.Exact && report.Exact && report.Exception == nil
		if found.Exception == nil {
			found.Exception = report.Exception
		}
		for _, note := range report.Notes {
			if !slices.Contains(found.Notes, note) {
				found.Notes = append(found.Notes, note)
			}
		}
		return err
	}
	isComplete, err := explore(try)
	if err != nil {
		return nil, err
	}
	found.Exact = found.Exact && isComplete
	for _, values := range found.Values {
		slices.SortFunc(values, compareValues)
	}
	found.Uses = append(coverage.Keys(), found.fileKeys()...)
	return found, nil
}

// fileKeys returns the keys of the files that the facts point into, where any edit may move a line.
func (f *Facts) fileKeys() []model.Key {
	keys := []model.Key{model.FileKey(f.File)}
	for _, note := range f.Notes {
		keys = append(keys, model.FileKey(note.File))
	}
	if f.Exception != nil {
		for _, frame := range f.Exception.Stack {
			keys = append(keys, model.FileKey(frame.File))
		}
	}
	return keys
}

func (f *Facts) observe(r *sim.Run) error {
	class := r.Class
	ctor := sim.PlainConstructor(class)
	switch {
	case !slices.ContainsFunc(families, func(each family) bool { return class.DerivesFrom(r.Universe.Lookup(each.base)) }):
		return errs.BadRequestf("%s is neither an item nor a mobile", f.Class)
	case class.IsAbstract() || class.IsOpen:
		return errs.BadRequestf("%s is abstract or generic: ask about one of its subclasses", f.Class)
	case ctor == nil:
		return errs.BadRequestf("%s has no constructor without arguments", f.Class)
	}
	f.File, f.Constructable = class.Parts[0].Unit.Source.Path, sim.IsConstructable(ctor)
	r.Attempt(func() {
		made := r.Allocate(r.Type(class))
		r.Construct(made, r.Func(symbols.Ref{Member: ctor, In: class}))
		for _, each := range families {
			if base := r.Universe.Lookup(each.base); class.DerivesFrom(base) {
				f.read(r, made, base, each)
			}
		}
	})
	return nil
}

func (f *Facts) read(r *sim.Run, o *interp.Object, base *symbols.Type, wanted family) {
	for _, name := range wanted.values {
		if v := plain(r, o, base, name); v != nil && !slices.Contains(f.Values[name], v) {
			f.Values[name] = append(f.Values[name], v)
		}
	}
	for _, name := range wanted.ranges {
		var n float64
		switch v := plain(r, o, base, name).(type) {
		case int:
			n = float64(v)
		case float64:
			n = v
		default:
			continue
		}
		seen, isSeen := f.Ranges[name]
		if !isSeen {
			seen = [2]float64{n, n}
		}
		f.Ranges[name] = [2]float64{min(seen[0], n), max(seen[1], n)}
	}
}
