package client

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const (
	tilesPerBlock = 32
	landBlocks    = LandCount / tilesPerBlock
	nameSize      = 20
)

// LandTile is a land record of tiledata.mul.
type LandTile struct {
	Name    string
	Flags   TileFlags
	Texture uint16
}

// ItemTile is an item record of tiledata.mul.
type ItemTile struct {
	Name           string // as stored, with plural marks such as "slab%s% of bacon"
	Flags          TileFlags
	Weight         uint8 // 255 is immovable
	Quality        uint8 // the layer of a wearable, the light of a light source
	Misc           uint16
	Unknown2       uint8
	Quantity       uint8
	Animation      uint16
	Unknown3       uint8
	Hue            uint8
	StackingOffset uint8
	Value          uint8
	Height         uint8
}

// TileData is the table of tiledata.mul. A nil *TileData has no records.
type TileData struct {
	HighSeas bool // flags are 64 bits wide
	Lands    []LandTile
	Items    []ItemTile
	// Damage says why the table ends early. The records before that point are still usable.
	Damage error
}

// TileData returns the table of tiledata.mul.
func (c *Client) TileData() (*TileData, error) { return c.tileData() }

// Land returns a land record, or the zero record for an id outside the table.
func (t *TileData) Land(id int) LandTile {
	if t == nil || id < 0 || id >= len(t.Lands) {
		return LandTile{}
	}
	return t.Lands[id]
}

// Item returns an item record, or the zero record for an id outside the table.
func (t *TileData) Item(id int) ItemTile {
	if t == nil || id < 0 || id >= len(t.Items) {
		return ItemTile{}
	}
	return t.Items[id]
}

// SingularName resolves the plural marks of the name: "loa%ves/f%" is "loaf".
func (t ItemTile) SingularName() string {
	var name strings.Builder
	for i, part := range strings.Split(t.Name, "%") {
		if i%2 == 1 {
			_, part, _ = strings.Cut(part, "/")
		}
		name.WriteString(part)
	}
	return name.String()
}

// ItemCliloc returns the number of the cliloc that names an item.
func ItemCliloc(id int) int {
	if id < 0x4000 {
		return 1020000 + id
	}
	return 1078872 + id
}

// tileLayout is the width of the flags field, from which every other size follows.
type tileLayout int

const (
	oldTiles      tileLayout = 4
	highSeasTiles tileLayout = 8
)

func (l tileLayout) landRecord() int  { return int(l) + 2 + nameSize }
func (l tileLayout) itemRecord() int  { return int(l) + 13 + nameSize }
func (l tileLayout) landBlock() int   { return 4 + tilesPerBlock*l.landRecord() }
func (l tileLayout) itemBlock() int   { return 4 + tilesPerBlock*l.itemRecord() }
func (l tileLayout) landSection() int { return landBlocks * l.landBlock() }

func (l tileLayout) fits(size int) bool {
	return size >= l.landSection() && (size-l.landSection())%l.itemBlock() == 0
}

func (l tileLayout) flags(record []byte) (flags TileFlags, rest []byte) {
	if l == oldTiles {
		return TileFlags(le.Uint32(record)), record[l:]
	}
	return TileFlags(le.Uint64(record)), record[l:]
}

func (l tileLayout) parseLand(record []byte) LandTile {
	flags, b := l.flags(record)
	return LandTile{Flags: flags, Texture: le.Uint16(b), Name: fixedName(b[2:])}
}

func (l tileLayout) parseItem(record []byte) ItemTile {
	flags, b := l.flags(record)
	return ItemTile{
		Flags: flags, Weight: b[0], Quality: b[1], Misc: le.Uint16(b[2:]), Unknown2: b[4], Quantity: b[5],
		Animation: le.Uint16(b[6:]), Unknown3: b[8], Hue: b[9], StackingOffset: b[10], Value: b[11], Height: b[12],
		Name: fixedName(b[13:]),
	}
}

func (l tileLayout) parseLandBlock(tiles []LandTile, block []byte) {
	for i := range tilesPerBlock {
		tiles[i] = l.parseLand(block[4+i*l.landRecord():])
	}
}

