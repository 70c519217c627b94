package write

import (
	"fmt"
	"slices"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/uop"
)

// Map is one facet. Files do not store their size: client.Map recognises a facet's standard size and any square.
type Map struct {
	Width, Height int // in tiles, multiples of 8
	Land          func(x, y int) client.LandCell
	Statics       []Static
}

// Static is an item on a Map, at a tile of the whole map.
type Static struct {
	Item, X, Y, Z, Hue int
}

func (c *Content) addMaps(out files) {
	for number, m := range c.Maps {
		land := m.encodeLand()
		if c.UOP {
			const blockBytes = 196
			chunks := map[string][]byte{}
			for chunk := range slices.Chunk(land, client.BlocksPerChunk*blockBytes) {
				chunks[uop.MapName(number, len(chunks))] = chunk
			}
			out[fmt.Sprintf("map%dLegacyMUL.uop", number)] = UOP(chunks, uop.Stored)
		} else {
			out[fmt.Sprintf("map%d.mul", number)] = land
		}
		out[fmt.Sprintf("staidx%d.mul", number)], out[fmt.Sprintf("statics%d.mul", number)] = m.encodeStatics()
	}
}

func (m Map) encodeLand() []byte {
	const size = client.BlockSize
	b := make([]byte, 0, m.Width*m.Height*49/16)
	for left := 0; left < m.Width; left += size {
		for top := 0; top < m.Height; top += size {
			b = append32(b, 0)
			for i := range size * size {
				cell := m.Land(left+i%size, top+i/size)
				b = append(le.AppendUint16(b, cell.ID), byte(cell.Z))
			}
		}
	}
	return b
}

func (m Map) encodeStatics() (index, data []byte) {
	const size = client.BlockSize
	blocks := map[int]Entry{}
	for _, s := range m.Statics {
		if s.X >= 0 && s.Y >= 0 && s.X < m.Width && s.Y < m.Height {
			block := s.X/size*(m.Height/size) + s.Y/size
			record := append(append16(blocks[block].Data, s.Item), byte(s.X%size), byte(s.Y%size), byte(s.Z))
			blocks[block] = Entry{Data: append16(record, s.Hue)}
		}
	}
	return MUL(blocks, m.Width/size*(m.Height/size))
}

func (c *Content) addMultis(out files) {
	entries := map[int]Entry{}
	for id, parts := range c.Multis {
		entries[id] = Entry{Data: c.encodeMulti(id, parts)}
	}
	switch {
	case len(entries) == 0:
	case c.UOP:
		out["MultiCollection.uop"] = UOP(named(entries, uop.MultiName), uop.Zlib)
	default:
		out["multi.idx"], out["multi.mul"] = MUL(entries, 0x2200)
	}
}

func (c *Content) encodeMulti(id int, parts []client.MultiPart) (b []byte) {
	if c.UOP {
		b = append32(b, id, len(parts))
	}
	for _, part := range parts {
		b = append16(b, part.Item, part.X, part.Y, part.Z)
		visible := 0
		if part.Visible {
			visible = 1
		}
		switch {
		case c.UOP:
			b = append32(append16(b, 1-visible), 0)
		case c.Old:
			b = append32(b, visible)
		default:
			b = append32(b, visible, 0)
		}
	}
	return b
}
