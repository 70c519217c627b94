package syntax

import "strings"

// require notes a use of a feature. Those in a body are noted only when the body itself is parsed.
func (p *parser) require(feature Feature, where Extent) {
	if p.version.lacks(feature) && !p.discarding() {
		p.tooNew = append(p.tooNew, p.version.refuse(feature, where))
	}
}

// requireHere notes that the current token is a use of a feature.
func (p *parser) requireHere(feature Feature) { p.require(feature, p.extentOf(p.at)) }

// requireModifier notes a feature if one of the tokens that start at an offset and are behind us is a modifier.
func (p *parser) requireModifier(feature Feature, start int32, modifier Modifiers) {
	for i := p.at - 1; p.version.lacks(feature) && i >= 0 && p.tokens[i].start >= start; i-- {
		t := p.tokens[i]
		if (modifierOf[t.kind] | paramModifierOf[t.kind] | contextualModifierOf[t.word]).Has(modifier) {
			p.require(feature, p.extentOf(i))
			return
		}
	}
}

// requireLiteral notes the features that the current literal's text uses.
func (p *parser) requireLiteral(text string) {
	switch p.kind {
	case tInteger, tReal:
		hasRadix := len(text) > 2 && text[0] == '0' && (text[1]|0x20 == 'x' || text[1]|0x20 == 'b')
		if hasRadix && text[1]|0x20 == 'b' {
			p.requireHere(featureBinaryLiteral)
		}
		if hasRadix && text[2] == '_' {
			p.requireHere(featureLeadingSeparator)
		} else if strings.Contains(text, "_") {
			p.requireHere(featureDigitSeparator)
		}
	case tString, tChar, tInterpStart:
		isRaw := strings.HasPrefix(strings.TrimLeft(text, "$"), `"""`)
		switch {
		case isRaw:
			p.requireHere(featureRawString)
		case strings.HasPrefix(text, "@$"):
			p.requireHere(featureAtDollar)
		case text[0] != '@' && strings.Contains(text, `\e`):
			if strings.Contains(strings.ReplaceAll(text, `\\`, ""), `\e`) {
				p.requireHere(featureEscapeE)
			}
		}
		if text[len(text)-1] == '8' {
			p.requireHere(featureUTF8String)
		}
	}
}

func nameExtent(pos int32, name string) Extent { return Extent{pos, pos + int32(len(name))} }

// requireTypeHeader notes the features of a type's modifiers, which the parser has just passed.
func (p *parser) requireTypeHeader(t *TypeDecl, start int32) {
	if t.Kind == Struct {
		p.requireModifier(featureReadonlyStruct, start, t.Modifiers&Readonly)
		p.requireModifier(featureRefStruct, start, t.Modifiers&Ref)
	}
}

// requireMember notes the features that a whole member uses.
func (p *parser) requireMember(t *TypeDecl, m *Member) {
	name := nameExtent(m.NamePos, m.Name)
	note := func(isUsed bool, feature Feature) {
		if isUsed {
			p.require(feature, name)
		}
	}
	has, isInstance := m.Modifiers.Has, !m.Modifiers.Has(Static|Const)
	note(has(Private) && has(Protected), featurePrivateProtected)
	note(has(Required), featureRequired)
	if has(Partial) {
		isExtended := has(memberOnly|Hides|Extern) || m.Type != nil && m.Type.Name != "void"
		note(m.Kind == Method && isExtended, featureExtendedPartial)
		note(m.Kind == Property || m.Kind == Indexer, featurePartialProperty)
		note(m.Kind == Event || m.Kind == Constructor, featurePartialEvent)
	}
	isGetOnly := len(m.Accessors) == 1 && m.Accessors[0].Name == "get" && !m.Accessors[0].Body.Exists()
	note(isGetOnly && m.Kind == Property && t.Kind != Interface && !has(Abstract|Extern), featureGetOnlyProperty)
	switch t.Kind {
	case Struct:
		note(isInstance && m.Init.Exists(), featureStructInitializer)
		note(isInstance && m.Kind == Constructor && len(m.Params) == 0, featureStructConstructor)
	case Interface:
		switch {
		case has(Static) && has(Abstract|Virtual):
			note(true, featureStaticAbstract)
		case m.Body.Exists() || m.Kind == Field && !isInstance:
			note(true, featureInterfaceBody)
		case len(m.Accessors) > 0 && m.Accessors[0].Body.Exists():
			p.require(featureInterfaceBody, nameExtent(m.Accessors[0].Start, m.Accessors[0].Name))
		default:
			note(has(memberOnly&^Override|Static), featureInterfaceModifier)
		}
	}
}

