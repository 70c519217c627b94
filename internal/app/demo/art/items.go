package art

import (
	"math"

	"artificers-scrollwork/internal/app/demo/clay"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/write"
)

const (
	itemSize  = 48
	wearable  = client.FlagWearable | client.FlagArticleA
	dyeable   = wearable | client.FlagPartialHue
	weapon    = wearable | client.FlagWeapon
	stackable = client.FlagGeneric
	container = client.FlagContainer | client.FlagArticleA
)

type item struct {
	id            int
	name          string
	flags         client.TileFlags
	weight, layer uint8
	animation     uint16
	turn, tilt    float64
	build         func(*clay.Model)
}

// worn shows a wearable as it looks on someone.
func worn(animation int) func(*clay.Model) {
	return func(m *clay.Model) { wearables[animation](figure{Model: m}) }
}

var items = []item{
	{0x9D0, "apple", stackable, 1, 0, 0, 0, 20, apple},
	{0xA22, "lantern", wearable | client.FlagLightSource, 2, 2, 0, 25, 18, lantern},
	{0xE43, "wooden chest", container, 10, 0, 0, 32, 24, chest},
	{0xE75, "backpack", container | wearable, 3, 21, 0, 22, 15, backpack},
	{0xE76, "bag", container, 2, 0, 0, 15, 15, bag},
	{0xE77, "barrel", container, 25, 0, 0, 0, 25, func(m *clay.Model) { barrel(m, darkWood, 30) }},
	{0xED7, "prize stone", client.FlagArticleA, 10, 0, 0, 25, 18, prizeStone},
	{0xEED, "gold coin", stackable, 0, 0, 0, 0, 35, coins(1)},
	{0xEEE, "gold coins", stackable, 0, 0, 0, 0, 32, coins(3)},
	{0xEEF, "gold coins", stackable, 0, 0, 0, 0, 30, coins(7)},
	{0xEFA, "spellbook", wearable, 3, 1, 0, -24, 48, book},
	{0xF07, "orange potion", stackable, 1, 0, 0, 0, 12, potion(0xF08A28)},
	{0xF08, "blue potion", stackable, 1, 0, 0, 0, 12, potion(0x3878F0)},
	{0xF0A, "green potion", stackable, 1, 0, 0, 0, 12, potion(0x48C048)},
	{0xF0B, "red potion", stackable, 1, 0, 0, 0, 12, potion(0xE03038)},
	{0xF0C, "yellow potion", stackable, 1, 0, 0, 0, 12, potion(0xF0C830)},
	{0xF0D, "purple potion", stackable, 1, 0, 0, 0, 12, potion(0xA048E0)},
	{0xF10, "emerald", stackable, 1, 0, 0, 10, 20, gem(&material{Color: hex(0x30D070), Shine: 0.7})},
	{0xF13, "ruby", stackable, 1, 0, 0, 10, 20, gem(&material{Color: hex(0xF03050), Shine: 0.7})},
	{0xF19, "sapphire", stackable, 1, 0, 0, 10, 20, gem(&material{Color: hex(0x4070FF), Shine: 0.7})},
	{0xF52, "dagger", weapon | client.FlagPartialHue, 1, 1, 0, 0, 0, sword(8, 2.4)},
	{0xF5E, "broadsword", weapon | client.FlagPartialHue, 6, 1, 0, 0, 0, sword(18, 3.4)},
	{0xF61, "longsword", weapon | client.FlagPartialHue, 7, 1, 0, 0, 0, sword(21, 2.5)},
	{0xFAB, "dye tub", client.FlagPartialHue, 10, 0, 0, 0, 35, func(m *clay.Model) { barrel(m, steel, 16) }},
	{0x108A, "ring", wearable, 1, 8, 0, 25, 20, ring},
	{0x13F8, "gnarled staff", weapon, 3, 2, 617, 0, 0, worn(617)},
	{0x14F0, "deed", client.FlagArticleA, 1, 0, 0, 0, 20, scroll},
	{0x1517, "shirt", dyeable, 1, 5, 434, 10, 5, worn(434)},
	{0x1539, "long pants", dyeable, 2, 4, 431, 10, 5, worn(431)},
	{0x170B, "boots", wearable, 3, 3, 477, 50, 15, worn(477)},
	{0x1718, "wizard's hat", dyeable, 1, 6, 0, 0, 18, hat},
	{0x1B76, "heater shield", wearable | client.FlagArmor, 8, 2, 0, 12, 0, shield},
	{0x1F03, "robe", dyeable, 3, 22, 469, 10, 5, worn(469)},
	{0x2006, "corpse", container, 255, 0, 0, 10, 35, remains},
	{0x203B, "short hair", client.FlagWearable, 0, 11, 700, 10, 5, worn(700)},
	{0x203C, "long hair", client.FlagWearable, 0, 11, 701, 10, 5, worn(701)},
	{0x2AAA, "token", stackable, 0, 0, 0, 0, 60, token},
}

