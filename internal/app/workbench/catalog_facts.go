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
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim/world"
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
			w := world.New(world.ConfigOf(s.Shard, sources, gameClient))
			workers = append(workers, func(ctx context.Context, file string) (catalog.Findings, error) {
				return findIn(w, classes[file], facts.AtOnce(ctx)), nil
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
	var w *world.World
	var seen *index.Snapshot
	return func(ctx context.Context, file string) (found catalog.Findings, err error) {
		if current := s.scripts.current.Load(); w == nil || current != seen {
			w, err = s.currentWorld(ctx)
			if err != nil {
				return found, err
			}
			seen = current
		}
		found = findIn(w, classes[file], func(run func(context.Context)) error {
			return s.idler.run(ctx, func(attempt context.Context) {
				_, _ = w.Boot(ctx) // a request needs the boot too, so it must not cut one short
				run(attempt)
			})
		})
		found.IsOutdated = s.scripts.current.Load() != snapshot
		return found, nil
	}
}

// findIn finds the facts of some classes. One that cannot be run has none but a note of why.
func findIn(w *world.World, classes []index.Class, schedule facts.Scheduler) (found catalog.Findings) {
	for _, class := range classes {
		var f *facts.Facts
		err := errs.Recover(func() (err error) {
			f, err = facts.InTurns(w, class.Name, schedule)
			return err
		})
		if errors.Is(err, errs.ErrBadRequest) {
			continue
		}
		if err != nil {
			f = &facts.Facts{
				Class: class.Name, File: class.File, Values: map[string][]any{}, Ranges: map[string][2]float64{},
				Notes: []world.Note{{File: class.File, Line: class.Line, Message: err.Error()}},
			}
		}
		found.Add(f, class.Line)
	}
	return found
}
