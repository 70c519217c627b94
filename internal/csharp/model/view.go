package model

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// View is a compilation's types and bound bodies, worked out when first asked for. It belongs to one goroutine at a time.
type View struct {
	*symbols.Universe
	Compilation *Compilation
	Binder      *bind.Context

	functions  map[*symbols.Member]*bind.Function
	parts      map[string][]*symbols.Part // by path
	overridden Memo[*symbols.Member, bool]
	footprints Memo[*symbols.Type, struct{}]
	used       []Key
}

// NewView declares the compilation's types in a universe of its own. That reads only the outlines of the files.
func (c *Compilation) NewView() *View {
	u := symbols.NewUniverse(c.Sources)
	return &View{Universe: u, Compilation: c, Binder: bind.NewContext(u, c.Defines), functions: map[*symbols.Member]*bind.Function{}}
}

// PartsIn lists the type declarations of a file, outer ones first.
func (v *View) PartsIn(path string) []*symbols.Part {
	if v.parts == nil {
		v.parts = map[string][]*symbols.Part{}
		for _, t := range v.Types() {
			for _, part := range t.Parts {
				v.parts[part.Unit.Source.Path] = append(v.parts[part.Unit.Source.Path], part)
			}
		}
	}
	return v.parts[path]
}

// Func binds a member, and keeps the result for the next caller.
func (v *View) Func(m *symbols.Member) *bind.Function {
	v.Use(m)
	if v.functions[m] == nil {
		v.functions[m] = v.Binder.Member(m)
	}
	return v.functions[m]
}

// Walk visits every bound node of the code that a declaration of a type holds.
func (v *View) Walk(part *symbols.Part, visit func(*bind.Function, syntax.Node)) {
	t := part.Type
	for ancestor := t; ancestor != nil; ancestor = ancestor.Base() {
		v.used = append(v.used, keyOf(ancestor.Name, ""))
	}
	if t.Kind != symbols.Class && t.Kind != symbols.Struct {
		return
	}
	seen := map[*bind.Function]bool{}
	walkMember := func(m *symbols.Member) {
		if fn := v.functions[m]; fn != nil {
			v.walk(fn, seen, visit)
			delete(v.functions, m) // few are asked for again, and together they are as large as the sources
		} else if m != nil && (m.Body().Exists() || m.Kind == symbols.Constructor) {
			v.walk(v.Binder.Member(m), seen, visit)
		}
	}
	for _, m := range t.Members() {
		switch {
		case m.Part != part:
		case m.Kind == symbols.Property:
			walkMember(m.Getter)
			walkMember(m.Setter)
		case m.Kind == symbols.Method || m.Kind == symbols.Constructor:
			walkMember(m)
		}
	}
	if part == t.Parts[0] && t.Named(symbols.StaticConstructorName) == nil {
		v.walk(v.Binder.Member(t.ImpliedStaticConstructor()), seen, visit)
	}
}

func (v *View) walk(fn *bind.Function, seen map[*bind.Function]bool, visit func(*bind.Function, syntax.Node)) {
	if seen[fn] {
		return
	}
	seen[fn] = true
	bind.Walk(fn.Body, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *bind.LocalCall:
			v.walk(n.Func, seen, visit)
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
		visit(fn, node)
		return true
	})
}

// IsOverridden reports whether a call to a method may run another.
func (v *View) IsOverridden(m *symbols.Member) bool {
	if !m.IsVirtual() || m.Owner.Kind == symbols.Interface {
		return m.Owner.Kind == symbols.Interface
	}
	return v.overridden.Get(v, m, func() bool {
		v.used = append(v.used, anyNewName)
		return slices.ContainsFunc(v.Types(), func(t *symbols.Type) bool {
			return t != m.Owner && t.DerivesFrom(m.Owner) && t.Named(m.Name) != nil
		})
	})
}
