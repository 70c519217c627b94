package edit

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"artificers-scrollwork/internal/base/atomicfile"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard"
)

// ErrChanged means that a file is not as it was when it was read. It is an errs.ErrBadRequest.
var ErrChanged = errs.BadRequestf("it has changed since it was read")

var (
	errReadOnly = errs.BadRequestf("it is read-only; make it writable, or check it out")
	errExists   = errs.BadRequestf("it exists already")
)

// Written is a set of changes that are on disk.
type Written struct{ files []replacement }

// replacement is a file's bytes before and after a write.
type replacement struct {
	path, absolute string
	before, after  []byte

	creates, removes bool
	newFolders       []string // those that creating the file makes, the innermost first
}

func (r replacement) reversed() replacement {
	r.before, r.after = r.after, r.before
	r.creates, r.removes = r.removes, r.creates
	return r
}

// Write makes changes in a shard's files. Only the edited bytes change, so encodings, byte order marks and line ends
// stay. If any file has changed since it was read, or cannot take its change, none is written.
func Write(s *shard.Shard, changes []FileChange) (*Written, error) {
	files := make([]replacement, len(changes))
	for i, change := range changes {
		var err error
		files[i], err = encode(s, change)
		if err != nil {
			return nil, refusal(change.File.Path, err)
		}
	}
	if err := replaceAll(files); err != nil {
		return nil, err
	}
	return &Written{files}, nil
}

// Check returns the reason why Write would refuse a change, or nil. It writes nothing.
func Check(s *shard.Shard, change FileChange) error {
	file, err := encode(s, change)
	if err == nil {
		err = file.verify()
	}
	if err != nil {
		return errs.BadRequestf("%s cannot be edited: %w", change.File.Path, err)
	}
	return nil
}

// Undo puts every file's old bytes back. If any has changed since it was written, it leaves them all as they are.
func (w *Written) Undo() error {
	files := make([]replacement, len(w.files))
	for i, file := range w.files {
		files[i] = file.reversed()
		if errors.Is(files[i].verify(), ErrChanged) {
			return changedSinceWriteError{file.path}
		}
	}
	return replaceAll(files)
}

type changedSinceWriteError struct{ path string }

func (e changedSinceWriteError) Unwrap() error { return ErrChanged }

func (e changedSinceWriteError) Error() string {
	return "nothing was undone: " + e.path + " has changed since, and that change would be lost"
}

func refusal(path string, cause error) error {
	return errs.BadRequestf("nothing was written, because of %s: %w", path, cause)
}

// encode reads a file, and works out its bytes after a change.
func encode(s *shard.Shard, change FileChange) (file replacement, err error) {
	file = replacement{path: change.File.Path, absolute: s.Abs(change.File.Path)}
	if !filepath.IsLocal(file.path) {
		return file, errors.New("it is not in the shard's folder")
	}
	if strings.HasPrefix(strings.ToLower(file.absolute), strings.ToLower(savesFolder(s))) {
		return file, errors.New("the Saves folder is never written")
	}
	if change.isNew {
		file.creates, file.after = true, []byte(change.After)
		file.newFolders = missingFolders(filepath.Dir(file.absolute))
		return file, nil
	}
	file.before, err = shard.ReadBytes(file.absolute)
	if err != nil {
		return file, err
	}
	source := s.DecodeSource(file.path, file.before)
	if source.Text != change.File.Text {
		return file, ErrChanged
	}
	file.after = file.before
	for i := 0; i < len(change.steps) && err == nil; i++ {
		file.after, err = source.Project.CodePage.Splice(file.after, change.steps[i])
	}
	return file, err
}

func savesFolder(s *shard.Shard) string {
	return filepath.Join(s.Base, "Saves") + string(filepath.Separator)
}

func missingFolders(dir string) (missing []string) {
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = append(missing, dir)
	}
	return missing
}

// writing keeps two writes of this process from both finding a file unchanged.
var writing sync.Mutex

// replaceAll looks at every file before it writes any. If a write fails all the same, it undoes those before it.
func replaceAll(files []replacement) error {
	writing.Lock()
	defer writing.Unlock()
	for _, file := range files {
		if err := file.verify(); err != nil {
			return refusal(file.path, err)
		}
	}
	for i, file := range files {
		if err := file.write(); err != nil {
			return rollBack(files[:i], file.path, err)
		}
	}
	return nil
}

func rollBack(written []replacement, failed string, cause error) error {
	var stuck []error
	for _, file := range slices.Backward(written) {
		if err := file.reversed().write(); err != nil {
			stuck = append(stuck, fmt.Errorf("%s was written, and could not be put back: %w", file.path, err))
		}
	}
	if len(stuck) == 0 {
		return refusal(failed, cause)
	}
	return errors.Join(fmt.Errorf("%s was not written: %w", failed, cause), errors.Join(stuck...))
}

// verify checks that the file still has its old bytes, and may be written.
func (r replacement) verify() error {
	if r.creates {
		if _, err := os.Lstat(r.absolute); err == nil {
			return errExists
		}
		return nil
	}
	now, err := shard.ReadBytes(r.absolute)
	if err != nil {
		return err
	}
	if !bytes.Equal(now, r.before) {
		return ErrChanged
	}
	// The mode is asked first, since the system lets an administrator write any file.
	if info, err := os.Stat(r.absolute); err == nil && info.Mode().Perm()&0o222 == 0 {
		return errReadOnly
	}
	file, err := os.OpenFile(r.absolute, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrPermission) {
		return errReadOnly
	}
	if err != nil {
		return errors.Unwrap(err)
	}
	return file.Close()
}

// write verifies again, since writing the files before this one took time.
func (r replacement) write() error {
	if err := r.verify(); err != nil {
		return err
	}
	if r.removes {
		return r.remove()
	}
	if r.creates {
		if err := os.MkdirAll(filepath.Dir(r.absolute), 0o777); err != nil {
			return errors.Unwrap(err)
		}
	}
	return atomicfile.Write(r.absolute, r.after, 0o666)
}

func (r replacement) remove() error {
	if err := os.Remove(r.absolute); err != nil {
		return errors.Unwrap(err)
	}
	for _, folder := range r.newFolders {
		_ = os.Remove(folder) // it stays if anything else has been put in it
	}
	return nil
}
