package bind

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/arith"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

var operatorNames = map[syntax.Op]string{
	syntax.OpAdd: "op_Addition", syntax.OpSub: "op_Subtraction", syntax.OpMul: "op_Multiply",
	syntax.OpDiv: "op_Division", syntax.OpRem: "op_Modulus",
	syntax.OpAnd: "op_BitwiseAnd", syntax.OpOr: "op_BitwiseOr", syntax.OpXor: "op_ExclusiveOr",
	syntax.OpShl: "op_LeftShift", syntax.OpShr: "op_RightShift", syntax.OpUshr: "op_UnsignedRightShift",
	syntax.OpEq: "op_Equality", syntax.OpNe: "op_Inequality",
	syntax.OpLt: "op_LessThan", syntax.OpLe: "op_LessThanOrEqual",
	syntax.OpGt: "op_GreaterThan", syntax.OpGe: "op_GreaterThanOrEqual",
	syntax.OpPlus: "op_UnaryPlus", syntax.OpNeg: "op_UnaryNegation",
	syntax.OpNot: "op_LogicalNot", syntax.OpComplement: "op_OnesComplement",
	syntax.OpPreInc: "op_Increment", syntax.OpPostInc: "op_Increment",
	syntax.OpPreDec: "op_Decrement", syntax.OpPostDec: "op_Decrement",
}

// operandTypes are the types that built-in operators take, the better first.
var operandTypes = [...]symbols.Primitive{
	symbols.Int, symbols.UInt, symbols.Long, symbols.ULong, symbols.Float, symbols.Double,
}

func isEquality(op syntax.Op) bool { return op == syntax.OpEq || op == syntax.OpNe }
func isBitwise(op syntax.Op) bool  { return op >= syntax.OpAnd && op <= syntax.OpXor }
func isShift(op syntax.Op) bool    { return op >= syntax.OpShl && op <= syntax.OpUshr }

func isNullLiteral(x Expr) bool {
	_, isNull := x.(*nullLiteral)
	return isNull
}

func isNullable(x Expr) bool { return x.Type() != nil && x.Type().NullableOf() != nil }

func (b *binder) binaryExpr(n *syntax.Binary) Expr {
	if b.isChecking {
		return b.checkedBinary(n, n.Op, b.expr(n.X), b.expr(n.Y))
	}
	switch n.Op {
	case syntax.OpAndAlso, syntax.OpOrElse:
		return b.logical(n, b.expr(n.X), b.expr(n.Y))
	case syntax.OpCoalesce:
		return b.coalesce(n, b.value(n.X), b.expr(n.Y))
	default:
		return b.binary(n, n.Op, b.expr(n.X), b.expr(n.Y))
	}
}

// logical is && and ||. A type with its own true and false gets them from those and its own & or |.
func (b *binder) logical(n *syntax.Binary, x, y Expr) Expr {
	decider, op := "op_False", syntax.OpAnd
	if n.Op == syntax.OpOrElse {
		decider, op = "op_True", syntax.OpOr
	}
	if b.userTest(x, decider) != nil {
		var steps []Expr
		left := b.spill(x, &steps)
		if both := b.userOperator(n, op, left, y); both != nil {
			return sequence(n, steps, choose(n, b.userTest(left, decider), b.convert(left, both.Type()), both))
		}
	}
	return b.primitive(n, n.Op, b.asCondition(x), b.asCondition(y))
}

// join combines conditions with && or ||.
func (b *binder) join(node syntax.Node, op syntax.Op, conditions []Expr) Expr {
	if len(conditions) == 0 {
		return b.boolean(node, op == syntax.OpAndAlso)
	}
	result := conditions[0]
	for _, next := range conditions[1:] {
		result = b.primitive(node, op, result, next)
	}
	return result
}

func (b *binder) not(x Expr) Expr { return b.primitiveUnary(x, syntax.OpNot, x) }

// negateIf turns a test for equality into one for op.
func (b *binder) negateIf(op syntax.Op, isEqual Expr) Expr {
	if op == syntax.OpNe {
		return b.not(isEqual)
	}
	return isEqual
}

// primitive applies a built-in operator to operands that already have its types.
func (b *binder) primitive(node syntax.Node, op syntax.Op, x, y Expr) Expr {
	result := resultOf(op, x.Type(), b.boolType)
	left, isLeftConst := x.(*Const)
	if right, isConst := y.(*Const); isConst && isLeftConst {
		if left.T == b.stringType {
			return b.boolean(node, (left.Text == right.Text) == (op == syntax.OpEq))
		}
		if n, err := arith.Binary(op, left.T.Underlying().Primitive, left.N, right.N, b.checked); err == nil {
			return &Const{Typed: at(node, result), N: n}
		}
	}
	return &Binary{Typed: at(node, result), Op: op, Checked: b.checked, X: x, Y: y}
}

