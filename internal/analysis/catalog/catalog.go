// Package catalog keeps, in the index, what joins scripts to the client's assets: the facts of each item
// and mobile class, and the ids that each class names.
//
// Work is done and stored one script file at a time, under a stamp of all that it depended on. So a pass that is
// cut short loses little, and what an old stamp holds can still be shown until it has been redone.
package catalog

import (
	"context"
	"database/sql"
	"encoding/json"
	"maps"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/base/store"
)

// Job is one way of looking at a file.
type Job string

// The jobs.
const (
	Running Job = "run"  // constructors, for facts
	Reading Job = "read" // code, for the constants that reach the client as ids
)

// Use is a class that uses an asset.
type Use struct {
	Class string `json:"class"`
	File  string `json:"file"`
	Line  int    `json:"line"`
	Kind  string `json:"-"` // static, body, gump or cliloc
	ID    int    `json:"-"`
	IsOwn bool   `json:"isOwn" doc:"it is the art or name of the class's own objects, and not only a number in its code"`
}

// Findings are what a job found in one file.
type Findings struct {
	Facts []*facts.Facts
	Uses  []Use
	// IsOutdated says that the pass's stamp no longer held. The findings are shown, and the next pass redoes them.
	IsOutdated bool
}

// Add takes the facts of the class at a line, with the assets that they name.
func (found *Findings) Add(f *facts.Facts, line int) {
	found.Facts, found.Uses = append(found.Facts, f), append(found.Uses, ownUses(f, line)...)
}

// Worker looks at files, one after another.
type Worker func(ctx context.Context, file string) (Findings, error)

// Pass brings a job's findings up to date.
type Pass struct {
	DB    *store.DB
	Job   Job
	Stamp string
	Files []string // all that the job is for; what is stored about others is dropped
	// Only, if set, limits the work to some of the files.
	Only func(file string) bool
	// NewWorkers is told how many files are out of date, if any are. Its workers run in parallel.
	NewWorkers func(files int) ([]Worker, error)
	Report     func(done, total int)
}

// filesPerWrite is how much work a cancelled pass can lose.
const filesPerWrite = 200

// Run does the pass, and reports whether it changed anything.
func (p Pass) Run(ctx context.Context) (changed bool, err error) {
	stale, gone, err := p.survey(ctx)
	if err == nil && len(gone) > 0 {
		err = p.replace(ctx, gone, nil)
	}
	if err != nil || len(stale) == 0 {
		return len(gone) > 0, err
	}
	workers, err := p.NewWorkers(len(stale))
	if err != nil {
		return false, err
	}
	var done atomic.Int64
	for files := range slices.Chunk(stale, filesPerWrite) {
		found := make([]Findings, len(files))
		var taken atomic.Int64
		group, working := errgroup.WithContext(ctx)
		for _, work := range workers {
			group.Go(func() (err error) {
				for i := int(taken.Add(1)) - 1; i < len(files) && err == nil; i = int(taken.Add(1)) - 1 {
					found[i], err = work(working, files[i])
					if err == nil {
						err = working.Err()
					}
					p.Report(int(done.Add(1)), len(stale))
				}
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return changed, err
		}
		if err := p.replace(ctx, files, found); err != nil {
			return changed, err
		}
		changed = true
	}
	return true, nil
}

func (p Pass) survey(ctx context.Context) (stale, gone []string, err error) {
	rows, err := store.Query(ctx, p.DB, func(row *[2]string) []any { return []any{&row[0], &row[1]} },
		"SELECT file, stamp FROM catalog_files WHERE job = ?", string(p.Job))
	stamps := make(map[string]string, len(rows))
	for _, row := range rows {
		stamps[row[0]] = row[1]
	}
	for _, file := range p.Files {
		if stamps[file] != p.Stamp && (p.Only == nil || p.Only(file)) {
			stale = append(stale, file)
		}
		delete(stamps, file)
	}
	return stale, slices.Collect(maps.Keys(stamps)), err
}

// replace drops what is stored about files, and stores found in its place if that is not nil.
func (p Pass) replace(ctx context.Context, files []string, found []Findings) error {
	job := string(p.Job)
	list, err := json.Marshal(files)
	if err != nil {
		return err
	}
	return p.DB.Write(ctx, func(tx *sql.Tx) error {
		for _, table := range []string{"catalog_files", "catalog_facts", "catalog_uses"} {
			if _, err := tx.ExecContext(ctx, "DELETE FROM "+table+" WHERE job = ? AND file IN (SELECT value FROM json_each(?))", job, string(list)); err != nil {
				return err
			}
		}
		stamps := store.NewInserter(tx, "catalog_files", "job", "file", "stamp")
		classes := store.NewInserter(tx, "catalog_facts", "job", "file", "class", "kind", "name", "art", "hue", "label", "constructable", "facts")
		uses := store.NewInserter(tx, "catalog_uses", "job", "file", "class", "kind", "id", "line")
		for i, findings := range found {
			stamp := p.Stamp
			if findings.IsOutdated {
				stamp = ""
			}
			stamps.Add(job, files[i], stamp)
			for _, f := range findings.Facts {
				text, err := json.Marshal(f)
				if err != nil {
					return err
				}
				e := entryOf(f)
				classes.Add(job, files[i], e.Class, e.Kind, e.Name, e.Art, e.Hue, e.Label, e.Constructable, string(text))
			}
			for _, use := range slices.Backward(findings.Uses) { // so that a class's first use of an id is the one kept
				uses.Add(job, files[i], use.Class, use.Kind, use.ID, use.Line)
			}
		}
		for _, inserter := range []*store.Inserter{stamps, classes, uses} {
			if err := inserter.Flush(); err != nil {
				return err
			}
		}
		return nil
	})
}
