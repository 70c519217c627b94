package interp

import (
	"fmt"
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
)

func (c *compiler) stmt(node bind.Stmt) stmtCode {
	c.descend()
	defer c.ascend()
	switch n := node.(type) {
	case *bind.Eval:
		c.written = writtenCollection(n.X)
		if fused := c.fusedStatement(n.X); fused != nil {
			return fused
		}
		x := c.expr(n.X)
		return func(t *Thread) signal {
			x(t)
			return next
		}
	case *bind.Block:
		return c.block(n)
	case *bind.If:
		return c.branch(n)
	case *bind.Return:
		return c.returning(n)
	case *bind.Loop:
		return c.loop(n)
	case *bind.Switch:
		return c.switchStmt(n)
	case *bind.Try:
		return c.try(n)
	case *bind.Yield:
		return c.yield(n)
	case *bind.Break:
		return func(*Thread) signal { return broke }
	case *bind.Continue:
		return func(*Thread) signal { return continued }
	case *bind.Goto:
		label, pos := n.Label, n.Start
		return func(t *Thread) signal {
			t.step(pos)
			t.target = label
			return jumped
		}
	case nil, *bind.Mark:
		return func(*Thread) signal { return next }
	}
	panic(fmt.Sprintf("no code for %T", node))
}

// writtenCollection returns the list in list.Add(x) or list[i] = x, and else nil.
func writtenCollection(x bind.Expr) bind.Expr {
	switch x := x.(type) {
	case *bind.Call:
		if x.ChangesCollection() {
			return x.X
		}
	case *bind.Assign:
		if indexer, isProperty := x.Target.(*bind.Property); isProperty && len(indexer.Args) > 0 {
			return indexer.X
		}
	}
	return nil
}

// flatten lists a block's statements with the inner blocks that need no entry of their own opened up,
// and the slots of the variables that need cells.
func flatten(block *bind.Block) (stmts []bind.Stmt, cells []int) {
	for _, v := range block.Vars {
		if v.IsCaptured {
			cells = append(cells, v.Slot)
		}
	}
	for _, stmt := range block.Stmts {
		if inner, isBlock := stmt.(*bind.Block); isBlock && !slices.ContainsFunc(inner.Vars, isCaptured) {
			innerStmts, _ := flatten(inner)
			stmts = append(stmts, innerStmts...)
		} else {
			stmts = append(stmts, stmt)
		}
	}
	return stmts, cells
}

func isCaptured(v *bind.Variable) bool { return v.IsCaptured }

func (t *Thread) makeCells(slots []int) {
	for _, slot := range slots {
		t.stack[t.base+slot] = t.NewVariable(Value{})
	}
}

// stmtList is a list of statements that can be entered at a label or a yield.
type stmtList struct {
	codes      []stmtCode
	lastYields []int // for each statement, the highest yield up to its end
	labels     map[any]int
}

func (c *compiler) extend(r *stmtList, stmts []bind.Stmt) {
	for _, stmt := range stmts {
		if mark, isMark := stmt.(*bind.Mark); isMark {
			r.mark(mark.Label)
			continue
		}
		r.codes = append(r.codes, c.stmt(stmt))
		r.lastYields = append(r.lastYields, c.yields)
	}
}

func (r *stmtList) mark(label *bind.Label) {
	if r.labels == nil {
		r.labels = map[any]int{}
	}
	r.labels[label] = len(r.codes)
}

func (r *stmtList) from(t *Thread, at int) signal {
	if t.resume != 0 {
		at, _ = slices.BinarySearch(r.lastYields, t.resume)
	}
	for at < len(r.codes) {
		result := r.codes[at](t)
		at++
		if result == next {
			continue
		}
		target, isHere := r.labels[t.target]
		if result != jumped || !isHere {
			return result
		}
		at = target
	}
	return next
}

func (c *compiler) block(n *bind.Block) stmtCode {
	stmts, cells := flatten(n)
	yields, r := c.yields, &stmtList{}
	c.extend(r, stmts)
	if r.labels != nil || cells != nil || c.yields > yields {
		return func(t *Thread) signal {
			if t.resume == 0 {
				t.makeCells(cells)
			}
			return r.from(t, 0)
		}
	}
	codes := r.codes
	if len(codes) == 1 {
		return codes[0]
	}
	return func(t *Thread) signal {
		for _, code := range codes {
			if result := code(t); result != next {
				return result
			}
		}
		return next
	}
}

