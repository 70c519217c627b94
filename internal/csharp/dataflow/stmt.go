package dataflow

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/syntax"
)

// region says which statements of its function surround a place.
type region struct {
	isInLoop, isInSwitch   bool
	isInTry                bool // in one that has a catch
	isInCatch, isInFinally bool
}

// jump is a break, continue, goto or return that has not met its target.
type jump struct {
	node  syntax.Node
	state state
}

// mark is a label that the walk has passed.
type mark struct {
	label *bind.Label
	state state
}

func (c *checker) stmt(node bind.Stmt) {
	switch n := node.(type) {
	case *bind.Eval:
		c.value(n.X)
		if unknown, isUnknown := n.X.(*bind.Unknown); isUnknown && mayBeJump(unknown) {
			c.state = state{}
		}
	case *bind.Block:
		c.block(n)
	case *bind.If:
		c.branch(n)
	case *bind.Loop:
		c.loop(n)
	case *bind.Switch:
		c.switchStmt(n)
	case *bind.Try:
		c.try(n)
	case *bind.Mark:
		c.arrive(n.Label)
	case *bind.Yield:
		c.checkYield(n, true)
		c.value(n.X)
	case *bind.Return:
		c.returnStmt(n)
	case *bind.Break, *bind.Continue, *bind.Goto:
		c.leave(n)
	}
}

// mayBeJump reports whether a statement that did not bind may be one that does not complete, such as a goto.
func mayBeJump(x *bind.Unknown) bool { return !x.IsInvoked && len(x.Operands) == 0 }

func (c *checker) block(n *bind.Block) {
	kept := len(c.tracked)
	for _, v := range n.Vars {
		c.declare(v)
	}
	for _, each := range n.Stmts {
		c.stmt(each)
	}
	c.release(kept)
}

func (c *checker) branch(n *bind.If) {
	whenTrue, whenFalse := c.condition(n.Cond)
	c.state = whenTrue
	c.stmt(n.Then)
	afterThen := c.state
	c.state = whenFalse
	c.stmt(n.Else)
	c.state = join(c.state, afterThen)
}

func (c *checker) returnStmt(n *bind.Return) {
	if c.fn.Yields != nil {
		switch keyword := c.wordAt(n); c.text(keyword) {
		case "yield":
			c.checkYield(n, false)
		case "return":
			if !c.isLambda() {
				c.report(errReturnInIterator, keyword, "", "%s uses yield, so it cannot also use return", c.name())
			}
		}
	}
	c.value(n.X)
	c.leave(n)
}

func (c *checker) leave(node syntax.Node) {
	c.pending = append(c.pending, jump{node, c.state})
	c.state = state{}
}

// take removes the pending jumps from an index on that pass a test, and returns the state that they bring.
func (c *checker) take(from int, aimsHere func(syntax.Node) bool) (brought state) {
	kept := slices.DeleteFunc(c.pending[from:], func(each jump) bool {
		if !aimsHere(each.node) {
			return false
		}
		brought = join(brought, each.state)
		return true
	})
	c.pending = c.pending[:from+len(kept)]
	return brought
}

func is[T syntax.Node](node syntax.Node) bool {
	_, isOne := node.(T)
	return isOne
}

func goesTo(label *bind.Label) func(syntax.Node) bool {
	return func(node syntax.Node) bool {
		jump, isGoto := node.(*bind.Goto)
		return isGoto && jump.Label == label
	}
}

// arrive passes a label. The gotos stay in the list of pending jumps, whose indexes the statements around hold.
func (c *checker) arrive(label *bind.Label) {
	c.state = join(c.state, c.labels[label])
	for i, each := range c.pending {
		if goesTo(label)(each.node) {
			c.state = join(c.state, each.state)
			c.pending[i] = jump{}
		}
	}
	c.unassigned &= slotRange(0, c.top)
	c.marks = append(c.marks, mark{label, c.state})
}

// settleGotos resolves the gotos that lead back to the labels from an index on. It asks for another round if one
// brings something new.
func (c *checker) settleGotos(firstJump, firstMark int) {
	for _, each := range c.marks[firstMark:] {
		brought := c.take(firstJump, goesTo(each.label))
		if join(each.state, brought) == each.state || join(c.labels[each.label], brought) == c.labels[each.label] {
			continue
		}
		if c.labels == nil {
			c.labels = map[*bind.Label]state{}
		}
		c.labels[each.label], c.needsRound = join(c.labels[each.label], brought), true
	}
}

func (c *checker) loop(n *bind.Loop) {
	first, outer := len(c.pending), c.region
	var exit state
	test := func() {
		if n.Cond != nil {
			c.state, exit = c.condition(n.Cond)
		}
	}
	if !n.IsDo {
		test()
	}
	c.region.isInLoop = true
	c.stmt(n.Body)
	c.region = outer
	c.state = join(c.state, c.take(first, is[*bind.Continue]))
	c.value(n.Post)
	if n.IsDo {
		test()
	}
	c.state = join(exit, c.take(first, is[*bind.Break]))
}

func (c *checker) try(n *bind.Try) {
	entry, outer := c.state, c.region
	firstJump, firstMark := len(c.pending), len(c.marks)
	c.region.isInTry = outer.isInTry || len(n.Catches) > 0
	c.block(n.Body)
	end := c.state
	c.region = outer
	c.region.isInCatch = true
	for _, clause := range n.Catches {
		c.state = entry
		c.catch(clause)
		end = join(end, c.state)
	}
	c.region = outer
	c.state = end
	if n.Finally == nil {
		return
	}
	c.settleGotos(firstJump, firstMark)
	c.state = entry
	finally := c.finally(n.Finally)
	for i := firstJump; i < len(c.pending); i++ {
		c.pending[i].state = c.pending[i].state.after(finally)
	}
	c.state = end.after(finally)
}

func (c *checker) catch(clause bind.Catch) {
	kept := len(c.tracked)
	for _, v := range clause.Body.Vars {
		if v != clause.Var {
			c.declare(v)
		}
	}
	if clause.When != nil {
		c.state, _ = c.condition(clause.When)
	}
	for _, each := range clause.Body.Stmts {
		c.stmt(each)
	}
	c.release(kept)
}

// finally walks a finally block, which no jump may leave, and returns the state at its end.
func (c *checker) finally(body *bind.Block) state {
	firstJump, firstMark, outer := len(c.pending), len(c.marks), c.region
	c.region.isInFinally = true
	c.block(body)
	c.region = outer
	c.settleGotos(firstJump, firstMark)
	for _, each := range c.pending[firstJump:] {
		hasNoTarget := is[*bind.Continue](each.node) && !outer.isInLoop ||
			is[*bind.Break](each.node) && !outer.isInLoop && !outer.isInSwitch
		if each.node == nil || hasNoTarget {
			continue
		}
		if keyword := c.wordAt(each.node); c.text(keyword) != "yield" {
			c.report(errLeavesFinally, keyword, "", "%s cannot leave a finally block", c.text(keyword))
		}
	}
	c.pending = c.pending[:firstJump]
	return c.state
}
