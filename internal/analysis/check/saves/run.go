package saves

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"path/filepath"
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/syntax"
)

// maxSteps bounds the work on one method, past which it is left unjudged.
const maxSteps = 400_000

// path is every way of reaching one write. Its maps and sets are shared, and never changed in place.
type path struct {
	at      *op      // the last write that was made, or read
	version *version // of a read
	locals  map[*bind.Variable]value
	value   value    // of the last expression
	matched *big.Int // the matches made on the way
	trail   *trail   // those of one such way, in order
}

// flow is the paths that reach a point of the code, at most one for each write and version.
type flow []path

func (p path) with(v *bind.Variable, to value) path {
	if p.locals[v] == to {
		return p
	}
	locals := make(map[*bind.Variable]value, len(p.locals)+1)
	maps.Copy(locals, p.locals)
	locals[v] = to
	if to == (value{}) {
		delete(locals, v)
	}
	p.locals = locals
	return p
}

// join adds paths to a flow. Paths that meet keep only what they agree on.
func join(f flow, more ...path) flow {
	if len(more) == 0 {
		return f
	}
	return slices.Clone(f).merge(more...)
}

// merge is join for a flow that nothing else holds.
func (f flow) merge(more ...path) flow {
	for _, p := range more {
		i := slices.IndexFunc(f, func(q path) bool { return q.at == p.at && q.version == p.version })
		if i < 0 {
			f = append(f, p)
			continue
		}
		for v, held := range f[i].locals {
			f[i] = f[i].with(v, either(held, p.locals[v]))
		}
		f[i].value = either(f[i].value, p.value)
		if f[i].matched != p.matched {
			f[i].matched = new(big.Int).Or(f[i].matched, p.matched)
		}
	}
	return f
}

func sameFlow(a, b flow) bool {
	return slices.EqualFunc(a, b, func(p, q path) bool {
		return p.at == q.at && maps.Equal(p.locals, q.locals) && p.matched.Cmp(q.matched) == 0
	})
}

func (f flow) yielding(v value) flow {
	f = slices.Clone(f)
	for i := range f {
		f[i].value = v
	}
	return f
}

// side is what a run does with the stream: build the graph, or follow it.
type side interface {
	transfer(f flow, o op, part int) flow
	// helper handles a call that is given the stream. follow is nil if its code is not known.
	helper(f flow, o op, follow func(flow) flow) flow
}

// frame is one call on the way to the current code. Equal chains of calls have the same frame.
type frame struct {
	parent *frame
	site   syntax.Node
	fn     *bind.Function
	label  string
}

func (f *frame) depth() (n int) {
	for ; f.parent != nil; f = f.parent {
		n++
	}
	return n
}

// jumps holds the paths that wait for the target of a jump within one call.
type jumps struct {
	breaks, continues, returns flow
	gotos                      map[*bind.Label]flow
}

// run executes one method abstractly.
type run struct {
	*pair
	side     side
	steps    *steps
	frame    *frame
	frames   map[frame]*frame
	outcomes map[condition]*bind.Variable
	jumps
	shape   shape
	entered []*frame
	work    int
	gaveUp  string // why the method cannot be followed

	unfollowed  string // names a callback that uses the stream and was passed over
	missingCase *missingCase
}

// missingCase is a switch that reads from the stream, and has no case for a constant that is written.
type missingCase struct {
	at    op
	value int64
}

// giveUp records the first thing that cannot be followed. what completes a sentence about the current method.
func (r *run) giveUp(at syntax.Node, what string) {
	if r.gaveUp == "" {
		r.gaveUp = r.sentence(at, what)
		if r.frame.parent != nil && r.work <= maxSteps {
			r.tooHard[r.frame.fn] = true
			r.passedOver = cmp.Or(r.passedOver, r.gaveUp)
		}
	}
}

func (r *run) sentence(at syntax.Node, what string) string {
	o := r.opAt(at, "")
	return fmt.Sprintf("%s %s at %s:%d", title(r.frame.fn.Member), what, filepath.Base(o.span().File.Path), o.span().Location().Line)
}

func (p *pair) newRun(s side, steps *steps) *run {
	return &run{
		pair: p, side: s, steps: steps, frames: map[frame]*frame{}, outcomes: map[condition]*bind.Variable{}, shape: newShape(),
	}
}

// method runs a whole Serialize or Deserialize. A missing one only calls its base.
func (r *run) method(fn *bind.Function, start *op) flow {
	f := flow{{at: start, matched: new(big.Int)}}
	if fn == nil && r.lacksBase {
		return f
	}
	if fn == nil {
		return r.side.transfer(f, op{encoding: baseCall}, 0)
	}
	return r.call(f, frame{fn: fn})
}

