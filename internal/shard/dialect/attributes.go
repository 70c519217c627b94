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

// artAttributes are the attributes of an item class whose arguments are all ids of its art.
var artAttributes = []string{"Flipable", "Flippable", "CraftItemID"}

// ArtInAttributes returns the numbers in a class's attributes that are ids of item art.
func ArtInAttributes(part *symbols.Part) (ids []*syntax.Literal) {
	var collect func(syntax.Expr)
	collect = func(x syntax.Expr) {
		if literal, isLiteral := x.(*syntax.Literal); isLiteral && literal.Kind == syntax.IntLiteral {
			ids = append(ids, literal)
		} else if array, isArray := x.(*syntax.NewArray); isArray && array.Init != nil {
			for _, element := range array.Init.Elements {
				collect(element)
			}
		}
	}
	for _, attribute := range part.Decl().Attributes {
		if slices.Contains(artAttributes, attributeName(attribute)) {
			for _, arg := range attribute.Args {
				collect(arg.Value)
			}
		}
	}
	return ids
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
