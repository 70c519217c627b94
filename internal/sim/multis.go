package sim

import (
	"errors"
	"slices"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// The core reads multi.mul itself. It would unpack all of MultiCollection.uop at once, through a native library,
// so the host adds each of those multis to the core's table when it is first asked for.

func deferUOPMultis(m *machine, _ []value) value {
	m.hasUOPMultis = true
	return value{}
}

const (
	hasMulti = `(System.Func<System.Collections.IDictionary, int, bool>)((all, id) => all.Contains(id))`
	// addMulti takes five numbers for each part. Servers give the file's flags these meanings.
	addMulti = `(System.Action<System.Collections.IDictionary, int, int[]>)((all, id, n) => {
		var parts = new System.Collections.Generic.List<MultiTileEntry>();
		for (int i = 0; i < n.Length; i += 5)
			parts.Add(new MultiTileEntry((ushort)n[i], (short)n[i + 1], (short)n[i + 2], (short)n[i + 3],
				n[i + 4] == 1 ? TileFlag.None : n[i + 4] == 0x101 ? TileFlag.Generic : TileFlag.Background));
		all[id] = new MultiComponentList(parts);
	})`
)

func multiComponents(m *machine, args []value) value {
	m.client()
	if !args[0].IsUnknown() {
		m.addUOPMultis(args[0].Int()&(client.MultiCount-1), 1)
	}
	return m.CallOriginal(args)
}

func allMultiComponents(m *machine, args []value) value {
	if asker := m.Caller(1).Func; asker != nil && asker.Class != m.Callee().Class {
		m.client()
		m.readApart(func() { m.addUOPMultis(0, client.MultiCount) })
	}
	return m.CallOriginal(args)
}

func (m *machine) addUOPMultis(first, count int) {
	class, scope := m.Callee().Class, m.Callee().Scope()
	statics := m.Statics(class) // the initialiser chooses between the files
	if !m.hasUOPMultis {
		return
	}
	fields := class.Symbol.Fields()
	i := slices.IndexFunc(fields, func(f *symbols.Member) bool { return f.IsStatic() && isNamed(f, "Components") })
	if i < 0 {
		m.MarkInexact("MultiData is not laid out as expected")
		return
	}
	all, has := statics.Fields[class.Slot(fields[i])], m.evaluate(scope, hasMulti, nil)
	for id := first; id < first+count; id++ {
		if m.Invoke(has, all, interp.Int(id)).Bool() {
			continue
		}
		parts, err := m.shownClient().UOPMulti(id)
		if errors.Is(err, client.ErrAbsent) {
			continue
		} else if err != nil {
			m.MarkInexact(err.Error())
			continue
		}
		numbers := make([]value, 0, 5*len(parts))
		for _, p := range parts {
			for _, n := range [...]int{p.Item, p.X, p.Y, p.Z, int(p.Flags)} {
				numbers = append(numbers, interp.Int(n))
			}
		}
		m.Invoke(m.evaluate(scope, addMulti, nil), all, interp.Int(id), m.ArrayOf(m.Known("System.Int32"), numbers...))
	}
}
