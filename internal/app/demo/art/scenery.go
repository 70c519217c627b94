package art

import (
	"math"

	"artificers-scrollwork/internal/app/demo/clay"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/write"
)

// The items that the map and the houses are made of.
const (
	southWall   = 0x1C
	eastWall    = 0x1B
	cornerWall  = 0x1A
	southWindow = 0x22
	plankFloor  = 0x4A9
	roofEast    = 0x5A4
	roofWest    = 0x5A5
	southGable  = 0x24
	woodenDoor  = 0x6A5
	oakTree     = 0xCDA
	pineTree    = 0xCD6
	boulder     = 0x1363
	travelStone = 0xED4
)

const (
	tileSize = 44
	// half is half the side of a tile, which is drawn as a diamond. A model's x goes east, and its z south.
	half       = tileSize / 2 / math.Sqrt2
	pixelsPerZ = 4
	wallZ      = 20
	roofZ      = 3 // the rise of one tile of roof
)

const (
	solid     = client.FlagImpassable
	solidWall = solid | client.FlagWall
)

var scenery = []struct {
	id     int
	name   string
	flags  client.TileFlags
	height uint8
	radar  int
	build  func(*clay.Model)
}{
	{southWall, "stone wall", solidWall, wallZ, 0x8C8A84, func(m *clay.Model) { wall(m, false, wallZ) }},
	{eastWall, "stone wall", solidWall, wallZ, 0x8C8A84, func(m *clay.Model) { wall(m, true, wallZ) }},
	{cornerWall, "stone wall", solidWall, wallZ, 0x8C8A84, wallCorner},
	{southGable, "low stone wall", solidWall, roofZ, 0x8C8A84, func(m *clay.Model) { wall(m, false, roofZ) }},
	{southWindow, "window", solid | client.FlagWindow, wallZ, 0x8C8A84, window},
	{woodenDoor, "wooden door", solid | client.FlagDoor, wallZ, 0x5C3A1E, door},
	{plankFloor, "wooden boards", client.FlagSurface, 0, 0x94602F, planks},
	{roofEast, "tile roof", client.FlagRoof, roofZ, 0x9A4030, roof(1)},
	{roofWest, "tile roof", client.FlagRoof, roofZ, 0xB85440, roof(-1)},
	{oakTree, "oak tree", solid | client.FlagFoliage, 20, 0x2E5A24, oak},
	{pineTree, "pine tree", solid | client.FlagFoliage, 20, 0x1E4A2C, pine},
	{boulder, "boulder", solid, 4, 0x6A6864, rocks},
	{travelStone, "standing stone", solid | client.FlagArticleA, 12, 0x6FD4FF, standingStone},
}

func addScenery(c *write.Content) {
	for _, s := range scenery {
		view := clay.View{Turn: 45, Tilt: 25, Scale: 1, Smooth: true}
		if s.flags&(client.FlagWall|client.FlagWindow|client.FlagDoor|client.FlagSurface|client.FlagRoof) != 0 {
			view = clay.View{Turn: 45, Scale: 1, Ground: true}
		}
		// The game puts the middle of a picture's lower edge on the lowest corner of its tile.
		sprite := model(s.build).Draw(view)
		reach := max(sprite.Origin.X, sprite.Width-sprite.Origin.X)
		c.Statics[s.id] = sprite.On(2*reach, sprite.Origin.Y+tileSize/2, reach, sprite.Origin.Y)
		c.ItemTiles[s.id] = client.ItemTile{Name: s.name, Flags: s.flags, Weight: 255, Height: s.height}
		c.RadarItems[s.id] = clay.Pixel(hex(s.radar))
	}
}

func varied(m *material, x, y int) *material {
	return &material{Color: m.Color.Times(0.9 + 0.35*clay.Hash(x, y)), Grain: m.Grain / 2}
}

// wall lays courses of stones along the south or the east edge of a tile.
func wall(m *clay.Model, east bool, height float64) {
	const course = 10
	place := func(along, y, out float64) vector {
		if east {
			return at(out, y, along)
		}
		return at(along, y, out)
	}
	top := height * pixelsPerZ
	m.Box(&material{Color: hex(0x5A5650)}, place(-half, 0, half-5), place(half-0.3, top-0.3, half-0.3))
	for row := 0; float64(row*course) < top; row++ {
		for n := range 3 {
			start, y := -half+(float64(n)-float64(row%2)/2)*half, float64(row*course)
			if start < half {
				from := place(max(start+1, -half), y+1, half-5)
				to := place(min(start+half, half), min(y+course, top), half)
				m.Box(varied(stone, row, n%2), from, to)
			}
		}
	}
}

func wallCorner(m *clay.Model) {
	wall(m, false, wallZ)
	wall(m, true, wallZ)
}

func window(m *clay.Model) {
	wall(m, false, wallZ)
	m.Box(flame, at(-7, 32, half), at(7, 58, half+0.3))
	outline := []vector{at(0, 58, half), at(-8, 58, half), at(-8, 32, half), at(8, 32, half), at(8, 58, half)}
	mullion := []vector{at(0, 58, half), at(0, 32, half)}
	m.Limb(darkWood, 1.3, 1.3, append(outline, mullion...)...)
	m.Limb(darkWood, 1, 1, at(-8, 46, half), at(8, 46, half))
}

