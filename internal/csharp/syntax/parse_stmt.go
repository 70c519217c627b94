package syntax

import "artificers-scrollwork/internal/csharp/diag"

func (p *parser) block() *Block { return p.blockAt(-1) }

// blockAt reads a block. For the body of a member, indent is the member's indentation; otherwise it is -1.
func (p *parser) blockAt(indent int) *Block {
	start := p.start()
	if p.skipBraces() {
		return p.nodes.blocks.add(Block{})
	}
	if p.kind != tLBrace && p.unclosed >= 0 {
		p.failMissing(tLBrace)
		return &Block{StmtBase: p.stmtFrom(start)}
	}
	p.openBrace()
	p.recovering = false
	mark := len(p.stack.stmts)
	for p.statements(false); p.kind == tRBrace && p.skipStrayBrace(indent); {
		p.statements(false)
	}
	p.closeBrace()
	return p.nodes.blocks.add(Block{p.stmtFrom(start), p.nodes.stmts.take(&p.stack.stmts, mark)})
}

// statements pushes the statements up to the end of a block or switch section.
func (p *parser) statements(inSwitch bool) {
	for p.kind != tRBrace && (!inSwitch || !p.atCaseLabel()) && !p.endsBody() && !p.atNextAccessor() {
		first, failures := p.at, p.failures
		s := p.statement()
		p.stack.stmts = append(p.stack.stmts, s)
		if p.recovering {
			if p.at > first && p.endsBody() {
				return
			}
			p.synchronize(first)
		}
		if p.failures > failures {
			p.accept(tElse) // the broken statement may have been its if
		}
	}
}

func (p *parser) atNextAccessor() bool {
	return p.unclosed > 0 && p.atAccessor() && p.peek() == tLBrace
}

func (p *parser) statement() Stmt {
	start := p.start()
	if !p.enter() {
		return &BadStmt{p.stmtFrom(start)}
	}
	var s Stmt
	if p.kind > tTypeKeyword {
		s = p.keywordStatement(start)
	}
	if s == nil {
		s = p.plainStatement(start)
	}
	p.leave()
	return s
}

// keywordStatement reads a statement that starts with a keyword. It returns nil if the keyword starts a declaration or
// an expression instead.
func (p *parser) keywordStatement(start int32) Stmt {
	switch k := p.kind; k {
	case tIf:
		return p.ifStatement()
	case tReturn:
		x := p.optionalValue()
		return p.nodes.returns.add(Return{p.endStatement(start), x})
	case tThrow:
		x := p.optionalValue()
		return &Throw{p.endStatement(start), x}
	case tBreak:
		p.next()
		return &Break{p.endStatement(start)}
	case tContinue:
		p.next()
		return &Continue{p.endStatement(start)}
	case tGoto:
		return p.gotoStatement(start)
	case tWhile:
		cond := p.header()
		body := p.embedded()
		return &While{p.stmtFrom(start), false, cond, body}
	case tDo:
		return p.doStatement(start)
	case tFor:
		return p.forStatement(start)
	case tForeach:
		return p.forEach(start, false)
	case tSwitch:
		return p.switchStatement(start)
	case tTry:
		return p.tryStatement(start)
	case tUsing:
		return p.usingStatement(start)
	case tLock:
		x := p.header()
		body := p.embedded()
		return &Lock{p.stmtFrom(start), x, body}
	case tFixed:
		p.next()
		p.expect(tLParen)
		decl := p.variables(p.start(), 0, p.typeRef())
		p.expect(tRParen)
		body := p.embedded()
		return &FixedStmt{p.stmtFrom(start), decl, body}
	case tChecked, tUnchecked, tUnsafe:
		if p.peek() != tLBrace {
			return nil
		}
		p.next()
		body := p.block()
		if k == tUnsafe {
			return body
		}
		return &CheckedStmt{p.stmtFrom(start), k == tChecked, body}
	}
	return nil
}

func (p *parser) plainStatement(start int32) Stmt {
	switch p.kind {
	case tLBrace:
		return p.block()
	case tSemicolon:
		return &Block{StmtBase: p.endStatement(start)}
	case tLBracket:
		p.attributes()
		p.require(featureLocalFunctionAttribute, p.extentFrom(start))
	case tIdent:
		if s := p.wordStatement(start); s != nil {
			return s
		}
	}
	if p.atLocal() {
		return p.local(start)
	}
	if !beginsExpr[p.kind] {
		p.failAt(p.strayTokenCode(), p.missingPlace(), "unexpected "+p.describe())
		return &BadStmt{p.stmtFrom(start)}
	}
	x := p.expr()
	return p.nodes.exprStmts.add(ExprStmt{p.endStatement(start), x})
}

// strayTokenCode returns the code for a token that cannot start a statement.
func (p *parser) strayTokenCode() diag.Code {
	switch {
	case p.kind == tElse:
		return errElseWithoutIf
	case binaryOperators[p.kind].prec > precConditional || p.kind >= tAssign && p.kind <= tCoalesceAssign:
		return errBadExpressionTerm
	}
	return errCloseBraceExpected
}

