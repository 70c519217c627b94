package bind

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// checkedCall is the end of call, with errors. doubts is the count from before the callee was bound.
func (b *binder) checkedCall(n *syntax.Call, callee Expr, doubts int) Expr {
	if _, isGroup := callee.(*methodGroup); !isGroup {
		callee = b.delegateGroup(n, callee)
	}
	args := b.args(n.Args)
	b.checkArgumentOrder(n.Args)
	group, isGroup := callee.(*methodGroup)
	if !isGroup {
		return b.bad(n, append(operandsOf(args), callee)...).invoked()
	}
	if access, isAccess := n.Fun.(*syntax.MemberAccess); !isAccess || access.NamePos != 0 { // else it is a query's
		group.site = n.Fun
	}
	mark, hasDoubtfulInput := b.mark(), b.doubts != doubts
	x := b.invokeGroup(n, group, args)
	if _, hasFailed := x.(*Unknown); hasFailed || b.doubts == doubts || b.hasOneResult(group) {
		return x
	}
	if hasDoubtfulInput && (len(group.methods) != 1 || len(group.methods[0].TypeParams()) > 0) {
		b.keepLookupErrors(mark) // a lambda may have been given the wrong parameters
	}
	if hasDoubtfulInput || isBad(x) {
		return b.bad(n, x)
	}
	return x
}

// delegateGroup turns a value that is called into its Invoke.
func (b *binder) delegateGroup(n *syntax.Call, callee Expr) Expr {
	switch n.Fun.(type) {
	case *syntax.Name, *syntax.MemberAccess:
		if holder, isContainer := callee.(*container); isContainer && holder.entity.Type != nil {
			b.reportTypeCalled(lastName(n.Fun), holder.entity.Type)
			return b.bad(n)
		}
		callee = b.checkUse(n.Fun, callee, asValue)
	case *syntax.BaseExpr:
		b.report(errBareBase, n.Fun, "base(...) belongs before a constructor's body, after a colon")
		return b.bad(n)
	}
	callee = b.toNatural(callee)
	if callee.Type().Kind == symbols.Delegate {
		return b.instanceMember(n, callee, "Invoke", nil, true)
	}
	if b.isSure(callee) {
		b.report(errMethodExpected, n.Fun, "a value of type %s cannot be called", callee.Type())
	}
	return callee
}

func (b *binder) reportTypeCalled(where syntax.Node, t *Type) {
	about(b.report(errNotInvocable, where, "%s is a type; to make one, write new before it", t), t.Name, nil)
}

// hasOneResult reports whether a call has the same type whichever overload it means.
func (b *binder) hasOneResult(group *methodGroup) bool {
	if group.local != nil {
		return group.local.ownTypeParams == nil
	}
	if group.methods == nil || group.allowsExtension && b.hasExtension(group.name) {
		return false
	}
	first := group.methods[0]
	differs := func(m symbols.Ref) bool {
		if len(m.TypeParams()) > 0 && group.typeArgs == nil && m.Type().IsOpen {
			return true
		}
		return m.Result() != first.Result()
	}
	return !slices.ContainsFunc(group.methods, differs) && !group.owner.MayLackMember(group.name)
}

func (b *binder) checkArgumentOrder(args []syntax.Arg) {
	for i := 1; i < len(args); i++ {
		if args[i].Name == "" && args[i-1].Name != "" {
			b.require(syntax.FeatureNamedBeforePositional, args[i].Value)
			return
		}
	}
}

// checkChosen reports what is wrong with a call although an overload takes its arguments.
func (b *binder) checkChosen(group *methodGroup, chosen *candidate, args []argument) {
	b.checkModes(chosen, args)
	m := chosen.ref
	if m.Member == nil {
		return
	}
	b.checkObsolete(group.site, m.Member)
	b.checkAmbiguity(lastName(group.site), chosen, args)
	b.checkTwinExtensions(group, chosen, args)
	if _, isBase := group.receiver.(*baseRef); isBase && m.IsVirtual() && b.isKnown(group.owner) {
		if group.owner.Dispatch(m).Modifiers.Has(syntax.Abstract) {
			about(b.report(errAbstractBase, group.site, "%s is abstract in the base class, so it cannot be called",
				m.Name), m.Name, group.owner)
		}
	}
	if len(group.methods) != 1 {
		return
	}
	if group.typeArgs != nil {
		b.add(b.unmetConstraints(lastName(group.site), m)...)
	}
	if chosen.omitted > 0 && m.IsVirtual() && b.match(b.asCalled(group, m).Params(), args, chosen.isExpanded) == nil {
		b.refuseCall(group, args) // the override has no default where the first declaration has one
	}
}

// checkModes reports ref in place of out, and the reverse.
func (b *binder) checkModes(chosen *candidate, args []argument) {
	for i, arg := range args {
		wanted := chosen.params[chosen.slots[i]].Modifiers & (syntax.Ref | syntax.Out)
		if arg.mode != 0 && arg.mode != wanted && (chosen.ref.Member == nil || !chosen.ref.Owner.IsApproximate()) {
			if chosen.rival == nil {
				b.report(errMissingMode, arg.x, "argument %d must be passed with %s", i+1, modeName(wanted))
			}
		}
	}
}

