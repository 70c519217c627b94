// Package code gives the rules of package check their view of the scripts: bound functions, and a
// record of which declarations each answer rests on, so that a save repeats only what it can affect.
package code

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Program is one version of the scripts. It belongs to one goroutine.
type Program struct {
	*symbols.Universe
	Item, Mobile *symbols.Type // the core's classes, or nil

	binder     *bind.Context
	functions  map[*symbols.Member]*bind.Function
	overridden Memo[*symbols.Member, bool]
	footprints Memo[*symbols.Type, struct{}]
	used       []Key
}

// NewProgram declares the types of the sources.
func NewProgram(sources []*symbols.Source, defines []string) *Program {
	u := symbols.NewUniverse(sources)
	return &Program{
		Universe: u, Item: u.Lookup("Server.Item"), Mobile: u.Lookup("Server.Mobile"),
		binder: bind.NewContext(u, defines), functions: map[*symbols.Member]*bind.Function{},
	}
}

// Place is a position in a source file.
type Place struct {
	Part   *symbols.Part
	Offset int32
}

// PlaceOf returns where a member is declared.
func PlaceOf(m *symbols.Member) Place { return Place{m.Part, m.Pos()} }

// File returns the path of the place's file.
func (p Place) File() string { return p.Part.Unit.Source.Path }

// Line returns the place's line.
func (p Place) Line() int { return p.Part.Line(p.Offset) }

// Fault is what a rule has found. Its subject names it in a way that outlasts edits elsewhere in the file.
type Fault struct {
	Place
	Subject, Message string
}

// Text returns the source of a node of a function.
func Text(fn *bind.Function, node syntax.Node) string {
	text, span := fn.Part.Unit.Source.File().Text, node.Range()
	if span.Start > span.End || int(span.End) > len(text) {
		return ""
	}
	return text[span.Start:span.End]
}

// Func binds a member, and keeps the result for the next caller.
func (p *Program) Func(m *symbols.Member) *bind.Function {
	p.Use(m)
	if p.functions[m] == nil {
		p.functions[m] = p.binder.Member(m)
	}
	return p.functions[m]
}

// Walk visits every bound node of the code that a declaration of a type holds.
func (p *Program) Walk(part *symbols.Part, visit func(*bind.Function, syntax.Node)) {
	t := part.Type
	for ancestor := t; ancestor != nil; ancestor = ancestor.Base() {
		p.used = append(p.used, keyOf(ancestor.Name, ""))
	}
	if t.Kind != symbols.Class && t.Kind != symbols.Struct {
		return
	}
	seen := map[*bind.Function]bool{}
	walkMember := func(m *symbols.Member) {
		if fn := p.functions[m]; fn != nil {
			p.walk(fn, seen, visit)
			delete(p.functions, m) // few are asked for again, and together they are as large as the sources
		} else if m != nil && (m.Body().Exists() || m.Kind == symbols.Constructor) {
			p.walk(p.binder.Member(m), seen, visit)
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
		p.walk(p.binder.Member(t.ImpliedStaticConstructor()), seen, visit)
	}
}

func (p *Program) walk(fn *bind.Function, seen map[*bind.Function]bool, visit func(*bind.Function, syntax.Node)) {
	if seen[fn] {
		return
	}
	seen[fn] = true
	bind.Walk(fn.Body, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *bind.LocalCall:
			p.walk(n.Func, seen, visit)
		case *bind.Call:
			p.useSignature(n.Method.Member)
		case *bind.New:
			p.useSignature(n.Ctor.Member)
		case *bind.Field:
			p.useSignature(n.Field.Member)
		case *bind.Property:
			p.useSignature(n.Property.Member)
		case *bind.Const:
			p.Use(n.Member)
		case *bind.Unknown:
			if n.IsFault {
				p.used = append(p.used, anyNewName)
			}
		}
		visit(fn, node)
		return true
	})
}

// IsEntity reports whether objects of a type are items or mobiles.
func (p *Program) IsEntity(t *symbols.Type) bool {
	return p.Item != nil && t.DerivesFrom(p.Item) || p.Mobile != nil && t.DerivesFrom(p.Mobile)
}

// IsOverridden reports whether a call to a method may run another.
func (p *Program) IsOverridden(m *symbols.Member) bool {
	if !m.IsVirtual() || m.Owner.Kind == symbols.Interface {
		return m.Owner.Kind == symbols.Interface
	}
	return p.overridden.Get(p, m, func() bool {
		p.used = append(p.used, anyNewName)
		return slices.ContainsFunc(p.Types(), func(t *symbols.Type) bool {
			return t != m.Owner && t.DerivesFrom(m.Owner) && t.Named(m.Name) != nil
		})
	})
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
