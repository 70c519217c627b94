package shard

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Part says which project a file belongs to.
type Part uint8

// The parts of a shard.
const (
	ScriptsPart Part = iota
	CorePart
	ReferencePart
)

// MaxFiles is the largest number of source files in a shard.
const MaxFiles = 500_000

// File is a source file.
type File struct {
	Path    string // relative to the root, with forward slashes
	Part    Part
	Size    int64
	ModTime int64 // in Unix nanoseconds
	Err     error // why it cannot be read; Path may then be a folder
}

// Listing is what a shard's folders hold.
type Listing struct {
	Files   []File   // sorted by path
	Folders []string // absolute
}

// IsSource reports whether a file's name is that of a C# source.
func IsSource(name string) bool {
	return strings.EqualFold(filepath.Ext(name), ".cs") && !isMetadataFile(filepath.Base(name))
}

// isMetadataFile matches macOS resource forks and Emacs lock files, which end in .cs but hold no C#.
func isMetadataFile(name string) bool {
	return strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".#")
}

func isHidden(folder string) bool { return strings.HasPrefix(folder, ".") }

// IsOutput matches the folders that a build makes beside a project file.
func IsOutput(folder string) bool {
	return strings.EqualFold(folder, "bin") || strings.EqualFold(folder, "obj")
}

// Abs turns a path relative to the root into an absolute one.
func (s *Shard) Abs(path string) string { return filepath.Join(s.Root, filepath.FromSlash(path)) }

// Rel turns an absolute path into the form used in output.
func (s *Shard) Rel(path string) string {
	if rel, err := filepath.Rel(s.Root, path); err == nil {
		path = rel
	}
	return filepath.ToSlash(path)
}

// Stat refreshes the size and time of a listed file. It reports false when the file is gone.
func (s *Shard) Stat(file File) (File, bool) {
	info, err := os.Stat(s.Abs(file.Path))
	if err != nil || info.IsDir() {
		return file, false
	}
	return File{Path: file.Path, Part: file.Part, Size: info.Size(), ModTime: info.ModTime().UnixNano()}, true
}

// List finds the source files. Links are followed, but no folder is entered twice.
func (s *Shard) List(ctx context.Context) (Listing, error) { return s.list(ctx, MaxFiles) }

func (s *Shard) list(ctx context.Context, maxFiles int) (Listing, error) {
	w := &walker{ctx: ctx, maxFiles: maxFiles, entered: map[string]bool{}}
	roots := s.sourceFolders()
	for i := range roots {
		roots[i].rel = strings.TrimPrefix(s.Rel(roots[i].path)+"/", "./")
	}
	// Links are walked in a later round, so that a file is listed under a path without links if it has one.
	for len(roots) > 0 {
		if err := w.walk(roots); err != nil {
			return Listing{}, fmt.Errorf("list %s: %w", s.Root, err)
		}
		roots, w.links = w.links, nil
		slices.SortFunc(roots, func(a, b folder) int { return strings.Compare(a.rel, b.rel) })
	}
	w.Files = s.keepCompiled(w.Files)
	slices.SortFunc(w.Files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return w.Listing, nil
}

// sourceFolders lists the projects' folders, then the other folders under the root from which they take sources.
func (s *Shard) sourceFolders() []folder {
	var own, others []folder
	for _, p := range s.projects {
		if p.isTest {
			continue
		}
		own = append(own, folder{path: p.dir, part: p.Part})
		for _, dir := range p.evaluated.OtherDirs {
			if found := s.onDisk(dir); !p.takesEveryFile && found != "" && Contains(s.Root, found) {
				others = append(others, folder{path: found, part: p.Part})
			}
		}
	}
	return append(own, others...)
}

// keepCompiled drops the files that no project of the server compiles, and sets the Part of the others.
func (s *Shard) keepCompiled(files []File) []File {
	kept := files[:0]
	for _, file := range files {
		if project, _ := s.ProjectOf(file.Path); project != nil {
			file.Part = project.Part
		} else if IsSource(file.Path) { // an unreadable folder is kept, so that it is reported
			continue
		}
		kept = append(kept, file)
	}
	return kept
}

type folder struct {
	path string
	real string // path without links
	rel  string // empty, or ending in a slash
	part Part
	link bool
}

type walker struct {
	ctx      context.Context
	maxFiles int
	group    *errgroup.Group

	mu sync.Mutex
	Listing
	entered map[string]bool
	links   []folder
}

func (w *walker) walk(roots []folder) error {
	w.group = new(errgroup.Group)
	w.group.SetLimit(runtime.GOMAXPROCS(0))
	var fresh []folder
	for _, root := range roots {
		var err error
		root.real, err = filepath.EvalSymlinks(root.path)
		if err != nil {
			root.real = root.path
		}
		// Skip a link to its own ancestor: it is a loop, and would pull in everything beside the shard.
		parent, _ := filepath.EvalSymlinks(filepath.Dir(root.path))
		isLoop := root.link && Contains(root.real, parent)
		if !isLoop && w.enter(root) {
			fresh = append(fresh, root)
		}
	}
	for _, root := range fresh {
		w.group.Go(func() error { return w.read(root) })
	}
	return w.group.Wait()
}

func (w *walker) enter(dir folder) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.entered[dir.real] {
		return false
	}
	w.entered[dir.real] = true
	w.Folders = append(w.Folders, dir.path)
	return true
}

func (w *walker) read(dir folder) error {
	if err := w.ctx.Err(); err != nil {
		return err
	}
	files, folders := dir.entries()
	w.mu.Lock()
	w.Files = append(w.Files, files...)
	for _, sub := range folders {
		if sub.link {
			w.links = append(w.links, sub)
		}
	}
	count := len(w.Files)
	w.mu.Unlock()
	if count > w.maxFiles {
		return fmt.Errorf("more than the limit of %d source files", w.maxFiles)
	}
	for _, sub := range folders {
		if sub.link || !w.enter(sub) || w.group.TryGo(func() error { return w.read(sub) }) {
			continue
		}
		if err := w.read(sub); err != nil {
			return err
		}
	}
	return nil
}

func (dir folder) entries() (files []File, folders []folder) {
	entries, err := os.ReadDir(dir.path)
	if err != nil {
		files = append(files, File{Path: strings.TrimSuffix(dir.rel, "/"), Part: dir.part, Err: withoutPath(err)})
	}
	for _, entry := range entries {
		name := entry.Name()
		path := dir.path + string(filepath.Separator) + name
		link := entry.Type()&fs.ModeSymlink != 0
		switch {
		case entry.IsDir() || link && isDir(path):
			if !isHidden(name) && (!IsOutput(name) || !slices.ContainsFunc(entries, isProjectFile)) {
				realPath := filepath.Join(dir.real, name)
				folders = append(folders, folder{path, realPath, dir.rel + name + "/", dir.part, link})
			}
		case IsSource(name):
			file := File{Path: dir.rel + name, Part: dir.part}
			if info, err := statEntry(entry, path, link); err != nil {
				file.Err = withoutPath(err)
			} else {
				file.Size, file.ModTime = info.Size(), info.ModTime().UnixNano()
			}
			files = append(files, file)
		}
	}
	return files, folders
}

func statEntry(entry fs.DirEntry, path string, link bool) (fs.FileInfo, error) {
	if link {
		return os.Stat(path)
	}
	return entry.Info() // free on Windows, where the folder's listing holds it
}
