package asset

import (
	"bytes"
	"context"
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
	"strings"
	"sync"

	"artificers-scrollwork/internal/client"
)

const (
	manifestName   = "manifest.json"
	manifestFormat = "asw-assets/1"
)

// Manifest lists the files of an export.
type Manifest struct {
	Format   string   `json:"format"`
	Version  string   `json:"version"`  // of the library
	Settings string   `json:"settings"` // a digest of the options
	Problems []string `json:"problems"`
	// Files gives each path the first 16 hex digits of the SHA-256 of its bytes.
	Files map[string]string `json:"files"`
}

func (m Manifest) mentions(file string) bool {
	isAboutFile := func(problem string) bool { return strings.HasPrefix(problem, file+" cannot be read") }
	return slices.ContainsFunc(m.Problems, isAboutFile)
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

func readManifest(root *os.Root) (manifest Manifest, err error) {
	data, err := root.ReadFile(manifestName)
	if errors.Is(err, fs.ErrNotExist) {
		return manifest, nil
	} else if err != nil {
		return manifest, err
	}
	if json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &manifest) != nil || manifest.Format != manifestFormat {
		const format = "its %s is not one that this version of asw wrote; remove it, or choose another folder"
		return manifest, fmt.Errorf(format, manifestName)
	}
	return manifest, nil
}

// exportFolder collects the files of an export. It is safe for concurrent use, and root confines every path to the
// folder.
type exportFolder struct {
	root *os.Root
	last Manifest

	mu      sync.Mutex
	next    Manifest
	summary ExportSummary
	staged  []string // the names that the files in the staging folder are to get
}

// recordDamage records the error of a damaged entry. It ignores nil and ErrAbsent.
func (f *exportFolder) recordDamage(err error) {
	if err != nil && !errors.Is(err, client.ErrAbsent) {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.next.Problems = append(f.next.Problems, err.Error())
	}
}

func (f *exportFolder) putJSON(name string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return f.put(name, data)
}

func (f *exportFolder) put(name string, data []byte) error {
	written, err := f.stageIfChanged(name, data)
	if err != nil {
		return err
	}
	sum := digest(data)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.next.Files[name] = sum
	if written {
		f.summary.Written++
	} else {
		f.summary.Unchanged++
	}
	return nil
}

func (f *exportFolder) isAsWritten(name string) bool {
	data, err := f.root.ReadFile(name)
	return err == nil && digest(data) == f.last.Files[name]
}

// reuseClientFiles reuses the last export's files that came from the client (those in subfolders), and reports whether
// it could. That needs the same client files and options, and none of the exported files changed.
func (f *exportFolder) reuseClientFiles(ctx context.Context, report func(done, total int)) bool {
	if f.last.Version != f.next.Version || f.last.Settings != f.next.Settings {
		return false
	}
	isDocument := func(name string) bool { return path.Dir(name) == "." }
	names := slices.DeleteFunc(slices.Collect(maps.Keys(f.last.Files)), isDocument)
	err := inParallel(ctx, len(names), report, func(i int) error {
		if !f.isAsWritten(names[i]) {
			return fs.ErrInvalid
		}
		return nil
	})
	if err != nil {
		return false
	}
	for _, name := range names {
		f.next.Files[name] = f.last.Files[name]
	}
	f.next.Problems = append(f.next.Problems, f.last.Problems...)
	f.summary.Unchanged = len(names)
	return true
}

// finish puts the new files and the manifest in place. It then removes what only the last export had,
// unless someone has changed it since.
func (f *exportFolder) finish() error {
	slices.Sort(f.next.Problems)
	f.next.Problems = slices.Compact(f.next.Problems)
	f.summary.Problems = f.next.Problems
	data, err := json.Marshal(f.next)
	if err != nil {
		return err
	}
	if _, err := f.stageIfChanged(manifestName, data); err != nil {
		return err
	}
	if err := f.moveStaged(); err != nil {
		return err
	}
	for name := range f.last.Files {
		if _, kept := f.next.Files[name]; kept || !f.isAsWritten(name) {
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
