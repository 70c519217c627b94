package host

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/arith"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// fieldLayout locates some fields of one of the core's types, which each fork names in its own way.
type fieldLayout struct {
	thread *interp.Thread
	class  *interp.Type
	slots  []int // -1 for a field that the fork lacks
	types  []symbols.Primitive
}

// layoutOf finds fields by name, whatever their case and prefix.
func layoutOf(t *interp.Thread, class *interp.Type, names ...string) fieldLayout {
	l := fieldLayout{thread: t, class: class, slots: slices.Repeat([]int{-1}, len(names))}
	l.types = make([]symbols.Primitive, len(names))
	for _, field := range class.Symbol.Fields() {
		i := slices.IndexFunc(names, func(name string) bool { return isNamed(field, name) })
		if i >= 0 && !field.IsStatic() {
			l.slots[i], l.types[i] = class.Slot(field), field.Type().Primitive
		}
	}
	return l
}

func isNamed(field *symbols.Member, name string) bool {
	return strings.EqualFold(name, strings.TrimPrefix(strings.TrimPrefix(field.Name, "m_"), "_"))
}

// newValue makes a struct from the bits of each field, signed or not as the field's type is.
func (l fieldLayout) newValue(bits ...uint16) value {
	fields := make([]value, max(1, l.class.Size()))
	for i, slot := range l.slots {
		if slot >= 0 {
			fields[slot] = interp.Int(arith.Wrap(l.types[i], int64(bits[i])))
		}
	}
	return l.thread.Struct(l.class, fields...)
}
