package workbench

import (
	"context"
	"errors"
	"maps"
	"runtime"
	"slices"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// maxFactWorlds bounds memory, as each world holds a booted shard.
const maxFactWorlds = 3

// runConstructors brings the catalog's facts up to date. A command runs them in a world for each core.
// A live session runs them in the previews' world while that is idle, since a second takes 150 MB on ServUO.
func (s *Session) runConstructors(ctx context.Context, snapshot *index.Snapshot, only func(string) bool) (changed bool, err error) {
	gameClient, err := s.Client()
	if err != nil {
		return false, err
	}
	stamp := stampOf(snapshot, facts.Version, s.dataDigest())
	if gameClient != nil {
		stamp += gameClient.Fingerprint()
	}
	classes := classesByFile{}
	for _, class := range snapshot.Classes() {
		if (class.IsItem || class.IsMobile) && class.IsConcrete() {
			classes[class.File] = append(classes[class.File], class)
		}
	}
	newWorkers := func(files int) (workers []catalog.Worker, _ error) {
		if s.Live || files <= fewFiles {
			return []catalog.Worker{s.idleWorker(snapshot, classes)}, nil
		}
		sources := snapshot.Runnable()
		for range min(runtime.GOMAXPROCS(0), maxFactWorlds) {
			rev := sim.NewWorld(s.Shard).At(sources, gameClient)
			workers = append(workers, func(ctx context.Context, file string) (catalog.Findings, error) {
				return findIn(rev, classes[file], facts.AtOnce(ctx))
			})
		}
		return workers, nil
	}
	return s.runPass(ctx, "Finding what items and creatures are",
		catalog.Pass{Job: catalog.Running, Stamp: stamp, Files: slices.Sorted(maps.Keys(classes)), Only: only, NewWorkers: newWorkers})
}

type classesByFile map[string][]index.Class

// idleWorker finds facts in the session's own world, which a save may meanwhile move past the snapshot.
func (s *Session) idleWorker(snapshot *index.Snapshot, classes classesByFile) catalog.Worker {
	return func(ctx context.Context, file string) (catalog.Findings, error) {
		for {
			current := s.scripts.current.Load()
			rev, err := s.revision(current)
			if err != nil {
				return catalog.Findings{}, err
			}
			found, err := findIn(rev, classes[file], func(run func(context.Context)) error {
				return s.idler.run(ctx, func(attempt context.Context) {
					_, _ = rev.Boot(ctx) // a request needs the boot too, so it must not cut one short
					run(attempt)
				})
			})
			if !errors.Is(err, sim.ErrOutdated) {
				found.IsOutdated = s.scripts.current.Load() != snapshot
				return found, err
			}
		}
	}
}

// findIn finds the facts of some classes. One that cannot be run has none but a note of why.
func findIn(rev sim.Revision, classes []index.Class, schedule facts.Scheduler) (found catalog.Findings, _ error) {
	for _, class := range classes {
		var f *facts.Facts
		err := errs.Recover(func() (err error) {
			f, err = facts.InTurns(rev, class.Name, schedule)
			return err
		})
		if errors.Is(err, sim.ErrOutdated) {
			return found, err
		}
		if errors.Is(err, errs.ErrBadRequest) {
			continue
		}
		if err != nil {
			f = &facts.Facts{
				Class: class.Name, File: class.File, Values: map[string][]any{}, Ranges: map[string][2]float64{},
				Notes: []sim.Note{{Location: src.Location{File: class.File, Line: class.Line}, Message: err.Error()}},
			}
		}
		found.Add(f, class.Line)
	}
	return found, nil
}
