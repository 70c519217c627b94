package sim

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// readOtherBranches declares the shard as it is if the guess at an #if that cannot be decided is wrong.
// That code is never run. It is read for the statics that it would fill at start-up, which are put in doubt.
func (b *booting) readOtherBranches() {
	sources := b.world.config.Code.Sources
	var unsure []string
	for _, source := range sources {
		if hasUnsureIf(source) {
			unsure = append(unsure, source.File().UnsureSymbols()...)
		}
	}
	for _, flipped := range syntax.Flips(unsure) {
		reread := slices.Clone(sources)
		for i, source := range sources {
			if hasUnsureIf(source) {
				reread[i] = &symbols.Source{Path: source.Path, Origin: source.Origin, Outline: source.File().Reparse(flipped)}
			}
		}
		other := model.New(reread, b.world.config.Code.Defines).NewView().Binder
		b.others = append(b.others, other)
		for _, class := range other.Universe.Types() {
			for _, name := range []string{"Configure", "Initialize"} {
				if b.isStartedBy(class, name) {
					b.failIfHidden(other, class, name)
				}
			}
		}
	}
}

func hasUnsureIf(source *symbols.Source) bool {
	return source.Outline != nil && source.Outline.HasUnsureIf
}

// failIfHidden records a start-up method of another branch as failed, if this boot does not call it.
func (b *booting) failIfHidden(other *bind.Context, class *symbols.Type, name string) {
	own := b.Universe.Lookup(class.FullName())
	if own != nil && b.isStartedBy(own, name) {
		return
	}
	for _, method := range class.Named(name) {
		file := method.Part.Unit.Source.File()
		isKnown := func(f failure) bool { return f.method.FullName() == method.FullName() }
		if !isStartup(method.Decl()) || !file.HasUnsureIf || slices.ContainsFunc(b.failures, isKnown) {
			continue
		}
		region := cmp.Or(file.UnsureAt(method.Pos()), &file.Unsure[0])
		site := b.FlawSite(method.Part.Diagnostic(region.Start, ""))
		cause := interp.Note{Site: site, Message: method.FullName() + " may run on the server: " + region.Cause}
		b.failures = append(b.failures, failure{method: method, cause: cause})
		b.doubtStatics(own, cause, nil, b.ownFields(fills(other, method)))
	}
}

// ownFields finds the fields of another universe in the one that runs.
func (b *booting) ownFields(fields []*symbols.Member) (own []*symbols.Member) {
	for _, field := range fields {
		if class := b.Universe.Lookup(field.Owner.FullName()); class != nil {
			own = append(own, slices.DeleteFunc(slices.Clone(class.Fields()), func(m *symbols.Member) bool { return m.Name != field.Name })...)
		}
	}
	return own
}

// memberIn finds a member of one universe in another, or returns nil.
func memberIn(u *symbols.Universe, member *symbols.Member) *symbols.Member {
	if class := u.Lookup(member.Owner.FullName()); class != nil {
		for _, m := range class.Named(member.Name) {
			if m.Signature() == member.Signature() {
				return m
			}
		}
	}
	return nil
}
