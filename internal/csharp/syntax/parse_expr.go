package syntax

// precedence orders the binary operators, loosest first.
type precedence uint8

const (
	precNone precedence = iota
	precConditional
	precCoalesce
	precOrElse
	precAndAlso
	precOr
	precXor
	precAnd
	precEquality
	precRelational
	precShift
	precAdditive
	precMultiplicative
	precSwitch
	precRange
)

var binaryOperators = [256]struct {
	op   Op
	prec precedence
}{
	tQuestion: {OpNone, precConditional}, tCoalesce: {OpCoalesce, precCoalesce},
	tOrElse: {OpOrElse, precOrElse}, tAndAlso: {OpAndAlso, precAndAlso},
	tPipe: {OpOr, precOr}, tCaret: {OpXor, precXor}, tAmp: {OpAnd, precAnd},
	tEq: {OpEq, precEquality}, tNe: {OpNe, precEquality},
	tLt: {OpLt, precRelational}, tLe: {OpLe, precRelational}, tGt: {OpGt, precRelational}, tGe: {OpGe, precRelational},
	tIs: {OpNone, precRelational}, tAs: {OpNone, precRelational}, tShl: {OpShl, precShift},
	tPlus: {OpAdd, precAdditive}, tMinus: {OpSub, precAdditive},
	tStar: {OpMul, precMultiplicative}, tSlash: {OpDiv, precMultiplicative}, tPercent: {OpRem, precMultiplicative},
	tSwitch: {OpNone, precSwitch}, tDotDot: {OpNone, precRange},
}

var assignmentOperators = [256]Op{
	tAddAssign: OpAdd, tSubAssign: OpSub, tMulAssign: OpMul, tDivAssign: OpDiv, tRemAssign: OpRem,
	tAndAssign: OpAnd, tOrAssign: OpOr, tXorAssign: OpXor, tShlAssign: OpShl, tCoalesceAssign: OpCoalesce,
}

var prefixOperators = [256]Op{
	tPlus: OpPlus, tMinus: OpNeg, tBang: OpNot, tTilde: OpComplement, tInc: OpPreInc, tDec: OpPreDec,
	tCaret: OpFromEnd, tAmp: OpAddressOf, tStar: OpDeref,
}

// binaryOperator identifies the current operator, which is width tokens long. For >>= and >>>=, prec is precNone.
func (p *parser) binaryOperator() (op Op, prec precedence, width int) {
	if p.kind == tGt {
		switch {
		case p.adjacent(p.at+1, tGe):
			return OpShr, precNone, 2
		case !p.adjacent(p.at+1, tGt):
		case p.adjacent(p.at+2, tGe):
			return OpUshr, precNone, 3
		case p.adjacent(p.at+2, tGt):
			return OpUshr, precShift, 3
		default:
			return OpShr, precShift, 2
		}
	}
	if p.kind == tIdent && p.word() == wWith && p.peek() == tLBrace {
		return OpNone, precSwitch, 1
	}
	if p.kind == tSwitch && p.peek() != tLBrace {
		return OpNone, precNone, 1
	}
	return binaryOperators[p.kind].op, binaryOperators[p.kind].prec, 1
}

func (p *parser) bad() Expr { return &BadExpr{p.exprFrom(p.start())} }

// initialValue reads an expression, or an array initializer.
func (p *parser) initialValue() Expr {
	if p.kind == tLBrace {
		return p.initializer()
	}
	return p.expr()
}

func (p *parser) expr() Expr {
	if !p.enter() {
		return p.bad()
	}
	var x Expr
	switch start := p.start(); {
	case p.atLambda():
		x = p.lambda()
	case p.accept(tRef):
		p.require(featureRefLocal, p.extentOf(p.at-1))
		operand := p.expr()
		x = &Unary{p.exprFrom(start), OpRef, operand}
	default:
		x = p.binary(precConditional)
		if p.kind >= tGt && p.kind <= tCoalesceAssign {
			x = p.assignment(start, x)
		}
	}
	p.leave()
	return x
}

