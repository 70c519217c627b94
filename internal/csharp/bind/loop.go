package bind

import (
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func header(loop, body syntax.Node) syntax.Extent {
	return syntax.Extent{Start: loop.Range().Start, End: body.Range().Start}
}

func (b *binder) while(n *syntax.While) Stmt {
	inner := b.enter(n)
	inner.isLoop = true
	loop := &Loop{Extent: n.Extent, Header: header(n, n.Body), IsDo: n.IsDo, Cond: inner.condition(n.Cond)}
	loop.Body = inner.stmt(n.Body)
	inner.emit(loop)
	return inner.block
}

func (b *binder) forLoop(n *syntax.For) Stmt {
	inner := b.enter(n)
	inner.isLoop = true
	inner.sequential(n.Init)
	loop := &Loop{Extent: n.Extent, Header: header(n, n.Body)}
	if n.Cond != nil {
		loop.Cond = inner.condition(n.Cond)
	}
	loop.Body = inner.stmt(n.Body)
	var post []Expr
	for _, x := range n.Post {
		post = append(post, inner.effect(x))
	}
	if last := len(post) - 1; last >= 0 {
		loop.Post = sequence(post[last], post[:last], post[last])
	}
	inner.emit(loop)
	return inner.block
}

func (b *binder) forEach(n *syntax.ForEach) Stmt {
	outer := b.enter(n)
	outer.isLoop = true
	outer.emit(outer.iterate(n, header(n, n.Body), outer.source(n), func(body *binder, element Expr) {
		switch target := n.Var.(type) {
		case *syntax.Declaration:
			if !b.isVar(target.Type) && b.isChecking {
				element = body.checkedCast(wordAt(n.Start, "foreach"), element, b.resolveType(target.Type))
			} else if !b.isVar(target.Type) {
				element = body.cast(target, element, b.resolveType(target.Type))
			}
			v := body.declare(target, target.Name, element.Type())
			v.isIterated = true
			if !n.IsRef {
				v.fixedBy = "foreach"
			}
			body.eval(store(body.use(target, v), element))
		case *syntax.Tuple:
			var steps, stores []Expr
			value := body.deconstruct(target, nil, element, &steps, &stores)
			body.eval(sequence(target, append(steps, stores...), value))
		}
		body.emit(body.stmt(n.Body))
	}))
	return outer.block
}

// iterate loops over an array by index, and over anything else by its enumerator.
func (b *binder) iterate(node syntax.Node, head syntax.Extent, source Expr, bindBody func(*binder, Expr)) Stmt {
	inner := b.enter(node)
	loop, body := &Loop{Extent: node.Range(), Header: head}, inner.enter(node)
	loop.Body = body.block
	keep := func(x Expr) Expr {
		temp := inner.use(x, inner.newVariable(x, "", x.Type()))
		inner.eval(store(temp, x))
		return temp
	}
	t := source.Type()
	if t.Kind == symbols.Array && t.Rank == 1 || t == b.stringType || isSpan(t) {
		items, position := keep(source), keep(b.integer(source, 0))
		loop.Cond = b.convert(b.binary(source, syntax.OpLt, position, b.length(source, items)), b.boolType)
		loop.Post = store(position, b.primitive(source, syntax.OpAdd, position, b.integer(source, 1)))
		bindBody(body, b.indexed(source, items, positional(position)))
		inner.emit(loop)
		return inner.block
	}
	enumerator := keep(walkerFor(b.callMethod(source, b.enumerable(source), "GetEnumerator")))
	loop.Cond = b.convert(b.callMethod(source, enumerator, "MoveNext"), b.boolType)
	element := b.member(source, enumerator, "Current")
	if t.Kind == symbols.Array {
		element = b.cast(source, element, t.Elem)
	}
	bindBody(body, element)
	if walker := enumerator.Type(); walker.Origin == symbols.Library && walker.Name == "Walker" {
		// The enumerators of the library's collections have nothing to dispose of.
		inner.emit(loop)
		return inner.block
	}
	inner.emit(b.disposing(&Block{Extent: node.Range(), Stmts: []Stmt{loop}}, enumerator))
	return inner.block
}

// walkerFor replaces a library collection's GetEnumerator with its Start, which gives the object inside the
// enumerator. A foreach never copies its enumerator, so it need not pay for a struct.
func walkerFor(start Expr) Expr {
	call, isCall := start.(*Call)
	if !isCall || call.Method.Owner.Origin != symbols.Library || call.T.Kind != symbols.Struct ||
		call.T.Universe().IsChecking() {
		return start
	}
	method := call.Method.With(call.Method.Owner.Named("Start")[0])
	return &Call{Typed: at(call, method.Result()), X: call.X, Method: method}
}

// enumerable views a source through the interface that foreach uses, if it has no GetEnumerator of its own.
func (b *binder) enumerable(source Expr) Expr {
	t := source.Type()
	isConcrete := t.Kind != symbols.Interface && t.Kind != symbols.TypeParam
	if t.Kind == symbols.Missing || isConcrete && b.lookup(t, "GetEnumerator", true) != nil {
		return source
	}
	if t.Kind == symbols.Interface && t.Named("GetEnumerator") != nil {
		return source
	}
	if typed := instanceOf(t, b.Universe.Known("System.Collections.Generic.IEnumerable`1")); typed != nil {
		return b.convert(source, typed)
	}
	untyped := b.Universe.Known("System.Collections.IEnumerable")
	if t.Kind != symbols.Interface && t.AssignableTo(untyped) {
		return b.convert(source, untyped)
	}
	return source
}
