package workbench

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

const (
	// maxLoadedSaves allows two to be compared. Each holds a whole world.
	maxLoadedSaves = 2
	// Backups are looked for so many folders deep, and so many are listed.
	backupDepth = 3
	maxBackups  = 200
)

// Saves loads the shard's saves with today's scripts, and keeps the last ones.
type Saves struct {
	shard *shard.Shard
	runs  *Runs
	tasks *tasks

	turn   chan struct{} // one load at a time; it guards loaded
	loaded []loadedSave  // the one that was used last comes last

	lastVerdict atomic.Pointer[SaveVerdict] // on the shard's own save
}

type loadedSave struct {
	save *sim.Save
	from inputs
}

// SaveFolder is a save that could be opened.
type SaveFolder struct {
	Path    string    `json:"path" doc:"from the shard's folder"`
	SavedAt time.Time `json:"savedAt"`
	Bytes   int64     `json:"bytes"`
}

func newSaves(s *shard.Shard, runs *Runs, tasks *tasks) *Saves {
	return &Saves{shard: s, runs: runs, tasks: tasks, turn: make(chan struct{}, 1)}
}

// Open loads a save, unless it is loaded already and neither it nor the scripts have changed. The place is a folder
// or a zip archive, and may be relative to the shard's folder. An empty one is the shard's own save.
func (s *Saves) Open(ctx context.Context, place string) (*sim.Save, error) {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	place = sim.SavePath(s.shard.Base, place)
	listing, err := sim.ListSave(place)
	if err != nil {
		return nil, err
	}
	return answer(ctx, s.runs, func(in inputs) (*sim.Save, error) {
		var found *sim.Save
		s.loaded = slices.DeleteFunc(s.loaded, func(each loadedSave) bool {
			isSame := each.save.Report.Folder == place
			if isSame && each.from == in && each.save.Stamp == listing.Stamp {
				found = each.save
			}
			return isSame || each.from != in
		})
		s.loaded = slices.Delete(s.loaded, 0, max(len(s.loaded)+1-maxLoadedSaves, 0))
		if found == nil {
			found, err = s.load(ctx, in, sim.SaveOptions{Path: place})
			if err != nil {
				return nil, err
			}
		}
		s.loaded = append(s.loaded, loadedSave{found, in})
		return found, nil
	})
}

// Check is Open for a caller who wants only the report. Nothing is kept.
func (s *Saves) Check(ctx context.Context, place string) (*sim.SaveReport, error) {
	return answer(ctx, s.runs, func(in inputs) (*sim.SaveReport, error) {
		save, err := s.load(ctx, in, sim.SaveOptions{Path: sim.SavePath(s.shard.Base, place), ReportOnly: true})
		if err != nil {
			return nil, err
		}
		return new(save.Report), nil
	})
}

func (s *Saves) load(ctx context.Context, in inputs, options sim.SaveOptions) (save *sim.Save, err error) {
	version := shardVersion(in)
	// The caller reports a failure, so the progress does not.
	fault := s.tasks.track("Loading the save", func(report progressFunc) error {
		options.OnProgress = report
		save, err = s.runs.at(in).LoadSave(ctx, options)
		return nil
	})
	if fault != nil {
		return nil, fault
	}
	if err == nil {
		notes := heldBackNotes(in)
		save.Report.Notes = slices.Insert(save.Report.Notes, 0, notes...)
		save.Report.Exact = save.Report.Exact && len(notes) == 0
		if options.Path == sim.SavePath(s.shard.Base, "") {
			s.lastVerdict.Store(verdictOf(save, version))
		}
	}
	return save, err
}

// List returns the shard's own save and then its backups, the newest first.
func (s *Saves) List() []SaveFolder {
	found := []SaveFolder{}
	add := func(path string) bool {
		listing, err := sim.ListSave(path)
		if err == nil {
			name, _ := filepath.Rel(s.shard.Base, path)
			found = append(found, SaveFolder{filepath.ToSlash(name), listing.ChangedAt, listing.Bytes})
		}
		return err == nil
	}
	add(sim.SavePath(s.shard.Base, ""))
	own := len(found)
	var search func(folder string, depth int)
	search = func(folder string, depth int) {
		entries, _ := os.ReadDir(folder) // a shard need not have backups
		for _, entry := range slices.Backward(entries) {
			path := filepath.Join(folder, entry.Name())
			isSave := shard.Child(path, dialect.Mobiles.Folder) != "" || strings.EqualFold(filepath.Ext(path), ".zip")
			if len(found) < maxBackups && (!isSave || !add(path)) && entry.IsDir() && depth < backupDepth {
				search(path, depth+1)
			}
		}
	}
	if backups := shard.Child(s.shard.Base, dialect.BackupsFolder); backups != "" {
		search(backups, 1)
	}
	slices.SortStableFunc(found[own:], func(a, b SaveFolder) int { return b.SavedAt.Compare(a.SavedAt) })
	return found
}
