// Package refactor works out changes to the source that keep its meaning, and those that write saving code.
// Its functions take a checking compilation. They return edits, and write nothing.
package refactor

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/navigate"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// Renaming is the change that gives a symbol another name.
type Renaming struct {
	Edits []src.Edit
	// Warnings tell of places that may mean the old name and were left as they are.
	Warnings []string
	// Class is the old short name, if it is that of a class which spawners can name.
	Class string
}

const attributeSuffix = "Attribute"

// renamer is one renaming under way.
type renamer struct {
	view     *model.View
	symbol   model.Symbol
	at       src.Span
	from, to string
	family   map[*symbols.Member]bool
}

// Renamable returns the name at an offset, or the reason why it cannot be renamed.
func Renamable(code *model.Compilation, path string, offset int32) (name src.Span, err error) {
	code.Inspect(func(view *model.View) {
		var r *renamer
		r, err = newRenamer(view, path, offset)
		if err == nil {
			name = r.at
		}
	})
	return name, err
}

func newRenamer(view *model.View, path string, offset int32) (*renamer, error) {
	refs := navigate.Meant(view, path, offset)
	if len(refs) == 0 {
		return nil, errs.BadRequestf("there is no name here that can be renamed")
	}
	r := &renamer{view: view, symbol: refs[0].Symbol, at: refs[0].Span}
	if m := r.symbol.Member; m != nil && m.Kind == symbols.Constructor {
		r.symbol = model.Symbol{Type: m.Owner}
	}
	var owner *symbols.Type
	switch symbol := r.symbol; {
	case len(refs) > 1:
		return nil, errs.BadRequestf("it is not known which %s is meant; rename its declaration", r.at.Text())
	case symbol.Namespace != nil:
		return nil, errs.BadRequestf("a namespace is not renamed, since saves hold its classes under their full names")
	case symbol.Type != nil && symbol.Type.Kind == symbols.TypeParam:
		return nil, errs.BadRequestf("a type parameter cannot be renamed")
	case symbol.Type != nil:
		r.from, owner = symbol.Type.Name, symbol.Type
	case symbol.Member != nil:
		r.from, owner = symbol.Member.Name, symbol.Member.Root().Owner
	case symbol.Local.Member != nil && symbol.Local.Declaration.Text() != "":
		r.from, owner = symbol.Local.Name, symbol.Local.Member.Owner
	default:
		return nil, errs.BadRequestf("%s is not declared anywhere, so it cannot be renamed", r.at.Text())
	}
	if written := r.at.Text(); written != r.from && written+attributeSuffix != r.from {
		return nil, errs.BadRequestf("%s cannot be renamed here; rename it where it is declared", written)
	}
	return r, checkOwner(r.from, owner)
}

func checkOwner(name string, owner *symbols.Type) error {
	if owner.Origin != symbols.Scripts && owner.Origin != symbols.Core {
		return errs.BadRequestf("%s belongs to %s, whose source is not among the shard's scripts or core",
			name, owner.FullName())
	}
	return nil
}

var identifier = regexp.MustCompile(`^[\pL_][\pL\p{Nd}\p{Mn}\p{Mc}_]*$`)

// Rename gives the symbol at an offset another name, together with its overrides and the members that it implements.
// A saved class gets a [TypeAlias]. It refuses a name that would not compile, or would change what any code means.
func Rename(ctx context.Context, code *model.Compilation, path string, offset int32, name string) (*Renaming, error) {
	r, err := newRenamer(code.NewView(), path, offset)
	if err != nil {
		return nil, err
	}
	r.to = strings.TrimSpace(name)
	if !identifier.MatchString(r.to) || syntax.Escape(r.to) != r.to {
		return nil, errs.BadRequestf("%q is not a name that C# allows", name)
	}
	if r.at.Text() != r.from && !strings.HasSuffix(r.to, attributeSuffix) {
		r.to += attributeSuffix
	}
	if r.to == r.from {
		return &Renaming{}, nil
	}
	if err := r.findFamily(); err != nil {
		return nil, err
	}
	renamed := slices.DeleteFunc(r.named(ctx, r.view, r.from), func(ref model.Reference) bool {
		return !r.isRenamed(ref)
	})
	result := &Renaming{Edits: r.edits(renamed)}
	if t := r.symbol.Type; t != nil {
		aliases, err := r.aliases(t)
		if err != nil {
			return nil, err
		}
		result.Edits = append(result.Edits, aliases...)
		if dialect.IsEntity(t) {
			result.Class = t.Name
		}
	}
	if err := r.verify(ctx, renamed, result.Edits); err != nil {
		return nil, err
	}
	result.Warnings = r.warnings()
	return result, ctx.Err()
}

func (r *renamer) findFamily() error {
	if r.symbol.Member == nil {
		return nil
	}
	r.family = navigate.Family(r.view, r.symbol.Member)
	// The two halves of a partial method.
	for _, other := range r.symbol.Member.Owner.Named(r.from) {
		if other.Modifiers.Has(syntax.Partial) && symbols.SameSignature(other.InOwner(), r.symbol.Member.InOwner()) {
			r.family[other] = true
		}
	}
	for m := range r.family {
		if err := checkOwner(r.from, m.Owner); err != nil {
			return err
		}
	}
	return nil
}

// isConfined reports whether only one member's code can name the symbol.
func (r *renamer) isConfined() bool {
	local := r.symbol.Local
	isIt := func(p symbols.Param) bool { return p.Name == local.Name }
	return local.Member != nil && !slices.ContainsFunc(local.Member.Params(), isIt)
}

