package dialect

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// IsConstructable reports whether a constructor is marked for use by [add and spawners.
func IsConstructable(ctor *symbols.Member) bool {
	return hasAttribute(ctor, "Constructable", "Constructible") // the second is ModernUO's spelling
}

// IsAttachable reports whether a constructor is marked for use by XmlSpawner's attachments.
func IsAttachable(ctor *symbols.Member) bool { return hasAttribute(ctor, "Attachable") }

// TypeAliases returns the other names by which the server finds a class, from its [TypeAlias] attributes.
func TypeAliases(class *symbols.Type) []string {
	var aliases []string
	for _, part := range class.Parts {
		for _, attribute := range part.Header.Attributes {
			if !IsTypeAlias(attribute) {
				continue
			}
			for _, arg := range attribute.Args {
				if literal, ok := arg.Value.(*syntax.Literal); ok {
					aliases = append(aliases, literal.Text)
				}
			}
		}
	}
	return aliases
}

func hasAttribute(m *symbols.Member, names ...string) bool {
	return slices.ContainsFunc(m.Decl().Attributes, func(attribute *syntax.Attribute) bool {
		return slices.Contains(names, attributeName(attribute))
	})
}

// attributeName returns an attribute's name without the optional suffix.
func attributeName(attribute *syntax.Attribute) string {
	if attribute.Type == nil {
		return ""
	}
	return strings.TrimSuffix(attribute.Type.Name, "Attribute")
}
