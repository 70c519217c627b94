// Package exportdir keeps a folder of generated files up to date. It writes only the files whose bytes differ, and
// removes only those that an earlier export wrote. Nothing in the folder changes until every file has been made.
package exportdir

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"sync"
)

// Kind is one kind of export.
type Kind struct {
	ManifestName, Format string
	// SparesOthers refuses a first export that would replace a file.
	SparesOthers bool
}

// Manifest lists the files of an export.
type Manifest struct {
	Format   string   `json:"format"`
	Version  string   `json:"version"`  // of the client's files
	Settings string   `json:"settings"` // a digest of whatever else the files were made from
	Problems []string `json:"problems"`
	// Files gives each path the Digest of its bytes.
	Files map[string]string `json:"files"`
}

// Summary counts the files of an export, without its manifest.
type Summary struct {
	Written   int      `json:"written"`
	Unchanged int      `json:"unchanged"`
	Removed   int      `json:"removed"`
	Problems  []string `json:"problems"`
}

// Digest returns the first 16 hex digits of a SHA-256.
func Digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// Folder collects the files of an export. It is safe for concurrent use, and no path leads out of it.
type Folder struct {
	Last Manifest // of the export before; empty if there was none

	kind Kind
	root *os.Root

	mu      sync.Mutex
	files   map[string]string
	summary Summary
	staged  []string // the names that the files in the staging folder are to get
}

// Open makes the folder if need be. The caller must close it.
func Open(dir string, kind Kind) (*Folder, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	f := &Folder{kind: kind, root: root, files: map[string]string{}, summary: Summary{Problems: []string{}}}
	err = f.readManifest()
	if err == nil {
		err = f.startStaging()
	}
	if err != nil {
		return nil, errors.Join(err, root.Close())
	}
	return f, nil
}

func (f *Folder) readManifest() error {
	data, err := f.root.ReadFile(f.kind.ManifestName)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &f.Last) != nil || f.Last.Format != f.kind.Format {
		const format = "its %s is not one that this version of asw wrote; remove it, or choose another folder"
		return fmt.Errorf(format, f.kind.ManifestName)
	}
	return nil
}

// AddProblems notes some things that have no file.
func (f *Folder) AddProblems(problems ...string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.summary.Problems = append(f.summary.Problems, problems...)
}

// PutJSON is Put for a value.
func (f *Folder) PutJSON(name string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return f.Put(name, data)
}

// Put adds a file to the export.
func (f *Folder) Put(name string, data []byte) error {
	isWritten, err := f.stageIfChanged(name, data)
	if err == nil {
		f.count(name, Digest(data), isWritten)
	}
	return err
}

func (f *Folder) count(name, digest string, isWritten bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.files[name] = digest
	if isWritten {
		f.summary.Written++
	} else {
		f.summary.Unchanged++
	}
}

// IsAsWritten reports whether a file is as the last export left it.
func (f *Folder) IsAsWritten(name string) bool {
	if f.Last.Files[name] == "" {
		return false
	}
	data, err := f.root.ReadFile(name)
	return err == nil && Digest(data) == f.Last.Files[name]
}

// Keep adds files of the last export to this one. Each must be as it was written.
func (f *Folder) Keep(names ...string) {
	for _, name := range names {
		f.count(name, f.Last.Files[name], false)
	}
}

// Finish removes what only the last export had, unless someone has changed it since. It then puts the new files and
// the manifest in place. In that order, a run that is killed leaves nothing behind that no manifest lists.
func (f *Folder) Finish(version, settings string) (Summary, error) {
	slices.Sort(f.summary.Problems)
	f.summary.Problems = slices.Compact(f.summary.Problems)
	data, err := json.Marshal(Manifest{f.kind.Format, version, settings, f.summary.Problems, f.files})
	if err == nil {
		_, err = f.stageIfChanged(f.kind.ManifestName, data)
	}
	if err == nil {
		err = f.removeStale()
	}
	if err == nil {
		err = f.moveStaged()
	}
	return f.summary, err
}

// Names lists the files of the export so far.
func (f *Folder) Names() []string { return slices.Sorted(maps.Keys(f.files)) }

// Altered lists the files that only the last export had, and that Finish has left because someone changed them.
func (f *Folder) Altered() (names []string) {
	for name := range f.Last.Files {
		if f.files[name] == "" {
			if _, err := f.root.Lstat(name); err == nil {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return names
}

func (f *Folder) removeStale() error {
	for name := range f.Last.Files {
		if _, isKept := f.files[name]; isKept || !f.IsAsWritten(name) {
			continue
		}
		if err := f.root.Remove(name); err != nil {
			return err
		}
		f.summary.Removed++
		for dir := path.Dir(name); dir != "." && f.root.Remove(dir) == nil; { // Remove fails unless the folder is empty
			dir = path.Dir(dir)
		}
	}
	return nil
}
