package dataflow

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// function walks a function from the current state, and returns the state in which it returns, with what it reads of
// the slots below captured. It leaves the current state as it was.
func (c *checker) function(fn *bind.Function, captured int) (exit state, reads slots) {
	entry, kept := c.state, len(c.tracked)
	c.frame = &frame{fn: fn, outer: c.frame, captured: captured}
	c.isReachable = true
	c.declareOutputs()
	outputs := c.tracked[kept:len(c.tracked):len(c.tracked)]
	c.checkIterator()
	c.block(fn.Body)
	c.settleGotos(0, 0)
	c.checkEnd()
	exit = c.state
	c.checkOutputs(outputs, c.state, c.endPlace())
	for _, each := range c.pending {
		switch each.node.(type) {
		case *bind.Return:
			c.checkOutputs(outputs, each.state, each.node)
			exit = join(exit, each.state)
		case *bind.Break, *bind.Continue:
			c.checkStrayJump(each.node)
		}
	}
	for _, local := range fn.LocalFuncs {
		c.summarize(local)
	}
	reads = c.reads
	c.release(kept)
	c.frame, c.state = c.outer, entry
	return exit, reads
}

// declareOutputs tracks what the function must assign: its out parameters, and this in a struct's constructor.
func (c *checker) declareOutputs() {
	for i, param := range c.fn.Params {
		if c.fn.Signature()[i].Modifiers.Has(syntax.Out) {
			c.declare(param)
		}
	}
	if c.mustFillStruct() {
		c.declare(c.fn.This)
	}
}

func (c *checker) mustFillStruct() bool {
	m := c.fn.Member
	if c.fn.This == nil || m.Kind != symbols.Constructor || m.Owner.Kind != symbols.Struct {
		return false
	}
	hasInitializer := func(field *symbols.Member) bool { return !field.IsStatic() && field.Decl().Init.Exists() }
	return m.Body().Exists() && !m.Decl().Chain.Exists() && !slices.ContainsFunc(m.Owner.Fields(), hasInitializer) &&
		!c.part.Unit.Source.File().Allows(syntax.FeatureAutoDefaultStruct)
}

func (c *checker) isLambda() bool { return c.fn.Parent != nil && !c.fn.IsLocalFunc() }

// head is where errors about the whole function are reported.
func (c *checker) head() syntax.Extent {
	m := c.fn.Member
	if c.fn.Parent != nil {
		return c.fn.Head
	}
	if m.Parent != nil {
		for _, accessor := range m.Decl().Accessors {
			if accessor.Body == m.Body() && !accessor.Body.IsExpr {
				return c.accessorKeyword(accessor)
			}
		}
	}
	return c.wordAt(syntax.Extent{Start: m.Pos()})
}

func (c *checker) accessorKeyword(accessor *syntax.Accessor) syntax.Extent {
	before := c.text(syntax.Extent{Start: accessor.Start, End: accessor.Body.Start})
	before, _, _ = strings.Cut(before, "//")
	return c.wordAt(syntax.Extent{Start: accessor.Start + int32(max(0, strings.LastIndex(before, accessor.Name)))})
}

func (c *checker) endPlace() syntax.Extent {
	if c.isLambda() {
		return c.fn.Body.Extent
	}
	return c.head()
}

// name is how messages call the function.
func (c *checker) name() string {
	m := c.fn.Member
	switch {
	case c.isLambda():
		return "this lambda"
	case c.fn.IsLocalFunc():
		return c.fn.Name
	case m.Parent != nil:
		return "the getter of " + m.Parent.Name
	case m.Kind == symbols.Constructor:
		return "this constructor"
	}
	return m.Name
}

func (c *checker) checkEnd() {
	fn := c.fn
	if !c.isReachable || fn.Yields != nil || fn.Result == nil || fn.Result.Primitive == symbols.Void {
		return
	}
	const format = "not every path through %s returns a value"
	switch {
	case fn.Parent == nil && !hasBlock(fn.Member):
	case fn.Result.Kind == symbols.Missing && (fn.IsAsync || c.isLambda()):
	case c.isLambda():
		c.report(errLambdaMissingReturn, fn.Head, "", format, c.name())
	default:
		c.report(errMissingReturn, c.head(), "", format, c.name())
	}
}

func hasBlock(m *symbols.Member) bool { return m.Body().Exists() && !m.Body().IsExpr }