func addItems(c *write.Content) {
	for _, it := range items {
		m := model(it.build)
		view := clay.View{Turn: it.turn, Tilt: it.tilt, Scale: 1, Smooth: true}
		sprite := m.Draw(view)
		if side := max(sprite.Width, sprite.Height) - 4; side > itemSize {
			view.Scale = itemSize / float64(side+2)
			sprite = m.Draw(view)
		}
		c.Statics[it.id] = sprite.Centred(itemSize, itemSize)
		c.ItemTiles[it.id] = client.ItemTile{
			Name: it.name, Flags: it.flags, Weight: it.weight, Quality: it.layer, Animation: it.animation, Height: 1,
		}
	}
	for _, creature := range creatures {
		if creature.figurine == 0 {
			continue
		}
		m := model(func(m *clay.Model) { creature.build(m, pose{stride: 0.4}) })
		sprite := m.Draw(clay.View{Turn: -48, Tilt: 16, Scale: creature.scale, Smooth: true})
		c.Statics[creature.figurine] = sprite.Centred(140, 120)
		c.ItemTiles[creature.figurine] = client.ItemTile{
			Name: creature.name + " statue", Flags: client.FlagArticleA, Weight: 10, Height: 10,
		}
	}
}

func apple(m *clay.Model) {
	m.Limb(crimson, 9, 9, at(-1.5, 9, 0), at(1.5, 9, 0))
	m.Limb(darkWood, 0.9, 0.7, at(0, 17, 0), at(1, 22, 0))
	m.Face(moss, at(1, 20, 1), at(4, 24, 1), at(10, 23, 2), at(6, 19, 3))
}

func lantern(m *clay.Model) {
	m.Lathe(gold, at(0, 0, 0), 1, 10, 0, 10, 2, 7, 5)
	m.Lathe(&material{Color: hex(0xF0A030), Glow: 0.7, Shine: 0.9}, at(0, 0, 0), 1, 6, 5, 7.5, 13, 6, 22)
	m.Limb(&material{Color: hex(0xFFF4C0), Glow: 1}, 2.6, 0.6, at(2, 11, 5.5), at(2, 18, 6.5))
	m.Lathe(gold, at(0, 0, 0), 1, 9.5, 22, 4, 28, 2, 30, 0, 30)
	m.Ring(iron, at(0, 34, 0), at(4.5, 0, 0), at(0, 4.5, 0), 0.9)
	for i := range 4 {
		sin, cos := math.Sincos(float64(i)*math.Pi/2 + 1.2)
		m.Limb(iron, 0.8, 0.8, at(8*sin, 3, 8*cos), at(8*sin, 22, 8*cos))
	}
}

func chest(m *clay.Model) {
	m.Box(wood, at(-16, 0, -10), at(16, 14, 10))
	var arch []vector
	for i := range 7 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 6)
		arch = append(arch, at(16, 14+8*sin, 10*cos))
		if i > 0 {
			m.Face(wood, arch[i-1], arch[i], arch[i].Move(-32, 0, 0), arch[i-1].Move(-32, 0, 0))
		}
	}
	m.Face(wood, arch...)
	for _, back := range []float64{-1, -31} {
		band := []vector{at(16+back, 0, 10)}
		for _, p := range arch {
			band = append(band, p.Move(back, 0, 0))
		}
		m.Limb(gold, 1.2, 1.2, band...)
	}
	m.Limb(iron, 0.8, 0.8, at(-16, 14, 10), at(16, 14, 10), at(16, 14, -10))
	m.Box(gold, at(-2.5, 9, 10), at(2.5, 16, 11.5))
}

