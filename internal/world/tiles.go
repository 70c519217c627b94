package world

import (
	"encoding/binary"
	"slices"
	"strings"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

const (
	landTiles = 0x4000
	itemTiles = 0x10000
)

// record makes values of one of the core's structs, whose fields each fork names in its own way.
type record struct {
	*machine
	class *interp.Type
	slots []int
}

// recordOf finds fields by name, whatever their case and prefix. One that the fork lacks is left out.
func (m *machine) recordOf(class *interp.Type, names ...string) record {
	r := record{machine: m, class: class, slots: slices.Repeat([]int{-1}, len(names))}
	for _, field := range class.Symbol.Fields() {
		bare := strings.TrimPrefix(strings.TrimPrefix(field.Name, "m_"), "_")
		if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, bare) }); i >= 0 && !field.IsStatic() {
			r.slots[i] = class.Slot(field)
		}
	}
	return r
}

func (r record) make(values ...value) value {
	fields := make([]value, max(1, r.class.Size()))
	for i, slot := range r.slots {
		if slot >= 0 {
			fields[slot] = values[i]
		}
	}
	return r.Struct(r.class, fields...)
}

// newTable puts an array of zeros behind a static property of the running seam's class, and returns it.
func (m *machine) newTable(property string, length int) *interp.Object {
	class := m.Callee().Class
	ref, isFound := class.Symbol.Inherited(property)
	if !isFound || ref.Type().Elem == nil {
		return nil
	}
	table := m.NewArray(m.Type(ref.Type().Elem), length)
	m.setStatic(class.Symbol.FullName(), property, interp.Ref(table))
	return table
}

// findDataFile finds nothing. A script that asks for a file which the client has then goes another way than on the server.
func findDataFile(m *machine, args []value) value {
	asker := m.Caller(1).Func
	if asker != nil && asker.Member != nil && asker.Name == "FindDataFile" {
		asker = m.Caller(2).Func // the overload that formats the name
	}
	if asker == nil || asker.Origin() != symbols.Scripts {
		return value{}
	}
	if files := m.client(); files != nil && (args[0].IsUnknown() || files.Has(args[0].Text())) {
		m.Doubt("the client's " + args[0].Text() + " is not shown to scripts")
	}
	return value{}
}

// loadTileData fills TileData from the client. With none it stays all zeros, which count as known.
func loadTileData(m *machine, _ []value) value {
	land, items := m.newTable("LandTable", landTiles), m.newTable("ItemTable", itemTiles)
	if land == nil || items == nil {
		m.Doubt("TileData is not laid out as expected")
		return value{}
	}
	m.setStatic("Server.TileData", "MaxLandValue", interp.Int(landTiles-1))
	m.setStatic("Server.TileData", "MaxItemValue", interp.Int(itemTiles-1))
	var tiles *client.TileData
	if files := m.client(); files != nil {
		tiles, _ = files.TileData()
	}
	if tiles == nil {
		return value{}
	}
	names := map[string]value{}
	text := func(name string) value {
		if names[name].IsNull() {
			names[name] = m.NewString(name)
		}
		return names[name]
	}
	landRecord := m.recordOf(land.Type.Elem, "Name", "Flags")
	fill(m, land, tiles.Land, func(tile client.LandTile) value { return landRecord.make(text(tile.Name), value{N: int64(tile.Flags)}) })
	itemRecord := m.recordOf(items.Type.Elem, "Name", "Flags", "Weight", "Quality", "Animation", "Quantity", "Value", "Height")
	fill(m, items, tiles.Item, func(tile client.ItemTile) value {
		return itemRecord.make(text(tile.Name), value{N: int64(tile.Flags)}, interp.Int(tile.Weight), interp.Int(tile.Quality),
			interp.Int(tile.Animation), interp.Int(tile.Quantity), interp.Int(tile.Value), interp.Int(tile.Height))
	})
	return value{}
}

// fill sets each element of a table. Structs are immutable, so equal neighbours share one.
func fill[T comparable](m *machine, table *interp.Object, read func(int) T, convert func(T) value) {
	elements := m.Write(table)
	var last T
	for i := range elements {
		if next := read(i); i == 0 || next != last {
			last, elements[i] = next, convert(next)
		} else {
			elements[i] = elements[i-1]
		}
	}
}

// loadItemBounds reads the shard's own table of item outlines: four 16-bit edges for each item.
func loadItemBounds(m *machine, args []value) value {
	table := m.newTable("Table", itemTiles)
	if table == nil {
		return m.CallOriginal(args)
	}
	data, _ := m.ReadFile("Data/Binary/Bounds.bin")
	rectangle := m.recordOf(table.Type.Elem, "Start", "End")
	point := m.Universe.Lookup("Server.Point2D")
	if point == nil || slices.Contains(rectangle.slots, -1) {
		return m.CallOriginal(args)
	}
	corner := m.recordOf(m.Type(point), "X", "Y")
	fill(m, table, func(i int) string { return string(data[min(8*i, len(data)):min(8*i+8, len(data))]) }, func(edges string) value {
		if len(edges) < 8 {
			return value{}
		}
		edge := func(i, beyond int) value {
			return interp.Int(int(int16(binary.LittleEndian.Uint16([]byte(edges[2*i:2*i+2])))) + beyond)
		}
		return rectangle.make(corner.make(edge(0, 0), edge(1, 0)), corner.make(edge(2, 1), edge(3, 1)))
	})
	return value{}
}
