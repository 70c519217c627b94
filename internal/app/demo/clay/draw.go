package clay

import (
	"image"
	"math"

	"artificers-scrollwork/internal/client"
)

// View says how a model is looked at. Angles are in degrees.
type View struct {
	Turn   float64 // of the model; at 0 it faces the viewer, and at 90 the viewer's left
	Tilt   float64 // how far the viewer looks down
	Scale  float64
	Smooth bool // takes four samples for each pixel
	// Ground uses the game's map projection, which does not foreshorten the ground. It ignores Tilt.
	Ground bool
}

// Sprite is a drawn model.
type Sprite struct {
	*client.Image
	Origin image.Point // the pixel on which the model's origin falls
}

// camera maps a model to the screen, where y goes down and z comes toward the viewer.
type camera struct {
	right, down, near V
	scale             float64
}

func newCamera(v View, samples int) camera {
	sin, cos := math.Sincos(v.Turn * math.Pi / 180)
	drop, rise := math.Sincos(v.Tilt * math.Pi / 180)
	if v.Ground {
		drop, rise = 1, 1
	}
	ahead := V{sin, 0, cos}
	return camera{
		right: V{cos, 0, -sin},
		down:  ahead.Times(drop).Move(0, -rise, 0),
		near:  ahead.Times(rise).Move(0, drop, 0),
		scale: v.Scale * float64(samples),
	}
}

func (c *camera) project(p V) V {
	return V{p.dot(c.right), p.dot(c.down), p.dot(c.near)}.Times(c.scale)
}

// sample is the nearest surface found at one spot.
type sample struct {
	material *Material
	depth    float64
	normal   V
}

type depthBuffer struct {
	image.Rectangle
	samples []sample
}

func (f *depthBuffer) at(x, y int) *sample { return &f.samples[(y-f.Min.Y)*f.Dx()+x-f.Min.X] }

func around(p V, radius float64) image.Rectangle {
	floor := func(v float64) int { return int(math.Floor(v)) }
	return image.Rect(floor(p.X-radius), floor(p.Y-radius), floor(p.X+radius)+1, floor(p.Y+radius)+1)
}

func (f *depthBuffer) ball(centre V, radius float64, material *Material) {
	box := around(centre, radius)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			dx, dy := float64(x)+0.5-centre.X, float64(y)+0.5-centre.Y
			if rest := radius*radius - dx*dx - dy*dy; rest > 0 {
				dz := math.Sqrt(rest)
				if s := f.at(x, y); s.material == nil || centre.Z+dz > s.depth {
					*s = sample{material, centre.Z + dz, V{dx, dy, dz}}
				}
			}
		}
	}
}

func (f *depthBuffer) triangle(c *camera, t *triangle) {
	a, b, d := c.project(t.corners[0]), c.project(t.corners[1]), c.project(t.corners[2])
	size := (b.X-a.X)*(d.Y-a.Y) - (d.X-a.X)*(b.Y-a.Y)
	if math.Abs(size) < 1e-6 {
		return
	}
	na, nb, nd := c.project(t.normals[0]), c.project(t.normals[1]), c.project(t.normals[2])
	box := around(a, 0).Union(around(b, 0)).Union(around(d, 0))
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			px, py := float64(x)+0.5-a.X, float64(y)+0.5-a.Y
			u, v := (px*(d.Y-a.Y)-py*(d.X-a.X))/size, (py*(b.X-a.X)-px*(b.Y-a.Y))/size
			if u < -1e-6 || v < -1e-6 || u+v > 1+1e-6 {
				continue
			}
			depth := a.Z + u*(b.Z-a.Z) + v*(d.Z-a.Z)
			if s := f.at(x, y); s.material == nil || depth > s.depth {
				*s = sample{t.material, depth, na.Times(1 - u - v).Plus(nb.Times(u)).Plus(nd.Times(v))}
			}
		}
	}
}

