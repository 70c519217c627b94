package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// nameOf returns the place of the name that a node declares.
func (b *binder) nameOf(node syntax.Node, name string) syntax.Extent {
	if where, isWritten := declaredName(b.file().Text, node, name); isWritten {
		return where
	}
	return node.Range()
}

// laterDeclaration finds a local that this scope's own statements declare after an offset.
func (b *binder) laterDeclaration(name string, after int32) *syntax.Declarator {
	for _, decl := range b.decls {
		for i := range decl.Vars {
			if declarator := &decl.Vars[i]; declarator.Start > after && declarator.Name == name {
				return declarator
			}
		}
	}
	return nil
}

func (b *binder) declares(name string) bool {
	isVisible := func(v *Variable) bool { return v.Name == name && !v.isHidden && (v.arm == nil || v.arm == b.block) }
	return slices.ContainsFunc(b.block.Vars, isVisible)
}

func (b *binder) hasParam(name string) bool {
	return b.block == b.fn.Body && slices.ContainsFunc(b.fn.Params, func(v *Variable) bool { return v.Name == name })
}

// checkNewName reports a local or a lambda's parameter whose name is taken. A local's scope is its whole block, so one
// that an outer block declares further down counts too.
func (b *binder) checkNewName(node syntax.Node, name string) {
	if name == "" || name == "_" || b.fn.Part == nil {
		return
	}
	isSameScope := true
	for place := b; place != nil; place = place.outer {
		if place.fn != b.fn && b.allows(syntax.FeatureShadowing) {
			return
		}
		isDeclared := place.declares(name)
		if isDeclared && isSameScope {
			about(b.report(errDuplicateLocal, b.nameOf(node, name), "%s is already declared here", name), name, nil)
			return
		}
		isDeclaredLater := !isSameScope && place.laterDeclaration(name, node.Range().Start) != nil
		if isDeclared || isDeclaredLater || place.hasParam(name) {
			const format = "%s cannot be declared here, since a scope around has a local or parameter of that name"
			about(b.report(errShadowingLocal, b.nameOf(node, name), format, name), name, nil)
			return
		}
		isSameScope = isSameScope && place.continuesOuter
	}
}

// checkParamNames checks the parameters of a lambda or local function. Where several are named _, those are discards.
func (b *binder) checkParamNames(params []symbols.Param) {
	discards := 0
	for _, param := range params {
		if param.Decl != nil {
			b.checkNewName(param.Decl, param.Name)
		}
		if param.Name == "_" {
			discards++
		}
	}
	for i := range params {
		if discards > 1 && params[i].Name == "_" {
			params[i].Name = ""
		}
	}
}

// refuseEarlyUse reports a name that means a local which is declared further down.
func (b *binder) refuseEarlyUse(n *syntax.Name) Expr {
	enclosing := b.scope.Enclosing()
	switch {
	case b.roleOf(n) == asHolder && b.scope.Find("", n.Name, nil).Found(): // it may mean the local's type
	case enclosing != nil && isField(b.lookup(enclosing, n.Name, false)):
		const format = "%s is used before it is declared; the local hides the field of that name in all of its block"
		about(b.report(errUsedEarlyHiding, n, format, n.Name), n.Name, nil)
	default:
		about(b.report(errUsedEarly, n, "%s is used before it is declared", n.Name), n.Name, nil)
	}
	return b.bad(n)
}

func isField(found []symbols.Ref) bool { return found != nil && found[0].Kind == symbols.Field }

// inferredValue binds the value of a var.
func (b *binder) inferredValue(declarator syntax.Declarator) Expr {
	if _, isBraces := declarator.Init.(*syntax.Initializer); isBraces {
		b.report(errVarWithBraces, declarator, "var needs new[] before these braces")
		return b.bad(declarator)
	}
	x := b.expr(declarator.Init)
	switch value := x.(type) {
	case *unboundLambda, *methodGroup:
		if group, isGroup := x.(*methodGroup); !isGroup || b.isSure(x) && b.surelyMismatches(group, b.intType) {
			b.require(syntax.FeatureInferredDelegate, x)
		}
		if lambda, isLambda := x.(*unboundLambda); isLambda && b.allows(syntax.FeatureInferredDelegate) &&
			slices.ContainsFunc(lambda.node.Params, func(p *syntax.Param) bool { return p.Type == nil }) {
			b.report(errUntypedLambda, x, "var needs the types of this lambda's parameters")
		}
	case *openExpr:
		b.refuseUntyped(declarator.Init, value)
	}
	if isNullLiteral(x) || x.Type() == b.voidType && b.isSure(x) {
		b.report(errVarWithoutType, declarator, "%s cannot take its type from %s", declarator.Name, describe(x))
		return b.bad(x, x)
	}
	if array, isArray := declarator.Init.(*syntax.NewArray); isArray && array.Stackalloc { // it is a pointer
		return b.bad(x, x)
	}
	return b.toNatural(x)
}

