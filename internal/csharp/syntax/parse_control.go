package syntax

// ifStatement reads a chain of else-ifs in a loop, so that its length is not counted as nesting.
func (p *parser) ifStatement() Stmt {
	var first, last *If
	links := 0
	for {
		start := p.start()
		cond := p.header()
		then := p.embedded()
		link := p.nodes.ifs.add(If{StmtBase: StmtBase{Extent{Start: start}}, Cond: cond, Then: then})
		if first == nil {
			first = link
		} else {
			last.Else = link
		}
		last = link
		links++
		if !p.accept(tElse) {
			break
		}
		if p.kind != tIf || !p.chainFits(links) {
			last.Else = p.embedded()
			break
		}
	}
	for link := first; link != last; link = link.Else.(*If) {
		link.End = p.end()
	}
	last.End = p.end()
	return first
}

func (p *parser) gotoStatement(start int32) Stmt {
	s := &Goto{}
	p.next()
	if p.accept(tCase) {
		s.Case = p.expr()
	} else if !p.accept(tDefault) {
		s.Label = p.identifier()
	}
	s.StmtBase = p.endStatement(start)
	return s
}

func (p *parser) doStatement(start int32) Stmt {
	p.next()
	body := p.embedded()
	p.expect(tWhile)
	cond := p.parenthesized()
	return &While{p.endStatement(start), true, cond, body}
}

func (p *parser) forStatement(start int32) Stmt {
	s := &For{}
	p.next()
	p.expect(tLParen)
	for more := p.kind != tSemicolon; more; more = p.more() {
		s.Init = append(s.Init, p.headerStatement())
	}
	if p.expect(tSemicolon) && p.kind != tSemicolon {
		s.Cond = p.expr()
	}
	for more := p.expect(tSemicolon) && p.kind != tRParen; more; more = p.more() {
		s.Post = append(s.Post, p.expr())
		p.expectComma()
	}
	p.expect(tRParen)
	s.Body = p.embedded()
	s.StmtBase = p.stmtFrom(start)
	return s
}

func (p *parser) forEach(start int32, isAwait bool) Stmt {
	s := &ForEach{IsAwait: isAwait}
	p.next()
	p.expect(tLParen)
	if p.kind == tRef {
		p.requireHere(featureRefLoopVariable)
	}
	s.IsRef = p.paramModifiers().Has(Ref)
	if p.followedBy(p.scanType(p.at, inDeclaration, 0), tIn) && p.kind != tLParen {
		p.failAt(errForEachVariable, p.extentOf(p.at+1), "a foreach needs both a type and a name before 'in'")
	}
	if p.atDeconstruction() || p.kind == tLParen && p.scanTypedName(p.at) < 0 {
		s.Var = p.primary()
	} else {
		s.Var = p.declaration()
	}
	if !p.accept(tIn) {
		p.failExpected(errInExpected, "'in'")
	}
	s.Source = p.expr()
	p.expect(tRParen)
	s.Body = p.embedded()
	s.StmtBase = p.stmtFrom(start)
	return s
}

func (p *parser) usingStatement(start int32) Stmt {
	p.next()
	if !p.accept(tLParen) {
		p.require(featureUsingDeclaration, p.extentOf(p.at-1))
		decl := p.variables(start, p.modifiers(), p.typeRef())
		decl.IsUsing = true
		decl.StmtBase = p.endStatement(start)
		return decl
	}
	resource := p.headerStatement()
	p.expect(tRParen)
	body := p.embedded()
	return &UsingStmt{p.stmtFrom(start), resource, body}
}

func (p *parser) tryStatement(start int32) Stmt {
	p.next()
	s := &Try{Body: p.block()}
	for p.kind == tCatch {
		var c Catch
		catchStart := p.start()
		p.next()
		if p.accept(tLParen) {
			c.Type = p.typeRef()
			if p.kind == tIdent {
				c.Name = p.identifier()
			}
			p.expect(tRParen)
		}
		if p.word() == wWhen {
			p.requireHere(featureExceptionFilter)
			c.When = p.header()
		}
		c.Body = p.block()
		c.Extent = p.extentFrom(catchStart)
		s.Catches = append(s.Catches, c)
	}
	if p.accept(tFinally) {
		s.Finally = p.block()
	} else if s.Catches == nil {
		p.failAt(errCatchExpected, p.extentOf(p.at-1), "expected 'catch' or 'finally' after this block")
	}
	s.StmtBase = p.stmtFrom(start)
	return s
}

func (p *parser) atCaseLabel() bool {
	return p.kind == tCase || p.kind == tDefault && p.peek() == tColon
}

func (p *parser) switchStatement(start int32) Stmt {
	p.next()
	if p.kind != tLParen {
		p.failMissing(tLParen)
		return &BadStmt{p.stmtFrom(start)}
	}
	x := p.parenOrTuple()
	if paren, ok := x.(*Paren); ok {
		x = paren.X
	}
	if p.kind != tLBrace && !p.atCaseLabel() {
		p.failMissing(tLBrace)
		return &BadStmt{p.stmtFrom(start)}
	}
	p.openBrace()
	p.recovering = false
	mark := len(p.stack.sections)
	for p.kind != tRBrace && !p.endsBody() && !p.atNextAccessor() {
		section := p.switchSection()
		p.stack.sections = append(p.stack.sections, section)
	}
	p.closeBrace()
	return &Switch{p.stmtFrom(start), x, p.nodes.sections.take(&p.stack.sections, mark)}
}

func (p *parser) switchSection() (section SwitchSection) {
	start, mark := p.start(), len(p.stack.labels)
	if !p.atCaseLabel() {
		p.failExpected(errCloseBraceExpected, "'case' or 'default'")
	}
	for p.atCaseLabel() {
		var label CaseLabel
		labelStart := p.start()
		if !p.accept(tDefault) {
			p.next()
			label.Pattern = p.pattern(precConditional)
			if p.acceptWord(wWhen) {
				label.When = p.expr()
			}
			if label.When != nil || !isTypeOrConstant(label.Pattern, true) {
				p.require(featurePattern, nameExtent(labelStart, "case"))
			}
			if typed, isTyped := label.Pattern.(*TypePattern); isTyped && isBareType(typed) {
				p.require(FeatureTypePattern, typed.Extent)
			}
		}
		p.expect(tColon)
		label.Extent = p.extentFrom(labelStart)
		p.stack.labels = append(p.stack.labels, label)
	}
	section.Labels = p.nodes.labels.take(&p.stack.labels, mark)
	mark = len(p.stack.stmts)
	p.statements(true)
	section.Extent = p.extentFrom(start)
	section.Body = p.nodes.stmts.take(&p.stack.stmts, mark)
	return section
}
