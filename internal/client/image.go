package client

import (
	"fmt"
	"image"
	"image/color"
	"slices"
)

// maxImageSide bounds the width and height of every picture.
const maxImageSide = 4096

// Color is the client's 5-5-5 colour, with red highest. In an Image, bit 15 marks an opaque pixel.
type Color uint16

// Opaque is the bit that an Image sets in each visible pixel. In files that bit means nothing.
const Opaque Color = 0x8000

var widened = func() (table [32]uint8) {
	for v := range table {
		table[v] = uint8(v * 255 / 31)
	}
	return table
}()

// NRGBA widens the colour as the client does. The result is opaque whatever bit 15 says.
func (c Color) NRGBA() color.NRGBA {
	return color.NRGBA{R: widened[c>>10&31], G: widened[c>>5&31], B: widened[c&31], A: 0xFF}
}

// Red returns the 5-bit red channel, which picks a pixel's colour from a hue.
func (c Color) Red() int { return int(c >> 10 & 31) }

// IsGrey reports whether the three channels are equal. A partial hue changes only such pixels.
func (c Color) IsGrey() bool { return c>>10&31 == c&31 && c>>5&31 == c&31 }

// pixel turns a stored colour, in which 0 is transparent, into a pixel of an Image.
func pixel(stored uint16) Color {
	if Color(stored)&^Opaque == 0 {
		return 0
	}
	return Color(stored) | Opaque
}

// Image is a picture in the client's colours. A pixel is 0 if transparent, else it has the Opaque bit.
type Image struct {
	Width, Height int
	Pix           []Color // by rows
}

// NewImage returns a transparent picture.
func NewImage(width, height int) *Image {
	return &Image{Width: width, Height: height, Pix: make([]Color, width*height)}
}

// newCheckedImage is like NewImage, for a size read from a file. A size of 0 gives ErrAbsent.
func newCheckedImage(width, height int) (*Image, error) {
	if width == 0 || height == 0 {
		return nil, ErrAbsent
	}
	if width < 0 || height < 0 || width > maxImageSide || height > maxImageSide {
		return nil, fmt.Errorf("its size of %d x %d is not within %d x %[3]d", width, height, maxImageSide)
	}
	return NewImage(width, height), nil
}

// Row returns the pixels of row y.
func (m *Image) Row(y int) []Color { return m.Pix[y*m.Width : (y+1)*m.Width] }

// ColorModel implements image.Image.
func (m *Image) ColorModel() color.Model { return color.NRGBAModel }

// Bounds implements image.Image.
func (m *Image) Bounds() image.Rectangle { return image.Rect(0, 0, m.Width, m.Height) }

// At implements image.Image.
func (m *Image) At(x, y int) color.Color {
	if !image.Pt(x, y).In(m.Bounds()) || m.Row(y)[x] == 0 {
		return color.NRGBA{}
	}
	return m.Row(y)[x].NRGBA()
}

// NRGBA returns a copy with 8-bit channels.
func (m *Image) NRGBA() *image.NRGBA {
	out := image.NewNRGBA(m.Bounds())
	for i, p := range m.Pix {
		if p != 0 {
			wide := p.NRGBA()
			to := out.Pix[i*4 : i*4+4]
			to[0], to[1], to[2], to[3] = wide.R, wide.G, wide.B, wide.A
		}
	}
	return out
}

// Hued returns a recoloured copy, or m itself if hue is nil. A partial hue changes only grey pixels.
func (m *Image) Hued(hue *Hue, partial bool) *Image {
	if hue == nil {
		return m
	}
	out := NewImage(m.Width, m.Height)
	for i, p := range m.Pix {
		if p != 0 && (!partial || p.IsGrey()) {
			p = hue.Colors[p.Red()] | Opaque
		}
		out.Pix[i] = p
	}
	return out
}

// Mirrored returns a copy with left and right swapped.
func (m *Image) Mirrored() *Image {
	out := &Image{Width: m.Width, Height: m.Height, Pix: slices.Clone(m.Pix)}
	for y := range out.Height {
		slices.Reverse(out.Row(y))
	}
	return out
}

// Draw lays the opaque pixels of source over m, with its top left corner at (x, y).
func (m *Image) Draw(source *Image, x, y int) {
	area := source.Bounds().Add(image.Pt(x, y)).Intersect(m.Bounds())
	for row := area.Min.Y; row < area.Max.Y; row++ {
		to := m.Row(row)[area.Min.X:area.Max.X]
		for i, p := range source.Row(row - y)[area.Min.X-x : area.Max.X-x] {
			if p != 0 {
				to[i] = p
			}
		}
	}
}
