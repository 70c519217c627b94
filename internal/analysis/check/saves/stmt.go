package saves

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/syntax"
)

func (r *run) stmt(node bind.Stmt, f pathSet) pathSet {
	if mark, ok := node.(*bind.Mark); ok {
		return join(f, r.takeGotos(mark.Label)...)
	}
	if node == nil || len(f) == 0 && len(r.gotos) == 0 || !r.countSteps(f) {
		return f
	}
	switch n := node.(type) {
	case *bind.Block:
		for _, s := range n.Stmts {
			f = r.stmt(s, f)
		}
		return f
	case *bind.Eval:
		return r.expr(n.X, f, destination{isDiscarded: true})
	case *bind.If:
		yes, no := r.branch(n, f)
		return join(r.stmt(n.Then, yes), r.stmt(n.Else, no)...)
	case *bind.Loop:
		return r.loop(n, f)
	case *bind.Switch:
		return r.switchStmt(n, f)
	case *bind.Try:
		f = r.stmt(n.Body, f)
		if n.Finally != nil {
			f = r.stmt(n.Finally, f)
		}
		return f
	case *bind.Break:
		r.breaks = join(r.breaks, f...)
	case *bind.Continue:
		r.continues = join(r.continues, f...)
	case *bind.Goto:
		if len(f) > 0 {
			r.gotos[n.Label] = join(r.gotos[n.Label], f...)
		}
	case *bind.Return:
		r.returns = join(r.returns, r.expr(n.X, f, destination{})...)
	default:
		r.abort(node, "has a statement that cannot be followed")
	}
	return nil
}

// takeGotos removes and returns the paths that have jumped to a label.
func (r *run) takeGotos(label *bind.Label) pathSet {
	f := r.gotos[label]
	delete(r.gotos, label)
	return f
}

// test splits paths by a condition. One for which it is not known goes both ways.
func (r *run) test(cond bind.Expr, f pathSet) (yes, no pathSet) {
	if cond == nil {
		return f, nil
	}
	if not, ok := cond.(*bind.Unary); ok && not.Op == syntax.OpNot {
		no, yes = r.test(not.X, f)
		return yes, no
	}
	outcome := r.conditionVar(cond)
	for _, p := range r.expr(cond, f, destination{}) {
		ifTrue, ifFalse := p, p
		if outcome != nil && !p.value.known {
			ifTrue, ifFalse = p.with(outcome, number(1)), p.with(outcome, number(0))
			p.value = p.locals[outcome]
		}
		if !p.value.known || p.value.n != 0 {
			yes = append(yes, ifTrue)
		}
		if !p.value.known || p.value.n == 0 {
			no = append(no, ifFalse)
		}
	}
	return yes, no
}

// fixpoint repeats an iteration until that adds no path, and returns every path that may start one.
func (r *run) fixpoint(f pathSet, iteration func(pathSet) pathSet) pathSet {
	for r.countSteps(f) {
		next := join(f, iteration(f)...)
		if samePaths(f, next) {
			break
		}
		f = next
	}
	return f
}

func (r *run) loop(n *bind.Loop, f pathSet) pathSet {
	outerBreaks, outerContinues := r.breaks, r.continues
	r.breaks = nil
	testCondition := func(f pathSet) pathSet {
		yes, no := r.test(n.Cond, f)
		r.breaks = join(r.breaks, no...)
		return yes
	}
	if !n.IsDo {
		f = testCondition(f)
	}
	r.fixpoint(f, func(f pathSet) pathSet {
		r.continues = nil
		if len(f) > 0 && usesStream(n.Body) {
			r.controlFlow.hasOpenLoop = r.controlFlow.hasOpenLoop || n.Cond == nil
			f = r.startIteration(n, f)
		}
		f = r.stmt(n.Body, f)
		return testCondition(r.expr(n.Post, join(f, r.continues...), destination{}))
	})
	f = r.breaks
	r.breaks, r.continues = outerBreaks, outerContinues
	return f
}

// isBeyondCases reports whether a switch reads from the stream, and a version is newer than all that it knows.
func isBeyondCases(n *bind.Switch, version int64) bool {
	reads := false
	for _, section := range n.Sections {
		if slices.ContainsFunc(section.Cases, func(c bind.Case) bool { return c.Value == nil || c.Value.N > version }) {
			return false
		}
		reads = reads || usesStream(section.Body)
	}
	return reads
}

func (r *run) switchStmt(n *bind.Switch, f pathSet) pathSet {
	outerBreaks := r.breaks
	r.breaks = nil
	enter := func(section *bind.Section, p path) { r.gotos[section.Label] = join(r.gotos[section.Label], p) }
	for _, p := range r.expr(n.X, f, destination{}) {
		isDecided := false
		for _, section := range n.Sections {
			for _, c := range section.Cases {
				isExact := p.value.known && c.Value != nil
				if !isDecided && (!isExact || c.Value.N == p.value.n) {
					enter(section, p)
					isDecided = isExact
				}
			}
		}
		i := slices.IndexFunc(n.Sections, func(s *bind.Section) bool { return s.IsDefault })
		if !isDecided && i >= 0 {
			enter(n.Sections[i], p)
		} else if !isDecided {
			r.breaks = join(r.breaks, p)
			if p.value.known && isBeyondCases(n, p.value.n) {
				r.missingCase = &missingCase{r.opAt(n, ""), p.value.n}
			}
		}
	}
	for waiting := true; waiting && r.abortReason == ""; {
		waiting = false
		for _, section := range n.Sections {
			if arrived := r.takeGotos(section.Label); len(arrived) > 0 {
				r.stmt(section.Body, arrived)
				waiting = true
			}
		}
	}
	f = r.breaks
	r.breaks = outerBreaks
	return f
}
