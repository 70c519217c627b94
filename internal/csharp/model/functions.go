package model

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Visitor receives a bound node and the function that holds it. A lambda's nodes come with the function around it.
type Visitor func(*bind.Function, syntax.Node)

// Func binds a method, accessor or constructor as it runs, and keeps the result for the next caller.
// It records what that code depends on.
func (v *View) Func(m *symbols.Member) *bind.Function {
	return v.functions.Get(v, m, func() *bind.Function {
		fn := v.Binder.Member(m)
		v.collect(func(c *collector) {
			c.addCode(m)
			WalkFunction(fn, c.addNode)
		})
		if m.Kind == symbols.Constructor { // it also holds the field initialisers
			for _, part := range m.Owner.Parts {
				v.UseFile(part.Unit.Source.Path)
			}
		}
		return fn
	})
}

// Functions binds the code that is written in a member's declaration: its body, its accessors and its initial value.
// No code belongs to two members, so a constructor comes without the field initialisers that Func puts before it.
// WalkFunction reaches the lambdas and local functions inside.
func (v *View) Functions(m *symbols.Member) []*bind.Function {
	return v.bindFunctions(m, func(method *symbols.Member) *bind.Function {
		if fn := v.functions.answers[method].value; fn != nil {
			// Few are asked for again, and together they are as large as the sources.
			delete(v.functions.answers, method)
			return fn
		}
		return v.Binder.Member(method)
	})
}

func (v *View) bindFunctions(m *symbols.Member, bindMethod func(*symbols.Member) *bind.Function) []*bind.Function {
	var functions []*bind.Function
	for _, code := range [...]*symbols.Member{m, m.Getter, m.Setter} {
		switch {
		case code == nil:
		case code.Kind == symbols.Constructor:
			functions = append(functions, v.Binder.OwnConstructor(code))
		case code.Body().Exists():
			functions = append(functions, bindMethod(code))
		}
	}
	if m.Decl().Init.Exists() {
		functions = append(functions, v.Binder.Initializer(m))
	}
	return functions
}

// WalkFunction visits every node of a function, of its lambdas and of its local functions, called or not, once each.
func WalkFunction(root *bind.Function, visit Visitor) {
	var seen []*bind.Function
	var walk func(*bind.Function)
	walk = func(fn *bind.Function) {
		if slices.Contains(seen, fn) {
			return
		}
		seen = append(seen, fn)
		declared := slices.Clip(fn.LocalFuncs)
		bind.Walk(fn.Body, func(node syntax.Node) bool {
			switch n := node.(type) {
			case *bind.LocalCall:
				walk(n.Func)
			case *bind.Lambda:
				declared = append(declared, n.Func.LocalFuncs...)
			}
			visit(fn, node)
			return true
		})
		for _, local := range declared {
			walk(local)
		}
	}
	walk(root)
}

// WalkMember visits every node of a member's Functions, and records what that code depends on.
func (v *View) WalkMember(m *symbols.Member, visit Visitor) {
	v.collect(func(c *collector) {
		c.addCode(m)
		v.walkMember(c, m, visit)
	})
}

// Walk visits every node of the code in one declaration of a type, and records what that code depends on.
func (v *View) Walk(part *symbols.Part, visit Visitor) {
	v.UseFile(part.Unit.Source.Path)
	v.collect(func(c *collector) {
		c.addType(part.Type)
		c.addPrivate(part.Type)
		for _, m := range part.Type.Members() {
			if m.Part == part {
				v.walkMember(c, m, visit)
			}
		}
	})
}

func (v *View) walkMember(c *collector, m *symbols.Member, visit Visitor) {
	for _, root := range v.Functions(m) {
		WalkFunction(root, func(fn *bind.Function, node syntax.Node) {
			c.addNode(fn, node)
			visit(fn, node)
		})
	}
}