// refuseUntyped reports the value of a var, where that needs a type from its target.
func (b *binder) refuseUntyped(node syntax.Expr, open *openExpr) {
	const format = "var cannot take its type from %s; write the type"
	switch n := node.(type) {
	case *syntax.New:
		b.report(errUntypedNew, n, format, "new()")
	case *syntax.Default:
		b.report(errUntypedDefault, n, format, "default")
	case *syntax.Collection:
		b.report(errUntypedCollection, n, format, "[...]")
	case *syntax.Conditional:
		if b.hasSureBranches(open) {
			b.reportNoCommonType(open)
		}
	case *syntax.SwitchExpr:
		if b.hasSureBranches(open) {
			keyword, _ := findLastName(b.file().Text, syntax.Extent{Start: n.Start, End: n.Arms[0].Start}, "switch")
			b.report(errUntypedSwitch, keyword, "the arms of this switch have no common type")
		}
	}
}

func (b *binder) checkLocalDecl(n *syntax.LocalDecl) {
	switch {
	case n.Modifiers.Has(syntax.Static):
		b.report(errLocalModifier, wordAt(n.Start, "static"), "a local variable cannot be static; make it a field")
	case n.Modifiers.Has(syntax.Readonly) && !n.Modifiers.Has(syntax.Ref):
		b.report(errLocalModifier, wordAt(n.Start, "readonly"), "a local variable cannot be readonly")
	case len(n.Vars) > 1 && b.isVar(n.Type) && !b.scope.Find("", "var", nil).Found():
		where := syntax.Extent{Start: n.Start, End: n.Vars[len(n.Vars)-1].End}
		b.report(errVarWithSeveral, where, "var declares only one variable at a time")
	}
}

// checkCapture reports a variable of an enclosing function that this lambda or local function may not use.
func (b *binder) checkCapture(node syntax.Node, v *Variable) {
	if v.Name == "" || v == b.this || v.IsConst {
		return
	}
	for fn := b.fn; fn != nil && fn != v.Owner; fn = fn.Parent {
		if fn.isStatic && fn.IsLocalFunc() {
			about(b.report(errStaticCapture, node, "%s is static, so it cannot use %s", fn.Name, v.Name), v.Name, nil)
			return
		} else if fn.isStatic {
			about(b.report(errStaticLambdaCapture, node, "a static lambda cannot use %s", v.Name), v.Name, nil)
			return
		}
	}
	isPrimary := v.Owner.Member != nil && v.Owner.Member.IsPrimary
	if v.IsRef && !isPrimary && slices.Contains(v.Owner.Params, v) {
		const format = "%s is passed by reference, so a lambda or local function cannot use it; copy it to a local"
		about(b.report(errCapturedRef, node, format, v.Name), v.Name, nil)
	}
}

func (b *binder) checkLocalType(n *syntax.LocalDecl, declarator syntax.Declarator, t *Type) {
	switch {
	case t.IsStaticClass() && !t.IsApproximate():
		b.report(errStaticLocal, n.Type, "%s is a static class, so no variable can have that type", t)
	case b.isVar(n.Type) && declarator.Init == nil:
		b.report(errVarWithoutValue, declarator, "%s needs a value to take its type from", declarator.Name)
	}
}

func (b *binder) checkLocalFunc(n *syntax.LocalFunc, scope *symbols.Scope) {
	if slices.ContainsFunc(b.locals, func(fn *Function) bool { return fn.Name == n.Name }) {
		about(b.report(errDuplicateLocal, syntax.Head(n), "%s is already declared here", n.Name), n.Name, nil)
	}
	inner := *b
	inner.scope = scope
	inner.checkType(n.Returns)
	for _, param := range n.Params {
		inner.checkType(param.Type)
	}
}

func (b *binder) checkLabel(n *syntax.Labeled) {
	where := wordAt(n.Start, n.Label)
	if slices.ContainsFunc(b.labels, func(label *Label) bool { return label.Name == n.Label }) {
		about(b.report(errDuplicateLabel, where, "the label %s is already declared", n.Label), n.Label, nil)
	} else if b.label(n.Label) != nil {
		about(b.report(errShadowingLabel, where, "a block around this one has a label %s too", n.Label), n.Label, nil)
	}
}
