package syntax

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/csharp/diag"
)

func (p *parser) addMember(t *TypeDecl, m *Member, start int32) {
	if m.Name != "" {
		m.Extent = p.extentFrom(start)
		if p.version != 0 {
			p.requireMember(t, m)
		}
		t.Members = append(t.Members, p.members.add(*m))
	}
}

// member reads what follows a member's attributes and modifiers, which are in m.
func (p *parser) member(t *TypeDecl, m *Member) {
	switch {
	case p.word() == wExtension && t.Name != "extension" && (p.peek() == tLParen || p.peek() == tLt):
		p.extension(t)
	case p.kind == tIdent && p.peek() == tLParen:
		if p.tokenText() != t.Name && p.word() != wEscaped && t.Name != "" {
			p.failHere(errNoReturnType, "a method needs a return type, and a constructor the name of its class")
			return
		}
		m.Kind, m.NamePos, m.Name = Constructor, p.start(), p.identifier()
		p.method(m)
	case p.accept(tTilde):
		m.Kind, m.NamePos, m.Name = Destructor, p.start(), p.identifier()
		p.method(m)
	case p.kind == tImplicit || p.kind == tExplicit:
		p.conversion(m)
	case p.kind == tIdent || p.kind == tTypeKeyword || p.kind == tLParen || p.kind == tDelegate || p.kind == tEvent:
		if p.accept(tEvent) {
			m.Kind = Event
		}
		m.Type = p.typeRef()
		m.Explicit = p.explicitInterface()
		p.typedMember(t, m)
	case m.Start == p.start():
		p.failHere(errBadMemberToken, "expected a member but found "+p.describe())
	default:
		p.failHere(errBadMemberToken, "expected a type but found "+p.describe())
	}
	p.addMember(t, m, m.Start)
}

// extension reads a C# 14 extension block. Its members become static members of t,
// and its instance methods ordinary extension methods.
func (p *parser) extension(t *TypeDecl) {
	if !p.enter() {
		return
	}
	defer p.leave()
	indent, first := p.memberIndent, len(t.Members)
	p.requireHere(featureExtension)
	p.next()
	typeParams := p.typeParams()
	p.expect(tLParen)
	start := p.start()
	receiver := &Param{Attributes: p.attributes(), Modifiers: p.paramModifiers() | This, Type: p.typeRef()}
	receiver.Name = p.patternVariable()
	receiver.Extent = p.extentFrom(start)
	p.expect(tRParen)
	p.constraints(typeParams)
	if p.openTypeBody(indent) {
		p.typeBody(t, indent)
		p.closeBrace()
	}
	for _, m := range t.Members[first:] {
		if m.Kind == Method && !m.Modifiers.Has(Static) {
			m.Params = slices.Concat([]*Param{receiver}, m.Params)
		}
		m.Modifiers |= Static
		m.TypeParams = slices.Concat(typeParams, m.TypeParams)
	}
}

func (p *parser) typedMember(t *TypeDecl, m *Member) {
	m.NamePos = p.start()
	switch {
	case p.accept(tOperator):
		p.operator(m)
		return
	case p.accept(tThis):
		m.Kind, m.Name = Indexer, "Item"
		m.Params = p.params(tLBracket, tRBracket, false)
		p.property(m)
		return
	case modifierOf[p.kind] != 0 && !p.firstOnLine(p.at):
		p.failHere(errModifierAfterType, "the modifier "+p.describe()+" must come before the member's type")
		return
	case p.kind != tIdent && m.Explicit == nil:
		p.failHere(errBadMemberToken, "expected the member's name but found "+p.describe())
		return
	}
	m.Name = p.identifier()
	if m.Name == "" {
		return
	}
	p.requireMemberModifiers(m)
	switch {
	case p.kind == tLParen || p.kind == tLt:
		m.Kind, m.TypeParams = Method, p.typeParams()
		p.method(m)
	case p.kind == tLBrace || p.kind == tArrow || p.unclosed < 0 && p.atAccessor():
		if m.Kind != Event {
			m.Kind = Property
		}
		p.property(m)
	default:
		p.fields(t, m)
	}
}

// explicitInterface reads the "IList<T>." before a member's name, if there is one.
func (p *parser) explicitInterface() (t *TypeRef) {
	start := p.start()
	for parts := 0; p.kind == tIdent && p.typeFits(parts); parts++ {
		next := p.peek()
		if next != tDot && next != tColonColon && (next != tLt || !p.followedBy(p.scanTypeArgs(p.at+1, 0), tDot)) {
			break
		}
		t = &TypeRef{Qualifier: t, Name: p.identifier()}
		if p.accept(tColonColon) {
			t.rare = &rareTypeParts{alias: t.Name}
			t.Name = p.identifier()
		}
		if p.kind == tLt {
			t.Args = p.typeArgs()
		}
		t.Extent = p.extentFrom(start)
		p.expect(tDot)
	}
	return t
}

