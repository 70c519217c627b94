package cli

import (
	"context"
	"fmt"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/shard/edit"
)

// fix applies the unambiguous fixes, and shows the diff. That goes to standard error if standard output is JSON.
func (a *app) fix(
	ctx context.Context, session *workbench.Session, options checkOptions, scope check.Scope, baseline *check.Baseline,
) error {
	plan, err := session.Fixes.PlanUnambiguous(ctx, scope, baseline)
	if err != nil {
		return err
	}
	for _, fix := range plan.Declined {
		a.warnf("%s:%d: %q was not applied: %s", fix.File, fix.Line, fix.Title, fix.Reason)
	}
	if len(plan.Changes) == 0 {
		a.warnf("there is no unambiguous fix to apply")
		return nil
	}
	fixes, verb := "1 fix", "would apply"
	if len(plan.Applied) > 1 {
		fixes = fmt.Sprintf("%d fixes", len(plan.Applied))
	}
	if !options.dryRun {
		verb = "applied"
		if _, err := session.Edits.Write(fixes, plan.Changes); err != nil {
			return err
		}
	}
	out := a.stdout
	if a.json || options.format != "text" {
		out = a.stderr
	}
	_, err = fmt.Fprint(out, edit.Diff(plan.Changes))
	a.warnf("%s %s in %s", verb, fixes, check.Plural(len(plan.Changes), "file"))
	return err
}
