package interp

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
)

type (
	exprCode func(*Thread) Value
	condCode func(*Thread) bool
	stmtCode func(*Thread) signal
)

// signal is how a statement ended.
type signal uint8

const (
	next signal = iota
	broke
	continued
	returned // Thread.result has the value
	jumped   // Thread.target has the label
	yielded  // Thread.result has the value, and Thread.resume the place
)

// compiler turns one bound function into closures, with its type arguments filled in.
type compiler struct {
	*Func
	fn               *bind.Function
	captures         []*bind.Variable // in the slots after the function's own
	nesting, deepest int
	yields           int
	fillsStruct      bool      // see onlyFillsStruct
	thisSlot         int       // holds a reference to the variable that this is; see sharesThis
	written          bind.Expr // the collection that the statement being compiled only changes
}

// freeNesting is how deep a function's closures may nest at no cost.
const freeNesting = 64

// descend counts a level of closures. Deep ones use up stack slots, so that a recursion through
// a very long expression is stopped before Go's own stack overflows, which nothing can recover from.
func (c *compiler) descend() {
	c.nesting++
	if c.nesting > max(c.deepest, freeNesting)+4 {
		c.deepest = c.nesting
		c.slots++
	}
}

func (c *compiler) ascend() { c.nesting-- }

func (c *compiler) slot(v *bind.Variable) int {
	if v.Owner == c.fn {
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

func (c *compiler) function() exprCode {
	c.fillsStruct = c.onlyFillsStruct()
	c.sharesThis = c.canShareThis()
	if c.sharesThis {
		c.thisSlot = c.slots
		c.slots++
	}
	prologue := c.prologue()
	if c.fn.Yields != nil {
		return c.iteratorCode(prologue, c.stmt(c.fn.Body))
	}
	code := c.body(c.fn.Body)
	firstCapture, hasCaptures := c.fn.Slots, len(c.captures) > 0
	if prologue == nil && !hasCaptures {
		return code
	}
	return func(t *Thread) Value {
		if hasCaptures {
			copy(t.stack[t.base+firstCapture:t.top], t.cells)
		}
		if prologue != nil {
			prologue(t)
		}
		return code(t)
	}
}

func (c *compiler) body(block *bind.Block) exprCode {
	stmts, cells := flatten(block)
	if len(stmts) == 1 && cells == nil {
		if only, isReturn := stmts[0].(*bind.Return); isReturn && only.X != nil {
			return c.expr(only.X)
		}
	}
	if cells == nil && !slices.ContainsFunc(stmts, isMark) {
		return c.straightBody(stmts)
	}
	body := c.stmt(block)
	return func(t *Thread) Value {
		if body(t) == returned {
			return t.result
		}
		return Value{}
	}
}

func isMark(stmt bind.Stmt) bool {
	_, is := stmt.(*bind.Mark)
	return is
}

// straightBody runs a function's own statements without a block around them.
func (c *compiler) straightBody(stmts []bind.Stmt) exprCode {
	codes := make([]stmtCode, len(stmts))
	for i, stmt := range stmts {
		codes[i] = c.stmt(stmt)
	}
	return func(t *Thread) Value {
		for _, code := range codes {
			if code(t) == returned {
				return t.result
			}
		}
		return Value{}
	}
}

// prologue reports flaws, finds the variable that a struct's method was called on, runs a static
// constructor that is due, and moves captured parameters into cells.
func (c *compiler) prologue() func(*Thread) {
	var cells []int
	for _, v := range append([]*bind.Variable{c.fn.This}, c.fn.Params...) {
		if v != nil && v.IsCaptured {
			cells = append(cells, v.Slot)
		}
	}
	var due *Type
	triggersInit := c.inner == nil && (c.IsStatic() || c.Kind == symbols.Constructor)
	if triggersInit && c.Owner.Named(symbols.StaticConstructorName) != nil {
		due = c.Class
	}
	var filled *Type
	if c.fillsStruct {
		filled = c.Class
	}
	flaws, thisSlot := c.fn.Diagnostics, c.thisSlot
	if cells == nil && due == nil && filled == nil && flaws == nil && thisSlot == 0 {
		return nil
	}
	start := c.fn.Body.Start
	return func(t *Thread) {
		for _, flaw := range flaws {
			t.MarkFlaw(flaw)
		}
		if thisSlot != 0 {
			t.stack[t.base+thisSlot] = t.takeReceiver()
		}
		if due != nil {
			t.staticsOf(due, start)
			if t.initializing != nil {
				t.dependOn(due, nil, Value{})
			}
		}
		if filled != nil {
			t.stack[t.base] = Ref(t.Allocate(filled))
		}
		for _, slot := range cells {
			t.stack[t.base+slot] = t.NewVariable(t.stack[t.base+slot])
		}
	}
}

// cellsFor returns code that gathers the cells that a lambda or local function captures.
func (c *compiler) cellsFor(fn *bind.Function) func(*Thread) []Value {
	var slots []int
	for _, v := range fn.Captures() {
		slots = append(slots, c.slot(v))
	}
	return func(t *Thread) []Value {
		if slots == nil {
			return nil
		}
		cells := make([]Value, len(slots))
		for i, slot := range slots {
			cells[i] = t.stack[t.base+slot]
		}
		return cells
	}
}
