package symbols

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/syntax"
)

// Flaw is a reason not to trust what a type's declarations say.
type Flaw struct {
	Part    *Part
	Pos     int32
	Message string
}

// Flaw returns what is wrong with a type, or nil: a syntax error in one of its files, a second
// declaration of the type, of one around it or of one of its members, or something that the build may compile
// in another way. It loads the type's files.
func (t *Type) Flaw() *Flaw {
	def := t.Def
	if def.isJudged || def.Origin == Library || len(def.Parts) == 0 {
		return def.flaw
	}
	def.isJudged = true
	for _, find := range []func() *Flaw{
		def.syntaxError, def.secondDeclaration, def.secondMember, def.tooNew,
		def.unsureDeclaration, def.hiddenDeclaration, def.placedField,
	} {
		if def.flaw == nil {
			def.flaw = find()
		}
	}
	return def.flaw
}

func (t *Type) syntaxError() *Flaw {
	for _, part := range t.Parts {
		part.Unit.Loaded = true
		if diagnostics := part.Unit.Source.File().Diagnostics; len(diagnostics) > 0 {
			return &Flaw{part, diagnostics[0].Offset, "syntax error: " + diagnostics[0].Message}
		}
	}
	return nil
}

func (t *Type) tooNew() *Flaw {
	for _, part := range t.Parts {
		if problem, found := part.Unit.Source.File().TooNewDeclaration(part.Decl()); found {
			return &Flaw{part, problem.Offset, problem.Message}
		}
	}
	return nil
}

func (t *Type) secondDeclaration() *Flaw {
	siblings := t.Namespace.types
	if t.Outer != nil {
		if flaw := t.Outer.secondDeclaration(); flaw != nil {
			return flaw
		}
		siblings = t.Outer.nested
	}
	// A class and an enum of one name are two types here, but clash all the same.
	var parts []*Part
	for other := siblings[t.Name]; other != nil; other = other.sameName {
		if other.Origin == t.Origin && other.Arity == t.Arity {
			parts = slices.Concat(other.Parts, parts)
		}
	}
	first, last := parts[0], parts[len(parts)-1]
	switch {
	case AreDuplicates(parts):
		return &Flaw{last, last.Decl().NamePos, declaredTwice(t.FullName(), first)}
	case t.Modifiers.Has(syntax.FileLocal) && first.Unit != last.Unit:
		return &Flaw{last, last.Decl().NamePos, "file-local types that share the name " + t.Name + " are not supported"}
	}
	return nil
}

func (t *Type) secondMember() *Flaw {
	for _, m := range t.Members() {
		named := t.Named(m.Name)
		for _, earlier := range named[:slices.Index(named, m)] {
			if clash(earlier, m) {
				return &Flaw{m.Part, m.Pos(), declaredTwice(m.FullName(), earlier.Part)}
			}
		}
	}
	return nil
}

// placedField finds a field with an offset of its own, which may share its bytes with another.
func (t *Type) placedField() *Flaw {
	for _, m := range t.Members() {
		if m.Kind == Field && slices.ContainsFunc(m.Decl().Attributes, isFieldOffset) {
			return &Flaw{m.Part, m.Pos(), "fields with a FieldOffset are not supported"}
		}
	}
	return nil
}

func isFieldOffset(a *syntax.Attribute) bool {
	return strings.TrimSuffix(a.Type.Name, "Attribute") == "FieldOffset"
}

// clash reports whether the compiler would refuse two members of one name.
func clash(a, b *Member) bool {
	for _, m := range []*Member{a, b} {
		// Conversions may differ by their result alone.
		isConversion := m.Decl().Kind == syntax.Operator && strings.HasSuffix(m.Name, "plicit")
		if m.IsImplied() || m.Modifiers.Has(syntax.Partial) || m.Decl().Explicit != nil || isConversion {
			return false
		}
	}
	if a.Kind != b.Kind {
		return true
	}
	if len(a.Decl().Params) != len(b.Decl().Params) || !SameSignature(Ref{Member: a, In: a.Owner}, Ref{Member: b, In: b.Owner}) {
		return false
	}
	return slices.EqualFunc(a.Params(), b.Params(), func(x, y Param) bool {
		return !x.Type.HasMissing && x.Modifiers.Has(syntax.In) == y.Modifiers.Has(syntax.In)
	})
}

func declaredTwice(name string, first *Part) string {
	return fmt.Sprintf("%s is also declared in %s, so the shard will not compile", name, first.Unit.Source.Path)
}
