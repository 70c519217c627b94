package saves

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/syntax"
)

// A condition that chooses the version is often tested again to choose what follows it. The writing side
// remembers how it came out, so that each version is followed only by its own data.

// condition identifies a test within one call.
type condition struct {
	frame      *frame
	text       string
	isNullTest bool // whose text is only that of its operand
}

// outcomeOf returns the variable that holds how a condition last came out, or nil if that is not kept.
func (r *run) outcomeOf(cond bind.Expr) *bind.Variable {
	if _, isWriting := r.side.(*graph); !isWriting {
		return nil
	}
	key := condition{frame: r.frame, text: r.frame.fn.Text(cond)}
	switch n := cond.(type) {
	case *bind.Local:
		return n.Var
	case *bind.IsNull:
		key.isNullTest = true
	}
	outcome, isKnown := r.outcomes[key]
	if !isKnown {
		if key.text != "" && !bind.Any(cond, mayVary) && strings.Count(bodyText(r.frame.fn.Member), key.text) > 1 {
			outcome = &bind.Variable{}
		}
		r.outcomes[key] = outcome
	}
	return outcome
}

// mayVary reports whether a part of a condition may differ between two tests with no member assigned in between.
func mayVary(node syntax.Node) bool {
	switch n := node.(type) {
	case *bind.Local:
		return n.Var.Name != "this"
	case *bind.Field, *bind.Property, *bind.Const, *bind.Default, *bind.Convert, *bind.Unary, *bind.Binary, *bind.IsNull:
		return false
	}
	return true
}

// forgetOutcomes is called when a member is assigned.
func (r *run) forgetOutcomes(f flow) flow {
	for _, outcome := range r.outcomes {
		if outcome != nil {
			f = store(f.yielding(value{}), outcome)
		}
	}
	return f
}

// alternatives evaluates an expression, and keeps the paths through the two sides of a ?: apart.
func (r *run) alternatives(x bind.Expr, f flow) []path {
	if choice, ok := bind.Unconverted(x).(*bind.Conditional); ok && isCounting(x.Type()) {
		yes, no := r.test(choice.Cond, f)
		return slices.Concat(r.alternatives(choice.Then, yes), r.alternatives(choice.Else, no))
	}
	return r.expr(x, f, use{})
}
