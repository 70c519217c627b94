package interp

// An iterator is an object of the library's Iterator<T>, whose fields go on past the declared ones
// with the yield to go back to and the frame's slots. Statements that hold a yield can be entered
// half way, guided by Thread.resume. All state is thus on the heap, and is rolled back with it.
const (
	currentSlot = 0
	finished    = -1
)

// iteratorCode returns the code of an iterator method, which only makes the iterator.
func (c *compiler) iteratorCode(prologue func(*Thread), body stmtCode) exprCode {
	class := c.program.Known("System.Runtime.Iterator`1", c.typeOf(c.fn.Yields))
	slots, stateSlot, firstCapture := c.slots, class.Size(), c.fn.Slots
	step := *c.Func
	step.argc = slots
	step.code = func(t *Thread) Value {
		if t.resume == 0 && prologue != nil {
			prologue(t)
		}
		return Bool(body(t) == yielded)
	}
	return func(t *Thread) Value {
		copy(t.stack[t.base+firstCapture:t.top], t.cells)
		o := t.alloc(class, stateSlot+1+slots)
		o.Data = &step
		copy(o.Fields[stateSlot+1:], t.stack[t.base:t.top])
		return Ref(o)
	}
}

// advance runs an iterator to its next yield, or unwinds it through its finally blocks.
func (t *Thread) advance(o *Object, disposing bool) bool {
	stateSlot := o.Type.Size()
	state := o.Fields[stateSlot].Int()
	t.Write(o)[stateSlot] = Int(finished)
	if state == finished || disposing && state == 0 {
		return false
	}
	step := o.Data.(*Func)
	base := t.push(o.Fields[stateSlot+1:])
	t.resume, t.disposing = state, disposing
	if !t.invoke(step, base, noPos).Bool() {
		return false
	}
	fields := t.Write(o)
	fields[currentSlot], fields[stateSlot] = t.result, Int(t.resume)
	copy(fields[stateSlot+1:], t.stack[base:])
	t.resume = 0
	return true
}
