package host

import (
	"slices"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/shard/dialect"
)

// Some cores save a type as a hash of its name. Their tables of hashes are among those that newTypeCache leaves
// unknown, so the host keeps one for the whole program. The hashes come from the core's own function.

// hasher returns that function, or nil if the core has none where it is expected.
func (h *Host) hasher() func(name string) value {
	t := h.thread
	class := t.Universe.Lookup(dialect.GenerateHash.Class)
	if class == nil {
		return nil
	}
	ctor := t.Type(class).Method(".ctor", "Int32")
	generate := t.Type(class).Method(dialect.GenerateHash.Name, dialect.GenerateHash.Params...)
	if ctor == nil || generate == nil || generate.IsStatic() {
		return nil
	}
	table := t.New(ctor, interp.Int(0))
	return func(name string) value { return t.Call(generate, table, t.NewString(name)) }
}

// findHash gives 0 for a name that no type of the shard has, as the core does.
func (h *Host) findHash(args []value) value {
	hash := h.hasher()
	switch {
	case hash == nil || args[0].IsUnknown():
		return h.thread.CallOriginal(args)
	case args[0].IsNull() || len(h.types.find(fullName, args[0].Text(), false)) == 0:
		return interp.Int(0)
	}
	return hash(args[0].Text())
}

func (h *Host) findTypeByHash(args []value) value {
	if args[0].IsUnknown() || !h.hashTypeNames() {
		return h.thread.CallOriginal(args)
	}
	found := h.types.byHash[args[0].N]
	if len(found) == 0 {
		return value{}
	}
	best := slices.MaxFunc(found, func(a, b namedType) int { return h.rank(a.class) - h.rank(b.class) })
	return h.thread.Type(best.class).Object()
}

// hashTypeNames fills the table when it is first needed, and reports whether there is one.
func (h *Host) hashTypeNames() bool {
	if h.types.byHash != nil {
		return true
	}
	hash := h.hasher()
	if hash == nil {
		return false
	}
	h.readUnmetered(func() {
		byHash := map[int64][]namedType{}
		for _, class := range h.thread.Universe.Types() {
			for _, name := range fullNamesOf(class) {
				v := hash(name)
				if v.IsUnknown() {
					return
				}
				byHash[v.N] = append(byHash[v.N], namedType{name, class})
			}
		}
		h.types.byHash = byHash
	})
	return h.types.byHash != nil
}
