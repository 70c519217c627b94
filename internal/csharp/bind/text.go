package bind

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func (b *binder) interpolated(n *syntax.Interpolated) Expr {
	var parts []Expr
	for _, hole := range n.Holes {
		if hole.Text != "" {
			parts = append(parts, b.text(n, hole.Text))
		}
		if hole.Value == nil {
			continue
		}
		x := b.value(hole.Value)
		if hole.Alignment == nil && hole.Format == "" && !b.formatsItself(x.Type()) {
			parts = append(parts, b.stringOf(x))
			continue
		}
		format := []Expr{b.text(n, "{0")}
		if hole.Alignment != nil {
			format = append(format, b.text(n, ","), b.stringOf(b.value(hole.Alignment)))
		}
		if hole.Format != "" {
			format = append(format, b.text(n, ":"+hole.Format))
		}
		args := b.vector(n, b.objectType, []Expr{b.convert(x, b.objectType)})
		format = append(format, b.text(n, "}"))
		parts = append(parts, b.callStatic(n, b.stringType, "Format", b.concat(n, format), args))
	}
	return b.concat(n, parts)
}

// formatsItself reports whether a value of a type may write itself differently in a format than by ToString().
func (b *binder) formatsItself(t *Type) bool {
	if t == b.objectType || t.Kind == symbols.Interface || t.Kind == symbols.TypeParam {
		return true
	}
	isShards := t.Origin != symbols.Library && (t.Kind == symbols.Class || t.Kind == symbols.Struct)
	return isShards && t.AssignableTo(b.Universe.Known("System.IFormattable"))
}

// maxFoldedText stops constants that each double the last. Longer text is joined when it runs, under a budget.
const maxFoldedText = 1 << 20

// concat joins strings, folding them when all are constant.
func (b *binder) concat(node syntax.Node, parts []Expr) Expr {
	var folded strings.Builder
	for _, part := range parts {
		c, isConst := part.(*Const)
		if !isConst {
			return &Concat{Typed: at(node, b.stringType), Parts: parts}
		}
		folded.WriteString(c.Text)
		if folded.Len() > maxFoldedText {
			return &Concat{Typed: at(node, b.stringType), Parts: parts}
		}
	}
	return b.text(node, folded.String())
}

// stringOf turns an operand of + into a string, or null.
func (b *binder) stringOf(x Expr) Expr {
	x = b.toNatural(x)
	if x.Type() == b.stringType || isMissing(x) {
		return b.convert(x, b.stringType)
	}
	toString := symbols.Ref{Member: b.objectType.Named("ToString")[0], In: b.objectType}
	if !canBeNull(x.Type()) {
		return &Call{Typed: at(x, b.stringType), X: x, Method: toString}
	}
	var steps []Expr
	value := b.spill(b.convert(x, b.objectType), &steps)
	call := &Call{Typed: at(x, b.stringType), X: value, Method: toString}
	return sequence(x, steps, choose(x, b.isNull(value), &Default{Typed: call.Typed}, call))
}

func (b *binder) concatenation(node syntax.Node, x, y Expr) Expr {
	parts := []Expr{b.concatOperand(x)}
	if joined, isConcat := x.(*Concat); isConcat {
		parts = joined.Parts
	}
	return b.concat(node, append(slices.Clip(parts), b.concatOperand(y)))
}

// concatOperand prefers a type's own conversion to string, as overload resolution would.
func (b *binder) concatOperand(x Expr) Expr {
	if b.converts(x, b.stringType) {
		return b.convert(x, b.stringType)
	}
	return b.stringOf(x)
}
