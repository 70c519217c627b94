// Package dataflow finds the compile errors that depend on the paths through a function: missing returns, switch
// sections that fall through, jumps that may not be made, and variables that are read before they are assigned.
//
// It walks the bound tree once with a state that says whether the place is reachable and which variables may be
// unassigned there. A jump is kept as pending until the walk meets its target. Loops need no second round, since a
// round can only assign more. Only a goto that leads backwards can make it walk the function again.
//
// Every error proves that some path exists. So where the tree does not tell whether a path exists, as after a
// condition that did not bind and may be a constant, the path is dropped. That can hide an error, but never makes one.
package dataflow

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Roslyn's codes.
const (
	errLeavesFinally       diag.Code = 157
	errMissingReturn       diag.Code = 161
	errFallsThrough        diag.Code = 163
	errUnassignedLocal     diag.Code = 165
	errUnassignedField     diag.Code = 170
	errFieldLeft           diag.Code = 171
	errOutLeft             diag.Code = 177
	errUnassignedThis      diag.Code = 188
	errUnassignedOut       diag.Code = 269
	errPropertyLeft        diag.Code = 843
	errYieldInLambda       diag.Code = 1621
	errReturnInIterator    diag.Code = 1622
	errIteratorByRef       diag.Code = 1623
	errIteratorType        diag.Code = 1624
	errYieldInFinally      diag.Code = 1625
	errYieldInTry          diag.Code = 1626
	errYieldInCatch        diag.Code = 1631
	errLeavesLambda        diag.Code = 1632
	errLambdaMissingReturn diag.Code = 1643
	errFallsOut            diag.Code = 8070
	errOwnPropertyUnset    diag.Code = 9014
	errOwnFieldUnset       diag.Code = 9015
)

// maxRounds bounds the walks of one function. Each finds only true errors, so stopping early is safe.
const maxRounds = 8

// maxPasses bounds how often a function is checked again for the variables that found no slot.
const maxPasses = 16

// checker walks one member's function, with the lambdas and local functions in it.
type checker struct {
	part   *symbols.Part
	errors []diag.Diagnostic
	state
	*frame

	tracked  []variable // those in scope, innermost last
	top      int        // the first free slot
	widths   map[*symbols.Type]int
	reported map[reading]bool

	chosen  []*bind.Variable // the only ones to track, after the first pass
	waiting []*bind.Variable // those that found no slot, and count as assigned in this pass

	labels     map[*bind.Label]state // what gotos that lead backwards bring to a label
	needsRound bool
	summaries  map[*bind.Function]summary
}

// frame is what belongs to the function that is being walked.
type frame struct {
	fn      *bind.Function
	outer   *frame
	pending []jump
	marks   []mark
	region  region

	// A local function's reads of the slots below captured are not errors, but are checked at each call.
	captured int
	reads    slots
}

// Check returns the errors of flow in a member's function, which must be bound in a checking universe.
func Check(fn *bind.Function) []diag.Diagnostic {
	if fn.IsPartial || fn.Part == nil {
		return nil
	}
	found, waiting := pass(fn, nil)
	for i := 1; i < maxPasses && waiting != nil; i++ {
		var more []diag.Diagnostic
		more, waiting = pass(fn, waiting)
		for _, d := range more {
			isSame := func(e diag.Diagnostic) bool { return e.Span == d.Span && e.Message == d.Message }
			if !slices.ContainsFunc(found, isSame) {
				found = append(found, d)
			}
		}
	}
	return found
}

// pass checks a function for some variables, or for all if nil. It also returns those that it had no room for.
func pass(fn *bind.Function, chosen []*bind.Variable) ([]diag.Diagnostic, []*bind.Variable) {
	c := checker{part: fn.Part, chosen: chosen}
	for range maxRounds {
		c.errors, c.reported, c.summaries, c.waiting, c.needsRound = nil, nil, nil, nil, false
		c.state = state{isReachable: true}
		c.function(fn, 0)
		if !c.needsRound {
			break
		}
	}
	return c.errors, c.waiting
}

func (c *checker) report(code diag.Code, where syntax.Node, name, format string, args ...any) {
	c.errors = append(c.errors, diag.Errorf(code, c.part.Span(where), format, args...).About(name, ""))
}

func (c *checker) text(node syntax.Node) string { return c.part.Span(node).Text() }
