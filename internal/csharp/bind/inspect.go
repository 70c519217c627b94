package bind

import (
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Unconverted strips the built-in conversions from an expression, which may be nil.
func Unconverted(x Expr) Expr {
	for {
		converted, ok := x.(*Convert)
		if !ok {
			return x
		}
		x = converted.X
	}
}

// Callee returns the method or constructor that a node calls, with its arguments, or nil.
func Callee(node syntax.Node) (*symbols.Member, []Expr) {
	switch n := node.(type) {
	case *Call:
		return n.Method.Member, n.Args
	case *New:
		return n.Ctor.Member, n.Args
	}
	return nil, nil
}

// Any reports whether a test holds for some node that Walk reaches. It stops at the first.
func Any(root syntax.Node, test func(syntax.Node) bool) (found bool) {
	Walk(root, func(node syntax.Node) bool {
		found = found || test(node)
		return !found
	})
	return found
}

// Text returns the source of one of the function's nodes.
func (f *Function) Text(node syntax.Node) string { return f.Part.Span(node).Text() }
