package refactor

import (
	"context"
	"maps"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/navigate"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/diagnose"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
)

// place is an offset of a file, which outlasts the version that it was found in.
type place struct {
	path   string
	offset int32
}

// trial is a program as it would be after some edits.
type trial struct {
	code  *model.Compilation
	edits map[string][]src.Edit
}

func try(code *model.Compilation, edits []src.Edit) (trial, error) {
	t := trial{edits: map[string][]src.Edit{}}
	for _, e := range edits {
		t.edits[e.File.Path] = append(t.edits[e.File.Path], e)
	}
	texts := map[string]string{}
	for path, own := range t.edits {
		text, err := own[0].File.Apply(own)
		if err != nil {
			return t, err
		}
		texts[path] = text
	}
	t.code = code.Replacing(texts)
	return t, nil
}

// moved returns where a span of the old version starts in the new.
func (t trial) moved(span src.Span) place {
	moved := place{span.File.Path, span.Start}
	for _, e := range t.edits[moved.path] {
		if e.End <= span.Start {
			moved.offset += int32(len(e.Inserted())) - (e.End - e.Start)
		}
	}
	return moved
}

func unmoved(span src.Span) place { return place{span.File.Path, span.Start} }

// meanings maps each reference to where what it means is declared.
func meanings(refs []model.Reference, locate func(src.Span) place) map[place][]place {
	found := map[place][]place{}
	for _, ref := range refs {
		at := locate(ref.Span)
		for _, declaration := range navigate.Declarations(ref.Symbol) {
			found[at] = append(found[at], locate(declaration))
		}
	}
	return found
}

// verify makes the edits in memory. Nothing may stop compiling, and every name must still mean what it did.
func (r *renamer) verify(ctx context.Context, renamed []model.Reference, edits []src.Edit) error {
	if err := r.checkParses(); err != nil {
		return err
	}
	t, err := try(r.view.Compilation, edits)
	if err != nil {
		return err
	}
	namesakes := r.named(ctx, r.view, r.to)
	if err := r.checkIsFree(namesakes); err != nil {
		return err
	}
	paths := maps.Clone(t.edits)
	for _, ref := range namesakes {
		if ref.Role == bind.Declared && ref.Symbol.Type != nil { // a clash may be reported at either
			paths[ref.Span.File.Path] = nil
		}
	}
	if err := r.checkCompiles(ctx, t, slices.Sorted(maps.Keys(paths))); err != nil {
		return err
	}
	refs := slices.Concat(renamed, namesakes)
	before := meanings(refs, t.moved)
	after := meanings(r.named(ctx, t.code.NewView(), r.to), unmoved)
	for _, ref := range refs {
		at := t.moved(ref.Span)
		isLookedAt := r.symbol.Local.Member == nil || ref.Span.File == r.symbol.Local.Declaration.File
		isLost := func(declaration place) bool { return !slices.Contains(after[at], declaration) }
		if ctx.Err() == nil && isLookedAt && ref.Role != bind.Candidate && slices.ContainsFunc(before[at], isLost) {
			where := ref.Span.Location()
			return errs.BadRequestf("%s was not renamed: at %s:%d, %s would then mean something else",
				r.from, where.File, where.Line, r.to)
		}
	}
	return ctx.Err()
}

// checkIsFree refuses to give a type the name of its neighbour. The binder would take the two for parts of one type.
func (r *renamer) checkIsFree(namesakes []model.Reference) error {
	t := r.symbol.Type
	if t == nil {
		return nil
	}
	fullName := strings.TrimSuffix(t.FullName(), r.from) + r.to
	for _, ref := range namesakes {
		other := ref.Symbol.Type
		if ref.Role == bind.Declared && other != nil && other.Arity == t.Arity && other.FullName() == fullName &&
			other.Kind != symbols.TypeParam {
			where := ref.Span.Location()
			return errs.BadRequestf("%s was not renamed, since %s is declared already, at %s:%d",
				r.from, fullName, where.File, where.Line)
		}
	}
	return nil
}

// checkParses refuses while code that has the name is half typed, since a use in it may be missed.
func (r *renamer) checkParses() error {
	sources := r.view.Compilation.Sources
	if r.isConfined() {
		sources = append(sources[:0:0], r.symbol.Local.Member.Part.Unit.Source)
	}
	for _, source := range sources {
		if !source.IsBroken || len(wordOffsets(source.Text(), r.from)) == 0 {
			continue
		}
		file := source.File()
		broken, isRestSound := file.BrokenMembers()
		for _, m := range broken {
			isRestSound = isRestSound && len(wordOffsets(file.Span(m).Text(), r.from)) == 0
		}
		if !isRestSound && len(file.Diagnostics) > 0 {
			return errs.BadRequestf("%s was not renamed: the syntax error at %s:%d may hide a use",
				r.from, file.Path, file.Line(file.Diagnostics[0].Offset))
		}
	}
	return nil
}

func (r *renamer) checkCompiles(ctx context.Context, t trial, paths []string) error {
	after, err := (&diagnose.Checker{IsOnce: true}).Check(ctx, t.code, paths, nil)
	if err != nil || len(after.Errors) == 0 {
		return err
	}
	before, err := (&diagnose.Checker{IsOnce: true}).Check(ctx, r.view.Compilation, paths, nil)
	if err != nil {
		return err
	}
	known := map[place]bool{}
	for _, e := range before.Errors {
		known[t.moved(e.Span)] = true
	}
	for _, e := range after.Errors {
		if where := e.Span.Location(); !known[unmoved(e.Span)] {
			return errs.BadRequestf("%s was not renamed, since %s would not compile: %s: %s",
				r.from, where.File, e.Code, e.Message)
		}
	}
	return nil
}
