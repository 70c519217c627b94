// Package art draws the demo's game client. Every picture and sound comes from the code here, and never varies.
//
// Ids are those that ServUO's scripts use for such things, so the demo's gumps also make sense on a real client.
package art

import (
	"math"

	"golang.org/x/sync/errgroup"

	"artificers-scrollwork/internal/app/demo/clay"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/write"
)

// Client returns everything that the demo's client holds.
func Client() *write.Content {
	c := &write.Content{
		Land: pictures{}, Statics: pictures{}, Gumps: pictures{}, Textures: pictures{},
		LandTiles: map[int]client.LandTile{}, ItemTiles: map[int]client.ItemTile{},
		RadarLand: map[int]client.Color{}, RadarItems: map[int]client.Color{},
	}
	// Each job fills fields of its own.
	var jobs errgroup.Group
	for _, steps := range [][]func(*write.Content){
		{addBodies},
		{addFrames, addControls, addIllustrations, addPaperdolls, addContainers},
		{addItems, addScenery, addClilocs, addSounds},
		{addHues, addFonts, addLand, addMap, addMultis},
	} {
		jobs.Go(func() error {
			for _, step := range steps {
				step(c)
			}
			return nil
		})
	}
	_ = jobs.Wait() // no job fails
	return c
}

type (
	pictures = map[int]*client.Image
	vector   = clay.V
	material = clay.Material
)

var (
	at  = clay.P
	hex = clay.Hex

	black, white = hex(0x000000), hex(0xFFFFFF)
)

// The materials. Grey ones take a hue well.
var (
	gold     = &material{Color: hex(0xD6A93C), Shine: 0.55}
	steel    = &material{Color: hex(0xB4B4B4), Shine: 0.6}
	iron     = &material{Color: hex(0x55565E), Shine: 0.3}
	wood     = &material{Color: hex(0x94602F), Grain: 0.3}
	darkWood = &material{Color: hex(0x5C3A1E), Grain: 0.3}
	leather  = &material{Color: hex(0x8A5530), Grain: 0.18, Shine: 0.1}
	cloth    = &material{Color: hex(0xC8C8C8), Grain: 0.1}
	paper    = &material{Color: hex(0xEADBB0), Grain: 0.08}
	stone    = &material{Color: hex(0x8C8A84), Grain: 0.4}
	moss     = &material{Color: hex(0x5B8A35), Grain: 0.7}
	bone     = &material{Color: hex(0xEDE3C8), Shine: 0.2}
	crimson  = &material{Color: hex(0xB0262A), Shine: 0.35}
	flame    = &material{Color: hex(0xFFC44A), Glow: 1}
	magic    = &material{Color: hex(0x6FD4FF), Glow: 0.8, Shine: 0.5}
	pitch    = &material{Color: hex(0x1A1616), Shine: 0.3}
)

// sides are the signs of the two halves of a symmetrical model.
var sides = [...]float64{-1, 1}

// bayer is an ordered dithering matrix, so that gradients show no bands in 5-bit colour.
var bayer = [4][4]float64{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}

// shader returns the colour at the centre of a pixel, and false for a transparent pixel.
type shader func(x, y float64) (vector, bool)

func paint(width, height int, shade shader) *client.Image {
	m := client.NewImage(width, height)
	for y := range height {
		for x := range width {
			if color, ok := shade(float64(x)+0.5, float64(y)+0.5); ok {
				d := (bayer[y%4][x%4] - 7.5) / 16 / 31
				m.Row(y)[x] = clay.Pixel(color.Move(d, d, d))
			}
		}
	}
	return m
}

// inside returns how far a point lies within a rounded rectangle, and the direction to its nearest edge.
func inside(x, y, width, height, radius float64) (depth float64, outward vector) {
	x, y = x-width/2, y-height/2
	dx, dy := math.Abs(x)-width/2+radius, math.Abs(y)-height/2+radius
	switch {
	case dx > 0 && dy > 0:
		far := math.Hypot(dx, dy)
		return radius - far, at(math.Copysign(dx/far, x), math.Copysign(dy/far, y), 0)
	case dx > dy:
		return radius - dx, at(math.Copysign(1, x), 0, 0)
	}
	return radius - dy, at(0, math.Copysign(1, y), 0)
}

// bead lights a rounded moulding, at the fraction t of the way from its outer edge to its inner.
func bead(m *material, outward vector, t float64) vector {
	return m.Lit(outward.Times(1.8*(0.5-t)).Move(0, 0, 0.7))
}

// model builds a model.
func model(build func(*clay.Model)) *clay.Model {
	m := new(clay.Model)
	build(m)
	return m
}
