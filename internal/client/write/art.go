package write

import (
	"errors"
	"fmt"
	"iter"
	"math"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/uop"
)

// The lengths of the art index by which other readers tell a client's age.
const (
	oldArtCount      = 0x8000
	highSeasArtCount = 0x14000
)

// stored returns a pixel as files hold it. Colour 0 is transparent there, so black becomes the darkest blue.
func stored(p client.Color) int {
	if p == 0 {
		return 0
	}
	return max(int(p&^client.Opaque), 1)
}

// opaqueRuns yields the start and pixels of each stretch of a row that is not transparent.
func opaqueRuns(row []client.Color) iter.Seq2[int, []client.Color] {
	return func(yield func(int, []client.Color) bool) {
		for x := 0; x < len(row); x++ {
			start := x
			for x < len(row) && row[x] != 0 {
				x++
			}
			if x > start && !yield(start, row[start:x]) {
				return
			}
		}
	}
}

func appendOpaque(b []byte, pixels []client.Color) []byte {
	for _, p := range pixels {
		b = append16(b, int(p&^client.Opaque))
	}
	return b
}

func encodeLand(m *client.Image) (Entry, error) {
	if m.Width != client.LandSize || m.Height != client.LandSize {
		return Entry{}, errors.New("it is not 44 x 44")
	}
	var data []byte
	for y := range m.Height {
		from, to := client.LandSpan(y)
		data = appendOpaque(data, m.Row(y)[from:to])
	}
	return Entry{Data: data}, nil
}

func encodeStatic(m *client.Image) (Entry, error) {
	data := append16(append32(nil, 1234), m.Width, m.Height)
	var rows []byte
	for y := range m.Height {
		if len(rows)/2 > math.MaxUint16 {
			return Entry{}, errors.New("its rows lie beyond the format's 16-bit offsets")
		}
		data = append16(data, len(rows)/2)
		end := 0
		for x, run := range opaqueRuns(m.Row(y)) {
			rows = append16(rows, x-end, len(run))
			end = x + len(run)
			for _, p := range run {
				rows = append16(rows, stored(p))
			}
		}
		rows = append16(rows, 0, 0)
	}
	return Entry{Data: append(data, rows...)}, nil
}

func (c *Content) encodeGump(m *client.Image) (Entry, error) {
	var data, runs []byte
	if c.UOP {
		data = append32(data, m.Width, m.Height)
	}
	for y := range m.Height {
		data = append32(data, m.Height+len(runs)/4)
		for row := m.Row(y); len(row) > 0; {
			count := 1
			for count < len(row) && row[count] == row[0] {
				count++
			}
			runs = append16(runs, stored(row[0]), count)
			row = row[count:]
		}
	}
	return Entry{Data: append(data, runs...), Extra: m.Width<<16 | m.Height}, nil
}

func encodeTexture(m *client.Image) (Entry, error) {
	if m.Width != m.Height || m.Width != 64 && m.Width != 128 {
		return Entry{}, errors.New("it is neither 64 x 64 nor 128 x 128")
	}
	return Entry{Data: appendOpaque(nil, m.Pix), Extra: m.Width / 128}, nil
}

// encoder turns a picture into an entry of a container.
type encoder func(*client.Image) (Entry, error)

// encodeAll adds pictures to entries at first + id. A picture that several ids share is encoded once.
func encodeAll(entries map[int]Entry, kind string, first int, pictures map[int]*client.Image, encode encoder) error {
	encoded := map[*client.Image]Entry{}
	for id, picture := range pictures {
		entry, ok := encoded[picture]
		if !ok {
			var err error
			entry, err = encode(picture)
			if err != nil {
				return fmt.Errorf("%s %d cannot be stored: %w", kind, id, err)
			}
			encoded[picture] = entry
		}
		entries[first+id] = entry
	}
	return nil
}

func (c *Content) addArt(out files) error {
	entries := map[int]Entry{}
	err := errors.Join(encodeAll(entries, "land", 0, c.Land, encodeLand),
		encodeAll(entries, "static", client.LandCount, c.Statics, encodeStatic))
	switch {
	case len(entries) == 0:
	case c.UOP:
		out["artLegacyMUL.uop"] = UOP(named(entries, uop.ArtName), uop.Stored)
	case c.Old:
		out["artidx.mul"], out["art.mul"] = MUL(entries, oldArtCount)
	default:
		out["artidx.mul"], out["art.mul"] = MUL(entries, highSeasArtCount)
	}
	return err
}

func (c *Content) addGumps(out files) error {
	entries := map[int]Entry{}
	err := encodeAll(entries, "gump", 0, c.Gumps, c.encodeGump)
	switch {
	case len(entries) == 0:
	case c.UOP && c.Compressed:
		out["gumpartLegacyMUL.uop"] = UOP(named(entries, uop.GumpName), uop.ZlibMythic)
	case c.UOP:
		out["gumpartLegacyMUL.uop"] = UOP(named(entries, uop.GumpName), uop.Stored)
	default:
		out["gumpidx.mul"], out["gumpart.mul"] = MUL(entries, 0x10000)
	}
	return err
}

func (c *Content) addTextures(out files) error {
	entries := map[int]Entry{}
	err := encodeAll(entries, "texture", 0, c.Textures, encodeTexture)
	if len(entries) > 0 {
		out["texidx.mul"], out["texmaps.mul"] = MUL(entries, client.TextureCount)
	}
	return err
}
