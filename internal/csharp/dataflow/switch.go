package dataflow

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func (c *checker) switchStmt(n *bind.Switch) {
	c.value(n.X)
	tested := n.X
	if stored, isStored := n.X.(*bind.Assign); isStored {
		tested = stored.Value
	}
	entry, first, outer := c.state, len(c.pending), c.region
	var unmatched, exit state
	if c.mayMatchNothing(n, tested) {
		unmatched = entry
	}
	if !slices.ContainsFunc(n.Sections, func(s *bind.Section) bool { return s.IsDefault }) {
		exit = unmatched
	}
	c.region.isInSwitch = true
	for i, section := range n.Sections {
		c.state = c.enterSection(section, tested, entry)
		if section.IsDefault {
			c.state = join(c.state, unmatched)
		}
		c.arrive(section.Label)
		c.block(section.Body)
		c.checkFallThrough(section, i == len(n.Sections)-1)
		exit = join(exit, c.state)
	}
	c.region = outer
	c.state = join(exit, c.take(first, is[*bind.Break]))
}

// enterSection returns the state that a section's cases bring.
func (c *checker) enterSection(section *bind.Section, tested bind.Expr, entry state) (brought state) {
	for _, each := range section.Cases {
		c.state = entry
		switch {
		case mayBeConstant(tested) && !matches(each, tested):
			c.state = state{}
		case each.Test != nil:
			c.state, _ = c.condition(each.Test)
		}
		brought = join(brought, c.state)
	}
	return brought
}

func matches(label bind.Case, tested bind.Expr) bool {
	value, isConst := tested.(*bind.Const)
	return isConst && label.Value != nil && label.Value.N == value.N && label.Value.Text == value.Text
}

// mayMatchNothing reports whether there surely is a value that no case takes.
func (c *checker) mayMatchNothing(n *bind.Switch, tested bind.Expr) bool {
	t := tested.Type()
	if t == nil || t.Kind == symbols.Missing || mayBeConstant(tested) && !is[*bind.Const](tested) {
		return false
	}
	constants := 0
	for _, section := range n.Sections {
		for _, each := range section.Cases {
			switch {
			case matches(each, tested):
				return false
			case each.Value != nil:
				constants++
			case is[*bind.Const](tested) || !t.IsReference() || !rejectsNull(each.Test):
				return false
			}
		}
	}
	// From C# 8 on, the compiler sees that cases cover every value of a type.
	if !c.part.Unit.Source.File().Allows(syntax.FeatureExhaustiveSwitch) {
		return true
	}
	switch t.Underlying().Primitive {
	case symbols.Bool:
		return constants < 2 || is[*bind.Const](tested)
	case symbols.Byte, symbols.SByte:
		return constants < 1<<8
	}
	return constants < 1<<16
}

// rejectsNull reports whether a case's test starts by making sure that there is an object.
func rejectsNull(test bind.Expr) bool {
	switch x := test.(type) {
	case *bind.IsType:
		return true
	case *bind.Unary:
		return x.Op == syntax.OpNot && is[*bind.IsNull](x.X)
	case *bind.Binary:
		return x.Op == syntax.OpAndAlso && rejectsNull(x.X)
	}
	return false
}

func (c *checker) checkFallThrough(section *bind.Section, isLast bool) {
	switch label := section.LastLabel; {
	case !c.isReachable:
	case isLast:
		c.report(errFallsOut, label, "", "the last section of a switch must end in a break too")
	default:
		c.report(errFallsThrough, label, "", "this section must end in a break or a goto, not run on into the next")
	}
}
