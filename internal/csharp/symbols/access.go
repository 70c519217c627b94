package symbols

import "artificers-scrollwork/internal/csharp/syntax"

// Access is a declared accessibility.
type Access uint8

// The accessibilities. Each is wider than those before it, except that internal is not wider than protected.
const (
	PrivateAccess Access = iota
	PrivateProtectedAccess
	ProtectedAccess
	InternalAccess
	ProtectedInternalAccess
	PublicAccess
)

func (a Access) String() string {
	return [...]string{"private", "private protected", "protected", "internal", "protected internal", "public"}[a]
}

// AccessOf returns the accessibility that modifiers give, or byDefault if they name none.
func AccessOf(modifiers syntax.Modifiers, byDefault Access) Access {
	switch modifiers & accessModifiers {
	case 0:
		return byDefault
	case syntax.Private:
		return PrivateAccess
	case syntax.Private | syntax.Protected:
		return PrivateProtectedAccess
	case syntax.Protected:
		return ProtectedAccess
	case syntax.Internal:
		return InternalAccess
	case syntax.Protected | syntax.Internal:
		return ProtectedInternalAccess
	}
	return PublicAccess
}

// Access returns the type's declared accessibility.
func (t *Type) Access() Access {
	switch {
	case len(t.Parts) == 0 || t.Outer != nil && t.Outer.Kind == Interface:
		return AccessOf(t.Modifiers, PublicAccess)
	case t.Outer == nil:
		return AccessOf(t.Modifiers, InternalAccess)
	}
	return AccessOf(t.Modifiers, PrivateAccess)
}

// Access returns the member's declared accessibility.
func (m *Member) Access() Access { return AccessOf(m.Modifiers, PrivateAccess) }
