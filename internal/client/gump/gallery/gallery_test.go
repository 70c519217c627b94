package gallery_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/gump/gallery"
	"artificers-scrollwork/internal/client/gump/render"
)

var renderer = render.New(nil)

func drawing(commands ...string) *gump.Drawing {
	return renderer.Resolve(gump.Layout{Commands: commands})
}

func build(t *testing.T, entries ...gallery.Entry) (files []string, page string) {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dir := filepath.Join(t.TempDir(), "new")
	g, err := gallery.Create(dir, renderer)
	check(err)
	for _, e := range entries {
		check(g.Add(e))
	}
	check(g.Close())
	listed, err := os.ReadDir(dir)
	check(err)
	for _, file := range listed {
		files = append(files, file.Name())
	}
	text, err := os.ReadFile(filepath.Join(dir, gallery.IndexFile))
	check(err)
	return files, string(text)
}

func TestGallery(t *testing.T) {
	plain := drawing("gumppic 0 0 1")
	files, page := build(t,
		gallery.Entry{Class: "A.Book", Drawing: drawing("page 1", "gumppic 0 0 1", "page 3", "gumppic 0 0 2"), Exact: true},
		gallery.Entry{Class: "A.BOOK", Drawing: plain},
		gallery.Entry{Class: "A/../B", Drawing: plain},
		gallery.Entry{Class: "A.Broken", Problem: "<script>alert(1)</script>"},
		gallery.Entry{Class: "A.Empty", Drawing: drawing()},
	)
	if want := []string{"A.BOOK-2.png", "A.Book-page3.png", "A.Book.png", "A_.._B.png", "index.html"}; !slices.Equal(files, want) {
		t.Errorf("files = %q, want %q", files, want)
	}
	for _, want := range []string{
		`src="A.Book.png"`, `href="A.Book-page3.png"`, "44 × 30, exact", "approximate",
		"&lt;script&gt;alert(1)", "A.Empty", "of 5 gumps",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestManyPages(t *testing.T) {
	commands := []string{"gumppic 0 0 1"}
	for page := range gallery.MaxPages + 5 {
		commands = append(commands, fmt.Sprint("page ", page+1))
	}
	files, page := build(t, gallery.Entry{Class: "Tome", Drawing: drawing(commands...)})
	if len(files) != gallery.MaxPages+1 || !strings.Contains(page, "and 5 more") {
		t.Errorf("wrote %d files, and this page:\n%s", len(files), page)
	}
}
