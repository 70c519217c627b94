package site

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"artificers-scrollwork/internal/analysis/wiki"
	"artificers-scrollwork/internal/base/exportdir"
)

// ground is the picture that a facet's spawn points are marked on.
type ground struct {
	path          string
	width, height int
}

// drawAll draws the pictures of some pages, and the facets.
func (w *writer) drawAll(ctx context.Context, pages []*wiki.Page) error {
	var mu sync.Mutex
	var jobs []func() error
	isDrawn := map[string]bool{}
	// add draws a picture once. One that is the client's alone is kept while the client stays the same.
	add := func(path string, isClients bool, draw func() []byte) {
		if _, isAdded := isDrawn[path]; isAdded {
			return
		}
		isDrawn[path] = false
		jobs = append(jobs, func() error {
			hasPicture, err := w.putPicture(path, isClients, draw)
			mu.Lock()
			defer mu.Unlock()
			isDrawn[path] = hasPicture
			return err
		})
	}
	w.pictures, w.grounds = map[*wiki.Entry]string{}, map[string]ground{}
	for _, facet := range w.wiki.Facets {
		under, isClients, draw := w.groundOf(ctx, facet)
		w.grounds[facet.Name] = under
		add(under.path, isClients, draw)
	}
	for _, page := range pages {
		switch {
		case w.Artist == nil || page.Art == 0:
		case page.Kind == wiki.Creature || page.Kind == wiki.Vendor:
			w.pictures[page.Entry] = fmt.Sprintf("art/%s-%s.png", page.Kind, page.ID)
			add(w.pictures[page.Entry], false, func() []byte { return w.Artist.Mobile(ctx, page.Entry) })
		default:
			w.pictures[page.Entry] = fmt.Sprintf("art/%d-%d.png", page.Art, page.Hue)
			add(w.pictures[page.Entry], true, func() []byte { return w.Artist.Item(page.Art, page.Hue) })
		}
	}
	w.total.Add(int64(len(jobs)))
	err := w.inParallel(ctx, jobs)
	for entry, path := range w.pictures {
		if !isDrawn[path] {
			delete(w.pictures, entry)
		}
	}
	return err
}

func (w *writer) putPicture(path string, isClients bool, draw func() []byte) (hasPicture bool, err error) {
	if isClients && w.out.Last.Version == w.version && w.out.IsAsWritten(path) {
		w.out.Keep(path)
		return true, nil
	}
	data := draw()
	if data == nil {
		return false, nil
	}
	return true, w.out.Put(path, data)
}

// groundOf returns the client's map of a facet, or else the outlines of its places.
func (w *writer) groundOf(ctx context.Context, facet wiki.Facet) (under ground, isClients bool, draw func() []byte) {
	name := "maps/" + exportdir.Digest([]byte(facet.Name))[:8]
	if w.Artist != nil {
		if width, height, drawMap := w.Artist.Ground(facet.Name); drawMap != nil {
			return ground{name + ".png", width, height}, true, func() []byte { return drawMap(ctx) }
		}
	}
	return ground{name + ".svg", facet.Width, facet.Height}, false, func() []byte {
		const start = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d"><path fill="#3a4258" d="`
		text := fmt.Appendf(nil, start, facet.Width, facet.Height)
		for _, a := range facet.Areas {
			text = fmt.Appendf(text, "M%d %dh%dv%dh%dz", a[0], a[1], a[2], a[3], -a[2])
		}
		return append(text, "\"/></svg>\n"...)
	}
}

// spawnMap is a part of a facet, with some points on it.
type spawnMap struct {
	Facet, Ground    string
	Width, Height    int
	ViewBox, Dots    string
	Dot, Ring, Count int
}

// A map shows at least this many tiles from side to side, and is this much wider than it is high.
const (
	leastSpan = 900
	aspect    = 1.5
)

func (w *writer) mapOf(marks wiki.Marks) spawnMap {
	under := w.grounds[marks.Facet]
	var xs, ys []int
	var dots strings.Builder
	for _, point := range marks.Points {
		xs, ys = append(xs, point[0]), append(ys, point[1])
		fmt.Fprintf(&dots, "M%d %dh0", point[0], point[1])
	}
	spread := max(float64(slices.Max(xs)-slices.Min(xs)), aspect*float64(slices.Max(ys)-slices.Min(ys)))
	whole := max(float64(under.width), aspect*float64(under.height))
	width := int(max(spread, min(max(1.2*spread, leastSpan), whole)))
	height := int(float64(width) / aspect)
	// start centres a window on some points, and keeps it on the facet if it fits.
	start := func(all []int, window, size int) int {
		centred := (slices.Min(all) + slices.Max(all) - window) / 2
		switch {
		case slices.Min(all) < 0 || slices.Max(all) > size:
			return centred
		case window >= size:
			return (size - window) / 2
		}
		return min(max(centred, 0), size-window)
	}
	return spawnMap{
		Facet: marks.Facet, Ground: under.path, Width: under.width, Height: under.height, Dots: dots.String(),
		ViewBox: fmt.Sprint(start(xs, width, under.width), start(ys, height, under.height), width, height),
		Dot:     max(width/55, 1), Ring: max(width/38, 2), Count: len(marks.Points),
	}
}
