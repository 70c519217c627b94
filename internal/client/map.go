package client

import (
	"errors"
	"fmt"
	"io"
	"math"

	"artificers-scrollwork/internal/client/uop"
)

const (
	// BlockSize is the width and height of a map block, in tiles.
	BlockSize = 8
	// BlocksPerChunk is the number of blocks in each entry of a map's UOP file.
	BlocksPerChunk = 4096

	mapBlockBytes      = 4 + 3*BlockSize*BlockSize
	staticBytes        = 7
	maxStaticsPerBlock = 1024
	maxMapNumber       = 255
)

// standardSizes are the publisher's widths and heights in tiles. Files do not store them.
var standardSizes = [][2]int{{7168, 4096}, {7168, 4096}, {2304, 1600}, {2560, 2048}, {1448, 1448}, {1280, 4096}}

// LandCell is the ground of one tile.
type LandCell struct {
	ID uint16
	Z  int8
}

// LandBlock is the ground of 8 x 8 tiles, by rows.
type LandBlock [BlockSize * BlockSize]LandCell

// StaticTile is an item that is part of the map. X and Y count from its block's corner.
type StaticTile struct {
	ID   uint16
	X, Y uint8
	Z    int8
	Hue  uint16
}

// Map is one facet's ground and statics.
type Map struct {
	// Width and Height are in tiles. They are inferred from the file's size; see WithSize.
	Width, Height int

	land       *file
	format     string
	patches    map[int]indexRecord
	patchFile  *file
	statics    *mulArchive
	staticsErr error
}

// Map opens mapN and its statics. As in the game, map 0 stands in for an absent map 1.
func (c *Client) Map(number int) (*Map, error) {
	if number < 0 || number > maxMapNumber {
		return nil, absent(fmt.Sprintf("map %d", number))
	}
	m, err := c.maps.get(number, c.loadMap)
	if number == 1 && errors.Is(err, ErrAbsent) {
		return c.Map(0)
	}
	return m, err
}

func mulMapName(number int) string { return fmt.Sprintf("map%d.mul", number) }
func uopMapName(number int) string { return fmt.Sprintf("map%dLegacyMUL.uop", number) }

func (c *Client) loadMap(number int) (*Map, error) {
	m, err := openPreferred(c, func() (*Map, error) { return c.openUOPMap(number) }, func() (*Map, error) {
		land, err := c.folder.open(mulMapName(number))
		return &Map{land: land, format: "MUL"}, err
	})
	if err != nil {
		return nil, err
	}
	if m.blocks() == 0 {
		return nil, m.land.damaged(errors.New("it holds no map block"))
	}
	m.Width, m.Height = inferMapSize(number, m.blocks())
	statics := archiveFiles{
		index: fmt.Sprintf("staidx%d.mul", number), data: fmt.Sprintf("statics%d.mul", number), verdataID: patchNone,
	}
	if number == 0 {
		statics.verdataID = patchStatics0
		m.patches, m.patchFile = c.patchesFor(patchMap0)
	}
	m.statics, m.staticsErr = c.openPair(statics)
	return m, nil
}

func (m *Map) blocks() int { return int(m.land.size / mapBlockBytes) }

// inferMapSize prefers the facet's standard size, then another facet's, then a square, then the
// standard height with as many columns as the file holds. UOP maps end with one spare block.
func inferMapSize(number, blocks int) (width, height int) {
	own := standardSizes[0]
	if number < len(standardSizes) {
		own = standardSizes[number]
	}
	side := int(math.Sqrt(float64(blocks))) * BlockSize
	candidates := append([][2]int{own, {6144, 4096}}, standardSizes...)
	for _, size := range append(candidates, [2]int{side, side}) {
		if spare := blocks - size[0]/BlockSize*(size[1]/BlockSize); spare == 0 || spare == 1 {
			return size[0], size[1]
		}
	}
	rows := own[1] / BlockSize
	return (blocks + rows - 1) / rows * BlockSize, own[1]
}

// WithSize returns the same map with the size in tiles that a shard declares for it.
func (m *Map) WithSize(width, height int) *Map {
	sized := *m
	sized.Width, sized.Height = width, height
	return &sized
}

