package interp

import (
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
)

// regionRunner runs a region from its first instruction, and returns the opLeave to follow.
type regionRunner func(t *Thread, first *instruction) (leave *instruction)

// guarded compiles code that a Go function runs, and that goes on to a label.
func (c *compiler) guarded(run regionRunner, mayYield bool, after label, code func()) {
	entry := c.newLabel()
	c.place(entry)
	c.emit(opTry, 0, 0, 0).setImmediate(c.region.depth).with(&run, noPos)
	c.inRegion(func() {
		c.region.entry = entry
		if mayYield && c.region.outer.resumes != nil {
			c.resumeHere()
		}
		code()
		c.jump(after)
	})
}

// inRegion compiles a region, whose code must end by leaving it. Each takes a slot, so that a recursion through
// many is stopped before Go's own stack overflows, which nothing can recover from.
func (c *compiler) inRegion(code func()) {
	defer c.release(c.temp())
	c.region = &region{outer: c.region, depth: c.region.depth + 1}
	c.maybe(code)
	c.region = c.region.outer
}

func (c *compiler) try(n *bind.Try) {
	if n.Finally == nil {
		c.catching(n)
		return
	}
	var finally *instruction
	start, after := c.newLabel(), c.newLabel()
	c.point(&finally, start)
	run := func(t *Thread, first *instruction) *instruction {
		leave, thrown := t.protect(first)
		if t.resume == 0 {
			t.execute(finally)
		}
		if thrown != nil {
			thrown.passedFinally = true
			t.Rethrow(thrown)
		}
		return leave
	}
	c.guarded(run, true, after, func() { c.catching(n) })
	c.inRegion(func() {
		c.place(start)
		c.stmt(n.Finally)
		c.jump(after)
	})
	c.place(after)
}

type handler struct {
	class       *Type
	variable    int // the slot that takes the exception
	isCaptured  bool
	cells       []int
	when        *instruction // nil without a filter
	leave       *instruction // to the body
	pos         int32
	isUncertain bool // it catches a type that is missing
}

func (c *compiler) catching(n *bind.Try) {
	if len(n.Catches) == 0 {
		c.stmt(n.Body)
		return
	}
	handlers, after := make([]handler, len(n.Catches)), c.newLabel()
	counts := Bool(c.Origin() != symbols.Library).Int()
	run := func(t *Thread, first *instruction) *instruction {
		t.catching += counts
		leave, thrown := t.protect(first)
		t.catching -= counts
		if thrown == nil {
			return leave
		}
		leave = t.handle(handlers, thrown)
		if t.OnCatch != nil && counts > 0 {
			t.OnCatch(thrown)
		}
		t.caught = thrown
		return leave
	}
	c.guarded(run, true, after, func() { c.stmt(n.Body) })
	for i, each := range n.Catches {
		c.handler(&handlers[i], each, after)
	}
	c.place(after)
}

func (c *compiler) handler(h *handler, n bind.Catch, after label) {
	*h = handler{
		class: c.typeOf(n.Type), variable: c.slot(n.Var), isCaptured: n.Var.IsCaptured,
		pos: n.Body.Start, isUncertain: n.Type.Kind == symbols.Missing,
	}
	for _, v := range n.Body.Vars {
		if v.IsCaptured {
			h.cells = append(h.cells, v.Slot)
		}
	}
	body := c.newLabel()
	c.inRegion(func() {
		e := exits{yes: c.newLabel(), no: c.newLabel()}
		if n.When != nil {
			when := c.newLabel()
			c.place(when)
			c.point(&h.when, when)
			c.cond(n.When, e.to(e.yes, e.no, e.no))
			c.place(e.no)
			c.jump(after)
		}
		c.place(e.yes)
		c.point(&h.leave, e.yes)
		c.jump(body)
	})
	c.place(body)
	c.maybe(func() { c.stmts(n.Body.Stmts) })
	c.jump(after)
}

// handle returns the way to the first handler that catches an exception, or throws that on.
func (t *Thread) handle(handlers []handler, thrown *Exception) *instruction {
	for i := range handlers {
		if h := &handlers[i]; h.catches(t, thrown) {
			return h.leave
		}
	}
	t.Rethrow(thrown)
	return nil
}

func (h *handler) catches(t *Thread, thrown *Exception) bool {
	if h.isUncertain && thrown.Object.Type.Symbol.MissingBase() != nil {
		t.unknownBranch(h.pos)
	}
	if !thrown.Object.Type.Is(h.class) {
		return false
	}
	for _, slot := range h.cells {
		t.stack[t.base+slot] = t.NewVariable(Value{})
	}
	if variable := &t.stack[t.base+h.variable]; h.isCaptured {
		t.Store(*variable, Ref(thrown.Object))
	} else {
		*variable = Ref(thrown.Object)
	}
	if h.when == nil {
		return true
	}
	if thrown.passedFinally {
		t.markInexactAtPos(h.pos, "this filter ran after a finally block, where .NET runs it before")
	}
	// An exception in a filter counts as false.
	leave, _ := t.protect(h.when)
	return leave == h.leave
}

func (c *compiler) throw(to int, n *bind.Throw) {
	isRethrow, isLibrary := n.IsRethrow, c.Origin() == symbols.Library
	c.apply(to, []bind.Expr{n.X}, n.Start, func(t *Thread, a []Value) Value {
		switch o := a[0].O; {
		case o == nil:
			t.nullReference(noPos)
		case o == unknownObject:
			t.MarkInexact("an exception of an unknown type was thrown")
			t.Throw("System.Exception", "")
		case isRethrow && t.caught != nil && t.caught.Object == o:
			t.Rethrow(t.caught)
		case !isLibrary:
			t.noteThrower(o, scriptThrower)
		}
		t.Raise(a[0].O)
		return Value{}
	})
}