// requireMemberModifiers notes the features of a member's modifiers, once its kind is known from the current token.
func (p *parser) requireMemberModifiers(m *Member) {
	isField := p.kind == tSemicolon || p.kind == tAssign || p.kind == tComma
	switch has := m.Modifiers.Has; {
	case has(Ref) && isField:
		p.requireModifier(featureRefField, m.Start, Ref)
	case has(Ref):
		p.requireRef(m.Start, m.Modifiers)
	case has(Readonly) && !isField:
		p.requireModifier(featureReadonlyMember, m.Start, Readonly)
	}
}

// requireRef notes the features of the modifiers of a local or a return type.
func (p *parser) requireRef(start int32, modifiers Modifiers) {
	if modifiers.Has(Ref) {
		p.requireModifier(featureRefLocal, start, Ref)
		p.requireModifier(featureReadonlyRef, start, modifiers&Readonly)
	}
	if modifiers.Has(Scoped) {
		p.requireModifier(featureScoped, start, Scoped)
	}
}

// requireParam notes the features of a parameter's modifiers.
func (p *parser) requireParam(start int32, modifiers Modifiers, ofLambda bool) {
	p.requireModifier(featureReadonlyRef, start, modifiers&In)
	p.requireModifier(featureRefReadonlyParam, start, modifiers&Readonly)
	p.requireModifier(featureScoped, start, modifiers&Scoped)
	if ofLambda {
		p.requireModifier(featureLambdaParams, start, modifiers&Params)
	}
}

// isTypeOrConstant reports whether a pattern could be written before C# 7, after case or is.
func isTypeOrConstant(pattern Pattern, afterCase bool) bool {
	switch pattern := pattern.(type) {
	case *ConstantPattern:
		_, isLiteral := pattern.Value.(*Literal)
		return afterCase || !isLiteral
	case *TypePattern:
		return !afterCase && pattern.Name == "" && isBareType(pattern)
	case *VarPattern:
		return pattern.Name == "_"
	}
	return false
}

func isBareType(pattern *TypePattern) bool {
	return pattern.Type != nil && pattern.End == pattern.Type.End
}

// requireDeconstruction notes a deconstruction that both declares variables and assigns to others.
func (p *parser) requireDeconstruction(target *Tuple) {
	var declares, assigns bool
	for _, element := range target.Elements {
		switch x := element.Value.(type) {
		case *Declaration:
			declares = declares || x.Name != "_"
		case *Name:
			assigns = assigns || x.Name != "_"
		case *MemberAccess, *Index:
			assigns = true
		}
	}
	if declares && assigns {
		p.require(featureMixedDeconstruction, target.Extent)
	}
}

// requireAssignment notes the features of the assignment whose operator is the current width tokens.
func (p *parser) requireAssignment(op Op, target Expr, width int) {
	switch {
	case op == OpCoalesce:
		p.requireHere(featureCoalesceAssignment)
	case op == OpUshr:
		p.require(featureUnsignedShift, target.Range())
	case p.kindAt(p.at+width) == tRef:
		p.require(featureRefAssignment, p.extentOf(p.at+width))
	}
	switch target := target.(type) {
	case *ConditionalAccess:
		p.requireHere(featureConditionalAssignment)
	case *Tuple:
		p.requireDeconstruction(target)
	}
}

// requireDiscards notes each parameter named _ after the first.
func (p *parser) requireDiscards(params []*Param) {
	seen := false
	for _, param := range params {
		if seen && param.Name == "_" {
			p.require(featureLambdaDiscards, Extent{param.End - 1, param.End})
		}
		seen = seen || param.Name == "_"
	}
}