// traced lets a tracer see a condition, and force its outcome.
func (t *Thread) traced(start, end int32, holds bool) bool {
	if t.Tracer == nil {
		return holds
	}
	return t.traceBranch(start, end, holds)
}

//go:noinline
func (t *Thread) traceBranch(start, end int32, holds bool) bool {
	return t.Tracer.Branch(t, start, end, Bool(holds).Int()) != 0
}

func (c *compiler) branch(n *bind.If) stmtCode {
	cond, start, end := c.cond(n.Cond), n.Start, n.End
	before := c.yields
	then, lastInThen := c.stmt(n.Then), c.yields
	if n.Else == nil && c.yields == before {
		return func(t *Thread) signal {
			if t.traced(start, end, cond(t)) {
				return then(t)
			}
			return next
		}
	}
	otherwise := c.stmt(n.Else)
	return func(t *Thread) signal {
		if t.resume == 0 && t.traced(start, end, cond(t)) || t.resume != 0 && t.resume <= lastInThen {
			return then(t)
		}
		return otherwise(t)
	}
}

func (c *compiler) returning(n *bind.Return) stmtCode {
	x := constant(Value{})
	if n.X != nil {
		x = c.expr(n.X)
	}
	start := n.Start
	return func(t *Thread) signal {
		t.result = x(t)
		if t.Tracer != nil {
			t.Tracer.Return(t, start, t.result)
		}
		return returned
	}
}

func (c *compiler) loop(n *bind.Loop) stmtCode {
	cond, post := func(*Thread) bool { return true }, constant(Value{})
	if n.Cond != nil {
		cond = c.cond(n.Cond)
	}
	if n.Post != nil {
		post = c.expr(n.Post)
	}
	body, isDo, start, end := c.stmt(n.Body), n.IsDo, n.Start, n.End
	return func(t *Thread) signal {
		for isIn := isDo || t.resume != 0; isIn || t.traced(start, end, cond(t)); isIn = false {
			if result := body(t); result == broke {
				break
			} else if result > continued {
				return result
			}
			t.step(start)
			post(t)
		}
		return next
	}
}

func (c *compiler) yield(n *bind.Yield) stmtCode {
	c.yields++
	x, place := c.expr(n.X), c.yields
	return func(t *Thread) signal {
		if t.resume == 0 {
			t.result = x(t)
			t.resume = place
			return yielded
		}
		t.resume = 0
		if t.disposing {
			t.disposing = false
			return returned
		}
		return next
	}
}

func (c *compiler) switchStmt(n *bind.Switch) stmtCode {
	x, pick := c.expr(n.X), c.sectionPicker(n)
	r, starts, start, end := &stmtList{}, make([]int, len(n.Sections)), n.Start, n.End
	for i, section := range n.Sections {
		starts[i] = len(r.codes)
		r.mark(section.Label)
		stmts, _ := flatten(section.Body)
		c.extend(r, stmts)
	}
	return func(t *Thread) signal {
		section := 0
		if t.resume == 0 {
			section = pick(t, x(t))
			if t.Tracer != nil {
				section = t.Tracer.Branch(t, start, end, section)
			}
		}
		if section < 0 {
			return next
		}
		if result := r.from(t, starts[section]); result != broke {
			return result
		}
		return next
	}
}

// sectionPicker looks constants up in a table; only the tests that come before the match are run.
func (c *compiler) sectionPicker(n *bind.Switch) func(*Thread, Value) int {
	type key struct {
		n    int64
		text string
	}
	type test struct {
		section int
		holds   condCode
	}
	constants, fallback, pos := map[key]int{}, -1, n.X.Range().Start
	var tests []test
	for i, section := range slices.Backward(n.Sections) {
		if section.IsDefault {
			fallback = i
		}
		for _, each := range slices.Backward(section.Cases) {
			if each.Value != nil {
				constants[key{each.Value.N, each.Value.Text}] = i
			} else {
				tests = append(tests, test{i, c.cond(each.Test)})
			}
		}
	}
	slices.Reverse(tests)
	isString := c.typeOf(n.X.Type()) == c.program.stringType
	return func(t *Thread, v Value) int {
		if v.O == unknownObject {
			t.unknownBranch(pos)
			return fallback
		}
		found, isFound := 0, false
		if !isString {
			found, isFound = constants[key{n: v.N}]
		} else if v.O != nil {
			found, isFound = constants[key{text: v.Text()}]
		}
		for _, each := range tests {
			if (!isFound || each.section < found) && each.holds(t) {
				return each.section
			}
		}
		if isFound {
			return found
		}
		return fallback
	}
}
