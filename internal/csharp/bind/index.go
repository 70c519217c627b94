package bind

import (
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func (b *binder) index(n *syntax.Index) Expr {
	if b.isChecking {
		return b.checkedIndex(n, b.operandOf(n, n.X, errNoIndexer))
	}
	return b.indexed(n, b.value(n.X), b.args(n.Args))
}

func (b *binder) indexed(node syntax.Node, x Expr, args []argument) Expr {
	t := x.Type()
	receiver, isBase := stripBase(x)
	if t.Kind == symbols.Missing {
		return b.onMissing(node, append([]Expr{receiver}, operandsOf(args)...)...)
	}
	if t.Kind == symbols.Array && t.Rank == len(args) && !isIndexOrRange(args[0].x) {
		made := &Element{Typed: at(node, t.Elem), X: x}
		for _, arg := range args {
			made.Indices = append(made.Indices, b.arrayIndex(arg.x))
		}
		return made
	}
	chosen := b.resolve(b.lookup(t, symbols.IndexerName, false), nil, args)
	if chosen == nil && len(args) == 1 && isIndexOrRange(args[0].x) {
		return b.implicitIndexer(node, x, args[0].x)
	} else if chosen == nil {
		return b.noOverload(node, t, "this", receiver, args)
	}
	var steps []Expr
	values := b.arrange(node, chosen, args, &steps)
	indexer := chosen.ref
	made := &Property{Typed: at(node, indexer.Result()), X: receiver, Property: indexer, Args: values, IsBase: isBase}
	return sequence(node, steps, byReference(indexer, made))
}

func (b *binder) arrayIndex(x Expr) Expr {
	for _, p := range operandTypes[:4] {
		if t := b.Universe.Primitive(p); b.converts(x, t) {
			return b.convert(x, t)
		}
	}
	return b.convert(x, b.intType)
}

func isIndexOrRange(x Expr) bool {
	t := x.Type()
	return t != nil && (t.IsLibrary("System", "Index") || t.IsLibrary("System", "Range"))
}

func (b *binder) length(node syntax.Node, x Expr) Expr {
	if b.lookup(x.Type(), "Length", false) == nil {
		return b.member(node, x, "Count")
	}
	return b.member(node, x, "Length")
}

// implicitIndexer applies ^n or a..b to anything that has a length.
func (b *binder) implicitIndexer(node syntax.Node, x, position Expr) Expr {
	var steps []Expr
	x = b.spill(x, &steps)
	position = b.spill(position, &steps)
	offset := func(index Expr) Expr { return b.callMethod(node, index, "GetOffset", b.length(node, x)) }
	if position.Type().Name == "Index" {
		return sequence(node, steps, b.indexed(node, x, positional(offset(position))))
	}
	start := b.spill(offset(b.member(node, position, "Start")), &steps)
	count := b.spill(b.binary(node, syntax.OpSub, offset(b.member(node, position, "End")), start), &steps)
	return sequence(node, steps, b.slice(node, x, start, count))
}

func (b *binder) slice(node syntax.Node, x, start, count Expr) Expr {
	switch t := x.Type(); {
	case t == b.stringType:
		return b.callMethod(node, x, "Substring", start, count)
	case t.Kind == symbols.Array:
		span := b.convert(x, b.Universe.Known("System.ReadOnlySpan`1").Instantiate(t.Elem))
		return b.callMethod(node, b.callMethod(node, span, "Slice", start, count), "ToArray")
	}
	return b.callMethod(node, x, "Slice", start, count)
}

func (b *binder) rangeValue(n *syntax.RangeExpr) Expr {
	index := b.Universe.Known("System.Index")
	end := func(written syntax.Expr, isFromEnd bool) Expr {
		if written == nil {
			return b.construct(n, index, positional(b.integer(n, 0), b.boolean(n, isFromEnd)))
		}
		return b.convert(b.expr(written), index)
	}
	return b.construct(n, b.Universe.Known("System.Range"), positional(end(n.From, false), end(n.To, true)))
}