func (r *run) call(f flow, to frame) flow {
	if r.frames[to] == nil {
		r.frames[to] = &to
		r.entered = append(r.entered, &to)
	}
	outer, outerJumps := r.frame, r.jumps
	r.frame, r.jumps = r.frames[to], jumps{gotos: map[*bind.Label]flow{}}
	f = r.stmt(to.fn.Body, f)
	f = join(r.returns, f.yielding(value{})...)
	if len(r.gotos) > 0 {
		r.giveUp(to.fn.Body, "jumps backwards in the code that starts")
	}
	r.frame, r.jumps = outer, outerJumps
	return f
}

func (r *run) spend(f flow) bool {
	r.work += len(f)
	if r.work > maxSteps {
		r.giveUp(r.frame.fn.Body, "has too many ways through the code that starts")
	}
	return r.gaveUp == ""
}

func (r *run) stmt(node bind.Stmt, f flow) flow {
	if mark, ok := node.(*bind.Mark); ok {
		return join(f, r.arrivals(mark.Label)...)
	}
	if node == nil || len(f) == 0 && len(r.gotos) == 0 || !r.spend(f) {
		return f
	}
	switch n := node.(type) {
	case *bind.Block:
		for _, s := range n.Stmts {
			f = r.stmt(s, f)
		}
		return f
	case *bind.Eval:
		return r.expr(n.X, f, use{isDiscarded: true})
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
		r.returns = join(r.returns, r.expr(n.X, f, use{})...)
	default:
		r.giveUp(node, "has a statement that cannot be followed")
	}
	return nil
}

func (r *run) arrivals(label *bind.Label) flow {
	f := r.gotos[label]
	delete(r.gotos, label)
	return f
}

// test splits a flow by a condition.
func (r *run) test(cond bind.Expr, f flow) (yes, no flow) {
	if cond == nil {
		return f, nil
	}
	if not, ok := cond.(*bind.Unary); ok && not.Op == syntax.OpNot {
		no, yes = r.test(not.X, f)
		return yes, no
	}
	outcome := r.outcomeOf(cond)
	for _, p := range r.expr(cond, f, use{}) {
		ifTrue, ifFalse := p, p
		if outcome != nil && !p.value.known {
			p.value, ifTrue, ifFalse = p.locals[outcome], p.with(outcome, number(1)), p.with(outcome, number(0))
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

// repeat runs round until another round adds nothing, and returns every path that may start one.
func (r *run) repeat(f flow, round func(flow) flow) flow {
	for r.spend(f) {
		next := join(f, round(f)...)
		if sameFlow(f, next) {
			break
		}
		f = next
	}
	return f
}

func (r *run) loop(n *bind.Loop, f flow) flow {
	outerBreaks, outerContinues := r.breaks, r.continues
	r.breaks = nil
	passes := func(f flow) flow {
		yes, no := r.test(n.Cond, f)
		r.breaks = join(r.breaks, no...)
		return yes
	}
	if !n.IsDo {
		f = passes(f)
	}
	r.repeat(f, func(f flow) flow {
		r.continues = nil
		if len(f) > 0 && usesStream(n.Body) {
			r.shape.hasOpenLoop = r.shape.hasOpenLoop || n.Cond == nil
			f = r.startRound(n, f)
		}
		f = r.stmt(n.Body, f)
		return passes(r.expr(n.Post, join(f, r.continues...), use{}))
	})
	f, r.breaks, r.continues = r.breaks, outerBreaks, outerContinues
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

func (r *run) switchStmt(n *bind.Switch, f flow) flow {
	outerBreaks := r.breaks
	r.breaks = nil
	enter := func(section *bind.Section, p path) { r.gotos[section.Label] = join(r.gotos[section.Label], p) }
	for _, p := range r.expr(n.X, f, use{}) {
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
		if i := slices.IndexFunc(n.Sections, func(s *bind.Section) bool { return s.IsDefault }); !isDecided && i >= 0 {
			enter(n.Sections[i], p)
		} else if !isDecided {
			r.breaks = join(r.breaks, p)
			if p.value.known && isBeyondCases(n, p.value.n) {
				r.missingCase = &missingCase{r.opAt(n, ""), p.value.n}
			}
		}
	}
	for waiting := true; waiting && r.gaveUp == ""; {
		waiting = false
		for _, section := range n.Sections {
			if arrived := r.arrivals(section.Label); len(arrived) > 0 {
				r.stmt(section.Body, arrived)
				waiting = true
			}
		}
	}
	f, r.breaks = r.breaks, outerBreaks
	return f
}