func (b *binder) binary(node syntax.Node, op syntax.Op, x, y Expr) Expr {
	if isMissing(x) || isMissing(y) {
		if op == syntax.OpAdd && (x.Type() == b.stringType || y.Type() == b.stringType) {
			return b.concatenation(node, x, y)
		}
		return b.onMissing(node, x, y)
	}
	x, y = b.withTypeOf(x, y), b.withTypeOf(y, x)
	if made := b.userOperator(node, op, x, y); made != nil {
		return made
	}
	if made := b.builtInOperator(node, op, x, y); made != nil {
		return made
	}
	x, y = b.toNatural(x), b.toNatural(y)
	return b.unknown(node, []Expr{x, y}, "the operator %s is not available for %s and %s", op, x.Type(), y.Type())
}

// withTypeOf gives an operand that has no type the other one's.
func (b *binder) withTypeOf(x, other Expr) Expr {
	switch x.(type) {
	case *openTuple:
		return b.toNatural(x)
	case *openExpr, *unboundLambda, *methodGroup:
		if t := other.Type(); t != nil && b.converts(x, t) {
			return b.convert(x, t)
		}
		return b.toNatural(x)
	}
	return x
}

func (b *binder) userOperator(node syntax.Node, op syntax.Op, operands ...Expr) Expr {
	var found []symbols.Ref
	for _, x := range operands {
		// The interpreter has its own string operators.
		if t := x.Type(); t != nil && t != b.stringType {
			found = operators(found, t, operatorNames[op])
		}
	}
	if found == nil {
		return nil
	}
	args := positional(operands...)
	var applicable []*candidate
	for _, ref := range found {
		if c := b.applicable(ref, ref.Params(), args); c != nil {
			applicable = append(applicable, c)
		}
	}
	chosen := b.best(applicable, args)
	if chosen == nil {
		return nil
	}
	var steps []Expr
	values := b.arrange(node, chosen, args, &steps)
	return sequence(node, steps, &Call{Typed: at(node, chosen.ref.Result()), Method: chosen.ref, Args: values})
}

func (b *binder) builtInOperator(node syntax.Node, op syntax.Op, x, y Expr) Expr {
	left, right := x.Type(), y.Type()
	switch {
	case op == syntax.OpAdd && (left == b.stringType || right == b.stringType):
		return b.concatenation(node, x, y)
	case isEquality(op) && isNullLiteral(y):
		return b.negateIf(op, b.isNull(b.toNatural(x)))
	case isEquality(op) && isNullLiteral(x):
		return b.negateIf(op, b.isNull(y))
	case isNullLiteral(y) && left != nil && left.IsValue():
		return b.liftedOperator(node, op, x, b.convert(y, left.Nullable()))
	case left == nil || right == nil:
		return nil
	case left == right && isGenericNumber(left):
		return &Binary{Typed: at(node, resultOf(op, left, b.boolType)), Op: op, Checked: b.checked, X: x, Y: y}
	case isNullable(x) || isNullable(y):
		return b.liftedOperator(node, op, x, y)
	case left.Kind == symbols.Enum || right.Kind == symbols.Enum:
		return b.enumOperator(node, op, x, y)
	case left.Kind == symbols.Delegate && right.Kind == symbols.Delegate:
		return b.delegateOperator(node, op, x, y)
	case isEquality(op) && left.IsTuple() && right.Def == left.Def:
		return b.negateIf(op, b.tuplesEqual(node, x, y))
	case isEquality(op) && !left.IsValue() && !right.IsValue() && (left != b.stringType || right != b.stringType) &&
		(standard(left, right) || standard(right, left) || left.Kind != symbols.Class || right.Kind != symbols.Class):
		return b.primitive(node, op, conversion(x, Upcast, x, b.objectType), conversion(y, Upcast, y, b.objectType))
	}
	if t := b.operandType(op, x, y); t != nil && isShift(op) {
		return b.primitive(node, op, b.convert(x, t), b.convert(y, b.intType))
	} else if t != nil {
		return b.primitive(node, op, b.convert(x, t), b.convert(y, t))
	}
	return nil
}

func resultOf(op syntax.Op, operand, boolType *Type) *Type {
	if arith.IsComparison(op) {
		return boolType
	}
	return operand
}

// isGenericNumber reports whether a type parameter has operators by a constraint such as INumber<T>.
func isGenericNumber(t *Type) bool {
	return t.Kind == symbols.TypeParam && slices.ContainsFunc(t.Param.Constraints, func(ref *syntax.TypeRef) bool {
		words := []string{"Number", "Integer", "FloatingPoint", "Operators"}
		return len(ref.Args) > 0 && slices.ContainsFunc(words, func(word string) bool {
			return strings.Contains(ref.Name, word)
		})
	})
}

