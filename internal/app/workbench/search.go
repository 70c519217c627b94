package workbench

import (
	"context"
	"maps"
	"sync"
	"time"

	"artificers-scrollwork/internal/base/search"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/shard/index"
)

// readAheadDelay leaves the cores to the page while it opens.
const readAheadDelay = 700 * time.Millisecond

// Search finds text in the scripts and the core.
type Search struct {
	scripts    *Scripts
	keepsTexts bool // false for a command, which searches once

	mu     sync.Mutex
	latest *documents
}

// documents has the searchable text of each file of a snapshot, which is read when first needed.
type documents struct {
	snapshot *index.Snapshot
	files    []*index.File
	byPath   map[string]func() *search.Document
}

func (d *documents) at(i int) *search.Document { return d.byPath[d.files[i].Path]() }

// Run delivers the matching lines, as search.Query.Run does. It reports whether there are more than limit.
func (s *Search) Run(
	ctx context.Context, query *search.Query, limit int, deliver func([]search.Match) error,
) (more bool, err error) {
	snapshot, err := s.scripts.Snapshot(ctx)
	if err != nil {
		return false, err
	}
	all := s.documentsOf(snapshot)
	return query.Run(ctx, len(all.files), all.at, limit, deliver)
}

// documentsOf keeps the documents of the files that have not changed since the last search.
func (s *Search) documentsOf(snapshot *index.Snapshot) *documents {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.latest != nil && s.latest.snapshot == snapshot {
		return s.latest
	}
	next := &documents{snapshot: snapshot, files: snapshot.Files(), byPath: map[string]func() *search.Document{}}
	if s.latest != nil {
		next.byPath = maps.Clone(s.latest.byPath)
		for _, change := range model.Diff(s.latest.snapshot.Compilation(), snapshot.Compilation()).Files {
			delete(next.byPath, change.Path())
		}
	}
	for _, file := range next.files {
		if next.byPath[file.Path] == nil {
			next.byPath[file.Path] = s.loader(file)
		}
	}
	s.latest = next
	return next
}

func (s *Search) loader(file *index.File) func() *search.Document {
	if !s.keepsTexts {
		return func() *search.Document { return search.NewDocument(file.Path, file.Peek()) }
	}
	return sync.OnceValue(func() *search.Document { return search.NewDocument(file.Path, file.Text()) })
}

// readAhead reads every file, which makes the first search quick. It also keeps each file's text from before
// its first save, for model.Diff to compare and for running when the save breaks the file.
func (s *Search) readAhead(ctx context.Context) {
	if !sleep(ctx, readAheadDelay) {
		return
	}
	snapshot, err := s.scripts.Snapshot(ctx)
	if err != nil {
		return // whoever asks about the scripts is told why they cannot be read
	}
	all := s.documentsOf(snapshot)
	for i := 0; i < len(all.files) && ctx.Err() == nil; i++ {
		all.at(i)
	}
}
