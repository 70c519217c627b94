package syntax

// A broken file is read twice. The second reading knows by how many its braces fail to pair up, and
// trusts indentation to say where that many are missing. Valid code is never judged by its layout.

// repair is the state of that second reading.
type repair struct {
	unclosed     int // opening braces less closing ones, not yet accounted for
	memberIndent int // of the member being read
}

func (p *parser) countBraces() {
	for i := 0; p.kindAt(i) != tEOF; i++ {
		switch p.tokens[i].kind {
		case tLBrace:
			p.unclosed++
		case tRBrace:
			p.unclosed--
		}
	}
}

func (p *parser) firstOnLine(i int) bool {
	if i == 0 {
		return true
	}
	gap := p.text[p.tokens[i-1].end:p.tokens[i].start]
	return lineEnd(gap, 0) < len(gap)
}

// indentAt gives the column of token i, or -1 if it does not start its line or braces pair up.
func (p *parser) indentAt(i int) int {
	if p.unclosed == 0 {
		return -1
	}
	const tabWidth = 4
	p.kindAt(i)
	column := 0
	for at := p.tokens[i].start - 1; at >= 0 && !isNewline(p.text[at]); at-- {
		switch p.text[at] {
		case ' ':
			column++
		case '\t':
			column += tabWidth
		default:
			return -1
		}
	}
	return column
}

// outdented reports whether a brace is missing and the current token starts no deeper than indent.
func (p *parser) outdented(indent int) bool {
	own := p.indentAt(p.at)
	return p.unclosed > 0 && own >= 0 && own <= indent
}

// skipStrayBrace passes a } that is too deep to close a construct that starts at indent.
func (p *parser) skipStrayBrace(indent int) bool {
	if own := p.indentAt(p.at); p.unclosed >= 0 || indent < 0 || own >= 0 && own <= indent {
		return false
	}
	if after := p.indentAt(p.at + 1); after < indent || after == indent && (p.peek() != tRBrace || !p.firstOnLine(p.at)) {
		return false
	}
	p.failAt(p.start(), "this '}' has no matching '{'")
	p.unclosed++
	p.next()
	p.lost = false
	return true
}

func (p *parser) openBrace() {
	if !p.expect(tLBrace) && p.unclosed < 0 {
		p.unclosed++
	}
}

func (p *parser) closeBrace() {
	if p.expect(tRBrace) {
		p.lost = false
	} else if p.unclosed > 0 {
		p.unclosed--
	}
}

// closeList ends a list in braces, passing whatever is left of a broken one.
func (p *parser) closeList() {
	if p.expect(tRBrace) {
		return
	}
	for !p.atDeclaration() && p.kind != tSemicolon && !p.accept(tRBrace) {
		p.skipOne()
	}
}

// atDeclaration reports whether the current token cannot be part of a body.
func (p *parser) atDeclaration() bool {
	switch p.kind {
	case tEOF, tNamespace, tInterface, tEnum, tEvent:
		return true
	case tClass, tStruct:
		return p.peek() == tIdent && p.wordAt(p.at+1) != wWhere
	}
	return modifierOf[p.kind].Has(memberOnly)
}

// endsBody reports whether a member starts here, in which case the open blocks were never closed.
func (p *parser) endsBody() bool {
	if p.kind != tLBracket && p.unclosed <= 0 {
		return p.atDeclaration()
	}
	at := p.at
	defer p.seek(at)
	outdented := p.outdented(p.memberIndent)
	p.seek(p.scanAttributes(at))
	for p.kind == tStatic || p.kind == tReadonly || p.kind == tConst {
		p.next()
	}
	return p.atDeclaration() || outdented && p.scanTypedName(p.at) >= 0
}

// skipOne passes a token, or a whole group in braces.
func (p *parser) skipOne() {
	for depth := 0; p.kind != tEOF; {
		switch p.kind {
		case tLBrace:
			depth++
		case tRBrace:
			depth--
		}
		p.next()
		if depth <= 0 || p.atDeclaration() {
			return
		}
	}
}

// resume skips to where the next statement or member probably starts. The broken one began at token first.
func (p *parser) resume(first int) {
	if p.at == first && p.kind != tEOF {
		p.skipOne()
	}
	for p.kind != tRBrace && !p.atDeclaration() {
		previous := p.tokens[p.at-1].kind
		if previous == tSemicolon || p.firstOnLine(p.at) && p.mayResume(previous) {
			break
		}
		p.skipOne()
	}
	// With no way forward, the enclosing blocks have nothing to add.
	p.lost = p.kind == tEOF
}

func (p *parser) mayResume(previous kind) bool {
	if previous >= tComma && previous <= tCoalesceAssign || previous == tLParen {
		return p.kind > tTypeKeyword && !beginsExpr[p.kind] || previous != tComma && p.scanTypedName(p.at) >= 0
	}
	return p.kind == tIdent || p.kind == tLBracket || p.kind >= tTypeKeyword && p.kind != tElse && p.kind != tNew
}
