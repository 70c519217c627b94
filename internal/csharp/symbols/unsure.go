package symbols

import (
	"fmt"
	"maps"
	"slices"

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
