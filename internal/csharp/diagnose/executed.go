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

const (
	// maxPiecesPerView bounds memory: a view keeps every type that it has resolved, and a pass over all of a shard's
	// classes would make it as large as a booted world.
	maxPiecesPerView = 3000
	// membersPerTurn is how many members are checked before another world may have the checker.
	membersPerTurn = 100
)

// RunChecker finds the compile errors in the code that a run rests on. It checks single members, since a run
// executes little of the large files that it enters. Its zero value is ready, and it is safe from any goroutine.
type RunChecker struct {
	mu      sync.Mutex
	checked *model.Compilation
	files   map[string]*checkedFile

	view       *model.View // of checked or an earlier version; nil until something must be checked
	viewPieces int         // how many have been checked with its universe
}

// checkedFile has the errors of the pieces of a file that have been checked, by their offsets.
type checkedFile struct {
	errors    map[int32][]Error
	dependsOn []model.Key // sorted
}

// piece is a member of a file, by the offset of its name, or all of the file's declarations.
type piece struct {
	path string
	at   int32
}

const allDeclarations = -1

// Prepare does ahead the part of the work that is the same for every run of a class, which is most of it.
func (c *RunChecker) Prepare(runnable *model.Compilation, class string) {
	if runnable.Checking == nil || !c.mu.TryLock() { // it is being done
		return
	}
	go func() {
		defer c.mu.Unlock()
		_ = errs.Recover(func() error { // Errors meets the same fault
			c.moveTo(runnable.Checking())
			c.ofClass(c.currentView().Lookup(class))
			return nil
		})
	}()
}

// Errors lists the errors in a class, in the declarations of its ancestors, and in members that have run.
// The class may be nil. The symbols are from a view of runnable, which the caller must own.
func (c *RunChecker) Errors(runnable *model.Compilation, class *symbols.Type, ran []*symbols.Member) []Error {
	if runnable.Checking == nil {
		return nil
	}
	found := c.inTurn(runnable, func() []Error { return c.ofClass(class) })
	for members := range slices.Chunk(ran, membersPerTurn) {
		found = append(found, c.inTurn(runnable, func() []Error { return c.ofRun(members) })...)
	}
	byPlace := func(a, b Error) int {
		return cmp.Or(cmp.Compare(a.Span.File.Path, b.Span.File.Path), cmp.Compare(a.Span.Start, b.Span.Start),
			cmp.Compare(a.Code, b.Code))
	}
	slices.SortStableFunc(found, byPlace)
	found = slices.CompactFunc(found, func(a, b Error) bool { return byPlace(a, b) == 0 })
	return withoutUnsure(runnable.Checking(), found)
}

// inTurn calls find with the checker to itself, and at a version.
func (c *RunChecker) inTurn(runnable *model.Compilation, find func() []Error) []Error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.moveTo(runnable.Checking())
	if c.viewPieces > maxPiecesPerView {
		c.view, c.viewPieces = nil, 0
	}
	return find()
}

func (c *RunChecker) moveTo(code *model.Compilation) {
	if code == c.checked {
		return
	}
	before := c.checked
	c.checked = code
	if before == nil {
		c.files = map[string]*checkedFile{}
		return
	}
	changes := model.Diff(before, code)
	if changes.TouchAnyDeclaration() { // pieces record only their code, which is cheaper than all that it names
		clear(c.files)
	}
	maps.DeleteFunc(c.files, func(_ string, file *checkedFile) bool { return changes.TouchSorted(file.dependsOn) })
}

func (c *RunChecker) currentView() *model.View {
	if earlier := c.view; earlier == nil || earlier.Compilation != c.checked {
		c.view = nil // a panic must not leave a half-moved view behind
		c.view = c.checked.ViewAfter(earlier)
	}
	return c.view
}

// ofRun lists the errors in members that have run, and in the initial values that their constructors compute.
func (c *RunChecker) ofRun(members []*symbols.Member) (found []Error) {
	for _, m := range members {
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
	return found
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
	file := c.files[at.path]
	if file == nil {
		file = &checkedFile{errors: map[int32][]Error{}, dependsOn: []model.Key{model.FileKey(at.path)}}
		c.files[at.path] = file
	}
	found, isKnown := file.errors[at.at]
	if isKnown {
		return found
	}
	view := c.currentView()
	c.viewPieces++
	failure := errs.Recover(func() error {
		file.dependOn(view.Record(func() {
			if view.Unit(at.path).Source.IsBroken { // the run notes its syntax errors
				return
			}
			for _, d := range check(view) {
				found = append(found, Error{Diagnostic: d})
			}
		}))
		return nil
	})
	if failure != nil {
		c.view = nil
	}
	file.errors[at.at] = found
	return found
}

func (f *checkedFile) dependOn(keys []model.Key) {
	for _, key := range keys {
		if i, isKnown := slices.BinarySearch(f.dependsOn, key); !isKnown {
			f.dependsOn = slices.Insert(f.dependsOn, i, key)
		}
	}
}
