package sim

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"artificers-scrollwork/internal/shard"
)

const (
	// baseDirectory stands for the shard's folder, so that no script learns a real path.
	baseDirectory = "/shard"
	// maxFileSize is the largest file that a script may read.
	maxFileSize = 64 << 20
	// FileRecheckInterval is how long the files that scripts have read are taken to be unchanged.
	FileRecheckInterval = 250 * time.Millisecond
)

// files is what scripts can read: the shard's folder, in any letter case, without what is private.
type files struct {
	root      string
	folders   map[string][]fs.DirEntry
	seen      map[string]fs.FileInfo // what was read or listed, as it was then
	checkedAt time.Time
}

func newFiles(root string) *files {
	return &files{root: root, folders: map[string][]fs.DirEntry{}, seen: map[string]fs.FileInfo{}, checkedAt: time.Now()}
}

// within runs an operation that cannot leave the root, even by a symbolic link.
func within[T any](f *files, operate func(fs.FS) (T, error)) (T, error) {
	root, err := os.OpenRoot(f.root)
	if err != nil {
		var none T
		return none, fs.ErrNotExist
	}
	defer func() { _ = root.Close() }()
	return operate(root.FS())
}

// resolve returns the real spelling of a script's path, relative to the root.
func (f *files) resolve(name string) (string, error) {
	// Scripts written for Windows cut the base off a path and keep the slash, so the root is the shard too.
	name = path.Clean("/"+strings.ReplaceAll(name, `\`, "/")) + "/"
	rest := strings.TrimLeft(strings.TrimPrefix(name, baseDirectory+"/"), "/")
	found := "."
	for part := range strings.FieldsFuncSeq(rest, func(r rune) bool { return r == '/' }) {
		entries, err := f.entries(found)
		if err != nil {
			return "", err
		}
		match := ""
		for _, entry := range entries {
			if entry.Name() == part || match == "" && strings.EqualFold(entry.Name(), part) {
				match = entry.Name()
			}
		}
		if match == "" && isHiddenName(part) && shard.Child(filepath.Join(f.root, found), part) != "" {
			return "", refuse(path.Join(found, part))
		}
		if match == "" {
			return "", fs.ErrNotExist
		}
		found = path.Join(found, match)
	}
	return found, nil
}

func (f *files) entries(folder string) ([]fs.DirEntry, error) {
	if entries, isKnown := f.folders[folder]; isKnown {
		return entries, nil
	}
	return within(f, func(root fs.FS) ([]fs.DirEntry, error) {
		info, err := fs.Stat(root, folder)
		if err != nil || !info.IsDir() {
			return nil, cmp.Or(err, fs.ErrNotExist)
		}
		entries, err := fs.ReadDir(root, folder)
		entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
			return f.leadsNowhere(folder, entry) || f.isPrivate(path.Join(folder, entry.Name()), entry)
		})
		// Scripts come and go in the root, and saving one changes its folder; the index watches those.
		f.folders[folder] = entries
		if folder != "." && !strings.HasPrefix(strings.ToLower(folder), "scripts") {
			f.seen[folder] = info
		}
		return entries, err
	})
}

// leadsNowhere reports whether an entry is a broken link, or one to a folder above it, which a search would never leave.
func (f *files) leadsNowhere(folder string, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return false
	}
	target, err := filepath.EvalSymlinks(filepath.Join(f.root, folder, entry.Name()))
	for above := folder; err == nil; above = path.Dir(above) {
		if place, _ := filepath.EvalSymlinks(filepath.Join(f.root, above)); shard.Contains(target, place) {
			break
		} else if above == "." {
			return false
		}
	}
	return true
}

func (f *files) list(name string) ([]fs.DirEntry, error) {
	found, err := f.resolve(name)
	if err != nil {
		return nil, err
	}
	return f.entries(found)
}

func (f *files) stat(name string) (fs.FileInfo, error) {
	found, err := f.resolve(name)
	if err != nil {
		return nil, err
	}
	return within(f, func(root fs.FS) (fs.FileInfo, error) { return fs.Stat(root, found) })
}

func (f *files) read(name string) ([]byte, error) {
	found, err := f.resolve(name)
	if err != nil {
		return nil, err
	}
	return within(f, func(root fs.FS) ([]byte, error) {
		info, err := fs.Stat(root, found)
		if err != nil || !info.Mode().IsRegular() {
			return nil, fs.ErrNotExist
		}
		if info.Size() > maxFileSize {
			return nil, fmt.Errorf("%s is larger than the %d MB that a script may read", found, maxFileSize>>20)
		}
		names := []string{found, f.target(found)}
		if slices.ContainsFunc(names, mayHoldSave) {
			return nil, refuse(found)
		}
		f.seen[found] = info
		data, err := fs.ReadFile(root, found)
		if slices.ContainsFunc(names, isBridgeConfig) {
			data = withoutSecret(data)
		}
		return data, err
	})
}

// haveChanged reports whether anything that scripts have read is different now.
func (f *files) haveChanged() bool {
	if time.Since(f.checkedAt) < FileRecheckInterval {
		return false
	}
	f.checkedAt = time.Now()
	for name, then := range f.seen {
		now, err := os.Stat(path.Join(f.root, name))
		if err != nil || now.Size() != then.Size() || !now.ModTime().Equal(then.ModTime()) {
			return true
		}
	}
	return false
}
