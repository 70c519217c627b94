package saves

import (
	"maps"
	"math/big"
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
)

// path is the abstract state of all executions that have reached the same write.
// Its maps and sets are shared, and never changed in place.
type path struct {
	at      *op      // the last write that was made, or read
	version *version // only while reading
	locals  map[*bind.Variable]value
	value   value    // of the last expression
	matched *big.Int // a bit for each link that any of the executions made
	history *history // the links of one of them, in order
}

// pathSet is the paths that reach a point of the code, at most one for each write and version.
type pathSet []path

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

// join returns the union of some paths. Two at the same write become one, which knows only the values that they share.
func join(f pathSet, more ...path) pathSet {
	if len(more) == 0 {
		return f
	}
	return slices.Clone(f).merge(more...)
}

// merge is join in place, for a set that nothing else holds.
func (f pathSet) merge(more ...path) pathSet {
	for _, p := range more {
		i := slices.IndexFunc(f, func(q path) bool { return q.at == p.at && q.version == p.version })
		if i < 0 {
			f = append(f, p)
			continue
		}
		for v, held := range f[i].locals {
			f[i] = f[i].with(v, joinValues(held, p.locals[v]))
		}
		f[i].value = joinValues(f[i].value, p.value)
		if f[i].matched != p.matched {
			f[i].matched = new(big.Int).Or(f[i].matched, p.matched)
		}
	}
	return f
}

func samePaths(a, b pathSet) bool {
	return slices.EqualFunc(a, b, func(p, q path) bool {
		return p.at == q.at && maps.Equal(p.locals, q.locals) && p.matched.Cmp(q.matched) == 0
	})
}

func (f pathSet) withValue(v value) pathSet {
	f = slices.Clone(f)
	for i := range f {
		f[i].value = v
	}
	return f
}