// operandType picks the built-in operator that takes both operands, perhaps by a user's conversion.
func (b *binder) operandType(op syntax.Op, x, y Expr) *Type {
	operands := []Expr{x, y}
	if isShift(op) {
		operands = operands[:1]
	}
	if (isEquality(op) || isBitwise(op)) && b.allConvert(operands, b.boolType) {
		return b.boolType
	}
	for _, p := range operandTypes {
		t := b.Universe.Primitive(p)
		if (p.IsIntegral() || !isBitwise(op) && !isShift(op)) && b.allConvert(operands, t) {
			return t
		}
	}
	if isEquality(op) && b.allConvert(operands, b.stringType) {
		return b.stringType
	}
	return nil
}

func (b *binder) enumOperator(node syntax.Node, op syntax.Op, x, y Expr) Expr {
	enum := x.Type()
	if enum.Kind != symbols.Enum {
		enum = y.Type()
	}
	number, result := enum.Underlying(), enum
	areEnums := b.converts(x, enum) && b.converts(y, enum)
	switch {
	case areEnums && (arith.IsComparison(op) || isBitwise(op)):
		return b.primitive(node, op, b.convert(x, enum), b.convert(y, enum))
	case op == syntax.OpSub && x.Type() == y.Type():
		result = number
	case op != syntax.OpAdd && op != syntax.OpSub:
		return nil
	}
	return b.builtIn(node, b.binary(node, op, b.cast(x, x, number), b.cast(y, y, number)), result)
}

func (b *binder) delegateOperator(node syntax.Node, op syntax.Op, x, y Expr) Expr {
	owner := b.Universe.Known("System.Delegate")
	switch op {
	case syntax.OpAdd:
		return b.cast(node, b.callStatic(node, owner, "Combine", x, y), x.Type())
	case syntax.OpSub:
		return b.cast(node, b.callStatic(node, owner, "Remove", x, y), x.Type())
	case syntax.OpEq, syntax.OpNe:
		return b.negateIf(op, b.callStatic(node, b.objectType, "Equals", x, y))
	default:
		return nil
	}
}

func (b *binder) tuplesEqual(node syntax.Node, x, y Expr) Expr {
	var steps, tests []Expr
	left, right := b.tupleElements(node, b.spill(x, &steps)), b.tupleElements(node, b.spill(y, &steps))
	for i := range left {
		tests = append(tests, b.convert(b.binary(node, syntax.OpEq, left[i], right[i]), b.boolType))
	}
	return sequence(node, steps, b.join(node, syntax.OpAndAlso, tests))
}

func (b *binder) liftedOperator(node syntax.Node, op syntax.Op, x, y Expr) Expr {
	apply := func(values []Expr) Expr { return b.binary(node, op, values[0], values[1]) }
	if unwrapped(x.Type()) == b.boolType && (op == syntax.OpAnd || op == syntax.OpOr) {
		return b.threeValued(node, op, x, y)
	}
	if !arith.IsComparison(op) {
		return b.lift(node, []Expr{x, y}, apply)
	}
	var steps []Expr
	values, nulls := b.unwrapAll(node, []Expr{x, y}, &steps)
	whenNull := b.boolean(node, op == syntax.OpNe)
	if isEquality(op) && len(nulls) == 2 {
		whenNull = b.negateIf(op, b.join(node, syntax.OpAndAlso, nulls))
	}
	anyNull := b.join(node, syntax.OpOrElse, nulls)
	return sequence(node, steps, choose(node, anyNull, whenNull, b.convert(apply(values), b.boolType)))
}

// threeValued is & and | on bool?, where false or true wins over null.
func (b *binder) threeValued(node syntax.Node, op syntax.Op, x, y Expr) Expr {
	var steps []Expr
	t := b.boolType.Nullable()
	x, y = b.spill(b.convert(x, t), &steps), b.spill(b.convert(y, t), &steps)
	wins := func(operand Expr) Expr {
		return b.binary(node, syntax.OpEq, operand, b.boolean(node, op == syntax.OpOr))
	}
	staysNull := b.primitive(node, syntax.OpAndAlso, b.isNull(x), b.not(wins(y)))
	keepsLeft := b.primitive(node, syntax.OpOrElse, wins(x), staysNull)
	return sequence(node, steps, choose(node, keepsLeft, x, y))
}

func (b *binder) coalesce(node syntax.Node, x, y Expr) Expr {
	if isMissing(x) {
		return b.onMissing(node, x, y)
	}
	var steps []Expr
	tested := b.spill(x, &steps)
	value := tested
	if inner := x.Type().NullableOf(); inner != nil && (b.converts(y, inner) || !b.converts(y, x.Type())) {
		value = conversion(node, Unwrap, tested, inner)
	}
	t := value.Type()
	if !b.converts(y, t) && y.Type() != nil {
		t = y.Type()
	}
	return sequence(node, steps, choose(node, b.isNull(tested), b.convert(y, t), b.convert(value, t)))
}
