package workbench

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
)

// TopicFacts is published when the catalog has changed.
const TopicFacts = "facts"

const (
	// fewFiles is the most that are too quickly done to show progress for, or to leave for later.
	fewFiles = 100
	// filesPerFinder bounds memory, as a finder keeps the members of every type that it has met.
	filesPerFinder = 1000
	// afterSave lets the preview of a save go first.
	afterSave = 500 * time.Millisecond
	// quietTime is how long the scripts must rest before the classes that a save did not plainly touch are redone.
	quietTime = 5 * time.Minute
)

// cataloguer is the state of a live session's background work on the catalog.
type cataloguer struct {
	wake   chan struct{}
	isIdle atomic.Bool

	mu    sync.Mutex
	saved map[string]bool
}

var cataloguers Slot[*cataloguer]

func (s *Session) cataloguer() *cataloguer {
	c, _ := cataloguers.Get(s, func() (*cataloguer, error) { // cannot fail
		return &cataloguer{wake: make(chan struct{}, 1), saved: map[string]bool{}}, nil
	})
	return c
}

func init() {
	onOpen(func(s *Session) { s.Go("Keeping the facts", s.keepCatalog) })
	onScriptsChanged(func(s *Session, files []string) {
		c := s.cataloguer()
		c.mu.Lock()
		defer c.mu.Unlock()
		for _, file := range files {
			c.saved[file] = true
		}
		select {
		case c.wake <- struct{}{}:
		default:
		}
	})
}

// IsCataloguing reports whether a live session is still going through all the scripts, so the catalog may lack some.
func (s *Session) IsCataloguing() bool { return s.Live && !s.cataloguer().isIdle.Load() }

func (s *Session) keepCatalog(ctx context.Context, _ func(done, total int)) error {
	c := s.cataloguer()
	_, _ = s.StartupNotes(ctx) // previews boot first, and tell of any failure
	for saved := map[string]bool(nil); ; {
		changed, err := s.refreshCatalog(ctx, saved)
		if wasIdle := c.isIdle.Swap(true); s.repair(err) {
			return nil
		} else if changed || !wasIdle {
			s.Notify(TopicFacts)
		}
		if changed && saved == nil {
			debug.FreeOSMemory() // a whole pass leaves much garbage, and the workbench may now rest for hours
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(quietTime):
			saved = nil
			continue
		case <-c.wake:
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(afterSave):
		}
		c.mu.Lock()
		saved, c.saved = c.saved, map[string]bool{}
		c.mu.Unlock()
	}
}

// refreshCatalog redoes the saved files and their classes' subclasses, or all that is out of date if saved is nil.
func (s *Session) refreshCatalog(ctx context.Context, saved map[string]bool) (changed bool, err error) {
	snapshot, err := s.Scripts(ctx)
	if err != nil {
		return false, err
	}
	var toRun, toRead func(file string) bool
	if saved != nil && len(snapshot.Files()) > fewFiles {
		heirs := heirsOf(snapshot, saved)
		toRun, toRead = func(file string) bool { return heirs[file] }, func(file string) bool { return saved[file] }
	}
	ran, err := s.runConstructors(ctx, snapshot, toRun)
	if err != nil {
		return ran, err
	}
	if ran && s.IsCataloguing() {
		s.Notify(TopicFacts)
	}
	read, err := s.readIDs(ctx, snapshot, toRead)
	return ran || read, err
}

// heirsOf gives some files together with the files of every class that derives from one of theirs.
func heirsOf(snapshot *index.Snapshot, files map[string]bool) map[string]bool {
	const deepest = 100 // half-typed code can derive from itself
	heirs := maps.Clone(files)
	for _, class := range snapshot.Classes() {
		for ancestor, depth := &class, 0; ancestor != nil && ancestor.Base != nil && depth < deepest; depth++ {
			ancestor = snapshot.Lookup(*ancestor.Base)
			if ancestor != nil && files[ancestor.File] {
				heirs[class.File] = true
			}
		}
	}
	return heirs
}

func (s *Session) runPass(ctx context.Context, label string, pass catalog.Pass) (changed bool, err error) {
	err = s.Track(label, func(report func(done, total int)) error {
		pass.DB, pass.Report = s.Index, func(done, total int) {
			if total > fewFiles {
				report(done, total)
			}
		}
		changed, err = pass.Run(ctx)
		return err
	})
	return changed, err
}

func (s *Session) readIDs(ctx context.Context, snapshot *index.Snapshot, only func(string) bool) (changed bool, err error) {
	var files []string
	for _, file := range snapshot.Files() {
		files = append(files, file.Path)
	}
	newWorkers := func(int) ([]catalog.Worker, error) {
		var finder *check.IDFinder
		read := 0
		return []catalog.Worker{func(_ context.Context, file string) (found catalog.Findings, _ error) {
			read++
			if read%filesPerFinder == 1 {
				finder = check.NewIDFinder(snapshot.Compilation())
			}
			// A fault of ours costs the rest of one file's uses.
			_ = errs.Recover(func() error {
				for _, use := range finder.In(file) {
					found.Uses = append(found.Uses, catalog.Use{Class: use.Class, Line: use.Line, Kind: use.Kind, ID: use.ID})
				}
				return nil
			})
			return found, nil
		}}, nil
	}
	return s.runPass(ctx, "Finding where assets are used",
		catalog.Pass{Job: catalog.Reading, Stamp: stampOf(snapshot), Files: files, Only: only, NewWorkers: newWorkers})
}

// stampOf stands for the scripts, this build of the program, and whatever else a job depends on.
func stampOf(snapshot *index.Snapshot, others ...any) string {
	digest := sha256.Sum256(fmt.Appendln(nil, snapshot.Digest(), snapshot.HeldBack(), programStamp(), others))
	return fmt.Sprintf("%x", digest[:12])
}

var programStamp = sync.OnceValue(func() string {
	path, _ := os.Executable()
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
})

// dataDigest changes when a file does in the folders that constructors read from.
func (s *Session) dataDigest() string {
	digest := sha256.New()
	for _, name := range []string{"Config", "Data"} {
		_ = filepath.WalkDir(shard.Child(s.Shard.Base, name), func(path string, entry fs.DirEntry, err error) error { // an absent folder adds nothing
			if err == nil && !entry.IsDir() {
				if info, err := entry.Info(); err == nil {
					fmt.Fprintln(digest, path, info.Size(), info.ModTime().UnixNano())
				}
			}
			return nil
		})
	}
	return string(digest.Sum(nil))
}
