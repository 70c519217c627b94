// Package code gives the rules of package check their view of the scripts: bound functions, and a
// record of which declarations each answer rests on, so that a save repeats only what it can affect.
package code

import (
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Program is one version of the scripts. It belongs to one goroutine.
type Program struct {
	*model.View
	Item, Mobile *symbols.Type // the core's classes, or nil
}

// NewProgram takes a view of its own of a compilation.
func NewProgram(c *model.Compilation) *Program {
	view := c.NewView()
	return &Program{View: view, Item: view.Lookup("Server.Item"), Mobile: view.Lookup("Server.Mobile")}
}

// Fault is what a rule has found. Its subject names it in a way that outlasts edits elsewhere in the file.
type Fault struct {
	Span             src.Span
	Subject, Message string
}

// Text returns the source of a node of a function.
func Text(fn *bind.Function, node syntax.Node) string { return fn.Part.Span(node).Text() }

// IsEntity reports whether objects of a type are items or mobiles.
func (p *Program) IsEntity(t *symbols.Type) bool {
	return p.Item != nil && t.DerivesFrom(p.Item) || p.Mobile != nil && t.DerivesFrom(p.Mobile)
}

// IsCore reports whether a type belongs to the server's core.
func IsCore(t *symbols.Type) bool { return t.Origin == symbols.Core || t.Origin == symbols.BuiltIn }

// Bare strips the conversions from an expression.
func Bare(x bind.Expr) bind.Expr {
	for {
		converted, ok := x.(*bind.Convert)
		if !ok {
			return x
		}
		x = converted.X
	}
}

// Callee returns the method or constructor that a node calls, with its arguments, or nil.
func Callee(node syntax.Node) (*symbols.Member, []bind.Expr) {
	switch n := node.(type) {
	case *bind.Call:
		return n.Method.Member, n.Args
	case *bind.New:
		return n.Ctor.Member, n.Args
	}
	return nil, nil
}

// Contains reports whether any node at or under root passes a test.
func Contains(root syntax.Node, test func(syntax.Node) bool) (found bool) {
	bind.Walk(root, func(node syntax.Node) bool {
		found = found || test(node)
		return !found
	})
	return found
}
