package crash

import (
	"fmt"
	"maps"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// certainty is how sure it is that a value is not null, or that an index is below a length.
type certainty uint8

const (
	unchecked certainty = iota
	stale               // it was so, but code that has run since may have changed the member
	sure
)

// guards is what is known at a point of the code, by the keys of keyOf and boundKey. It is nil where no path leads.
type guards map[string]certainty

// keyOf names a variable, or a chain of members of one. It is empty for anything else.
// A key starts with that of each value that it is reached through.
func keyOf(x bind.Expr) string {
	member := func(owner bind.Expr, m *symbols.Member) string {
		if owner == nil {
			return fmt.Sprintf(".%p;", m)
		}
		if key := keyOf(owner); key != "" {
			return fmt.Sprintf("%s.%p;", key, m.Root())
		}
		return ""
	}
	switch n := x.(type) {
	case *bind.Local:
		return fmt.Sprintf("%p;", n.Var)
	case *bind.Field:
		return member(n.X, n.Field.Member)
	case *bind.Property:
		if len(n.Args) == 0 {
			return member(n.X, n.Property.Member)
		}
	case *bind.Convert:
		if n.Kind != bind.TryCast {
			return keyOf(n.X)
		}
	case *bind.Deref:
		return keyOf(n.X)
	case *bind.Assign:
		return keyOf(n.Target)
	}
	return ""
}

// boundKey stands for "index is less than the length of list".
func boundKey(index, list bind.Expr) string {
	if keyOf(index) == "" || keyOf(list) == "" {
		return ""
	}
	return keyOf(index) + "<." + keyOf(list)
}

func (g guards) with(key string) guards {
	if g == nil || key == "" {
		return g
	}
	more := maps.Clone(g)
	more[key] = sure
	return more
}

func (g guards) without(key string) guards {
	if key == "" {
		return g
	}
	less := maps.Clone(g)
	maps.DeleteFunc(less, func(each string, _ certainty) bool { return strings.Contains(each, key) })
	return less
}

// afterCall doubts all that is known of members.
func (g guards) afterCall() guards {
	after := maps.Clone(g)
	for key := range after {
		if strings.Contains(key, ".") {
			after[key] = stale
		}
	}
	return after
}

// unwritten drops what is known of anything that some code may change.
func (g guards) unwritten(node syntax.Node) guards {
	bind.Walk(node, func(node syntax.Node) bool {
		if write, writes := model.WriteOf(node); writes && write.Kind != model.Mutated {
			g = g.without(keyOf(write.Target))
		} else if writes || runsScripts(node) {
			g = g.afterCall()
		}
		return true
	})
	return g
}

func runsScripts(node syntax.Node) bool {
	call, isCall := node.(*bind.Call)
	return isCall && call.Method.Owner.Origin != symbols.Library
}

// join is what holds where two paths meet.
func join(a, b guards) guards {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	both := guards{}
	for key, known := range a {
		if b[key] != unchecked {
			both[key] = min(known, b[key])
		}
	}
	return both
}

// guardWalker visits the code of one function in order, and tells each node what the tests before it have settled.
// It does not enter lambdas, which are frames of their own.
type guardWalker struct {
	visit func(syntax.Node, guards)
}

func (w guardWalker) walk(node syntax.Node, g guards) guards {
	switch n := node.(type) {
	case nil, *bind.Lambda:
		return g
	case *bind.If:
		return w.branch(n.Cond, n.Then, n.Else, g)
	case *bind.Conditional:
		return w.branch(n.Cond, n.Then, n.Else, g)
	case *bind.Binary:
		if n.Op == syntax.OpAndAlso || n.Op == syntax.OpOrElse {
			return join(w.test(n, g))
		}
	case *bind.Loop:
		return w.loop(n, g.unwritten(n))
	case *bind.Switch, *bind.Try:
		// Any of their parts may be entered from any other.
		entry := g.unwritten(node)
		w.visit(node, g)
		for _, part := range bind.Children(node) {
			w.walk(part, entry)
		}
		return entry
	case *bind.Mark:
		return guards{}
	case *bind.Assign:
		return w.assign(n, g)
	}
	for _, part := range bind.Children(node) {
		g = w.walk(part, g)
	}
	w.visit(node, g)
	return after(node, g)
}

// after is what holds once a node has run without throwing.
func after(node syntax.Node, g guards) guards {
	switch n := node.(type) {
	case *bind.Return, *bind.Throw, *bind.Break, *bind.Continue, *bind.Goto:
		return nil
	case *bind.Address:
		return g.without(keyOf(n.X))
	case *bind.Yield:
		return g.afterCall()
	}
	g = g.with(keyOf(receiverOf(node)))
	if _, writes := model.WriteOf(node); writes || runsScripts(node) {
		return g.afterCall()
	}
	return g
}

func (w guardWalker) assign(n *bind.Assign, g guards) guards {
	g = w.walk(n.Value, w.walk(n.Target, g))
	w.visit(n, g)
	isSet := isNeverNull(n.Value) || g[keyOf(n.Value)] == sure
	g = g.without(keyOf(n.Target))
	if isSet {
		return g.with(keyOf(n.Target))
	}
	return g
}

func (w guardWalker) branch(cond bind.Expr, then, otherwise syntax.Node, g guards) guards {
	ifTrue, ifFalse := w.test(cond, g)
	return join(w.walk(then, ifTrue), w.walk(otherwise, ifFalse))
}

func (w guardWalker) loop(n *bind.Loop, entry guards) guards {
	inside := entry
	if n.Cond != nil {
		inside, _ = w.test(n.Cond, entry)
	}
	if n.IsDo {
		inside = entry
	}
	w.walk(n.Body, inside)
	if n.Post != nil {
		w.walk(n.Post, inside.unwritten(n.Body))
	}
	return entry
}

// test walks a condition, and returns what holds if it is true and if it is false.
func (w guardWalker) test(cond bind.Expr, g guards) (ifTrue, ifFalse guards) {
	switch n := cond.(type) {
	case *bind.Const:
		if n.N != 0 {
			return g, nil
		}
		return nil, g
	case *bind.Unary:
		ifFalse, ifTrue = w.test(n.X, g)
		return ifTrue, ifFalse
	case *bind.Binary:
		if n.Op == syntax.OpAndAlso || n.Op == syntax.OpOrElse {
			return w.testBoth(n, g)
		}
	case *bind.Conditional:
		first, second := w.test(n.Cond, g)
		firstTrue, firstFalse := w.test(n.Then, first)
		secondTrue, secondFalse := w.test(n.Else, second)
		return join(firstTrue, secondTrue), join(firstFalse, secondFalse)
	case *bind.Sequence:
		for _, step := range n.Steps {
			g = w.walk(step, g)
		}
		return w.test(n.Result, g)
	}
	g = w.walk(cond, g)
	switch n := cond.(type) {
	case *bind.IsNull:
		return g.without(keyOf(n.X)), g.with(keyOf(n.X))
	case *bind.IsType:
		return g.with(keyOf(n.X)), g
	case *bind.Binary:
		return compared(n, g)
	}
	return g, g
}

func (w guardWalker) testBoth(n *bind.Binary, g guards) (ifTrue, ifFalse guards) {
	firstTrue, firstFalse := w.test(n.X, g)
	if n.Op == syntax.OpAndAlso {
		ifTrue, ifFalse = w.test(n.Y, firstTrue)
		return ifTrue, join(firstFalse, ifFalse)
	}
	ifTrue, ifFalse = w.test(n.Y, firstFalse)
	return join(firstTrue, ifTrue), ifFalse
}

func compared(n *bind.Binary, g guards) (ifTrue, ifFalse guards) {
	if tested := testedForNull(n); tested != nil && n.Op == syntax.OpEq {
		return g.without(keyOf(tested)), g.with(keyOf(tested))
	} else if tested != nil {
		return g.with(keyOf(tested)), g.without(keyOf(tested))
	}
	length, isProperty := bind.Unconverted(n.Y).(*bind.Property)
	if isProperty && (length.Property.Name == "Length" || length.Property.Name == "Count") {
		switch n.Op {
		case syntax.OpLt:
			return g.with(boundKey(n.X, length.X)), g
		case syntax.OpGe:
			return g, g.with(boundKey(n.X, length.X))
		}
	}
	return g, g
}

// testedForNull returns the value that a node compares with null, or nil.
func testedForNull(node syntax.Node) bind.Expr {
	switch n := node.(type) {
	case *bind.IsNull:
		return n.X
	case *bind.Binary:
		if isNull(n.Y) {
			return n.X
		} else if isNull(n.X) {
			return n.Y
		}
	}
	return nil
}

func isNull(x bind.Expr) bool {
	_, isDefault := bind.Unconverted(x).(*bind.Default)
	return isDefault && !x.Type().IsValue()
}

// receiverOf returns the value whose member or element a node uses, or nil.
func receiverOf(node syntax.Node) bind.Expr {
	switch n := node.(type) {
	case *bind.Field:
		return n.X
	case *bind.Property:
		return n.X
	case *bind.Element:
		return n.X
	case *bind.Call:
		return n.X
	}
	return nil
}
