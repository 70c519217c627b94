package workbench

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// maxFactWorlds bounds memory, as each world holds a booted shard.
const maxFactWorlds = 3

type classesByFile map[string][]index.Class

// factsJob runs the constructor of every item and mobile. A command does so in a world for each core.
// A live session uses the previews' world while that is idle, since a second one takes 150 MB on ServUO.
func (c *Catalog) factsJob(in inputs) *catalogJob {
	classes := classesByFile{}
	for _, class := range in.snapshot.Classes() {
		if (class.IsItem || class.IsMobile) && class.IsConcrete() {
			classes[class.File] = append(classes[class.File], class)
		}
	}
	return &catalogJob{
		id: catalog.FactsJob, label: "Finding what items and creatures are", files: slices.Sorted(maps.Keys(classes)),
		snapshot: in.snapshot, environment: c.factsEnvironment(in),
		affectsAll: func(changes *model.Changes) (bool, error) { return c.mayAlterBoot(in, changes) },
		newWorkers: func(files int) []catalog.Worker {
			if c.isLive || files <= fewFiles {
				return []catalog.Worker{c.backgroundWorker(in, classes)}
			}
			return c.parallelWorkers(in, classes)
		},
	}
}

// mayAlterBoot reports whether the changes that led to some inputs can have altered the booted shard.
// The new boot can tell: had the old one run any code that changed, this one would have reached that code too.
func (c *Catalog) mayAlterBoot(in inputs, changes *model.Changes) (bool, error) {
	startup, err := c.runs.at(in).Boot(c.tasks.ctx)
	switch {
	case wasInterrupted(err):
		return false, err
	case err != nil:
		return true, nil //nolint:nilerr // each class's facts get a note of it
	}
	return startup.MayDiffer(changes), nil
}

// factsEnvironment stands for what constructors can read besides the scripts.
func (c *Catalog) factsEnvironment(in inputs) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.dataDigest = dataDigest(c.shard)
	environment := fmt.Sprint(facts.Version, c.dataDigest, in.snapshot.ReferencesFingerprint())
	if in.client != nil {
		environment += in.client.Fingerprint()
	}
	return environment
}

var dataFolders = []string{"Config", "Data"}

// isInDataFolder reports whether a path may be one that dataDigest covers.
func isInDataFolder(file string) bool {
	return slices.ContainsFunc(strings.Split(file, "/"), func(part string) bool {
		return slices.ContainsFunc(dataFolders, func(folder string) bool { return strings.EqualFold(part, folder) })
	})
}

// dataDigest changes when a file in the shard's Config or Data folder does.
func dataDigest(s *shard.Shard) string {
	digest := sha256.New()
	addFile := func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return nil //nolint:nilerr // what cannot be listed adds nothing
		}
		if info, err := entry.Info(); err == nil {
			fmt.Fprintln(digest, path, info.Size(), info.ModTime().UnixNano())
		}
		return nil
	}
	for _, folder := range dataFolders {
		_ = filepath.WalkDir(shard.Child(s.Base, folder), addFile) // addFile never fails
	}
	return string(digest.Sum(nil))
}

// backgroundWorker finds facts in the session's own world, and gives way to requests.
func (c *Catalog) backgroundWorker(in inputs, classes classesByFile) catalog.Worker {
	rev := c.runs.at(in)
	// The list of classes comes from the broken files, so it may lack one until they are mended.
	var brokenFiles []model.Key
	for _, problem := range in.snapshot.HeldBack() {
		brokenFiles = append(brokenFiles, model.FileKey(problem.File))
	}
	return func(ctx context.Context, file string) (catalog.Findings, error) {
		found, err := findFacts(rev, classes[file], func(run func(context.Context)) error {
			return c.runs.priority.runWhenIdle(ctx, func(attempt context.Context) {
				// A request needs the boot too, so it must not cut one short. The run reports a failure.
				_, _ = rev.Boot(c.tasks.ctx)
				run(attempt)
			})
		})
		found.Dependencies = append(found.Dependencies, brokenFiles...)
		return found, err
	}
}

func (c *Catalog) parallelWorkers(in inputs, classes classesByFile) (workers []catalog.Worker) {
	for range min(runtime.GOMAXPROCS(0), maxFactWorlds) {
		rev := c.runs.world.Sibling().At(in.snapshot.Runnable(), in.client)
		workers = append(workers, func(ctx context.Context, file string) (catalog.Findings, error) {
			return findFacts(rev, classes[file], facts.AtOnce(ctx))
		})
	}
	return workers
}

// findFacts finds the facts of some classes. One that cannot be run gets only a note that says why.
func findFacts(rev sim.Revision, classes []index.Class, schedule facts.Scheduler) (found catalog.Findings, _ error) {
	for _, class := range classes {
		var f *facts.Facts
		err := errs.Recover(func() (err error) {
			f, err = facts.InTurns(rev, class.Name, schedule)
			return err
		})
		switch {
		case wasInterrupted(err):
			return found, err
		case errors.Is(err, errs.ErrBadRequest):
			continue
		case err != nil:
			found.DependsOnAll = true
			f = &facts.Facts{
				Class: class.Name, File: class.File, Values: map[string][]any{}, Ranges: map[string][2]float64{},
				Notes: []sim.Note{{Location: src.Location{File: class.File, Line: class.Line}, Message: err.Error()}},
			}
		}
		found.Add(f, class.Line)
	}
	return found, nil
}
