// Package trade finds what vendors sell and buy and what can be crafted, and where the two give gold for nothing.
//
// A stand-in player does the trading: a price that is asked is read from the list that the player is sent, and a price
// that is paid is the gold that a sale puts in the backpack.
package trade

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/sim"
)

// Version changes whenever stored results would no longer be what this package finds.
const Version = 1

// Certainty says how far a result can be trusted.
type Certainty struct {
	Exact     bool           `json:"exact" doc:"nothing unknown was met"`
	Notes     []sim.Note     `json:"notes"`
	Exception *sim.Exception `json:"exception,omitempty"`

	// Uses has the code that ran, as facts.Facts.Uses does.
	Uses []model.Key `json:"-"`
}

// Runner is where and when the shard's code runs.
type Runner struct {
	sim.Revision
	Schedule facts.Scheduler
}

// run does some work in one run. The scheduler may repeat it, so it must start from nothing each time.
func (runner Runner) run(
	class string, coverage *sim.Coverage, work func(*market) error,
) (certainty Certainty, err error) {
	var report sim.Report
	refusal := runner.Schedule(func(ctx context.Context) {
		m := &market{dice: &dice{Dice: sim.SeededDice(1)}}
		options := sim.Options{Class: class, Dice: m.dice, SkipStatics: true, Coverage: coverage}
		report, err = runner.Run(ctx, options, func(r *sim.Run) error {
			m.Run = r
			return work(m)
		})
	})
	if refusal != nil {
		return certainty, refusal
	}
	certainty = Certainty{
		Exact: report.Exact && report.Exception == nil, Notes: report.Notes, Exception: report.Exception,
		Uses: append(coverage.Keys(), sim.FileKeys(report.Notes, report.Exception)...),
	}
	return certainty, err
}

// dice can be changed within a run, and count their draws.
type dice struct {
	sim.Dice
	draws int
}

func (d *dice) Draw(n int64) int64 {
	d.draws++
	return d.Dice.Draw(n)
}

func (d *dice) Fraction() float64 {
	d.draws++
	return d.Dice.Fraction()
}

// with does some work with other dice, and reports whether it drew any.
func (d *dice) with(other sim.Dice, work func()) (hasDrawn bool) {
	usual, before := d.Dice, d.draws
	d.Dice = other
	work()
	d.Dice = usual
	return d.draws > before
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
