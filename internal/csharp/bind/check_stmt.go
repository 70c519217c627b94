package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// checkStatement reports an expression that does nothing, and says whether it does something.
func (b *binder) checkStatement(node syntax.Expr) bool {
	if unary, isUnary := node.(*syntax.Unary); isStatement(node) || isUnary && unary.Op == syntax.OpSuppress {
		return true
	}
	b.report(errNotAStatement, node, "only an assignment, a call, ++, --, await or new can be a statement")
	return false
}

// checkReturn reports a return that has a value where the function has none, or the reverse.
// It says whether the value, if there is one, has a type to convert to.
func (b *binder) checkReturn(node syntax.Node, hasValue bool) bool {
	where, result := wordAt(node.Range().Start, "return"), b.fn.Result
	switch {
	case result == nil:
		if !hasValue {
			b.fn.bareReturns = append(b.fn.bareReturns, where.Start)
		}
	case hasValue && result == b.voidType && b.fn.callResult() != b.voidType:
		b.report(errTaskReturnsValue, where, "this async method gives no result, so return takes no value")
		return false
	case hasValue && result == b.voidType:
		b.report(errReturnHasValue, where, "this code returns nothing, so return takes no value")
		return false
	case !hasValue && result != b.voidType && result.Kind != symbols.Missing:
		b.report(errReturnNeedsValue, where, "return needs a value of type %s", result)
	}
	return true
}

// checkJump reports a break or continue with nothing to leave. One that would leave a lambda is an error of flow.
func (b *binder) checkJump(node syntax.Node, isBreak bool) {
	for place := b; place != nil; place = place.outer {
		if place.isLoop || isBreak && place.inSwitch != nil {
			return
		}
	}
	b.report(errNoLoop, node, "there is no loop here to leave or continue")
}

func (b *binder) refuseGoto(n *syntax.Goto) {
	if n.Label != "" {
		where, _ := findLastName(b.file().Text, n.Extent, n.Label)
		about(b.report(errUnknownLabel, where, "there is no label %s in reach", n.Label), n.Label, nil)
		return
	}
	if b.inSwitch == nil {
		return
	}
	if n.Case == nil {
		b.report(errUnknownLabel, n, "this switch has no default")
		return
	}
	_, isConst := b.expr(n.Case).(*Const)
	for _, section := range b.inSwitch.stmt.Sections {
		isConst = isConst && !slices.ContainsFunc(section.Cases, func(each Case) bool { return each.Value == nil })
	}
	if isConst {
		b.report(errUnknownLabel, n, "this switch has no such case")
	}
}

// checkCases reports the labels of a switch that repeat an earlier one.
func (b *binder) checkCases(n *syntax.Switch, made *Switch) {
	type value struct {
		n    int64
		text string
	}
	seen, hasDefault := map[value]bool{}, false
	for i, section := range made.Sections {
		for _, each := range section.Cases {
			if each.Value == nil {
				continue
			}
			key := value{each.Value.N, each.Value.Text}
			named := each.Value.Member
			if seen[key] && b.isKnown(each.Value.T) && (named == nil || b.isKnown(named.Owner)) {
				b.report(errDuplicateCase, each.Extent, "this switch already has a case with this value")
			}
			seen[key] = true
		}
		for _, label := range n.Sections[i].Labels {
			if label.Pattern == nil && hasDefault {
				b.report(errDuplicateCase, label.Extent, "this switch already has a default")
			}
			hasDefault = hasDefault || label.Pattern == nil
		}
	}
}

