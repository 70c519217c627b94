package diagnose

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// notFoundCodes are the errors which say that nothing declares a name.
var notFoundCodes = []diag.Code{103, 115, 117, 234, 246, 400, 426, 539, 1061}

// withoutUnsure drops the errors that may come from text which the compiler would read in another way than we do:
// the branches of an #if that cannot be decided, and files that do not parse.
func withoutUnsure(code *model.Compilation, errors []Error) []Error {
	if len(errors) == 0 {
		return nil
	}
	u := unsure{names: map[string]bool{}, types: map[string]bool{}, spans: map[string][]syntax.Extent{}}
	for _, source := range code.Sources {
		switch {
		case source.Origin == symbols.Library:
		case source.IsBroken && !hasSoundDeclarations(source.File()):
			u.addBroken(source.File())
		case source.Outline.HasUnsureIf:
			u.addUndecided(source.File())
		}
	}
	return slices.DeleteFunc(errors, u.covers)
}

func hasSoundDeclarations(broken *syntax.File) bool {
	members, isRestSound := broken.BrokenMembers()
	return isRestSound && len(members) > 0 // a file that cannot be read has none
}

// unsure is what is not known of a program's text.
type unsure struct {
	anyName bool
	names   map[string]bool            // that may be declared
	types   map[string]bool            // the short names of those whose members may differ
	spans   map[string][]syntax.Extent // code whose meaning may differ, by path
}

func (u *unsure) addNames(text string) {
	for name := range model.Words(text) {
		u.names[name] = true
		u.names[strings.TrimSuffix(name, "Attribute")] = true
	}
}

func (u *unsure) addBroken(file *syntax.File) {
	isUnread := file.Text == "" || strings.Contains(file.Text, "\x00")
	u.anyName = u.anyName || isUnread
	u.addNames(file.Text)
	file.Root.EachType(func(t *syntax.TypeDecl) { u.types[t.Name] = true })
}

// addUndecided takes a branch inside a body to affect that member, and any other branch to affect the whole file.
func (u *unsure) addUndecided(file *syntax.File) {
	for _, region := range file.Unsure {
		affected := syntax.Extent{End: int32(len(file.Text))}
		isInBody := false
		var owners []string
		file.Root.EachType(func(t *syntax.TypeDecl) {
			if t.Start < region.End && region.Start < t.End {
				owners = append(owners, t.Name)
			}
			for _, m := range t.Members {
				m.EachBody(func(body syntax.Body) {
					if body.Start <= region.Start && region.End <= body.End {
						affected, isInBody = m.Extent, true
					}
				})
			}
		})
		u.spans[file.Path] = append(u.spans[file.Path], affected)
		if isInBody {
			continue
		}
		u.addNames(file.Text[region.Start:region.End])
		for _, name := range owners {
			u.types[name] = true
		}
	}
}

func (u *unsure) covers(e Error) bool {
	isWithin := func(span syntax.Extent) bool { return span.Start <= e.Span.Start && e.Span.Start <= span.End }
	if slices.ContainsFunc(u.spans[e.Span.File.Path], isWithin) {
		return true
	}
	if slices.Contains(notFoundCodes, e.Code) {
		return u.anyName || u.names[e.Name]
	}
	// Another overload, constructor or modifier may be in the part that we read differently.
	owner := e.Owner[strings.LastIndexByte(e.Owner, '.')+1:]
	return u.types[owner] && u.names[e.Name] || u.types[e.Name]
}
