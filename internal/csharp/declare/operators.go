package declare

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// operatorToken finds the symbol after the word operator.
func (c *checker) operatorToken(decl *syntax.Member) syntax.Extent {
	after := decl.NamePos + int32(len("operator"))
	written, _, _ := strings.Cut(c.file.Text[after:decl.End], "(")
	return c.word(after, strings.TrimSpace(written))
}

// partners has, for each operator that must be one of a pair, the other's name and symbol.
var partners = map[string]struct{ name, symbol string }{
	"op_Equality": {"op_Inequality", "!="}, "op_Inequality": {"op_Equality", "=="},
	"op_LessThan": {"op_GreaterThan", ">"}, "op_GreaterThan": {"op_LessThan", "<"},
	"op_LessThanOrEqual": {"op_GreaterThanOrEqual", ">="}, "op_GreaterThanOrEqual": {"op_LessThanOrEqual", "<="},
	"op_True": {"op_False", "false"}, "op_False": {"op_True", "true"},
}

func (s subject) operator(m *symbols.Member) {
	owner, params := m.Owner, m.Params()
	// The operators that change their operand in place belong to an instance.
	isInPlace := strings.HasSuffix(m.Name, "Assignment") || len(params) == 0
	if owner.Kind == symbols.Interface || isInPlace {
		return
	}
	if owner.IsStaticClass() {
		s.report(operatorInStaticClass, "a static class cannot have operators")
		return
	}
	if !m.IsStatic() || m.Access() != symbols.PublicAccess {
		s.report(operatorModifiers, "an operator must be public and static")
	}
	takesOwner := slices.ContainsFunc(params, func(p symbols.Param) bool { return mayBeOwner(p.Type, owner) })
	switch {
	case isConversion(m.Decl()):
		s.conversion(owner, params[0].Type, m.Type())
	case m.Type().Primitive == symbols.Void:
		s.report(voidOperator, "an operator must return a value")
	case takesOwner || strings.HasSuffix(m.Name, "crement") || strings.HasSuffix(m.Name, "Shift"):
	case len(params) == 1:
		s.report(unaryOperand, "the operand must be a %s", owner)
	default:
		s.report(binaryOperand, "one of the operands must be a %s", owner)
	}
	partner, isPaired := partners[m.Name]
	isPartner := func(other *symbols.Member) bool { return compareParams(m.InOwner(), other.InOwner()) != unlike }
	if isPaired && !slices.ContainsFunc(owner.Named(partner.name), isPartner) && owner.HasKnownAncestry() {
		s.report(operatorUnpaired, "this operator needs a matching operator %s", partner.symbol)
	}
}

func withoutNullable(t *symbols.Type) *symbols.Type {
	if inner := t.NullableOf(); inner != nil {
		return inner.Plain
	}
	return t.Plain
}

func mayBeOwner(t, owner *symbols.Type) bool { return !differ(withoutNullable(t), owner) }

func (s subject) conversion(owner, from, to *symbols.Type) {
	other := withoutNullable(from)
	if other == owner {
		other = withoutNullable(to)
	}
	switch {
	case from.HasMissing || to.HasMissing:
	case other.Kind == symbols.Interface:
		s.report(conversionInterface, "there can be no conversion to or from an interface")
	case !mayBeOwner(from, owner) && !mayBeOwner(to, owner):
		s.report(conversionUnrelated, "a conversion in %s must be to or from %[1]s", owner)
	case from.Plain == to.Plain:
		s.report(conversionIdentity, "there can be no conversion from a type to itself")
	case other == owner || other.Kind != symbols.Class:
	case owner.AssignableTo(other):
		s.report(conversionBase, "there can be no conversion to or from the base class %s", other)
	case other.AssignableTo(owner):
		s.report(conversionDerived, "there can be no conversion to or from the derived class %s", other)
	}
}
