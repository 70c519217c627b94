package interp

import (
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
)

type handler struct {
	class       *Type
	cells       []int
	store       func(*Thread, Value)
	when        condCode
	body        stmtCode
	pos         int32
	isUncertain bool // it catches a type that is missing
}

func (c *compiler) try(n *bind.Try) stmtCode {
	code := c.stmt(n.Body)
	if len(n.Catches) > 0 {
		code = c.catching(code, n.Catches)
	}
	if n.Finally == nil {
		return code
	}
	finally := c.stmt(n.Finally)
	return func(t *Thread) signal {
		result, thrown := t.protect(code)
		if result == yielded {
			return result
		}
		value, target := t.result, t.target
		finally(t)
		if thrown != nil {
			thrown.passedFinally = true
			t.Rethrow(thrown)
		}
		t.result, t.target = value, target
		return result
	}
}

func (c *compiler) catching(body stmtCode, catches []bind.Catch) stmtCode {
	handlers := make([]handler, len(catches))
	for i, each := range catches {
		_, cells := flatten(each.Body)
		handlers[i] = handler{
			class: c.typeOf(each.Type), cells: cells, store: c.storeLocal(each.Var), pos: each.Body.Start,
			body: c.stmt(&bind.Block{Stmts: each.Body.Stmts}), isUncertain: each.Type.Kind == symbols.Missing,
		}
		if each.When != nil {
			handlers[i].when = c.cond(each.When)
		}
	}
	counts := int(Bool(c.Origin() != symbols.Library).N)
	return func(t *Thread) signal {
		t.catching += counts
		result, thrown := t.protect(body)
		t.catching -= counts
		if thrown == nil {
			return result
		}
		for i := range handlers {
			if h := &handlers[i]; h.catches(t, thrown) {
				if t.OnCatch != nil && counts > 0 {
					t.OnCatch(thrown)
				}
				t.caught = thrown
				return h.body(t)
			}
		}
		t.Rethrow(thrown)
		return next
	}
}

func (h *handler) catches(t *Thread, thrown *Exception) bool {
	if h.isUncertain && thrown.Object.Type.Symbol.MissingBase() != nil {
		t.unknownBranch(h.pos)
	}
	if !thrown.Object.Type.Is(h.class) {
		return false
	}
	t.makeCells(h.cells)
	h.store(t, Ref(thrown.Object))
	holds := h.when == nil
	if !holds {
		if thrown.passedFinally {
			t.markInexactAtPos(h.pos, "this filter ran after a finally block, where .NET runs it before")
		}
		// An exception in a filter counts as false.
		t.Try(func() { holds = h.when(t) })
	}
	return holds
}

func (c *compiler) throw(n *bind.Throw) exprCode {
	x, pos, isRethrow, isLibrary := c.expr(n.X), n.Start, n.IsRethrow, c.Origin() == symbols.Library
	return func(t *Thread) Value {
		o := x(t).O
		t.at(pos)
		switch {
		case o == nil:
			t.nullReference(pos)
		case o == unknownObject:
			t.MarkInexact("an exception of an unknown type was thrown")
			t.Throw("System.Exception", "")
		case isRethrow && t.caught != nil && t.caught.Object == o:
			t.Rethrow(t.caught)
		case !isLibrary:
			t.noteThrower(o, scriptThrower)
		}
		t.Raise(o)
		return Value{}
	}
}
