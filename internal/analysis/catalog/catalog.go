// Package catalog keeps, in the index, what joins scripts to the client's assets: the facts of each item
// and mobile class, and the ids that each class names. It also keeps where items come from: what each creature
// drops, what each vendor trades in, the recipes, and the code that constructs them.
//
// Work is done and stored one script file at a time, under a version that stands for all of its inputs. So a pass
// that is cut short loses little, and the results of an old version can be shown until they have been redone.
package catalog

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"maps"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/csharp/model"
)

// Job is one way of looking at a file.
type Job string

// The jobs.
const (
	FactsJob Job = "run"   // runs constructors
	UsesJob  Job = "read"  // reads code, for the constants that reach the client as ids, and the classes that it makes
	TradeJob Job = "trade" // trades with vendors, and reads craft systems
	KillsJob Job = "kill"  // kills creatures
)

// Jobs lists them all.
var Jobs = []Job{FactsJob, UsesJob, TradeJob, KillsJob}

// Use is a class that uses an asset.
type Use struct {
	Class string `json:"class"`
	src.Location
	Kind  string `json:"-"` // static, body, gump or cliloc
	ID    int    `json:"-"`
	IsOwn bool   `json:"isOwn" doc:"it is the art or name of the class's own objects, and not only a number in its code"`
}

// Findings are what a job found in one file.
type Findings struct {
	Facts        []*facts.Facts
	Uses         []Use
	Data         []byte      // whatever else the job keeps, in a form of its own
	Dependencies []model.Key // the code in other files that they depend on, in any order
	DependsOnAll bool        // the work failed, so its dependencies are not known

	records []record
}

// Add takes the facts of the class at a line, with the assets that they name.
func (found *Findings) Add(f *facts.Facts, line int) {
	found.Facts = append(found.Facts, f)
	found.Uses = append(found.Uses, ownUses(f, line)...)
	found.Dependencies = append(found.Dependencies, f.Uses...)
}

// Worker looks at files, one after another.
type Worker func(ctx context.Context, file string) (Findings, error)

// Pass brings a job's findings up to date.
type Pass struct {
	DB      *store.DB
	Job     Job
	Version string
	Files   []string        // all that the job is for; what is stored about others is dropped
	Only    map[string]bool // unless nil, limits the work to these files
	// NewWorkers is told how many files are out of date, if any are. Its workers run in parallel.
	NewWorkers func(files int) []Worker
	Report     func(done, total int)
}

// filesPerWrite is how much work a cancelled pass can lose.
func (p Pass) filesPerWrite() int {
	if p.Job == TradeJob || p.Job == KillsJob {
		return 40
	}
	return 200
}

// Run does the pass. It returns how many files' findings it replaced or dropped, even if it then failed.
func (p Pass) Run(ctx context.Context) (changed int, err error) {
	stale, gone, err := p.compare(ctx)
	if err == nil && len(gone) > 0 {
		err = p.replace(ctx, gone, nil)
	}
	if err != nil {
		return 0, err
	}
	changed = len(gone)
	if len(stale) == 0 {
		return changed, nil
	}
	workers := p.NewWorkers(len(stale))
	var done atomic.Int64
	fileDone := func() { p.Report(int(done.Add(1)), len(stale)) }
	for files := range slices.Chunk(stale, p.filesPerWrite()) {
		found, err := findAll(ctx, workers, files, fileDone)
		if err != nil {
			return changed, err
		}
		if err := p.replace(ctx, files, found); err != nil {
			return changed, err
		}
		changed += len(files)
	}
	return changed, nil
}

// findAll shares files among workers, and returns their findings in the order of the files.
func findAll(ctx context.Context, workers []Worker, files []string, fileDone func()) ([]Findings, error) {
	found := make([]Findings, len(files))
	queue := make(chan int, len(files))
	for i := range files {
		queue <- i
	}
	close(queue)
	group, ctx := errgroup.WithContext(ctx)
	for _, work := range workers {
		group.Go(func() (err error) {
			for i := range queue {
				found[i], err = work(ctx, files[i])
				if err != nil || ctx.Err() != nil {
					return cmp.Or(err, ctx.Err())
				}
				fileDone()
			}
			return nil
		})
	}
	return found, group.Wait()
}

// compare lists the files to redo, and those with stored findings that the job is no longer for.
func (p Pass) compare(ctx context.Context) (stale, gone []string, err error) {
	type row struct{ file, version string }
	rows, err := store.Query(ctx, p.DB, func(r *row) []any { return []any{&r.file, &r.version} },
		"SELECT file, version FROM catalog_files WHERE job = ?", string(p.Job))
	versions := make(map[string]string, len(rows))
	for _, r := range rows {
		versions[r.file] = r.version
	}
	for _, file := range p.Files {
		if versions[file] != p.Version && (p.Only == nil || p.Only[file]) {
			stale = append(stale, file)
		}
		delete(versions, file)
	}
	return stale, slices.Collect(maps.Keys(versions)), err
}

// replace drops what is stored about files, and stores found in its place if that is not nil.
func (p Pass) replace(ctx context.Context, files []string, found []Findings) error {
	list, err := json.Marshal(files)
	if err != nil {
		return err
	}
	return p.DB.Write(ctx, func(tx *sql.Tx) error {
		for _, table := range []string{"catalog_files", "catalog_facts", "catalog_uses"} {
			remove := "DELETE FROM " + table + " WHERE job = ? AND file IN (SELECT value FROM json_each(?))"
			if _, err := tx.ExecContext(ctx, remove, string(p.Job), string(list)); err != nil {
				return err
			}
		}
		if err := deleteRecords(ctx, tx, p.Job, string(list)); err != nil {
			return err
		}
		const removeUnused = "DELETE FROM catalog_dependencies WHERE id NOT IN (SELECT dependencies FROM catalog_files)"
		if _, err := tx.ExecContext(ctx, removeUnused); err != nil || found == nil {
			return err
		}
		return p.insert(ctx, tx, files, found)
	})
}

func (p Pass) insert(ctx context.Context, tx *sql.Tx, files []string, found []Findings) error {
	dependencies, err := storeDependencies(ctx, tx, files, found)
	if err != nil {
		return err
	}
	job := string(p.Job)
	versions := store.NewInserter(tx, "catalog_files", "job", "file", "version", "dependencies", "position", "data")
	classes := store.NewInserter(tx, "catalog_facts",
		"job", "file", "class", "kind", "name", "art", "hue", "label", "constructable", "facts")
	uses := store.NewInserter(tx, "catalog_uses", "job", "file", "class", "kind", "id", "line")
	for i, findings := range found {
		file := files[i]
		versions.Add(job, file, p.Version, dependencies, i, findings.Data)
		for _, f := range findings.Facts {
			text, err := json.Marshal(f)
			if err != nil {
				return err
			}
			e := EntryOf(f)
			classes.Add(job, file, e.Class, e.Kind, e.Name, e.Art, e.Hue, e.Label, e.Constructable, string(text))
		}
		for _, use := range slices.Backward(findings.Uses) { // so that a class's first use of an id is the one kept
			uses.Add(job, file, use.Class, use.Kind, use.ID, use.Line)
		}
	}
	for _, inserter := range []*store.Inserter{versions, classes, uses} {
		if err := inserter.Flush(); err != nil {
			return err
		}
	}
	return insertRecords(ctx, tx, p.Job, files, found)
}
