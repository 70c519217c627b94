package declare

import (
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
)

// holder is a declaration whose signature mentions types.
type holder struct {
	access symbols.Access
	outer  *symbols.Type // the type that it is declared in, or nil
	member *symbols.Member
}

func holderOfType(t *symbols.Type) holder { return holder{access: t.Access(), outer: t.Outer} }

func holderOfMember(m *symbols.Member) holder {
	byDefault := symbols.PrivateAccess
	if m.Owner.Kind == symbols.Interface && m.Decl().Explicit == nil {
		byDefault = symbols.PublicAccess
	}
	return holder{symbols.AccessOf(m.Decl().Modifiers, byDefault), m.Owner, m}
}

// isVisibleIn reports a type that some who can use the declaration could not name.
func (s subject) isVisibleIn(user holder, t *symbols.Type, code diag.Code) {
	if hidden := lessAccessible(t, user); hidden != nil {
		s.report(code, "%s is %s, and so is less accessible than %s, which uses it", hidden, hidden.Access(), s.name)
	}
}

// lessAccessible returns the part of a type that is less accessible than a declaration, or nil.
func lessAccessible(t *symbols.Type, user holder) *symbols.Type {
	if t.Kind == symbols.Array {
		return lessAccessible(t.Elem, user)
	}
	for at := t.Def; at != nil && len(at.Parts) > 0; at = at.Outer {
		if at.Access() != symbols.PublicAccess && !isSeenByAll(at, user) && isExact(at) {
			return at
		}
	}
	for _, arg := range t.Args {
		if hidden := lessAccessible(arg, user); hidden != nil {
			return hidden
		}
	}
	return nil
}

// isSeenByAll reports whether a declaration, or a type around it, is as restricted as a type that is not public.
func isSeenByAll(t *symbols.Type, user holder) bool {
	var isInAssembly, isInFamily, isInOwner bool
	for at := user; ; at = holderOfType(at.outer) {
		isDerived := at.outer != nil && t.Outer != nil && mayInherit(at.outer, t.Outer)
		switch at.access {
		case symbols.PrivateAccess:
			isInAssembly = true
			for around := at.outer; around != nil && t.Outer != nil; around = around.Outer {
				isInFamily, isInOwner = isInFamily || mayInherit(around, t.Outer), isInOwner || around == t.Outer
			}
		case symbols.PrivateProtectedAccess:
			isInAssembly, isInFamily = true, isInFamily || isDerived
		case symbols.InternalAccess:
			isInAssembly = true
		case symbols.ProtectedAccess:
			isInFamily = isInFamily || isDerived
		case symbols.ProtectedInternalAccess:
			if isDerived && t.Access() == symbols.ProtectedInternalAccess {
				return true
			}
		}
		if at.outer == nil {
			break
		}
	}
	switch t.Access() {
	case symbols.PrivateAccess:
		return isInOwner || t.Outer == nil
	case symbols.PrivateProtectedAccess:
		return isInAssembly && isInFamily
	case symbols.ProtectedAccess:
		return isInFamily || t.Outer == nil
	case symbols.InternalAccess:
		return isInAssembly
	}
	return isInAssembly || isInFamily
}

func mayInherit(t, base *symbols.Type) bool {
	return base.Kind == symbols.Interface || t.DerivesFrom(base) || !t.HasKnownAncestry()
}
