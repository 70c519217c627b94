package workbench

import (
	"context"
	"errors"
	"slices"
	"sync"

	"artificers-scrollwork/internal/analysis/autofix"
	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/edit"
)

// Fixes applies the fixes that the check suggests.
type Fixes struct {
	checks *Checks
	edits  *Edits

	applying sync.Mutex // so that a repeated request finds its error gone
}

// FixRequest names a fix of a current finding.
type FixRequest struct {
	Fix        src.TextFix `json:"fix"`
	Everywhere bool        `json:"everywhere,omitempty" doc:"also the fixes of this title for the errors of the same cause"`
}

var errFixIsStale = errs.BadRequestf("this fix is out of date: it has been applied, or the code has changed")

// Preview shows what a fix would do.
func (f *Fixes) Preview(ctx context.Context, request FixRequest) (EditPreview, error) {
	changes, err := f.changesOf(ctx, request)
	if errors.Is(err, errs.ErrBadRequest) {
		return EditPreview{Refusal: err.Error()}, nil
	}
	return f.edits.Preview(changes), err
}

// Apply writes a fix.
func (f *Fixes) Apply(ctx context.Context, request FixRequest) (AppliedEdit, error) {
	f.applying.Lock()
	defer f.applying.Unlock()
	changes, err := f.changesOf(ctx, request)
	if err != nil {
		return AppliedEdit{}, err
	}
	return f.edits.Write(request.Fix.Title, changes)
}

// changesOf accepts only a fix that the check suggests for the scripts as they are now.
func (f *Fixes) changesOf(ctx context.Context, request FixRequest) ([]edit.FileChange, error) {
	now, err := f.checks.run(ctx, check.CompileScope)
	if err != nil {
		return nil, err
	}
	texts := autofix.Texts{Scripts: now.snapshot}
	var all []src.Edit
	for _, fix := range request.among(now.result.Findings) {
		edits, fits := texts.Edits(fix)
		if !fits {
			return nil, errFixIsStale
		}
		all = append(all, edits...)
	}
	if len(all) == 0 {
		return nil, errFixIsStale
	}
	return edit.Changes(all)
}

// among returns the fixes that are asked for, or none if no finding has the request's.
func (r FixRequest) among(findings []check.Finding) (fixes []src.TextFix) {
	isAsked := func(fix src.TextFix) bool { return fix.Title == r.Fix.Title && slices.Equal(fix.Edits, r.Fix.Edits) }
	owner := slices.IndexFunc(findings, func(f check.Finding) bool { return slices.ContainsFunc(f.Fixes, isAsked) })
	switch {
	case owner < 0:
		return nil
	case !r.Everywhere:
		return []src.TextFix{r.Fix}
	}
	for _, f := range findings {
		i := slices.IndexFunc(f.Fixes, func(fix src.TextFix) bool { return fix.Title == r.Fix.Title })
		if i >= 0 && f.Cause == findings[owner].Cause {
			fixes = append(fixes, f.Fixes[i])
		}
	}
	return fixes
}

// PlanUnambiguous chooses the unambiguous fixes of a scope's errors, but for those that the baseline excuses and those
// that would do harm. Edits.Write takes the plan's changes.
func (f *Fixes) PlanUnambiguous(
	ctx context.Context, scope check.Scope, baseline *check.Baseline,
) (*autofix.Plan, error) {
	snapshot, compile, err := f.checks.trialCompiler(ctx, baseline)
	if err != nil {
		return nil, err
	}
	return autofix.Choose(snapshot, compile, scope)
}
