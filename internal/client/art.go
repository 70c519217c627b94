package client

import (
	"errors"
	"fmt"

	"artificers-scrollwork/internal/client/uop"
)

// The number of ids that each kind can have.
const (
	LandCount    = 0x4000
	StaticCount  = 0x10000
	GumpCount    = 0x12000
	TextureCount = 0x4000
)

// LandSize is the width and height of a land tile's art.
const LandSize = 44

const (
	landBytes      = 2024
	gumpSizeHeader = 8 // the width and height before a gump in a UOP file
)

var (
	artFiles  = archiveFiles{"artidx.mul", "art.mul", "artLegacyMUL.uop", uop.ArtName, patchArt, 0}
	gumpFiles = archiveFiles{
		"gumpidx.mul", "gumpart.mul", "gumpartLegacyMUL.uop", uop.GumpName, patchGumps, gumpSizeHeader,
	}
	textureFiles = archiveFiles{index: "texidx.mul", data: "texmaps.mul", verdataID: patchTextures}
)

// ArtKind is a kind of picture that is found by its id alone.
type ArtKind uint8

// The kinds of picture.
const (
	LandArt ArtKind = iota
	StaticArt
	GumpArt
	TextureArt
)

type artFormat struct {
	name         string
	first, count int // the range of archive entries that the ids map to
	archive      func(*Client) (archive, error)
	def          string // the file that redirects absent ids
	decode       func(payload) (*Image, error)
}

var artFormats = [...]artFormat{
	LandArt:    {"land", 0, LandCount, artArchive, "art.def", decodeLand},
	StaticArt:  {"static", LandCount, StaticCount, artArchive, "art.def", decodeStatic},
	GumpArt:    {"gump", 0, GumpCount, gumpArchive, "gump.def", decodeGump},
	TextureArt: {"texture", 0, TextureCount, textureArchive, "texterr.def", decodeTexture},
}

func artArchive(c *Client) (archive, error)     { return c.art() }
func gumpArchive(c *Client) (archive, error)    { return c.gumps() }
func textureArchive(c *Client) (archive, error) { return c.textures() }

func (k ArtKind) String() string { return artFormats[k].name }

// Count returns the number of ids that the kind can have.
func (k ArtKind) Count() int { return artFormats[k].count }

type imageKey struct {
	kind ArtKind
	id   int
}

// Land returns the 44 x 44 diamond of a land tile.
func (c *Client) Land(id int) (*Image, error) { return c.Art(LandArt, id) }

// Static returns the art of an item id, unhued.
func (c *Client) Static(id int) (*Image, error) { return c.Art(StaticArt, id) }

// Gump returns a gump image. One of 0 x 0 pixels is absent.
func (c *Client) Gump(id int) (*Image, error) { return c.Art(GumpArt, id) }

// Texture returns the square that the client stretches over sloping land.
func (c *Client) Texture(id int) (*Image, error) { return c.Art(TextureArt, id) }

// Art returns a picture of any kind. As in the game, an absent id that the kind's .def file
// redirects gets the picture that the file names.
func (c *Client) Art(kind ArtKind, id int) (*Image, error) {
	key := imageKey{kind, id}
	if cached, ok := c.images.Get(key); ok {
		return cached, nil
	}
	picture, err := c.DecodeArt(kind, id)
	if err != nil {
		return nil, err
	}
	c.images.Put(key, picture, 2*len(picture.Pix))
	return picture, nil
}

// HasArt reports whether the index lists a picture. It reads no pixels, so the picture may be empty or damaged.
func (c *Client) HasArt(kind ArtKind, id int) bool {
	_, ok := c.ArtSource(kind, id)
	return ok
}

// ArtSource returns the id whose stored picture is shown for id: id itself, unless a .def file redirects it.
func (c *Client) ArtSource(kind ArtKind, id int) (source int, ok bool) {
	format := artFormats[kind]
	a, err := format.archive(c)
	stored := func(id int) bool { return id >= 0 && id < format.count && a.has(format.first+id) }
	if err != nil || id < 0 || id >= format.count {
		return id, false
	}
	if stored(id) {
		return id, true
	}
	for _, other := range c.redirectsOf(format.def)[format.first+id].group {
		if stored(other - format.first) {
			return other - format.first, true
		}
	}
	return id, false
}

// DecodeArt is Art without the cache, for a caller that visits each picture once.
func (c *Client) DecodeArt(kind ArtKind, id int) (*Image, error) {
	format := artFormats[kind]
	name := entryName(format.name, id)
	a, err := format.archive(c)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	source, ok := c.ArtSource(kind, id)
	if !ok {
		return nil, absent(name)
	}
	picture, err := decodeEntry(a, format.first+source, name, format.decode)
	if err != nil || source == id || kind != GumpArt {
		return picture, err
	}
	hues, _ := c.Hues() // without hues.mul the picture stays as it is
	return picture.Hued(hues.Get(c.redirectsOf(format.def)[id].hue()), false), nil
}

