package asset

import (
	"bytes"
	"encoding/json"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"artificers-scrollwork/internal/base/exportdir"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/clienttest"
)

func TestExportWritesOnlyWhatChanged(t *testing.T) {
	content, dir := clienttest.Sample(), filepath.Join(t.TempDir(), "site", "art")
	options := ExportOptions{Poses: DefaultPoses, PlayerBodies: []int{666}, Documents: map[string]any{"atlas.json": 1}}
	export := func(what string, written, removed int) {
		t.Helper()
		summary := must(libraryOf(content).Export(t.Context(), dir, options))
		equal(t, what+": written and removed", []int{summary.Written, summary.Removed}, []int{written, removed})
	}
	read := func(name string) []byte { return must(os.ReadFile(filepath.Join(dir, name))) }
	picture := func(name string) *client.Image {
		return clienttest.FromImage(must(png.Decode(bytes.NewReader(read(name)))))
	}

	export("first", 3+1+8+3+2+1, 0) // statics, land, bodies and two ghosts, their names, clilocs, atlas
	equal(t, "static", picture("static/3821.png"), content.Statics[0xEED])
	equal(t, "a player body", picture("body/666.png"), content.Bodies[666].Actions[1][HeadOn][0].Image)
	equal(t, "another body", picture("body/400.png"), content.Bodies[400].Actions[1][ThreeQuarter][0].Image)
	equal(t, "names", string(read("body/names.json")), `{"1":"Ogre Lord"}`)
	var manifest exportdir.Manifest
	must(0, json.Unmarshal(read(manifestName), &manifest))
	equal(t, "manifest", []any{len(manifest.Files), manifest.Files["atlas.json"]}, []any{18, "6b86b273ff34fce1"})

	export("again", 0, 0)
	options.Documents["atlas.json"] = 2
	export("another atlas", 1, 0)
	must(0, os.WriteFile(filepath.Join(dir, "land/3.png"), []byte("spoiled"), 0o600))
	export("a spoiled file", 1, 0)

	options.Frames = true
	export("with frames", 8*4, 0)
	equal(t, "frame", picture("body/1/1/2.png"), content.Bodies[1].Actions[1][ThreeQuarter][2].Image)
	options.Frames = false
	must(0, os.WriteFile(filepath.Join(dir, "body/1/1/2.png"), []byte("retouched"), 0o600))
	export("without frames", 0, 8*4-1)
	equal(t, "a file that someone changed", string(read("body/1/1/2.png")), "retouched")

	content.Statics[0xEED] = content.Statics[0]
	delete(content.Statics, 0)
	export("a patch", 1, 1)
}

func TestExportOfDamagedClients(t *testing.T) {
	files, dir := must(clienttest.Sample().Files()), t.TempDir()
	export := func() (ExportSummary, error) {
		return New(clienttest.OpenFiles(files)).Export(t.Context(), dir, ExportOptions{})
	}
	refused := func(cause string) {
		t.Helper()
		if _, err := export(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want an error about %q, got %v", cause, err)
		}
	}
	files["art.mul"] = files["art.mul"][:len(files["art.mul"])-1]
	for range 2 {
		if problems := must(export()).Problems; len(problems) != 1 || !strings.HasPrefix(problems[0], "art.mul: static 3934") {
			t.Errorf("the problems are %q", problems)
		}
	}
	files["art.mul"] = []byte("version https://git-lfs.github.com/spec/v1")
	refused("art.mul cannot be read")
	clear(files)
	refused("no readable file")
	must(os.Stat(filepath.Join(dir, "static/0.png")))

	must(0, os.WriteFile(filepath.Join(dir, manifestName), []byte(`{"name": "a web app"}`), 0o600))
	refused("choose another folder")
}

func TestExportReadsTheFirstManifestFormat(t *testing.T) {
	dir := t.TempDir()
	must(0, os.WriteFile(filepath.Join(dir, manifestName), must(os.ReadFile("testdata/manifest-1.json")), 0o600))
	must(0, os.WriteFile(filepath.Join(dir, "atlas.json"), []byte("1"), 0o600))
	equal(t, "files of that export that are removed", must(libraryOf(clienttest.Sample()).Export(t.Context(), dir, ExportOptions{})).Removed, 1)
}
