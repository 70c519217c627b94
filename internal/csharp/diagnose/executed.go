package diagnose

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// RunChecker finds the compile errors in the code that a run rests on. It checks single members, since a run
// executes little of the large files that it enters. Its zero value is ready, and it is safe from any goroutine.
type RunChecker struct {
	mu      sync.Mutex
	checked *model.Compilation
	view    *model.View // of checked; nil until something must be checked
	pieces  map[piece]*outcome
}

// piece is a member of a file, by the offset of its name, or all of the file's declarations.
type piece struct {
	path string
	at   int32
}

const allDeclarations = -1

// Prepare does ahead the part of the work that is the same for every run of a class, which is most of it.
func (c *RunChecker) Prepare(runnable *model.Compilation, class string) {
	if !c.mu.TryLock() { // it is being done
		return
	}
	go func() {
		defer c.mu.Unlock()
		_ = errs.Recover(func() error { // Errors meets the same fault
			if c.moveTo(runnable) {
				c.ofClass(c.currentView().Lookup(class))
			}
			return nil
		})
	}()
}

// Errors lists the errors in a class, in the declarations of its ancestors, and in members that have run.
// The class may be nil. The symbols are from a view of runnable, which the caller must own.
func (c *RunChecker) Errors(runnable *model.Compilation, class *symbols.Type, ran []*symbols.Member) []Error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.moveTo(runnable) {
		return nil
	}
	found := c.ofClass(class)
	for _, m := range ran {
		found = append(found, c.ofMember(cmp.Or(m.Parent, m))...)
		if m.Kind != symbols.Constructor {
			continue
		}
		for _, other := range m.Owner.Members() {
			if other.IsStatic() == m.IsStatic() && !other.Modifiers.Has(syntax.Const) && other.Decl().Init.Exists() {
				found = append(found, c.ofMember(other)...)
			}
		}
	}
	byPlace := func(a, b Error) int {
		return cmp.Or(cmp.Compare(a.Span.File.Path, b.Span.File.Path), cmp.Compare(a.Span.Start, b.Span.Start),
			cmp.Compare(a.Code, b.Code))
	}
	slices.SortStableFunc(found, byPlace)
	return withoutUnsure(c.checked, slices.CompactFunc(found, func(a, b Error) bool { return byPlace(a, b) == 0 }))
}

// moveTo reports false for a compilation that cannot be checked.
func (c *RunChecker) moveTo(runnable *model.Compilation) bool {
	if runnable.Checking == nil {
		return false
	}
	code := runnable.Checking()
	switch {
	case code == c.checked:
		return true
	case c.checked == nil:
		c.pieces = map[piece]*outcome{}
	default:
		changes := model.Diff(c.checked, code)
		// Pieces record only their code, which is cheaper than all that it names.
		isOutdated := func(_ piece, each *outcome) bool {
			return changes.TouchAnyDeclaration() || changes.TouchSorted(each.dependsOn)
		}
		maps.DeleteFunc(c.pieces, isOutdated)
	}
	c.checked, c.view = code, nil
	return true
}

func (c *RunChecker) currentView() *model.View {
	if c.view == nil {
		c.view = c.checked.NewView()
	}
	return c.view
}

func isChecked(t *symbols.Type) bool {
	return t != nil && (t.Origin == symbols.Scripts || t.Origin == symbols.Core)
}

func (c *RunChecker) ofClass(class *symbols.Type) (found []Error) {
	if !isChecked(class) {
		return nil
	}
	for t := class; t != nil && t.Origin == class.Origin; t = t.Def.Base() {
		for _, part := range t.Def.Parts {
			found = append(found, c.ofDeclaration(part)...)
		}
	}
	for _, m := range class.Members() {
		found = append(found, c.ofMember(m)...)
	}
	return found
}

// ofDeclaration returns the errors in a type's declaration and in the usings of its file.
func (c *RunChecker) ofDeclaration(part *symbols.Part) (found []Error) {
	path := part.Unit.Source.Path
	inFile := c.get(piece{path, allDeclarations}, func(v *model.View) []diag.Diagnostic {
		return v.DeclarationErrors(path)
	})
	for _, e := range inFile {
		var owner *syntax.TypeDecl
		part.Unit.Source.File().Root.EachType(func(t *syntax.TypeDecl) {
			if t.Start <= e.Span.Start && e.Span.Start < t.End && (owner == nil || t.Start > owner.Start) {
				owner = t
			}
		})
		if owner == nil || owner == part.Decl() {
			found = append(found, e)
		}
	}
	return found
}

func (c *RunChecker) ofMember(m *symbols.Member) []Error {
	if !isChecked(m.Owner) || m.IsImplied() {
		return nil
	}
	at := piece{m.Part.Unit.Source.Path, m.Pos()}
	return c.get(at, func(v *model.View) []diag.Diagnostic {
		for _, part := range v.PartsIn(at.path) {
			if part.Header.Name != m.Owner.Name {
				continue
			}
			isSame := func(other *symbols.Member) bool { return other.Part == part && other.Pos() == at.at }
			if i := slices.IndexFunc(part.Type.Members(), isSame); i >= 0 {
				return v.MemberErrors(part.Type.Members()[i])
			}
		}
		return nil
	})
}

// get checks a piece unless its outcome is known. A failure of ours counts as no error, and Checker reports it.
func (c *RunChecker) get(at piece, check func(*model.View) []diag.Diagnostic) []Error {
	if known := c.pieces[at]; known != nil {
		return known.errors
	}
	view := c.currentView()
	found := &outcome{dependsOn: []model.Key{model.FileKey(at.path)}}
	found.failure = errs.Recover(func() error {
		found.dependsOn = view.Record(func() {
			view.UseFile(at.path)
			if view.Unit(at.path).Source.IsBroken { // the run notes its syntax errors
				return
			}
			for _, d := range check(view) {
				found.errors = append(found.errors, Error{Diagnostic: d})
			}
		})
		return nil
	})
	if found.failure != nil {
		c.view = nil
	}
	c.pieces[at] = found
	return found.errors
}
