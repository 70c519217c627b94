package interp

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// compiler turns one bound function into instructions, with its type arguments filled in.
type compiler struct {
	*Func
	*assembler
	fn          *bind.Function
	captures    []*bind.Variable // in the slots after the function's own
	locals      int              // the slots before the temporaries
	assigned    assignments
	fillsStruct bool             // see onlyFillsStruct
	thisSlot    int              // holds a reference to the variable that this is; see sharesThis
	written     bind.Expr        // the collection that the statement being compiled only changes
	aliased     []*bind.Variable // the locals that have been passed or kept by reference

	breakTo, continueTo label
	marks               map[*bind.Label]label
	resultSlot          int   // holds what is returned from within a region
	resultExit          label // returns that
	yields              int
}

// slot returns the slot of a variable that is about to be used.
func (c *compiler) slot(v *bind.Variable) int {
	if v.Owner == c.fn {
		c.noteUse(v)
		return v.Slot
	}
	return c.fn.Slots + slices.Index(c.captures, v)
}

func (c *compiler) callee(ref symbols.Ref) *Func {
	if c.In != nil {
		ref.In, ref.TypeArgs = c.Subst(ref.In), symbols.SubstituteAll(ref.TypeArgs, c.In.Args, c.TypeArgs)
	}
	return c.program.Func(ref)
}

// function compiles the body, and gives the Func its code.
func (c *compiler) function() {
	c.fillsStruct, c.sharesThis = c.onlyFillsStruct(), c.canShareThis()
	c.changesThis = c.fillsStruct || c.fn.This != nil && c.fn.This.IsCaptured
	c.locals, c.reads = max(c.argc, c.fn.Slots+len(c.captures)), nil
	if c.sharesThis {
		c.thisSlot = c.locals
		c.locals++
	}
	c.reset(c.locals)
	c.firstUnset, c.endUnset, c.assigned.bySlot = 0, 0, make([]*bind.Variable, c.fn.Slots)
	c.resultSlot, c.resultExit, c.breakTo, c.continueTo = c.temp(), c.newLabel(), c.exit, c.exit
	if c.fn.Yields != nil {
		c.resumeHere()
	} else if len(c.captures) > 0 {
		c.emit(opCaptures, c.fn.Slots, 0, 0).withK(len(c.captures))
	}
	c.prologue()
	c.body()
	c.place(c.exit)
	c.emit(opReturnNothing, 0, 0, 0)
	if slices.ContainsFunc(c.jumps, func(link jumpLink) bool { return link.to == c.resultExit }) {
		c.place(c.resultExit)
		c.emit(opReturn, c.resultSlot, 0, 0)
	}
	if c.fn.Yields != nil || c.assigned.hasLabels {
		c.firstUnset, c.endUnset = register(2*c.argc), register(2*c.locals)
	}
	switch {
	case c.frameSize >= maxRegisters:
		c.slots, c.native, c.endUnset = c.argc, stopAtHugeFrame, 0
	case c.fn.Yields != nil:
		c.makeIterator(c.finish())
	default:
		c.slots, c.entry = c.frameSize, c.finish()
		c.markWholeBody(c.entry)
	}
}

func (c *compiler) markWholeBody(first *instruction) {
	isSetter := first.op == opSetField && first.next().op == opReturnNothing && max(first.a, first.b).slot() < c.argc
	if isSetter || first.op == opReturnInt || first.op == opReturnNothing {
		first.flags |= isWholeBody
	}
}

func stopAtHugeFrame(t *Thread, _ []Value) Value {
	t.Stop("a method has too many variables, or too long an expression, to be run")
	return Unknown
}

func (c *compiler) body() {
	var stmt bind.Stmt = c.fn.Body
	for block, is := stmt.(*bind.Block); is && len(block.Stmts) == 1; block, is = stmt.(*bind.Block) {
		if slices.ContainsFunc(block.Vars, isCaptured) {
			break
		}
		stmt = block.Stmts[0]
	}
	if only, isReturn := stmt.(*bind.Return); isReturn && only.X != nil {
		c.returnValue(only.X, noPos) // a tracer is told only of the call's end
	} else {
		c.stmt(stmt)
	}
}

func isCaptured(v *bind.Variable) bool { return v.IsCaptured }

// prologue reports flaws, finds the variable that a struct's method was called on, runs a static
// constructor that is due, and moves captured parameters into cells.
func (c *compiler) prologue() {
	if flaws := c.fn.Diagnostics; flaws != nil {
		c.apply(c.resultSlot, nil, noPos, func(t *Thread, _ []Value) Value {
			for _, flaw := range flaws {
				t.MarkFlaw(flaw)
			}
			return Value{}
		})
	}
	if c.sharesThis {
		c.emit(opReceiver, c.thisSlot, 0, 0)
	}
	triggersInit := c.inner == nil && (c.IsStatic() || c.Kind == symbols.Constructor)
	if triggersInit && c.Owner.Named(symbols.StaticConstructorName) != nil {
		c.emit(opInitialize, 0, 0, 0).setImmediate(c.Class.index).with(c.Class, c.fn.Body.Start)
	}
	if c.fillsStruct {
		c.emit(opAllocate, 0, 0, 0).with(c.Class, noPos)
	}
	if c.fn.This != nil && c.fn.This.IsCaptured {
		c.emit(opNewCell, c.fn.This.Slot, 0, 0)
	}
	for _, v := range c.fn.Params {
		if v.IsCaptured {
			c.emit(opNewCell, v.Slot, 0, 0)
		}
	}
}

// onlyFillsStruct reports whether the function is a constructor of a struct with several fields, and uses
// this only to reach them. The struct cannot be observed until it is complete, so it is filled in place.
func (c *compiler) onlyFillsStruct() bool {
	if c.inner != nil || c.Name != symbols.ConstructorName || !c.Class.isBoxed || c.Class.Size() < 2 {
		return false
	}
	isHidden := true
	bind.Walk(c.fn.Body, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *bind.Field:
			return !c.isThis(n.X)
		case *bind.Local:
			isHidden = isHidden && !c.isThis(n)
		}
		return isHidden
	})
	return isHidden && !c.fn.This.IsCaptured
}

// withCells compiles a Go function that is given the cells which a lambda or local function captures.
func (c *compiler) withCells(to int, fn *bind.Function, use func(t *Thread, cells []Value) Value) {
	var slots []int
	for _, v := range fn.Captures() {
		slots = append(slots, c.slot(v))
	}
	c.apply(to, nil, noPos, func(t *Thread, _ []Value) Value {
		cells := make([]Value, len(slots))
		for i, slot := range slots {
			cells[i] = t.stack[t.base+slot]
		}
		return use(t, cells)
	})
}
