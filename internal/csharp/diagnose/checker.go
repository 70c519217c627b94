// Package diagnose keeps the compile errors of a program from one version to the next. It checks on every core, and
// after a change looks again only at the files that the change can affect.
package diagnose

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/suggest"
	"artificers-scrollwork/internal/csharp/syntax"
)

const (
	// maxViews bounds memory: each view resolves the much-used types again.
	maxViews = 6
	// filesPerView is about as many files as can be checked in the time that it takes to make a view.
	filesPerView = 40
)

// Error is a compile error with the changes that may mend it.
type Error struct {
	diag.Diagnostic
	Fixes []src.Fix
}

// Result is what was found in some files.
type Result struct {
	Errors []Error          // in the order of the files
	Failed map[string]error // the files on which the checker itself failed, by path
}

// Checker finds the errors of whole files. Its zero value is ready, and it is safe from any goroutine.
type Checker struct {
	// IsOnce saves the time of recording what each result depends on. Any change then outdates them all.
	IsOnce bool

	mu      sync.Mutex
	checked *model.Compilation
	files   map[string]*outcome
	edits   map[string]bodyEdit // from the version before checked
	spare   worker              // of the last check of an editor's text, which the next keystroke takes over
}

// worker is what one goroutine checks files with.
type worker struct {
	view      *model.View
	suggester *suggest.Suggester
}

// after returns a worker for a compilation, with what can be kept of this one. That may be the zero value.
func (w worker) after(code *model.Compilation) worker {
	view := code.ViewAfter(w.view)
	return worker{view, suggest.After(w.suggester, view)}
}

// outcome is the cached result for a piece of code.
type outcome struct {
	errors    []Error
	failure   error
	dependsOn []model.Key // sorted
}

// isOutdatedBy is cautious about an error, since it means that some name has led nowhere.
func (o *outcome) isOutdatedBy(changes *model.Changes) bool {
	hasErrors := len(o.errors) > 0 || o.failure != nil
	return hasErrors && changes.TouchAnyDeclaration() || changes.TouchSorted(o.dependsOn)
}

// Check returns the errors of some files of a checking compilation. Syntax errors are not among them, and hide
// the others of their member or file. progress may be nil.
// If ctx ends, the files that were done are kept for the next call.
func (c *Checker) Check(
	ctx context.Context, code *model.Compilation, paths []string, progress func(done, total int),
) (Result, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	spare := c.spare
	first := sync.OnceValue(func() worker { return spare.after(code) })
	if code != c.checked { // making it takes as long as finding out what has changed
		c.spare = worker{}
		go func() { _ = errs.Recover(func() error { first(); return nil }) }() // its user meets the same panic
	}
	c.moveTo(code)
	stale := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return c.files[path] != nil })
	for i, found := range c.checkAll(ctx, stale, first, progress) {
		if found != nil {
			c.files[stale[i]] = found
		}
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	result := Result{Failed: map[string]error{}}
	for _, path := range paths {
		result.Errors = append(result.Errors, c.files[path].errors...)
		if failure := c.files[path].failure; failure != nil {
			result.Failed[path] = failure
		}
	}
	result.Errors = withoutUnsure(code, result.Errors)
	return result, nil
}

// Fork returns a checker that knows what this one does, and can go on to other versions without disturbing it.
func (c *Checker) Fork() *Checker {
	c.mu.Lock()
	defer c.mu.Unlock()
	return &Checker{IsOnce: c.IsOnce, checked: c.checked, files: maps.Clone(c.files)}
}

func (c *Checker) moveTo(code *model.Compilation) {
	switch {
	case code == c.checked:
	case c.checked == nil || c.IsOnce:
		c.files = map[string]*outcome{}
	default:
		changes := model.Diff(c.checked, code)
		c.edits = bodyEdits(changes, c.files)
		maps.DeleteFunc(c.files, func(_ string, each *outcome) bool { return each.isOutdatedBy(changes) })
	}
	c.checked = code
}

// checkAll leaves nil for the files that it did not get to.
func (c *Checker) checkAll(
	ctx context.Context, paths []string, first func() worker, progress func(done, total int),
) []*outcome {
	outcomes := make([]*outcome, len(paths))
	var next atomic.Int64
	fresh := func() worker { return worker{}.after(c.checked) }
	work := func(newWorker func() worker, report func(done, total int)) (w worker) {
		for i := int(next.Add(1)) - 1; i < len(paths) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
			if w.view == nil {
				w, newWorker = newWorker(), fresh
			}
			if report != nil {
				report(i, len(paths))
			}
			outcomes[i] = c.checkFile(w.view, w.suggester, paths[i])
			if outcomes[i].failure != nil {
				w = worker{} // a panic may have left it half resolved
			}
		}
		return w
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), maxViews, 1+len(paths)/filesPerView) - 1 {
		helpers.Go(func() { work(fresh, nil) })
	}
	last := work(first, progress)
	if len(paths) > 0 {
		c.spare = worker{}
		if c.checked.Spare != nil && len(paths) <= filesPerView { // a view that has seen much is too large to keep
			c.spare = last
		}
	}
	helpers.Wait()
	return outcomes
}

func (c *Checker) checkFile(view *model.View, suggester *suggest.Suggester, path string) *outcome {
	found := &outcome{dependsOn: []model.Key{model.FileKey(path)}}
	find := func() {
		broken, isRestSound := view.Unit(path).Source.File().BrokenMembers()
		if !isRestSound {
			return
		}
		errors := slices.DeleteFunc(view.ErrorsExcept(path, c.edits[path].isSound), func(d diag.Diagnostic) bool {
			holds := func(m *syntax.Member) bool { return m.Start <= d.Span.Start && d.Span.Start < m.End }
			return slices.ContainsFunc(broken, holds)
		})
		for i, fixes := range suggester.Fixes(errors) {
			found.errors = append(found.errors, Error{errors[i], fixes})
		}
	}
	found.failure = errs.Recover(func() error {
		if c.IsOnce {
			find()
			return nil
		}
		found.dependsOn = view.Record(func() {
			view.UseDeclarations(path)
			find()
		})
		if earlier := c.edits[path].dependsOn; earlier != nil {
			found.dependsOn = slices.Compact(slices.Sorted(slices.Values(slices.Concat(found.dependsOn, earlier))))
		}
		return nil
	})
	return found
}
