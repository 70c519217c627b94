package workbench

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/analysis/loot"
	"artificers-scrollwork/internal/analysis/trade"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// maxCatalogWorlds bounds memory, as each world holds a booted shard.
const maxCatalogWorlds = 3

// classRunner runs one class, and adds what it learns to some findings.
type classRunner func(sim.Revision, facts.Scheduler, index.Class, *catalog.Findings) error

// runningJob is a job that runs some classes. A command does so in a world for each core.
// A live session uses the previews' world while that is idle, since a second one takes 150 MB on ServUO.
func (c *Catalog) runningJob(in inputs, job catalogJob, classes []index.Class, run classRunner) *catalogJob {
	byFile := map[string][]index.Class{}
	for _, class := range classes {
		if class.IsConcrete() {
			byFile[class.File] = append(byFile[class.File], class)
		}
	}
	// The list of classes comes from the broken files, so it may lack one until they are mended.
	var brokenFiles []model.Key
	for _, problem := range in.snapshot.HeldBack() {
		brokenFiles = append(brokenFiles, model.FileKey(problem.File))
	}
	workerOn := func(rev sim.Revision, schedule func(context.Context) facts.Scheduler) catalog.Worker {
		return func(ctx context.Context, file string) (catalog.Findings, error) {
			found, err := runClasses(rev, schedule(ctx), byFile[file], run)
			found.Dependencies = append(found.Dependencies, brokenFiles...)
			return found, err
		}
	}
	job.files, job.snapshot = slices.Sorted(maps.Keys(byFile)), in.snapshot
	job.environment += c.runEnvironment(in)
	job.affectsAll = func(changes *model.Changes) (bool, error) {
		return c.mayAlterBoot(in, func(startup *sim.Startup) bool { return startup.MayDiffer(changes) })
	}
	job.newWorkers = func(files int) (workers []catalog.Worker) {
		if c.isLive || files <= fewFiles {
			return []catalog.Worker{workerOn(c.runs.at(in), c.whenIdle(c.runs.at(in)))}
		}
		for range min(runtime.GOMAXPROCS(0), maxCatalogWorlds) {
			rev := c.runs.world.Sibling().At(in.snapshot.Runnable(), in.client)
			workers = append(workers, workerOn(rev, facts.AtOnce))
		}
		return workers
	}
	return &job
}

// whenIdle gives schedulers for the session's own world, which give way to requests.
func (c *Catalog) whenIdle(rev sim.Revision) func(context.Context) facts.Scheduler {
	return func(ctx context.Context) facts.Scheduler {
		return func(run func(context.Context)) error {
			return c.runs.priority.runWhenIdle(ctx, func(attempt context.Context) {
				// A request needs the boot too, so it must not cut one short. The run reports a failure.
				_, _ = rev.Boot(c.tasks.ctx)
				run(attempt)
			})
		}
	}
}

// runClasses passes over a class that is not for the job. One that fails is tried again after any change.
func runClasses(
	rev sim.Revision, schedule facts.Scheduler, classes []index.Class, run classRunner,
) (found catalog.Findings, _ error) {
	for _, class := range classes {
		err := errs.Recover(func() error { return run(rev, schedule, class, &found) })
		if wasInterrupted(err) {
			return found, err
		}
		found.DependsOnAll = found.DependsOnAll || err != nil && !errors.Is(err, errs.ErrBadRequest)
	}
	return found, nil
}

// tradeJob trades with every vendor, and reads every craft system.
func (c *Catalog) tradeJob(in inputs) *catalogJob {
	job := catalogJob{
		id: catalog.TradeJob, label: "Trading with the vendors", environment: fmt.Sprint(trade.Version),
		followsDeclarations: true,
	}
	classes := slices.Concat(in.snapshot.Descendants(dialect.BaseVendor), in.snapshot.Descendants(dialect.CraftSystem))
	return c.runningJob(in, job, classes, findTrade)
}

func findTrade(rev sim.Revision, schedule facts.Scheduler, class index.Class, found *catalog.Findings) error {
	runner := trade.Runner{Revision: rev, Schedule: schedule}
	if class.IsMobile {
		vendor, err := trade.VendorOf(runner, class.Name)
		if err == nil {
			found.AddVendor(vendor)
		}
		return err
	}
	system, err := trade.CraftOf(runner, class.Name)
	if err == nil {
		found.AddCraft(system)
	}
	return err
}

// killsJob kills every creature a few times. Vendors seldom can be, and are left out.
func (c *Catalog) killsJob(in inputs) *catalogJob {
	isVendor := map[string]bool{}
	for _, class := range in.snapshot.Descendants(dialect.BaseVendor) {
		isVendor[class.Name] = true
	}
	creatures := slices.DeleteFunc(slices.Clone(in.snapshot.Descendants(dialect.BaseCreature)),
		func(class index.Class) bool { return isVendor[class.Name] })
	job := catalogJob{
		id: catalog.KillsJob, label: "Finding what creatures drop", environment: fmt.Sprint(loot.Version),
		followsDeclarations: true,
	}
	return c.runningJob(in, job, creatures, findKills)
}

func findKills(rev sim.Revision, schedule facts.Scheduler, class index.Class, found *catalog.Findings) error {
	sample, err := loot.InTurns(rev, catalog.SampleOf(class.Name), schedule)
	if err == nil {
		found.AddKills(sample)
	}
	return err
}
