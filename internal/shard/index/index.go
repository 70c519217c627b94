// Package index keeps a shard's files, classes, methods and properties in SQLite, and hands out
// immutable snapshots of them. Only changed files are parsed again.
//
// Each file's row holds its outline, from which the symbols of the whole shard are built without parsing.
// A row depends only on the text and options whose hashes it holds, so processes may share the database.
package index

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/base/version"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/assemblies"
)

// Index is the script index of one shard. It is for one goroutine at a time; its snapshots are for any.
type Index struct {
	*common
	current    *Snapshot
	references *references
	dlls       assemblies.Cache
}

// common is what an index shares with its snapshots.
type common struct {
	shard   *shard.Shard
	db      *store.DB
	options int64 // a hash of all that a file's row depends on besides its text
	usings  func() []*symbols.Source
}

// New returns the index of a shard. Nothing is read until Update.
func New(s *shard.Shard, db *store.DB) *Index {
	options := hashText(fmt.Sprint(version.Build(), syntax.OutlineVersion, s.Fingerprint()))
	usings := sync.OnceValue(func() []*symbols.Source { return generatedUsings(s) })
	return &Index{common: &common{shard: s, db: db, options: options, usings: usings}}
}

// Request says what an update should look at.
type Request struct {
	Force    bool     // parse every file again
	Saved    []string // files to read whatever their size and time say
	OnlyThem bool     // trust that no other file has changed
	Report   func(done, total int)
}

// Summary describes the index after an update. It leaves out referenced projects.
type Summary struct {
	Files   int       `json:"files"`
	Parsed  int       `json:"parsed"`
	Types   int       `json:"types"`
	Methods int       `json:"methods"`
	Errors  []Problem `json:"errors"`
}

// Problem is a syntax error, or a file that could not be read.
type Problem struct {
	src.Location
	Column  int    `json:"column,omitempty" doc:"Counts UTF-16 units from 1"`
	Code    string `json:"code,omitempty" doc:"The C# compiler's, such as CS1002"`
	Message string `json:"message"`
}

func (p Problem) String() string { return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message) }

// Result is the outcome of an update.
type Result struct {
	Snapshot *Snapshot // the previous one when nothing changed
	Parsed   int
	Changed  []string // the files that were added, changed or removed
	Folders  []string // where the sources lie; nil when they were not listed
}

// Summary counts what the index holds.
func (r Result) Summary() Summary {
	summary := r.Snapshot.Summary()
	summary.Parsed = r.Parsed
	return summary
}

// Update brings the index up to date. A failure leaves it as it was.
func (x *Index) Update(ctx context.Context, request Request) (Result, error) {
	listing, known, err := x.listFiles(ctx, request)
	if err != nil {
		return Result{}, err
	}
	if len(listing.Files) == 0 {
		return Result{}, fmt.Errorf("%s: %w", x.shard.Scripts, shard.ErrNoSources)
	}
	for _, path := range request.Saved {
		if file := known[path]; file != nil {
			file.mustRead.Store(true)
		}
	}
	files := make([]*File, len(listing.Files))
	var jobs []job
	for i, entry := range listing.Files {
		old := known[entry.Path]
		delete(known, entry.Path)
		files[i] = old
		if request.Force || !old.matches(entry) {
			jobs = append(jobs, job{entry: entry, old: old, force: request.Force, into: &files[i]})
		}
	}
	result := Result{Snapshot: x.current, Folders: listing.Folders}
	for path := range known {
		result.Changed = append(result.Changed, path)
	}
	if err := x.run(ctx, jobs, result.Changed, request.Report); err != nil {
		return Result{}, err
	}
	for _, job := range jobs {
		if *job.into != job.old {
			result.Changed = append(result.Changed, job.entry.Path)
		}
		if job.parsed && job.entry.Part != shard.ReferencePart {
			result.Parsed++
		}
	}
	slices.Sort(result.Changed)
	x.refreshReferences()
	if x.current == nil || len(result.Changed) > 0 || x.current.references != x.references {
		result.Snapshot, err = x.snapshot(ctx, files, request.Force)
		if err != nil {
			return Result{}, err
		}
	}
	x.current = result.Snapshot
	return result, nil
}

// listFiles finds the files on disk, and what is known about them.
func (x *Index) listFiles(ctx context.Context, request Request) (shard.Listing, map[string]*File, error) {
	known := map[string]*File{}
	if x.current != nil {
		for _, file := range x.current.files {
			known[file.Path] = file
		}
		if listing, ok := x.restat(request); ok {
			return listing, known, nil
		}
	}
	loaded := make(chan error, 1)
	go func() {
		if x.current != nil {
			loaded <- nil
			return
		}
		loaded <- x.loadFiles(ctx, known)
	}()
	listing, err := x.shard.List(ctx)
	if err = cmp.Or(<-loaded, err); err != nil {
		return listing, nil, err
	}
	for _, entry := range listing.Files {
		if file := known[entry.Path]; file != nil && x.current == nil {
			file.Part, file.seen.Path, file.seen.Part = entry.Part, entry.Path, entry.Part
		}
	}
	return listing, known, nil
}

// restat looks again at only the saved files, which avoids a walk over every folder.
// It reports false when files have come or gone.
func (x *Index) restat(request Request) (shard.Listing, bool) {
	if !request.OnlyThem {
		return shard.Listing{}, false
	}
	entries := make([]shard.File, len(x.current.files))
	for i, file := range x.current.files {
		entries[i] = file.seen
	}
	for _, path := range request.Saved {
		i, ok := x.current.position(path)
		if ok {
			entries[i], ok = x.shard.Stat(entries[i])
		}
		if !ok {
			return shard.Listing{}, false
		}
	}
	return shard.Listing{Files: entries}, true
}

// clockStep is the coarsest step of a file system's clock. A file may change again within it and keep its time.
const clockStep = 2 * time.Second

func trustedTime(modified int64) int64 {
	if time.Since(time.Unix(0, modified)).Abs() < clockStep {
		return 0
	}
	return modified
}
