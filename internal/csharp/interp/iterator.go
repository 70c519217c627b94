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

// intrinsics are the library's members that depend on how the engine holds values.
func intrinsics() Natives {
	const iterator, nullable = "System.Runtime.Iterator`1.", "System.Nullable`1."
	return Natives{
		iterator + "MoveNext": func(t *Thread, args []Value) Value { return Bool(t.advance(args[0].O, false)) },
		iterator + "Dispose":  func(t *Thread, args []Value) Value { return Bool(t.advance(args[0].O, true)) },
		// What a method returned as an enumerable is never advanced, so a copy starts afresh.
		iterator + "GetEnumerator": func(t *Thread, args []Value) Value { return Ref(t.Clone(args[0].O)) },

		nullable + "get_HasValue":        func(_ *Thread, args []Value) Value { return Bool(args[0].O != nil) },
		nullable + "GetValueOrDefault()": func(t *Thread, args []Value) Value { return Unbox(t.Callee().Class.Elem, args[0]) },
		nullable + "get_Value": func(t *Thread, args []Value) Value {
			if args[0].O == nil {
				t.Throw("System.InvalidOperationException", "Nullable object must have a value.")
			}
			return args[0].O.Fields[0]
		},
		nullable + ".ctor": func(t *Thread, args []Value) Value {
			args[0] = t.Box(t.Callee().Class.Elem, args[1])
			return Value{}
		},
	}
}