func (p *parser) assignment(start int32, target Expr) Expr {
	op, width := assignmentOperators[p.kind], 1
	if p.kind == tGt {
		op, _, width = p.binaryOperator()
	}
	if p.recovering {
		return target
	}
	if p.version != 0 {
		p.requireAssignment(op, target, width)
	}
	p.seek(p.at + width)
	value := p.expr()
	return p.nodes.assigns.add(Assign{p.exprFrom(start), op, target, value})
}

// binary reads operators of at least the given precedence.
func (p *parser) binary(lowest precedence) Expr {
	start := p.start()
	var x Expr
	if p.kind != tDotDot {
		x = p.unary()
	} else {
		x = p.rangeFrom(start, nil)
	}
	for links := 0; p.kind > tComma || p.kind == tIdent; links++ {
		op, prec, width := p.binaryOperator()
		if prec < lowest || p.recovering || !p.chainFits(links) {
			break
		}
		if op == OpNone {
			x = p.specialOperator(start, x)
			continue
		}
		p.seek(p.at + width)
		y := p.rightOperand(prec)
		if op == OpUshr {
			p.require(featureUnsignedShift, p.extentFrom(start))
		}
		x = p.nodes.binaries.add(Binary{p.exprFrom(start), op, x, y})
	}
	return x
}

func (p *parser) rightOperand(prec precedence) Expr {
	if prec != precCoalesce {
		return p.binary(prec + 1)
	}
	if !p.enter() {
		return p.bad()
	}
	defer p.leave()
	return p.binary(precCoalesce)
}

// specialOperator reads an operator that has a node of its own.
func (p *parser) specialOperator(start int32, x Expr) Expr {
	k, operator := p.kind, p.extentOf(p.at)
	if k == tDotDot {
		return p.rangeFrom(start, x)
	}
	p.next()
	switch k {
	case tQuestion:
		if p.kind == tRef {
			p.require(featureRefConditional, p.extentFrom(start))
		}
		p.thenBranch++
		then := p.expr()
		p.thenBranch--
		p.expect(tColon)
		otherwise := p.expr()
		return &Conditional{p.exprFrom(start), x, then, otherwise}
	case tIs:
		pattern := p.pattern(precShift)
		if !isTypeOrConstant(pattern, false) {
			p.require(featurePattern, operator)
		}
		return &Is{p.exprFrom(start), x, pattern}
	case tAs:
		t := p.typeIn(inExpression)
		return &As{p.exprFrom(start), x, t}
	case tSwitch:
		p.require(featureSwitchExpression, operator)
		arms := p.switchArms()
		return &SwitchExpr{p.exprFrom(start), x, arms}
	}
	p.require(featureWith, operator)
	init := p.initializer()
	return &With{p.exprFrom(start), x, init}
}

func (p *parser) rangeFrom(start int32, from Expr) Expr {
	var to Expr
	p.next()
	if beginsExpr[p.kind] {
		to = p.unary()
	}
	p.require(featureRange, p.extentFrom(start))
	return &RangeExpr{p.exprFrom(start), from, to}
}

func (p *parser) switchArms() (arms []SwitchArm) {
	p.next()
	p.eachItem(tRBrace, func() {
		start := p.start()
		arm := SwitchArm{Pattern: p.pattern(precCoalesce)}
		if p.acceptWord(wWhen) {
			arm.When = p.binary(precConditional)
		}
		p.expect(tArrow)
		arm.Value = p.expr()
		arm.Extent = p.extentFrom(start)
		arms = append(arms, arm)
	})
	return arms
}

func (p *parser) unary() Expr {
	start, op := p.start(), prefixOperators[p.kind]
	if p.word() == wAwait && beginsExpr[p.peek()] && prefixOperators[p.peek()] == OpNone {
		op = OpAwait
	}
	if op == OpNone && (p.kind != tLParen || !p.atCast()) {
		return p.postfix(start, p.primary())
	}
	if !p.enter() {
		return p.bad()
	}
	defer p.leave()
	p.next()
	if op != OpNone {
		x := p.unary()
		if op == OpFromEnd {
			p.require(featureIndexFromEnd, p.extentFrom(start))
		}
		return p.nodes.unaries.add(Unary{p.exprFrom(start), op, x})
	}
	t := p.typeRef()
	p.expect(tRParen)
	x := p.unary()
	return p.nodes.casts.add(Cast{p.exprFrom(start), t, x})
}

