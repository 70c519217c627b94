package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// The expressions here have no type until a conversion gives them one. None reaches a finished tree.
type (
	nullLiteral struct{ Typed }

	// container is a type or namespace on the left of a dot.
	container struct {
		Typed
		entity symbols.Entity
	}

	// openExpr takes its type from its target: default, new(), [a, b], throw, and mixed branches.
	openExpr struct {
		Typed
		fits     func(*Type) bool
		finish   func(*Type) Expr
		elements []Expr // of a collection expression, for inference
		branches []Expr // of a ?: or a switch expression
	}

	// openVariable is out var x.
	openVariable struct {
		Typed
		variable *Variable
	}

	// openTuple is (a, b). It has a type if all its elements do.
	openTuple struct {
		Typed
		elements []Expr
	}
)

func fitsAny(*Type) bool { return true }

func (v *openVariable) finish(t *Type) Expr {
	v.variable.Type = t
	return address(&Local{Typed: at(v, t), Var: v.variable})
}

func address(x Expr) Expr {
	return &Address{Typed: at(x, x.Type()), X: x}
}

// value binds an expression that has no target type.
func (b *binder) value(n syntax.Expr) Expr { return b.operand(n, errMethodAsValue) }

// toNatural gives an expression its natural type, which is the one that it has with no target type.
func (b *binder) toNatural(x Expr) Expr {
	switch x := x.(type) {
	case *nullLiteral:
		return &Default{Typed: at(x, b.objectType)}
	case *container:
		return b.fault(x, nil, "a type or namespace is used as a value")
	case *openExpr:
		if b.isChecking {
			return x.finish(b.unknownType)
		}
		return x.finish(b.objectType)
	case *openTuple:
		elements, types := make([]Expr, len(x.elements)), make([]*Type, len(x.elements))
		for i, element := range x.elements {
			elements[i] = b.toNatural(element)
			types[i] = elements[i].Type()
		}
		if x.T == nil {
			return b.newTuple(x, b.Universe.Tuple(types, nil), elements)
		}
		return b.newTuple(x, x.T, elements)
	case *unboundLambda, *methodGroup:
		if t := b.naturalDelegate(x); t != nil && (!b.isChecking || b.allows(syntax.FeatureInferredDelegate)) {
			return b.convert(x, t)
		}
		return b.fault(x, nil, "a method or lambda is used where its type cannot be told")
	}
	return x
}

func (b *binder) newTuple(node syntax.Node, t *Type, elements []Expr) Expr {
	return b.construct(node, t, positional(elements...))
}

func (b *binder) tuple(n *syntax.Tuple) Expr {
	made := &openTuple{Typed: at(n, nil)}
	var types []*Type
	names := make([]string, len(n.Elements))
	for i, element := range n.Elements {
		x := b.expr(element.Value)
		made.elements, names[i] = append(made.elements, x), memberName(element)
		if x.Type() != nil {
			types = append(types, x.Type())
		}
	}
	if len(types) == len(names) {
		made.T = b.Universe.Tuple(types, names)
	}
	return made
}

// memberName returns the name of a tuple's or anonymous object's member, which may be implied by its value.
func memberName(arg syntax.Arg) string {
	if arg.Name != "" {
		return arg.Name
	}
	switch value := arg.Value.(type) {
	case *syntax.Name:
		return value.Name
	case *syntax.MemberAccess:
		return value.Name
	case *syntax.ConditionalAccess:
		return memberName(syntax.Arg{Value: value.Then})
	}
	return ""
}

// commonType returns the one type of the expressions to which all of them convert, or nil.
func (b *binder) commonType(xs []Expr) *Type {
	var best *Type
	for _, candidate := range xs {
		t := candidate.Type()
		if t == nil || best != nil && t.Plain == best.Plain {
			continue
		}
		if t.Kind == symbols.Missing {
			return t
		}
		if b.allConvert(xs, t) && (best == nil || b.typeConverts(best, t)) {
			best = t
		}
	}
	return best
}

func (b *binder) allConvert(xs []Expr, t *Type) bool {
	for _, x := range xs {
		if !b.converts(x, t) {
			return false
		}
	}
	return true
}

// branches builds an expression from alternatives, in their common type or else in their target's.
func (b *binder) branches(node syntax.Node, xs []Expr, build func([]Expr) Expr) Expr {
	finish := func(t *Type) Expr {
		converted := make([]Expr, len(xs))
		for i, x := range xs {
			converted[i] = b.convert(x, t)
		}
		return build(converted)
	}
	if b.isChecking && slices.ContainsFunc(xs, isMissing) {
		return finish(b.unknownType)
	}
	if t := b.commonType(xs); t != nil && t.Kind != symbols.Missing {
		return finish(t)
	}
	for _, x := range xs {
		if t := x.Type(); t != nil && t.Kind != symbols.Missing && b.allConvert(xs, t) {
			return finish(t)
		}
	}
	fits := func(t *Type) bool { return b.allConvert(xs, t) }
	return &openExpr{Typed: at(node, nil), fits: fits, finish: finish, branches: xs}
}
