package syntax

// A broken file is parsed twice. The second pass counts how many braces are unmatched, and uses indentation to decide
// where they are missing. Indentation never affects how valid code is parsed.

// repair is the state of the second pass.
type repair struct {
	unclosed     int // opening braces minus closing braces, less those already repaired
	memberIndent int // of the member being read

	hasUnmatchedBrace bool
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
	p.hasUnmatchedBrace = p.unclosed != 0
}

// BrokenMembers lists the members that hold the file's syntax errors. isRestSound says that each error lies between the
// braces of a body, so that the declarations and the other members were read as the compiler reads them.
func (f *File) BrokenMembers() (members []*Member, isRestSound bool) {
	if f.hasUnmatchedBrace || len(f.Diagnostics) >= MaxDiagnostics {
		return nil, false
	}
	held := 0
	f.Root.EachType(func(t *TypeDecl) {
		for _, m := range t.Members {
			before := held
			m.EachBody(func(body Body) {
				for _, d := range f.Diagnostics {
					if d.Code != errLimit && body.Start < d.Offset && d.Offset < body.End && f.isInBraces(body) {
						held++
					}
				}
			})
			if held > before {
				members = append(members, m)
			}
		}
	})
	return members, held == len(f.Diagnostics)
}

func (f *File) isInBraces(body Body) bool {
	return !body.IsExpr && f.Text[body.Start] == '{' && f.Text[body.End-1] == '}'
}

// moreAfterMissingComma reports whether a list goes on without its comma, which it then reports. It does only if the
// list is closed further on, since otherwise the closing token is what is missing.
func (p *parser) moreAfterMissingComma(closer kind) bool {
	const mostAhead = 2000
	if p.recovering || !beginsExpr[p.kind] || !p.firstOnLine(p.at) {
		return false
	}
	depth := 0
	for i := p.at; i < p.at+mostAhead && p.kindAt(i) != tSemicolon && p.kindAt(i) != tEOF; i++ {
		switch k := p.kindAt(i); k {
		case tLParen, tLBracket, tLBrace:
			depth++
		case tRParen, tRBracket, tRBrace:
			depth--
			if depth < 0 {
				if k == closer {
					p.failMissing(tComma)
					p.recovering = false
				}
				return k == closer
			}
		}
	}
	return false
}

func (p *parser) firstOnLine(i int) bool {
	if i == 0 {
		return true
	}
	gap := p.text[p.tokens[i-1].end:p.tokens[i].start]
	return lineEnd(gap, 0) < len(gap)
}

// indentAt returns the column of token i. It returns -1 if the token does not start its line, or if the file's braces
// are balanced.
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

// skipStrayBrace skips an extra } that is indented too deeply to close a construct that starts at indent.
func (p *parser) skipStrayBrace(indent int) bool {
	if own := p.indentAt(p.at); p.unclosed >= 0 || indent < 0 || own >= 0 && own <= indent {
		return false
	}
	after := p.indentAt(p.at + 1)
	if after < indent || after == indent && (p.peek() != tRBrace || !p.firstOnLine(p.at)) {
		return false
	}
	p.failHere(errEndOfFileExpected, "this '}' has no matching '{'")
	p.unclosed++
	p.next()
	p.recovering = false
	return true
}

func (p *parser) openBrace() {
	if !p.expect(tLBrace) && p.unclosed < 0 {
		p.unclosed++
	}
}

func (p *parser) closeBrace() {
	if p.expect(tRBrace) {
		p.recovering = false
	} else if p.unclosed > 0 {
		p.unclosed--
	}
}

// closeList ends a list in braces, and skips the rest of a broken one.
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

// skipOne skips a token, or a whole group in braces.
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

// synchronize skips to where the next statement or member probably starts, and leaves panic mode. The broken one began
// at token first.
func (p *parser) synchronize(first int) {
	if p.at == first && p.kind != tEOF {
		p.skipOne()
	}
	for p.kind != tRBrace && !p.atDeclaration() {
		previous := p.tokens[p.at-1].kind
		if previous == tSemicolon || p.firstOnLine(p.at) && p.canSynchronize(previous) {
			break
		}
		p.skipOne()
	}
	// Stay in panic mode at the end of the file, so that the enclosing blocks report nothing more.
	p.recovering = p.kind == tEOF
}

func (p *parser) canSynchronize(previous kind) bool {
	if previous >= tComma && previous <= tCoalesceAssign || previous == tLParen {
		return p.kind > tTypeKeyword && !beginsExpr[p.kind] || previous != tComma && p.scanTypedName(p.at) >= 0
	}
	return p.kind == tIdent || p.kind == tLBracket || p.kind >= tTypeKeyword && p.kind != tElse && p.kind != tNew
}
