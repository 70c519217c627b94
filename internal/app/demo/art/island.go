package art

import (
	"math"

	"artificers-scrollwork/internal/app/demo/clay"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/write"
)

// The kinds of ground. Each has four ids in a row, in slightly different shades.
const (
	grass    = 3
	sand     = 0x16
	dirt     = 0x71
	shallows = 0xA8
	forest   = 0xC4
	rock     = 0xDC
	snow     = 0x11A
	sea      = 0x136
	lava     = 0x1F4
	cobbles  = 0x3E9
	swamp    = 0x3D65

	shades = 4
)

var grounds = []struct {
	id           int
	name         string
	flags        client.TileFlags
	dark, bright int
}{
	{grass, "grass", 0, 0x4A7A30, 0x6E9A40},
	{sand, "sand", 0, 0xC0A870, 0xDCC890},
	{dirt, "dirt", 0, 0x7A5A38, 0x9C7A4C},
	{shallows, "water", client.FlagWet | solid, 0x2A6488, 0x3C86A4},
	{forest, "forest", 0, 0x345C28, 0x4C7432},
	{rock, "rock", solid, 0x54504C, 0x98928A},
	{snow, "snow", 0, 0xC8D0DC, 0xF4F6FA},
	{sea, "water", client.FlagWet | solid, 0x183858, 0x245478},
	{lava, "lava", client.FlagDamaging, 0xB02810, 0xFFA030},
	{cobbles, "cobblestones", 0, 0x847C70, 0xA8A090},
	{swamp, "swamp", 0, 0x3A4C34, 0x5C6C3C},
}

func addLand(c *write.Content) {
	for _, g := range grounds {
		for shade := range shades {
			id, tone := g.id+shade, float64(shade)/(shades-1)
			texture := func(x, y float64) (vector, bool) {
				rough := clay.Noise(x/5+float64(id), y/3, 256) + 0.6*clay.Hash(int(x)+id, int(y)) - 0.8
				return hex(g.dark).Mix(hex(g.bright), 0.35+0.3*tone+0.6*rough), true
			}
			c.Land[id] = paint(tileSize, tileSize, texture)
			c.LandTiles[id] = client.LandTile{Name: g.name, Flags: g.flags, Texture: uint16(g.id)}
			c.RadarLand[id] = clay.Pixel(hex(g.dark).Mix(hex(g.bright), tone))
			if shade == 0 {
				c.Textures[id] = paint(64, 64, texture)
			}
		}
	}
}

const mapSize = 384

// spot is a round part of the island. The demo shard's regions and spawns lie on these.
type spot struct{ x, y, radius float64 }

var (
	town     = spot{230, 232, 22}
	woods    = spot{132, 140, 52}
	fen      = spot{118, 254, 36}
	mountain = spot{244, 104, 52}
	cape     = spot{296, 198, 30}
	heart    = spot{192, 190, 112}
)

// nearness is 1 at the spot's centre and 0 at its edge.
func (s spot) nearness(x, y float64) float64 {
	return 1 - math.Sqrt((x-s.x)*(x-s.x)+(y-s.y)*(y-s.y))/s.radius
}

func onRoad(x, y float64) bool {
	const crossX, crossY = 190, 192
	for _, end := range []spot{town, woods, fen, mountain} {
		dx, dy := end.x-crossX, end.y-crossY
		t := clay.Clamp(((x-crossX)*dx + (y-crossY)*dy) / (dx*dx + dy*dy))
		if (spot{crossX + t*dx + 4*math.Sin(9*t), crossY + t*dy, 1.4}).nearness(x, y) > 0 {
			return true
		}
	}
	return false
}

// terrain gives a tile's kind of ground, its shade from 0 to 1, and its height.
func terrain(x, y float64) (ground int, tone, z float64) {
	inland := -1000.0 // tiles from the coast
	for _, s := range []spot{heart, woods, fen, mountain, cape} {
		inland = max(inland, s.nearness(x, y)*s.radius+10)
	}
	if inland < -60 {
		return sea, 0, -5
	}
	wobble, detail := clay.Clouds(x/34, y/34, 256)-0.5, clay.Noise(x/5, y/5, 256)
	inland += 44*wobble + 3*detail
	peak := mountain.nearness(x, y) + 0.4*wobble
	switch {
	case inland < -9:
		return sea, 1 + (inland+9)/30, -5
	case inland < 0:
		return shallows, 1 + inland/9, -5
	case inland < 3.5:
		return sand, detail, 0
	case mountain.nearness(x, y)+0.06*detail > 0.95:
		return lava, detail, 50
	case peak > 0.2:
		// Slopes that face north-west are lit.
		slope := clay.Clouds(x/11, y/11, 256) - clay.Clouds((x-2)/11, (y-2)/11, 256)
		lit := 0.5 + (mountain.x-x+mountain.y-y)/90 + 2.2*slope
		if peak+0.15*detail > 0.8 {
			return snow, lit, 60 * peak
		}
		return rock, lit, 60 * peak
	case town.nearness(x, y)+0.2*detail > 0.1:
		return cobbles, detail, 0
	case onRoad(x, y):
		return dirt, detail, 0
	case fen.nearness(x, y)+wobble > 0.1:
		if detail > 0.72 {
			return shallows, 0, -2
		}
		return swamp, detail, 0
	case woods.nearness(x, y)+wobble > 0.1 || wobble > 0.17:
		return forest, detail, 0
	}
	return grass, 0.3 + 0.4*detail - 1.5*wobble, 0
}

func addMap(c *write.Content) {
	cells := make([]client.LandCell, mapSize*mapSize)
	statics := []write.Static{{Item: travelStone, X: int(town.x), Y: int(town.y)}}
	for i := range cells {
		x, y := i%mapSize, i/mapSize
		ground, tone, z := terrain(float64(x), float64(y))
		cells[i] = client.LandCell{ID: uint16(ground + int(clay.Clamp(tone)*(shades-0.01))), Z: int8(z)}
		switch luck := clay.Hash(x, y); {
		case ground == forest && luck < 0.22, ground == grass && luck < 0.008:
			statics = append(statics, write.Static{Item: [...]int{oakTree, pineTree}[(x+y)%2], X: x, Y: y})
		case ground == grass && luck > 0.998:
			statics = append(statics, write.Static{Item: boulder, X: x, Y: y})
		}
	}
	for _, lot := range [][2]int{{-12, -3}, {-2, -13}, {9, -10}, {12, 1}, {6, 12}, {-6, 11}} {
		for _, part := range house(6, 5) {
			x, y := int(town.x)+lot[0]+part.X, int(town.y)+lot[1]+part.Y
			statics = append(statics, write.Static{Item: part.Item, X: x, Y: y, Z: part.Z})
		}
	}
	land := func(x, y int) client.LandCell { return cells[y*mapSize+x] }
	c.Maps = map[int]write.Map{0: {Width: mapSize, Height: mapSize, Land: land, Statics: statics}}
}
