package clay

import "math"

// V is a point or a direction, in pixels: x is to the model's left, y is up and z is ahead of it.
// It also serves as a colour, with channels from 0 to 1.
type V struct{ X, Y, Z float64 }

// P makes a V.
func P(x, y, z float64) V { return V{x, y, z} }

// Hex makes a colour from 0xRRGGBB.
func Hex(rgb int) V {
	return V{float64(rgb >> 16), float64(rgb >> 8 & 255), float64(rgb & 255)}.Times(1.0 / 255)
}

// Plus adds.
func (a V) Plus(b V) V { return V{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Minus subtracts.
func (a V) Minus(b V) V { return V{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Times scales.
func (a V) Times(k float64) V { return V{a.X * k, a.Y * k, a.Z * k} }

// Move adds an offset.
func (a V) Move(x, y, z float64) V { return a.Plus(V{x, y, z}) }

// Mix goes the fraction t of the way to b, where t is kept between 0 and 1.
func (a V) Mix(b V, t float64) V { return a.Plus(b.Minus(a).Times(Clamp(t))) }

func (a V) dot(b V) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

func (a V) cross(b V) V { return V{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X} }

func (a V) length() float64 { return math.Sqrt(a.dot(a)) }

func (a V) unit() V { return a.Times(1 / (a.length() + 1e-9)) }

// Clamp keeps t between 0 and 1.
func Clamp(t float64) float64 {
	if t < 0 {
		return 0
	}
	if t > 1 {
		return 1
	}
	return t
}

// Hash gives each pair of integers a fixed value from 0 to 1.
func Hash(x, y int) float64 {
	h := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA77 + 0x27D4EB2F
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>13) * 0x297A2D39
	return float64((h^h>>16)&0xFFFF) / 0x10000
}

// Noise is a smooth field from 0 to 1, with features one unit across. It repeats after period, a power of two.
func Noise(x, y float64, period int) float64 {
	fx, fy := math.Floor(x), math.Floor(y)
	u, v := x-fx, y-fy
	u, v = u*u*(3-2*u), v*v*(3-2*v)
	wrap := period - 1
	x0, y0, x1, y1 := int(fx)&wrap, int(fy)&wrap, int(fx+1)&wrap, int(fy+1)&wrap
	return (Hash(x0, y0)*(1-u)+Hash(x1, y0)*u)*(1-v) + (Hash(x0, y1)*(1-u)+Hash(x1, y1)*u)*v
}

// Clouds is Noise with finer detail on top.
func Clouds(x, y float64, period int) float64 {
	return (4*Noise(x, y, period) + 2*Noise(2*x, 2*y, 2*period) + Noise(4*x, 4*y, 4*period)) / 7
}
