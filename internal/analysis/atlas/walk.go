package atlas

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"artificers-scrollwork/internal/shard"
)

// disk is a folder as a file system. Unlike os.DirFS it takes names that are not UTF-8, as an archive
// from Windows leaves them, and it can tell where a link leads.
type disk string

func (d disk) abs(name string) string { return filepath.Join(string(d), filepath.FromSlash(name)) }

func (d disk) Open(name string) (fs.File, error)     { return os.Open(d.abs(name)) }
func (d disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(d.abs(name)) }

// realPath returns a path without its links.
func realPath(root fs.FS, name string) string {
	if d, ok := root.(disk); ok {
		if resolved, err := filepath.EvalSymlinks(d.abs(name)); err == nil {
			return resolved
		}
	}
	return name
}

// list returns the wanted files under the base, without hidden ones, and the first folder that could not be read.
// It enters linked folders, which is how shards often share their data, and lists no file twice.
func (s Source) list(enter, wanted func(name string) bool) ([]string, error) {
	w := walker{root: s.Root, enter: enter, wanted: wanted, seen: map[string]bool{}}
	base := path.Clean(s.Base)
	w.walk(base, []string{realPath(s.Root, base)}, false)
	return w.names, w.err
}

// walker may enter a folder under several paths, since its path decides what a file is.
type walker struct {
	root          fs.FS
	enter, wanted func(name string) bool

	seen  map[string]bool // files and links, by their real folder and their name
	names []string
	err   error
}

// walk is given the real path of each folder from the base down to dir, and whether one of them was a link.
func (w *walker) walk(dir string, trail []string, isLinked bool) {
	entries, err := fs.ReadDir(w.root, dir)
	w.err = cmp.Or(w.err, err)
	for _, entry := range entries {
		name, place := path.Join(dir, entry.Name()), filepath.Join(trail[len(trail)-1], entry.Name())
		isLink := entry.Type()&fs.ModeSymlink != 0 && isFolder(w.root, name)
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case !entry.IsDir() && !isLink:
			if w.wanted(name) && w.isNew(place) {
				w.names = append(w.names, name)
			}
		case !w.enter(name):
		case !isLink:
			w.walk(name, append(trail, place), isLinked)
		case !isLinked || w.isNew(place): // or folders that all link to each other would take for ever
			target := realPath(w.root, name)
			if loops := slices.ContainsFunc(trail, func(above string) bool { return shard.Contains(target, above) }); !loops {
				w.walk(name, append(trail, target), true)
			}
		}
	}
}

func (w *walker) isNew(place string) bool {
	seen := w.seen[place]
	w.seen[place] = true
	return !seen
}

func isFolder(root fs.FS, name string) bool {
	info, err := fs.Stat(root, name)
	return err == nil && info.IsDir()
}
