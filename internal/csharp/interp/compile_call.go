package interp

import (
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// pushCall puts a receiver and then each argument on the stack, and returns where they start.
func (t *Thread) pushCall(receiver Value, args []exprCode) int {
	base := t.top
	t.stack[base] = receiver
	t.top++
	t.pushArgs(args)
	return base
}

func (t *Thread) pushArgs(args []exprCode) int {
	base := t.top
	for i, arg := range args {
		v := arg(t)
		t.stack[base+i] = v
		t.top = base + i + 1
	}
	return base
}

func (c *compiler) call(n *bind.Call) exprCode {
	args, hasInArgs := c.arguments(n.Method.Member, n.Args)
	return checkInArgs(hasInArgs, n.Pos(), c.invocation(n.X, c.callee(n.Method), args, n.IsBase, n.Pos()))
}

// dispatcher is an inline cache of the last override, since a call site mostly sees one type.
type dispatcher struct {
	method, target *Func
	class          *Type
}

func newDispatcher(f *Func, isBase bool) *dispatcher {
	if isBase || !f.IsVirtual() {
		return &dispatcher{target: f}
	}
	return &dispatcher{method: f}
}

func (d *dispatcher) on(of *Type) *Func {
	if of != d.class && d.method != nil {
		d.class, d.target = of, of.Override(d.method)
	}
	return d.target
}

func (c *compiler) invocation(receiver bind.Expr, f *Func, args []exprCode, isBase bool, pos int32) exprCode {
	if receiver == nil {
		return func(t *Thread) Value { return t.invoke(f, t.pushArgs(args), pos) }
	}
	if class := c.typeOf(receiver.Type()); class.IsValue() {
		if !isBase {
			f = class.Override(f)
		}
		if f.Class == class {
			return c.structInvocation(receiver, f, args, pos)
		}
	}
	x := c.boxed(receiver)
	if f.Owner.Kind == symbols.Delegate {
		return func(t *Thread) Value { return t.invokeDelegate(t.pushCall(x(t), args), pos) }
	}
	dispatch := newDispatcher(f, isBase)
	return func(t *Thread) Value {
		this := x(t)
		base := t.pushCall(this, args)
		if !t.canCall(this, base, pos) {
			return t.unknownReceiver(pos, f)
		}
		return t.invokeOn(dispatch.on(this.O.Type), base, pos)
	}
}

// canCall throws for a null receiver. For an unknown one it pops the arguments, and reports false.
func (t *Thread) canCall(this Value, base int, pos int32) bool {
	return this.O != nil && this.O != unknownObject || t.abandonCall(this, base, pos)
}

// abandonCall is the slow path of canCall, kept separate so that canCall is inlined.
func (t *Thread) abandonCall(this Value, base int, pos int32) bool {
	t.top = base
	if this.O == nil {
		t.nullReference(pos)
	}
	return false
}

// structInvocation calls a struct's own method: on the variable if it may be changed, and else on a copy.
func (c *compiler) structInvocation(receiver bind.Expr, f *Func, args []exprCode, pos int32) exprCode {
	if c.isReadonlyStruct(receiver) || !bind.IsVariable(receiver) || f.Class.Size() == 0 {
		x := c.expr(receiver)
		return func(t *Thread) Value { return t.invoke(f, t.pushCall(x(t), args), pos) }
	}
	ref := c.address(receiver)
	return func(t *Thread) Value {
		variable := ref(t)
		return t.invokeOnVariable(f, variable, t.pushCall(Value{}, args), pos)
	}
}

// isReadonlyStruct reports whether a struct lies in a readonly field or variable, so that its methods get a copy.
// Only the constructor that may assign the field can change it in place.
func (c *compiler) isReadonlyStruct(x bind.Expr) bool {
	if local, isLocal := x.(*bind.Local); isLocal {
		return local.Var.IsReadonly
	}
	field, isField := x.(*bind.Field)
	if !isField {
		return false
	}
	if m := field.Field.Member; m.Modifiers.Has(syntax.Readonly) {
		return c.inner != nil || c.Owner != m.Owner || m.IsStatic() && c.Name != symbols.StaticConstructorName ||
			!m.IsStatic() && (c.Name != symbols.ConstructorName || !c.isThis(field.X))
	}
	return field.X != nil && field.X.Type().IsValue() && c.isReadonlyStruct(field.X)
}

func (c *compiler) localCall(n *bind.LocalCall) exprCode {
	f, cells, pos := c.nested(n.Func, n.TypeArgs), c.cellsFor(n.Func), n.Start
	args, hasInArgs := c.argumentsFor(n.Func.Signature(), n.Args)
	return checkInArgs(hasInArgs, pos, func(t *Thread) Value {
		base := t.pushArgs(args)
		t.cells = cells(t)
		return t.invoke(f, base, pos)
	})
}

func (c *compiler) methodValue(n *bind.MethodValue) exprCode {
	class, f, pos := c.typeOf(n.T), c.callee(n.Method), n.Start
	if n.X == nil {
		return func(t *Thread) Value { return t.NewDelegate(class, Delegate{Func: f}) }
	}
	x, dispatch := c.boxed(n.X), newDispatcher(f, n.IsBase)
	return func(t *Thread) Value {
		switch this := x(t); {
		case f.IsStatic():
			return t.NewDelegate(class, Delegate{Func: f, Target: this, HasTarget: true})
		case this.O == nil:
			t.nullReference(pos)
		case this.O == unknownObject:
		case f.Owner.Kind == symbols.Delegate:
			return t.NewDelegate(class, this.InvocationList()...)
		default:
			return t.NewDelegate(class, Delegate{Func: dispatch.on(this.O.Type), Target: this, HasTarget: true})
		}
		return Unknown
	}
}
