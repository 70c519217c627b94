package dialect

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
)

// GumpClasses are the classes of which every gump inherits one.
var GumpClasses = []string{Gump, BaseGump}

// ShortName returns a class's name without its namespace, as scripts write it.
func ShortName(class string) string { return class[strings.LastIndexByte(class, '.')+1:] }

// Is reports whether a type is the class of a full name, or inherits from it. The type may be nil.
func Is(t *symbols.Type, class string) bool {
	return t != nil && t.DerivesFrom(t.Universe().Lookup(class))
}

// IsItem reports whether objects of a type are items.
func IsItem(t *symbols.Type) bool { return Is(t, Item) }

// IsMobile reports whether objects of a type are mobiles: players, creatures or vendors.
func IsMobile(t *symbols.Type) bool { return Is(t, Mobile) }

// IsEntity reports whether objects of a type are items or mobiles, which the world saves.
func IsEntity(t *symbols.Type) bool { return IsItem(t) || IsMobile(t) }

// IsGump reports whether objects of a type are gumps.
func IsGump(t *symbols.Type) bool {
	return slices.ContainsFunc(GumpClasses, func(class string) bool { return Is(t, class) })
}

// IsGumpBase reports whether a type is itself one of GumpClasses, and so says nothing of which gump an object is.
func IsGumpBase(t *symbols.Type) bool { return t != nil && slices.Contains(GumpClasses, t.FullName()) }

// IsBody reports whether a type is the struct that wraps a body's id.
func IsBody(t *symbols.Type) bool { return t.Name == "Body" && IsCore(t) }

// IsCore reports whether a type belongs to the server's core, or to the built-in core that stands in for it.
func IsCore(t *symbols.Type) bool { return t.Origin == symbols.Core || t.Origin == symbols.BuiltIn }
