package interp

import (
	"artificers-scrollwork/internal/csharp/bind"
)

func (c *compiler) local(v *bind.Variable) exprCode {
	if thisSlot := c.thisSlot; c.isSharedThis(v) {
		return func(t *Thread) Value { return t.Load(t.stack[t.base+thisSlot]) }
	}
	slot := c.slot(v)
	if v.IsCaptured {
		return func(t *Thread) Value { return t.stack[t.base+slot].O.Fields[0] }
	}
	return func(t *Thread) Value { return t.stack[t.base+slot] }
}

func (c *compiler) storeLocal(v *bind.Variable) func(*Thread, Value) {
	slot := c.slot(v)
	if v.IsCaptured {
		return func(t *Thread, value Value) { t.Write(t.stack[t.base+slot].O)[0] = value }
	}
	return func(t *Thread, value Value) { t.stack[t.base+slot] = value }
}

func (c *compiler) isThis(x bind.Expr) bool {
	local, isLocal := x.(*bind.Local)
	return isLocal && local.Var == local.Var.Owner.This
}

func (c *compiler) readOf(n *bind.Field) *Read {
	holder := c.typeOf(n.Field.In)
	read := &Read{Member: n.Field.Member, Type: c.typeOf(n.T), From: c.Func, IsOwn: c.isThis(n.X)}
	read.Holder, read.Slot = holder, holder.Slot(n.Field.Member)
	read.isForWriting = c.written == n
	if n.Field.Parent != nil {
		read.Member = n.Field.Parent
	}
	return read
}

func (c *compiler) fieldRead(n *bind.Field) exprCode {
	read, pos := c.readOf(n), n.End
	if n.X == nil {
		return func(t *Thread) Value { return t.readStatic(read, pos) }
	}
	x, slot := c.expr(n.X), read.Slot
	switch holder := read.Holder; {
	case holder.IsTransparent():
		return x
	case holder.isBoxed:
		return func(t *Thread) Value { return holder.Field(x(t), slot) }
	case read.IsOwn && !n.X.(*bind.Local).Var.IsCaptured:
		return func(t *Thread) Value {
			if o := t.stack[t.base].O; !o.isWatched {
				return o.Fields[slot]
			}
			return t.readField(t.stack[t.base].O, read, pos)
		}
	}
	return func(t *Thread) Value {
		o := x(t).O
		if o != nil && !o.isWatched && slot < len(o.Fields) {
			return o.Fields[slot]
		}
		return t.readField(o, read, pos)
	}
}

func (t *Thread) readField(o *Object, read *Read, pos int32) Value {
	switch {
	case o == nil:
		t.nullReference(pos)
	case read.Slot >= len(o.Fields):
		return Unknown
	case o.isWatched:
		return t.observe(o, read, o.Fields[read.Slot], pos)
	}
	return o.Fields[read.Slot]
}

// position compiles the indices of an element to its place in the array; -1 if that is unknown.
func (c *compiler) position(n *bind.Element) func(*Thread, *Object) int {
	return positionOf(c.exprs(n.Indices), n.End)
}

func positionOf(indices []exprCode, pos int32) func(*Thread, *Object) int {
	check := func(t *Thread, array *Object, index Value, dimension int) int {
		switch {
		case array == nil:
			t.nullReference(pos)
		case array == unknownObject || index.O != nil:
			return -1
		}
		length := array.Len()
		if len(indices) > 1 {
			length = array.Lengths()[dimension]
		}
		if index.N < 0 || index.N >= int64(length) {
			t.throwAt(pos, "System.IndexOutOfRangeException", "Index was outside the bounds of the array.")
		}
		return index.Int()
	}
	if only := indices[0]; len(indices) == 1 {
		return func(t *Thread, array *Object) int {
			index := only(t)
			if array != nil && index.O == nil && uint64(index.N) < uint64(array.length) {
				return index.Int()
			}
			return check(t, array, index, 0)
		}
	}
	return func(t *Thread, array *Object) int {
		place := 0
		for dimension, code := range indices {
			if index := check(t, array, code(t), dimension); index < 0 || place < 0 {
				place = -1
			} else {
				place = place*array.Lengths()[dimension] + index
			}
		}
		return place
	}
}

func (c *compiler) elementRead(n *bind.Element) exprCode {
	x, position := c.expr(n.X), c.position(n)
	slot := c.plainSlot(n.Indices[0])
	isSimple := slot >= 0 && len(n.Indices) == 1
	return func(t *Thread) Value {
		array := x(t).O
		if isSimple && array != nil {
			if index := t.stack[t.base+slot]; index.O == nil && uint64(index.N) < uint64(len(array.Fields)) {
				return array.Fields[index.N]
			}
		}
		if place := position(t, array); place >= 0 {
			return array.At(place)
		}
		return Unknown
	}
}

