package syntax

func (p *parser) file() *Namespace {
	p.seek(0)
	if p.repairing {
		p.countBraces()
	}
	root := &Namespace{Extent: Extent{0, int32(len(p.text))}}
	for p.namespaceBody(root, -1); p.kind != tEOF; p.namespaceBody(root, -1) {
		p.failHere(errEndOfFileExpected, "this '}' has no matching '{'")
		p.next()
	}
	return root
}

// namespaceBody reads up to a closing brace or the end of the file.
func (p *parser) namespaceBody(ns *Namespace, indent int) {
	for p.kind != tEOF {
		first := p.at
		switch {
		case p.kind == tRBrace:
			if !p.skipStrayBrace(indent) {
				return
			}
		case p.kind == tNamespace:
			if p.outdented(indent) {
				return
			}
			p.namespace(ns)
		case p.atUsingDirective():
			if len(ns.Types)+len(ns.Namespaces) > 0 {
				p.reportHere(errLateUsing, "a using directive must come before the types and namespaces beside it")
			}
			ns.Usings = append(ns.Usings, p.using())
		case p.kind == tExtern && p.wordAt(p.at+1) == wAlias:
			p.seek(p.at + 2)
			p.identifier()
			p.expect(tSemicolon)
		case p.accept(tSemicolon):
		default:
			p.namespaceMember(ns)
		}
		if p.recovering {
			p.synchronize(first)
		}
	}
}

func (p *parser) namespace(parent *Namespace) {
	if !p.enter() {
		return
	}
	defer p.leave()
	start, indent := p.start(), p.indentAt(p.at)
	p.next()
	ns := &Namespace{Name: p.namedType(inDeclaration).String()}
	parent.Namespaces = append(parent.Namespaces, ns)
	if p.accept(tSemicolon) {
		p.require(featureFileScopedNamespace, nameExtent(start, "namespace"))
		p.namespaceBody(ns, -1)
	} else {
		p.openBrace()
		p.recovering = false
		p.namespaceBody(ns, indent)
		p.closeBrace()
	}
	ns.Extent = p.extentFrom(start)
}

func (p *parser) atUsingDirective() bool {
	if p.kind != tUsing {
		return p.word() == wGlobal && p.peek() == tUsing
	}
	return p.peek() != tLParen && !p.followedBy(p.scanTypedName(p.at+1), tAssign)
}

func (p *parser) using() *Using {
	start := p.start()
	using := &Using{Global: p.acceptWord(wGlobal)}
	if using.Global {
		p.require(featureGlobalUsing, p.extentFrom(start))
	}
	p.next()
	if p.kind == tStatic {
		p.requireHere(featureUsingStatic)
	}
	using.Static = p.accept(tStatic)
	p.accept(tUnsafe)
	if p.kind == tIdent && p.peek() == tAssign {
		using.Alias = p.identifier()
		p.next()
	}
	if using.Alias == "" && !using.Static {
		using.Target = p.namedType(inDeclaration)
	} else {
		using.Target = p.typeRef()
	}
	if using.Alias != "" && using.Target.Kind != NamedType {
		p.require(featureAliasOfAnyType, using.Target.Extent)
	}
	p.expect(tSemicolon)
	using.Extent = p.extentFrom(start)
	return using
}

