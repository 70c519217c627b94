package write_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/clienttest"
	"artificers-scrollwork/internal/client/write"
)

func TestEverythingReadsBackInEveryForm(t *testing.T) {
	content := clienttest.Sample()
	for _, form := range [][3]bool{{}, {2: true}, {0: true}, {true, true}} {
		content.UOP, content.Compressed, content.Old = form[0], form[1], form[2]
		t.Run(fmt.Sprintf("uop=%t,compressed=%t,old=%t", form[0], form[1], form[2]), func(t *testing.T) {
			c := clienttest.Open(content)
			same := func(what string, want, got any) {
				t.Helper()
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("%s (-written +read):\n%s", what, diff)
				}
			}
			for kind, pictures := range []map[int]*client.Image{content.Land, content.Statics, content.Gumps, content.Textures} {
				for id, want := range pictures {
					same(fmt.Sprint(client.ArtKind(kind), id), want, clienttest.Must(c.Art(client.ArtKind(kind), id)))
				}
			}
			tiles := clienttest.Must(c.TileData())
			same("layout", !content.Old, tiles.HighSeas)
			same("land tiles", content.LandTiles, map[int]client.LandTile{0: tiles.Land(0), 33: tiles.Land(33)})
			same("item tile", content.ItemTiles[0xEED], tiles.Item(0xEED))
			same("hue", &content.Hues[0], clienttest.Must(c.Hues()).Get(1))
			for number, want := range content.Clilocs["enu"] {
				same("cliloc", want, clienttest.Must(c.Clilocs("")).TextOrMissing(number))
			}
			glyph, _ := clienttest.Must(c.UnicodeFont(1)).Glyph('é')
			same("glyph", content.UnicodeFonts[1]['é'], glyph)
			same("ASCII fonts", content.ASCIIFonts, clienttest.Must(c.ASCIIFonts()))
			for id, body := range content.Bodies {
				for direction, want := range body.Actions[1] {
					facing := client.FacingViewer + client.Facing(direction)
					same(fmt.Sprint("body ", id), want, clienttest.Must(c.Frames(id, 1, facing, client.AllFrames)))
				}
			}
			same("multi", content.Multis[9000], clienttest.Must(c.Multi(9000)))
			m := clienttest.Must(c.Map(0))
			same("map size", [2]int{528, 528}, [2]int{m.Width, m.Height})
			same("last chunk", client.LandCell{ID: 521, Z: 10}, clienttest.Must(m.Land(65, 1))[2*8+1])
			same("statics", []client.StaticTile{{ID: 5, X: 7, Y: 2, Z: -3, Hue: 33}}, clienttest.Must(m.Statics(65, 1)))
			radar := clienttest.Must(c.RadarColors())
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
	got := clienttest.Must(clienttest.Open(&content).Frames(1, 0, client.FacingViewer, 1))[0].Pix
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
		"static 3":     {Statics: map[int]*client.Image{3: clienttest.Solid(300, 300, 1)}},
		"no action 22": {Bodies: map[int]write.Body{1: {Actions: map[int]write.Action{22: {}}}}},
		"512 pixels":   {Bodies: map[int]write.Body{1: {Actions: map[int]write.Action{0: {{{Image: small, CenterX: 600}}}}}}},
		"differ":       {Bodies: map[int]write.Body{1: {UOP: true, Actions: map[int]write.Action{0: {{{Image: small}}}}}}},
	} {
		if err := clienttest.Save(&content, t.TempDir()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error about %q, got %v", want, err)
		}
	}
}
