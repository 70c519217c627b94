package client

import (
	"errors"
	"fmt"

	"artificers-scrollwork/internal/client/uop"
)

// MultiCount is the number of ids that a multi can have.
const MultiCount = 0x4000

const (
	oldPartSize      = 12
	highSeasPartSize = 16
	uopPartSize      = 14
	maxMultiParts    = 1 << 16
)

var errTooManyParts = fmt.Errorf("it has more than %d parts", maxMultiParts)

var multiFiles = archiveFiles{"multi.idx", "multi.mul", "MultiCollection.uop", uop.MultiName, patchMultis, 0}

// MultiPart is one item of a house or boat, placed relative to its centre.
type MultiPart struct {
	Item    int
	X, Y, Z int
	Visible bool // hidden parts mark where the server puts doors, signs and the like
}

// HasMulti reports whether the index lists a multi.
func (c *Client) HasMulti(id int) bool {
	a, err := c.multis()
	return err == nil && id >= 0 && id < MultiCount && a.has(id)
}

// Multi returns the parts of a multi, in stored order.
func (c *Client) Multi(id int) ([]MultiPart, error) {
	name := entryName("multi", id)
	a, err := c.multis()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return decodeEntry(a, id, name, func(p payload) ([]MultiPart, error) {
		if p.fromUOP {
			return decodeUOPMulti(p.data)
		}
		return decodeMULMulti(p.data, c.multiPartSize())
	})
}

// detectMultiPartSize picks the record size that divides more of the entries' lengths, so that one damaged entry cannot
// decide. In a tie, the layout of the tile data decides.
func (c *Client) detectMultiPartSize() int {
	a, _ := c.multis()
	lead := 0
	if pair, ok := a.(*mulArchive); ok {
		for id := range pair.count() {
			record, _ := pair.locate(id)
			if record.present() && record.length%highSeasPartSize == 0 {
				lead++
			}
			if record.present() && record.length%oldPartSize == 0 {
				lead--
			}
		}
	}
	if lead == 0 {
		if tiles, err := c.TileData(); err == nil && !tiles.HighSeas {
			lead--
		}
	}
	if lead < 0 {
		return oldPartSize
	}
	return highSeasPartSize
}

func parsePart(record []byte, visible bool) MultiPart {
	return MultiPart{int(le.Uint16(record)), signed16(record[2:]), signed16(record[4:]), signed16(record[6:]), visible}
}

func decodeMULMulti(data []byte, partSize int) ([]MultiPart, error) {
	if len(data)%partSize != 0 {
		return nil, fmt.Errorf("its %d bytes are not a whole number of %d-byte parts", len(data), partSize)
	}
	if len(data)/partSize > maxMultiParts {
		return nil, errTooManyParts
	}
	parts := make([]MultiPart, 0, len(data)/partSize)
	for ; len(data) > 0; data = data[partSize:] {
		parts = append(parts, parsePart(data, le.Uint32(data[8:]) != 0))
	}
	return parts, nil
}

// UOPPart is a part with its raw flags from MultiCollection.uop, which servers interpret differently from the game.
type UOPPart struct {
	MultiPart
	Flags uint16
}

// UOPMulti returns the parts of a multi as MultiCollection.uop has them, whatever the format and verdata.mul say.
func (c *Client) UOPMulti(id int) ([]UOPPart, error) {
	a, err := c.uopMultis()
	if err != nil {
		return nil, err
	}
	decode := func(p payload) ([]UOPPart, error) { return decodeUOPParts(p.data) }
	return decodeEntry(a, id, entryName("multi", id), decode)
}

func decodeUOPMulti(data []byte) ([]MultiPart, error) {
	stored, err := decodeUOPParts(data)
	parts := make([]MultiPart, len(stored))
	for i, part := range stored {
		parts[i] = part.MultiPart
	}
	return parts, err
}

func decodeUOPParts(data []byte) ([]UOPPart, error) {
	if len(data) < 8 {
		return nil, errShortHeader
	}
	count := int64(le.Uint32(data[4:]))
	data = data[8:]
	if count*uopPartSize > int64(len(data)) {
		return nil, fmt.Errorf("it claims %d parts in %d bytes", count, len(data))
	}
	if count > maxMultiParts {
		return nil, errTooManyParts
	}
	parts := make([]UOPPart, count)
	for i := range parts {
		if len(data) < uopPartSize || int64(le.Uint32(data[10:])) > int64(len(data)-uopPartSize)/4 {
			return nil, errors.New("it ends inside a part")
		}
		flags, clilocs := le.Uint16(data[8:]), int(le.Uint32(data[10:]))
		parts[i] = UOPPart{parsePart(data, flags == 0 || flags == 0x100), flags}
		data = data[uopPartSize+4*clilocs:]
	}
	return parts, nil
}
