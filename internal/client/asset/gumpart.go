package asset

import (
	"context"
	"image"

	"artificers-scrollwork/internal/client"
)

// GumpArt is the gump images that go together. The client does not say which do, so their sizes are judged.
type GumpArt struct {
	Backgrounds []int    `json:"backgrounds" nullable:"false" doc:"the first of nine images that make a frame"`
	Buttons     [][2]int `json:"buttons" nullable:"false" doc:"a normal and a pressed image"`
}

// The largest that a button is taken to be.
const maxButtonWidth, maxButtonHeight = 200, 90

// GumpArt finds the backgrounds and the pairs of button images. It decodes every gump image.
func (l *Library) GumpArt(ctx context.Context) (*GumpArt, error) {
	sizes := make([]image.Point, client.GumpArt.Count())
	for id := range sizes {
		if !l.Client.HasArt(client.GumpArt, id) {
			continue
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if art, err := l.Client.Gump(id); err == nil && art != nil {
			sizes[id] = image.Pt(art.Width, art.Height)
		}
	}
	return groupBySize(sizes), nil
}

func groupBySize(sizes []image.Point) *GumpArt {
	art := &GumpArt{Backgrounds: []int{}, Buttons: [][2]int{}}
	for id := 0; id < len(sizes); id++ {
		run := 1 // of images with one size
		for id+run < len(sizes) && sizes[id+run] == sizes[id] {
			run++
		}
		switch size := sizes[id]; {
		case size == image.Point{}:
			id += run - 1
		case id+9 <= len(sizes) && isFrame(sizes[id:id+9]) && (run < 9 || run == 9 && size.X == size.Y):
			art.Backgrounds = append(art.Backgrounds, id)
			id += 8
		case run > 1 && size.X <= maxButtonWidth && size.Y <= maxButtonHeight:
			// A button of three images has one for hovering between the two.
			step := 2
			if run%3 == 0 {
				step = 3
			}
			for first := id; first+step <= id+run; first += step {
				art.Buttons = append(art.Buttons, [2]int{first, first + step - 1})
			}
			id += run - 1
		}
	}
	return art
}

// isFrame reports whether nine images fit together: the corners of each side are about as deep as its edge.
func isFrame(s []image.Point) bool {
	const slack = 8
	near := func(a, b, c int) bool { return min(a, b, c) > 0 && max(a, b, c)-min(a, b, c) <= slack }
	return s[4].X > 0 && near(s[0].Y, s[1].Y, s[2].Y) && near(s[6].Y, s[7].Y, s[8].Y) &&
		near(s[0].X, s[3].X, s[6].X) && near(s[2].X, s[5].X, s[8].X)
}