func (m *Map) blockNumber(blockX, blockY int) (int, error) {
	if blockX < 0 || blockY < 0 || blockX >= m.Width/BlockSize || blockY >= m.Height/BlockSize {
		return 0, absent(blockName(blockX, blockY))
	}
	return blockX*(m.Height/BlockSize) + blockY, nil
}

func blockName(blockX, blockY int) string { return fmt.Sprintf("map block (%d, %d)", blockX, blockY) }

// Land returns the ground of a block, whose corner is the tile (8 * blockX, 8 * blockY).
func (m *Map) Land(blockX, blockY int) (block LandBlock, err error) {
	number, err := m.blockNumber(blockX, blockY)
	if err != nil {
		return block, err
	}
	source, offset := m.land, int64(number)*mapBlockBytes
	if patch := m.patches[number]; patch.present() {
		source, offset = m.patchFile, int64(patch.offset)
	}
	data, err := source.bytesAt(offset, mapBlockBytes)
	if err != nil {
		return block, entryError(source.name, blockName(blockX, blockY), err)
	}
	for i := range block {
		cell := data[4+3*i:]
		block[i] = LandCell{le.Uint16(cell), int8(cell[2])}
	}
	return block, nil
}

// Statics returns the items of a block. A map without statics files has none.
func (m *Map) Statics(blockX, blockY int) ([]StaticTile, error) {
	number, err := m.blockNumber(blockX, blockY)
	switch {
	case err != nil:
		return nil, err
	case errors.Is(m.staticsErr, ErrAbsent):
		return nil, nil
	case m.staticsErr != nil:
		return nil, m.staticsErr
	}
	record, source := m.statics.locate(number)
	if !record.present() {
		return nil, nil
	}
	record.length = min(record.length, maxStaticsPerBlock*staticBytes)
	data, err := record.readFrom(source)
	if err != nil {
		return nil, entryError(source.name, blockName(blockX, blockY), err)
	}
	return decodeStatics(data), nil
}

func decodeStatics(data []byte) []StaticTile {
	tiles := make([]StaticTile, 0, len(data)/staticBytes)
	for ; len(data) >= staticBytes; data = data[staticBytes:] {
		tile := StaticTile{le.Uint16(data), data[2], data[3], int8(data[4]), le.Uint16(data[5:])}
		if tile.X < BlockSize && tile.Y < BlockSize {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// UOPMapFile returns the contents of mapNLegacyMUL.uop in the layout of mapN.mul. Read it one block at a time.
func (c *Client) UOPMapFile(number int) (*io.SectionReader, error) {
	m, err := c.uopMaps.get(number, c.openUOPMap)
	if err != nil {
		return nil, err
	}
	return io.NewSectionReader(m.land, 0, m.land.size), nil
}

func (c *Client) openUOPMap(number int) (*Map, error) {
	container, err := c.openContainer(uopMapName(number), func(chunk int) string { return uop.MapName(number, chunk) })
	if err != nil {
		return nil, err
	}
	chunks := &mapChunks{file: container.file}
	var size int64
	for chunk := 0; container.has(chunk); chunk++ {
		entry, _ := container.locate(chunk)
		if container.reader.IsPacked(entry) {
			compressed := fmt.Errorf("chunk %d is compressed, which the game does not read", chunk)
			return nil, container.file.damaged(compressed)
		}
		chunks.entries = append(chunks.entries, entry)
		size = int64(chunk)*chunkBytes + min(int64(entry.StoredSize), chunkBytes)
	}
	return &Map{land: &file{chunks, container.file.name, size}, format: "UOP"}, nil
}

const chunkBytes = BlocksPerChunk * mapBlockBytes

// mapChunks presents the chunks of a UOP map as one MUL file.
type mapChunks struct {
	file    *file
	entries []uop.Entry
}

// ReadAt serves reads that stay inside one chunk, as those of a block do.
func (m *mapChunks) ReadAt(to []byte, offset int64) (int, error) {
	entry, within := m.entries[offset/chunkBytes], offset%chunkBytes
	if within+int64(len(to)) > int64(entry.StoredSize) {
		return 0, io.ErrUnexpectedEOF
	}
	return m.file.ReadAt(to, entry.Offset+within)
}
