package workbench

import (
	"os"
	"path/filepath"
)

func (w *Workbench) demoDir() string { return filepath.Join(w.DataDir, "demo") }

func (w *Workbench) writeDemo() error {
	return os.MkdirAll(filepath.Join(w.demoDir(), "shard"), 0o700)
}
