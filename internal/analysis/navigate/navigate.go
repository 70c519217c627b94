// Package navigate leads from a name in the source to its declaration, its uses and its implementations.
// Its functions take a checking compilation, so that they know the whole of .NET.
package navigate

import (
	"cmp"
	"context"
	"slices"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
)

// Use is a place that names a symbol.
type Use struct {
	Span          src.Span
	IsDeclaration bool
	From          string // the member that holds it, as Class.Member; empty outside members
}

// Meant returns what the name at an offset means. Of new T() that is the constructor, if one is written.
// There are several only where the overload cannot be told.
func Meant(view *model.View, path string, offset int32) []model.Reference {
	refs := view.SymbolsAt(path, offset)
	// Between two names, as in a.b, the cursor is on the later.
	if len(refs) > 0 {
		last := refs[len(refs)-1].Span.Start
		refs = slices.DeleteFunc(refs, func(ref model.Reference) bool { return ref.Span.Start != last })
	}
	isConstructor := func(ref model.Reference) bool {
		return ref.Symbol.Member != nil && ref.Symbol.Member.Kind == symbols.Constructor
	}
	i := slices.IndexFunc(refs, isConstructor)
	switch {
	case i < 0 || len(refs) == 1:
		return refs
	case refs[i].Symbol.Member.IsImplied():
		return slices.DeleteFunc(refs, isConstructor)
	}
	return refs[i : i+1]
}

// Declarations returns the places of a symbol's name where it is declared. A namespace has none.
func Declarations(symbol model.Symbol) (spans []src.Span) {
	switch {
	case symbol.Member != nil:
		spans = append(spans, symbol.Member.NameSpan())
	case symbol.Type != nil:
		for _, part := range symbol.Type.Parts {
			spans = append(spans, part.NameSpan())
		}
	case symbol.Local.Declaration.File != nil:
		spans = append(spans, symbol.Local.Declaration)
	}
	return spans
}

// Definitions returns where the name at an offset is declared. From an override's own name it leads to what that
// overrides.
func Definitions(code *model.Compilation, path string, offset int32) (spans []src.Span) {
	code.Inspect(func(view *model.View) {
		for _, ref := range Meant(view, path, offset) {
			symbol := ref.Symbol
			if m := symbol.Member; m != nil && ref.Role == bind.Declared && m.Overridden() != nil {
				symbol.Member = m.Overridden()
			}
			spans = append(spans, Declarations(symbol)...)
		}
	})
	return spans
}

// References finds the uses of the name at an offset, by file and offset. For a virtual or interface member they
// include the uses of what it overrides or implements, and of what overrides or implements it.
func References(ctx context.Context, code *model.Compilation, path string, offset int32) ([]Use, error) {
	view := code.NewView()
	var uses []Use
	for _, meant := range Meant(view, path, offset) {
		for _, ref := range referencesTo(ctx, view, meant.Symbol) {
			use := Use{Span: ref.Span, IsDeclaration: ref.Role == bind.Declared}
			if ref.From != nil {
				use.From = ref.From.Owner.Name + "." + ref.From.Name
			}
			uses = append(uses, use)
		}
	}
	slices.SortFunc(uses, func(a, b Use) int { return compareSpans(a.Span, b.Span) })
	return slices.CompactFunc(uses, func(a, b Use) bool { return a.Span == b.Span }), ctx.Err()
}

func compareSpans(a, b src.Span) int {
	return cmp.Or(cmp.Compare(a.File.Path, b.File.Path), cmp.Compare(a.Start, b.Start))
}

func referencesTo(ctx context.Context, view *model.View, wanted model.Symbol) (refs []model.Reference) {
	m := wanted.Member
	if m == nil || m.Name == symbols.IndexerName || !m.IsVirtual() && len(Above(m)) == 0 {
		return slices.Collect(view.FindReferences(ctx, wanted))
	}
	above := Above(m)
	for ref := range view.ReferencesNamed(ctx, m.Name) {
		other := ref.Symbol.Member
		if other != nil && (other == m || slices.Contains(above, other) || slices.Contains(Above(other), m)) {
			refs = append(refs, ref)
		}
	}
	return refs
}