// fields adds every declarator but the last, which it leaves in m.
func (p *parser) fields(t *TypeDecl, m *Member) {
	for {
		if m.Modifiers.Has(Fixed) && p.kind == tLBracket {
			p.args(tRBracket)
		}
		p.refuseBrackets()
		if p.accept(tAssign) {
			m.Init = p.exprBody()
		}
		if p.recovering || p.kind != tComma {
			break
		}
		p.addMember(t, m, m.Start)
		p.next()
		m.Init = Body{}
		m.NamePos, m.Name = p.start(), p.identifier()
	}
	p.endDeclarators()
	p.endExprBody(&m.Init)
}

// refuseBrackets fails at brackets after a variable's name, as C and Java write an array.
func (p *parser) refuseBrackets() {
	if p.kind == tLBracket && !p.firstOnLine(p.at) {
		p.failHere(errBracketsAfterName, "the brackets of an array go after the type, not after the name")
	}
}

// endDeclarators fails with the compiler's code if a list of variables is followed by stray punctuation.
func (p *parser) endDeclarators() {
	if p.kind > tRBrace && p.kind < tTypeKeyword && p.kind != tSemicolon && p.kind != tColon && !beginsExpr[p.kind] {
		p.failExpected(errTokenExpected, "',' or ';'")
	}
}

func (p *parser) method(m *Member) {
	failures := p.failures
	m.Params = p.params(tLParen, tRParen, false)
	p.constraints(m.TypeParams)
	if m.Kind == Constructor && p.accept(tColon) {
		m.Chain = p.discard(true, p.constructorChain)
	}
	for p.recovering && p.kind != tLBrace && p.kind != tRBrace && p.kind != tSemicolon && !p.atDeclaration() {
		p.next()
	}
	if p.kind == tArrow && (m.Kind == Constructor || m.Kind == Destructor) {
		p.requireHere(featureAccessorArrow)
	} else if p.kind == tArrow {
		p.requireHere(featureExpressionBody)
	}
	m.Body = p.body(errSemicolonExpected)
	p.refuseSemicolon(m.Body.Exists() && !m.Body.IsExpr)
	m.Body.Broken = m.Body.Exists() && p.failures > failures
}

// refuseSemicolon skips and reports a semicolon after a member that ends in a block.
func (p *parser) refuseSemicolon(isAfterBlock bool) {
	if isAfterBlock && p.kind == tSemicolon {
		p.reportHere(errSemicolonAfterBlock, "a ';' may not follow the braces of a method or property")
		p.next()
	}
}

func (p *parser) constructorChain() {
	if p.kind != tBase && p.kind != tThis {
		p.failExpected(errThisOrBaseExpected, "'base' or 'this'")
		return
	}
	p.next()
	if p.kind != tLParen {
		p.failMissing(tLParen)
		return
	}
	p.args(tRParen)
}

func (p *parser) conversion(m *Member) {
	name := "Implicit"
	if p.kind == tExplicit {
		name = "Explicit"
	}
	p.next()
	m.Explicit = p.explicitInterface()
	m.NamePos = p.start()
	p.expect(tOperator)
	m.Kind, m.Name = Operator, p.operatorPrefix()+name
	m.Type = p.typeRef()
	p.method(m)
}

func (p *parser) operatorPrefix() string {
	if p.accept(tChecked) {
		p.require(featureCheckedOperator, p.extentOf(p.at-1))
		return "op_Checked"
	}
	return "op_"
}

var (
	unaryOperatorNames = map[kind]string{
		tPlus: "UnaryPlus", tMinus: "UnaryNegation", tBang: "LogicalNot", tTilde: "OnesComplement",
		tInc: "Increment", tDec: "Decrement", tTrue: "True", tFalse: "False",
	}
	binaryOperatorNames = map[Op]string{
		OpAdd: "Addition", OpSub: "Subtraction", OpMul: "Multiply", OpDiv: "Division", OpRem: "Modulus",
		OpAnd: "BitwiseAnd", OpOr: "BitwiseOr", OpXor: "ExclusiveOr", OpShl: "LeftShift", OpShr: "RightShift",
		OpUshr: "UnsignedRightShift", OpEq: "Equality", OpNe: "Inequality", OpLt: "LessThan",
		OpLe: "LessThanOrEqual", OpGt: "GreaterThan", OpGe: "GreaterThanOrEqual",
	}
)

