// Package facts runs an item's or creature's constructor, and reports what the result can be.
package facts

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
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

	// Uses has the code that the runs executed, and the files whose lines the facts name.
	// After a save, the facts can differ only if Changes.Touch(Uses) or sim.Startup.MayDiffer.
	Uses []model.Key `json:"-"`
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
	found := &Facts{
		Class: class, Values: map[string][]any{}, Ranges: map[string][2]float64{}, Notes: []sim.Note{}, Exact: true,
	}
	stops := 0
	var coverage sim.Coverage
	try := func(newDice func() sim.Dice) (err error) {
		if stops == maxStops {
			return nil
		}
		var report sim.Report
		var isStopped bool
		refusal := schedule(func(ctx context.Context) {
			options := sim.Options{Class: class, Dice: newDice(), SkipStatics: true, Coverage: &coverage}
			report, err = rev.Run(ctx, options, func(r *sim.Run) error {
				defer func() { isStopped = r.IsStopped() }()
				r.NoteShown(found.Values)
				return found.observe(r)
			})
		})
		if refusal != nil {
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
	found.Uses = append(coverage.Keys(), model.FileKey(found.File))
	found.Uses = append(found.Uses, sim.FileKeys(found.Notes, found.Exception)...)
	return found, nil
}

// observe constructs one object, and adds what it is to the facts.
func (f *Facts) observe(r *sim.Run) error {
	class := r.Class
	ctor := sim.DefaultConstructor(class)
	switch {
	case !dialect.IsEntity(class):
		return errs.BadRequestf("%s is neither an item nor a mobile", f.Class)
	case class.IsAbstract() || class.IsOpen:
		return errs.BadRequestf("%s is abstract or generic: ask about one of its subclasses", f.Class)
	case ctor == nil:
		return errs.BadRequestf("%s has no constructor without arguments", f.Class)
	}
	f.File = class.Parts[0].Unit.Source.Path
	f.Constructable = dialect.IsConstructable(ctor)
	object, isComplete := r.Construct(ctor)
	read := func(base *symbols.Type, names []string, add func(name string, v any)) {
		for i := 0; i < len(names) && isComplete; i++ {
			var v any
			v, isComplete = r.Read(object, base, names[i])
			add(names[i], v)
		}
	}
	for _, members := range dialect.Facts {
		if base := r.View.Lookup(members.Class); class.DerivesFrom(base) {
			read(base, members.Values, f.addValue)
			read(base, members.Ranges, f.widenRange)
		}
	}
	return nil
}

func (f *Facts) addValue(name string, v any) {
	if v != nil && !slices.Contains(f.Values[name], v) {
		f.Values[name] = append(f.Values[name], v)
	}
}

func (f *Facts) widenRange(name string, v any) {
	n, isNumber := v.(float64)
	if whole, isWhole := v.(int); isWhole {
		n = float64(whole)
	} else if !isNumber {
		return
	}
	seen, isSeen := f.Ranges[name]
	if !isSeen {
		seen = [2]float64{n, n}
	}
	f.Ranges[name] = [2]float64{min(seen[0], n), max(seen[1], n)}
}

func compareValues(a, b any) int {
	x, isNumber := a.(int)
	if y, areNumbers := b.(int); isNumber && areNumbers {
		return cmp.Compare(x, y)
	}
	return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b))
}