func (l tileLayout) parseItemBlock(tiles []ItemTile, block []byte) {
	for i := range tilesPerBlock {
		tiles[i] = l.parseItem(block[4+i*l.itemRecord():])
	}
}

func (c *Client) loadTileData() (*TileData, error) {
	t, err := loadTable(c.folder, "tiledata.mul", parseTileData)
	if err != nil {
		return nil, err
	}
	c.eachPatch(patchTileData, func(block int, data []byte) {
		for _, l := range []tileLayout{oldTiles, highSeasTiles} {
			switch itemBlock := block - landBlocks; {
			case itemBlock < 0 && len(data) == l.landBlock():
				l.parseLandBlock(t.Lands[block*tilesPerBlock:], data)
			case itemBlock >= 0 && itemBlock < len(t.Items)/tilesPerBlock && len(data) == l.itemBlock():
				l.parseItemBlock(t.Items[itemBlock*tilesPerBlock:], data)
			}
		}
	})
	return t, nil
}

func parseTileData(data []byte) (*TileData, error) {
	layout, ok := detectTileLayout(data)
	if !ok {
		return nil, fmt.Errorf("its %d bytes fit neither the old nor the High Seas layout", len(data))
	}
	items := data[layout.landSection():]
	itemBlocks := min(len(items)/layout.itemBlock(), StaticCount/tilesPerBlock)
	t := &TileData{
		HighSeas: layout == highSeasTiles,
		Lands:    make([]LandTile, LandCount),
		Items:    make([]ItemTile, itemBlocks*tilesPerBlock),
	}
	if !layout.fits(len(data)) {
		t.Damage = fmt.Errorf("it ends inside a block, after %d items", len(t.Items))
	}
	for block := range landBlocks {
		layout.parseLandBlock(t.Lands[block*tilesPerBlock:], data[block*layout.landBlock():])
	}
	// The publisher's High Seas files put tile 0 before the first block's header. Editors that rewrite the file put it
	// after; a record read from offset 0 then has an empty name.
	if early := layout.parseLand(data); t.HighSeas && early.Name != "" {
		t.Lands[0] = early
	}
	for block := range itemBlocks {
		layout.parseItemBlock(t.Items[block*tilesPerBlock:], items[block*layout.itemBlock():])
	}
	return t, nil
}

// detectTileLayout decides by the file's size. If the size fits both layouts or neither, as in a truncated file, it
// picks the layout in which the land tiles have readable names.
func detectTileLayout(data []byte) (tileLayout, bool) {
	fitsOld, fitsNew := oldTiles.fits(len(data)), highSeasTiles.fits(len(data))
	if fitsOld && !fitsNew {
		return oldTiles, true
	}
	if fitsNew && !fitsOld {
		return highSeasTiles, true
	}
	old, highSeas := oldTiles.nameScore(data), highSeasTiles.nameScore(data)
	if old > max(highSeas, 0) {
		return oldTiles, true
	}
	return highSeasTiles, fitsNew || highSeas > 0
}

// nameScore counts the land names that start like a word, less those that hold control bytes.
func (l tileLayout) nameScore(data []byte) (score int) {
	if len(data) < l.landSection() {
		return 0
	}
	for id := range LandCount {
		at := id/tilesPerBlock*l.landBlock() + 4 + id%tilesPerBlock*l.landRecord() + int(l) + 2
		name, _, _ := bytes.Cut(data[at:at+nameSize], []byte{0})
		switch {
		case bytes.ContainsFunc(name, func(r rune) bool { return r < ' ' || r > '~' }):
			score--
		case len(name) > 2 && len(name) < nameSize && data[at-1] < 'A':
			score++
		}
	}
	return score
}

func fixedName(field []byte) string {
	name, _, _ := bytes.Cut(field[:nameSize], []byte{0})
	return westernText(name)
}

// westernText reads UTF-8, or else the Western code page: editors write either.
func westernText(text []byte) string {
	if !utf8.Valid(text) {
		text, _ = charmap.Windows1252.NewDecoder().Bytes(text)
	}
	return string(text)
}
