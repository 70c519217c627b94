package bind

import (
	"cmp"
	"math"

	"artificers-scrollwork/internal/csharp/arith"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func (b *binder) is(n *syntax.Is) Expr {
	x := b.value(n.X)
	if plain, isConstant := n.Pattern.(*syntax.ConstantPattern); isConstant {
		if t := b.namedType(plain.Value); t != nil {
			b.recordDottedType(plain.Value)
			if b.isChecking {
				b.checkEntity(plain.Value, symbols.Entity{Type: t})
			}
			return b.isType(n, x, t)
		}
		if b.isChecking && b.refuseIsType(plain.Value) {
			return b.convert(b.bad(n, x), b.boolType)
		}
	}
	var steps []Expr
	tested := b.spill(x, &steps)
	test, _ := b.pattern(tested, n.Pattern)
	return sequence(n, steps, test)
}

// namedType returns the type that a dotted name means, or nil. Unlike in an expression, a type wins over a member.
func (b *binder) namedType(node syntax.Expr) *Type { return b.namedEntity(node).Type }

func (b *binder) namedEntity(node syntax.Expr) symbols.Entity {
	switch n := node.(type) {
	case *syntax.Name:
		return b.scope.Find(n.Alias, n.Name, b.resolveTypes(n.TypeArgs))
	case *syntax.MemberAccess:
		return b.scope.Within(b.namedEntity(n.X), n.Name, b.resolveTypes(n.TypeArgs))
	case *syntax.TypeExpr:
		return symbols.Entity{Type: b.resolveType(n.Type)}
	}
	return symbols.Entity{}
}

func (b *binder) isType(node syntax.Node, x Expr, t *Type) Expr {
	if isOpaque(x.Type(), t) {
		made := b.unknown(node, []Expr{x}, "the type %s is not available", missingName(x.Type(), t))
		return b.convert(made, b.boolType)
	}
	return &IsType{Typed: at(node, b.boolType), X: x, Target: t}
}

// narrow tests that x, which may be evaluated many times, is a t, and returns it as one.
func (b *binder) narrow(node syntax.Node, x Expr, t *Type) (test, narrowed Expr) {
	switch from := x.Type(); {
	case from.Plain == t.Plain:
		return b.not(b.isNull(x)), x
	case from.NullableOf() == t:
		return b.not(b.isNull(x)), conversion(node, Unwrap, x, t)
	case isOpaque(from, t):
		return b.isType(node, x, t), b.opaque(node, x, t)
	}
	return b.isType(node, x, t), conversion(node, Downcast, x, t)
}

// pattern returns the test of x against a pattern, and x as the pattern has narrowed it.
func (b *binder) pattern(x Expr, node syntax.Pattern) (test, narrowed Expr) {
	switch n := node.(type) {
	case *syntax.ConstantPattern:
		value, t := b.patternValue(n.Value)
		if t != nil {
			b.recordDottedType(n.Value)
			return b.narrow(n, x, t)
		}
		return b.comparePattern(n, syntax.OpEq, x, value), x
	case *syntax.RelationalPattern:
		return b.comparePattern(n, n.Op, x, b.expr(n.Value)), x
	case *syntax.VarPattern:
		return b.designate(n, n.Name, x), x
	case *syntax.NotPattern:
		test, _ = b.pattern(x, n.X)
		return b.not(test), x
	case *syntax.BinaryPattern:
		left, narrowed := b.pattern(x, n.X)
		if n.Op == syntax.OpOrElse {
			right, _ := b.pattern(x, n.Y)
			return b.primitive(n, n.Op, left, right), x
		}
		right, narrowed := b.pattern(narrowed, n.Y)
		return b.primitive(n, n.Op, left, right), narrowed
	case *syntax.TypePattern:
		return b.typePattern(x, n)
	case *syntax.ListPattern:
		return b.listPattern(x, n), x
	}
	return b.convert(b.fault(node, nil, "this pattern could not be read"), b.boolType), x
}

func (b *binder) comparePattern(node syntax.Node, op syntax.Op, x, value Expr) Expr {
	if b.isChecking {
		b.checkPatternValue(x, value)
	}
	if isNullLiteral(value) {
		return b.isNull(x)
	}
	if c, isConst := value.(*Const); isConst && c.T.Primitive.IsFloating() && math.IsNaN(arith.Float(c.N)) {
		return b.convert(b.callMethod(node, value, "Equals", x), b.boolType)
	}
	t := unwrapped(x.Type())
	if isMissing(value) || t.IsValue() && t.Kind != symbols.TypeParam || t == b.stringType {
		if !isMissing(value) && b.converts(value, t) {
			value = b.convert(value, t)
		}
		return b.convert(b.binary(node, op, x, value), b.boolType)
	}
	value = b.toNatural(value)
	test, narrowed := b.narrow(node, x, value.Type())
	return b.primitive(node, syntax.OpAndAlso, test, b.convert(b.binary(node, op, narrowed, value), b.boolType))
}

// designate stores x in a pattern's variable, as a test that always holds.
func (b *binder) designate(node syntax.Node, name string, x Expr) Expr {
	if name == "" || name == "_" {
		return b.boolean(node, true)
	}
	return sequence(node, []Expr{store(b.use(node, b.declare(node, name, x.Type())), x)}, b.boolean(node, true))
}

// subpattern tests a part, evaluating it once.
func (b *binder) subpattern(part Expr, node syntax.Pattern) Expr {
	var steps []Expr
	test, _ := b.pattern(b.spill(part, &steps), node)
	return sequence(node, steps, test)
}

func (b *binder) typePattern(x Expr, n *syntax.TypePattern) (test, narrowed Expr) {
	t := unwrapped(x.Type())
	if n.Type != nil {
		t = b.resolveType(n.Type)
		if b.isChecking {
			b.checkPatternType(n.Type, x, t)
		}
	}
	test, narrowed = b.narrow(n, x, t)
	tests := []Expr{test}
	if n.HasPositional {
		var steps []Expr
		parts := b.split(n, narrowed, len(n.Positional), &steps)
		tests = append(tests, sequence(n, steps, b.boolean(n, true)))
		for i, each := range n.Positional {
			tests = append(tests, b.subpattern(parts[i], each.Pattern))
		}
	}
	for _, each := range n.Properties {
		part := narrowed
		for i, name := range each.Path {
			if i > 0 {
				var steps []Expr
				part = b.spill(part, &steps)
				isPresent, present := b.narrow(n, part, unwrapped(part.Type()))
				tests, part = append(tests, sequence(n, steps, isPresent)), present
			}
			before := syntax.Extent{Start: n.Start, End: each.Pattern.Range().Start}
			b.recordPatternMember(before, part.Type(), name)
			if b.isChecking {
				b.checkPatternMember(before, part, name)
			}
			part = b.member(n, part, name)
		}
		tests = append(tests, b.subpattern(part, each.Pattern))
	}
	return b.join(n, syntax.OpAndAlso, append(tests, b.designate(n, n.Name, narrowed))), narrowed
}

func (b *binder) listPattern(x Expr, n *syntax.ListPattern) Expr {
	count, sliceAt := len(n.Elements), len(n.Elements)
	lengthOp := syntax.OpEq
	for i, element := range n.Elements {
		if _, isSlice := element.(*syntax.SlicePattern); isSlice {
			count, sliceAt, lengthOp = count-1, i, syntax.OpGe
		}
	}
	lengthLess := func(amount int) Expr { return b.binary(n, syntax.OpSub, b.length(n, x), b.integer(n, amount)) }
	hasLength := b.binary(n, lengthOp, b.length(n, x), b.integer(n, count))
	tests := []Expr{b.not(b.isNull(x)), b.convert(hasLength, b.boolType)}
	for i, element := range n.Elements {
		switch slice, _ := element.(*syntax.SlicePattern); {
		case i < sliceAt:
			tests = append(tests, b.subpattern(b.indexed(n, x, positional(b.integer(n, i))), element))
		case i > sliceAt:
			tests = append(tests, b.subpattern(b.indexed(n, x, positional(lengthLess(len(n.Elements)-i))), element))
		case slice.X != nil:
			tests = append(tests, b.subpattern(b.slice(n, x, b.integer(n, i), lengthLess(count)), slice.X))
		}
	}
	return b.join(n, syntax.OpAndAlso, append(tests, b.designate(n, n.Name, x)))
}

func (b *binder) guardedPattern(x Expr, pattern syntax.Pattern, when syntax.Expr) Expr {
	test, _ := b.pattern(x, pattern)
	if when == nil {
		return test
	}
	return b.primitive(pattern, syntax.OpAndAlso, test, b.condition(when))
}

func (b *binder) switchExpr(n *syntax.SwitchExpr) Expr {
	var steps, tests, values []Expr
	x := b.spill(b.value(n.X), &steps)
	for _, arm := range n.Arms {
		inner := b.enter(arm)
		tests = append(tests, inner.guardedPattern(x, arm.Pattern, arm.When))
		values = append(values, inner.expr(arm.Value))
		// An expression has no block at run time, so the one around it stores the arm's variables.
		for _, v := range inner.block.Vars {
			v.arm = cmp.Or(v.arm, inner.block)
		}
		b.block.Vars = append(b.block.Vars, inner.block.Vars...)
	}
	if len(values) == 0 {
		return b.fault(n, nil, "this switch has no arms")
	}
	made := b.branches(n, values, func(values []Expr) Expr {
		unmatched := b.construct(n, b.Universe.Known("System.Runtime.CompilerServices.SwitchExpressionException"), nil)
		var result Expr = &Throw{Typed: at(n, values[0].Type()), X: unmatched}
		for i := len(values) - 1; i >= 0; i-- {
			arm := choose(n.Arms[i], tests[i], values[i], result)
			arm.IsWritten, result = true, arm
		}
		return sequence(n, steps, result)
	})
	if b.isChecking && made.Type() != nil {
		b.switchArms[made] = values
	}
	return made
}
