package workbench

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"

	"artificers-scrollwork/internal/app/demo"
	"artificers-scrollwork/internal/base/version"
)

func (w *Workbench) demoDir() string { return filepath.Join(w.DataDir, "demo") }

// writeDemo puts the demo into the data folder once for each build, so that the user can edit it and watch.
// A copy that differs from a new build's is set aside, since it may hold such edits.
func (w *Workbench) writeDemo() error {
	dir := w.demoDir()
	unlock, err := lockedfile.MutexAt(dir + ".lock").Lock()
	if err != nil {
		return err
	}
	defer unlock()
	buildFile := filepath.Join(dir, "build.txt")
	writtenBy, _ := os.ReadFile(buildFile) // without the file, the demo is written
	if string(writtenBy) == version.Build() && isDir(filepath.Join(dir, "shard")) {
		return nil
	}
	err = demo.Write(dir)
	if errors.Is(err, fs.ErrExist) {
		if err := os.Rename(dir, dir+time.Now().Format("-20060102-150405.000")); err != nil {
			return err
		}
		err = demo.Write(dir)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(buildFile, []byte(version.Build()), 0o600)
}
