package syntax

func (p *parser) primary() Expr {
	start := p.start()
	switch k := p.kind; k {
	case tIdent:
		return p.nameExpr(start)
	case tInteger, tReal, tChar, tString, tTrue, tFalse, tNull:
		return p.literal()
	case tInterpStart:
		return p.interpolated()
	case tLParen:
		return p.parenOrTuple()
	case tLBracket:
		return p.collection(start)
	case tNew, tStackalloc:
		return p.creation(start)
	case tThis:
		p.next()
		return p.nodes.thises.add(ThisExpr{p.exprFrom(start)})
	case tBase:
		p.next()
		return p.nodes.bases.add(BaseExpr{p.exprFrom(start)})
	case tTypeKeyword:
		if p.peek() == tDot {
			t := p.keywordType()
			return &TypeExpr{p.exprFrom(start), t}
		}
	case tTypeof:
		t := p.typeOperand()
		return p.nodes.typeOfs.add(TypeOf{p.exprFrom(start), t})
	case tSizeof:
		t := p.typeOperand()
		return &SizeOf{p.exprFrom(start), t}
	case tDefault:
		var t *TypeRef
		if p.peek() == tLParen {
			t = p.typeOperand()
		} else {
			p.requireHere(featureDefaultLiteral)
			p.next()
		}
		return &Default{p.exprFrom(start), t}
	case tChecked, tUnchecked:
		x := p.header()
		return &Checked{p.exprFrom(start), k == tChecked, x}
	case tThrow:
		p.requireHere(featureThrowExpression)
		p.next()
		x := p.rightOperand(precCoalesce)
		return &ThrowExpr{p.exprFrom(start), x}
	case tDelegate, tStatic:
		if k == tDelegate || p.peek() == tDelegate || p.wordAt(p.at+1) == wAsync {
			return p.anonymousMethod(start)
		}
	}
	if p.kind == tEOF {
		p.failExpected(errExpressionExpected, "an expression")
	}
	p.failExpected(errBadExpressionTerm, "an expression")
	p.accept(tBad)
	return &BadExpr{p.exprFrom(start)}
}

func (p *parser) typeOperand() *TypeRef {
	p.next()
	p.expect(tLParen)
	t := p.typeRef()
	p.expect(tRParen)
	return t
}

func (p *parser) nameExpr(start int32) Expr {
	switch w := p.word(); {
	case w == wNone:
	case w == wFrom && p.startsQuery(p.at):
		return p.query()
	case w == wAsync && (p.peek() == tDelegate || p.peek() == tStatic):
		return p.anonymousMethod(start)
	case p.atDeconstruction():
		return p.designation(p.varType())
	}
	name := p.nodes.names.add(Name{})
	name.Name = p.identifier()
	if p.accept(tColonColon) {
		name.Alias, name.Name = name.Name, p.identifier()
	}
	if p.kind == tLt && p.atTypeArgs() {
		name.TypeArgs = p.typeArgs()
	}
	name.Extent = p.extentFrom(start)
	return name
}

// atDeconstruction reports whether var (a, b) starts here.
func (p *parser) atDeconstruction() bool {
	if p.word() != wVar || p.peek() != tLParen {
		return false
	}
	end := p.scanGroup(p.at+1, tLParen, tRParen)
	return p.followedBy(end, tAssign) || p.followedBy(end, tIn) ||
		p.followedBy(end, tRParen) || p.followedBy(end, tComma)
}

func (p *parser) varType() *TypeRef {
	start := p.start()
	name := p.identifier()
	return &TypeRef{Extent: p.extentFrom(start), Name: name}
}

func (p *parser) designation(t *TypeRef) Expr {
	start := p.start()
	if p.kind != tLParen || !p.enter() {
		name := p.identifier()
		return &Declaration{p.exprFrom(start), t, name}
	}
	defer p.leave()
	var elements []Arg
	p.next()
	p.eachItem(tRParen, func() { elements = append(elements, Arg{Value: p.designation(t)}) })
	p.require(featureTuple, p.extentFrom(start))
	return &Tuple{p.exprFrom(start), elements}
}

