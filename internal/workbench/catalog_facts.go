package workbench

import (
	"context"
	"errors"
	"maps"
	"runtime"
	"slices"

	"artificers-scrollwork/internal/catalog"
	"artificers-scrollwork/internal/facts"
	"artificers-scrollwork/internal/index"
	"artificers-scrollwork/internal/world"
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
	hire := func(files int) (workers []catalog.Worker, _ error) {
		if s.Live || files <= fewFiles {
			return []catalog.Worker{s.idleWorker(snapshot, classes)}, nil
		}
		sources, _ := snapshot.Runnable()
		for range min(runtime.GOMAXPROCS(0), maxFactWorlds) {
			w := world.New(world.Config{Root: s.Shard.Base, Defines: s.Shard.Defines, Sources: sources, Client: gameClient})
			workers = append(workers, func(ctx context.Context, file string) (found catalog.Findings, _ error) {
				for _, class := range classes[file] {
					found.Add(factsOf(ctx, w, class), class.Line)
				}
				return found, nil
			})
		}
		return workers, nil
	}
	return s.runPass(ctx, "Finding what items and creatures are",
		catalog.Pass{Job: catalog.Running, Stamp: stamp, Files: slices.Sorted(maps.Keys(classes)), Only: only, Hire: hire})
}

type classesByFile map[string][]index.Class

// idleWorker finds facts in the session's own world, which a save may meanwhile move past the snapshot.
func (s *Session) idleWorker(snapshot *index.Snapshot, classes classesByFile) catalog.Worker {
	var w *world.World
	var seen *index.Snapshot
	return func(ctx context.Context, file string) (found catalog.Findings, err error) {
		if current := s.scripts.current.Load(); w == nil || current != seen {
			if w, err = s.currentWorld(ctx); err != nil {
				return found, err
			}
			seen = current
		}
		for _, class := range classes[file] {
			var f *facts.Facts
			if err := s.idler.run(ctx, func(attempt context.Context) {
				// A request needs the boot too, so it must not cut one short. A fault in it shows again below.
				_, _ = boot(ctx, w)
				f = factsOf(attempt, w, class)
			}); err != nil {
				return found, err
			}
			found.Add(f, class.Line)
		}
		found.IsOutdated = s.scripts.current.Load() != snapshot
		return found, nil
	}
}

// factsOf gives nil for a class that has no facts, and only a note of why for one that cannot be run.
func factsOf(ctx context.Context, w *world.World, class index.Class) (f *facts.Facts) {
	err := contain(func() (err error) {
		f, err = facts.Of(ctx, w, class.Name)
		return err
	})
	if err == nil || errors.Is(err, world.ErrBadRequest) {
		return f
	}
	return &facts.Facts{
		Class: class.Name, File: class.File, Values: map[string][]any{}, Ranges: map[string][2]float64{},
		Notes: []world.Note{{File: class.File, Line: class.Line, Message: err.Error()}},
	}
}
