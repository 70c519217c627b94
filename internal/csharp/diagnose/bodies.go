package diagnose

import (
	"slices"

	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// bodyEdit is what still holds of a file's outcome after a save that changed only bodies. Most saves are such, and
// the largest files have thousands of lines. Its zero value knows nothing.
type bodyEdit struct {
	sound     map[*syntax.Member]bool // had no error, and have the same text
	dependsOn []model.Key             // of the whole earlier version, so also of those members
}

func (e bodyEdit) isSound(m *symbols.Member) bool { return e.sound[m.Decl()] }

// bodyEdits returns, by path, what holds of the changed files. It is nil unless all of them keep their declarations.
func bodyEdits(changes *model.Changes, outcomes map[string]*outcome) map[string]bodyEdit {
	changesDeclarations := func(file model.FileChange) bool { return !file.KeepsDeclarations() }
	if changes.TouchAnyDeclaration() || slices.ContainsFunc(changes.Files, changesDeclarations) {
		return nil
	}
	edits := map[string]bodyEdit{}
	for _, file := range changes.Files {
		if old := outcomes[file.Path()]; old != nil && old.failure == nil {
			sound := soundMembers(file.Before.File(), file.After.File(), old.errors)
			edits[file.Path()] = bodyEdit{sound, old.dependsOn}
		}
	}
	return edits
}

// soundMembers pairs the members by their order, since the two versions declare the same ones.
func soundMembers(before, after *syntax.File, errors []Error) map[*syntax.Member]bool {
	old, now := membersOf(before), membersOf(after)
	if len(old) != len(now) || len(before.Diagnostics) > 0 { // a syntax error may have hidden others
		return nil
	}
	sound := map[*syntax.Member]bool{}
	for i, m := range now {
		// A field shares its text with those declared beside it.
		sound[m] = m.Kind != syntax.Field && before.Span(old[i]).Text() == after.Span(m).Text()
	}
	for _, e := range errors {
		isPlaced := false
		for i, m := range old {
			if m.Start <= e.Span.Start && e.Span.Start <= m.End {
				sound[now[i]], isPlaced = false, true
			}
		}
		if !isPlaced { // any member may have caused it
			return nil
		}
	}
	return sound
}

func membersOf(file *syntax.File) (members []*syntax.Member) {
	file.Root.EachType(func(t *syntax.TypeDecl) { members = append(members, t.Members...) })
	return members
}
