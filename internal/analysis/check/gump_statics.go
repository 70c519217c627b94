package check

import (
	"maps"
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// withStatics returns a call with the statics that it passes in place of stand-ins, since one may be null after
// the boot. It reports false if there are none, or if anything may keep the caller from passing a null.
func (p *pass) withStatics(call gumpCall, fn *bind.Function, made *bind.New) (gumpCall, bool) {
	caller := fn.Member
	if caller == nil || caller.Kind != symbols.Method || !caller.IsStatic() {
		return call, false
	}
	call.Set = maps.Clone(call.Set)
	for i, param := range made.Ctor.Params() {
		if static := staticIn(made.Args[i]); static != nil && p.passesUnguarded(caller, made, static) {
			call.Set[param.Name] = static.FullName()
			call.statics = append(call.statics, param.Name)
		}
	}
	params := caller.Params()
	if caller.Modifiers.Has(syntax.Public) && len(params) == 1 && dialect.IsMobile(params[0].Type) {
		call.steps = []string{"do " + caller.FullName() + "(me);"}
	}
	return call, call.statics != nil
}

// staticIn returns the static field or property of a script's class that an argument reads, or nil.
func staticIn(argument bind.Expr) *symbols.Member {
	var read symbols.Ref
	switch n := bind.Unconverted(argument).(type) {
	case *bind.Field:
		read = n.Field
	case *bind.Property:
		read = n.Property
	}
	if read.Member == nil || !read.IsStatic() || read.Owner.Origin != symbols.Scripts || !read.Type().IsReference() {
		return nil
	}
	return read.Member
}

// passesUnguarded reports whether a method reaches a call with no condition, and neither it nor what may call it
// deals with a static besides.
func (p *pass) passesUnguarded(caller *symbols.Member, made *bind.New, static *symbols.Member) bool {
	before := caller.Part.Span(syntax.Extent{Start: caller.Body().Start, End: made.Range().Start}).Text()
	for word := range model.Words(before) {
		if word == static.Name || slices.Contains([]string{"if", "switch", "while", "for", "foreach", "try"}, word) {
			return false
		}
	}
	for other := range p.MembersMentioning(static.Name) {
		if other == caller || other == static {
			continue
		}
		p.Use(other)
		if slices.Contains(slices.Collect(model.Words(other.Part.Span(other.Decl()).Text())), caller.Name) {
			return false
		}
	}
	return true
}
