package workbench

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/model"
)

// filesPerReader bounds memory, as a reader keeps the members of every type that it has met.
const filesPerReader = 1000

// usesJob reads every file for the constants that reach the client as ids, and the classes that it makes.
func (c *Catalog) usesJob(in inputs) *catalogJob {
	var files []string
	for _, file := range in.snapshot.Files() {
		files = append(files, file.Path)
	}
	return &catalogJob{
		id: catalog.UsesJob, label: "Finding where assets are used", files: files, snapshot: in.snapshot,
		affectsAll: func(changes *model.Changes) (bool, error) { return changesDeclarations(changes), nil },
		newWorkers: func(int) []catalog.Worker { return []catalog.Worker{usesWorker(in.snapshot.Runnable())} },
	}
}

// changesDeclarations reports whether a name in any file may now mean something else, as when a member is hidden.
func changesDeclarations(changes *model.Changes) bool {
	return slices.ContainsFunc(changes.Files, func(file model.FileChange) bool { return !file.KeepsDeclarations() })
}

func usesWorker(code *model.Compilation) catalog.Worker {
	var reader *catalog.Reader
	filesRead := 0
	return func(_ context.Context, file string) (found catalog.Findings, _ error) {
		if filesRead%filesPerReader == 0 {
			reader = catalog.NewReader(code)
		}
		filesRead++
		err := errs.Recover(func() error {
			found = reader.In(file)
			return nil
		})
		found.DependsOnAll = err != nil // a fault of ours costs one file's uses, until the next save
		return found, nil
	}
}