func modeName(mode syntax.Modifiers) string {
	if mode.Has(syntax.Out) {
		return "out"
	}
	return "ref"
}

// findRival notes another overload that the best one does not beat.
func (b *binder) findRival(best *candidate, found []*candidate, args []argument) {
	for _, other := range found {
		if other != best && b.compare(best, other, args) <= 0 {
			best.rival = other
		}
	}
}

// checkAmbiguity keeps to plain overloads and plain arguments, where every rule of the compiler is ours too.
func (b *binder) checkAmbiguity(where syntax.Node, chosen *candidate, args []argument) {
	rival := chosen.rival
	if rival == nil || rival.ref.In != chosen.ref.In || !b.isKnown(chosen.ref.In) || chosen.ref.In.IsOtherVersion() {
		return
	}
	for _, c := range [...]*candidate{chosen, rival} {
		mayHavePriority := b.allows(syntax.FeatureParamsCollection) &&
			(c.ref.Owner.Origin == symbols.Library || len(c.ref.Decl().Attributes) > 0)
		if c.isExpanded || c.omitted > 0 || c.ref.TypeArgs != nil || mayHavePriority || !b.areKnown(c.types) ||
			slices.ContainsFunc(c.types, isSpan) || slices.ContainsFunc(c.types, b.isNative) {
			return
		}
	}
	isPlain := func(x Expr) bool {
		_, isTuple := x.(*openTuple)
		return isNullLiteral(x) ||
			x.Type() != nil && !isTuple && b.isSure(x) && !b.isInterpolated(x) && !b.isNative(x.Type())
	}
	differs := false
	for i, arg := range args {
		ours, theirs := chosen.types[i], rival.types[i]
		if !isPlain(arg.x) || ours.Plain != theirs.Plain && (ours.Kind == symbols.Delegate || ours.Arity > 0) {
			return
		}
		differs = differs || ours.Plain != theirs.Plain
	}
	if differs && b.compare(chosen, rival, args) == 0 {
		name := calledName(chosen.ref.Member)
		ours, theirs := signatureOf(name, paramsOf(chosen.ref)), signatureOf(name, paramsOf(rival.ref))
		about(b.report(errAmbiguousCall, where, "this call could mean %s or %s", ours, theirs), name, chosen.ref.In)
	}
}

// checkTwinExtensions reports an extension method that two of the shard's classes declare alike, as two packs may.
func (b *binder) checkTwinExtensions(group *methodGroup, chosen *candidate, args []argument) {
	rival := chosen.rival
	if rival == nil || rival.ref.Owner == chosen.ref.Owner || !chosen.ref.IsExtension() || !group.allowsExtension ||
		!b.isSure(operandsOf(args)...) || b.mayHaveMember(group.owner, group.name) ||
		b.scope.MayLackExtension(group.name) {
		return
	}
	ours, theirs := chosen.ref.Owner, rival.ref.Owner
	for _, c := range [...]*candidate{chosen, rival} {
		owner := c.ref.Owner
		// A namespace's own extensions come before those that it imports.
		mayComeFirst := ours.Namespace != theirs.Namespace && b.isInside(owner.Namespace)
		if owner.Origin < symbols.Core || !b.isKnown(owner) || mayComeFirst || c.isExpanded || c.omitted > 0 ||
			c.params[0].Modifiers != syntax.This || b.unmetConstraints(group.site, c.ref) != nil {
			return
		}
	}
	isAlike := func(x, y symbols.Param) bool { return x.Modifiers == y.Modifiers }
	if slices.Equal(chosen.types, rival.types) && slices.EqualFunc(chosen.params, rival.params, isAlike) &&
		b.compare(chosen, rival, args) == 0 {
		const format = "this call could mean %s.%s or %s.%[2]s"
		about(b.report(errAmbiguousCall, lastName(group.site), format, ours.FullName(), group.name, theirs.FullName()),
			group.name, ours)
	}
}

// isInside reports whether this code is in a namespace, or in one below it.
func (b *binder) isInside(namespace *symbols.Namespace) bool {
	outermost := b.fn.Part.Type
	for outermost.Outer != nil {
		outermost = outermost.Outer
	}
	return namespace.FullName == "" || strings.HasPrefix(outermost.Namespace.FullName+".", namespace.FullName+".")
}

func calledName(m *symbols.Member) string {
	if m.Kind == symbols.Constructor || m.Owner.Kind == symbols.Delegate {
		return m.Owner.Name
	}
	return m.Name
}

// asCalled returns the override whose parameter names and defaults count for a call.
func (b *binder) asCalled(group *methodGroup, m symbols.Ref) symbols.Ref {
	if m.IsVirtual() && m.Owner.Kind != symbols.Interface && group.owner.Kind == symbols.Class {
		return group.owner.Dispatch(m)
	}
	return m
}