// wordStatement reads a statement that starts with a label or a contextual keyword, or returns nil.
func (p *parser) wordStatement(start int32) Stmt {
	switch w, next := p.word(), p.peek(); {
	case next == tColon:
		label := p.identifier()
		p.next()
		body := p.requiredStatement()
		return &Labeled{p.stmtFrom(start), label, body}
	case w == wYield && next == tReturn:
		p.seek(p.at + 2)
		x := p.expr()
		return &Yield{p.endStatement(start), x}
	case w == wYield && next == tBreak:
		p.seek(p.at + 2)
		return &Yield{StmtBase: p.endStatement(start)}
	case w == wAwait && next == tForeach:
		p.requireHere(featureAsyncStream)
		p.next()
		return p.forEach(start, true)
	case w == wAwait && next == tUsing:
		p.requireHere(featureAsyncStream)
		p.next()
		return p.usingStatement(start)
	}
	return nil
}

func (p *parser) endStatement(start int32) StmtBase {
	p.expect(tSemicolon)
	return p.stmtFrom(start)
}

// embedded reads an embedded statement, such as the body of an if or a loop.
func (p *parser) embedded() Stmt {
	s := p.requiredStatement()
	switch s.(type) {
	case *LocalDecl, *LocalFunc, *Labeled:
		if !p.discarding() {
			const message = "a declaration or a label cannot be the whole body of an if or a loop; it needs braces"
			p.tooNew = append(p.tooNew, Diagnostic{errEmbeddedDeclaration, s.Range().Start, s.Range().End, message})
		}
	}
	return s
}

func (p *parser) requiredStatement() Stmt {
	if p.kind == tRBrace || p.atDeclaration() {
		p.failExpected(errBadExpressionTerm, "a statement")
	}
	if p.recovering && p.kind != tLBrace {
		return &BadStmt{p.stmtFrom(p.start())}
	}
	return p.statement()
}

// optionalValue skips a keyword, and reads the expression after it if there is one.
func (p *parser) optionalValue() Expr {
	p.next()
	if !beginsExpr[p.kind] {
		return nil
	}
	return p.expr()
}

// header skips a keyword, and reads the parenthesized expression after it.
func (p *parser) header() Expr {
	p.next()
	return p.parenthesized()
}

func (p *parser) parenthesized() Expr {
	p.expect(tLParen)
	x := p.expr()
	p.expect(tRParen)
	return x
}

func (p *parser) atLocal() bool {
	if modifierOf[p.kind] != 0 {
		return p.kind != tNew
	}
	if p.kind == tTypeKeyword {
		return p.peek() != tDot
	}
	switch p.word() {
	case wAwait:
		return false
	case wAsync, wScoped:
		if p.wordIsModifier() {
			return true
		}
	}
	end := p.scanTypedName(p.at)
	// In "foo <newline> bar.Baz()" the first line is unfinished; it does not declare bar.
	return end >= 0 && (p.kindAt(end) != tDot || !p.firstOnLine(end-1))
}

// local reads a local function or a declaration of variables.
func (p *parser) local(start int32) Stmt {
	modifiers := p.modifiers()
	p.requireRef(start, modifiers)
	t := p.typeRef()
	if next := p.peek(); p.kind != tIdent || next != tLParen && next != tLt {
		decl := p.variables(start, modifiers, t)
		p.endDeclarators()
		decl.StmtBase = p.endStatement(start)
		return decl
	}
	p.requireModifier(featureStaticLocalFunction, start, modifiers&Static)
	p.requireHere(featureLocalFunction)
	f := &LocalFunc{Modifiers: modifiers, Returns: t, NamePos: p.start(), Name: p.identifier()}
	f.TypeParams = p.typeParams()
	f.Params = p.params(tLParen, tRParen, false)
	p.constraints(f.TypeParams)
	switch {
	case p.accept(tArrow):
		f.Body = p.expr()
		p.expect(tSemicolon)
	case !modifiers.Has(Extern) || !p.accept(tSemicolon):
		f.Body = p.block()
	}
	f.StmtBase = p.stmtFrom(start)
	return f
}

func (p *parser) variables(start int32, modifiers Modifiers, t *TypeRef) *LocalDecl {
	mark := len(p.stack.declarators)
	for more := true; more; more = p.more() {
		nameStart := p.start()
		d := Declarator{Name: p.identifier()}
		p.refuseBrackets()
		if p.accept(tAssign) {
			d.Init = p.initialValue()
		}
		d.Extent = p.extentFrom(nameStart)
		p.stack.declarators = append(p.stack.declarators, d)
	}
	vars := p.nodes.declarators.take(&p.stack.declarators, mark)
	return p.nodes.locals.add(LocalDecl{StmtBase: p.stmtFrom(start), Modifiers: modifiers, Type: t, Vars: vars})
}

// headerStatement reads a declaration or an expression, without a semicolon.
func (p *parser) headerStatement() Stmt {
	start := p.start()
	if p.atLocal() && (p.kind != tIdent || p.peek() != tQuestion || p.kindAt(p.at+3) == tAssign) {
		if p.kind == tRef {
			p.requireHere(featureRefLoopVariable)
		}
		return p.variables(start, p.modifiers(), p.typeRef())
	}
	x := p.expr()
	return p.nodes.exprStmts.add(ExprStmt{p.stmtFrom(start), x})
}
