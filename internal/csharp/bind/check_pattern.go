package bind

import (
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// patternValue binds a pattern that is an expression, and returns the type that it names instead, if it does.
func (b *binder) patternValue(node syntax.Expr) (Expr, *Type) {
	mark := b.mark()
	b.qualifier = node.Range()
	value := b.exprAs(node, asHolder)
	_, isConst := value.(*Const)
	t := b.namedType(node)
	if t == nil || isConst {
		return value, nil
	}
	if b.isChecking {
		b.retract(mark)
		b.checkEntity(node, symbols.Entity{Type: t})
		if !b.mayBeValue(node) {
			b.require(syntax.FeatureTypePattern, node)
		}
	}
	return value, t
}

// refuseIsType reports x is Name where the name is neither a type nor a value. Roslyn takes it for a type there.
func (b *binder) refuseIsType(node syntax.Expr) bool {
	ref := asTypeRef(node)
	if ref == nil {
		return false
	}
	mark := b.mark()
	value, _ := b.patternValue(node)
	b.retract(mark)
	if _, hasFailed := value.(*Unknown); !hasFailed {
		return false
	}
	if b.mayBeValue(node) {
		return true
	}
	b.checkType(ref)
	return true
}

// mayBeValue reports whether a dotted name that did not bind may be a constant which is not known.
func (b *binder) mayBeValue(node syntax.Expr) bool {
	access, isDotted := node.(*syntax.MemberAccess)
	if !isDotted {
		name := node.(*syntax.Name)
		for t := b.scope.Enclosing(); t != nil; t = t.Outer {
			if b.lookup(t, name.Name, false) != nil {
				return true
			}
		}
		return b.mayMeanMore(name, false) || b.localName(name) != nil
	}
	holder := b.namedEntity(access.X)
	if t := holder.Type; t != nil {
		return b.mayHaveMember(t, access.Name) || b.lookup(t, access.Name, false) != nil
	}
	return !holder.Found() && b.mayBeValue(access.X)
}

func asTypeRef(node syntax.Expr) *syntax.TypeRef {
	switch n := node.(type) {
	case *syntax.Name:
		if n.Alias == "" {
			return &syntax.TypeRef{Extent: n.Extent, Name: n.Name, Args: n.TypeArgs}
		}
	case *syntax.MemberAccess:
		if qualifier := asTypeRef(n.X); qualifier != nil {
			return &syntax.TypeRef{Extent: n.Extent, Name: n.Name, Args: n.TypeArgs, Qualifier: qualifier}
		}
	}
	return nil
}

// checkPatternValue reports a value that is no constant, or that the tested value can never be.
func (b *binder) checkPatternValue(x, value Expr) {
	t := x.Type()
	isExact := t.IsValue() && t.Kind != symbols.TypeParam && !isSpan(t) || t == b.stringType
	switch {
	case isOnlyForAttributes(value) && !b.converts(value, t):
		b.refuseConversion(value, value, t)
	case isOnlyForAttributes(value):
		b.report(errPatternValue, value, "a constant is needed here")
	case isExact && !b.converts(value, t):
		if b.isSure(x) {
			b.refuseConversion(value, value, t)
		}
	case b.isSurelyVariable(value) && b.isSure(x):
		b.report(errPatternValue, value, "a constant is needed here")
	}
}

func (b *binder) checkPatternType(where syntax.Node, x Expr, t *Type) {
	if b.isNever(x, t) {
		b.report(errImpossiblePattern, where, "a value of type %s can never be %s", x.Type(), t)
	}
}

func (b *binder) checkPatternMember(within syntax.Extent, x Expr, name string) {
	if t := x.Type(); t.Kind != symbols.Missing && b.lookup(t, name, false) == nil && b.isSure(x) {
		if where, isWritten := findLastName(b.file().Text, within, name); isWritten {
			b.refuseNamedMember(where, t, name, errNotInType)
		}
	}
}
