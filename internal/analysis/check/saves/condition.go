package saves

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/syntax"
)

// A condition that chooses the version is often tested again to choose what follows it. The run of Serialize
// remembers its outcome, so that each version is followed only by its own data.

// condition identifies a test within one call.
type condition struct {
	frame      *frame
	text       string
	isNullTest bool // its text is only that of its operand, so the text alone is ambiguous
}

// conditionVar returns the variable that holds a condition's last outcome, or nil if that is not kept.
func (r *run) conditionVar(cond bind.Expr) *bind.Variable {
	if _, isWriting := r.stream.(*graph); !isWriting {
		return nil
	}
	key := condition{frame: r.frame, text: r.frame.fn.Text(cond)}
	switch n := cond.(type) {
	case *bind.Local:
		return n.Var
	case *bind.IsNull:
		key.isNullTest = true
	}
	outcome, isKnown := r.conditionVars[key]
	if !isKnown {
		isRepeated := key.text != "" && strings.Count(bodyText(r.frame.fn.Member), key.text) > 1
		if isRepeated && !bind.Any(cond, mayChange) {
			outcome = &bind.Variable{}
		}
		r.conditionVars[key] = outcome
	}
	return outcome
}

// mayChange reports whether a part of a condition may differ between two tests with no member assigned in between.
func mayChange(node syntax.Node) bool {
	switch n := node.(type) {
	case *bind.Local:
		return n.Var.Name != "this"
	case *bind.Field, *bind.Property, *bind.Const, *bind.Default,
		*bind.Convert, *bind.Unary, *bind.Binary, *bind.IsNull:
		return false
	}
	return true
}

// forgetConditions drops the remembered outcomes, since an assignment to a member may change them.
func (r *run) forgetConditions(f pathSet) pathSet {
	for _, outcome := range r.conditionVars {
		if outcome != nil {
			f = store(f.withValue(value{}), outcome)
		}
	}
	return f
}

// alternatives evaluates an expression, and keeps the paths through the two sides of a ?: apart.
func (r *run) alternatives(x bind.Expr, f pathSet) []path {
	if choice, ok := bind.Unconverted(x).(*bind.Conditional); ok && isIntegerOrBool(x.Type()) {
		yes, no := r.test(choice.Cond, f)
		return slices.Concat(r.alternatives(choice.Then, yes), r.alternatives(choice.Else, no))
	}
	return r.expr(x, f, destination{})
}
