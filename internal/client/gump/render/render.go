// Package render draws gumps as the game client does, with the client's art, fonts and hues.
// Art that the client lacks is drawn as a placeholder, an outline with its id, so a layout is readable with no client.
package render

import (
	"fmt"
	"image"
	"image/png"
	"io"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/gump"
)

// Limits on a picture. Scripts are not trusted, and a mistyped size must not exhaust memory.
const (
	MinCoordinate = -1024  // from the gump's origin; what lies before it is cut off
	MaxCoordinate = 3072   // what lies past it is cut off
	MaxElements   = 20_000 // later draw calls are not drawn
	maxText       = 65_535 // bytes of one text
	workBudget    = 1 << 28
	workPerByte   = 128 // of text, where a pixel costs 1
)

var limits = image.Rect(MinCoordinate, MinCoordinate, MaxCoordinate, MaxCoordinate)

// The limits as Picture.CutBy names them.
var (
	areaLimit    = fmt.Sprintf("%d to %d pixels on each axis", MinCoordinate, MaxCoordinate)
	elementLimit = fmt.Sprintf("%d elements on a page", MaxElements)
	textLimit    = fmt.Sprintf("%d bytes in one text", maxText)
	workLimit    = fmt.Sprintf("%d million pixels painted for one picture", workBudget/1_000_000)
)

// Renderer draws with one client's files. It is safe for concurrent use.
type Renderer struct {
	client   *client.Client
	noClient bool
}

// New returns a renderer for a client. With nil, or a client that has no files, all art is placeholders.
func New(c *client.Client) *Renderer {
	if c == nil {
		c = client.Empty()
	}
	return &Renderer{client: c, noClient: c.Fingerprint() == client.Empty().Fingerprint()}
}

// State is what the player has done to an open gump. The zero value is the gump as it opens.
// Keys and values that name an element are indexes into the drawing's calls.
type State struct {
	Page    int            // 0 means page 1
	Checked map[int]bool   // overrides the state of checkboxes and radios
	Texts   map[int]string // overrides the text of entries
	Scroll  map[int]int    // how many pixels each HTML area is scrolled down
	Pressed *int           // the button that is held down
	Focus   *int           // the entry that shows the caret; nil means the first, and -1 none
}

// Picture is one page of a gump.
type Picture struct {
	// Image starts at (0, 0), which is the drawing's (Left, Top). It is transparent where nothing is drawn.
	Image *image.RGBA
	// CutBy names a limit that cut something off, such as "20000 elements on a page", or is empty.
	CutBy string
}

// WritePNG encodes the picture.
func (p *Picture) WritePNG(w io.Writer) error {
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, p.Image)
}

// Resolve turns a layout into draw calls with the client's localized texts, and measures it with the client's art.
func (r *Renderer) Resolve(layout gump.Layout, amendments ...gump.Amendment) *gump.Drawing {
	var clilocs gump.Clilocs
	if texts, err := r.client.Clilocs(""); err == nil {
		clilocs = texts
	}
	d := gump.Resolve(layout, clilocs, amendments...)
	var extent image.Rectangle
	for _, e := range r.place(d, everyPage).elements {
		if box := e.box.Union(e.item).Intersect(limits); !box.Empty() {
			extent.Min = image.Pt(min(extent.Min.X, box.Min.X), min(extent.Min.Y, box.Min.Y))
			extent.Max = image.Pt(max(extent.Max.X, box.Max.X), max(extent.Max.Y, box.Max.Y))
		}
	}
	d.Left, d.Top, d.Width, d.Height = extent.Min.X, extent.Min.Y, extent.Dx(), extent.Dy()
	return d
}

// Draw paints a drawing that Resolve made. The picture is at least one pixel in size.
func (r *Renderer) Draw(d *gump.Drawing, state State) *Picture {
	s := r.place(d, max(state.Page, 1))
	frame := image.Rect(d.Left, d.Top, d.Left+d.Width, d.Top+d.Height).Intersect(limits)
	if frame.Empty() {
		frame = image.Rect(0, 0, 1, 1)
	}
	p := painter{scene: s, state: state, noClient: r.noClient, canvas: canvas{image: image.NewRGBA(frame)}}
	p.paint()
	p.image.Rect = frame.Sub(frame.Min)
	return &Picture{Image: p.image, CutBy: s.cutBy}
}