// named lists the references that are written as a name, wherever the renaming may matter.
func (r *renamer) named(ctx context.Context, view *model.View, name string) []model.Reference {
	local := r.symbol.Local
	if local.Member == nil {
		if r.symbol.Type != nil && name != attributeSuffix {
			name = strings.TrimSuffix(name, attributeSuffix)
		}
		return slices.Collect(view.ReferencesNamed(ctx, name))
	}
	refs := view.ReferencesNamedIn(local.Declaration.File.Path, name)
	if !r.isConfined() && view == r.view && name == r.from { // a named argument may be anywhere
		for ref := range view.FindReferences(ctx, r.symbol) {
			if ref.Span.File != local.Declaration.File {
				refs = append(refs, ref)
			}
		}
	}
	return refs
}

func (r *renamer) isRenamed(ref model.Reference) bool {
	m := ref.Symbol.Member
	if t := r.symbol.Type; t != nil && m != nil {
		return m.Kind == symbols.Constructor && m.Owner == t
	}
	return ref.Symbol == r.symbol || m != nil && r.family[m]
}

func (r *renamer) edits(refs []model.Reference) (edits []src.Edit) {
	seen := map[src.Span]bool{}
	for _, ref := range refs {
		text := r.to
		if ref.Span.Text() != r.from && r.to != attributeSuffix {
			text = strings.TrimSuffix(r.to, attributeSuffix)
		}
		if !seen[ref.Span] {
			edits = append(edits, src.Edit{Span: ref.Span, New: text})
		}
		seen[ref.Span] = true
	}
	if r.symbol.Type == nil {
		return edits
	}
	for _, part := range r.symbol.Type.Parts {
		for _, m := range part.Decl().Members {
			if span := part.NameAt(m.NamePos, r.from); m.Kind == syntax.Destructor && span.Text() != "" && !seen[span] {
				edits = append(edits, src.Edit{Span: span, New: r.to})
			}
		}
	}
	return edits
}

// aliases keeps a type's saved objects loadable, and those of the types inside it, whose full names change too.
func (r *renamer) aliases(t *symbols.Type) (edits []src.Edit, err error) {
	for _, nested := range t.Nested() {
		inner, err := r.aliases(nested)
		if err != nil {
			return nil, err
		}
		edits = append(edits, inner...)
	}
	if !dialect.IsSavedByName(t) {
		return edits, nil
	}
	attribute := r.view.Lookup(dialect.TypeAlias)
	if attribute == nil || len(t.Args) > 0 {
		return nil, errs.BadRequestf("saves hold %s under its name, and a [TypeAlias] cannot be added to it", t.Name)
	}
	if old := dialect.SavedName(t); !slices.Contains(dialect.TypeAliases(t), old) {
		edits = append(edits, aliasEdit(t, attribute, `"`+old+`"`))
	}
	return edits, nil
}

func aliasEdit(t, attribute *symbols.Type, literal string) src.Edit {
	for _, part := range t.Parts {
		for _, each := range part.Decl().Attributes {
			if dialect.IsTypeAlias(each) && len(each.Args) > 0 {
				return src.Edit{Span: part.At(each.Args[len(each.Args)-1].Value.Range().End), New: ", " + literal}
			}
		}
	}
	part := t.Parts[0]
	name := attribute.FullName()
	if part.Scope().Find("", attribute.Name, nil).Type == attribute {
		name = attribute.Name
	}
	at := part.At(part.Decl().Start)
	gap := " "
	if margin := at.File.Text[at.File.LineSpan(at.Location().Line).Start:at.Start]; strings.TrimSpace(margin) == "" {
		gap = "\n" + margin
	}
	return src.Edit{Span: at, New: "[" + strings.TrimSuffix(name, attributeSuffix) + "(" + literal + ")]" + gap}
}

// warnings looks for the old name where the compiler does not: in strings, and in code that an #if switches off.
func (r *renamer) warnings() (warnings []string) {
	if m := r.symbol.Member; m != nil && dialect.IsCalledByName(m) {
		warnings = append(warnings, fmt.Sprintf("The server calls %s by its name, and will not call %s.", r.from, r.to))
	}
	if r.symbol.Local.Member != nil {
		return warnings
	}
	quoted, inactive := map[string]bool{}, map[string]bool{}
	for _, source := range r.view.Compilation.ParseMentioning(r.from) {
		file := source.File()
		for _, at := range wordOffsets(file.Text, r.from) {
			place := fmt.Sprintf("%s:%d", file.Path, file.Line(int32(at)))
			switch {
			case file.IsInactive(int32(at)):
				inactive[place] = true
			case strings.HasSuffix(file.Text[:at], `"`) && strings.HasPrefix(file.Text[at+len(r.from):], `"`):
				quoted[place] = true
			}
		}
	}
	if len(inactive) > 0 {
		warnings = append(warnings, "Code that an #if switches off still has "+r.from+": "+somePlaces(inactive))
	}
	if len(quoted) > 0 {
		warnings = append(warnings, "A string still has "+r.from+": "+somePlaces(quoted))
	}
	return warnings
}

func wordOffsets(text, word string) (offsets []int) {
	for at := 0; ; at += len(word) {
		skipped := strings.Index(text[at:], word)
		if skipped < 0 {
			return offsets
		}
		at += skipped
		if bind.IsWordAt(text, at, word) {
			offsets = append(offsets, at)
		}
	}
}

func somePlaces(places map[string]bool) string {
	const most = 3
	sorted := slices.Sorted(maps.Keys(places))
	if len(sorted) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(sorted[:most], ", "), len(sorted)-most)
	}
	return strings.Join(sorted, ", ")
}
