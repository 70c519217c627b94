package browse

import (
	"cmp"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/index"
)

// Definition is where a name is declared.
type Definition struct {
	src.Location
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
		local := symbol.Local
		return []Definition{{Location: local.Declaration.Location(), Label: local.Type + " " + local.Name}}
	}
	return nil
}

func typeDefinitions(t *symbols.Type) []Definition {
	var found []Definition
	label := t.Kind.String() + " " + t.FullName()
	for _, part := range t.Parts {
		found = append(found, Definition{Location: placeOfPart(part), Class: t.FullName(), Label: label})
	}
	return found
}

func memberDefinition(m *symbols.Member) Definition {
	label := m.Owner.Name + "." + m.Name
	switch m.Kind {
	case symbols.Constructor:
		label = m.Owner.Name + m.Signature()
	case symbols.Method:
		label += m.Signature()
	}
	return Definition{Location: placeOf(m), Class: m.Owner.FullName(), Member: m.Name, Label: label}
}