func (p *parser) namespaceMember(ns *Namespace) {
	first := p.at
	head, indent := p.memberHead()
	isGlobalAttribute := len(head.Attributes) > 0 && head.Attributes[0].isGlobal()
	switch {
	case p.atTypeDecl():
		if t := p.typeDecl(head, indent); t != nil {
			ns.Types = append(ns.Types, t)
		}
	case isGlobalAttribute || p.recovering:
	case ns.Name == "" && len(ns.Types)+len(ns.Namespaces) == 0 && !head.Modifiers.Has(memberOnly):
		p.seek(first)
		statement := p.discard(false, func() { p.statement() })
		p.require(featureTopLevelStatement, statement.Extent)
	case p.unclosed < 0 && len(ns.Types) > 0 && head.Modifiers != 0:
		p.failOutsideType("this member is outside its class; there is one '}' too many above")
		p.recovering = false
		owner := ns.Types[len(ns.Types)-1]
		p.seek(first)
		p.typeBody(owner, -1)
		p.accept(tRBrace)
		p.unclosed++
		owner.End = p.end()
	case p.scanType(p.at, inDeclaration, 0) >= 0 || p.at > first:
		p.failOutsideType("expected a class or another type but found " + p.describe())
	default:
		p.failHere(errEndOfFileExpected, "expected a class or another type but found "+p.describe())
	}
}

// failOutsideType reports a member that stands directly in a namespace, at its name if it has one.
func (p *parser) failOutsideType(message string) {
	name := max(p.at, p.scanTypedName(p.at)-1)
	p.failAt(errMemberInNamespace, p.extentOf(name), message)
}

func (a *Attribute) isGlobal() bool { return a.Target == "assembly" || a.Target == "module" }

// memberHead reads the attributes and modifiers that any declaration starts with.
func (p *parser) memberHead() (head Member, indent int) {
	head.Start, indent = p.start(), p.indentAt(p.at)
	for p.kind == tLBracket && !p.recovering {
		head.Attributes = p.attributes()
		// An assembly's attributes belong to no type, even if one follows.
		for len(head.Attributes) > 0 && head.Attributes[0].Target == "assembly" && p.atTypeAfterModifiers() {
			head.Attributes = head.Attributes[1:]
		}
	}
	head.Modifiers = p.modifiers()
	return head, indent
}

func (p *parser) atTypeAfterModifiers() bool {
	defer p.seek(p.at)
	p.modifiers()
	return p.atTypeDecl()
}

var contextualModifierOf = [256]Modifiers{
	wPartial: Partial, wAsync: Async, wRequired: Required, wFile: FileLocal, wScoped: Scoped,
}

func (p *parser) modifiers() (modifiers Modifiers) {
	for ; ; p.next() {
		switch contextual := contextualModifierOf[p.word()]; {
		case modifierOf[p.kind] != 0:
			if modifiers.Has(modifierOf[p.kind]&^Readonly) || p.kind == tReadonly && p.peek() == tReadonly {
				p.reportHere(errDuplicateModifier, "the modifier "+p.describe()+" is written twice")
			}
			modifiers |= modifierOf[p.kind]
		case contextual != 0 && p.wordIsModifier():
			modifiers |= contextual
		default:
			return modifiers
		}
	}
}

// wordIsModifier distinguishes the modifier in "async Task Run" from the type in "async x".
func (p *parser) wordIsModifier() bool {
	if next := p.peek(); next >= tTypeKeyword {
		return next != tIs && next != tAs && next != tSwitch
	}
	end := p.scanType(p.at+1, inDeclaration, 0)
	return end >= 0 && (p.kindAt(end) == tIdent || p.kindAt(end) >= tTypeKeyword)
}

func (p *parser) atTypeDecl() bool {
	switch p.kind {
	case tClass, tStruct, tInterface, tEnum:
		return true
	case tDelegate:
		return p.peek() != tStar
	}
	return p.word() == wRecord && (p.peek() == tIdent || p.peek() == tClass || p.peek() == tStruct)
}

var typeKindOf = [256]TypeKind{tStruct: Struct, tInterface: Interface, tEnum: Enum, tDelegate: Delegate}