// LandSpan returns the columns that row y of a land diamond covers.
func LandSpan(y int) (from, to int) {
	half := min(y+1, LandSize-y)
	return LandSize/2 - half, LandSize/2 + half
}

func decodeLand(p payload) (*Image, error) {
	if len(p.data) < landBytes {
		return nil, fmt.Errorf("it has %d bytes of the %d that a land tile needs", len(p.data), landBytes)
	}
	m := NewImage(LandSize, LandSize)
	data := p.data
	for y := range LandSize {
		from, to := LandSpan(y)
		data = readOpaque(m.Row(y)[from:to], data)
	}
	return m, nil
}

// readOpaque fills pixels with colours that have no transparent value, and returns the rest of data.
func readOpaque(pixels []Color, data []byte) []byte {
	for i := range pixels {
		pixels[i] = Color(le.Uint16(data[2*i:])) | Opaque
	}
	return data[2*len(pixels):]
}

func decodeTexture(p payload) (*Image, error) {
	for _, side := range []int{64, 128} {
		if len(p.data) == 2*side*side {
			m := NewImage(side, side)
			readOpaque(m.Pix, p.data)
			return m, nil
		}
	}
	return nil, fmt.Errorf("its %d bytes are neither 64 x 64 nor 128 x 128 colours", len(p.data))
}

var errShortHeader = errors.New("it ends inside its header")

func decodeStatic(p payload) (*Image, error) {
	const headerSize = 8
	if len(p.data) < headerSize {
		return nil, errShortHeader
	}
	width, height := signed16(p.data[4:]), signed16(p.data[6:])
	table := p.data[headerSize:]
	if len(table) < 2*height {
		return nil, fmt.Errorf("it ends inside the table of its %d rows", height)
	}
	m, err := newCheckedImage(width, height)
	if err != nil {
		return nil, err
	}
	rows := table[2*height:]
	for y := range height {
		start := min(2*int(le.Uint16(table[2*y:])), len(rows))
		if err := decodeStaticRow(m.Row(y), rows[start:]); err != nil {
			return nil, fmt.Errorf("row %d %w", y, err)
		}
	}
	return m, nil
}

func decodeStaticRow(row []Color, data []byte) error {
	for len(data) >= 4 {
		gap, count := int(le.Uint16(data)), int(le.Uint16(data[2:]))
		data = data[4:]
		if gap+count == 0 {
			return nil
		}
		if gap+count > len(row) {
			return errors.New("is wider than the picture")
		}
		if len(data) < 2*count {
			break
		}
		for i := range count {
			row[gap+i] = pixel(le.Uint16(data[2*i:]))
		}
		row = row[gap+count:]
		data = data[2*count:]
	}
	return errors.New("runs past the end of the entry")
}

func decodeGump(p payload) (*Image, error) {
	data := p.data
	width, height := int(uint32(p.extra)>>16), int(p.extra&0xFFFF)
	switch {
	case p.fromUOP && len(data) < gumpSizeHeader:
		return nil, errShortHeader
	case p.fromUOP:
		width, height = signed32(data), signed32(data[4:])
		data = data[gumpSizeHeader:]
	case p.extra == -1:
		return nil, ErrAbsent
	}
	words := len(data) / 4
	if width != 0 && words < height {
		return nil, fmt.Errorf("it ends inside the table of its %d rows", height)
	}
	m, err := newCheckedImage(width, height)
	if err != nil {
		return nil, err
	}
	for y := range height {
		start, end := signed32(data[4*y:]), words
		if start < height || start > words {
			return nil, fmt.Errorf("row %d lies outside the entry's pixels", y)
		}
		if y+1 < height {
			// Some editors share equal rows, so the next row need not come after this one.
			if next := signed32(data[4*y+4:]); next > start {
				end = min(next, words)
			}
		}
		decodeGumpRow(m.Row(y), data[4*start:4*end])
	}
	return m, nil
}

func decodeGumpRow(row []Color, runs []byte) {
	// A row has no more runs than pixels, which bounds the work that empty runs can cause.
	runs = runs[:min(len(runs), 8*len(row))]
	for ; len(runs) > 0 && len(row) > 0; runs = runs[4:] {
		colour, count := pixel(le.Uint16(runs)), min(int(le.Uint16(runs[2:])), len(row))
		for i := range row[:count] {
			row[i] = colour
		}
		row = row[count:]
	}
}

func signed16(b []byte) int { return int(int16(le.Uint16(b))) }
func signed32(b []byte) int { return int(int32(le.Uint32(b))) }
