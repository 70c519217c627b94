package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// delegateIn returns D for an expression tree's Expression<D>, and any other type unchanged.
func delegateIn(t *Type) *Type {
	if t.Arity == 1 && t.IsLibrary("System.Linq.Expressions", "Expression") {
		return t.Args[0]
	}
	return t
}

// mayTakeFunction reports whether the compiler may convert a lambda or method to a type that is no delegate.
func (b *binder) mayTakeFunction(to *Type) bool {
	takesDelegate := func(operator symbols.Ref) bool { return operand(operator).Kind == symbols.Delegate }
	if !b.isKnown(to) || slices.ContainsFunc(operators(nil, to, "op_Implicit"), takesDelegate) {
		return true
	}
	isGeneral := b.Universe.Known("System.MulticastDelegate").AssignableTo(to) ||
		to.Namespace != nil && to.Namespace.FullName == "System.Linq.Expressions"
	return isGeneral && b.allows(syntax.FeatureInferredDelegate)
}

// judgeLambda says why a parameter does not take a lambda.
func (b *binder) judgeLambda(lambda *unboundLambda, to *Type) misfitKind {
	to = delegateIn(to)
	if to.Kind != symbols.Delegate {
		if b.mayTakeFunction(to) {
			return unsure
		}
		return badArguments
	}
	params := paramsOf(invokeOf(to))
	fn := lambda.try(params)
	switch {
	case to.IsApproximate():
		return unsure
	case fn == nil && (len(params) != len(lambda.node.Params) || b.isKnown(to)):
		return badArguments
	case fn != nil && b.lacksReturn(fn, to):
		return badLambdaBody
	case fn == nil || len(fn.returns) == 0 && len(fn.bareReturns) == 0: // only its flow tells if it needs a return
		return unsure
	}
	result := b.resultFor(fn, invokeOf(to).Result())
	differs := func(x Expr) bool { return !b.converts(x, result) && b.surelyDiffers(x, result) }
	if result == b.voidType || len(fn.returns) == 0 || slices.ContainsFunc(returnedValues(fn), differs) {
		return badLambdaBody
	}
	return unsure
}

// lacksReturn reports whether a lambda must give a value, though nothing in it keeps it from running off its end.
func (b *binder) lacksReturn(fn *Function, delegate *Type) bool {
	result := b.resultFor(fn, invokeOf(delegate).Result())
	return result != b.voidType && b.isKnown(result) && !fn.IsPartial && !Any(fn.Body, func(node syntax.Node) bool {
		switch node.(type) {
		case *Return, *Throw, *Loop, *Goto, *Unknown:
			return true
		}
		return false
	})
}

// surelyMismatches reports whether no method of a group converts to a type.
func (b *binder) surelyMismatches(group *methodGroup, to *Type) bool {
	if group.owner != nil && (!b.isKnownItself(group.owner) || b.mayHaveMember(group.owner, group.name)) {
		return false
	}
	if to.Kind != symbols.Delegate {
		return !b.mayTakeFunction(to)
	}
	invoke := invokeOf(to)
	isUnknown := func(p symbols.Param) bool { return !b.isKnown(p.Type) || p.Modifiers.Has(syntax.In|syntax.Readonly) }
	if group.local != nil || slices.ContainsFunc(paramsOf(invoke), isUnknown) || !b.isKnown(invoke.Result()) ||
		group.allowsExtension && (b.hasExtension(group.name) || b.scope.MayLackExtension(group.name)) {
		return false
	}
	for _, m := range group.methods {
		if len(m.Params()) != len(invoke.Params()) {
			continue
		}
		single := *group
		single.methods = []symbols.Ref{m}
		if len(m.TypeParams()) > 0 || slices.ContainsFunc(paramsOf(m), isUnknown) || !b.isKnown(m.Result()) ||
			b.fitsDelegate(&single, to) {
			return false
		}
	}
	return true
}

// refuseFunction reports a lambda or method that does not convert to a type.
func (b *binder) refuseFunction(x Expr, to *Type) Expr {
	made := b.bad(x)
	made.T = to
	if group, isGroup := x.(*methodGroup); isGroup {
		if b.isKnown(to) && b.isSure(x) && b.surelyMismatches(group, to) {
			b.refuseGroup(group, to)
		}
	} else if lambda := x.(*unboundLambda); b.judgeLambda(lambda, to) == badArguments {
		b.refuseLambda(lambda, delegateIn(to))
	}
	return made
}

// hasSignatureOf reports whether a method of a group, static or not, takes a delegate's parameters.
func (b *binder) hasSignatureOf(group *methodGroup, delegate *Type) bool {
	either := *group
	either.allowsStatic, either.receiver = true, &Default{Typed: at(group, group.owner)}
	return b.chooseForDelegate(&either, paramsOf(invokeOf(delegate))) != nil
}

