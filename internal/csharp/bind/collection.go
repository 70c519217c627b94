package bind

import (
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func (b *binder) collection(n *syntax.Collection) Expr {
	xs, isSpread := make([]Expr, len(n.Elements)), make([]bool, len(n.Elements))
	var plain []Expr
	for i, node := range n.Elements {
		if spread, isUnary := node.(*syntax.Unary); isUnary && spread.Op == syntax.OpSpread {
			xs[i], isSpread[i] = b.value(spread.X), true
		} else {
			xs[i] = b.expr(node)
			plain = append(plain, xs[i])
		}
	}
	fits := func(t *Type) bool {
		element := b.collectionElement(unwrapped(t))
		return element != nil && b.allConvert(plain, element)
	}
	finish := func(t *Type) Expr {
		if b.isChecking {
			return b.checkedCollection(n, t, xs, isSpread)
		}
		return b.convert(b.buildCollection(n, unwrapped(t), xs, isSpread), t)
	}
	return &openExpr{Typed: at(n, nil), fits: fits, finish: finish, elements: plain}
}

func (b *binder) collectionElement(t *Type) *Type {
	if t.Kind == symbols.Array || isSpan(t) {
		return paramsElement(t)
	}
	typed := instanceOf(t, b.Universe.Known("System.Collections.Generic.IEnumerable`1"))
	if typed != nil && t != b.stringType {
		return typed.Args[0]
	}
	if t != b.stringType && t.AssignableTo(b.Universe.Known("System.Collections.IEnumerable")) {
		return b.objectType
	}
	return nil
}

func (b *binder) buildCollection(n syntax.Node, t *Type, xs []Expr, isSpread []bool) Expr {
	element := b.collectionElement(t)
	if element == nil {
		return b.fault(n, nil, "%s is not a collection", t)
	}
	if t.Kind == symbols.Array && t.Rank > 1 {
		return b.filledArray(n, element, t.Rank, &syntax.Initializer{})
	}
	isArray, builder := t.Kind == symbols.Array || isSpan(t), t
	if isArray || t.Kind == symbols.Interface {
		builder = b.Universe.Known("System.Collections.Generic.List`1").Instantiate(element)
	}
	if pair := element; !builder.AssignableTo(t) && t.Kind == symbols.Interface && len(pair.Args) == 2 {
		builder = b.Universe.Known("System.Collections.Generic.Dictionary`2").Instantiate(pair.Args...)
	}
	var steps []Expr
	list := b.spill(b.construct(n, builder, nil), &steps)
	for i, x := range xs {
		if isSpread[i] {
			steps = append(steps, b.spreadInto(list, x))
		} else {
			steps = append(steps, b.callMethod(x, list, "Add", x))
		}
	}
	if isArray {
		list = b.callMethod(n, list, "ToArray")
	}
	return sequence(n, steps, list)
}

// spreadInto adds each element of a source, by a local function that holds the loop.
func (b *binder) spreadInto(list, source Expr) Expr {
	fn := &Function{Result: b.voidType}
	inner := b.enterFunction(source, fn)
	inner.declareParams(source, []symbols.Param{{Type: list.Type()}, {Type: source.Type()}})
	inner.emit(inner.iterate(source, source.Range(), inner.use(source, fn.Params[1]), func(body *binder, element Expr) {
		body.eval(body.callMethod(source, body.use(source, fn.Params[0]), "Add", element))
	}))
	return &LocalCall{Typed: at(source, b.voidType), Func: fn, Args: []Expr{list, source}}
}
