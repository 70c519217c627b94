package browse

import (
	"cmp"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/index"
)

// Definition is where a name is declared.
type Definition struct {
	src.Location
	Column int    `json:"column" doc:"of the name, in UTF-16 units from 1"`
	Class  string `json:"class,omitempty" doc:"the type, or the member's; empty for a variable"`
	Member string `json:"member,omitempty"`
	Label  string `json:"label"`
}

// FindDefinitions finds where the name at a line and column is declared. A partial type gives several
// places, and so does a method whose overload cannot be told. The name of an override leads to what it overrides.
func FindDefinitions(snapshot *index.Snapshot, at src.Location, column int) (found []Definition, err error) {
	found = []Definition{}
	snapshot.Compilation().Inspect(func(u *model.View) {
		unit := u.Unit(at.File)
		if unit == nil {
			err = notFound("file", at.File)
			return
		}
		refs := u.SymbolsAt(at.File, unit.Source.File().Offset(at.Line, column))
		if len(refs) > 1 && refs[0].Role != bind.Candidate {
			refs = refs[len(refs)-1:] // in new T(), the constructor
		}
		for _, ref := range refs {
			found = append(found, definitions(ref)...)
		}
	})
	return found, err
}

func definitions(ref model.Reference) []Definition {
	switch symbol := ref.Symbol; {
	case symbol.Type != nil:
		return typeDefinitions(symbol.Type)
	case symbol.Member != nil && ref.Role == bind.Declared:
		return []Definition{memberDefinition(cmp.Or(symbol.Member.Overridden(), symbol.Member))}
	case symbol.Member != nil:
		return []Definition{memberDefinition(symbol.Member)}
	case symbol.Local.Name != "":
		return []Definition{definitionAt(symbol.Local.Declaration, symbol)}
	}
	return nil
}

func typeDefinitions(t *symbols.Type) []Definition {
	var found []Definition
	for _, part := range t.Parts {
		definition := definitionAt(part.NameSpan(), model.Symbol{Type: t})
		definition.Class = t.FullName()
		found = append(found, definition)
	}
	return found
}

func memberDefinition(m *symbols.Member) Definition {
	definition := definitionAt(m.Part.At(m.Pos()), model.Symbol{Member: m})
	definition.Class, definition.Member = m.Owner.FullName(), m.Name
	return definition
}

func definitionAt(name src.Span, symbol model.Symbol) Definition {
	return Definition{Location: name.Location(), Column: name.File.Column(name.Start), Label: labelOf(symbol)}
}

// labelOf describes a symbol in a few words. It is empty for a namespace.
func labelOf(symbol model.Symbol) string {
	switch m := symbol.Member; {
	case symbol.Type != nil:
		return symbol.Type.Kind.String() + " " + symbol.Type.FullName()
	case m == nil:
		return strings.TrimSpace(symbol.Local.Type + " " + symbol.Local.Name)
	case m.Kind == symbols.Constructor:
		return m.Owner.Name + m.Signature()
	case m.Kind == symbols.Method:
		return m.Owner.Name + "." + m.Name + m.Signature()
	default:
		return m.Owner.Name + "." + m.Name
	}
}
