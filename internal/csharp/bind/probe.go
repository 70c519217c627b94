package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Probe asks what the binder knows when it reaches an expression. Code is bound in the place of one body of a file,
// so that a caller can complete what is half typed without making another compilation.
type Probe struct {
	Part   *symbols.Part
	Body   syntax.Body
	Code   syntax.Node
	Cursor syntax.Expr // a node of Code
	// Visit is called each time that Cursor is bound. Within a lambda that is once for each overload that is tried.
	Visit func(Spot)
}

// Probe runs work, which binds the probe's member. What it binds must not be kept.
func (c *Context) Probe(probe Probe, work func()) {
	c.probing = &probe
	defer func() { c.probing = nil }()
	work()
}

// Spot is a place in code that is being bound. It is valid only during Probe.Visit.
type Spot struct{ b *binder }

// Scope returns the scope in which types are looked up.
func (s Spot) Scope() *symbols.Scope { return s.b.scope }

// HasThis reports whether the code can use the members of its own object.
func (s Spot) HasThis() bool { return s.b.this != nil && s.b.stage == inBody }

// Locals lists the variables and local functions that can be named, the innermost first.
func (s Spot) Locals() (variables []*Variable, functions []*Function) {
	for place := s.b; place != nil; place = place.outer {
		for _, declared := range place.variables() {
			for _, v := range slices.Backward(declared) {
				if v.Name != "" && !v.isHidden && !v.isTransparent && (v.arm == nil || v.arm == place.block) {
					variables = append(variables, v)
				}
			}
		}
		functions = append(functions, place.locals...)
	}
	return variables, functions
}

// Meaning returns the type or namespace that an expression names, or else the type of its value, which may be nil.
// The expression must not hold the cursor.
func (s Spot) Meaning(node syntax.Expr) (named symbols.Entity, value *Type) {
	actor, role := s.b.actor, s.b.role
	defer func() { s.b.actor, s.b.role = actor, role }()
	x := s.b.exprAs(node, asHolder)
	if holder, isContainer := x.(*container); isContainer {
		return holder.entity, nil
	}
	return named, x.Type()
}
