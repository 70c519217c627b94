package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/syntax"
)

// A query with more than one variable keeps them in bundles, so they are no parameters of its lambdas. The functions
// here report them as variables all the same.

// rangeName is the declaration of a query's variable.
type rangeName struct {
	name          string
	where, clause syntax.Extent
	scope         syntax.Extent
}

func (b *binder) recordQuery(n *syntax.Query) {
	if b.recorder == nil {
		return
	}
	for _, clause := range n.Clauses {
		within := clause.Extent
		if clause.Type != nil {
			within.Start = clause.Type.End
		}
		declare := func(name string, where syntax.Extent, isWritten bool) {
			if isWritten {
				scope := syntax.Extent{Start: where.End, End: n.End}
				b.recorder.ranges = append(b.recorder.ranges, rangeName{name, where, clause.Extent, scope})
			}
		}
		where, isWritten := findName(b.recorder.text(), within, clause.Name)
		declare(clause.Name, where, isWritten)
		where, isWritten = findLastName(b.recorder.text(), within, clause.Into)
		declare(clause.Into, where, isWritten)
	}
}

func (b *binder) rangeStandIn(declared rangeName, t *Type) *Variable {
	start := declared.where.Start
	return &Variable{Name: declared.name, Type: t, Owner: b.fn, Pos: start, NamePos: start}
}

// recordRangeUse reports a name that was found in a bundle.
func (b *binder) recordRangeUse(n *syntax.Name, t *Type) {
	if b.recorder == nil {
		return
	}
	for _, declared := range slices.Backward(b.recorder.ranges) {
		if declared.name == n.Name && declared.scope.Start <= n.Start && n.End <= declared.scope.End {
			b.record(n, n.Name, Name{Variable: b.rangeStandIn(declared, t)})
			return
		}
	}
}

// recordBundled reports the variable that a clause adds to a bundle, if the anonymous object is one.
func (b *binder) recordBundled(bundle *syntax.NewAnonymous, name string, t *Type) {
	if b.recorder == nil {
		return
	}
	for _, declared := range b.recorder.ranges {
		if declared.name == name && declared.clause == bundle.Extent {
			v := b.rangeStandIn(declared, t)
			b.recorder.add(b.fn, Name{Extent: declared.where, Role: Declared, Variable: v, Scope: declared.scope})
		}
	}
}