// refuseCall explains why no method of a group takes some arguments.
func (b *binder) refuseCall(group *methodGroup, args []argument) {
	if isBad(group.receiver) || b.fn.Part == nil {
		return
	}
	if slices.ContainsFunc(operandsOf(args), isBad) {
		b.reportInLambdas(args)
		return
	}
	call := &failedCall{where: lastName(group.site), name: group.name, owner: group.owner, typeArgs: group.typeArgs}
	call.countCode = errArgumentCount
	if group.local != nil {
		if group.local.ownTypeParams == nil {
			b.explain(call, []*misfit{b.misfitOf(symbols.Ref{}, group.local.params, args, nil)})
		}
		return
	}
	if group.owner.Kind == symbols.Delegate && group.name == "Invoke" {
		call.name, call.countCode = group.owner.Name, errDelegateArgCount
	}
	if !b.isKnownItself(group.owner) || b.mayHaveMember(group.owner, group.name) ||
		group.allowsExtension && b.scope.MayLackExtension(group.name) {
		return
	}
	var misfits []*misfit
	for _, m := range group.methods {
		m = b.asCalled(group, m)
		each := b.misfitOf(m, m.Params(), args, group.typeArgs)
		if each.kind == fits {
			b.refuseStaticness(group, m.Member)
			return
		}
		misfits = append(misfits, each)
	}
	b.explain(call, append(misfits, b.extensionMisfits(group, args)...))
}

func (b *binder) extensionMisfits(group *methodGroup, args []argument) (misfits []*misfit) {
	if !group.allowsExtension {
		return nil
	}
	extended := append([]argument{{x: group.receiver}}, args...)
	for _, m := range b.extensionsNamed(group.name) {
		each := b.misfitOf(m, m.Params(), extended, group.typeArgs)
		each.isExtension = true
		if each.kind == lacksArgument || b.mayExtend(m.Params()[0].Type, group.owner) {
			misfits = append(misfits, each)
		}
	}
	return misfits
}

// refuseStaticness reports a method that fits, but is static where an instance method is needed or the reverse.
func (b *binder) refuseStaticness(group *methodGroup, m *symbols.Member) {
	switch {
	case m.IsStatic() && !group.allowsStatic:
		b.reportStaticThroughValue(group.node, m)
	case !m.IsStatic() && group.receiver == nil:
		b.reportNeedsObject(group.node, m)
	}
}

// reportInLambdas reports the unknown names in lambdas that no parameter takes.
func (b *binder) reportInLambdas(args []argument) {
	for _, arg := range args {
		if lambda, isLambda := arg.x.(*unboundLambda); isLambda {
			mark := b.mark()
			if fn := lambda.try(lambda.place.scope.ResolveParams(lambda.node.Params)); fn != nil {
				b.add(fn.Errors...)
			}
			b.keepLookupErrors(mark, errUnknownMember)
		}
	}
}

// takesUnknown reports whether a parameter of a missing type may take an argument.
func (b *binder) takesUnknown(m symbols.Ref, param symbols.Param, t *Type, x Expr) bool {
	if x.Type() == nil || param.Decl == nil || param.Decl.Type == nil || isMissing(x) {
		return true
	}
	if param.Decl.Type.Kind == syntax.PointerType {
		return !b.isKnown(x.Type())
	}
	if m.Member == nil || !b.isSure(x) {
		return true
	}
	if param.Type.Kind == symbols.TypeParam {
		return m.TypeArgs != nil || !b.Universe.IsAbsentType(t) // an inferred one may be a guess
	}
	return !m.Scope().IsAbsent(param.Decl.Type)
}

// checkedIndex is index with errors.
func (b *binder) checkedIndex(n *syntax.Index, x Expr) Expr {
	doubts, args := b.doubts, b.args(n.Args)
	made, t := b.indexed(n, x, args), x.Type()
	if b.doubts == doubts || t.Kind == symbols.Missing {
		return made
	}
	indexers := b.lookup(t, symbols.IndexerName, false)
	if _, hasFailed := made.(*Unknown); !hasFailed {
		if len(indexers) > 1 {
			return b.bad(n, made)
		}
		return made
	}
	isPosition := func(arg argument) bool { return isIndexOrRange(arg.x) }
	if !b.isSure(x) || !b.isSure(operandsOf(args)...) || slices.ContainsFunc(args, isPosition) ||
		b.mayHaveMember(t, symbols.IndexerName) {
		return made
	}
	switch {
	case t.Kind == symbols.Array:
		b.report(errIndexCount, n, "this array takes %d indices, not %d", t.Rank, len(args))
	case indexers != nil:
		call := &failedCall{where: n, name: "this", owner: t, countCode: errArgumentCount}
		b.explain(call, b.misfitsOf(indexers, args))
	case !b.mayBeInlineArray(t):
		b.report(errNoIndexer, n, "%s cannot be indexed with []", t)
	}
	return made
}

func (b *binder) mayBeInlineArray(t *Type) bool {
	if t.Kind != symbols.Struct || t.Primitive != symbols.NotPrimitive || !b.allows(syntax.FeatureInlineArray) {
		return false
	}
	return t.Origin == symbols.Library ||
		slices.ContainsFunc(t.Parts, func(part *symbols.Part) bool { return len(part.Decl().Attributes) > 0 })
}
