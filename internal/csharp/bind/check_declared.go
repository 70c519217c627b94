package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// HeaderErrors lists the errors in the expressions of a part's declarations: the arguments of attributes, and the
// default values of parameters.
func (c *Context) HeaderErrors(part *symbols.Part) []diag.Diagnostic {
	decl := part.Decl()
	found := c.signatureErrors(part, nil, decl.Attributes, decl.Params)
	for _, m := range part.Type.Members() {
		if m.Part == part && !m.IsImplied() {
			found = append(found, c.signatureErrors(part, m, m.Decl().Attributes, m.Decl().Params)...)
		}
	}
	return found
}

func (c *Context) signatureErrors(
	part *symbols.Part, m *symbols.Member, attributes []*syntax.Attribute, params []*syntax.Param,
) []diag.Diagnostic {
	hasCode := func(p *syntax.Param) bool { return p.Default != nil || p.Attributes != nil }
	if attributes == nil && !slices.ContainsFunc(params, hasCode) {
		return nil
	}
	scope := part.Scope()
	if m != nil {
		scope = m.Scope()
	}
	c.subject = m
	b := c.newBinder(&Function{Part: part}, scope)
	b.recovering(part.Decl(), func() {
		b.checkAttributes(attributes)
		for _, param := range params {
			b.checkAttributes(param.Attributes)
			b.checkDefault(param)
		}
	})
	return b.fn.Errors
}

func (b *binder) checkDefault(param *syntax.Param) {
	if param.Default == nil {
		return
	}
	x, t := b.expr(param.Default), b.scope.Resolve(param.Type)
	_, isNew := x.(*New)
	switch {
	case !isNew && b.isSurelyVariable(x) || isNew && !x.Type().IsValue():
		b.report(errDefaultValue, param.Default, "the default value of %s must be a constant", param.Name)
	case !b.converts(x, t) && b.surelyDiffers(x, t):
		b.report(errDefaultType, b.nameOf(param, param.Name), "%s is %s, so its default value cannot be %s",
			param.Name, t, describe(x))
	}
}

// checkAttributes leaves the attributes' own names to the checks of declarations.
func (b *binder) checkAttributes(attributes []*syntax.Attribute) {
	for _, attribute := range attributes {
		t := b.scope.ResolveAttribute(attribute)
		if !t.DerivesFrom(b.Universe.Known("System.Attribute")) || t.IsAbstract() {
			t = b.unknownType
		}
		var written []syntax.Arg
		for _, arg := range attribute.Args {
			if assign, isNamed := arg.Value.(*syntax.Assign); isNamed {
				b.checkAttributeMember(t, assign)
			} else {
				written = append(written, arg)
			}
		}
		args := b.args(written)
		for _, arg := range args {
			b.checkAttributeValue(arg.x)
		}
		b.construct(attribute, t, args)
	}
}

func (b *binder) checkAttributeValue(x Expr) {
	if b.isSurelyVariable(x) {
		b.report(errAttributeValue, x, "an attribute takes only constants, typeof and arrays of those")
	}
}

func (b *binder) checkAttributeMember(t *Type, assign *syntax.Assign) {
	x := b.expr(assign.Value)
	name, isName := assign.Target.(*syntax.Name)
	if !isName || t.Kind == symbols.Missing {
		return
	}
	b.checkAttributeValue(x)
	found := b.lookup(t, name.Name, false)
	if found == nil {
		b.refuseNamedMember(name, t, name.Name, errUnknownType)
		return
	}
	m := found[0]
	setter, isSure := accessorOf(m.Member, true)
	if m.IsStatic() || m.Modifiers.Has(syntax.Readonly) || m.Kind == symbols.Property && isSure && setter == nil {
		about(b.report(errBadAttributeMember, name, "%s cannot be set in an attribute", name.Name), name.Name, t)
		return
	}
	b.convert(x, m.Result())
}

// checkEnumValue reports a value that does not convert to the enum's integer type.
func (b *binder) checkEnumValue(x Expr, m *symbols.Member) {
	if number := m.Owner.Underlying(); x.Type() != nil && x.Type().Kind != symbols.Enum && !b.converts(x, number) {
		b.refuseConversion(x, x, number)
	}
}

// checkCycle reports the first of some constants that are computed from each other.
func (b *binder) checkCycle(m *symbols.Member) {
	if len(b.fn.Folded) == 0 {
		return
	}
	if _, isUnknown := b.Constant(m).(*Unknown); !isUnknown {
		return
	}
	leadsTo := func(from, to *symbols.Member) bool {
		isMade := func(part *symbols.Member) bool { return b.IsMadeFrom(part, []*symbols.Member{to}) }
		return slices.ContainsFunc(b.FoldedInto(from), isMade)
	}
	if !leadsTo(m, m) {
		return
	}
	for _, other := range m.Owner.Members() {
		mayMeanType := b.scope.Find("", other.Name, nil).Found() // as the second Layer does in Layer Layer = Layer.Ring
		if (other.Pos() < m.Pos() || mayMeanType) && leadsTo(m, other) && leadsTo(other, m) {
			return
		}
	}
	about(b.report(errCircularConstant, wordAt(m.Pos(), m.Name), "the constant %s depends on itself", m.Name),
		m.Name, m.Owner)
}
