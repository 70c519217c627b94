package bind

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func (b *binder) newObject(n *syntax.New) Expr {
	args := b.args(n.Args)
	finish := func(t *Type) Expr {
		if b.isChecking && b.refuseNew(n, t, args) {
			return b.bad(n, operandsOf(args)...)
		}
		return b.initialized(b.construct(n, t, args), n.Init)
	}
	if n.Type != nil {
		return finish(b.resolveType(n.Type))
	}
	finishAs := func(t *Type) Expr { return b.convert(finish(unwrapped(t)), t) }
	return &openExpr{Typed: at(n, nil), fits: fitsAny, finish: finishAs}
}

func (b *binder) construct(node syntax.Node, t *Type, args []argument) Expr {
	switch {
	case t.Kind == symbols.Delegate && len(args) == 1:
		if x := args[0].x; x.Type() != nil && x.Type().Kind == symbols.Delegate {
			return b.convert(b.instanceMember(node, x, "Invoke", nil, true), t)
		}
		return b.convert(args[0].x, t)
	case t.Kind == symbols.TypeParam:
		return &New{Typed: at(node, t)}
	case t.NullableOf() != nil && len(args) == 1:
		return b.convert(args[0].x, t)
	case t.IsValue() && len(args) == 0 && !hasParameterless(t):
		return b.defaultOf(node, t)
	case t.IsAbstract():
		return b.convert(b.fault(node, operandsOf(args), "%s is abstract", t), t)
	}
	chosen, failure := b.chooseConstructor(node, t, args)
	if failure != nil {
		failure.T = t
		return failure
	}
	var steps []Expr
	values := b.arrange(node, chosen, args, &steps)
	return sequence(node, steps, &New{Typed: at(node, t), Ctor: chosen.ref, Args: values})
}

func hasParameterless(t *Type) bool {
	for _, ctor := range t.Named(symbols.ConstructorName) {
		if len(ctor.Params()) == 0 {
			return true
		}
	}
	return false
}

func (b *binder) chooseConstructor(node syntax.Node, t *Type, args []argument) (*candidate, *Unknown) {
	if t.Kind == symbols.Missing {
		if b.isChecking {
			b.checkMissingBase(node, t, args)
		}
		return nil, b.unknown(node, operandsOf(args), "the type %s is not available", t.Name).invoked()
	}
	var ctors []symbols.Ref
	for _, m := range t.Named(symbols.ConstructorName) {
		// A standalone expression, typed by the user as an input, may use any constructor.
		if b.isChecking && b.canConstruct(node, m) ||
			!b.isChecking && (b.fn.Member == nil || b.scope.CanAccess(m.Modifiers, t)) {
			ctors = append(ctors, symbols.Ref{Member: m, In: t})
		}
	}
	chosen := b.resolve(ctors, nil, args)
	if b.isChecking {
		b.checkConstructor(node, t, chosen, args)
	}
	if chosen != nil {
		b.recordConstructor(node, chosen.ref)
		return chosen, nil
	}
	return nil, b.noOverload(node, t, t.Name, nil, args)
}

// initialized applies an object or collection initializer to a new object.
func (b *binder) initialized(x Expr, init *syntax.Initializer) Expr {
	if init == nil || len(init.Elements) == 0 {
		return x
	}
	temp := b.use(x, b.newVariable(x, "", x.Type()))
	steps := []Expr{store(temp, x)}
	b.initialize(temp, init, &steps)
	return sequence(x, steps, temp)
}

func (b *binder) initialize(x Expr, init *syntax.Initializer, steps *[]Expr) {
	if b.isChecking && !b.checkInitializer(x, init) {
		x = b.bad(x)
	}
	for _, element := range init.Elements {
		switch element := element.(type) {
		case *syntax.Assign:
			b.initializeMember(x, element, steps)
		case *syntax.Initializer:
			*steps = append(*steps, b.addElement(element, x, b.exprs(element.Elements)...))
		default:
			*steps = append(*steps, b.addElement(element, x, b.expr(element)))
		}
	}
}

func (b *binder) initializeMember(x Expr, n *syntax.Assign, steps *[]Expr) {
	var target Expr
	nested, isNested := n.Value.(*syntax.Initializer)
	switch member := n.Target.(type) {
	case *syntax.Name:
		target = b.initializedMember(x, member, isNested)
	case *syntax.Index:
		target = b.indexed(member, x, b.args(member.Args))
	default:
		target = b.fault(n, nil, "this is not a member to initialise")
	}
	if isNested {
		b.initialize(b.stabilize(target, steps), nested, steps)
	} else {
		*steps = append(*steps, b.storeInto(n, target, b.expr(n.Value)))
	}
}

func (b *binder) exprs(nodes []syntax.Expr) []Expr {
	xs := make([]Expr, len(nodes))
	for i, node := range nodes {
		xs[i] = b.expr(node)
	}
	return xs
}

