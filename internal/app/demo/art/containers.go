package art

import (
	"image"
	"math"

	"artificers-scrollwork/internal/app/demo/clay"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/write"
)

// containerStyle is what an open container is made of.
type containerStyle struct {
	body, trim *material
	radius     float64
	hasPlanks  bool
}

var (
	packStyle  = containerStyle{body: leather, trim: darkWood, radius: 34}
	chestStyle = containerStyle{body: wood, trim: gold, radius: 6, hasPlanks: true}
	earthStyle = containerStyle{body: stone, trim: bone, radius: 26}
)

// containers are the gumps of open containers, each with the rectangle in which a server puts its items.
var containers = []struct {
	id    int
	items image.Rectangle
	style containerStyle
}{
	{0x9, image.Rect(20, 65, 170, 196), earthStyle},
	{0x3C, image.Rect(44, 65, 186, 159), packStyle},
	{0x3D, image.Rect(29, 34, 137, 128), packStyle},
	{0x43, image.Rect(16, 51, 184, 124), chestStyle},
	{0x49, image.Rect(18, 105, 162, 178), chestStyle},
	{0x4A, image.Rect(18, 105, 162, 178), chestStyle},
}

func addContainers(c *write.Content) {
	for _, each := range containers {
		c.Gumps[each.id] = each.style.draw(each.items)
	}
}

// draw paints a container from above, with its lid or flap thrown back.
func (s containerStyle) draw(items image.Rectangle) *client.Image {
	const rim, lidHeight, lidInset, overhang = 16, 26, 14, 14
	body := items.Inset(-rim)
	body.Max = body.Max.Add(image.Pt(overhang, overhang))
	lid := image.Rect(body.Min.X+lidInset, max(body.Min.Y-lidHeight, 0), body.Max.X-lidInset, body.Min.Y+2*rim)
	within := func(r image.Rectangle, x, y, radius float64) (float64, vector) {
		return inside(x-float64(r.Min.X), y-float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()), radius)
	}
	return paint(body.Max.X, body.Max.Y, func(x, y float64) (vector, bool) {
		surface := s.surface(x, y)
		depth, outward := within(body, x, y, s.radius)
		switch {
		case depth >= rim-3:
			return surface.Times(0.22 + 0.3*clay.Clamp((depth-rim+3)/22)), true
		case depth > 0:
			return s.edge(surface, depth, outward, x+y), true
		}
		depth, outward = within(lid, x, y, s.radius*0.7)
		if math.Hypot(x-float64(lid.Min.X+lid.Max.X)/2, y-float64(lid.Min.Y)-13) < 5 {
			return bead(gold, at(0, -1, 0), (y-float64(lid.Min.Y)-8)/10), true
		}
		return s.edge(surface, min(depth, 8), outward, x+y).Times(0.8), depth > 0
	})
}

func (s containerStyle) surface(x, y float64) vector {
	if !s.hasPlanks {
		return s.body.Color.Times(0.85 + 0.4*clay.Clouds(x/12, y/12, 256))
	}
	const plank = 19
	if math.Mod(y, plank) < 1 {
		return s.body.Color.Times(0.5)
	}
	return s.body.Color.Times(0.8 + 0.25*clay.Hash(int(y/plank), 0) + 0.25*clay.Noise(x/24, y/1.5, 256))
}

// edge colours the rim: a moulding of the trim, and then the body, which is stitched unless it is wood.
func (s containerStyle) edge(surface vector, depth float64, outward vector, along float64) vector {
	switch {
	case depth < 1:
		return pitch.Color
	case depth < 4:
		return bead(s.trim, outward, (depth-1)/3)
	case !s.hasPlanks && depth > 6 && depth < 7.2 && math.Mod(along, 7) < 4:
		return paper.Color.Times(0.8)
	}
	return bead(&material{Color: surface}, outward, (depth-4)/9)
}
