package symbols

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/syntax"
)

// unsureDeclaration finds an #if that cannot be decided, and that may add, hide or change a member of the type.
func (t *Type) unsureDeclaration() *Diagnostic {
	for _, part := range t.Parts {
		if region := part.Unit.Source.File().UnsureAbout(part.Decl()); region != nil {
			return part.Diagnostic(region.Start, region.Cause)
		}
	}
	return nil
}

// hiddenDeclaration finds a declaration of the type's name that an undecided #if has switched off in any file.
// It may be another part of the type, or a type that code would mean instead.
func (t *Type) hiddenDeclaration() *Diagnostic {
	part := t.Parts[0]
	if where := t.Universe().hiddenTypes()[t.Name]; where != "" {
		return part.Diagnostic(part.Decl().NamePos, t.Name+" may also be declared at "+where)
	}
	return nil
}

// hiddenTypes gives the place and the cause for the short name of each such declaration.
func (u *Universe) hiddenTypes() map[string]string {
	if u.hidden != nil {
		return u.hidden
	}
	u.hidden = map[string]string{}
	units := maps.Clone(u.units)
	maps.DeleteFunc(units, func(_ string, unit *Unit) bool { return !unit.Source.Outline.HasUnsureIf })
	for _, path := range slices.Sorted(maps.Keys(units)) {
		file := units[path].Source.File()
		for _, flipped := range syntax.Flips(file.UnsureSymbols()) {
			other := file.Reparse(flipped)
			other.Root.EachType(func(decl *syntax.TypeDecl) {
				if region := other.UnsureAt(decl.NamePos); region != nil && file.IsInactive(decl.NamePos) {
					u.hidden[decl.Name] = fmt.Sprintf("%s:%d, since %s", path, file.Line(decl.NamePos), region.Cause)
				}
			})
		}
	}
	return u.hidden
}

// HasUnsureText reports whether the compiler may read a type's declaration in another way than we do, because it has
// an #if that cannot be decided, or is in a file that does not parse.
func (t *Type) HasUnsureText() bool {
	if t.Origin == Library {
		return false
	}
	isUnsure := func(part *Part) bool {
		source := part.Unit.Source
		return source.IsBroken || source.Outline.HasUnsureIf && source.File().UnsureAbout(part.Decl()) != nil
	}
	mayHaveUnseenPart := t.Modifiers.Has(syntax.Partial) &&
		(t.universe.hiddenTypes()[t.Name] != "" || t.universe.MayBeInBrokenFile(t.Name))
	return mayHaveUnseenPart || slices.ContainsFunc(t.Parts, isUnsure)
}

// InheritsUnsureText is HasUnsureText for a type and all whose members it has.
func (t *Type) InheritsUnsureText() bool {
	return slices.ContainsFunc(t.definitionsAbove(), (*Type).HasUnsureText)
}

// MayBeInBrokenFile reports whether a file that does not parse may declare a name.
func (u *Universe) MayBeInBrokenFile(name string) bool {
	return slices.ContainsFunc(u.broken, func(source *Source) bool {
		text := source.File().Text
		return text == "" || strings.Contains(text, name)
	})
}
