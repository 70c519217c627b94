package interp

import (
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// The commonest shapes of expression get one closure where the general code would call several.
// Each function here returns nil for any other shape.

// plainSlot returns the slot of a local that holds its own value, or -1.
func (c *compiler) plainSlot(x bind.Expr) int {
	if local, isLocal := x.(*bind.Local); isLocal && !local.Var.IsCaptured && !c.isSharedThis(local.Var) {
		return c.slot(local.Var)
	}
	return -1
}

// order returns less, equal or greater.
func order(a, b int64) int { return 1 << (1 + Bool(a > b).N - Bool(a < b).N) }

// fusedComparison compares an integer with a constant, or a local with anything.
func (c *compiler) fusedComparison(n *bind.Binary) condCode {
	wanted, pos, slot := orders[n.Op], n.Start, c.plainSlot(n.X)
	if constant, isConst := n.Y.(*bind.Const); isConst {
		x, k := c.expr(n.X), constant.N
		return func(t *Thread) bool {
			if a := x(t); a.O == nil {
				return order(a.N, k)&wanted != 0
			}
			return t.unknownBranch(pos)
		}
	}
	if slot < 0 {
		return nil
	}
	y := c.expr(n.Y)
	return func(t *Thread) bool {
		a := t.stack[t.base+slot]
		if b := y(t); a.O == nil && b.O == nil {
			return order(a.N, b.N)&wanted != 0
		}
		return t.unknownBranch(pos)
	}
}

// fusedArithmetic is the unchecked operators of int and double that cannot fail.
func fusedArithmetic(op syntax.Op, p symbols.Primitive, x, y exprCode) exprCode {
	switch {
	case op == syntax.OpAnd:
		return func(t *Thread) Value { a, b := x(t), y(t); return known(a, b, Int(a.N&b.N)) }
	case op == syntax.OpOr:
		return func(t *Thread) Value { a, b := x(t), y(t); return known(a, b, Int(a.N|b.N)) }
	case p == symbols.Int && op == syntax.OpAdd:
		return func(t *Thread) Value { a, b := x(t), y(t); return known(a, b, Int(int32(a.N+b.N))) }
	case p == symbols.Int && op == syntax.OpSub:
		return func(t *Thread) Value { a, b := x(t), y(t); return known(a, b, Int(int32(a.N-b.N))) }
	case p == symbols.Int && op == syntax.OpMul:
		return func(t *Thread) Value { a, b := x(t), y(t); return known(a, b, Int(int32(a.N*b.N))) }
	case p == symbols.Int && op == syntax.OpShr:
		return func(t *Thread) Value { a, b := x(t), y(t); return known(a, b, Int(a.N>>(b.N&31))) }
	case p == symbols.Double && op == syntax.OpMul:
		return func(t *Thread) Value { a, b := x(t), y(t); return known(a, b, Float(a.Float()*b.Float())) }
	}
	return nil
}

// known returns a result if both its operands were known numbers.
func known(a, b, result Value) Value {
	if a.O != nil || b.O != nil {
		return Unknown
	}
	return result
}

// fusedLength reads the Length of an array or string.
func (c *compiler) fusedLength(n *bind.Property) exprCode {
	owner := n.Property.Owner
	if n.Property.Name != "Length" || owner.Primitive != symbols.String && !owner.IsLibrary("System", "Array") {
		return nil
	}
	x, pos := c.expr(n.X), n.End
	return func(t *Thread) Value {
		o := x(t).O
		switch o {
		case nil:
			t.nullReference(pos)
		case unknownObject:
			return Unknown
		}
		return Int(o.length)
	}
}

// fusedStatement stores to a local or to a field of this.
func (c *compiler) fusedStatement(x bind.Expr) stmtCode {
	assign, isAssign := x.(*bind.Assign)
	if !isAssign {
		return nil
	}
	if slot := c.plainSlot(assign.Target); slot >= 0 {
		value := c.expr(assign.Value)
		return func(t *Thread) signal {
			v := value(t)
			t.stack[t.base+slot] = v
			return next
		}
	}
	field, isField := assign.Target.(*bind.Field)
	if !isField || !c.isThis(field.X) || c.plainSlot(field.X) != 0 || c.Class.IsValue() && !c.fillsStruct {
		return nil
	}
	value, slot := c.expr(assign.Value), c.typeOf(field.Field.In).Slot(field.Field.Member)
	return func(t *Thread) signal {
		v := value(t)
		o := t.stack[t.base].O
		if o.epoch != t.epoch {
			t.save(o)
		}
		o.Fields[slot] = v
		return next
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
