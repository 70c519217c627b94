// Package write makes client files in the real formats, for the demo and for tests.
//
// Fill a Content with what the client should hold; each kind that is left empty gets no file.
package write

import (
	"encoding/binary"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/uop"
)

var le = binary.LittleEndian

// Content is everything in a client folder.
type Content struct {
	// UOP puts art, gump art, multis, sounds and maps into UOP containers, and not into MUL files.
	UOP bool
	// Compressed packs clilocs, and the gump art of a UOP client, as current clients do.
	Compressed bool
	// Old writes the tile data and multi records of clients before High Seas.
	Old bool

	// Pictures by id. Land is 44 x 44, of which only the diamond is kept. A texture is 64 or 128 square.
	Land, Statics, Gumps, Textures map[int]*client.Image

	LandTiles map[int]client.LandTile
	ItemTiles map[int]client.ItemTile
	Hues      []client.Hue              // hue n is Hues[n-1]
	Clilocs   map[string]map[int]string // by language, such as "enu"

	UnicodeFonts map[int]map[rune]client.Glyph // by font number
	ASCIIFonts   []*client.ASCIIFont           // the game expects 10

	Bodies map[int]Body
	Sounds map[int]client.Sound
	Multis map[int][]client.MultiPart
	Maps   map[int]Map

	RadarLand, RadarItems map[int]client.Color

	// Extra holds further files as they are, such as "gump.def".
	Extra map[string][]byte
}

// files collects the encoded files by name.
type files map[string][]byte

// Files encodes the content. The same content always gives the same bytes.
// It fails if a picture cannot be stored in its format.
func (c *Content) Files() (map[string][]byte, error) {
	out := files{}
	for _, step := range []func(files) error{c.addArt, c.addGumps, c.addTextures, c.addBodies} {
		if err := step(out); err != nil {
			return nil, err
		}
	}
	c.addTables(out)
	c.addFonts(out)
	c.addMultis(out)
	c.addSounds(out)
	c.addMaps(out)
	if c.UOP || out["AnimationFrame1.uop"] != nil {
		out["MainMisc.uop"] = UOP(nil, uop.Stored) // the game reads no UOP file without it
	}
	for name, data := range c.Extra {
		out[name] = data
	}
	return out, nil
}

func append16(b []byte, values ...int) []byte {
	for _, value := range values {
		b = le.AppendUint16(b, uint16(value))
	}
	return b
}

func append32(b []byte, values ...int) []byte {
	for _, value := range values {
		b = le.AppendUint32(b, uint32(value))
	}
	return b
}

func appendZeros(b []byte, count int) []byte { return append(b, make([]byte, count)...) }

// countFor returns the length of a table that holds every id and at least minimum records.
func countFor[V any](byID map[int]V, minimum int) int {
	for id := range byID {
		minimum = max(minimum, id+1)
	}
	return minimum
}
