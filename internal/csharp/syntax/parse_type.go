package syntax

import "math"

func (p *parser) typeRef() *TypeRef { return p.typeIn(inDeclaration) }

func (p *parser) typeIn(context typeContext) *TypeRef {
	start := p.start()
	if !p.enter() {
		return p.nodes.types.add(TypeRef{Extent: Extent{start, start}})
	}
	var t *TypeRef
	switch p.kind {
	case tTypeKeyword:
		t = p.keywordType()
	case tLParen:
		t = p.tupleType()
	case tDelegate:
		t = p.functionPointerType()
	case tIdent:
		t = p.namedType(context)
	default:
		p.failExpected(errTypeExpected, "a type")
		t = p.nodes.types.add(TypeRef{Extent: Extent{start, start}})
	}
	if p.kind == tLBracket || p.kind == tQuestion || p.kind == tStar {
		t = p.typeSuffixes(t, context)
	}
	p.leave()
	return t
}

func (p *parser) keywordType() *TypeRef {
	start, name := p.start(), p.tokenText()
	p.next()
	return p.nodes.types.add(TypeRef{Extent: p.extentFrom(start), Kind: KeywordType, Name: name})
}

func (p *parser) namedType(context typeContext) *TypeRef {
	start := p.start()
	var t *TypeRef
	for links := 0; ; links++ {
		t = p.nodes.types.add(TypeRef{Qualifier: t, Name: p.identifier()})
		if links == 0 && p.accept(tColonColon) {
			t.rare = &rareTypeParts{alias: t.Name}
			t.Name = p.identifier()
		}
		if p.kind == tLt && (context == inDeclaration || p.scanTypeArgs(p.at, 0) >= 0) {
			t.Args = p.typeArgs()
		}
		t.Extent = p.extentFrom(start)
		if p.recovering || !p.typeFits(links) || !p.accept(tDot) {
			return t
		}
	}
}

// typeFits reports whether a type with this many parts may have another.
func (p *parser) typeFits(parts int) bool {
	if parts > maxTypeDepth {
		p.failHere(errLimit, tooDeep(maxTypeDepth))
	}
	return parts <= maxTypeDepth
}

func (p *parser) typeArgs() []*TypeRef {
	omitted := p.scanCommas(p.at+1, tGt) >= 0
	p.next()
	mark := len(p.stack.types)
	for more := true; more; more = p.more() {
		var arg *TypeRef
		if omitted {
			arg = &TypeRef{Extent: p.extentFrom(p.start()), Kind: OmittedType}
		} else {
			arg = p.typeRef()
		}
		p.stack.types = append(p.stack.types, arg)
	}
	p.expect(tGt)
	return p.nodes.typeLists.take(&p.stack.types, mark)
}

func (p *parser) tupleType() *TypeRef {
	start := p.start()
	t := &TypeRef{Kind: TupleType, rare: &rareTypeParts{}}
	p.next()
	for more := true; more; more = p.more() {
		t.Args = append(t.Args, p.typeRef())
		name := ""
		if p.kind == tIdent {
			name = p.identifier()
		}
		t.rare.tupleNames = append(t.rare.tupleNames, name)
	}
	if len(t.Args) < 2 {
		p.failMissing(tComma)
	}
	p.expect(tRParen)
	t.Extent = p.extentFrom(start)
	p.require(featureTuple, t.Extent)
	return t
}

func (p *parser) functionPointerType() *TypeRef {
	start := p.start()
	t := &TypeRef{Kind: FunctionPointerType}
	p.next()
	p.expect(tStar)
	if p.accept(tIdent) {
		p.seek(p.scanAttributes(p.at))
	}
	for more := p.expect(tLt); more; more = p.more() {
		p.paramModifiers()
		t.Args = append(t.Args, p.typeRef())
	}
	p.expect(tGt)
	t.Extent = p.extentFrom(start)
	p.require(featureFunctionPointer, t.Extent)
	return t
}

func (p *parser) typeSuffixes(t *TypeRef, context typeContext) *TypeRef {
	var innermost *TypeRef // of a run of ranks, in which the first written is the outermost
	for parts := 0; ; parts++ {
		end := p.scanTypeSuffix(p.at, context)
		if end < 0 || !p.typeFits(parts) {
			return t
		}
		suffix := p.nodes.types.add(TypeRef{Extent: Extent{t.Start, p.tokens[end-1].end}, Elem: t})
		switch p.kind {
		case tQuestion:
			if t.Kind == ArrayType || t.Kind == KeywordType && (t.Name == "string" || t.Name == "object") {
				p.requireHere(FeatureNullableReference)
			}
			suffix.Kind = NullableType
			t, innermost = suffix, nil
		case tStar:
			suffix.Kind = PointerType
			t, innermost = suffix, nil
		default:
			suffix.Kind, suffix.Rank = ArrayType, rank(end-p.at-1)
			if innermost == nil {
				t = suffix
			} else {
				suffix.Elem = innermost.Elem
				innermost.Elem = suffix
				t.End = suffix.End
			}
			innermost = suffix
		}
		p.seek(end)
	}
}

