// Package site writes a wiki as static files. They need no server, and no script but for searching and sorting.
package site

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"artificers-scrollwork/internal/analysis/wiki"
	"artificers-scrollwork/internal/base/exportdir"
)

//go:embed page.html wiki.css wiki.js
var files embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(files, "page.html"))
})

var exportKind = exportdir.Kind{ManifestName: "asw-wiki.json", Format: "asw-wiki/1", SparesOthers: true}

// Artist draws the pictures of a site. Its methods are called from many goroutines, and give nil for no picture.
type Artist interface {
	// Version changes whenever an item or a map would be drawn differently.
	Version() string
	Item(art, hue int) []byte
	Mobile(ctx context.Context, entry *wiki.Entry) []byte
	// Ground gives the size in tiles of a facet that can be drawn, and the function that does so.
	Ground(facet string) (width, height int, draw func(context.Context) []byte)
}

// Options say how a site is made.
type Options struct {
	Title  string
	Artist Artist // nil for a site without pictures
	// Inputs stands for all that the wiki is made from. While it stays the same, the wiki is not even built.
	Inputs string
	Report func(done, total int)
}

// Summary says what writing a site did. Its problems are the wiki's warnings.
type Summary struct {
	exportdir.Summary
	Pages map[wiki.Kind]int `json:"pages"`
}

// Write brings the site in a folder up to date.
func Write(ctx context.Context, dir string, options Options, build func() (*wiki.Wiki, error)) (Summary, error) {
	out, err := exportdir.Open(dir, exportKind)
	if err != nil {
		return Summary{}, fmt.Errorf("write the wiki to %s: %w", dir, err)
	}
	defer out.Close()
	w := &writer{Options: options, out: out}
	if options.Artist != nil {
		w.version = exportdir.Digest([]byte(options.Artist.Version())) // it may name secret facets
	}
	settings := exportdir.Digest(fmt.Appendln(nil, options.Title, options.Inputs))
	names := slices.Collect(maps.Keys(out.Last.Files))
	isAltered := func(name string) bool { return !out.IsAsWritten(name) }
	var warnings []string
	if out.Last.Settings == settings && out.Last.Version == w.version && !slices.ContainsFunc(names, isAltered) {
		out.Keep(names...)
	} else {
		w.wiki, err = build()
		if err != nil {
			return Summary{}, err
		}
		err, warnings = w.writeAll(ctx), w.wiki.Warnings
	}
	if len(warnings) > 0 {
		settings = "" // the manifest is public, so they are not kept in it, and must be found again
	}
	var summary Summary
	if err == nil {
		summary.Summary, err = out.Finish(w.version, settings)
	}
	if err != nil {
		return summary, fmt.Errorf("write the wiki to %s: %w", dir, err)
	}
	summary.Problems, summary.Pages = append(summary.Problems, warnings...), countPages(out.Names())
	for _, name := range out.Altered() {
		summary.Problems = append(summary.Problems, name+" has left the wiki, but is kept since it was edited")
	}
	return summary, nil
}

func countPages(names []string) map[wiki.Kind]int {
	counts := map[wiki.Kind]int{}
	for _, kind := range wiki.Kinds {
		counts[kind] = 0
		for _, name := range names {
			if len(name) > len(kind) && name[:len(kind)+1] == string(kind)+"/" {
				counts[kind]++
			}
		}
	}
	return counts
}

type writer struct {
	Options
	out     *exportdir.Folder
	wiki    *wiki.Wiki
	version string

	pictures map[*wiki.Entry]string // by their paths in the site
	grounds  map[string]ground
	links    map[*wiki.Entry]template.HTML // as a page in a folder has them

	done, total atomic.Int64
}

func (w *writer) writeAll(ctx context.Context) error {
	var pages []*wiki.Page
	for _, kind := range wiki.Kinds {
		pages = append(pages, w.wiki.Pages[kind]...)
	}
	w.total.Store(int64(len(pages)))
	if err := w.drawAll(ctx, pages); err != nil {
		return err
	}
	w.links = map[*wiki.Entry]template.HTML{}
	for _, page := range pages {
		w.links[page.Entry] = render("link", w.linkTo(page.Entry, "../"))
	}
	jobs := []func() error{w.putStatics, func() error { return w.putSearch(pages) }}
	jobs = append(jobs, func() error { return w.put("index.html", w.home()) })
	for _, kind := range wiki.Kinds {
		jobs = append(jobs, func() error { return w.put(string(kind)+".html", w.list(kind)) })
	}
	w.total.Add(int64(len(jobs)))
	for _, page := range pages {
		jobs = append(jobs, func() error { return w.put(pathOf(page.Entry), w.view(page)) })
	}
	return w.inParallel(ctx, jobs)
}

func (w *writer) inParallel(ctx context.Context, jobs []func() error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, job := range jobs {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			w.Report(int(w.done.Add(1)), int(w.total.Load()))
			return job()
		})
	}
	return group.Wait()
}

func pathOf(entry *wiki.Entry) string { return string(entry.Kind) + "/" + entry.ID + ".html" }

// render fills in one of the templates, which escape every text.
func render(name string, data any) template.HTML {
	var text bytes.Buffer
	if err := templates().ExecuteTemplate(&text, name, data); err != nil {
		panic(err) // the templates and the types of their data are all this package's
	}
	return template.HTML(text.String()) //nolint:gosec // the template has escaped it
}

func (w *writer) put(name string, v view) error {
	v.Site = w.Title
	for _, kind := range wiki.Kinds {
		if len(w.wiki.Pages[kind]) > 0 {
			v.Menu = append(v.Menu, menuItem{Kind: kind, Title: kindTitles[kind]})
		}
	}
	return w.out.Put(name, []byte(render("page", v)))
}

func (w *writer) putStatics() error {
	for _, name := range []string{"wiki.css", "wiki.js"} {
		data, err := files.ReadFile(name)
		if err == nil {
			err = w.out.Put(name, data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// putSearch writes the list of pages as a script, since a page that is opened from disk may fetch nothing else.
func (w *writer) putSearch(pages []*wiki.Page) error {
	rows := make([][4]string, len(pages))
	for i, page := range pages {
		rows[i] = [4]string{page.Name, page.Detail, pathOf(page.Entry), w.pictures[page.Entry]}
	}
	data, err := json.Marshal(rows)
	if err != nil {
		return err
	}
	return w.out.Put("search.js", slices.Concat([]byte("window.wikiPages = "), data, []byte(";\n")))
}
