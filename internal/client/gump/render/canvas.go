package render

import (
	"encoding/binary"
	"image"
	"image/color"
	"sync"

	"artificers-scrollwork/internal/client"
)

// canvas paints within a clip, in the gump's own coordinates.
type canvas struct {
	image *image.RGBA
	clip  image.Rectangle
	faded bool // paints at half opacity
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}

// widen turns a 5-5-5 colour into an opaque one.
func widen(c client.Color) color.RGBA { return color.RGBA(c.NRGBA()) }

// withAlpha scales a premultiplied colour.
func withAlpha(c color.RGBA, alpha uint32) color.RGBA {
	scale := func(v uint8) uint8 { return uint8(uint32(v) * alpha / 0xFF) }
	return color.RGBA{R: scale(c.R), G: scale(c.G), B: scale(c.B), A: scale(c.A)}
}

// within returns a canvas that paints only inside r.
func (c canvas) within(r image.Rectangle) canvas {
	c.clip = c.clip.Intersect(r)
	return c
}

// packed is a premultiplied colour as it lies in memory, with red lowest.
type packed uint32

func pack(c color.RGBA) packed {
	return packed(c.R) | packed(c.G)<<8 | packed(c.B)<<16 | packed(c.A)<<24
}

// times scales by share/256, two channels in each multiplication.
func (p packed) times(share packed) packed {
	const alternate = 0x00FF00FF
	return (p&alternate*share)>>8&alternate | (p>>8&alternate*share)&^alternate
}

// blendOver blends the colour over one pixel's four bytes.
func (p packed) blendOver(pixel []uint8) {
	binary.LittleEndian.PutUint32(pixel, uint32(p+packed(binary.LittleEndian.Uint32(pixel)).times(256-p>>24)))
}

// opacity is in 256ths.
func (c *canvas) opacity() packed {
	if c.faded {
		return 128
	}
	return 256
}

// widened holds every 5-5-5 colour, widened and packed.
var widened = sync.OnceValue(func() *[1 << 15]packed {
	var table [1 << 15]packed
	for c := range table {
		table[c] = pack(widen(client.Color(c)))
	}
	return &table
})

func (c *canvas) set(x, y int, over color.RGBA) {
	if image.Pt(x, y).In(c.clip) {
		pack(over).times(c.opacity()).blendOver(c.image.Pix[c.image.PixOffset(x, y):])
	}
}

// row returns the pixels of one row of r, which must lie within the clip.
func (c *canvas) row(r image.Rectangle, y int) []uint8 {
	return c.image.Pix[c.image.PixOffset(r.Min.X, y):][:4*r.Dx()]
}

func (c canvas) fill(r image.Rectangle, over color.RGBA) {
	r = r.Intersect(c.clip)
	ink := pack(over).times(c.opacity())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for row := c.row(r, y); len(row) > 0; row = row[4:] {
			ink.blendOver(row)
		}
	}
}

// frame draws a line one pixel wide just inside r.
func (c canvas) frame(r image.Rectangle, line color.RGBA) {
	c = c.within(r)
	c.fill(area(r.Min.X, r.Min.Y, r.Dx(), 1), line)
	c.fill(area(r.Min.X, r.Max.Y-1, r.Dx(), 1), line)
	c.fill(area(r.Min.X, r.Min.Y+1, 1, r.Dy()-2), line)
	c.fill(area(r.Max.X-1, r.Min.Y+1, 1, r.Dy()-2), line)
}

// blit draws art once, with its top left corner at a point.
func (c canvas) blit(s *client.Image, at image.Point, t tint) {
	c.tile(s, image.Rectangle{Min: at, Max: at.Add(sizeOf(s))}, t)
}

// tile repeats art over r, from its top left corner. Nil art draws nothing.
func (c canvas) tile(s *client.Image, r image.Rectangle, t tint) {
	shown := r.Intersect(c.clip)
	if s == nil || shown.Empty() {
		return
	}
	wide, opacity := widened(), c.opacity()
	firstColumn := (shown.Min.X - r.Min.X) % s.Width
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		source := s.Pix[(y-r.Min.Y)%s.Height*s.Width:][:s.Width]
		x := firstColumn
		for row := c.row(shown, y); len(row) > 0; row = row[4:] {
			if pixel := source[x]; pixel != 0 {
				if t.hue != nil {
					pixel = t.apply(pixel)
				}
				wide[pixel&^client.Opaque].times(opacity).blendOver(row)
			}
			x++
			if x == len(source) {
				x = 0
			}
		}
	}
}

// area is a rectangle by position and size. Unlike image.Rect, it is empty when a size is negative.
func area(x, y, w, h int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+max(w, 0), y+max(h, 0))}
}

// tint recolours art with a hue. The zero value changes nothing.
type tint struct {
	hue     *client.Hue
	partial bool        // only grey pixels change
	black   *client.Hue // if set, gives the colour of the pixels that have no red
}

func (t tint) apply(pixel client.Color) client.Color {
	switch {
	case t.partial && !pixel.IsGrey():
		return pixel
	case pixel.Red() == 0 && t.black != nil:
		return t.black.Colors[0]
	}
	return t.hue.Colors[pixel.Red()]
}
