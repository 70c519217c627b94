package flow

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/syntax"
)

// maxOrigins bounds how many assignments are followed back from one expression.
const maxOrigins = 16

// placeOf returns the local variable or field that an expression names, or nil.
func placeOf(x bind.Expr) any {
	switch n := x.(type) {
	case *bind.Local:
		return n.Var
	case *bind.Field:
		return n.Field.Member
	}
	return nil
}

// bare looks through conversions, and through the steps that lead up to a value.
func bare(x bind.Expr) bind.Expr {
	for {
		switch n := x.(type) {
		case *bind.Convert:
			x = n.X
		case *bind.Sequence:
			x = n.Result
		default:
			return x
		}
	}
}

func isParameter(v *bind.Variable) bool {
	return v == v.Owner.This || slices.Contains(v.Owner.Params, v)
}

func (l *lowerer) operands(receiver bind.Expr, args []bind.Expr) []operand {
	operands := make([]operand, 1+len(args))
	if receiver != nil {
		operands[0] = l.operand(receiver)
	}
	for i, arg := range args {
		operands[i+1] = l.operand(arg)
	}
	return operands
}

func (l *lowerer) operand(x bind.Expr) operand {
	made := operand{class: x.Type()}
	for at, steps := x, 0; steps < maxOrigins; steps++ {
		at = bare(at)
		if t := at.Type(); t != nil && made.class != nil && t.DerivesFrom(made.class) || made.class == nil {
			made.class = t
		} else if _, isNew := at.(*bind.New); isNew {
			made.class = t
		}
		local, isLocal := at.(*bind.Local)
		if isLocal && isParameter(local.Var) {
			made.variable = local.Var
		}
		if !isLocal || made.variable != nil || len(l.assigned[local.Var]) != 1 {
			break
		}
		at = l.assigned[local.Var][0]
	}
	if _, isConstant := x.(*bind.Const); !isConstant {
		l.addOrigins(&made, x)
	}
	return made
}

// addOrigins notes an expression, and the assignments to the locals that it reads, as where a value comes from.
// A parameter counts only for itself: from.Karma is an input of its own, which the run reports.
func (l *lowerer) addOrigins(to *operand, x bind.Expr) {
	if len(to.spans) == maxOrigins || slices.Contains(to.spans, x.Range()) && len(to.spans) > 1 {
		return
	}
	to.spans = append(to.spans, x.Range())
	receivers := map[bind.Expr]bool{}
	bind.Walk(x, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *bind.Lambda:
			return false
		case *bind.Field:
			receivers[bare(n.X)] = true
		case *bind.Property:
			receivers[bare(n.X)] = !isLibrary(n.Property.Member)
		case *bind.Call:
			receivers[bare(n.X)] = !isLibrary(n.Method.Member)
		case *bind.Local:
			if receivers[n] || n.Var == n.Var.Owner.This {
				break
			}
			if isParameter(n.Var) && !slices.Contains(to.params, n.Var) {
				to.params = append(to.params, n.Var)
			}
			for _, value := range l.assigned[n.Var] {
				l.addOrigins(to, value)
			}
		}
		return true
	})
}
