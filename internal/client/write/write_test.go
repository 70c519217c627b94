package write_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/write"
)

// picture draws a seeded picture with transparent gaps and at most 200 colours, none of them black.
func picture(seed, width, height int) *client.Image {
	m := client.NewImage(width, height)
	pixels := rapid.SliceOfN(rapid.IntRange(-100, 200), len(m.Pix), len(m.Pix)).Example(seed)
	for i, value := range pixels {
		if value > 0 {
			m.Pix[i] = client.Color(value*163) | client.Opaque
		}
	}
	return m
}

func filled(side int, span func(y int) (int, int)) *client.Image {
	m := client.NewImage(side, side)
	for y := range side {
		for x, to := span(y); x < to; x++ {
			m.Row(y)[x] = client.Color(x*y) | client.Opaque
		}
	}
	return m
}

func action(seed int) (a write.Action) {
	for direction := range a {
		for i := range 3 {
			a[direction] = append(a[direction], client.Frame{Image: picture(seed+direction*3+i, 9+i, 7+direction), CenterX: 4 - i, CenterY: direction - 2})
		}
	}
	return a
}

func sample() *write.Content {
	font := &client.ASCIIFont{}
	for code := range font.Glyphs {
		font.Glyphs[code] = picture(code, code%3, 4)
	}
	return &write.Content{
		Land:         map[int]*client.Image{3: filled(44, client.LandSpan)},
		Statics:      map[int]*client.Image{0: picture(1, 30, 20), 0xEED: picture(2, 1, 90)},
		Gumps:        map[int]*client.Image{100: picture(3, 70, 9), 69980: picture(4, 2, 2)},
		Textures:     map[int]*client.Image{3: filled(64, func(int) (int, int) { return 0, 64 })},
		LandTiles:    map[int]client.LandTile{0: {Name: "UNUSED", Texture: 7}, 33: {Name: "water", Flags: client.FlagWet}},
		ItemTiles:    map[int]client.ItemTile{0xEED: {Name: "twenty letters long!", Flags: client.FlagGeneric, Weight: 1, Quality: 2, Misc: 300, Unknown2: 4, Quantity: 5, Animation: 600, Unknown3: 7, Hue: 8, StackingOffset: 9, Value: 10, Height: 11}},
		Hues:         []client.Hue{{Name: "first", Colors: [32]client.Color{1, 2, 31: 0x7FFF}, TableEnd: 9}},
		Clilocs:      map[string]map[int]string{"enu": {500000: "Hello", 500001: "", 7: "확인"}},
		UnicodeFonts: map[int]map[rune]client.Glyph{1: {'é': write.NewGlyph(-1, 2, 9, 3, func(x, y int) bool { return x == 8-y })}},
		ASCIIFonts:   []*client.ASCIIFont{font, font},
		Bodies: map[int]write.Body{
			1: {Actions: map[int]write.Action{1: action(10)}}, 200: {Actions: map[int]write.Action{1: action(20)}},
			400: {Actions: map[int]write.Action{1: action(30)}}, 5: {Type: client.Animal, Actions: map[int]write.Action{1: action(40)}},
			6: {Type: client.Human, Actions: map[int]write.Action{1: action(50)}}, 666: {UOP: true, Actions: map[int]write.Action{1: action(60)}},
		},
		Multis: map[int][]client.MultiPart{9000: {{Item: 1, X: -2, Y: 3, Z: -4, Visible: true}, {Item: 0xEED}}},
		Maps: map[int]write.Map{0: {Width: 528, Height: 528, Statics: []write.Static{{Item: 5, X: 527, Y: 10, Z: -3, Hue: 33}},
			Land: func(x, y int) client.LandCell { return client.LandCell{ID: uint16(x), Z: int8(y)} }}},
		RadarLand: map[int]client.Color{3: 0x1502}, RadarItems: map[int]client.Color{3: 0x61A2},
	}
}