func (p *parser) parenOrTuple() Expr {
	start, mark := p.start(), len(p.stack.args)
	p.next()
	for more := true; more; more = p.more() {
		element := Arg{Name: p.argName()}
		end := p.scanTypedName(p.at)
		declares := p.followedBy(end, tComma) || len(p.stack.args) > mark && p.followedBy(end, tRParen)
		if declares && p.tokens[end-2].kind != tStar && p.word() != wAwait {
			element.Value = p.declaration()
		} else {
			element.Value = p.expr()
		}
		p.stack.args = append(p.stack.args, element)
	}
	p.expect(tRParen)
	elements := p.nodes.args.take(&p.stack.args, mark)
	if len(elements) == 1 {
		return p.nodes.parens.add(Paren{p.exprFrom(start), elements[0].Value})
	}
	p.require(featureTuple, p.extentFrom(start))
	return &Tuple{p.exprFrom(start), elements}
}

func (p *parser) collection(start int32) Expr {
	var elements []Expr
	p.requireHere(featureCollection)
	p.next()
	p.eachItem(tRBracket, func() {
		elementStart := p.start()
		spread := p.accept(tDotDot)
		x := p.expr()
		if spread {
			x = &Unary{p.exprFrom(elementStart), OpSpread, x}
		}
		elements = append(elements, x)
	})
	return &Collection{p.exprFrom(start), elements}
}

// creation reads what starts with new or stackalloc.
func (p *parser) creation(start int32) Expr {
	array := NewArray{Stackalloc: p.kind == tStackalloc}
	var t *TypeRef
	p.next()
	switch {
	case p.kind == tLBrace:
		return p.anonymousObject(start)
	case p.kind == tLBracket:
		end := p.scanCommas(p.at+1, tRBracket)
		if end < 0 {
			p.failExpected(errTypeExpected, "a type")
			return p.bad()
		}
		array.Rank = rank(end - p.at - 1)
		p.seek(end)
		return p.arrayCreation(start, array)
	case p.kind != tLParen && p.kind != tIdent && p.kind != tTypeKeyword && p.kind != tDelegate:
		p.failExpected(errBadNew, "a type")
		return p.bad()
	case p.kind != tLParen || p.atTupleArray():
		t = p.typeRef()
		if p.kind == tLBracket || t.Kind == ArrayType {
			array.Type = t
			return p.arrayCreation(start, array)
		}
	}
	object := New{Type: t}
	if t == nil {
		p.require(featureTargetTypedNew, p.extentFrom(start))
	}
	if p.kind != tLParen && p.kind != tLBrace {
		p.failExpected(errBadNew, "'(', '[' or '{'")
	}
	if p.kind == tLParen {
		object.Args = p.args(tRParen)
	}
	if p.kind == tLBrace && !p.recovering {
		object.Init = p.initializer()
	}
	object.Extent = p.extentFrom(start)
	return p.nodes.news.add(object)
}

// atTupleArray distinguishes new (int, int)[2] from new(a, b).
func (p *parser) atTupleArray() bool {
	end := p.scanTupleType(p.at, 0)
	return p.followedBy(end, tLBracket) || p.followedBy(end, tQuestion) && p.kindAt(end+1) == tLBracket
}

func (p *parser) arrayCreation(start int32, array NewArray) Expr {
	if array.Type != nil && p.kind == tLBracket {
		for _, size := range p.args(tRBracket) {
			array.Sizes = append(array.Sizes, size.Value)
		}
		element := array.Type
		if p.kind == tLBracket {
			element = p.typeSuffixes(element, inExpression)
		}
		extent := p.extentFrom(element.Start)
		array.Type = &TypeRef{Extent: extent, Kind: ArrayType, Rank: rank(len(array.Sizes)), Elem: element}
	}
	if array.Type != nil {
		array.Rank = array.Type.Rank
	}
	if p.kind == tLBrace && !p.recovering {
		if array.Stackalloc {
			p.require(featureStackallocInitializer, nameExtent(start, "stackalloc"))
		}
		array.Init = p.initializer()
	} else if array.Sizes == nil {
		p.failExpected(errArraySizeExpected, "the array's size or its elements")
	}
	array.Extent = p.extentFrom(start)
	return &array
}

