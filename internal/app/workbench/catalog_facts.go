package workbench

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// factsJob runs the constructor of every item and mobile.
func (c *Catalog) factsJob(in inputs) *catalogJob {
	job := catalogJob{
		id: catalog.FactsJob, label: "Finding what items and creatures are", environment: fmt.Sprint(facts.Version),
	}
	classes := slices.Concat(in.snapshot.ClassesOf("item"), in.snapshot.ClassesOf("mobile"))
	return c.runningJob(in, job, classes, findFacts)
}

// findFacts finds the facts of a class. One that cannot be run gets only a note that says why.
func findFacts(rev sim.Revision, schedule facts.Scheduler, class index.Class, found *catalog.Findings) error {
	var f *facts.Facts
	err := errs.Recover(func() (err error) {
		f, err = facts.InTurns(rev, class.Name, schedule)
		return err
	})
	switch {
	case wasInterrupted(err) || errors.Is(err, errs.ErrBadRequest):
		return err
	case err != nil:
		f = facts.Empty(class.Name)
		f.File = class.File
		f.Notes = []sim.Note{{Location: class.Location, Message: err.Error()}}
	}
	found.Add(f, class.Line)
	return err
}

// mayAlterBoot reports whether the changes that led to some inputs can have altered the booted shard.
// The new boot can tell: had the old one run any code that changed, this one would have reached that code too.
func (c *Catalog) mayAlterBoot(in inputs, mayDiffer func(*sim.Startup) bool) (bool, error) {
	startup, err := c.runs.at(in).Boot(c.tasks.ctx)
	switch {
	case wasInterrupted(err):
		return false, err
	case err != nil:
		return true, nil //nolint:nilerr // each class's facts get a note of it
	}
	return mayDiffer(startup), nil
}

// runEnvironment stands for what running code can read besides the scripts.
func (c *Catalog) runEnvironment(in inputs) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.dataDigest = dataDigest(c.shard)
	environment := fmt.Sprint(c.dataDigest, in.snapshot.ReferencesFingerprint())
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
