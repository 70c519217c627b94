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

// resources looks up art, hues and fonts by the client's rules, and caches them for one picture. It returns nil for
// anything absent or damaged, which is then drawn as a placeholder.
type resources struct {
	client *client.Client
	hues   *client.Hues
	gumps  map[uint16]*client.Image
	fonts  [3]*face
}

func newResources(c *client.Client) *resources {
	hues, _ := c.Hues()
	return &resources{client: c, hues: hues, gumps: map[uint16]*client.Image{}}
}

func (res *resources) gump(id int) *client.Image {
	art, ok := res.gumps[uint16(id)]
	if !ok {
		art, _ = res.client.Gump(int(uint16(id)))
		res.gumps[uint16(id)] = art
	}
	return art
}

func (res *resources) item(id int) *client.Image {
	art, _ := res.client.Static(int(uint16(id)))
	return art
}

// imageTint is the tint of gump art, whose hue is sent one lower than an item's.
func (res *resources) imageTint(hue int) tint {
	if hue&client.HueMask <= 1 {
		return tint{}
	}
	partial := hue&client.PartialHueBit != 0
	return tint{hue: res.hues.Record(hue & client.HueMask), partial: partial, black: res.hues.Record(0)}
}

func (res *resources) itemTint(id, hue int) tint {
	record := res.hues.Get(hue)
	if record == nil {
		return tint{}
	}
	tiles, _ := res.client.TileData()
	isPartialItem := tiles.Item(int(uint16(id))).Flags.Has(client.FlagPartialHue)
	return tint{hue: record, partial: hue&client.PartialHueBit != 0 || isPartialItem}
}

var almostBlack = rgb(0x010101)

// textColor is the flat colour of a label.
func (res *resources) textColor(hue int) color.RGBA {
	if record := int(uint16(hue)); record+1 < res.hues.Len() {
		return widen(res.hues.Record(record).Colors[30])
	}
	if res.hues == nil && hue > 0 {
		return parchment // its outline makes it readable on anything
	}
	return almostBlack
}

// font returns one of the three gump fonts, or nil if the client has others but not that one.
// There is always a text font.
func (res *resources) font(number int) *face {
	if res.fonts[number] == nil {
		if source := res.findFont(number); source != nil {
			res.fonts[number] = newFace(source)
		}
	}
	return res.fonts[number]
}

func (res *resources) findFont(number int) glyphs {
	if font, err := res.client.UnicodeFont(number); err == nil {
		return font.Glyph
	}
	large, _ := res.client.UnicodeFont(largeFont)
	text, _ := res.client.UnicodeFont(textFont)
	switch {
	case large == nil && text == nil:
		return [...]*pixelfont.Font{pixelfont.Large, pixelfont.Text, pixelfont.Small}[number].Glyph
	case number == textFont:
		return large.Glyph
	}
	return nil
}

// face is a font that caches its glyphs.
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
