package workbench

import (
	"context"
	"sync"
	"time"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/search"
	"artificers-scrollwork/internal/shard/index"
)

// library is the text of every script, ready to be searched.
type library struct {
	files     []*index.File
	documents []func() *search.Document
}

var libraries derived[*library]

// readAheadDelay leaves the cores to the page while it opens.
const readAheadDelay = 700 * time.Millisecond

func init() {
	// Reading ahead makes the first search quick, and keeps each file's last good text for when an edit breaks it.
	onOpen(func(s *Session) {
		s.Go("Reading the scripts", func(ctx context.Context, _ func(done, total int)) error {
			select {
			case <-ctx.Done():
			case <-time.After(readAheadDelay):
			}
			texts, err := s.library(ctx)
			for i := 0; err == nil && i < len(texts.files) && ctx.Err() == nil; i++ {
				texts.documents[i]()
			}
			return nil // whoever asks about the scripts is told why they cannot be read
		})
	})
}

func (s *Session) library(ctx context.Context) (*library, error) {
	return libraries.of(ctx, s, func(snapshot *index.Snapshot, previous *library) (*library, error) {
		kept := map[*index.File]func() *search.Document{}
		if previous != nil {
			for i, file := range previous.files {
				kept[file] = previous.documents[i]
			}
		}
		texts := &library{files: snapshot.Files()}
		for _, file := range texts.files {
			document := kept[file]
			switch {
			case document != nil:
			case s.Live:
				document = sync.OnceValue(func() *search.Document { return search.NewDocument(file.Path, file.Text()) })
			default: // a command searches once
				document = func() *search.Document { return search.NewDocument(file.Path, file.Peek()) }
			}
			texts.documents = append(texts.documents, document)
		}
		return texts, nil
	})
}

// Search delivers the matching lines of the scripts and the core, as search.Query.Run does.
func (s *Session) Search(ctx context.Context, query *search.Query, limit int, deliver func([]search.Match) error) (more bool, err error) {
	texts, err := s.library(ctx)
	if err != nil {
		return false, err
	}
	return query.Run(ctx, len(texts.files), func(i int) *search.Document { return texts.documents[i]() }, limit, deliver)
}

// filesWith lists the files that hold a word, in any letter case.
func (s *Session) filesWith(ctx context.Context, word string) ([]string, error) {
	query, err := search.NewQuery(word, false)
	if err != nil {
		return nil, errs.BadRequestf("%w", err)
	}
	texts, err := s.library(ctx)
	if err != nil {
		return nil, err
	}
	var paths []string
	for i, file := range texts.files {
		if query.Matches(texts.documents[i]()) {
			paths = append(paths, file.Path)
		}
	}
	return paths, nil
}