// setElement marks the result inexact when it stores an unknown, since natives read arrays without checking.
func (t *Thread) setElement(array *Object, place int, v Value, pos int32) {
	if v.O == unknownObject || place < 0 {
		t.markInexactAtPos(pos, "an unknown value was put in an array or list")
	}
	if place >= 0 {
		t.SetElement(array, place, v)
	}
}

// address compiles a variable to a reference. Anything else is copied to a fresh variable.
func (c *compiler) address(node bind.Expr) exprCode {
	switch n := node.(type) {
	case *bind.Local:
		slot := c.slot(n.Var)
		if c.isSharedThis(n.Var) {
			slot = c.thisSlot
		}
		if n.Var.IsCaptured || c.isSharedThis(n.Var) {
			return func(t *Thread) Value { return t.stack[t.base+slot] }
		}
		return func(t *Thread) Value { return Value{N: int64(t.base + slot), O: t.stackObject} }
	case *bind.Deref:
		return c.expr(n.X)
	case *bind.Field:
		return c.fieldAddress(n)
	case *bind.Element:
		x, position := c.expr(n.X), c.position(n)
		return func(t *Thread) Value {
			array := x(t).O
			place := position(t, array)
			if place < 0 {
				return Unknown
			}
			return Value{N: int64(place), O: array}
		}
	}
	x := c.expr(node)
	return func(t *Thread) Value { return t.NewVariable(x(t)) }
}

func (c *compiler) fieldAddress(n *bind.Field) exprCode {
	read, pos := c.readOf(n), n.End
	holder, slot := read.Holder, int64(read.Slot)
	switch {
	case n.X == nil:
		return func(t *Thread) Value {
			t.readStatic(read, pos)
			return Value{N: slot, O: t.staticsOf(holder, pos)}
		}
	case holder.IsTransparent():
		return c.address(n.X)
	case holder.isBoxed:
		variable := c.address(n.X)
		return func(t *Thread) Value {
			return Value{N: slot, O: &Object{Type: holder, Data: fieldOfStruct{variable(t)}}}
		}
	}
	x := c.expr(n.X)
	return func(t *Thread) Value {
		o := x(t).O
		t.readField(o, read, pos)
		if o == unknownObject {
			return Unknown
		}
		return Value{N: slot, O: o}
	}
}

func (c *compiler) assign(n *bind.Assign) exprCode {
	value, pos := c.expr(n.Value), n.Target.Range().End
	switch target := n.Target.(type) {
	case *bind.Local:
		if slot := c.plainSlot(target); slot >= 0 {
			return func(t *Thread) Value {
				v := value(t)
				t.stack[t.base+slot] = v
				return v
			}
		}
	case *bind.Field:
		return c.fieldWrite(target, value)
	case *bind.Property:
		return c.propertyWrite(target, value)
	case *bind.Element:
		return c.elementWrite(target, value)
	}
	ref := c.address(n.Target)
	return func(t *Thread) Value {
		variable, v := ref(t), value(t)
		t.at(pos)
		t.Store(variable, v)
		return v
	}
}

func (c *compiler) fieldWrite(n *bind.Field, value exprCode) exprCode {
	holder, pos := c.typeOf(n.Field.In), n.End
	slot := holder.Slot(n.Field.Member)
	switch {
	case n.X == nil:
		return func(t *Thread) Value {
			v := value(t)
			t.Write(t.staticsOf(holder, pos))[slot] = v
			return v
		}
	case holder.isBoxed:
		ref := c.address(n.X)
		return func(t *Thread) Value {
			variable, v := ref(t), value(t)
			t.Store(variable, t.WithField(holder, t.Load(variable), slot, v))
			return v
		}
	}
	x := c.expr(n.X)
	return func(t *Thread) Value {
		switch o, v := x(t).O, value(t); {
		case o == nil:
			t.nullReference(pos)
		case slot >= len(o.Fields):
			t.markInexactAtPos(pos, "a field of an unknown object was set")
		default:
			if o.epoch != t.epoch {
				t.save(o)
			}
			o.Fields[slot] = v
			return v
		}
		return Unknown
	}
}

func (c *compiler) elementWrite(n *bind.Element, value exprCode) exprCode {
	x, indices, element, pos := c.expr(n.X), c.exprs(n.Indices), c.typeOf(n.T), n.End
	// The indices wait on the stack, since they are checked only once the value is known.
	waiting := make([]exprCode, len(indices))
	for i := range waiting {
		waiting[i] = func(t *Thread) Value { return t.stack[t.top+i] }
	}
	position := positionOf(waiting, pos)
	return func(t *Thread) Value {
		array := x(t).O
		base := t.pushArgs(indices)
		v := value(t)
		t.top = base
		place := position(t, array)
		isCovariant := place >= 0 && array.Type.Elem != element && !element.IsValue()
		if isCovariant && v.O != nil && v.O != unknownObject && !v.O.Type.Is(array.Type.Elem) {
			t.throwAt(pos, "System.ArrayTypeMismatchException", "")
		}
		t.setElement(array, place, v, pos)
		return v
	}
}
