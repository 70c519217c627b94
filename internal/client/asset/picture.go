package asset

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"sync"

	"artificers-scrollwork/internal/client"
)

// Unset in a Request asks for the default.
const Unset = -1

// maxPicturePixels bounds a picture that is put together from others.
const maxPicturePixels = 16 << 20

// Request names an asset and how to show it. Start from NewRequest.
type Request struct {
	Kind Kind
	ID   int
	Hue  int // a hue value as scripts write it; 0 leaves the colours alone
	Fit  int // if positive, a larger picture is shrunk until neither side is longer

	// For a body. Direction 0 looks at the viewer, and each step turns it 45 degrees clockwise.
	Action, Direction, Frame int
	Strip                    bool // every frame side by side, aligned on their ground point

	Levels   int    // for a multi: if positive, only the parts less than this far above its lowest one
	Language string // for a cliloc
	Text     string // a font's sample text, or a cliloc's tab-separated arguments
}

// NewRequest asks for an asset as it is shown by default.
func NewRequest(kind Kind, id int) Request {
	return Request{Kind: kind, ID: id, Action: Unset, Direction: Unset}
}

// Picture draws an asset. The result may be shared, and must not be changed.
func (l *Library) Picture(r Request) (*client.Image, error) {
	picture, err := l.unhued(r)
	if err != nil {
		return nil, err
	}
	tiles, _ := l.Client.TileData()
	hue := r.Hue
	partial := r.Kind == Static && tiles.Item(r.ID).Flags.Has(client.FlagPartialHue)
	if r.Kind == Body && hue == 0 {
		body, _ := l.Client.Body(r.ID) // it has just been drawn
		hue = body.Hue
	}
	if r.Kind != Hue && hue != 0 {
		hues, _ := l.Client.Hues() // as in the game, a hue that the client lacks changes nothing
		picture = hues.Apply(picture, hue, partial)
	}
	return shrink(picture, r.Fit), nil
}

func (l *Library) unhued(r Request) (*client.Image, error) {
	if art, ok := artKinds[r.Kind]; ok {
		return l.Client.Art(art, r.ID)
	}
	switch r.Kind {
	case Body:
		return l.drawBody(r)
	case Multi:
		return l.drawMulti(r.ID, r.Levels)
	case Hue:
		return l.drawHue(r.ID)
	case Font:
		return l.drawSpecimen(r.ID, r.Text)
	case Sound:
		return l.drawWaveform(r.ID)
	case Cliloc:
		return l.drawCliloc(r)
	}
	return nil, r.Kind.check()
}

func (l *Library) hue(id int) (*client.Hue, error) {
	hues, err := l.Client.Hues()
	if err != nil {
		return nil, err
	}
	if id == 0 {
		return nil, fmt.Errorf("hue 0 means unchanged, so its record is %w", client.ErrAbsent)
	}
	if id > 0xFFFF || hues.Get(id) == nil {
		return nil, absent(Hue, id)
	}
	return hues.Get(id), nil
}

// drawHue shows a hue's 32 colours as a ramp.
func (l *Library) drawHue(id int) (*client.Image, error) {
	const step, height = 8, 32
	hue, err := l.hue(id)
	if err != nil {
		return nil, err
	}
	ramp := client.NewImage(step*len(hue.Colors), height)
	for i := range ramp.Pix {
		ramp.Pix[i] = hue.Colors[i%ramp.Width/step] | client.Opaque
	}
	return ramp, nil
}

// Swatches returns a typical colour of each hue, from hue 1, as #RRGGBB.
func (l *Library) Swatches() []string {
	const typicalLevel = 22
	hues, _ := l.Client.Hues()
	swatches := make([]string, hues.Len())
	for i := range swatches {
		colour := hues.Record(i).Colors[typicalLevel].NRGBA()
		swatches[i] = fmt.Sprintf("#%02X%02X%02X", colour.R, colour.G, colour.B)
	}
	return swatches
}

// newCanvas returns an empty picture of an area, or an error if the area exceeds maxPicturePixels.
func newCanvas(area image.Rectangle, what string) (*client.Image, error) {
	if int64(area.Dx())*int64(area.Dy()) > maxPicturePixels {
		const format = "%s would be %d x %d pixels, %w of %d"
		return nil, fmt.Errorf(format, what, area.Dx(), area.Dy(), errTooLarge, maxPicturePixels)
	}
	return client.NewImage(area.Dx(), area.Dy()), nil
}

func shrink(m *client.Image, fit int) *client.Image {
	longest := max(m.Width, m.Height)
	if fit <= 0 || longest <= fit {
		return m
	}
	small := client.NewImage(max(m.Width*fit/longest, 1), max(m.Height*fit/longest, 1))
	for y := range small.Height {
		from := m.Row(y * m.Height / small.Height)
		for x := range small.Width {
			small.Row(y)[x] = from[x*m.Width/small.Width]
		}
	}
	return small
}

// PNG returns Picture as a PNG file, through a bounded cache. The bytes must not be changed.
func (l *Library) PNG(r Request) ([]byte, error) {
	if cached, ok := l.pngs.Get(r); ok {
		return cached, nil
	}
	picture, err := l.Picture(r)
	if err != nil {
		return nil, err
	}
	encoded := EncodePNG(picture)
	l.pngs.Put(r, encoded, len(encoded)+len(r.Text))
	return encoded, nil
}

// encoder holds the PNG encoder's buffers. They are pooled, because allocating them costs more than encoding a small
// picture.
type encoder struct {
	buffer *png.EncoderBuffer
	out    bytes.Buffer
	// place is each colour's index in the palette, plus 1. It is all zeros between uses.
	place [1 << 16]uint16
}

var encoders = sync.Pool{New: func() any { return new(encoder) }}

func (e *encoder) Get() *png.EncoderBuffer       { return e.buffer }
func (e *encoder) Put(buffer *png.EncoderBuffer) { e.buffer = buffer }

// EncodePNG encodes a picture without loss. An empty one becomes a single transparent pixel.
func EncodePNG(m *client.Image) []byte {
	if len(m.Pix) == 0 {
		m = client.NewImage(1, 1)
	}
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	e.out.Reset()
	// A picture with pixels, written to a buffer, cannot fail.
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: e}).Encode(&e.out, e.compact(m))
	return bytes.Clone(e.out.Bytes())
}

// compact uses a palette if the colours fit one: that is a quarter of the bytes, and needs no row filters.
func (e *encoder) compact(m *client.Image) image.Image {
	used := make([]client.Color, 0, 256)
	defer func() {
		for _, p := range used {
			e.place[p] = 0
		}
	}()
	paletted := image.NewPaletted(m.Bounds(), nil)
	for i, p := range m.Pix {
		if e.place[p] == 0 {
			if len(used) == cap(used) {
				return m.NRGBA()
			}
			used = append(used, p)
			e.place[p] = uint16(len(used))
		}
		paletted.Pix[i] = uint8(e.place[p] - 1)
	}
	paletted.Palette = make(color.Palette, len(used))
	for i, p := range used {
		paletted.Palette[i] = p.NRGBA()
		if p == 0 {
			paletted.Palette[i] = color.NRGBA{}
		}
	}
	return paletted
}
