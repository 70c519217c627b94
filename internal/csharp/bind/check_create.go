package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// refuseNew reports a type that new cannot make with these arguments, whatever its constructors.
func (b *binder) refuseNew(n *syntax.New, t *Type, args []argument) bool {
	isCoClass := t.Kind == symbols.Interface && t.Origin == symbols.Library && t.Namespace.FullName != "System" &&
		t.Arity == 0
	switch {
	case t.IsApproximate() || isCoClass || t.Kind == symbols.Missing:
		return false
	case t.Kind == symbols.TypeParam:
		if t.Param.HasNew || t.Param.IsStruct || !b.isKnown(t) {
			return false
		}
		b.report(errNoNewConstraint, n, "new %s() needs the constraint new()", t)
	case t.IsStaticClass():
		about(b.report(errStaticNew, n, "%s is a static class, so there can be no object of it", t), t.Name, nil)
	case t.IsAbstract():
		about(b.report(errAbstractNew, n, "%s is abstract, so new cannot make one", t), t.Name, nil)
	case t.Kind == symbols.Delegate && len(args) == 0:
		b.report(errConstructorCount, n, "new %s needs a method as its argument", t)
	case t.Kind == symbols.Delegate && args[0].x.Type() != nil && args[0].x.Type().Kind != symbols.Delegate:
		if b.isSure(args[0].x) {
			b.report(errMethodExpected, args[0].x, "new %s needs a method as its argument", t)
		}
	default:
		return false
	}
	return true
}

// constructorSite returns where the errors of a written call to a constructor go, and nil for one that lowering makes.
func constructorSite(node syntax.Node) syntax.Node {
	switch n := node.(type) {
	case *syntax.New:
		if n.Type != nil {
			return n.Type
		}
	case *syntax.Call:
		if n.Fun != nil {
			return n.Fun
		}
	case *syntax.Attribute:
	default:
		return nil
	}
	return node
}

// checkConstructor reports what is wrong with a call to a constructor. chosen is nil if none takes the arguments.
func (b *binder) checkConstructor(node syntax.Node, t *Type, chosen *candidate, args []argument) {
	where := constructorSite(node)
	switch {
	case where == nil || b.fn.Part == nil:
	case chosen != nil:
		b.checkModes(chosen, args)
		b.checkObsolete(node, chosen.ref.Member)
		b.checkAmbiguity(where, chosen, args)
	default:
		b.refuseConstructor(node, t, args)
	}
}

// canConstruct reports whether a constructor is accessible. Outside its class, a protected one serves only base(...).
func (b *binder) canConstruct(node syntax.Node, ctor *symbols.Member) bool {
	modifiers := ctor.Modifiers
	if _, isChain := node.(*syntax.Call); !isChain {
		modifiers &^= syntax.Protected
	}
	return b.scope.CanAccess(modifiers, ctor.Owner)
}

func (b *binder) refuseConstructor(node syntax.Node, t *Type, args []argument) {
	// Constructors are not inherited, so only the type's own declaration must be known.
	if t.IsApproximate() || t.MayBeGenerated() || isRecord(t) && len(args) == 1 && args[0].x.Type() != nil &&
		args[0].x.Type().DerivesFrom(t) || t.Origin == symbols.Library && t.MayLackMember(symbols.ConstructorName) {
		return
	}
	var open, closed []symbols.Ref
	for _, m := range t.Named(symbols.ConstructorName) {
		if b.canConstruct(node, m) {
			open = append(open, symbols.Ref{Member: m, In: t})
		} else {
			closed = append(closed, symbols.Ref{Member: m, In: t})
		}
	}
	misfits, where := b.misfitsOf(open, args), constructorSite(node)
	if slices.ContainsFunc(misfits, func(m *misfit) bool { return m.kind <= unsure }) {
		return
	}
	if hidden := b.resolve(closed, nil, args); hidden != nil && t.Origin != symbols.Library {
		b.reportInaccessible(where, hidden.ref.Member)
		return
	}
	if open == nil && t.Origin != symbols.Library {
		misfits = b.misfitsOf(closed, args)
	}
	if len(misfits) == 0 || t.Kind == symbols.Struct && !hasParameterless(t) {
		misfits = append(misfits, &misfit{kind: tooManyArguments, args: args})
	}
	b.explain(&failedCall{where: where, name: t.Name, owner: t, countCode: errConstructorCount}, misfits)
}

// checkMissingBase reports base(...) where the base class does not exist, as Roslyn does.
func (b *binder) checkMissingBase(node syntax.Node, t *Type, args []argument) {
	call, isChain := node.(*syntax.Call)
	if isChain && call.Fun != nil && b.isKnown(b.fn.Member.Owner) {
		about(b.report(errConstructorCount, call.Fun, "the base class %s is not known, so no constructor takes %s",
			t, counted(len(args), "argument")), t.Name, nil)
	}
}