func (b *binder) refuseGroup(group *methodGroup, to *Type) {
	if to.Kind != symbols.Delegate {
		b.reportMethodAsValue(errMethodAsValue, group, group)
		return
	}
	invoke := invokeOf(to)
	params := paramsOf(invoke)
	wanted := invoke.Result().String() + " " + signatureOf("", params)
	if chosen := b.chooseForDelegate(group, params); chosen != nil {
		about(b.report(errWrongReturnType, group, "%s returns %s, but %s needs %s", group.name, chosen.ref.Result(), to,
			invoke.Result()), group.name, group.owner)
		return
	}
	if chosen := b.resolve(group.methods, group.typeArgs, placeholders(group, params)); chosen != nil {
		mark := b.mark()
		if b.refuseStaticness(group, chosen.ref.Member); b.mark() > mark {
			return
		}
	}
	d := about(b.report(errNoMatchingMethod, group, "no overload of %s fits %s, which is %s", group.name, to, wanted),
		group.name, group.owner)
	for _, m := range group.methods[:min(len(group.methods), maxNotes)] {
		d.Notes = append(d.Notes, m.Result().String()+" "+signatureOf(m.Name, paramsOf(m)))
	}
}

func (b *binder) reportMethodAsValue(code diag.Code, where syntax.Node, group *methodGroup) {
	if code == errMethodAsValue && group.node != nil {
		where = lastName(group.node)
	}
	about(b.report(code, where, "%s is a method; write () after it to call it", group.name), group.name, group.owner)
}

func (b *binder) refuseLambda(lambda *unboundLambda, to *Type) {
	head := syntax.Head(lambda.node)
	if to.Kind != symbols.Delegate {
		b.report(errLambdaAsValue, head, "a lambda cannot be converted to %s, which is no delegate", to)
		return
	}
	params := paramsOf(invokeOf(to))
	if len(params) != len(lambda.node.Params) {
		b.report(errDelegateArgCount, head, "%s takes %s, not %d", signatureOf(to.String(), params),
			counted(len(params), "parameter"), len(lambda.node.Params))
		return
	}
	b.report(errLambdaParams, head, "this lambda's parameters are not those of %s", signatureOf(to.String(), params))
	for i, written := range lambda.node.Params {
		if t := lambda.place.scope.Resolve(written.Type); t.Plain != params[i].Type.Plain && !t.HasMissing {
			b.report(errLambdaParamType, b.nameOf(written, written.Name), "%s is declared as %s, but must be %s",
				written.Name, t, params[i].Type)
		}
	}
}

// checkedReturns is closeReturns with errors. It hands the lambda's errors to the function around it.
func (b *binder) checkedReturns(lambda *unboundLambda, fn *Function, result *Type) {
	fn.Result = b.resultFor(fn, result)
	body, isExpr := lambda.node.Body.(syntax.Expr)
	for _, each := range fn.returns {
		place, x := each.place, each.stmt.X
		if fn.Result == b.voidType {
			each.stmt.X = place.toNatural(x)
			if isExpr {
				place.checkStatement(body)
			} else {
				place.report(errVoidLambdaReturn, wordAt(each.stmt.Start, "return"), "this lambda must return nothing")
			}
			continue
		}
		mark := place.mark()
		each.stmt.X = place.convert(x, fn.Result)
		if x.Type() != nil && place.mark() > mark {
			place.report(errLambdaReturn, x, "this lambda must return %s", fn.Result)
		}
	}
	if fn.Result != b.voidType && fn.Result.Kind != symbols.Missing {
		for _, start := range fn.bareReturns {
			b.report(errReturnNeedsValue, wordAt(start, "return"), "this lambda must return %s", fn.Result)
		}
	}
	b.add(fn.Errors...)
}

// operand binds a value that has no target type, and reports a method in its place under a code.
func (b *binder) operand(node syntax.Expr, code diag.Code) Expr { return b.operandOf(node, node, code) }

// operandOf is operand where the error is about a whole operation.
func (b *binder) operandOf(whole syntax.Node, node syntax.Expr, code diag.Code) Expr {
	x := b.expr(node)
	if group, isGroup := x.(*methodGroup); isGroup && b.isChecking {
		isAllowed := code == errMethodAsValue && b.allows(syntax.FeatureInferredDelegate)
		if !isAllowed && b.isSure(x) && b.surelyMismatches(group, b.intType) {
			b.reportMethodAsValue(code, whole, group)
			return b.bad(node, group.receiver)
		}
	}
	return b.toNatural(x)
}
