package interp

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
)

// accessor finds a property's getter or setter, which an override may leave to its base.
func (c *compiler) accessor(n *bind.Property, pick func(*symbols.Member) *symbols.Member) *Func {
	ref := n.Property
	for pick(ref.Member) == nil {
		overridden := ref.Overridden()
		if overridden == nil {
			return nil
		}
		ref = symbols.Ref{Member: overridden, In: ref.In.Ancestor(overridden.Owner)}
	}
	f := c.callee(ref.With(pick(ref.Member)))
	if n.IsBase {
		f = c.typeOf(c.Owner.Base()).Override(f)
	}
	return f
}

func (c *compiler) missingAccessor(to int, n *bind.Property) {
	c.fault(to, n.Typed, n.Property.FullName()+" cannot be used in this way")
}

func (c *compiler) propertyRead(to int, n *bind.Property) {
	owner := n.Property.Owner
	isString := owner.Primitive == symbols.String
	if n.Property.Name == "Length" && (isString || owner.IsLibrary("System", "Array")) {
		c.emit(opLength, to, c.firstOperand(to, n.X), 0).pos = n.End
		return
	}
	f := c.accessor(n, func(m *symbols.Member) *symbols.Member { return m.Getter })
	call := invocation{f: f, receiver: n.X, args: n.Args, isBase: n.IsBase, pos: n.End}
	switch {
	case f == nil || n.Property.Kind == symbols.Event:
		c.missingAccessor(to, n)
	case n.X == nil:
		c.emitCall(opStaticGetter, to, c.free, 0, call).withK(c.addRead(n))
	case c.typeOf(n.X.Type()).IsValue():
		c.structPropertyRead(to, call)
	case len(n.Args) == 0:
		receiver := c.firstOperand(to, n.X)
		c.emitCall(opGetter, to, c.temp(), receiver, call).withK(c.addRead(n))
	case len(n.Args) == 1 && f.Owner.Origin != symbols.Library:
		// A watcher follows a path such as from.Skills[Magery].
		base := c.inRow([]bind.Expr{n.X, n.Args[0]})
		c.emitCall(opIndexer, to, base, base, call).withK(c.addRead(n))
	case len(n.Args) == 1 && isString && c.typeOf(n.Args[0].Type()).Primitive == symbols.Int:
		c.emit(opCharAt, to, c.firstOperand(to, n.X, n.Args...), c.operand(n.Args[0])).with(f, n.End)
	default:
		c.invoke(to, call)
	}
}

// addRead describes the read of a property for a watcher, and returns the place of that in Func.reads.
func (c *compiler) addRead(n *bind.Property) int {
	read := &Read{Member: n.Property.Member, Type: c.typeOf(n.T), From: c.Func, IsOwn: c.isThis(n.X)}
	read.isForWriting = c.written == n
	if len(n.Args) == 1 {
		read.Index = c.typeOf(n.Args[0].Type())
	}
	c.reads = append(c.reads, read)
	return len(c.reads) - 1
}

// structPropertyRead puts a test before the call, which reads the field if the getter does no more.
// That cannot be settled now, since a save may change the getter and leave this function as it is.
func (c *compiler) structPropertyRead(to int, call invocation) {
	class := c.typeOf(call.receiver.Type())
	if len(call.args) > 0 || call.f.Class != class {
		c.invoke(to, call)
		return
	}
	done := c.newLabel()
	tryField := func(receiver int) {
		in := c.emitJump(opStructGetter, to, receiver, done).with(call.f, call.pos)
		if class.IsTransparent() {
			in.flags = isTransparent
		}
	}
	switch {
	case isPath(call.receiver):
		tryField(c.operand(call.receiver))
		c.invokeOnStruct(to, call)
	case c.worksOnCopy(call):
		base := c.inRow([]bind.Expr{call.receiver})
		tryField(base)
		c.emitCall(opCall, to, base, 0, call)
	default:
		variable, base := c.temp(), c.temp()
		c.address(variable, call.receiver)
		c.emit(opLoad, base, variable, 0)
		tryField(base)
		c.emitCall(opCallVariable, to, base, variable, call)
	}
	c.place(done)
}

// propertyWrite returns the slot that has the value, if that is needed.
func (c *compiler) propertyWrite(n *bind.Property, value bind.Expr, isNeeded bool) int {
	result := c.temp()
	f := c.accessor(n, func(m *symbols.Member) *symbols.Member { return m.Setter })
	if f == nil {
		c.missingAccessor(result, n)
		return result
	}
	call := invocation{f: f, receiver: n.X, args: append(slices.Clip(n.Args), value), isBase: n.IsBase, pos: n.End}
	if isNeeded {
		call.keepLast = c.temp()
	}
	c.invoke(result, call)
	return call.keepLast
}
