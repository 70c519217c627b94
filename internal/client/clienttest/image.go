package clienttest

import (
	"image"
	"image/color"

	"artificers-scrollwork/internal/client"
)

// RGB returns the opaque colour nearest to 8-bit channels.
func RGB(r, g, b uint8) client.Color {
	narrow := func(v uint8) client.Color { return (client.Color(v)*31 + 127) / 255 }
	return client.Opaque | narrow(r)<<10 | narrow(g)<<5 | narrow(b)
}

// FromImage narrows any picture to the client's colours. Pixels that are less than half opaque become transparent.
func FromImage(source image.Image) *client.Image {
	bounds := source.Bounds()
	m := client.NewImage(bounds.Dx(), bounds.Dy())
	for y := range m.Height {
		for x := range m.Width {
			p := color.NRGBAModel.Convert(source.At(bounds.Min.X+x, bounds.Min.Y+y)).(color.NRGBA)
			if p.A >= 0x80 {
				m.Row(y)[x] = RGB(p.R, p.G, p.B)
			}
		}
	}
	return m
}
