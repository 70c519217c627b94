package sim

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/arith"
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
	types []symbols.Primitive
}

// recordOf finds fields by name, whatever their case and prefix. One that the fork lacks is left out.
func (m *machine) recordOf(class *interp.Type, names ...string) record {
	r := record{machine: m, class: class, slots: slices.Repeat([]int{-1}, len(names))}
	r.types = make([]symbols.Primitive, len(names))
	for _, field := range class.Symbol.Fields() {
		i := slices.IndexFunc(names, func(name string) bool { return isNamed(field, name) })
		if i >= 0 && !field.IsStatic() {
			r.slots[i], r.types[i] = class.Slot(field), field.Type().Primitive
		}
	}
	return r
}

func isNamed(field *symbols.Member, name string) bool {
	return strings.EqualFold(name, strings.TrimPrefix(strings.TrimPrefix(field.Name, "m_"), "_"))
}

// make takes the bits of each field, and gives them the sign that the field's type does.
func (r record) make(bits ...uint16) value {
	fields := make([]value, max(1, r.class.Size()))
	for i, slot := range r.slots {
		if slot >= 0 {
			fields[slot] = interp.Int(arith.Wrap(r.types[i], int64(bits[i])))
		}
	}
	return r.Struct(r.class, fields...)
}

// table returns the array behind a static property of the running seam's class, or null.
func (m *machine) table(property string) value {
	if holder, slot := m.storage(m.Callee().Class, property); holder != nil {
		return m.Statics(holder).Fields[slot]
	}
	return value{}
}

// loadTileData has the core read tiledata.mul. Without one the tables are all zeros, which count as known.
func loadTileData(m *machine, args []value) value {
	if files := m.client(); files == nil || !files.Has("tiledata.mul") || !m.readTileData(args) {
		m.zeroTileData()
	}
	return value{}
}

func (m *machine) readTileData(args []value) bool {
	return m.readApart(func() {
		m.CallOriginal(args)
		// Some cores leave the reading to a method that Main calls.
		if configure := m.staticMethod("Server.TileData", "Configure"); configure != nil && m.table("ItemTable").IsNull() {
			m.Call(configure)
		}
	})
}

func (m *machine) zeroTileData() {
	class := m.Callee().Class.Symbol
	for _, each := range []struct {
		table, last string
		length      int
	}{{"LandTable", "MaxLandValue", landTiles}, {"ItemTable", "MaxItemValue", itemTiles}} {
		ref, isFound := class.Inherited(each.table)
		if !isFound || ref.Type().Elem == nil {
			m.MarkInexact("TileData is not laid out as expected")
			return
		}
		m.setStatic(class.FullName(), each.table, interp.Ref(m.NewArray(m.Type(ref.Type().Elem), each.length)))
		m.setStatic(class.FullName(), each.last, interp.Int(each.length-1))
	}
}

// loadItemBounds has the core read the shard's own table of item outlines.
func loadItemBounds(m *machine, args []value) value {
	m.readApart(func() { m.CallOriginal(args) })
	return value{}
}
