package exportdir

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strconv"
)

// stagingFolder holds an export's new files until all are made, so that a full disk or Ctrl+C leaves the
// earlier export whole. It lies inside the export, where a rename cannot cross file systems.
// Writing each file with atomicfile would not keep them together, and would sync tens of thousands of times.
const stagingFolder = ".asw-staging"

func stagedName(i int) string { return path.Join(stagingFolder, strconv.Itoa(i)) }

func (f *Folder) startStaging() error {
	if err := f.root.RemoveAll(stagingFolder); err != nil { // a killed run leaves one
		return err
	}
	return f.root.Mkdir(stagingFolder, 0o755)
}

// stageIfChanged writes a file to the staging folder, unless the export has those bytes already.
func (f *Folder) stageIfChanged(name string, data []byte) (changed bool, err error) {
	old, err := f.root.ReadFile(name)
	switch {
	case err == nil && bytes.Equal(old, data):
		return false, nil
	case err == nil && f.kind.SparesOthers && f.Last.Format == "":
		return false, fmt.Errorf("it has a %s that asw did not write; move that away, or choose another folder", name)
	case err != nil && !errors.Is(err, fs.ErrNotExist): // such as a folder in its place
		return false, err
	}
	f.mu.Lock()
	i := len(f.staged)
	f.staged = append(f.staged, name)
	f.mu.Unlock()
	return true, f.root.WriteFile(stagedName(i), data, 0o644)
}

// moveStaged renames the staged files into place, in the order of staging.
func (f *Folder) moveStaged() error {
	made := map[string]bool{".": true}
	for _, name := range f.staged {
		if dir := path.Dir(name); !made[dir] {
			if err := f.root.MkdirAll(dir, 0o755); err != nil {
				return err
			}
			made[dir] = true
		}
	}
	for i, name := range f.staged {
		if err := f.root.Rename(stagedName(i), name); err != nil {
			return err
		}
	}
	return nil
}

// Close drops whatever Finish has not put in place.
func (f *Folder) Close() {
	_ = f.root.RemoveAll(stagingFolder) // the next run tries again
	_ = f.root.Close()
}
