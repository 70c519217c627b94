package workbench

import (
	"context"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/model"
)

// filesPerFinder bounds memory, as a finder keeps the members of every type that it has met.
const filesPerFinder = 1000

// usesJob reads every file for the constants that reach the client as ids.
func (c *Catalog) usesJob(in inputs) *catalogJob {
	code := in.snapshot.Compilation()
	job := &catalogJob{id: catalog.UsesJob, label: "Finding where assets are used", snapshot: in.snapshot, code: code}
	for _, file := range in.snapshot.Files() {
		job.files = append(job.files, file.Path)
	}
	job.affectsAll = func(*model.Changes) (bool, error) { return true, nil }
	job.newWorkers = func(int) []catalog.Worker { return []catalog.Worker{usesWorker(code)} }
	return job
}

func usesWorker(code *model.Compilation) catalog.Worker {
	var finder *catalog.IDFinder
	filesRead := 0
	return func(_ context.Context, file string) (found catalog.Findings, _ error) {
		if filesRead%filesPerFinder == 0 {
			finder = catalog.NewIDFinder(code)
		}
		filesRead++
		// A fault of ours costs one file's uses.
		_ = errs.Recover(func() error {
			found.Uses = finder.In(file)
			return nil
		})
		return found, nil
	}
}
