// Package clienttest makes the clients that tests and benchmarks read.
package clienttest

import (
	"math/rand/v2"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/write"
)

// Must fails a test by panicking, so that a call with an error result can be used as a value.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Noise returns a seeded picture with transparent gaps and at most 200 colours, none of them black.
func Noise(seed, width, height int) *client.Image {
	m := client.NewImage(width, height)
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	for i := range m.Pix {
		if value := random.IntN(300) - 99; value > 0 {
			m.Pix[i] = client.Color(value*163) | client.Opaque
		}
	}
	return m
}

// Solid returns a picture of one opaque colour.
func Solid(width, height int, colour client.Color) *client.Image {
	m := client.NewImage(width, height)
	for i := range m.Pix {
		m.Pix[i] = colour | client.Opaque
	}
	return m
}

func opaqueNoise(seed, side int) *client.Image {
	m := Solid(side, side, 0)
	m.Draw(Noise(seed, side, side), 0, 0)
	return m
}

func land(seed int) *client.Image {
	m := opaqueNoise(seed, client.LandSize)
	for y := range m.Height {
		from, to := client.LandSpan(y)
		clear(m.Row(y)[:from])
		clear(m.Row(y)[to:])
	}
	return m
}

// Action returns three seeded frames in each direction. Frame i of direction d is 9 + i by 7 + d pixels.
func Action(seed int) (a write.Action) {
	for direction := range a {
		for i := range 3 {
			picture := Noise(seed+direction*3+i, 9+i, 7+direction)
			a[direction] = append(a[direction], client.Frame{Image: picture, CenterX: 4 - i, CenterY: direction - 2})
		}
	}
	return a
}

// Ramp returns a hue whose colour at each level is base + level.
func Ramp(name string, base client.Color) client.Hue {
	hue := client.Hue{Name: name, TableEnd: 9}
	for level := range hue.Colors {
		hue.Colors[level] = base + client.Color(level)
	}
	return hue
}

// Sample returns a small client that has something of every kind. Every body has action 1.
func Sample() *write.Content {
	font := &client.ASCIIFont{}
	for code := range font.Glyphs {
		font.Glyphs[code] = Noise(code, code%3, 4)
	}
	glyphs := map[rune]client.Glyph{'é': client.NewGlyph(-1, 2, 9, 3, func(x, y int) bool { return x == 8-y })}
	for r := 'A'; r <= 'z'; r++ {
		glyphs[r] = client.NewGlyph(0, 1, 5, 7, func(x, y int) bool { return (x+y+int(r))%3 != 0 })
	}
	body := func(seed int, b write.Body) write.Body {
		b.Actions = map[int]write.Action{1: Action(seed)}
		return b
	}
	return &write.Content{
		Land:      map[int]*client.Image{3: land(5)},
		Statics:   map[int]*client.Image{0: Noise(1, 30, 20), 0xEED: Noise(2, 1, 90), 0xF5E: Noise(6, 44, 44)},
		Gumps:     map[int]*client.Image{100: Noise(3, 70, 9), 69980: Noise(4, 2, 2)},
		Textures:  map[int]*client.Image{3: opaqueNoise(7, 64), 4: opaqueNoise(8, 128)},
		LandTiles: map[int]client.LandTile{0: {Name: "UNUSED", Texture: 7}, 33: {Name: "water", Flags: client.FlagWet}},
		ItemTiles: map[int]client.ItemTile{
			0xEED: {
				Name: "gold coin%s% of yore", Flags: client.FlagGeneric, Weight: 1, Quality: 2, Misc: 300, Unknown2: 4,
				Quantity: 5, Animation: 600, Unknown3: 7, Hue: 8, StackingOffset: 9, Value: 10, Height: 11,
			},
			0xF5E: {
				Name: "broadsword", Flags: client.FlagWeapon | client.FlagWearable,
				Weight: 6, Quality: 1, Animation: 618,
			},
			0xF5F: {Name: "sword"},
		},
		Hues: []client.Hue{Ramp("first", 0x0400), Ramp("ice", 0x7000)},
		Clilocs: map[string]map[int]string{
			"enu": {500000: "Hello ~1_NAME~", 500001: "", 7: "확인", 1023934: "a broad blade"},
			"deu": {500000: "Hallo ~1_NAME~"},
		},
		UnicodeFonts: map[int]map[rune]client.Glyph{0: glyphs, 1: glyphs},
		ASCIIFonts:   []*client.ASCIIFont{font, font, font, font, font, font, font, font, font, font},
		Bodies: map[int]write.Body{
			1: body(10, write.Body{Name: "Ogre_Lord"}), 200: body(20, write.Body{}), 400: body(30, write.Body{}),
			5: body(40, write.Body{Type: client.Animal}), 6: body(50, write.Body{Type: client.Human}),
			666: body(60, write.Body{UOP: true}),
		},
		Multis: map[int][]client.MultiPart{9000: {{Item: 0, X: -2, Y: 3, Z: -4, Visible: true}, {Item: 0xEED}}},
		Maps: map[int]write.Map{0: {
			Width: 528, Height: 528, Statics: []write.Static{{Item: 5, X: 527, Y: 10, Z: -3, Hue: 33}},
			Land: func(x, y int) client.LandCell { return client.LandCell{ID: uint16(x), Z: int8(y)} },
		}},
		RadarLand: map[int]client.Color{3: 0x1502}, RadarItems: map[int]client.Color{3: 0x61A2},
	}
}
