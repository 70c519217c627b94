package syntax

func (p *parser) patternFrom(start int32) PatternBase { return PatternBase{p.extentFrom(start)} }

// pattern reads a pattern whose constants hold only operators of at least the given precedence.
func (p *parser) pattern(prec precedence) Pattern { return p.joinedPatterns(wOr, prec) }

func (p *parser) joinedPatterns(joiner word, prec precedence) Pattern {
	start, op := p.start(), OpAndAlso
	operand := func() Pattern { return p.unaryPattern(prec) }
	if joiner == wOr {
		op, operand = OpOrElse, func() Pattern { return p.joinedPatterns(wAnd, prec) }
	}
	x := operand()
	for links := 0; !p.recovering && p.chainFits(links) && p.acceptWord(joiner); links++ {
		p.require(featurePatternOperator, p.extentOf(p.at-1))
		y := operand()
		x = &BinaryPattern{p.patternFrom(start), op, x, y}
	}
	return x
}

func (p *parser) unaryPattern(prec precedence) Pattern {
	start := p.start()
	if !p.enter() {
		return &ConstantPattern{p.patternFrom(start), p.bad()}
	}
	defer p.leave()
	switch w := p.word(); {
	case w == wNot && (beginsExpr[p.peek()] || p.peek() == tLBrace || p.peek() >= tLt && p.peek() <= tGe):
		p.requireHere(featurePatternOperator)
		p.next()
		x := p.unaryPattern(prec)
		return &NotPattern{p.patternFrom(start), x}
	case w == wVar && (p.peek() == tLParen || p.peek() == tIdent):
		p.next()
		return p.varPattern(start)
	case w == wDiscard && p.peek() != tDot:
		return p.varPattern(start)
	case p.kind >= tLt && p.kind <= tGe:
		op := binaryOperators[p.kind].op
		p.requireHere(featurePatternOperator)
		p.next()
		value := p.binary(precShift)
		return &RelationalPattern{p.patternFrom(start), op, value}
	case p.kind == tLBracket:
		return p.listPattern(start)
	case p.accept(tDotDot):
		var x Pattern
		if p.kind != tComma && p.kind != tRBracket {
			x = p.pattern(prec)
		}
		return &SlicePattern{p.patternFrom(start), x}
	case p.kind == tLBrace, p.kind == tLParen && !p.atParenthesizedConstant(prec):
		return p.typePattern(start, nil)
	case p.kind != tLParen && p.atPatternType():
		return p.typePattern(start, p.typeIn(inExpression))
	}
	value := p.binary(prec)
	return p.nodes.constants.add(ConstantPattern{p.patternFrom(start), value})
}

// atParenthesizedConstant reports whether the current ( starts a constant such as (int)X or (1 + 2) * 3.
func (p *parser) atParenthesizedConstant(prec precedence) bool {
	if p.atCast() {
		return true
	}
	end := p.scanGroup(p.at, tLParen, tRParen)
	return end >= 0 && binaryOperators[p.kindAt(end)].prec >= prec
}

func (p *parser) atPatternType() bool {
	end := p.scanType(p.at, inExpression, 0)
	if end < 0 {
		return false
	}
	switch p.kindAt(end) {
	case tDot:
		return false
	case tLParen:
		return p.word() != wNameof
	case tLBrace:
		return true
	}
	return p.isVariable(end) || p.onlyType(p.at, end)
}

func (p *parser) typePattern(start int32, t *TypeRef) Pattern {
	pattern := &TypePattern{Type: t}
	pattern.HasPositional = p.accept(tLParen)
	if pattern.HasPositional {
		pattern.Positional = p.subpatterns(tRParen)
	}
	hasProperties := !p.recovering && p.accept(tLBrace)
	if hasProperties {
		pattern.Properties = p.subpatterns(tRBrace)
	}
	pattern.Name = p.patternVariable()
	isParenthesized := len(pattern.Positional) == 1 && pattern.Positional[0].Path == nil
	if isParenthesized && t == nil && !hasProperties && pattern.Name == "" {
		return pattern.Positional[0].Pattern
	}
	pattern.Extent = p.extentFrom(start)
	if pattern.HasPositional || hasProperties {
		p.require(featureRecursivePattern, pattern.Extent)
	}
	return pattern
}

func (p *parser) patternVariable() string {
	if p.recovering || !p.isVariable(p.at) {
		return ""
	}
	return p.identifier()
}

func (p *parser) subpatterns(closer kind) (list []Subpattern) {
	p.eachItem(closer, func() {
		var sub Subpattern
		if p.kind == tIdent && p.followedBy(p.scanTypeName(p.at, 0), tColon) {
			for more := true; more; more = p.accept(tDot) {
				sub.Path = append(sub.Path, p.identifier())
			}
			if len(sub.Path) > 1 {
				p.requireHere(featurePropertyPath)
			}
			p.expect(tColon)
		}
		sub.Pattern = p.pattern(precConditional)
		list = append(list, sub)
	})
	return list
}

func (p *parser) varPattern(start int32) Pattern {
	if p.kind != tLParen || !p.enter() {
		name := p.identifier()
		return &VarPattern{p.patternFrom(start), name}
	}
	defer p.leave()
	pattern := &TypePattern{HasPositional: true}
	p.next()
	p.eachItem(tRParen, func() {
		pattern.Positional = append(pattern.Positional, Subpattern{Pattern: p.varPattern(p.start())})
	})
	pattern.Extent = p.extentFrom(start)
	return pattern
}

func (p *parser) listPattern(start int32) Pattern {
	var elements []Pattern
	p.next()
	p.eachItem(tRBracket, func() { elements = append(elements, p.pattern(precConditional)) })
	name := p.patternVariable()
	p.require(featureListPattern, p.extentFrom(start))
	return &ListPattern{p.patternFrom(start), elements, name}
}