func (p *parser) anonymousObject(start int32) Expr {
	var members []Arg
	p.next()
	p.eachItem(tRBrace, func() {
		var member Arg
		if p.kind == tIdent && p.peek() == tAssign {
			member.Name = p.identifier()
			p.next()
		}
		member.Value = p.expr()
		members = append(members, member)
	})
	return &NewAnonymous{p.exprFrom(start), members}
}

func (p *parser) initializer() *Initializer {
	start, mark := p.start(), len(p.stack.exprs)
	if p.skipBraces() || !p.enter() {
		return &Initializer{ExprBase: p.exprFrom(start)}
	}
	p.next()
	p.eachItem(tRBrace, func() {
		element := p.initializerElement()
		p.stack.exprs = append(p.stack.exprs, element)
	})
	p.leave()
	return &Initializer{p.exprFrom(start), p.nodes.exprs.take(&p.stack.exprs, mark)}
}

func (p *parser) initializerElement() Expr {
	start := p.start()
	var target Expr
	switch {
	case p.kind == tIdent && p.peek() == tAssign:
		target = p.nameExpr(start)
	case p.kind == tLBracket && p.followedBy(p.scanGroup(p.at, tLBracket, tRBracket), tAssign):
		args := p.args(tRBracket)
		p.require(featureIndexInitializer, p.extentFrom(start))
		target = &Index{p.exprFrom(start), &Receiver{ExprBase{Extent{start, start}}}, args}
	default:
		return p.initialValue()
	}
	p.expect(tAssign)
	value := p.initialValue()
	return p.nodes.assigns.add(Assign{p.exprFrom(start), OpNone, target, value})
}

func (p *parser) lambdaModifiers() (modifiers Modifiers) {
	for ; p.isLambdaModifier(p.at); p.next() {
		if p.kind == tStatic {
			p.requireHere(featureStaticLambda)
		}
		modifiers |= modifierOf[p.kind] | contextualModifierOf[p.word()]
	}
	return modifiers
}

func (p *parser) lambda() Expr {
	start := p.start()
	if p.attributes() != nil {
		p.require(featureLambdaAttribute, p.extentFrom(start))
	}
	lambda := &Lambda{Modifiers: p.lambdaModifiers()}
	if p.kind == tIdent && p.peek() == tArrow {
		nameStart := p.start()
		name := p.identifier()
		lambda.Params = []*Param{{Extent: p.extentFrom(nameStart), Name: name}}
	} else {
		if !p.startsLambdaParams(p.at) {
			lambda.Returns = p.typeRef()
			p.require(featureLambdaReturnType, lambda.Returns.Extent)
		}
		lambda.Params = p.params(tLParen, tRParen, true)
		p.requireDiscards(lambda.Params)
	}
	lambda.ArrowPos = p.start()
	p.expect(tArrow)
	if p.kind == tLBrace {
		lambda.Body = p.block()
	} else {
		lambda.Body = p.expr()
	}
	lambda.Extent = p.extentFrom(start)
	return lambda
}

func (p *parser) anonymousMethod(start int32) Expr {
	lambda := &Lambda{Modifiers: p.lambdaModifiers()}
	lambda.ArrowPos, lambda.IsMethod = p.start(), true
	p.expect(tDelegate)
	lambda.AnyParams = p.kind != tLParen
	if !lambda.AnyParams {
		lambda.Params = p.params(tLParen, tRParen, false)
	}
	lambda.Body = p.block()
	lambda.Extent = p.extentFrom(start)
	return lambda
}
