// Package pixelfont holds our own one-bit fonts, shaped like the client's Unicode fonts.
// They stand in when there is no client, and they are the demo client's fonts.
//
// A font's source has a glyph on each line: the character, its top row, then its rows, with # for a set pixel.
package pixelfont

import (
	_ "embed" // the sheets
	"image"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"artificers-scrollwork/internal/client"
)

// Font is safe for concurrent use.
type Font struct {
	drawn    func() map[rune]client.Glyph
	size     float64 // of the Go font that supplies the characters which the source lacks
	baseline int

	mu         sync.Mutex
	face       font.Face
	rasterized map[rune]client.Glyph
}

var (
	//go:embed text.txt
	textSource string
	//go:embed tiny.txt
	tinySource string
)

// The fonts. The first three take the places of the client's fonts 0, 1 and 2.
var (
	Large = newFont(textSource, enlarge, 16, 16)
	Text  = newFont(textSource, nil, 13, 14)
	Small = newFont(textSource, lighten, 12, 14)
	Tiny  = newFont(tinySource, nil, 7, 5) // capitals and digits, five pixels high
)

func newFont(source string, restyle func(client.Glyph) client.Glyph, size float64, baseline int) *Font {
	return &Font{size: size, baseline: baseline, drawn: sync.OnceValue(func() map[rune]client.Glyph {
		glyphs := parseGlyphs(source)
		if restyle != nil {
			for r, g := range glyphs {
				glyphs[r] = restyle(g)
			}
		}
		return glyphs
	})}
}

func parseGlyphs(source string) map[rune]client.Glyph {
	glyphs := map[rune]client.Glyph{}
	for line := range strings.Lines(source) {
		words := strings.Fields(line)
		r, _ := utf8.DecodeRuneInString(words[0])
		top, _ := strconv.Atoi(words[1])
		rows := words[2:]
		glyphs[r] = client.NewGlyph(0, top, len(rows[0]), len(rows), func(x, y int) bool { return rows[y][x] == '#' })
	}
	return glyphs
}

// Glyph returns a character's picture. Blanks and control characters have none.
func (f *Font) Glyph(r rune) (client.Glyph, bool) {
	if g, ok := f.drawn()[r]; ok || r <= ' ' {
		return g, ok
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	g, ok := f.rasterized[r]
	if !ok {
		if f.rasterized == nil {
			f.rasterized = map[rune]client.Glyph{}
		}
		g = f.rasterize(r)
		if g.Width > 0 {
			f.rasterized[r] = g
		}
	}
	return g, g.Width > 0
}

var outlines = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gomedium.TTF) })

// rasterize rasterises a character of the Go font.
func (f *Font) rasterize(r rune) client.Glyph {
	if f.face == nil {
		source, err := outlines()
		if err != nil {
			return client.Glyph{}
		}
		f.face, err = opentype.NewFace(source, &opentype.FaceOptions{Size: f.size, DPI: 72})
		if err != nil {
			return client.Glyph{}
		}
	}
	box, mask, at, _, ok := f.face.Glyph(fixed.P(0, f.baseline), r)
	alpha, isAlpha := mask.(*image.Alpha)
	if !ok || !isAlpha {
		return client.Glyph{}
	}
	ink := func(x, y int) bool { return alpha.AlphaAt(at.X+x, at.Y+y).A >= 0x70 }
	var used image.Rectangle
	for y := range box.Dy() {
		for x := range box.Dx() {
			if ink(x, y) {
				used = used.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	top := max(box.Min.Y+used.Min.Y, 0)
	cropped := func(x, y int) bool { return ink(used.Min.X+x, used.Min.Y+y) }
	return client.NewGlyph(0, top, used.Dx(), used.Dy(), cropped)
}
