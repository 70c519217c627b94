// Package gallery writes pictures of many gumps, and a web page that shows them all.
package gallery

import (
	"bytes"
	_ "embed" // the page
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"artificers-scrollwork/internal/base/atomicfile"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/gump/render"
)

// Limits on a gallery.
const (
	MaxPages    = 100 // pictures of one gump
	maxNameSize = 120 // bytes of a class name that go into a file name
)

// IndexFile is the name of the web page.
const IndexFile = "index.html"

//go:embed index.html.tmpl
var indexSource string

var index = template.Must(template.New(IndexFile).Parse(indexSource))

// Entry is one gump.
type Entry struct {
	Class, File string
	Drawing     *gump.Drawing // nil if the class could not be run
	Exact       bool
	Problem     string // the error or exception, if there was one
}

type card struct {
	Entry
	Pictures  []picture
	MorePages int
}

type picture struct {
	File string
	Page int
}

// Gallery is a folder being filled. Add is safe for concurrent use.
type Gallery struct {
	dir      string
	renderer *render.Renderer

	mu    sync.Mutex
	cards []card
	taken map[string]bool // in lower case, as many file systems ignore case
}

// Create starts a gallery in dir, which it makes if need be.
func Create(dir string, renderer *render.Renderer) (*Gallery, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, fmt.Errorf("make the gallery: %w", err)
	}
	return &Gallery{dir: dir, renderer: renderer, taken: map[string]bool{}}, nil
}

// Add writes a gump as it opens to CLASS.png, and each further page N to CLASS-pageN.png.
// A gump that draws nothing is listed without a picture.
func (g *Gallery) Add(e Entry) error {
	c := card{Entry: e}
	if d := e.Drawing; d != nil && len(d.Calls) > 0 {
		pages := slices.Compact(append([]int{1}, d.Pages...))
		c.MorePages = max(len(pages)-MaxPages, 0)
		name := g.reserveName(e.Class)
		for _, page := range pages[:len(pages)-c.MorePages] {
			file := name + ".png"
			if page > 1 {
				file = fmt.Sprintf("%s-page%d.png", name, page)
			}
			var encoded bytes.Buffer
			if err := g.renderer.Draw(d, render.State{Page: page}).WritePNG(&encoded); err != nil {
				return fmt.Errorf("draw %s: %w", e.Class, err)
			}
			if err := g.write(file, encoded.Bytes()); err != nil {
				return err
			}
			c.Pictures = append(c.Pictures, picture{file, page})
		}
		c.Drawing = &gump.Drawing{Width: d.Width, Height: d.Height} // the page needs no more
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.cards = append(g.cards, c)
	return nil
}

// reserveName returns a file name for a class that no other class in the gallery has.
func (g *Gallery) reserveName(class string) string {
	plain := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '.' {
			return r
		}
		return '_'
	}, class[max(len(class)-maxNameSize, 0):])
	g.mu.Lock()
	defer g.mu.Unlock()
	name := plain
	for n := 2; g.taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s-%d", plain, n)
	}
	g.taken[strings.ToLower(name)] = true
	return name
}

// Close writes the web page, once every Add has returned.
func (g *Gallery) Close() error {
	slices.SortFunc(g.cards, func(a, b card) int { return strings.Compare(a.Class, b.Class) })
	var page bytes.Buffer
	if err := index.Execute(&page, g.cards); err != nil {
		return fmt.Errorf("make the gallery: %w", err)
	}
	return g.write(IndexFile, page.Bytes())
}

func (g *Gallery) write(name string, data []byte) error {
	if err := atomicfile.Write(filepath.Join(g.dir, name), data, 0o644); err != nil {
		return fmt.Errorf("make the gallery: %w", err)
	}
	return nil
}
