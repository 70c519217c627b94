package world

import (
	"encoding/binary"
	"slices"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/csharp/interp"
)

// maxBlocks bounds the map blocks that a machine keeps.
const maxBlocks = 4096

type blockKey struct {
	matrix   *interp.Object
	x, y     int
	isStatic bool
}

// block answers a TileMatrix from the client's map. Without that map the core's own code answers, with empty blocks.
func (m *machine) block(args []value, isStatic bool, build func(*client.Map, int, int) (value, error)) value {
	files := m.client()
	if files == nil || len(args) != 3 || slices.ContainsFunc(args, value.IsUnknown) {
		return m.CallOriginal(args)
	}
	key := blockKey{matrix: args[0].O, x: args[1].Int(), y: args[2].Int(), isStatic: isStatic}
	if found, isKnown := m.blocks[key]; isKnown {
		return found
	}
	shape := m.recordOf(m.Callee().Class, "FileIndex", "Width", "Height").slots
	if slices.Contains(shape, -1) {
		m.Doubt("TileMatrix is not laid out as expected")
		return m.CallOriginal(args)
	}
	fields := args[0].O.Fields
	facet, err := files.Map(fields[shape[0]].Int())
	if err != nil {
		return m.CallOriginal(args)
	}
	var made value
	m.Apart(func() {
		made, err = build(facet.WithSize(fields[shape[1]].Int(), fields[shape[2]].Int()), key.x, key.y)
	})
	if err != nil {
		return m.CallOriginal(args)
	}
	if len(m.blocks) >= maxBlocks {
		clear(m.blocks)
	}
	m.blocks[key] = made
	return made
}

func landBlock(m *machine, args []value) value {
	return m.block(args, false, func(facet *client.Map, x, y int) (value, error) {
		block, err := facet.Land(x, y)
		element := m.Callee().ResultType().Elem
		tile := m.recordOf(element, "ID", "Z")
		tiles := make([]value, len(block))
		for i, cell := range block {
			tiles[i] = tile.make(interp.Int(int(cell.ID)), interp.Int(int(cell.Z)))
		}
		return m.ArrayOf(element, tiles...), err
	})
}

func staticBlock(m *machine, args []value) value {
	return m.block(args, true, func(facet *client.Map, x, y int) (value, error) {
		statics, err := facet.Statics(x, y)
		column := m.Callee().ResultType().Elem
		tile := m.recordOf(column.Elem.Elem, "ID", "X", "Y", "Z", "Hue")
		var cells [8][8][]value
		for _, each := range statics {
			cell := &cells[each.X&7][each.Y&7]
			*cell = append(*cell, tile.make(interp.Int(int(each.ID)), value{}, value{}, interp.Int(int(each.Z)), value{}))
		}
		columns := make([]value, len(cells))
		for i := range cells {
			rows := make([]value, len(cells[i]))
			for j, cell := range cells[i] {
				rows[j] = m.ArrayOf(tile.class, cell...)
			}
			columns[i] = m.ArrayOf(column.Elem, rows...)
		}
		return m.ArrayOf(column, columns...), err
	})
}

// readMulti hands the core a multi's parts in the file format that it has been configured for.
const readMulti = `(System.Func<byte[], byte[], int, MultiComponentList>)((old, highSeas, count) =>
	new MultiComponentList(new System.IO.BinaryReader(new System.IO.MemoryStream(MultiComponentList.PostHSFormat ? highSeas : old)), count))`

func multiComponents(m *machine, args []value) value {
	var parts []client.MultiPart
	if files := m.client(); files != nil && !args[0].IsUnknown() {
		parts, _ = files.Multi(args[0].Int() & 0x3FFF)
	}
	if len(parts) == 0 {
		return m.CallOriginal(args)
	}
	encode := func(padding int) value {
		var data []byte
		for _, part := range parts {
			for _, field := range []int{part.Item, part.X, part.Y, part.Z, interp.Bool(part.Visible).Int(), 0} {
				data = binary.LittleEndian.AppendUint16(data, uint16(field))
			}
			data = append(data, make([]byte, padding)...)
		}
		bytes := m.NewArray(m.Known("System.Byte"), len(data))
		for i, b := range data {
			m.Elements(bytes)[i] = interp.Int(b)
		}
		return interp.Ref(bytes)
	}
	return m.Invoke(m.evaluate(m.Callee().Scope(), readMulti, nil), encode(0), encode(4), interp.Int(len(parts)))
}
