package workbench

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/analysis/trade"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/shard/index"
)

const economyKey = "economy"

// economy is the rule of that name. The catalog's prices suggest loops, and a stand-in player then tries each.
type economy struct {
	catalog *Catalog

	mu   sync.Mutex
	last *verdict
}

// verdict is what became of some plans. The index keeps the latest.
type verdict struct {
	Version string // of the trade job
	Plans   string // a digest of the plans, and of all but the scripts that trying them can read
	Proven  []provenPlan
	Skipped []check.Skip

	snapshot *index.Snapshot // nil if it is from the index
	uses     []model.Key
}

type provenPlan struct {
	Plan    trade.Plan
	Finding check.Finding
}

func (e *economy) check(ctx context.Context, request ruleRequest) (*check.Result, error) {
	c := e.catalog
	if err := c.complete(ctx, request.inputs, catalog.TradeJob); err != nil {
		return nil, err
	}
	vendors, err := catalog.Vendors(ctx, c.db)
	if err != nil {
		return nil, err
	}
	crafts, err := catalog.Crafts(ctx, c.db)
	if err != nil {
		return nil, err
	}
	now, err := e.verdictOn(ctx, request.inputs, trade.Plans(vendors, crafts))
	if err != nil {
		return nil, err
	}
	result := &check.Result{Skipped: slices.Concat(now.Skipped, unreadTraders(request.snapshot, vendors, crafts))}
	wasProven := e.olderProver(ctx, request)
	for _, each := range now.Proven {
		isOld, err := wasProven(each.Plan)
		switch {
		case err != nil:
			return nil, err
		case isOld:
			result.Old++
		default:
			result.Findings = append(result.Findings, each.Finding)
		}
	}
	return result, nil
}

// unreadTraders lists the vendors and craft systems whose code threw, so that their prices are not all known.
func unreadTraders(snapshot *index.Snapshot, vendors []*trade.Vendor, crafts []*trade.Craft) (skips []check.Skip) {
	add := func(name string, certainty trade.Certainty) {
		if class := snapshot.Lookup(name); class != nil && certainty.Exception != nil {
			skips = append(skips, check.EconomySkip(name, class.Location, "", certainty))
		}
	}
	for _, vendor := range vendors {
		add(vendor.Class, vendor.Certainty)
	}
	for _, system := range crafts {
		add(system.Class, system.Certainty)
	}
	return skips
}

// olderProver returns a function that says whether a plan also works in the request's older version, if it has one.
func (e *economy) olderProver(ctx context.Context, request ruleRequest) func(trade.Plan) (bool, error) {
	world := e.catalog.runs.world.Sibling()
	var prover trade.Prover
	return func(plan trade.Plan) (bool, error) {
		if request.older == nil {
			return false, nil
		}
		older, err := request.older()
		if err != nil {
			return false, err
		}
		runner := trade.Runner{Revision: world.At(older.Runnable(), request.client), Schedule: facts.AtOnce(ctx)}
		loop, err := prover.Prove(runner, plan)
		return err == nil && loop.IsProven(), ctx.Err()
	}
}

// verdictOn tries some plans, unless nothing that they ran has changed since they were last tried.
func (e *economy) verdictOn(ctx context.Context, in inputs, plans [][]trade.Plan) (*verdict, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	job := e.catalog.tradeJob(in)
	text, err := json.Marshal(plans)
	if err != nil {
		return nil, err
	}
	next := &verdict{Version: job.version(), Plans: fmt.Sprintf("%x", sha256.Sum256(append(text, job.environment...)))}
	if e.last == nil {
		e.last = &verdict{}
		_ = store.Get(ctx, e.catalog.db, economyKey, e.last) // without it, the plans are tried again
	}
	switch {
	case e.last.Plans == next.Plans && e.last.Version == next.Version:
		return e.last, nil
	case e.last.Plans == next.Plans && e.stillHolds(in):
		next.Proven, next.Skipped, next.uses = e.last.Proven, e.last.Skipped, e.last.uses
	default:
		if err := e.tryAll(ctx, in, plans, next); err != nil {
			return nil, err
		}
	}
	next.snapshot, e.last = in.snapshot, next
	return next, store.Set(ctx, e.catalog.db, economyKey, next)
}

func (e *economy) stillHolds(in inputs) bool {
	if e.last.snapshot == nil {
		return false
	}
	changes := model.Diff(e.last.snapshot.Runnable(), in.snapshot.Runnable())
	altersBoot, err := e.catalog.tradeJob(in).affectsAll(changes)
	return err == nil && !altersBoot && !changes.Touch(e.last.uses)
}

func (e *economy) tryAll(ctx context.Context, in inputs, plans [][]trade.Plan, into *verdict) error {
	return e.catalog.tasks.track("Looking for gold from nothing", func(report progressFunc) error {
		var prover trade.Prover
		prove := func(plan trade.Plan) (*trade.Loop, error) {
			return prover.Prove(e.catalog.runs.trader(ctx, in), plan)
		}
		for i, ways := range plans {
			report(i, len(plans))
			if err := into.try(prove, in.snapshot, ways); err != nil {
				return err
			}
			into.uses = slices.Compact(slices.Sorted(slices.Values(into.uses)))
		}
		return nil
	})
}

// try goes through the ways to gain gold on one item, until one works.
func (v *verdict) try(prove func(trade.Plan) (*trade.Loop, error), snapshot *index.Snapshot, ways []trade.Plan) error {
	var skips []check.Skip
	for _, plan := range ways {
		loop, err := prove(plan)
		if err != nil {
			return err
		}
		v.uses = append(v.uses, loop.Uses...)
		if loop.IsProven() {
			v.Proven = append(v.Proven, provenPlan{plan, check.EconomyFinding(loop)})
			return nil
		}
		if loop.IsInDoubt() && skips == nil {
			var at src.Location
			if class := snapshot.Lookup(plan.Buyer.Vendor); class != nil {
				at = class.Location
			}
			skips = append(skips, check.EconomySkip(loop.Class, at, loop.Obstacle, loop.Certainty))
			v.uses = append(v.uses, model.FileKey(at.File))
		}
	}
	v.Skipped = append(v.Skipped, skips...)
	return nil
}
