// Package atomicfile writes a user's file or an export whole or not at all.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Write replaces the file at path with data. See Stream.
func Write(path string, data []byte, mode fs.FileMode) error {
	return Stream(path, mode, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream replaces the file at path with what fill writes. On any failure the old file stays as it was.
// A new file gets mode, less the umask. An old one keeps its mode and owner, and a link to it stays a link.
// A device or a pipe, such as /dev/stdout, cannot be replaced and is written directly.
func Stream(path string, mode fs.FileMode, fill func(io.Writer) error) error {
	err := stream(path, mode, fill)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && isTemporary(pathErr.Path) {
		err = pathErr.Err // the temporary name would only confuse
	}
	if err != nil {
		return fmt.Errorf("write %s: %w", path, err)
	}
	return nil
}

const temporarySuffix = ".asw-tmp"

func isTemporary(path string) bool { return filepath.Ext(path) == temporarySuffix }

func stream(path string, mode fs.FileMode, fill func(io.Writer) error) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return replace(path, nil, mode, fill)
	case err != nil:
		return errors.Unwrap(err)
	}
	// Opening the file first refuses a folder or a read-only file, which a rename would not.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return errors.Unwrap(err)
	}
	if !old.Mode().IsRegular() {
		return errors.Join(fill(file), file.Close())
	}
	file.Close()
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return replace(target, old, old.Mode().Perm(), fill)
}

// replace does not use atomic.WriteFile, which makes every new file private: a web server could not read an export.
func replace(path string, old fs.FileInfo, mode fs.FileMode, fill func(io.Writer) error) error {
	temporary := filepath.Join(filepath.Dir(path), "."+rand.Text()+temporarySuffix)
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	if old != nil {
		keepOwner(file, old)
		_ = file.Chmod(mode) // undoes the umask; some file systems have no modes
	}
	err = fill(file)
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	return atomic.ReplaceFile(temporary, path)
}
