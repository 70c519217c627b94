package index

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"artificers-scrollwork/internal/shard"
)

// plan is what an update must do. Each job writes its file into files.
type plan struct {
	files   []*File
	jobs    []job
	removed []string
	folders []string // nil when they were not listed
}

// add puts a file in its place, with a job unless it is known to be unchanged.
func (p *plan) add(position int, entry shard.File, old *File, force bool) {
	p.files[position] = old
	if force || !old.matches(entry) {
		p.jobs = append(p.jobs, job{entry: entry, old: old, force: force, into: &p.files[position]})
	}
}

// planSaved looks on disk at only the saved files, which avoids a walk over every folder.
// It reports false when that is not enough, as when files have come or gone.
func (x *Index) planSaved(request Request) (*plan, bool) {
	if x.current == nil || !request.OnlyThem {
		return nil, false
	}
	saved := map[*File]shard.File{}
	for _, path := range request.Saved {
		file := x.current.File(path)
		if file == nil {
			return nil, false
		}
		entry, exists := x.shard.Stat(file.seen)
		if !exists {
			return nil, false
		}
		file.mustRead.Store(true)
		saved[file] = entry
	}
	p := &plan{files: make([]*File, len(x.current.files))}
	for i, file := range x.current.files {
		entry, isSaved := saved[file]
		if !isSaved {
			entry = file.seen
		}
		p.add(i, entry, file, request.Force)
	}
	return p, true
}

// planAll compares every file on disk with what is known of it.
func (x *Index) planAll(ctx context.Context, request Request) (*plan, error) {
	listing, known, err := x.listFiles(ctx)
	if err != nil {
		return nil, err
	}
	if len(listing.Files) == 0 {
		return nil, fmt.Errorf("%s: %w", x.shard.Scripts, shard.ErrNoSources)
	}
	for _, path := range request.Saved {
		if file := known[path]; file != nil {
			file.mustRead.Store(true)
		}
	}
	p := &plan{files: make([]*File, len(listing.Files)), folders: listing.Folders}
	for i, entry := range listing.Files {
		p.add(i, entry, known[entry.Path], request.Force)
		delete(known, entry.Path)
	}
	p.removed = slices.Collect(maps.Keys(known))
	return p, nil
}

// listFiles finds the files on disk, and what is known about them.
func (x *Index) listFiles(ctx context.Context) (shard.Listing, map[string]*File, error) {
	known := map[string]*File{}
	if x.current != nil {
		for _, file := range x.current.files {
			known[file.Path] = file
		}
		listing, err := x.shard.List(ctx)
		return listing, known, err
	}
	loaded := make(chan error, 1)
	go func() { loaded <- x.loadFiles(ctx, known) }()
	listing, err := x.shard.List(ctx)
	if err := cmp.Or(<-loaded, err); err != nil {
		return listing, nil, err
	}
	for _, entry := range listing.Files {
		if file := known[entry.Path]; file != nil {
			file.Part, file.seen.Path, file.seen.Part = entry.Part, entry.Path, entry.Part
		}
	}
	return listing, known, nil
}