func (p *parser) operator(m *Member) {
	prefix := p.operatorPrefix()
	op, prec, width := p.binaryOperator()
	op = cmp.Or(op, assignmentOperators[p.kind])
	unary, binary := unaryOperatorNames[p.kind], binaryOperatorNames[op]
	if unary == "" && binary == "" {
		p.failHere(errOperatorExpected, "expected an operator but found "+p.describe())
		return
	}
	if op == OpUshr {
		p.requireHere(featureUnsignedShift)
	}
	if binary != "" && prec == precNone {
		p.requireHere(featureCompoundOperator)
		binary += "Assignment"
	}
	p.seek(p.at + width)
	p.method(m)
	m.Kind, m.Name = Operator, prefix+binary
	if binary == "" || unary != "" && len(m.Params) == 1 {
		m.Name = prefix + unary
	}
}

func (p *parser) atAccessor() bool {
	w := p.word()
	return w == wGet || w == wSet || w == wInit || w == wAdd || w == wRemove
}

func (p *parser) property(m *Member) {
	if p.kind == tArrow {
		start := p.start()
		p.requireHere(featureExpressionBody)
		body := p.body(errSemicolonExpected)
		m.Accessors = []*Accessor{{Extent: p.extentFrom(start), Name: "get", Body: body}}
		return
	}
	if p.kind != tLBrace && m.Kind != Indexer {
		p.failExpected(errSemicolonExpected, "'{'")
	}
	p.openBrace()
	for p.kind != tRBrace && p.kind != tEOF {
		first, start := p.at, p.start()
		p.attributes()
		modifiers := p.modifiers()
		if !p.atAccessor() {
			p.seek(first)
			if p.endsBody() {
				break
			}
			p.failExpected(errAccessorExpected, "'get' or 'set'")
			p.synchronize(first)
			continue
		}
		p.memberIndent = p.indentAt(first)
		if p.word() == wInit {
			p.requireHere(featureInitAccessor)
		}
		accessor := &Accessor{Modifiers: modifiers, Name: p.identifier()}
		if p.kind == tArrow {
			p.requireHere(featureAccessorArrow)
		}
		accessor.Body = p.body(errAccessorBody)
		accessor.Extent = p.extentFrom(start)
		m.Accessors = append(m.Accessors, accessor)
	}
	p.closeBrace()
	p.refuseSemicolon(true)
	if p.accept(tAssign) {
		p.require(featurePropertyInitializer, p.extentOf(p.at-1))
		m.Init = p.exprBody()
		p.endExprBody(&m.Init)
	}
}

// body reads a block, "=> value;" or a lone semicolon. The code is for when there is none of them.
func (p *parser) body(missing diag.Code) (b Body) {
	switch {
	case p.accept(tSemicolon):
	case p.accept(tArrow):
		b = p.exprBody()
		p.endExprBody(&b)
	case p.kind == tLBrace:
		b = p.discard(false, func() { p.blockAt(p.memberIndent) })
	case p.unclosed < 0 && !p.atDeclaration():
		b = p.discard(false, func() {
			p.failExpected(missing, "'{'")
			p.blockAt(p.memberIndent)
		})
	default:
		p.failExpected(missing, "'{' or ';'")
	}
	return b
}

func (p *parser) exprBody() Body { return p.discard(true, func() { p.initialValue() }) }

func (p *parser) endExprBody(b *Body) {
	if !p.expect(tSemicolon) && b.Exists() {
		b.Broken = true
	}
}

// discard runs read only to find syntax errors. It drops the nodes and returns the extent that was read.
func (p *parser) discard(isExpr bool, read func()) Body {
	start, failures := p.start(), p.failures
	p.scratch.reset()
	p.nodes = p.scratch
	read()
	p.nodes = &p.kept
	b := Body{Extent: p.extentFrom(start), IsExpr: isExpr, Broken: p.failures > failures}
	if b.Broken && !b.Exists() {
		// An empty extent would mean "no body", so extend it over the previous token.
		b.Extent = Extent{p.tokens[max(p.at-1, 0)].start, p.end()}
	}
	return b
}

// skipBraces skips the block that the current { opens, and reports whether it did. It does so only with SkipBodies, and
// only if lookahead has not lexed the block already.
func (p *parser) skipBraces() bool {
	if !p.pauseAtBrace || p.kind != tLBrace || p.at != len(p.tokens)-1 || !p.discarding() {
		return false
	}
	p.skipBlock()
	p.next()
	p.expect(tRBrace)
	return true
}