// typeDecl reads a type declaration. It returns nil if the name is missing.
func (p *parser) typeDecl(head Member, indent int) *TypeDecl {
	if !p.enter() {
		return nil
	}
	defer p.leave()
	t := &TypeDecl{Modifiers: head.Modifiers, Attributes: head.Attributes, IsRecord: p.acceptWord(wRecord)}
	if t.IsRecord && p.kind == tIdent {
		p.require(featureRecord, p.extentOf(p.at-1))
	} else if t.IsRecord {
		p.require(featureRecordStruct, p.extentOf(p.at-1))
	}
	if p.kind != tIdent {
		t.Kind = typeKindOf[p.kind]
		p.next()
	}
	p.requireTypeHeader(t, head.Start)
	p.typeHeader(t)
	switch {
	case t.Kind == Delegate:
		p.expect(tSemicolon)
	case p.accept(tSemicolon):
		if !t.IsRecord && !t.HasParams {
			p.require(featureEmptyTypeBody, p.extentOf(p.at-1))
		}
	case !p.openTypeBody(indent):
	case t.Kind == Enum:
		p.enumBody(t)
	default:
		p.typeBody(t, indent)
		p.closeBrace()
	}
	t.Extent = p.extentFrom(head.Start)
	if t.Name == "" {
		return nil
	}
	return t
}

func (p *parser) typeHeader(t *TypeDecl) {
	if t.Kind == Delegate {
		p.paramModifiers()
		t.Returns = p.typeRef()
	}
	t.NamePos, t.Name = p.start(), p.identifier()
	if t.Modifiers.Has(FileLocal) {
		p.require(featureFileLocalType, p.extentFrom(t.NamePos))
	}
	t.TypeParams = p.typeParams()
	t.HasParams = p.kind == tLParen || t.Kind == Delegate
	if t.HasParams {
		start := p.start()
		t.Params = p.params(tLParen, tRParen, false)
		if !t.IsRecord && t.Kind != Delegate {
			p.require(featurePrimaryConstructor, p.extentFrom(start))
		}
	}
	for more := p.accept(tColon); more; more = p.more() {
		if base := p.typeRef(); base.End > base.Start {
			t.Bases = append(t.Bases, base)
		}
		if p.kind == tLParen {
			t.BaseArgs = p.args(tRParen)
		}
		if p.kind == tIdent && p.word() != wWhere && !p.firstOnLine(p.at) {
			p.failMissing(tComma)
		}
	}
	p.constraints(t.TypeParams)
}

// openTypeBody skips the rest of a broken header and the opening brace. It reports whether members follow.
func (p *parser) openTypeBody(indent int) bool {
	if p.kind != tLBrace {
		p.failMissing(tLBrace)
	}
	for p.kind != tLBrace && p.kind != tRBrace && p.kind != tLBracket && !p.atDeclaration() {
		if p.unclosed < 0 && p.firstOnLine(p.at) {
			break
		}
		p.next()
	}
	if p.kind != tLBrace && (p.unclosed >= 0 || p.indentAt(p.at) < indent) {
		return false
	}
	p.openBrace()
	p.recovering = false
	return true
}

func (p *parser) enumBody(t *TypeDecl) {
	p.eachItem(tRBrace, func() {
		start := p.start()
		m := Member{Kind: EnumMember, Attributes: p.attributes()}
		m.NamePos, m.Name = p.start(), p.identifier()
		if p.accept(tAssign) {
			m.Init = p.exprBody()
		}
		p.addMember(t, &m, start)
	})
}

func (p *parser) typeBody(t *TypeDecl, indent int) {
	for p.kind != tEOF && p.kind != tNamespace {
		if p.kind == tRBrace {
			if p.skipStrayBrace(indent) {
				continue
			}
			return
		}
		first, outdented := p.at, p.outdented(indent)
		head, memberIndent := p.memberHead()
		p.memberIndent = memberIndent
		switch {
		case !p.atTypeDecl():
			p.member(t, &head)
		case outdented:
			p.seek(first)
			return
		default:
			if nested := p.typeDecl(head, memberIndent); nested != nil {
				t.Nested = append(t.Nested, nested)
			}
			p.accept(tSemicolon)
		}
		if p.recovering {
			p.synchronize(first)
		}
	}
}
