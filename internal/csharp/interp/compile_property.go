package interp

import (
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

func (c *compiler) missingAccessor(n *bind.Property) exprCode {
	return c.fault(n.Typed, n.Property.FullName()+" cannot be used in this way")
}

func (c *compiler) propertyRead(n *bind.Property) exprCode {
	if fused := c.fusedLength(n); fused != nil {
		return fused
	}
	f, pos := c.accessor(n, func(m *symbols.Member) *symbols.Member { return m.Getter }), n.End
	if f == nil || n.Property.Kind == symbols.Event {
		return c.missingAccessor(n)
	}
	read := &Read{Member: n.Property.Member, Type: c.typeOf(n.T), From: c.Func, IsOwn: c.isThis(n.X)}
	read.isForWriting = c.written == n
	switch {
	case n.X == nil:
		return staticPropertyRead(f, read, pos)
	case len(n.Args) == 1 && f.Owner.Origin != symbols.Library && !c.typeOf(n.X.Type()).IsValue():
		read.Index = c.typeOf(n.Args[0].Type())
		return c.indexerRead(n, f, *read)
	case len(n.Args) > 0 || c.typeOf(n.X.Type()).IsValue():
		return c.valuePropertyRead(n, f)
	}
	x, dispatch := c.expr(n.X), newDispatcher(f, n.IsBase)
	return func(t *Thread) Value {
		this := x(t)
		switch this.O {
		case nil:
			t.nullReference(pos)
		case unknownObject:
			return this
		}
		getter := dispatch.on(this.O.Type)
		if getter.field >= 0 && !getter.Class.isBoxed && !this.O.isWatched {
			t.markRun(getter)
			return this.O.Fields[getter.field]
		}
		if this.O.isWatched {
			return t.watchedProperty(this.O, getter, *read, pos)
		}
		return t.invokeOn(getter, t.pushCall(this, nil), pos)
	}
}

// indexerRead lets a watcher follow a path such as from.Skills[Magery].
func (c *compiler) indexerRead(n *bind.Property, f *Func, read Read) exprCode {
	x, args, dispatch, pos := c.expr(n.X), c.exprs(n.Args), newDispatcher(f, n.IsBase), n.End
	return func(t *Thread) Value {
		this := x(t)
		base := t.pushCall(this, args)
		if !t.canCall(this, base, pos) {
			return this
		}
		index := t.stack[base+1]
		v := t.invokeOn(dispatch.on(this.O.Type), base, pos)
		if !this.O.isWatched {
			return v
		}
		indexed := read
		indexed.At = index
		return t.observe(this.O, &indexed, v, pos)
	}
}

func (t *Thread) watchedProperty(o *Object, getter *Func, read Read, pos int32) Value {
	read.Holder, read.Slot = getter.BackingField()
	if read.Holder != nil {
		return t.observe(o, &read, o.Fields[read.Slot], pos)
	}
	return t.observe(o, &read, t.invoke(getter, t.pushCall(Ref(o), nil), pos), pos)
}

func staticPropertyRead(f *Func, read *Read, pos int32) exprCode {
	isLibrary := f.Owner.Origin == symbols.Library
	return func(t *Thread) Value {
		read.Holder, read.Slot = f.BackingField()
		if read.Holder != nil {
			t.markRun(f)
			return t.readStatic(read, pos)
		}
		v := t.invoke(f, t.top, pos)
		if t.WatchStatics && !isLibrary {
			return t.observe(nil, read, v, pos)
		}
		return v
	}
}

func (c *compiler) valuePropertyRead(n *bind.Property, f *Func) exprCode {
	call := c.invocation(n.X, f, c.exprs(n.Args), n.IsBase, n.End)
	class := c.typeOf(n.X.Type())
	if len(n.Args) > 0 || f.Class != class {
		return call
	}
	// The receiver is compiled a second time only once the getter has proved trivial.
	var x exprCode
	return func(t *Thread) Value {
		if f.field < 0 {
			return call(t)
		}
		if x == nil {
			x = c.expr(n.X)
		}
		t.markRun(f)
		return class.Field(x(t), f.field)
	}
}

func (c *compiler) propertyWrite(n *bind.Property, value exprCode) exprCode {
	f := c.accessor(n, func(m *symbols.Member) *symbols.Member { return m.Setter })
	if f == nil {
		return c.missingAccessor(n)
	}
	// The value waits in a slot below the call, to be the result of the assignment.
	offset := int64(len(n.Args) + 1)
	if n.X != nil {
		offset++
	}
	kept := func(t *Thread) Value {
		v := value(t)
		t.stack[int64(t.top)-offset] = v
		return v
	}
	call := c.invocation(n.X, f, append(c.exprs(n.Args), kept), n.IsBase, n.End)
	return func(t *Thread) Value {
		t.top++
		call(t)
		t.top--
		return t.stack[t.top]
	}
}
