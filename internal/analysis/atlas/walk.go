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

// diskFS is a folder as a file system. Unlike os.DirFS, it accepts names that are not UTF-8, as unpacking a Windows
// archive can produce, and realPath can resolve its links.
type diskFS string

func (d diskFS) abs(name string) string { return filepath.Join(string(d), filepath.FromSlash(name)) }

func (d diskFS) Open(name string) (fs.File, error)     { return os.Open(d.abs(name)) }
func (d diskFS) Stat(name string) (fs.FileInfo, error) { return os.Stat(d.abs(name)) }

// realPath returns a path without its links.
func realPath(root fs.FS, name string) string {
	if d, ok := root.(diskFS); ok {
		if resolved, err := filepath.EvalSymlinks(d.abs(name)); err == nil {
			return resolved
		}
	}
	return name
}

// list returns the wanted files under the base, except hidden ones, and the first error from reading a folder. It
// enters linked folders, because shards often share data that way, and lists no file twice.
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

// walk lists dir. trail has the real path of each folder from the base down to dir, and isLinked says whether one of
// them was reached through a link.
func (w *walker) walk(dir string, trail []string, isLinked bool) {
	entries, err := fs.ReadDir(w.root, dir)
	w.err = cmp.Or(w.err, err)
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		place := filepath.Join(trail[len(trail)-1], entry.Name())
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
		case !isLinked || w.isNew(place): // folders that all link to each other would otherwise take for ever
			target := realPath(w.root, name)
			isLoop := slices.ContainsFunc(trail, func(above string) bool { return shard.Contains(target, above) })
			if !isLoop {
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
