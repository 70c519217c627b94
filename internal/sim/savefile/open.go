package savefile

import (
	"archive/zip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
	"time"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard/dialect"
)

// The limits of a save.
const (
	maxFiles = 100_000
	maxBytes = 2 << 30 // of all its files, which keeps every position within an int32
	// maxNesting is how deep in a folder or an archive the save itself may lie.
	maxNesting = 2
)

// settleTime is how long a save must have been left alone, since a server pauses between two files.
const settleTime = 300 * time.Millisecond

// Listing is a save's files, as they were at one moment.
type Listing struct {
	Stamp     string // changes when a file does
	ChangedAt time.Time
	Bytes     int64

	files []listed
}

type listed struct {
	path    string
	size    int64
	modTime time.Time
}

// List looks at a save's files, and reads none of them. The place is a folder or a zip archive.
func List(place string) (listing Listing, err error) {
	err = within(place, func(root fs.FS) (err error) {
		listing, err = list(root)
		return err
	})
	return listing, err
}

// Open reads a save. A fault that is only one table's is left in its Err, for a core may never open that file.
func Open(ctx context.Context, place string) (*Folder, error) {
	f := newFolder(place)
	err := within(place, func(root fs.FS) error {
		before, err := list(root)
		if err != nil {
			return err
		}
		for _, file := range before.files {
			data, err := readFile(root, file)
			if err != nil || ctx.Err() != nil {
				return errors.Join(err, ctx.Err())
			}
			f.add(&entry{path: file.path, data: data, modTime: file.modTime})
		}
		if age := time.Since(before.ChangedAt); age >= 0 {
			time.Sleep(settleTime - age)
		}
		f.Stamp = before.Stamp
		return checkUnchanged(root, before)
	})
	if err != nil {
		return nil, err
	}
	return f, f.readTables()
}

// within calls work with the save that a folder or an archive is, or holds.
func within(place string, work func(fs.FS) error) error {
	info, err := os.Stat(place)
	if errors.Is(err, fs.ErrNotExist) {
		return errs.NotFoundf("there is no save at %s", place)
	}
	root := os.DirFS(place)
	if err == nil && !info.IsDir() {
		if !info.Mode().IsRegular() {
			return errs.BadRequestf("%s is neither a folder nor a zip archive", place)
		}
		archive, cause := zip.OpenReader(place)
		if cause != nil {
			return errs.BadRequestf("%s is neither a folder nor a whole zip archive: %w", place, cause)
		}
		defer func() { _ = archive.Close() }()
		root = archive
	}
	if err == nil {
		root, err = findSave(root)
	}
	if err == nil {
		err = work(root)
	}
	if err != nil && !errors.Is(err, context.Canceled) {
		return errs.BadRequestf("the save in %s cannot be read: %w", place, err)
	}
	return err
}

// findSave goes down into a folder that is called Saves, or that is the only one.
func findSave(root fs.FS) (fs.FS, error) {
	for range maxNesting + 1 {
		entries, err := fs.ReadDir(root, ".")
		if err != nil {
			return nil, err
		}
		inner := ""
		for _, e := range entries {
			if store := dialect.StoreIn(e.Name()); store == dialect.Mobiles || store == dialect.Items {
				return root, nil
			}
			if strings.EqualFold(e.Name(), dialect.SavesFolder) || len(entries) == 1 && e.IsDir() {
				inner = e.Name()
			}
		}
		if inner == "" {
			break
		}
		root, _ = fs.Sub(root, inner) // the name is that of an entry
	}
	return nil, errors.New("it has no folder Mobiles or Items, so it is no save")
}

func list(root fs.FS) (l Listing, err error) {
	stamp, seen := sha256.New(), 0
	err = fs.WalkDir(root, ".", func(name string, e fs.DirEntry, err error) error {
		seen++
		switch {
		case err != nil:
			return err
		case seen > maxFiles:
			return fmt.Errorf("it has more than the limit of %d files", maxFiles)
		case name != "." && e.IsDir() && strings.HasPrefix(path.Base(name), "."):
			return fs.SkipDir
		case !e.Type().IsRegular():
			return nil // a link could lead scripts to any file
		}
		info, err := e.Info()
		if err != nil {
			return err
		}
		if info.Size() < 0 || info.Size() >= maxBytes-l.Bytes {
			return fmt.Errorf("with %s, it is larger than the limit of %d GB", name, maxBytes>>30)
		}
		l.Bytes += info.Size()
		if info.ModTime().After(l.ChangedAt) {
			l.ChangedAt = info.ModTime()
		}
		l.files = append(l.files, listed{name, info.Size(), info.ModTime()})
		_, _ = fmt.Fprintln(stamp, name, info.Size(), info.ModTime().UnixNano())
		return nil
	})
	l.Stamp = fmt.Sprintf("%x", stamp.Sum(nil))
	return l, err
}

func readFile(root fs.FS, file listed) ([]byte, error) {
	opened, err := root.Open(file.path)
	if err != nil {
		return nil, fmt.Errorf("%w; is the server writing it?", err)
	}
	defer func() { _ = opened.Close() }()
	var data []byte
	if _, isOnDisk := opened.(*os.File); isOnDisk {
		data = make([]byte, file.size)
		_, err = io.ReadFull(opened, data)
	} else {
		data, err = io.ReadAll(opened) // an archive only claims a size, and fails at any other
	}
	if err != nil {
		return nil, fmt.Errorf("%s is cut short or damaged, or the server is writing it: %w", file.path, err)
	}
	return data, nil
}

func checkUnchanged(root fs.FS, before Listing) error {
	after, err := list(root)
	if err != nil {
		return fmt.Errorf("%w; is the server writing it?", err)
	}
	if after.Stamp == before.Stamp {
		return nil
	}
	changed := "a file"
	for i, file := range after.files {
		if i >= len(before.files) || file != before.files[i] {
			changed = file.path
			break
		}
	}
	return fmt.Errorf("%s changed while it was read, so the server is saving; try again when it has done", changed)
}
