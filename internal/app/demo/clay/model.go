// Package clay draws the demo's sprites from small three-dimensional models made of balls and flat faces.
package clay

import "math"

// Material is how a surface takes the light.
type Material struct {
	Color V
	Shine float64 // the strength of its highlight
	Grain float64 // how mottled it is
	Glow  float64 // how much of its colour needs no light
	// Hides makes it a mask: it hides what lies behind it but is not drawn, like the body under paperdoll clothes.
	Hides bool
}

type ball struct {
	centre   V
	radius   float64
	material *Material
}

type triangle struct {
	corners, normals [3]V
	material         *Material
}

// Model is a set of shapes. The zero value is empty.
type Model struct {
	balls     []ball
	limbs     [][2]ball
	triangles []triangle
}

// Ball adds a sphere.
func (m *Model) Ball(paint *Material, centre V, radius float64) {
	m.balls = append(m.balls, ball{centre, radius, paint})
}

// Limb adds a rounded rod through some points, whose radius goes evenly from first to last.
func (m *Model) Limb(paint *Material, first, last float64, points ...V) {
	at := func(i int) ball {
		return ball{points[i], first + (last-first)*float64(i)/float64(len(points)-1), paint}
	}
	for i := 1; i < len(points); i++ {
		m.limbs = append(m.limbs, [2]ball{at(i - 1), at(i)})
	}
}

// Face adds a flat polygon, as a fan around its first corner.
func (m *Model) Face(paint *Material, corners ...V) {
	for i := 2; i < len(corners); i++ {
		a, b, c := corners[0], corners[i-1], corners[i]
		n := b.Minus(a).cross(c.Minus(a)).unit()
		m.triangles = append(m.triangles, triangle{[3]V{a, b, c}, [3]V{n, n, n}, paint})
	}
}

// Box adds a block between two opposite corners.
func (m *Model) Box(paint *Material, a, b V) {
	for _, side := range []V{a, b} {
		m.Face(paint, V{side.X, a.Y, a.Z}, V{side.X, b.Y, a.Z}, V{side.X, b.Y, b.Z}, V{side.X, a.Y, b.Z})
		m.Face(paint, V{a.X, side.Y, a.Z}, V{b.X, side.Y, a.Z}, V{b.X, side.Y, b.Z}, V{a.X, side.Y, b.Z})
		m.Face(paint, V{a.X, a.Y, side.Z}, V{b.X, a.Y, side.Z}, V{b.X, b.Y, side.Z}, V{a.X, b.Y, side.Z})
	}
}

// Lathe adds an upright turned shape. Its profile is pairs of a radius and a height above the base,
// and depth is how thick it is from front to back, as a share of its width.
func (m *Model) Lathe(paint *Material, base V, depth float64, profile ...float64) {
	for i := 2; i < len(profile); i += 2 {
		r0, y0, r1, y1 := profile[i-2], profile[i-1], profile[i], profile[i+1]
		place := func(around V, r, y float64) V { return base.Move(around.X*r, y, around.Z*r*depth) }
		normal := func(around V) V {
			return V{around.X * (y1 - y0) * depth, (r0 - r1) * depth, around.Z * (y1 - y0)}.unit()
		}
		for side := 1; side < len(circle); side++ {
			p, q := circle[side-1], circle[side]
			np, nq := normal(p), normal(q)
			m.triangles = append(m.triangles,
				triangle{[3]V{place(p, r0, y0), place(q, r0, y0), place(q, r1, y1)}, [3]V{np, nq, nq}, paint},
				triangle{[3]V{place(p, r0, y0), place(q, r1, y1), place(p, r1, y1)}, [3]V{np, nq, np}, paint})
		}
	}
}

// circle goes once around the upright axis, and ends where it starts.
var circle = func() (points [15]V) {
	for i := range points {
		points[i].X, points[i].Z = math.Sincos(2 * math.Pi * float64(i) / float64(len(points)-1))
	}
	return points
}()

// Ring adds a hoop around a centre, in the plane of two of its radii.
func (m *Model) Ring(paint *Material, centre, across, along V, thickness float64) {
	var points []V
	for _, around := range circle {
		points = append(points, centre.Plus(across.Times(around.X)).Plus(along.Times(around.Z)))
	}
	m.Limb(paint, thickness, thickness, points...)
}