func backpack(m *clay.Model) {
	m.Lathe(leather, at(0, 0, 0), 0.65, 9, 0, 14, 4, 14, 16, 12, 26, 0, 28)
	m.Lathe(darkWood, at(0, 0, 0), 0.7, 14.5, 17, 13, 26, 7, 30, 0, 31)
	m.Limb(moss, 4, 4, at(-12, 33, 0), at(12, 33, 0))
	for _, s := range sides {
		m.Limb(leather, 4, 4, at(14*s, 7, 1), at(14*s, 12, 1))
		m.Limb(wood, 1.2, 1.2, at(6*s, 36.5, 1), at(6*s, 26, 8.5), at(6*s, 10, 9))
		m.Ball(gold, at(6*s, 16, 10), 1.8)
	}
}

func bag(m *clay.Model) {
	m.Lathe(leather, at(0, 0, 0), 1, 7, 0, 13, 5, 13, 13, 4, 22, 8, 28, 0, 26)
	m.Ring(paper, at(0, 22, 0), at(4.6, 0, 0), at(0, 0, 4.6), 1.1)
}

func prizeStone(m *clay.Model) {
	m.Box(stone, at(-14, 0, -10), at(14, 4, 10))
	m.Lathe(stone, at(0, 0, 0), 0.7, 11, 4, 8, 26, 10, 28, 10, 30, 0, 30)
	m.Ring(gold, at(0, 17, 6.6), at(4, 0, 0), at(0, 4, 0), 1)
	m.Ball(flame, at(0, 36, 0), 6.5)
}

func token(m *clay.Model) {
	m.Lathe(iron, at(0, 0, 0), 1, 12, 0, 12, 3, 10, 3.4, 9.5, 2.4, 0, 2.6)
	m.Ball(magic, at(0, 2, 0), 4.5)
}

func remains(m *clay.Model) {
	m.Ball(bone, at(-14, 4, 2), 6)
	m.Limb(bone, 1.3, 1, at(-8, 1, 0), at(18, 1, 0))
	for _, s := range sides {
		m.Ball(pitch, at(-14+2.3*s, 6, 6.4), 1.6)
		for rib := range 4 {
			x := float64(rib)*4.5 - 3
			m.Limb(bone, 1, 0.7, at(x, 1, 0), at(x, 3, 7*s), at(x+1, 9, 6*s))
		}
	}
}

func barrel(m *clay.Model, top *material, height float64) {
	m.Lathe(wood, at(0, 0, 0), 1, 12, 0, 14.5, height*0.35, 14.5, height*0.65, 13, height, 11, height)
	m.Lathe(top, at(0, 0, 0), 1, 11.5, height-1, 0, height-1)
	for _, y := range []float64{0.2, 0.75} {
		m.Lathe(iron, at(0, height*y, 0), 1, 14.6, -1, 14.6, 1.2)
	}
}

func coins(stacks int) func(*clay.Model) {
	rims := [...]*material{gold, {Color: gold.Color.Times(0.7), Shine: 0.4}}
	return func(m *clay.Model) {
		for stack := range stacks {
			sin, cos := math.Sincos(float64(stack) * 1.05)
			far := min(float64(stack), 1) * 12
			for coin := range 1 + int(float64(stacks)*(1.1-far/24*(1+cos)*0.9)) {
				base := at(far*sin+clay.Hash(stack, coin), float64(coin)*2, far*cos)
				m.Lathe(rims[coin%2], base, 1, 6, 0, 6, 2)
				m.Lathe(brightGold, base, 1, 6, 2, 4.6, 2.3, 4.2, 1.9, 0, 2.1)
			}
		}
	}
}

func book(m *clay.Model) {
	cover := &material{Color: hex(0x8A2430), Grain: 0.2}
	m.Box(cover, at(-13, 0, -16), at(13, 1.5, 16))
	m.Box(paper, at(-12, 1.5, -15), at(12, 7, 15))
	m.Box(cover, at(-13, 7, -16), at(13, 8.5, 16))
	m.Limb(cover, 4.2, 4.2, at(-12, 4.2, -12.5), at(-12, 4.2, 12.5))
	m.Limb(gold, 0.6, 0.6, at(-8, 8.6, -13), at(10, 8.6, -13), at(10, 8.6, 13), at(-8, 8.6, 13), at(-8, 8.6, -13))
	m.Ring(gold, at(1, 8.6, 0), at(5, 0, 0), at(0, 0, 6), 0.8)
	m.Ball(magic, at(1, 8.6, 0), 2.6)
}