func door(m *clay.Model) {
	wall(m, false, wallZ)
	for n := range 4 {
		x := float64(n)*6 - 12
		m.Box(varied(darkWood, n, 0), at(x, 0, half), at(x+6, 60, half+0.4))
	}
	for _, y := range []float64{12, 46} {
		m.Box(iron, at(-12, y, half), at(12, y+3, half+0.8))
	}
	m.Ball(gold, at(7, 30, half+1), 1.8)
}

func planks(m *clay.Model) {
	for n := range 4 {
		x := -half + float64(n)*half/2
		m.Box(varied(wood, n, 7), at(x, -0.5, -half), at(x+half/2, 0, half))
	}
}

// roof slopes down to the east if down is 1, and to the west if it is -1.
func roof(down float64) func(*clay.Model) {
	tile := &material{Color: hex(0xA84A34), Grain: 0.3}
	return func(m *clay.Model) {
		for n := range 9 {
			step, z := float64(n/3), -half+float64(n%3)*half*2/3
			high := at(down*half*(step*2/3-1), (roofZ-step)*pixelsPerZ, z)
			low := high.Move(down*half*2/3, 1.5-pixelsPerZ, 0)
			m.Face(varied(tile, n, 2), high, low, low.Move(0, 0, half*2/3), high.Move(0, 0, half*2/3))
			m.Box(darkWood, at(high.X, 0, half-1), at(low.X, low.Y, half))
			m.Box(darkWood, low.Move(-0.1, -1.6, 0), low.Move(0.1, 0, half*2/3))
		}
	}
}

func oak(m *clay.Model) {
	m.Limb(darkWood, 6, 3, at(0, 2, 0), at(1, 24, 0), at(-1, 52, 0))
	for i := range 70 {
		sin, cos := math.Sincos(float64(i) * 2.4)
		rise := float64(i) / 70
		far := 28 * math.Sqrt(1-rise*rise) * (0.7 + 0.3*clay.Hash(i, 4))
		leaves := &material{Color: hex(0x35682A).Mix(hex(0x78A83C), rise), Grain: 0.8}
		m.Ball(leaves, at(far*sin, 52+42*rise, far*cos), 7+3*clay.Hash(i, 5))
	}
}

func pine(m *clay.Model) {
	m.Limb(darkWood, 4, 3, at(0, 2, 0), at(0, 30, 0))
	for tier := 0.0; tier < 6; tier++ {
		needles := &material{Color: hex(0x2A6038).Mix(hex(0x58A050), tier/6), Grain: 0.8}
		m.Lathe(needles, at(0, 20+13*tier, 0), 1, 29-4*tier, 0, 14-2.4*tier, 12, 0, 28)
	}
}

func rocks(m *clay.Model) {
	m.Limb(stone, 10, 8, at(-3, 6, 0), at(5, 5, -3))
	m.Ball(stone, at(8, 3, 9), 5)
	m.Ball(moss, at(-4, 9.5, 0), 7.2)
}

func standingStone(m *clay.Model) {
	m.Lathe(stone, at(0, 0, 0), 1, 17, 0, 16, 4, 0, 4)
	m.Lathe(stone, at(0, 0, 0), 1, 9, 4, 10, 26, 7, 48, 0, 54)
	m.Ring(magic, at(7.2, 30, 7.2), at(3, 0, -3), at(0, 6, 0), 0.8)
	m.Limb(magic, 0.8, 0.8, at(7.2, 15, 7.2), at(6.4, 42, 6.4))
}

// house is a stone cottage with an even width, around (0, 0).
func house(width, depth int) []client.MultiPart {
	var parts []client.MultiPart
	add := func(item, x, y, z int) {
		parts = append(parts, client.MultiPart{Item: item, X: x - width/2, Y: y - depth/2, Z: z, Visible: true})
	}
	for x := range width {
		rise := min(x, width-1-x)
		for y := range depth {
			add(plankFloor, x, y, 0)
			add([...]int{roofWest, roofEast}[2*x/width], x, y, wallZ+rise*roofZ)
			if x == 0 {
				add(eastWall, -1, y, 0)
			} else if x == width-1 && y < depth-1 {
				add(eastWall, x, y, 0)
			}
		}
		for course := range rise {
			add(southGable, x, depth-1, wallZ+course*roofZ)
		}
		front := [...]int{southWindow, southWall}[x%2]
		switch x {
		case width - 1:
			front = cornerWall
		case width/2 - 1:
			front = woodenDoor
		}
		add(front, x, depth-1, 0)
		add(southWall, x, -1, 0)
	}
	return parts
}

func addMultis(c *write.Content) {
	c.Multis = map[int][]client.MultiPart{0x64: house(4, 4), 0x66: house(6, 5), 0x68: house(8, 7)}
}
