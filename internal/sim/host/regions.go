package host

import (
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/sim/eval"
)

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
