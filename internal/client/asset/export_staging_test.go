package asset

import (
	"io/fs"
	"os"
	"testing"

	"artificers-scrollwork/internal/client/clienttest"
)

func TestFailedExportChangesNothing(t *testing.T) {
	content, dir := clienttest.Sample(), t.TempDir()
	contents := func() map[string]string {
		files := map[string]string{}
		must(0, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
			data, _ := fs.ReadFile(os.DirFS(dir), name) // a folder has none
			files[name] = string(data)
			return err
		}))
		return files
	}
	must(libraryOf(content).Export(t.Context(), dir, ExportOptions{}))
	before := contents()

	content.Statics[0xEED] = content.Statics[0]
	unwritable := map[string]any{"atlas.json": func() {}} // documents come after the pictures
	if _, err := libraryOf(content).Export(t.Context(), dir, ExportOptions{Frames: true, Documents: unwritable}); err == nil {
		t.Fatal("the export did not fail")
	}
	equal(t, "the folder", contents(), before)
}