// initializer binds what follows = in a declaration of type t.
func (b *binder) initializer(node syntax.Expr, t *Type) Expr {
	if init, isArray := node.(*syntax.Initializer); isArray && t.Kind == symbols.Array {
		return b.filledArray(node, t.Elem, t.Rank, init)
	} else if isArray && b.isChecking && b.isKnown(t) {
		b.report(errBracesWithoutArray, node, "only an array takes bare braces; write new %s before them", t)
	}
	return b.convert(b.expr(node), t)
}

func (b *binder) vector(node syntax.Node, element *Type, elements []Expr) Expr {
	sizes := []Expr{b.integer(node, len(elements))}
	return &NewArray{Typed: at(node, element.ArrayOf(1)), Sizes: sizes, Elements: elements}
}

func (b *binder) newArray(n *syntax.NewArray) Expr {
	var element *Type
	rank := max(1, int(n.Rank))
	if n.Type != nil {
		t := b.resolveType(n.Type)
		if t.Kind != symbols.Array {
			return b.fault(n, nil, "%s is not an array type", t)
		}
		element, rank = t.Elem, t.Rank
	}
	var made Expr
	switch {
	case n.Init != nil:
		b.recordOnly(n.Sizes...)
		if b.isChecking {
			b.checkArrayLength(n)
		}
		made = b.filledArray(n, element, rank, n.Init)
	case element == nil || len(n.Sizes) != rank:
		return b.fault(n, nil, "this array has no size")
	default:
		sizes := b.exprs(n.Sizes)
		for i, size := range sizes {
			if b.isChecking && !n.Stackalloc {
				b.checkArraySize(size)
			}
			sizes[i] = b.arrayIndex(size)
		}
		made = &NewArray{Typed: at(n, element.ArrayOf(rank)), Sizes: sizes}
	}
	if n.Stackalloc && b.isChecking { // it is a span or a pointer, as its place needs
		return b.bad(n, made)
	}
	if n.Stackalloc && made.Type().Kind == symbols.Array {
		return b.convert(made, b.Universe.Known("System.Span`1").Instantiate(made.Type().Elem))
	}
	return made
}

// filledArray makes an array from nested braces. With no element type it takes that of the elements.
func (b *binder) filledArray(node syntax.Node, element *Type, rank int, init *syntax.Initializer) Expr {
	rows := []syntax.Expr{init}
	sizes := make([]Expr, rank)
	for dimension := range sizes {
		var next []syntax.Expr
		for _, row := range rows {
			braces, isRow := row.(*syntax.Initializer)
			if first, _ := rows[0].(*syntax.Initializer); !isRow || len(braces.Elements) != len(first.Elements) {
				b.refuseRow(row, rows[0])
				return b.fault(row, nil, "the rows of this array differ in length")
			}
			next = append(next, braces.Elements...)
		}
		sizes[dimension] = b.integer(node, len(next)/max(1, len(rows)))
		rows = next
	}
	if b.isChecking {
		b.checkElements(rows)
	}
	elements := b.exprs(rows)
	if element == nil {
		element = b.commonType(elements)
		if element == nil && b.isChecking {
			return b.refuseElements(node, elements)
		} else if element == nil {
			return b.fault(node, nil, "the elements of this array have no common type")
		}
	}
	for i, x := range elements {
		elements[i] = b.convert(x, element)
	}
	return &NewArray{Typed: at(node, element.ArrayOf(rank)), Sizes: sizes, Elements: elements}
}

func (b *binder) anonymous(n *syntax.NewAnonymous) Expr {
	if len(n.Members) == 0 {
		args := positional(b.text(n, ""), &Default{Typed: at(n, b.objectType)})
		return b.construct(n, b.Universe.Anonymous([]*Type{b.objectType}, nil), args)
	}
	values, types, names := make([]Expr, len(n.Members)), make([]*Type, len(n.Members)), make([]string, len(n.Members))
	for i, member := range n.Members {
		values[i], names[i] = b.value(member.Value), memberName(member)
		types[i] = values[i].Type()
	}
	b.recordBundled(n, names[len(names)-1], types[len(types)-1])
	values = slices.Insert(values, 0, b.text(n, strings.Join(names, ",")))
	return b.construct(n, b.Universe.Anonymous(types, names), positional(values...))
}

func (b *binder) with(n *syntax.With) Expr {
	x := b.value(n.X)
	if t := x.Type(); t.IsReference() {
		if b.isChecking && t.Kind == symbols.Class && t.Origin >= symbols.Core && !isRecord(t.Def) && b.isSure(x) {
			b.report(errNotARecord, n.X, "with needs a record or a struct, and %s is neither", t)
		}
		if hasCopyConstructor(t) && !b.isChecking {
			return b.convert(b.fault(n, []Expr{x}, "with does not call a record's own copy constructor"), t)
		}
		clone, _ := b.objectType.Inherited("MemberwiseClone")
		x = conversion(n, Retype, &Call{Typed: at(n, b.objectType), X: x, Method: clone}, t)
	}
	return b.initialized(x, n.Init)
}

func hasCopyConstructor(t *Type) bool {
	for at := t.Def; at != nil; at = at.Base() {
		for _, ctor := range at.Named(symbols.ConstructorName) {
			if params := ctor.Params(); len(params) == 1 && params[0].Type.Def == at.Def {
				return true
			}
		}
	}
	return false
}