// Above lists the members that a member overrides or implements, at any distance.
func Above(m *symbols.Member) (above []*symbols.Member) {
	if m.IsStatic() || m.Kind == symbols.Field || m.Kind == symbols.Constructor {
		return nil
	}
	for at := m.Overridden(); at != nil; at = at.Overridden() {
		above = append(above, at)
	}
	if m.Owner.Kind == symbols.Interface {
		return above
	}
	for declared, implementation := range implementations(m.Owner, m.Name) {
		if implementation == m {
			above = append(above, declared)
		}
	}
	return above
}

// implementations maps the members of a name in a class's interfaces to the class's members that serve as them.
func implementations(t *symbols.Type, name string) map[*symbols.Member]*symbols.Member {
	var found map[*symbols.Member]*symbols.Member
	for _, each := range t.AllInterfaces() {
		for _, declared := range each.Named(name) {
			if found == nil {
				found = map[*symbols.Member]*symbols.Member{}
			}
			found[declared] = t.Dispatch(symbols.Ref{Member: declared, In: each}).Member
		}
	}
	return found
}

// Family returns a member with all that must keep its name: whatever overriding or implementing links it to.
func Family(view *model.View, m *symbols.Member) map[*symbols.Member]bool {
	family := map[*symbols.Member]bool{m: true}
	if m.IsStatic() || m.Kind == symbols.Field {
		return family
	}
	links := map[*symbols.Member][]*symbols.Member{}
	link := func(a, b *symbols.Member) { links[a], links[b] = append(links[a], b), append(links[b], a) }
	for _, t := range typesMentioning(view, m.Name) {
		for _, other := range t.Named(m.Name) {
			if other.Overridden() != nil {
				link(other, other.Overridden())
			}
		}
	}
	// A class may implement an interface with a member that it inherits, and never mention its name.
	for _, t := range view.Types() {
		if isOwn(t) && t.Kind != symbols.Interface && len(t.Interfaces()) > 0 {
			for declared, implementation := range implementations(t, m.Name) {
				link(declared, implementation)
			}
		}
	}
	for queue := []*symbols.Member{m}; len(queue) > 0; queue = queue[1:] {
		for _, other := range links[queue[0]] {
			if !family[other] {
				family[other] = true
				queue = append(queue, other)
			}
		}
	}
	return family
}

func isOwn(t *symbols.Type) bool { return t.Origin == symbols.Scripts || t.Origin == symbols.Core }

// typesMentioning lists the types whose files have a word. Asking any other for its members would parse it in vain.
func typesMentioning(view *model.View, word string) (types []*symbols.Type) {
	for _, source := range view.Compilation.ParseMentioning(word) {
		for _, part := range view.PartsIn(source.Path) {
			types = append(types, part.Type)
		}
	}
	return types
}

// Implementations finds the types that derive from the type at an offset, or the members that override or implement
// the member there.
func Implementations(ctx context.Context, code *model.Compilation, path string, offset int32) ([]src.Span, error) {
	view := code.NewView()
	var spans []src.Span
	for _, ref := range Meant(view, path, offset) {
		switch m := ref.Symbol.Member; {
		case m != nil && m.Kind == symbols.Constructor:
			spans = append(spans, subtypes(ctx, view, m.Owner)...)
		case m != nil:
			spans = append(spans, overriders(view, m)...)
		case ref.Symbol.Type != nil:
			spans = append(spans, subtypes(ctx, view, ref.Symbol.Type)...)
		}
	}
	slices.SortFunc(spans, compareSpans)
	return slices.Compact(spans), ctx.Err()
}

func subtypes(ctx context.Context, view *model.View, base *symbols.Type) (spans []src.Span) {
	isBase := func(each *symbols.Type) bool { return each.Def == base }
	for _, t := range view.Types() {
		if !isOwn(t) || t == base || ctx.Err() != nil {
			continue
		}
		if t.DerivesFrom(base) || base.Kind == symbols.Interface && slices.ContainsFunc(t.AllInterfaces(), isBase) {
			spans = append(spans, t.Parts[0].NameSpan())
		}
	}
	return spans
}

func overriders(view *model.View, m *symbols.Member) (spans []src.Span) {
	for other := range Family(view, m) {
		isBelow := m.Owner.Kind == symbols.Interface && other.Owner.Kind != symbols.Interface ||
			slices.Contains(Above(other), m)
		if isBelow && isOwn(other.Owner) {
			spans = append(spans, other.NameSpan())
		}
	}
	return spans
}