// must fails a test by panicking, so that a call with an error result can be used as a value.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEverythingReadsBackInEveryForm(t *testing.T) {
	content := sample()
	for _, form := range [][3]bool{{}, {2: true}, {0: true}, {true, true}} {
		content.UOP, content.Compressed, content.Old = form[0], form[1], form[2]
		t.Run(fmt.Sprintf("uop=%t,compressed=%t,old=%t", form[0], form[1], form[2]), func(t *testing.T) {
			c := must(client.OpenFS(must(content.FS())))
			same := func(what string, want, got any) {
				t.Helper()
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("%s (-written +read):\n%s", what, diff)
				}
			}
			for kind, pictures := range []map[int]*client.Image{content.Land, content.Statics, content.Gumps, content.Textures} {
				for id, want := range pictures {
					same(fmt.Sprint(client.ArtKind(kind), id), want, must(c.Art(client.ArtKind(kind), id)))
				}
			}
			tiles := must(c.TileData())
			same("layout", !content.Old, tiles.HighSeas)
			same("land tiles", content.LandTiles, map[int]client.LandTile{0: tiles.Land(0), 33: tiles.Land(33)})
			same("item tile", content.ItemTiles[0xEED], tiles.Item(0xEED))
			same("hue", &content.Hues[0], must(c.Hues()).Get(1))
			for number, want := range content.Clilocs["enu"] {
				same("cliloc", want, must(c.Clilocs("")).TextOrMissing(number))
			}
			glyph, _ := must(c.UnicodeFont(1)).Glyph('é')
			same("glyph", content.UnicodeFonts[1]['é'], glyph)
			same("ASCII fonts", content.ASCIIFonts, must(c.ASCIIFonts()))
			for id, body := range content.Bodies {
				for direction, want := range body.Actions[1] {
					same(fmt.Sprint("body ", id), want, must(c.Frames(id, 1, client.FacingViewer+client.Facing(direction), client.AllFrames)))
				}
			}
			same("multi", content.Multis[9000], must(c.Multi(9000)))
			m := must(c.Map(0))
			same("map size", [2]int{528, 528}, [2]int{m.Width, m.Height})
			same("last chunk", client.LandCell{ID: 521, Z: 10}, must(m.Land(65, 1))[2*8+1])
			same("statics", []client.StaticTile{{ID: 5, X: 7, Y: 2, Z: -3, Hue: 33}}, must(m.Statics(65, 1)))
			radar := must(c.RadarColors())
			same("radar", []client.Color{0x1502, 0x61A2}, []client.Color{radar.Land(3), radar.Item(3)})
			if _, err := c.Static(1); !errors.Is(err, client.ErrAbsent) {
				t.Errorf("an id that was not written gives %v", err)
			}
		})
	}
}

func TestSurplusColoursTakeTheNearest(t *testing.T) {
	m := client.NewImage(300, 1)
	for x := range m.Pix {
		m.Pix[x] = client.Color(x+1) | client.Opaque
	}
	content := write.Content{Bodies: map[int]write.Body{1: {Actions: map[int]write.Action{0: {{{Image: m}}}}}}}
	got := must(must(client.OpenFS(must(content.FS()))).Frames(1, 0, client.FacingViewer, 1))[0].Pix
	// Colour 270 is green 8 and blue 14. The palette ends at 256, so its nearest has green 7.
	if got[0] != m.Pix[0] || got[269] != 238|client.Opaque {
		t.Errorf("pixels 0 and 269 are %#x and %#x", got[0], got[269])
	}
}

func TestRefusesWhatAFormatCannotHold(t *testing.T) {
	small := client.NewImage(2, 2)
	for want, content := range map[string]write.Content{
		"land 1":       {Land: map[int]*client.Image{1: small}},
		"texture 2":    {Textures: map[int]*client.Image{2: small}},
		"static 3":     {Statics: map[int]*client.Image{3: filled(300, func(int) (int, int) { return 0, 300 })}},
		"no action 22": {Bodies: map[int]write.Body{1: {Actions: map[int]write.Action{22: {}}}}},
		"512 pixels":   {Bodies: map[int]write.Body{1: {Actions: map[int]write.Action{0: {{{Image: small, CenterX: 600}}}}}}},
		"differ":       {Bodies: map[int]write.Body{1: {UOP: true, Actions: map[int]write.Action{0: {{{Image: small}}}}}}},
	} {
		if err := content.Save(t.TempDir()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error about %q, got %v", want, err)
		}
	}
}