func rank(dimensions int) uint8 { return uint8(min(dimensions, math.MaxUint8)) }

func (p *parser) typeParams() (params []*TypeParam) {
	if !p.accept(tLt) {
		return nil
	}
	for more := true; more; more = p.more() {
		p.attributes()
		start := p.start()
		param := &TypeParam{Variance: p.paramModifiers(), Name: p.identifier()}
		param.Extent = p.extentFrom(start)
		params = append(params, param)
	}
	p.expect(tGt)
	return params
}

// constraints reads where clauses into the type parameters that they name.
func (p *parser) constraints(params []*TypeParam) {
	for !p.recovering && p.acceptWord(wWhere) {
		name := p.identifier()
		param := &TypeParam{} // a clause for an unknown name is read and dropped
		for _, candidate := range params {
			if candidate.Name == name {
				param = candidate
			}
		}
		for more := p.expect(tColon); more; more = p.more() {
			p.constraint(param)
		}
	}
}

func (p *parser) constraint(param *TypeParam) {
	switch text := p.tokenText(); {
	case p.accept(tClass):
		param.IsClass = true
		p.accept(tQuestion)
	case text == "struct" || text == "unmanaged":
		param.IsStruct = true
		p.next()
	case text == "default" || text == "notnull":
		p.next()
	case p.accept(tNew):
		param.HasNew = true
		p.expect(tLParen)
		p.expect(tRParen)
	case p.word() == wAllows && p.peek() == tRef:
		p.requireHere(featureAllowsRefStruct)
		p.seek(p.at + 2)
		p.expect(tStruct)
	default:
		param.Constraints = append(param.Constraints, p.typeRef())
	}
}

var paramModifierOf = [256]Modifiers{tRef: Ref, tOut: Out, tIn: In, tThis: This, tParams: Params, tReadonly: Readonly}

func (p *parser) paramModifiers() (modifiers Modifiers) {
	for ; ; p.next() {
		switch {
		case paramModifierOf[p.kind] != 0:
			modifiers |= paramModifierOf[p.kind]
		case p.word() == wScoped && (paramModifierOf[p.peek()] != 0 || p.scanTypedName(p.at+1) >= 0):
			modifiers |= Scoped
		default:
			return modifiers
		}
	}
}

// params reads a parameter list with its brackets. Only a lambda's may leave types out.
func (p *parser) params(opener, closer kind, ofLambda bool) []*Param {
	if !p.expect(opener) || p.accept(closer) {
		return nil
	}
	mark := len(p.stack.params)
	for more := true; more; more = p.more() {
		start := p.start()
		param := Param{Attributes: p.attributes(), Modifiers: p.paramModifiers()}
		if param.Modifiers != 0 {
			p.requireParam(start, param.Modifiers, ofLambda)
		}
		mayOmitType := ofLambda || p.tokenText() == "__arglist"
		if !mayOmitType || p.peek() != tComma && p.peek() != closer {
			param.Type = p.typeRef()
		}
		if param.Type == nil && param.Modifiers != 0 {
			p.require(featureUntypedLambdaModifier, p.extentFrom(start))
		}
		param.Name = p.identifier()
		if p.accept(tAssign) {
			if ofLambda {
				p.require(featureLambdaDefault, p.extentOf(p.at-1))
			}
			param.Default = p.expr()
		}
		if param.Type == nil && !ofLambda {
			continue
		}
		param.Extent = p.extentFrom(start)
		p.stack.params = append(p.stack.params, p.nodes.params.add(param))
	}
	if p.kind == tIdent || p.kind == tTypeKeyword {
		p.failMissing(tComma)
	}
	p.expect(closer)
	return p.nodes.paramLists.take(&p.stack.params, mark)
}

func (p *parser) attributes() (attributes []*Attribute) {
	for !p.recovering && p.accept(tLBracket) {
		target := ""
		if p.peek() == tColon {
			target = p.tokenText()
			p.seek(p.at + 2)
		}
		if p.kind == tRBracket {
			p.failExpected(errNameExpected, "an attribute")
		}
		p.eachItem(tRBracket, func() {
			start := p.start()
			attribute := &Attribute{Target: target, Type: p.namedType(inDeclaration)}
			if attribute.Type.Args != nil {
				p.require(featureGenericAttribute, attribute.Type.Extent)
			}
			if p.kind == tLParen {
				attribute.Args = p.args(tRParen)
			}
			attribute.Extent = p.extentFrom(start)
			attributes = append(attributes, attribute)
		})
	}
	return attributes
}