// checkCaseOrder reports a case for a class after one that takes every object of its base.
func (b *binder) checkCaseOrder(n *syntax.Switch) {
	var taken []*Type
	for _, section := range n.Sections {
		for _, label := range section.Labels {
			pattern, isTyped := label.Pattern.(*syntax.TypePattern)
			if !isTyped || pattern.Type == nil || pattern.HasPositional || pattern.Properties != nil {
				continue
			}
			t := b.scope.Resolve(pattern.Type)
			if t.Kind != symbols.Class || t.IsOpen || !b.isKnown(t) {
				continue
			}
			if i := slices.IndexFunc(taken, t.AssignableTo); i >= 0 {
				b.report(errCaseHandled, pattern, "an earlier case already takes every %s", taken[i])
			}
			if label.When == nil {
				taken = append(taken, t)
			}
		}
	}
}

// thrown binds the operand of throw.
func (b *binder) thrown(node syntax.Expr) Expr {
	if !b.isChecking {
		return b.value(node)
	}
	x, exception := b.expr(node), b.Universe.Known("System.Exception")
	if b.allows(syntax.FeatureNullableReference) || b.converts(x, exception) {
		return b.convert(x, exception)
	}
	if b.surelyDiffers(x, exception) {
		b.report(errNotAnException, node, "only an Exception can be thrown, and this is %s", describe(x))
	}
	return b.bad(node, x)
}

func (b *binder) checkCatch(clause syntax.Catch, t *Type, earlier []Catch) {
	if last := len(earlier) - 1; last >= 0 && earlier[last].When == nil && earlier[last].Type == b.objectType {
		b.report(errAfterGeneralCatch, wordAt(clause.Start, "catch"), "a catch without a type must be the last")
		return
	}
	if clause.Type == nil || !b.isKnown(t) {
		return
	}
	if !t.AssignableTo(b.Universe.Known("System.Exception")) {
		b.report(errNotAnException, clause.Type, "only an Exception can be caught, and %s is none", t)
		return
	}
	for _, other := range earlier {
		if other.When == nil && other.Type != b.objectType && !t.IsOpen && t.AssignableTo(other.Type) {
			b.report(errCaughtEarlier, clause.Type, "an earlier catch already takes every %s", other.Type)
			return
		}
	}
}

func (b *binder) checkLock(x Expr) {
	if x.Type().IsValue() && b.isSure(x) {
		b.report(errLockOnValue, x, "lock needs an object, and %s is a value type", x.Type())
	}
}

// checkDisposable allows what any kind of using takes, since the tree does not tell await using apart.
func (b *binder) checkDisposable(where syntax.Node, x Expr) {
	t := unwrapped(x.Type())
	if t.AssignableTo(b.Universe.Known("System.IDisposable")) || !b.isSure(x) {
		return
	}
	_, isNull := x.(*Default)
	hasPattern := t.Kind == symbols.Struct && b.lookup(t, "Dispose", true) != nil ||
		b.lookup(t, "DisposeAsync", true) != nil || t.AssignableTo(b.Universe.Known("System.IAsyncDisposable"))
	if !hasPattern && !isNull {
		b.report(errNotDisposable, where, "using needs an IDisposable, and %s is none", t)
	}
}

// source binds what a foreach runs over. When checking, it is unknown if the loop cannot be lowered.
func (b *binder) source(n *syntax.ForEach) Expr {
	x := b.operand(n.Source, errForEachMethod)
	if !b.isChecking {
		return x
	}
	t := x.Type()
	if _, isNull := n.Source.(*syntax.Literal); n.IsAwait || isNull && t == b.objectType {
		return b.bad(x, x)
	}
	if !unwrapped(t).AssignableTo(b.Universe.Known("System.Collections.IEnumerable")) && b.isSure(x) &&
		b.lacksMethod(unwrapped(t), "GetEnumerator") && !b.mayBeInlineArray(t) {
		b.report(errNotEnumerable, n.Source, "foreach needs a collection, and %s is none", t)
		return b.bad(x, x)
	}
	if !b.isKnown(t.Def) && t.Kind != symbols.Array && t.Origin != symbols.Library && t.Named("GetEnumerator") == nil {
		return b.bad(x, x) // it may have a better enumerator than the one that we see
	}
	return x
}
