package trials

import (
	"context"
	"slices"
)

// Older is an older version of a shard, with the outcomes of those of its trials that have been needed.
// It belongs to one goroutine at a time.
type Older struct {
	Version  string              // for the caller
	outcomes map[string]*Outcome // by class; the start-up's is under ""
}

// OnlyNew returns some outcomes without the faults that the same trial meets in the older version too.
// The tester is of that version.
func (o *Older) OnlyNew(ctx context.Context, tester *Tester, outcomes []Outcome) ([]Outcome, error) {
	left := slices.Clone(outcomes)
	for i, outcome := range outcomes {
		left[i].Faults = nil
		for _, fault := range outcome.Faults {
			then, err := o.outcomeOf(ctx, tester, fault.Class)
			if err != nil {
				return nil, err
			}
			isSame := func(old Fault) bool {
				return old.Rule == fault.Rule && old.Subject == fault.Subject && old.Detail == fault.Detail
			}
			if !slices.ContainsFunc(then.Faults, isSame) {
				left[i].Faults = append(left[i].Faults, fault)
			}
		}
	}
	return left, nil
}

func (o *Older) outcomeOf(ctx context.Context, tester *Tester, name string) (outcome *Outcome, err error) {
	if known := o.outcomes[name]; known != nil {
		return known, nil
	}
	outcome = &Outcome{}
	if class := tester.scripts.Lookup(name); name == "" {
		outcome, err = tester.Startup(ctx)
	} else if class != nil {
		err = tester.Try(ctx, *class, outcome)
	}
	if err != nil {
		return nil, err
	}
	if o.outcomes == nil {
		o.outcomes = map[string]*Outcome{}
	}
	outcome.Keys, o.outcomes[name] = nil, outcome
	return outcome, nil
}