// rasterize finds the nearest surface at each sample. The buffer has a blank margin of whole pixels.
func (m *Model) rasterize(c *camera, samples int) *depthBuffer {
	var balls []ball
	for _, b := range m.balls {
		balls = append(balls, ball{c.project(b.centre), b.radius * c.scale, b.material})
	}
	for _, limb := range m.limbs {
		from, to := c.project(limb[0].centre), c.project(limb[1].centre)
		r0, r1 := limb[0].radius*c.scale, limb[1].radius*c.scale
		steps := math.Ceil(to.Minus(from).length()/max(0.9, min(r0, r1)/3.2)) + 1
		for i := 0.0; i <= steps; i++ {
			balls = append(balls, ball{from.Mix(to, i/steps), max(r0+(r1-r0)*i/steps, 0.65), limb[0].material})
		}
	}
	var box image.Rectangle
	for _, b := range balls {
		box = box.Union(around(b.centre, b.radius))
	}
	for i := range m.triangles {
		for _, corner := range m.triangles[i].corners {
			box = box.Union(around(c.project(corner), 0))
		}
	}
	box = image.Rectangle{Min: box.Min.Div(samples), Max: box.Max.Div(samples)}.Inset(-2)
	f := &depthBuffer{Rectangle: image.Rectangle{Min: box.Min.Mul(samples), Max: box.Max.Mul(samples)}}
	f.samples = make([]sample, f.Dx()*f.Dy())
	for _, b := range balls {
		f.ball(b.centre, b.radius, b.material)
	}
	for i := range m.triangles {
		f.triangle(c, &m.triangles[i])
	}
	return f
}

var (
	light   = V{-0.5, -0.65, 0.6}.unit()
	halfway = light.Move(0, 0, 1).unit()
)

// Lit is the colour of a surface whose normal is n, on a screen whose y goes down.
func (m *Material) Lit(n V) V {
	n = n.unit()
	if n.Z < 0 {
		n = n.Times(-1)
	}
	glint := Clamp(n.dot(halfway))
	for range 4 {
		glint *= glint
	}
	lit := 0.36 + 0.8*Clamp(n.dot(light))
	return m.Color.Times(lit + (1.15-lit)*m.Glow).Plus(V{1, 1, 1}.Times(glint * m.Shine))
}

// shade lights one sample. It darkens a sample next to a nearer shape, so that overlapping parts stand apart.
func (f *depthBuffer) shade(x, y, samples int) (color V, drawn bool) {
	s := f.at(x, y)
	if s.material == nil || s.material.Hides {
		return V{}, false
	}
	size := float64(samples)
	color = s.material.Lit(s.normal)
	if grain := s.material.Grain; grain > 0 {
		color = color.Times(1 + grain*(Noise(float64(x)/size/1.7, (float64(y)+s.depth/2)/size/1.7, 256)-0.5))
	}
	for _, near := range [...]*sample{f.at(x, y-samples), f.at(x-samples, y), f.at(x+samples, y)} {
		if near.material != nil && near.depth > s.depth+4.5*size {
			return color.Times(0.62 + 0.38*s.material.Glow), true
		}
	}
	return color, true
}

// Draw renders the model, with a dark rim.
func (m *Model) Draw(v View) Sprite {
	samples := 1
	if v.Smooth {
		samples = 2
	}
	c := newCamera(v, samples)
	f := m.rasterize(&c, samples)
	out := Sprite{client.NewImage(f.Dx()/samples, f.Dy()/samples), f.Min.Div(-samples)}
	for y := range out.Height {
		for x := range out.Width {
			var sum V
			hits := 0.0
			for i := range samples * samples {
				if color, drawn := f.shade(f.Min.X+x*samples+i%2, f.Min.Y+y*samples+i/2, samples); drawn {
					sum = sum.Plus(color)
					hits++
				}
			}
			if hits > 0 {
				out.Row(y)[x] = Pixel(sum.Times(1 / float64(samples*samples)))
			}
		}
	}
	if !v.Ground { // tiles must meet without a seam
		darkenRim(out.Image)
	}
	return out
}

// darkenRim shades the pixels at a shape's lower and right edges.
func darkenRim(m *client.Image) {
	for i := range len(m.Pix) - m.Width {
		if p := m.Pix[i]; p != 0 && (m.Pix[i+1] == 0 || m.Pix[i+m.Width] == 0) {
			m.Pix[i] = client.Opaque | p>>1&0x3DEF + p>>3&0x0C63
		}
	}
}

// Pixel narrows a colour to the client's.
func Pixel(c V) client.Color {
	narrow := func(v float64) client.Color { return client.Color(Clamp(v)*31 + 0.5) }
	return client.Opaque | narrow(c.X)<<10 | narrow(c.Y)<<5 | narrow(c.Z)
}

// On returns the sprite on a blank picture of a given size, with its origin at (x, y).
func (s Sprite) On(width, height, x, y int) *client.Image {
	out := client.NewImage(width, height)
	out.Draw(s.Image, x-s.Origin.X, y-s.Origin.Y)
	return out
}

// Centred returns the sprite in the middle of a blank picture of a given size.
func (s Sprite) Centred(width, height int) *client.Image {
	return s.On(width, height, s.Origin.X+(width-s.Width)/2, s.Origin.Y+(height-s.Height)/2)
}
