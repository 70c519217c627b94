package revision

import (
	"bytes"
	"io/fs"
	"path"
	"time"
)

// commitFS is a commit as a file system, for what reads a shard's data files. Folders are listed with fs.ReadDir.
type commitFS struct{ commit *commitStore }

func (f commitFS) Open(name string) (fs.File, error) {
	if err := f.commit.load(); err != nil {
		return nil, err
	}
	file := &commitFile{name: path.Base(name)}
	if _, isFile := f.commit.blobs[name]; !isFile {
		if f.commit.folders[name] == nil {
			return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
		}
		file.mode = fs.ModeDir
		return file, nil
	}
	data, err := f.commit.read(name)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	file.Reset(data)
	return file, nil
}

func (f commitFS) ReadDir(name string) ([]fs.DirEntry, error) {
	if _, err := fs.Stat(f, name); err != nil {
		return nil, err
	}
	var entries []fs.DirEntry
	for _, child := range f.commit.folders[name] {
		entries = append(entries, commitEntry{f, path.Join(name, child)})
	}
	return entries, nil
}

// commitEntry reads its file only when asked for its size.
type commitEntry struct {
	fs   commitFS
	path string
}

func (e commitEntry) Name() string               { return path.Base(e.path) }
func (e commitEntry) IsDir() bool                { return e.fs.commit.folders[e.path] != nil }
func (e commitEntry) Info() (fs.FileInfo, error) { return fs.Stat(e.fs, e.path) }

func (e commitEntry) Type() fs.FileMode {
	if e.IsDir() {
		return fs.ModeDir
	}
	return 0
}

// commitFile is an open file or folder, and its own fs.FileInfo.
type commitFile struct {
	bytes.Reader
	name string
	mode fs.FileMode
}

func (f *commitFile) Stat() (fs.FileInfo, error) { return f, nil }
func (f *commitFile) Close() error               { return nil }
func (f *commitFile) Name() string               { return f.name }
func (f *commitFile) Mode() fs.FileMode          { return f.mode }
func (f *commitFile) IsDir() bool                { return f.mode.IsDir() }
func (f *commitFile) ModTime() time.Time         { return time.Time{} }
func (f *commitFile) Sys() any                   { return nil }
