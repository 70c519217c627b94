package declare

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// isUnique reports a member whose name or signature is taken. Of two members, the later one is at fault.
func (s subject) isUnique(m *symbols.Member) {
	decl, owner := m.Decl(), m.Owner
	hasOwnName := decl.Explicit == nil && m.Kind != symbols.Constructor && decl.Kind != syntax.Indexer
	switch {
	case !hasOwnName:
	case m.Name == owner.Name && owner.Kind != symbols.Enum && (owner.Kind != symbols.Interface || m.IsStatic()):
		s.report(namedAsItsType, "a member cannot have the name of its type; a constructor has no return type")
	case owner.NestedNamed(m.Name) != nil && isOneType(owner) || isTypeParamOf(owner, m.Name):
		s.report(duplicateName, "%s already has a type named %s", owner, m.Name)
	case m.Kind == symbols.Property:
		s.accessorNamesAreFree(m)
	}
	for _, earlier := range owner.Named(m.Name) {
		if earlier == m || mayClash(earlier, m) && s.clashes(earlier, m) {
			return
		}
	}
}

func isTypeParamOf(t *symbols.Type, name string) bool {
	return slices.ContainsFunc(t.Args[len(t.Args)-t.Arity:], func(p *symbols.Type) bool { return p.Name == name })
}

// isOneType reports whether a type's parts surely belong together. For one that is declared twice, its own error
// says all that is needed.
func isOneType(t *symbols.Type) bool {
	return !symbols.AreDuplicates(t.Parts) && !t.Modifiers.Has(syntax.FileLocal) && !t.HasUnsureText()
}

func mayClash(a, b *symbols.Member) bool {
	isSameType := a.Part == b.Part || isOneType(a.Owner)
	return isSameType && !a.IsImplied() && !(a.Modifiers & b.Modifiers).Has(syntax.Partial) &&
		a.Explicit() == b.Explicit() && (a.Explicit() == nil || !a.Explicit().HasMissing)
}

func (s subject) clashes(earlier, m *symbols.Member) bool {
	isOverloadable := m.Kind == symbols.Method || m.Kind == symbols.Constructor || m.Name == symbols.IndexerName
	areOverloads := isOverloadable && earlier.Kind == m.Kind
	if areOverloads && compareParams(m.InOwner(), earlier.InOwner()) != alike {
		return false
	}
	where := earlier.NameSpan().Location()
	switch {
	case !areOverloads:
		s.report(duplicateName, "%s already has a member named %s, at %s:%d", m.Owner, m.Name, where.File, where.Line)
	case isConversion(m.Decl()):
		if m.Type().HasMissing || m.Type().Plain != earlier.Type().Plain {
			return false
		}
		s.report(duplicateConversion, "%s already has this conversion, at %s:%d", m.Owner, where.File, where.Line)
	case !slices.EqualFunc(m.Params(), earlier.Params(), isPassedAlike):
		s.report(differsByRefKind, "overloads cannot differ only in ref, out and in")
	default:
		s.report(duplicateSignature, "%s is already declared, at %s:%d", describe(m), where.File, where.Line)
	}
	return true
}

func isPassedAlike(a, b symbols.Param) bool { return a.Modifiers&refKinds == b.Modifiers&refKinds }

// accessorNamesAreFree reports a property beside a method with the name and parameters of one of its accessors.
func (s subject) accessorNamesAreFree(m *symbols.Member) {
	for _, accessor := range [...]*symbols.Member{m.Getter, m.Setter} {
		if accessor == nil {
			continue
		}
		for _, other := range m.Owner.Named(accessor.Name) {
			if mayClash(other, m) && compare(accessor.InOwner(), other.InOwner()) == alike {
				s.onAccessorOf(accessor).report(reservedName, "a method has the name %s, which this needs", other.Name)
			}
		}
	}
}

func isConversion(decl *syntax.Member) bool {
	return decl.Kind == syntax.Operator && strings.HasSuffix(decl.Name, "plicit")
}
