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
func (v *View) Func(m *symbols.Member) *bind.Function {
	v.Use(m)
	if v.functions[m] == nil {
		v.functions[m] = v.Binder.Member(m)
	}
	return v.functions[m]
}

// Functions binds the code that is written in a member's declaration: its body, its accessors and its initial value.
// No code belongs to two members, so a constructor comes without the field initialisers that Func puts before it.
// WalkFunction reaches the lambdas and local functions inside.
func (v *View) Functions(m *symbols.Member) []*bind.Function {
	var functions []*bind.Function
	for _, code := range []*symbols.Member{m, m.Getter, m.Setter} {
		switch {
		case code == nil:
		case code.Kind == symbols.Constructor:
			functions = append(functions, v.Binder.OwnConstructor(code))
		case v.functions[code] != nil && code.Body().Exists():
			functions = append(functions, v.functions[code])
			delete(v.functions, code) // few are asked for again, and together they are as large as the sources
		case code.Body().Exists():
			functions = append(functions, v.Binder.Member(code))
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
	for _, root := range v.Functions(m) {
		WalkFunction(root, func(fn *bind.Function, node syntax.Node) {
			v.useNode(node)
			visit(fn, node)
		})
	}
}

// Walk visits every node of the code in one declaration of a type, and records what that code depends on.
func (v *View) Walk(part *symbols.Part, visit Visitor) {
	for ancestor := part.Type; ancestor != nil; ancestor = ancestor.Base() {
		v.used = append(v.used, keyOf(ancestor.Name, ""))
	}
	if part.Type.Kind == symbols.Enum {
		return
	}
	for _, m := range part.Type.Members() {
		if m.Part == part {
			v.WalkMember(m, visit)
		}
	}
}

func (v *View) useNode(node syntax.Node) {
	switch n := node.(type) {
	case *bind.Call:
		v.useSignature(n.Method.Member)
	case *bind.New:
		v.useSignature(n.Ctor.Member)
	case *bind.Field:
		v.useSignature(n.Field.Member)
	case *bind.Property:
		v.useSignature(n.Property.Member)
	case *bind.Const:
		v.Use(n.Member)
	case *bind.Unknown:
		if n.IsFault {
			v.used = append(v.used, anyNewName)
		}
	}
}
