package render

import (
	"image"
	"image/color"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/gump/pixelfont"
)

// sizeOf is zero for a nil picture.
func sizeOf(art *client.Image) image.Point {
	if art == nil {
		return image.Point{}
	}
	return image.Pt(art.Width, art.Height)
}

// glyphs looks up the characters of one font.
type glyphs func(rune) (client.Glyph, bool)

// The Unicode fonts that gumps use.
const (
	largeFont = 0
	textFont  = 1
	smallFont = 2
)

// library applies the client's rules for ids, hues and fonts, and remembers what one picture has read.
// Absent and damaged things are alike here: nil, which is drawn as an outline.
type library struct {
	client *client.Client
	hues   *client.Hues
	gumps  map[uint16]*client.Image
	fonts  [3]*face
}

func newLibrary(c *client.Client) *library {
	hues, _ := c.Hues()
	return &library{client: c, hues: hues, gumps: map[uint16]*client.Image{}}
}

func (l *library) gump(id int) *client.Image {
	art, ok := l.gumps[uint16(id)]
	if !ok {
		art, _ = l.client.Gump(int(uint16(id)))
		l.gumps[uint16(id)] = art
	}
	return art
}

func (l *library) item(id int) *client.Image {
	art, _ := l.client.Static(int(uint16(id)))
	return art
}

// imageTint is the tint of gump art, whose hue is sent one lower than an item's.
func (l *library) imageTint(hue int) tint {
	if hue&client.HueMask <= 1 {
		return tint{}
	}
	return tint{hue: l.hues.Record(hue & client.HueMask), partial: hue&client.PartialHueBit != 0, black: l.hues.Record(0)}
}

func (l *library) itemTint(id, hue int) tint {
	record := l.hues.Get(hue)
	if record == nil {
		return tint{}
	}
	tiles, _ := l.client.TileData()
	return tint{hue: record, partial: hue&client.PartialHueBit != 0 || tiles.Item(int(uint16(id))).Flags.Has(client.FlagPartialHue)}
}

var almostBlack = rgb(0x010101)

// textColor is the flat colour of a label.
func (l *library) textColor(hue int) color.RGBA {
	if record := int(uint16(hue)); record+1 < l.hues.Len() {
		return widen(l.hues.Record(record).Colors[30])
	}
	if l.hues == nil && hue > 0 {
		return parchment // its outline makes it readable on anything
	}
	return almostBlack
}

// font returns one of the three gump fonts, or nil if the client has others but not that one.
// There is always a text font.
func (l *library) font(number int) *face {
	if l.fonts[number] == nil {
		if source := l.findFont(number); source != nil {
			l.fonts[number] = newFace(source)
		}
	}
	return l.fonts[number]
}

func (l *library) findFont(number int) glyphs {
	if font, err := l.client.UnicodeFont(number); err == nil {
		return font.Glyph
	}
	large, _ := l.client.UnicodeFont(largeFont)
	text, _ := l.client.UnicodeFont(textFont)
	switch {
	case large == nil && text == nil:
		return [...]*pixelfont.Font{pixelfont.Large, pixelfont.Text, pixelfont.Small}[number].Glyph
	case number == textFont:
		return large.Glyph
	}
	return nil
}

// face is a font that remembers its glyphs.
type face struct {
	source glyphs
	ascii  [128]*client.Glyph
	others map[rune]*client.Glyph
}

func newFace(source glyphs) *face { return &face{source: source, others: map[rune]*client.Glyph{}} }

// glyph returns a character's picture, which has no width if the font lacks it.
func (f *face) glyph(r rune) *client.Glyph {
	if r < 128 && f.ascii[r] != nil {
		return f.ascii[r]
	}
	if g := f.others[r]; g != nil {
		return g
	}
	g := new(client.Glyph)
	if found, ok := f.source(r); ok && r != ' ' && r != '\r' && r != '\t' {
		*g = found
	}
	if r < 128 {
		f.ascii[r] = g
	} else {
		f.others[r] = g
	}
	return g
}

func (f *face) advance(r rune) int {
	if r == ' ' {
		return client.SpaceAdvance
	}
	if g := f.glyph(r); g.Width > 0 {
		return g.Advance()
	}
	return 0
}