// initializedMember binds Name in new T { Name = value }, or in an attribute.
func (b *binder) initializedMember(x Expr, name *syntax.Name, isNested bool) Expr {
	t := x.Type()
	if !b.isChecking || t.Kind == symbols.Missing || slices.Contains(t.TupleNames, name.Name) {
		return b.member(name, x, name.Name)
	}
	found := b.lookup(t, name.Name, false)
	switch {
	case found == nil:
		b.refuseNamedMember(name, t, name.Name, errNotInType)
	case found[0].Kind == symbols.Method:
	case found[0].IsStatic():
		about(b.report(errInitializedStatic, name, "%s is static, so it cannot be set here", name.Name), name.Name, t)
	default:
		target, mark := b.access(name, x, t, found, nil), b.mark()
		if isNested || !b.checkChange(name, target, byInitializer) || b.mark() == mark {
			return target
		}
	}
	return b.bad(name)
}

// refuseNamedMember reports a member that an initializer or a pattern names, and that its type lacks.
func (b *binder) refuseNamedMember(where syntax.Node, t *Type, name string, code diag.Code) {
	if !b.mayHaveMember(t, name) && !t.IsTuple() && !b.explainUnusable(where, t, name, false) {
		about(b.report(code, where, "%s has no member %s", shown(t), name), name, t)
	}
}

// checkInitializer reports what is wrong with an initializer as a whole, and says whether to go on with its elements.
func (b *binder) checkInitializer(x Expr, init *syntax.Initializer) bool {
	var names []string
	for _, element := range init.Elements {
		assign, isMember := element.(*syntax.Assign)
		if !isMember {
			t := x.Type()
			if t.AssignableTo(b.Universe.Known("System.Collections.IEnumerable")) || !b.isSure(x) {
				return true
			}
			b.report(errNotACollection, init, "%s is no collection, so it cannot take a list of elements", t)
			return false
		}
		if name, isName := assign.Target.(*syntax.Name); isName {
			if slices.Contains(names, name.Name) {
				b.report(errInitializedTwice, name, "%s is set twice", name.Name)
			}
			names = append(names, name.Name)
		}
	}
	return true
}

// addElement calls Add for an element of a collection initializer.
func (b *binder) addElement(node syntax.Node, x Expr, values ...Expr) Expr {
	callee, mark := b.instanceMember(node, x, "Add", nil, true), b.mark()
	group, isGroup := callee.(*methodGroup)
	if isGroup && b.isChecking {
		group.site = node.Range()
		if b.isSure(x) && b.lacksMethod(x.Type(), "Add") {
			about(b.report(errUnknownMember, node, "%s has no member Add", x.Type()), "Add", x.Type())
		}
	}
	made := b.invoke(node, callee, positional(values...))
	if _, hasFailed := made.(*Unknown); hasFailed && b.mark() > mark && b.fn.Errors[mark].Code == errBadArgument {
		b.report(errBadAdd, node, "%s.Add does not take this element", x.Type())
	}
	return made
}

// checkArrayLength reports new T[n] { ... } with another number of elements.
func (b *binder) checkArrayLength(n *syntax.NewArray) {
	if len(n.Sizes) == 0 {
		return
	}
	written := b.expr(n.Sizes[0])
	if size, isConst := written.(*Const); isConst && size.N != int64(len(n.Init.Elements)) {
		b.report(errArrayLength, n.Init, "this array has the length %d, but %s", size.N,
			counted(len(n.Init.Elements), "element"))
	} else if b.isSurelyVariable(written) {
		b.report(errVariableSize, n.Sizes[0], "an array with elements needs a constant length, or none")
	}
}

func (b *binder) checkArraySize(size Expr) {
	if c, isConst := size.(*Const); isConst && c.N < 0 && c.T == b.intType && b.isSure(c) {
		b.report(errNegativeSize, size, "an array cannot have a negative length")
	}
}

// refuseRow reports a row of an array with several dimensions that is not like the first row.
func (b *binder) refuseRow(row, first syntax.Expr) {
	braces, isRow := row.(*syntax.Initializer)
	if !isRow {
		b.report(errRowExpected, row, "this array has another dimension, so a row in braces is needed here")
		return
	}
	b.report(errArrayLength, row, "this row has %s, but the first has %d", counted(len(braces.Elements), "element"),
		len(first.(*syntax.Initializer).Elements))
}

// checkElements reports braces where an array needs a value, as in a jagged one.
func (b *binder) checkElements(elements []syntax.Expr) {
	for _, each := range elements {
		if _, isBraces := each.(*syntax.Initializer); isBraces {
			b.report(errNestedBraces, each, "an element of an array cannot be bare braces; write new before them")
		}
	}
}

func (b *binder) refuseElements(node syntax.Node, elements []Expr) Expr {
	isUntyped := func(x Expr) bool {
		return x.Type() == nil && !isNullLiteral(x) || x.Type() != nil && x.Type().IsTuple()
	}
	if b.isSure(elements...) && !slices.ContainsFunc(elements, isUntyped) {
		b.report(errNoElementType, node, "the elements of this array have no common type")
	}
	return b.bad(node, elements...)
}

// checkedCollection converts the elements of a collection expression. How the collection is built is not checked.
func (b *binder) checkedCollection(n syntax.Node, t *Type, xs []Expr, isSpread []bool) Expr {
	element := b.collectionElement(unwrapped(t))
	if element == nil || t.Kind != symbols.Array && (t.Origin != symbols.Library || t.Arity != 1) {
		element = b.unknownType
	}
	converted := slices.Clone(xs)
	for i, x := range xs {
		if !isSpread[i] {
			converted[i] = b.convert(x, element)
		}
	}
	return sound(n, t, converted...)
}
