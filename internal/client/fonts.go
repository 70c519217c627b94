package client

import (
	"errors"
	"fmt"

	"golang.org/x/text/encoding/charmap"
)

const (
	// UnicodeFontCount is the number of Unicode fonts that the game looks for.
	UnicodeFontCount = 20
	// SpaceAdvance is the width of a space in every Unicode font. It has no glyph.
	SpaceAdvance = 8
	// FirstASCIICode is the code of an ASCII font's first glyph.
	FirstASCIICode = 32

	glyphTableSize = 4 * 0x10000
	maxASCIIFonts  = 256
)

// UnicodeFont is one unifont file, with one bit per pixel. A nil *UnicodeFont has no glyphs.
type UnicodeFont struct {
	data []byte
}

// Glyph is one character of a UnicodeFont.
type Glyph struct {
	XOffset, YOffset int
	Width, Height    int
	Bits             []byte // rows of (Width + 7) / 8 bytes, the leftmost pixel in the highest bit
}

// NewGlyph returns a glyph of the given size whose pixels are those for which isSet is true.
func NewGlyph(xOffset, yOffset, width, height int, isSet func(x, y int) bool) Glyph {
	stride := (width + 7) / 8
	g := Glyph{XOffset: xOffset, YOffset: yOffset, Width: width, Height: height, Bits: make([]byte, stride*height)}
	for y := range height {
		for x := range width {
			if isSet(x, y) {
				g.Bits[y*stride+x/8] |= 0x80 >> (x % 8)
			}
		}
	}
	return g
}

// IsSet reports whether the pixel at (x, y), which must lie inside the glyph, is drawn.
func (g Glyph) IsSet(x, y int) bool { return g.Bits[y*((g.Width+7)/8)+x/8]&(0x80>>(x%8)) != 0 }

// Advance returns how far the glyph moves the pen.
func (g Glyph) Advance() int { return g.XOffset + g.Width + 1 }

// UnicodeFontFile names the file of a Unicode font.
func UnicodeFontFile(number int) string {
	if number == 0 {
		return "unifont.mul"
	}
	return fmt.Sprintf("unifont%d.mul", number)
}

// UnicodeFont returns font 0 to 19. It does not fall back to another font.
func (c *Client) UnicodeFont(number int) (*UnicodeFont, error) {
	if number < 0 || number >= UnicodeFontCount {
		return nil, absent(fmt.Sprintf("Unicode font %d", number))
	}
	return c.unicodeFonts.get(number, func(number int) (*UnicodeFont, error) {
		return loadTable(c.folder, UnicodeFontFile(number), parseUnicodeFont)
	})
}

func parseUnicodeFont(data []byte) (*UnicodeFont, error) {
	if len(data) < glyphTableSize {
		return nil, fmt.Errorf("its %d bytes are less than the table of 65,536 glyphs", len(data))
	}
	return &UnicodeFont{data}, nil
}

// Glyph returns the glyph of a UTF-16 code unit. One that is empty or lies outside the file is absent.
func (f *UnicodeFont) Glyph(r rune) (Glyph, bool) {
	glyph, err := f.glyph(r)
	return glyph, err == nil
}

var errGlyphOutside = errors.New("it lies outside the file")

func (f *UnicodeFont) glyph(r rune) (Glyph, error) {
	if f == nil || r < 0 || r > 0xFFFF || r == ' ' {
		return Glyph{}, ErrAbsent
	}
	at := signed32(f.data[4*r:])
	if at == 0 || at == -1 {
		return Glyph{}, ErrAbsent
	}
	if at < glyphTableSize || at > len(f.data)-4 {
		return Glyph{}, errGlyphOutside
	}
	b := f.data[at:]
	g := Glyph{XOffset: int(int8(b[0])), YOffset: int(int8(b[1])), Width: int(int8(b[2])), Height: int(int8(b[3]))}
	if g.Width <= 0 || g.Height <= 0 {
		return Glyph{}, ErrAbsent
	}
	size := (g.Width + 7) / 8 * g.Height
	if len(b) < 4+size {
		return Glyph{}, errGlyphOutside
	}
	g.Bits = b[4 : 4+size]
	return g, nil
}

// ASCIIFont is one font of fonts.mul, whose glyphs are coloured pictures.
type ASCIIFont struct {
	Glyphs [224]*Image // for codes 32 to 255; the advance is the width
}

// Glyph returns the picture of a character of the Western code page.
func (f *ASCIIFont) Glyph(r rune) (*Image, bool) {
	code, ok := charmap.Windows1252.EncodeRune(r)
	if !ok || code < FirstASCIICode {
		return nil, false
	}
	glyph := f.Glyphs[code-FirstASCIICode]
	return glyph, glyph != nil && glyph.Width > 0
}

// ASCIIFonts returns the complete fonts of fonts.mul.
func (c *Client) ASCIIFonts() ([]*ASCIIFont, error) { return c.fonts() }

func (c *Client) loadASCIIFonts() ([]*ASCIIFont, error) {
	return loadTable(c.folder, "fonts.mul", parseASCIIFonts)
}

func parseASCIIFonts(data []byte) ([]*ASCIIFont, error) {
	var fonts []*ASCIIFont
	for len(data) > 0 && len(fonts) < maxASCIIFonts {
		font, rest, ok := parseASCIIFont(data[1:])
		if !ok {
			break
		}
		fonts = append(fonts, font)
		data = rest
	}
	if len(fonts) == 0 {
		return nil, errors.New("it ends inside its first font")
	}
	return fonts, nil
}

func parseASCIIFont(data []byte) (font *ASCIIFont, rest []byte, ok bool) {
	font = &ASCIIFont{}
	for code := range font.Glyphs {
		if len(data) < 3 || len(data) < 3+2*int(data[0])*int(data[1]) {
			return nil, nil, false
		}
		glyph := NewImage(int(data[0]), int(data[1]))
		for i := range glyph.Pix {
			glyph.Pix[i] = pixel(le.Uint16(data[3+2*i:]))
		}
		font.Glyphs[code] = glyph
		data = data[3+2*len(glyph.Pix):]
	}
	return font, data, true
}
