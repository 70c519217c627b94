package bind

import (
	"artificers-scrollwork/internal/csharp/arith"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func (b *binder) unaryExpr(n *syntax.Unary, isUsed bool) Expr {
	switch n.Op {
	case syntax.OpSuppress:
		return b.expr(n.X)
	case syntax.OpRef:
		return address(b.value(n.X))
	case syntax.OpPreInc, syntax.OpPreDec, syntax.OpPostInc, syntax.OpPostDec:
		return b.increment(n, isUsed)
	case syntax.OpFromEnd:
		return b.construct(n, b.Universe.Known("System.Index"), positional(b.expr(n.X), b.boolean(n, true)))
	case syntax.OpAddressOf, syntax.OpDeref:
		if b.isChecking {
			return b.pointerOperation(n)
		}
		b.recordOnly(n.X)
		return b.fault(n, nil, "pointers are not supported")
	case syntax.OpAwait, syntax.OpSpread:
		if b.isChecking && n.Op == syntax.OpAwait {
			return b.await(n)
		}
		b.recordOnly(n.X)
		return b.fault(n, nil, "%s is not supported here", n.Op)
	}
	if limit := b.negatedLimit(n); limit != nil {
		return limit
	}
	if b.isChecking {
		return b.checkedUnary(n)
	}
	return b.unary(n, n.Op, b.value(n.X))
}

func (b *binder) unary(node syntax.Node, op syntax.Op, x Expr) Expr {
	if isMissing(x) {
		return b.onMissing(node, x)
	}
	if isNullable(x) {
		return b.lift(node, []Expr{x}, func(values []Expr) Expr { return b.unary(node, op, values[0]) })
	}
	if made := b.userOperator(node, op, x); made != nil {
		return made
	}
	if op == syntax.OpNot {
		return b.primitiveUnary(node, op, b.convert(x, b.boolType))
	}
	if op == syntax.OpComplement && x.Type().Kind == symbols.Enum {
		return b.primitiveUnary(node, op, x)
	}
	for _, p := range operandTypes {
		if t := b.Universe.Primitive(p); (op != syntax.OpNeg || !p.IsUnsigned()) && b.converts(x, t) {
			if op == syntax.OpPlus {
				return b.convert(x, t)
			}
			return b.primitiveUnary(node, op, b.convert(x, t))
		}
	}
	return b.unknown(node, []Expr{x}, "the operator %s is not available for %s", op, x.Type())
}

func (b *binder) primitiveUnary(node syntax.Node, op syntax.Op, x Expr) Expr {
	if c, isConst := x.(*Const); isConst {
		if n, err := arith.Unary(op, c.T.Underlying().Primitive, c.N, b.checked); err == nil {
			return &Const{Typed: at(node, c.T), N: n}
		}
	}
	return &Unary{Typed: at(node, x.Type()), Op: op, Checked: b.checked, X: x}
}

func (b *binder) increment(n *syntax.Unary, isUsed bool) Expr {
	var steps []Expr
	target := b.stabilize(b.variable(n.X, asValue, byIncrement), &steps)
	if b.isChecking {
		b.checkIncrement(n, target)
	}
	old := target
	keepsOld := isUsed && (n.Op == syntax.OpPostInc || n.Op == syntax.OpPostDec)
	if keepsOld {
		old = b.spill(target, &steps)
	}
	next := b.userOperator(n, n.Op, old)
	if next == nil {
		op := syntax.OpSub
		if n.Op == syntax.OpPreInc || n.Op == syntax.OpPostInc {
			op = syntax.OpAdd
		}
		next = b.binary(n, op, old, b.integer(n, 1))
	}
	stored := b.storeInto(n, target, b.cast(n, next, target.Type()))
	if keepsOld {
		return sequence(n, append(steps, stored), old)
	}
	return sequence(n, steps, stored)
}
