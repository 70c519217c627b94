package bind

import (
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

var conversionNames = [...]string{"op_Implicit", "op_Explicit"}

// operators lists the operators of a name that a type and its bases declare.
func operators(found []symbols.Ref, t *Type, name string) []symbols.Ref {
	if t == nil {
		return found
	}
	t = unwrapped(t)
	if t.Kind != symbols.Class && t.Kind != symbols.Struct && t.Kind != symbols.TypeParam {
		return found
	}
	for at := t; at != nil && mayDeclareOperators(at.Primitive); at = at.Base() {
	next:
		for _, m := range at.Named(name) {
			for _, seen := range found {
				if seen.Member == m && seen.In == at {
					continue next
				}
			}
			if m.Kind == symbols.Method && len(m.Params()) > 0 {
				found = append(found, symbols.Ref{Member: m, In: at})
			}
		}
	}
	return found
}

func mayDeclareOperators(p symbols.Primitive) bool {
	return p == symbols.NotPrimitive || p == symbols.Decimal || p == symbols.String
}

func operand(operator symbols.Ref) *Type { return operator.Subst(operator.Params()[0].Type) }

// userConversion picks the most specific conversion operator. Its Member is nil when there is none.
func (b *binder) userConversion(x Expr, to *Type, explicit bool) symbols.Ref {
	from := x.Type()
	if to.Kind == symbols.Interface || from != nil && from.Kind == symbols.Interface {
		return symbols.Ref{}
	}
	var all []symbols.Ref
	for i, name := range conversionNames {
		if i == 0 || explicit {
			all = operators(operators(all, from, name), to, name)
		}
	}
	var best symbols.Ref
	for _, operator := range all {
		source, result := operand(operator), operator.Result()
		isLifted := from != nil && from.NullableOf() != nil && canBeNull(to) && standard(from.Args[0], source)
		takes := standardExpr(x, source) || isLifted || explicit && from != nil && standard(source, from)
		gives := standard(result, to) || explicit && standard(unwrapped(to), result)
		if takes && gives && (best.Member == nil || moreSpecificConversion(x, to, operator, best)) {
			best = operator
		}
	}
	return best
}

func moreSpecificConversion(x Expr, to *Type, a, b symbols.Ref) bool {
	if ours, theirs := operand(a), operand(b); ours != theirs {
		oursTakes, theirsTakes := standardExpr(x, ours), standardExpr(x, theirs)
		switch {
		case ours == x.Type() || theirs == x.Type():
			return ours == x.Type()
		case oursTakes != theirsTakes:
			return oursTakes
		}
		return standard(ours, theirs) == oursTakes && (standard(ours, theirs) || standard(theirs, ours))
	}
	ours, theirs := a.Result(), b.Result()
	oursGives, theirsGives := standard(ours, to), standard(theirs, to)
	if oursGives != theirsGives {
		return oursGives
	}
	return ours == to || theirs != to && standard(theirs, ours) == oursGives
}

func (b *binder) applyUserConversion(node syntax.Node, operator symbols.Ref, x Expr, to *Type) Expr {
	apply := func(values []Expr) Expr {
		arg := b.builtIn(node, values[0], operand(operator))
		return &Call{Typed: at(node, operator.Result()), Method: operator, Args: []Expr{arg}}
	}
	if from := x.Type(); from != nil && from.NullableOf() != nil && canBeNull(to) && !canBeNull(operand(operator)) {
		return b.builtIn(node, b.lift(node, []Expr{x}, apply), to)
	}
	return b.builtIn(node, apply([]Expr{x}), to)
}