func potion(color int) func(*clay.Model) {
	glass := &material{Color: hex(0xB0CCD8), Shine: 0.8}
	return func(m *clay.Model) {
		m.Ball(&material{Color: hex(color), Shine: 1, Glow: 0.2}, at(0, 11, 0), 11)
		m.Lathe(glass, at(0, 0, 0), 1, 9.2, 17.5, 6, 21, 3.5, 23, 3.5, 29, 5, 30, 5, 31, 0, 31)
		m.Lathe(wood, at(0, 0, 0), 1, 2.6, 31, 3.2, 35, 0, 35)
	}
}

func gem(crystal *material) func(*clay.Model) {
	return func(m *clay.Model) {
		corner := func(i int, radius, y float64) vector {
			sin, cos := math.Sincos(float64(i) * math.Pi / 4)
			return at(radius*sin, y, radius*cos)
		}
		facet := *crystal
		facet.Glow = min(facet.Glow, 0.3)
		for i := range 8 {
			m.Face(&facet, at(0, 0, 0), corner(i, 13, 14), corner(i+1, 13, 14))
			m.Face(&facet, corner(i, 13, 14), corner(i+1, 13, 14), corner(i+1, 7, 20), corner(i, 7, 20))
			m.Face(&facet, at(0, 20, 0), corner(i, 7, 20), corner(i+1, 7, 20))
		}
	}
}

// sword points to the upper right, with its guard on the way from the lower left.
func sword(reach, width float64) func(*clay.Model) {
	along := func(length, across, z float64) vector { return at(length-across*0.7, length+across*0.7, z) }
	return func(m *clay.Model) {
		for _, s := range sides {
			m.Face(steel, along(-9, 0, 1.6), along(reach, 0, 1), along(reach-4, s*width, 0), along(-9, s*width, 0))
			m.Limb(gold, 1.7, 1.2, along(-9, 0, 1), along(-9, 6*s, 1), along(-7.5, 8*s, 1))
		}
		m.Limb(leather, 1.6, 1.5, along(-10, 0, 0), along(-16, 0, 0))
		m.Ball(gold, along(-17, 0, 0), 2.5)
	}
}

func ring(m *clay.Model) {
	m.Ring(gold, at(0, 0, 0), at(9, 0, 0), at(0, 9, 0), 2)
	m.Ball(crimson, at(0, 12, 0), 4.4)
}

func scroll(m *clay.Model) {
	m.Limb(paper, 5, 5, at(-15, -7, 0), at(15, 7, 0))
	m.Limb(darkWood, 1.8, 1.8, at(-20, -9.4, 0), at(20, 9.4, 0))
	m.Ring(crimson, at(0, 0, 0), at(-2.2, 4.6, 0), at(0, 0, 5), 1.3)
	m.Ball(crimson, at(0, 0, 5), 3)
	for _, s := range sides {
		m.Limb(crimson, 1.2, 1, at(0, 0, 5), at(2+3*s, -10, 5))
	}
}

func hat(m *clay.Model) {
	m.Lathe(cloth, at(0, 0, 0), 1, 21, 0, 10.5, 3, 7.5, 14, 4.6, 24)
	m.Limb(cloth, 4.7, 1, at(0, 23, 0), at(2, 30, 0), at(7, 33, 0), at(11, 30, 0))
	m.Lathe(gold, at(0, 0, 0), 1, 11, 3, 10, 6.5)
}

func shield(m *clay.Model) {
	fields := [...]*material{{Color: hex(0x2E4E9E), Shine: 0.25}, crimson}
	for i, s := range sides {
		rim := []vector{at(0, 20, 3), at(15*s, 17, 0), at(15*s, 2, 0), at(10*s, -11, 0.5), at(0, -20, 3)}
		m.Face(fields[i], append([]vector{at(0, 2, 4)}, rim...)...)
		m.Limb(steel, 1.4, 1.4, rim...)
	}
	m.Face(gold, at(0, 3, 8), at(0, 13, 4), at(7, 3, 4), at(0, -8, 4), at(-7, 3, 4), at(0, 13, 4))
}
