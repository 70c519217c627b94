package art

import (
	"math"

	"artificers-scrollwork/internal/app/demo/clay"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/write"
)

// frameTile is the size of the repeating middle of a background.
const frameTile = 128

// frame is a style of background.
type frame struct {
	ids     []int // of its first pieces
	corner  int
	radius  float64
	surface func(x, y float64) vector // repeats after frameTile
	// edge colours the border, given the surface's colour, the depth within the frame and the way out.
	edge func(surface vector, depth float64, outward vector) vector
	// ragged is how deeply the edge is torn.
	ragged float64
	studs  bool
}

func mottled(dark, bright int, speckle float64) func(x, y float64) vector {
	return func(x, y float64) vector {
		fleck := clay.Hash(int(x+frameTile)%frameTile, int(y+frameTile)%frameTile) - 0.5
		return hex(dark).Mix(hex(bright), clay.Clouds(x/16, y/16, frameTile/16)).Times(1 + speckle*fleck)
	}
}

// gilded is a dark band between two gold mouldings, which casts a shadow inward.
func gilded(band int) func(vector, float64, vector) vector {
	return func(surface vector, depth float64, outward vector) vector {
		switch {
		case depth < 1:
			return hex(0x100C08)
		case depth < 4:
			return bead(gold, outward, (depth-1)/3).Times(0.9)
		case depth < 10:
			return bead(&material{Color: hex(band).Mix(surface, 0.35), Shine: 0.08}, outward, (depth-4)/6)
		case depth < 11:
			return gold.Color.Times(0.72)
		}
		return surface.Times(0.45 + 0.55*clay.Clamp((depth-11)/7))
	}
}

func bevelled(surface vector, depth float64, outward vector) vector {
	switch {
	case depth < 1 || depth >= 7 && depth < 8:
		return surface.Times(0.35)
	case depth < 7:
		return bead(&material{Color: surface.Times(1.1)}, outward, (depth-1)/6)
	}
	return surface
}

func lined(line int) func(vector, float64, vector) vector {
	return func(surface vector, depth float64, _ vector) vector {
		if depth < 1 {
			return hex(line)
		}
		return surface.Times(0.78 + 0.22*clay.Clamp((depth-1)/3))
	}
}

func scorched(surface vector, depth float64, _ vector) vector {
	if depth < 1 {
		return hex(0x4A2C12)
	}
	return hex(0x9A6A30).Mix(surface, math.Sqrt(clay.Clamp(depth/15)))
}

var frames = []frame{
	{
		ids: []int{9270, 3600}, corner: 20, radius: 5,
		surface: mottled(0x1C1E26, 0x2C2F3A, 0.1), edge: gilded(0x5A2A1C), studs: true,
	},
	{
		ids: []int{9260, 2600}, corner: 20, radius: 5,
		surface: mottled(0x8E846E, 0xAAA088, 0.08), edge: gilded(0x3A2A1C), studs: true,
	},
	{
		ids: []int{9200, 9250, 5054, 5120}, corner: 10, radius: 3,
		surface: mottled(0x747068, 0x949088, 0.12), edge: bevelled,
	},
	{
		ids: []int{3000, 3500, 9380, 5170}, corner: 20, radius: 6,
		surface: mottled(0xDCC694, 0xF0E0B4, 0.03), edge: scorched, ragged: 3.5,
	},
	{ids: []int{9350, 9300}, corner: 5, radius: 2, surface: mottled(0xE2D2A6, 0xF0E4C0, 0.02), edge: lined(0x6B5A2E)},
	{ids: []int{2620}, corner: 6, radius: 4, surface: mottled(0x0E0F14, 0x16171E, 0.05), edge: lined(0x7A6530)},
}

// whole paints the frame at the one size that holds each of its nine pieces once.
func (f *frame) whole() *client.Image {
	size := 2*f.corner + frameTile
	corner, side := float64(f.corner), float64(size)
	m := paint(size, size, func(x, y float64) (vector, bool) {
		depth, outward := inside(x, y, side, side, f.radius)
		surface := f.surface(x-corner, y-corner)
		if depth > corner {
			return surface, true
		}
		depth -= f.ragged * clay.Clouds((x-corner)/8, (y-corner)/8, frameTile/8)
		return f.edge(surface, depth, outward), depth > 0
	})
	if f.studs {
		stud := model(cornerStud).Draw(clay.View{Scale: 1, Smooth: true}).Centred(f.corner, f.corner)
		for i := range 4 {
			m.Draw(stud, i%2*(size-f.corner), i/2*(size-f.corner))
		}
	}
	return m
}

func cornerStud(m *clay.Model) {
	m.Face(gold, at(0, 0, 4), at(-10, 0, 0), at(0, 10, 0), at(10, 0, 0), at(0, -10, 0), at(-10, 0, 0))
	m.Ring(gold, at(0, 0, 3), at(5, 0, 0), at(0, 5, 0), 1.3)
	m.Ball(&material{Color: hex(0xD02830), Shine: 0.9}, at(0, 0, 4), 3.8)
}

func addFrames(c *write.Content) {
	for _, f := range frames {
		whole := f.whole()
		starts, sizes := [3]int{0, f.corner, f.corner + frameTile}, [3]int{f.corner, frameTile, f.corner}
		for n := range 9 {
			piece := client.NewImage(sizes[n%3], sizes[n/3])
			piece.Draw(whole, -starts[n%3], -starts[n/3])
			for _, id := range f.ids {
				c.Gumps[id+n] = piece
			}
		}
	}
	const rule = 96
	c.Gumps[rule] = paint(179, 3, func(_, y float64) (vector, bool) {
		return hex([...]int{0xC8A84B, 0x7A6028, 0}[int(y)]), y < 2
	})
}
