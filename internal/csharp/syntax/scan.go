package syntax

// The scan functions take the index of a token, and return the index after a construct or -1.

// typeContext says how a trailing ? or * is read.
type typeContext uint8

const (
	inDeclaration typeContext = iota
	inExpression              // after is or as, where they may be operators
)

func (p *parser) scanType(i int, context typeContext, depth int) int {
	if depth > maxTypeDepth {
		return -1
	}
	switch p.kindAt(i) {
	case tTypeKeyword:
		i++
	case tIdent:
		i = p.scanTypeName(i, depth)
	case tLParen:
		i = p.scanTupleType(i, depth)
	case tDelegate:
		i = p.scanFunctionPointer(i)
	default:
		return -1
	}
	for i >= 0 {
		end := p.scanTypeSuffix(i, context)
		if end < 0 {
			break
		}
		i = end
	}
	return i
}

func (p *parser) scanTypeName(i, depth int) int {
	for {
		i++
		if p.kindAt(i) == tLt {
			end := p.scanTypeArgs(i, depth+1)
			if end < 0 {
				return i
			}
			i = end
		}
		if k := p.kindAt(i); k != tDot && k != tColonColon || p.kindAt(i+1) != tIdent {
			return i
		}
		i++
	}
}

func (p *parser) scanTypeArgs(i, depth int) int {
	if end := p.scanCommas(i+1, tGt); end >= 0 {
		return end
	}
	for {
		i = p.scanType(i+1, inDeclaration, depth)
		if i < 0 {
			return -1
		}
		if p.kindAt(i) != tComma {
			return p.scanToken(i, tGt)
		}
	}
}

func (p *parser) scanTupleType(i, depth int) int {
	for count := 1; ; count++ {
		i = p.scanType(i+1, inDeclaration, depth+1)
		if i < 0 {
			return -1
		}
		if p.kindAt(i) == tIdent {
			i++
		}
		if p.kindAt(i) != tComma {
			if count < 2 {
				return -1
			}
			return p.scanToken(i, tRParen)
		}
	}
}

func (p *parser) scanFunctionPointer(i int) int {
	if p.kindAt(i+1) != tStar {
		return -1
	}
	i += 2
	if p.kindAt(i) == tIdent {
		i = p.scanAttributes(i + 1)
	}
	if p.kindAt(i) != tLt {
		return -1
	}
	return p.scanGroup(i, tLt, tGt)
}

func (p *parser) scanTypeSuffix(i int, context typeContext) int {
	switch p.kindAt(i) {
	case tLBracket:
		return p.scanCommas(i+1, tRBracket)
	case tStar:
		if context == inDeclaration {
			return i + 1
		}
	case tQuestion:
		next := p.kindAt(i + 1)
		if context == inDeclaration || !beginsExpr[next] {
			return i + 1
		}
		if end := p.scanCommas(i+2, tRBracket); next == tLBracket && end >= 0 && p.kindAt(end) != tColon {
			return i + 1
		}
	}
	return -1
}

func (p *parser) scanToken(i int, k kind) int {
	if p.kindAt(i) != k {
		return -1
	}
	return i + 1
}

func (p *parser) scanCommas(i int, closer kind) int {
	for p.kindAt(i) == tComma {
		i++
	}
	return p.scanToken(i, closer)
}

// scanGroup skips a balanced group of brackets. It fails at a semicolon.
func (p *parser) scanGroup(i int, opener, closer kind) int {
	for depth := 0; depth <= MaxDepth; i++ {
		switch p.kindAt(i) {
		case opener:
			depth++
		case closer:
			depth--
			if depth == 0 {
				return i + 1
			}
		case tEOF, tSemicolon:
			return -1
		}
	}
	return -1
}

// scanAttributes skips any attribute lists, and never fails.
func (p *parser) scanAttributes(i int) int {
	for p.kindAt(i) == tLBracket {
		end := p.scanGroup(i, tLBracket, tRBracket)
		if end < 0 {
			break
		}
		i = end
	}
	return i
}

// scanTypedName skips a type and the name that it declares.
func (p *parser) scanTypedName(i int) int {
	i = p.scanType(i, inDeclaration, 0)
	if i < 0 {
		return -1
	}
	return p.scanToken(i, tIdent)
}

// followedBy reports whether a scan succeeded and stopped at a token of the given kind.
func (p *parser) followedBy(end int, k kind) bool { return end >= 0 && p.kindAt(end) == k }

