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

// accessorDecl returns the declaration of an accessor, or nil for any other member and for an implied one.
func (m *Member) accessorDecl() *syntax.Accessor {
	if accessors := m.Decl().Accessors; m.Parent != nil && m.Kind == Method && m.position < len(accessors) {
		return accessors[m.position]
	}
	return nil
}

// IsInitAccessor reports whether the member is a property's init.
func (m *Member) IsInitAccessor() bool {
	if decl := m.accessorDecl(); decl != nil {
		return decl.Name == "init"
	}
	isPositional := m.Parent != nil && m.Parent.IsPrimary && m == m.Parent.Setter
	return isPositional && (m.Owner.Kind == Class || m.Owner.Modifiers.Has(syntax.Readonly))
}

// IsReadonlyAccessor reports whether the member is an accessor that promises to leave its struct unchanged.
func (m *Member) IsReadonlyAccessor() bool {
	decl := m.accessorDecl()
	return decl != nil && decl.Modifiers.Has(syntax.Readonly)
}