var postfixOperators = [256]Op{tInc: OpPostInc, tDec: OpPostDec, tBang: OpSuppress}

func (p *parser) postfix(start int32, x Expr) Expr {
	for links := 0; !p.recovering && p.chainFits(links); links++ {
		switch p.kind {
		case tDot:
			x = p.memberAccess(start, x)
		case tLParen:
			args := p.args(tRParen)
			x = p.nodes.calls.add(Call{p.exprFrom(start), x, args})
		case tLBracket:
			args := p.args(tRBracket)
			x = p.nodes.indexes.add(Index{p.exprFrom(start), x, args})
		case tInc, tDec, tBang:
			op := postfixOperators[p.kind]
			if op == OpSuppress {
				p.requireHere(FeatureNullableReference)
			}
			p.next()
			x = p.nodes.unaries.add(Unary{p.exprFrom(start), op, x})
		case tPointerArrow:
			x = p.memberAccess(start, &Unary{p.exprFrom(start), OpDeref, x})
		case tQuestion:
			if !p.atConditionalAccess() || !p.enter() {
				return x
			}
			p.requireHere(featureConditionalAccess)
			receiver := &Receiver{ExprBase{Extent{p.start(), p.start() + 1}}}
			p.next()
			then := p.postfix(receiver.Start, receiver)
			p.leave()
			return &ConditionalAccess{p.exprFrom(start), x, then}
		default:
			return x
		}
	}
	return x
}

// atConditionalAccess distinguishes a?[i] from c ? [i] : [j].
func (p *parser) atConditionalAccess() bool {
	if p.peek() != tLBracket {
		return p.peek() == tDot
	}
	if !p.followedBy(p.scanGroup(p.at+1, tLBracket, tRBracket), tColon) {
		return true
	}
	return p.thenBranch > 0 && p.adjacent(p.at+1, tLBracket)
}

func (p *parser) memberAccess(start int32, x Expr) Expr {
	p.next()
	access := p.nodes.accesses.add(MemberAccess{X: x, NamePos: p.start()})
	access.Name = p.identifier()
	if p.kind == tLt && p.atTypeArgs() {
		access.TypeArgs = p.typeArgs()
	}
	access.Extent = p.extentFrom(start)
	return access
}

// args reads an argument list with its brackets.
func (p *parser) args(closer kind) []Arg {
	p.next()
	if closer == tRParen && (p.kind == closer || p.kind == tSemicolon) {
		p.expect(closer)
		return nil
	}
	mark := len(p.stack.args)
	for more := true; more; more = p.more() || p.moreAfterMissingComma(closer) {
		arg := Arg{Name: p.argName()}
		if p.kind == tRef || p.kind == tOut || p.kind == tIn {
			arg.Mode = paramModifierOf[p.kind]
			if arg.Mode == In {
				p.requireHere(featureReadonlyRef)
			}
			p.next()
		}
		switch {
		case arg.Mode == Out && p.atDeclarationExpr():
			p.require(featureOutVariable, p.extentOf(p.at-1))
			arg.Value = p.declaration()
		case p.kind == tComma || p.kind == tRBracket && closer == tRBracket:
			arg.Value = p.missingArg(closer)
		default:
			arg.Value = p.expr()
		}
		p.stack.args = append(p.stack.args, arg)
	}
	if p.kind != closer {
		p.expectComma()
	}
	p.expect(closer)
	return p.nodes.args.take(&p.stack.args, mark)
}

func (p *parser) missingArg(closer kind) Expr {
	if closer == tRBracket {
		p.failExpected(errValueExpected, "an index")
	} else {
		p.failExpected(errArgumentMissing, "an argument")
	}
	return p.bad()
}

func (p *parser) argName() (name string) {
	if p.kind == tIdent && p.peek() == tColon {
		name = p.identifier()
		p.next()
	}
	return name
}

func (p *parser) atDeclarationExpr() bool {
	end := p.scanTypedName(p.at)
	return p.followedBy(end, tComma) || p.followedBy(end, tRParen)
}

func (p *parser) declaration() Expr {
	start := p.start()
	t := p.typeRef()
	name := p.identifier()
	return &Declaration{p.exprFrom(start), t, name}
}
