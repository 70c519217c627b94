package host

import (
	"fmt"
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// walkSectors spares a region the calls that it makes for each empty sector. One of ServUO's timers walks a whole
// dungeon each second, which was over half the work of a wait.
func (h *Host) walkSectors(args []value) value {
	t := h.thread
	f := t.Callee()
	instead := h.walks.of(f, func(written string) (instead *interp.Func) {
		if list := strings.TrimPrefix(f.Name, "GetEnumerated"); written == fmt.Sprintf(dialect.WalkSectorsBody, list) {
			instead, _ = h.compiler.Compile(f.Scope(), fmt.Sprintf(dialect.WalkSectorsCode, list), nil)
		}
		return instead
	})
	if instead == nil {
		return t.CallOriginal(args)
	}
	return t.Invoke(t.Call(instead), args...)
}

// filterSector spares a region two iterators and a set for each of its sectors that is empty. ServUO's timers
// walk hundreds of those each second, which was four fifths of the work of a wait.
// It applies only to a private helper that turns a List<T> into an IEnumerable<T>.
func (h *Host) filterSector(args []value) value {
	t := h.thread
	f, list := t.Callee(), args[len(args)-2]
	if f.Modifiers.Has(syntax.Private) && len(f.TypeArgs) == 1 && eval.IsObject(list) {
		const collections = "System.Collections.Generic"
		isShaped := list.O.Type.Symbol.IsLibrary(collections, "List") && f.Type().IsLibrary(collections, "IEnumerable")
		if isShaped && t.Call(h.countOf(list), list) == (value{}) {
			return t.ArrayOf(f.TypeArg(0))
		}
	}
	return t.CallOriginal(args)
}

// countOf returns the getter of a list's Count, and remembers the last.
func (h *Host) countOf(list value) *interp.Func {
	if h.listCount == nil || h.listCount.Class != list.O.Type {
		count, _ := list.O.Type.Symbol.Inherited("Count")
		h.listCount = h.thread.Func(count.With(count.Getter))
	}
	return h.listCount
}