// atTypeArgs decides whether the current < opens type arguments in an expression.
func (p *parser) atTypeArgs() bool {
	end := p.scanTypeArgs(p.at, 0)
	if end < 0 {
		return false
	}
	switch p.kindAt(end) {
	case tLParen, tRParen, tRBracket, tRBrace, tColon, tSemicolon, tComma, tDot, tQuestion, tEq, tNe,
		tPipe, tCaret, tAndAlso, tOrElse, tAmp, tLBracket, tEOF, tHoleEnd, tHoleFormat, tIs, tAs, tArrow, tCoalesce:
		return true
	}
	return false
}

// onlyType reports whether the scanned type in tokens first to end could not be an expression.
func (p *parser) onlyType(first, end int) bool {
	return p.tokens[first].kind == tTypeKeyword || p.tokens[end-1].kind != tIdent && p.tokens[end-1].kind != tRParen
}

// atCast decides whether the current ( opens a cast.
func (p *parser) atCast() bool {
	end := p.scanType(p.at+1, inDeclaration, 0)
	if !p.followedBy(end, tRParen) {
		return false
	}
	next := p.kindAt(end + 1)
	if p.onlyType(p.at+1, end) {
		return beginsExpr[next] && !p.continuesPattern(end+1)
	}
	switch next {
	case tPlus, tMinus, tStar, tAmp, tCaret, tInc, tDec, tDotDot:
		return (next == tInc || next == tDec) && p.kindAt(end+2) == tIdent
	case tLBracket:
		return p.kindAt(end+2) == tRBracket
	case tBang:
		return beginsExpr[p.kindAt(end+2)]
	case tIdent:
		return p.isVariable(end + 1)
	}
	return beginsExpr[next]
}

// isVariable reports whether token i is a name, rather than a word that continues the expression before it.
func (p *parser) isVariable(i int) bool {
	if p.kindAt(i) != tIdent {
		return false
	}
	switch w := p.tokens[i].word; {
	case w == wWith:
		return p.kindAt(i+1) != tLBrace
	case w == wFrom:
		return p.queries == 0 || !p.startsQuery(i)
	case w > wFrom:
		return p.queries == 0
	}
	return !p.continuesPattern(i)
}

func (p *parser) continuesPattern(i int) bool {
	if w := p.wordAt(i); w != wAnd && w != wOr && w != wWhen {
		return false
	}
	next := p.kindAt(i + 1)
	return beginsExpr[next] || next == tLBrace || next >= tLt && next <= tGe
}

func (p *parser) startsQuery(i int) bool {
	return p.kindAt(i+1) == tIdent && p.kindAt(i+2) == tIn || p.followedBy(p.scanTypedName(i+1), tIn)
}

// atLambda decides whether a lambda starts here.
func (p *parser) atLambda() bool {
	switch p.kind {
	case tIdent:
		next := p.peek()
		if next == tArrow {
			return true
		}
		if next != tLParen && next != tIdent && next != tLt && next != tStatic && next != tTypeKeyword {
			return false
		}
	case tLParen, tLBracket, tStatic, tTypeKeyword, tRef:
	default:
		return false
	}
	i := p.scanAttributes(p.at)
	for p.isLambdaModifier(i) {
		i++
	}
	if p.kindAt(i) == tIdent && p.kindAt(i+1) == tArrow || p.startsLambdaParams(i) {
		return true
	}
	end := p.scanType(i, inDeclaration, 0)
	// In c ? (x) => y : z, "c ?" is not a nullable return type.
	return end >= 0 && (p.tokens[end-1].kind != tQuestion || p.kindAt(i) == tTypeKeyword) && p.startsLambdaParams(end)
}

func (p *parser) isLambdaModifier(i int) bool {
	k := p.kindAt(i)
	return k == tStatic || k == tRef || k == tReadonly || p.wordAt(i) == wAsync && p.kindAt(i+1) != tArrow
}

func (p *parser) startsLambdaParams(i int) bool {
	if p.kindAt(i) != tLParen {
		return false
	}
	switch p.kindAt(i + 1) {
	case tIdent, tRParen, tTypeKeyword, tLParen, tLBracket, tRef, tOut, tIn, tParams:
		return p.followedBy(p.scanGroup(i, tLParen, tRParen), tArrow)
	}
	return false
}
