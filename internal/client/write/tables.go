package write

import (
	"maps"
	"math"
	"slices"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/mythic"
)

const (
	tilesPerBlock = 32
	huesPerGroup  = 8
	nameSize      = 20
)

func (c *Content) addTables(out files) {
	if len(c.LandTiles)+len(c.ItemTiles) > 0 {
		out["tiledata.mul"] = c.tileData()
	}
	if len(c.Hues) > 0 {
		out["hues.mul"] = encodeHues(c.Hues)
	}
	for language, texts := range c.Clilocs {
		data := encodeClilocs(texts)
		if c.Compressed {
			data = mythic.Encode(data)
		}
		out["Cliloc."+language] = data
	}
	if len(c.RadarLand)+len(c.RadarItems) > 0 {
		out["radarcol.mul"] = appendRadar(appendRadar(nil, c.RadarLand, client.LandCount), c.RadarItems, c.itemCount())
	}
}

func (c *Content) itemCount() int {
	if c.Old {
		return roundUp(countFor(c.ItemTiles, 0x4000), 0x4000)
	}
	return client.StaticCount
}

func roundUp(n, step int) int { return (n + step - 1) / step * step }

func appendName(b []byte, name string) []byte {
	var field [nameSize]byte
	copy(field[:], name)
	return append(b, field[:]...)
}

// startTile appends the block's header if one belongs before this tile, and then the tile's flags.
func (c *Content) startTile(b []byte, id int, flags client.TileFlags) []byte {
	if id%tilesPerBlock == 0 {
		b = append32(b, 0)
	}
	if c.Old {
		return le.AppendUint32(b, uint32(flags))
	}
	return le.AppendUint64(b, uint64(flags))
}

func (c *Content) tileData() []byte {
	b := make([]byte, 0, 3<<20+64<<10)
	for id := range client.LandCount {
		tile := c.LandTiles[id]
		b = appendName(le.AppendUint16(c.startTile(b, id, tile.Flags), tile.Texture), tile.Name)
		if id == 0 && !c.Old {
			b = append32(b[4:], 0) // as in the publisher's file, the first header follows tile 0
		}
	}
	for id := range c.itemCount() {
		t := c.ItemTiles[id]
		b = le.AppendUint16(append(c.startTile(b, id, t.Flags), t.Weight, t.Quality), t.Misc)
		b = le.AppendUint16(append(b, t.Unknown2, t.Quantity), t.Animation)
		b = appendName(append(b, t.Unknown3, t.Hue, t.StackingOffset, t.Value, t.Height), t.Name)
	}
	return b
}

func encodeHues(hues []client.Hue) (b []byte) {
	for i := range roundUp(len(hues), huesPerGroup) {
		if i%huesPerGroup == 0 {
			b = append32(b, 0)
		}
		var hue client.Hue
		if i < len(hues) {
			hue = hues[i]
		}
		b = appendName(append16(appendOpaque(b, hue.Colors[:]), int(hue.TableStart), int(hue.TableEnd)), hue.Name)
	}
	return b
}

func encodeClilocs(texts map[int]string) []byte {
	b := append16(append32(nil, 2), 1)
	for _, number := range slices.Sorted(maps.Keys(texts)) {
		text := texts[number]
		text = text[:min(len(text), math.MaxUint16)]
		b = append(append16(append(append32(b, number), 0), len(text)), text...)
	}
	return b
}

func appendRadar(b []byte, colors map[int]client.Color, count int) []byte {
	for id := range count {
		b = append16(b, int(colors[id]&^client.Opaque))
	}
	return b
}

func (c *Content) addFonts(out files) {
	for number, glyphs := range c.UnicodeFonts {
		out[client.UnicodeFontFile(number)] = encodeUnicodeFont(glyphs)
	}
	for _, font := range c.ASCIIFonts {
		out["fonts.mul"] = appendASCIIFont(out["fonts.mul"], font)
	}
}

func encodeUnicodeFont(glyphs map[rune]client.Glyph) []byte {
	const codeUnits = 0x10000
	b := make([]byte, 4*codeUnits)
	for _, r := range slices.Sorted(maps.Keys(glyphs)) {
		if g := glyphs[r]; r >= 0 && r < codeUnits {
			le.PutUint32(b[4*r:], uint32(len(b)))
			b = append(append(b, byte(g.XOffset), byte(g.YOffset), byte(g.Width), byte(g.Height)), g.Bits...)
		}
	}
	return b
}

func appendASCIIFont(b []byte, font *client.ASCIIFont) []byte {
	b = append(b, 1)
	for _, glyph := range font.Glyphs {
		if glyph == nil {
			glyph = &client.Image{}
		}
		b = append(b, byte(glyph.Width), byte(glyph.Height), 0)
		for _, p := range glyph.Pix {
			b = append16(b, stored(p))
		}
	}
	return b
}