func (c *checker) checkOutputs(outputs []variable, exit state, where syntax.Node) {
	for _, v := range outputs {
		if exit.unassigned&v.slots() == 0 {
			continue
		}
		if v.Variable != c.fn.This {
			const format = "the out parameter %s must be assigned before %s returns"
			c.report(errOutLeft, where, v.Name, format, v.Name, c.name())
			continue
		}
		for _, part := range c.fields(v, v.Type) {
			code, name := errFieldLeft, part.field.Name
			if part.field.Parent != nil && part.field.Parent.Kind == symbols.Property {
				code = errPropertyLeft
			}
			if exit.unassigned&part.slots() != 0 {
				c.report(code, where, name, "%s must be assigned before the struct's constructor returns", name)
			}
		}
	}
}

// checkStrayJump reports a break or continue that aims at a loop outside its lambda. The binder reports the others.
func (c *checker) checkStrayJump(node syntax.Node) {
	_, isBreak := node.(*bind.Break)
	for at := c.outer; at != nil && c.isLambda(); at = at.outer {
		if at.region.isInLoop || isBreak && at.region.isInSwitch {
			c.report(errLeavesLambda, c.wordAt(node), "", "%s cannot leave a lambda", c.text(c.wordAt(node)))
			return
		}
	}
}

// lambda checks a lambda where it is written. What it assigns does not count outside it.
func (c *checker) lambda(fn *bind.Function) {
	if !fn.IsPartial {
		_, reads := c.function(fn, c.captured)
		c.reads |= reads
	}
}

// summary is what a call to a local function does to the variables around it.
type summary struct {
	reads slots // before it assigns them
	keeps slots // those that it does not surely assign
}

// summarize also checks the function, the first time. A call from within itself reads nothing and assigns everything.
func (c *checker) summarize(fn *bind.Function) summary {
	found, isKnown := c.summaries[fn]
	if isKnown || fn.IsPartial || fn.Body == nil {
		return found
	}
	if c.summaries == nil {
		c.summaries = map[*bind.Function]summary{}
	}
	c.summaries[fn] = summary{}
	before, outside := c.state, slotRange(0, c.top)
	c.state = state{true, outside}
	exit, reads := c.function(fn, c.top)
	c.state = before
	found.reads = reads
	if exit.isReachable {
		found.keeps = exit.unassigned | ^outside
	}
	c.summaries[fn] = found
	return found
}

// useLocalFunc checks the variables that a local function reads, where it is called or made into a delegate.
func (c *checker) useLocalFunc(fn *bind.Function, where syntax.Node) summary {
	found := c.summarize(fn)
	for _, v := range c.tracked {
		if found.reads&c.unassigned&v.slots() == 0 {
			continue
		}
		if v.first < c.captured {
			c.reads |= found.reads & c.unassigned & v.slots()
		} else {
			c.read(v, where)
		}
	}
	return found
}

var iteratorTypes = []string{"IEnumerable", "IEnumerator", "IAsyncEnumerable", "IAsyncEnumerator"}

func (c *checker) checkIterator() {
	fn := c.fn
	if fn.Yields == nil || c.isLambda() || fn.IsAsync {
		return
	}
	if t := fn.Result; t.Kind != symbols.Missing && !slices.Contains(iteratorTypes, t.Name) {
		c.report(errIteratorType, c.head(), "", "%s uses yield, so it must return an IEnumerable, not %s", c.name(), t)
	}
	for _, param := range fn.Signature() {
		if param.Decl != nil && param.Modifiers.Has(syntax.Ref|syntax.Out|syntax.In) {
			name := syntax.Extent{Start: param.Decl.End - int32(len(param.Name)), End: param.Decl.End}
			c.report(errIteratorByRef, name, param.Name, "a method that uses yield cannot take a reference")
		}
	}
}

func (c *checker) checkYield(node syntax.Node, hasValue bool) {
	keyword := c.wordAt(node)
	switch {
	case c.isLambda():
		c.report(errYieldInLambda, keyword, "", "a lambda cannot use yield")
	case c.region.isInFinally:
		c.report(errYieldInFinally, keyword, "", "a finally block cannot use yield")
	case hasValue && c.region.isInTry:
		c.report(errYieldInTry, keyword, "", "a try block that has a catch cannot use yield return")
	case hasValue && c.region.isInCatch:
		c.report(errYieldInCatch, keyword, "", "a catch block cannot use yield return")
	}
}
