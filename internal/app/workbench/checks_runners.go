package workbench

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/shard/index"
)

// ruleRunner judges rules that run the shard's code at length. It keeps its own results from one check to the next.
type ruleRunner struct {
	rules []string
	// run may return more than the scope asks for, and need not look at comments or the baseline.
	run func(context.Context, ruleRequest) (*check.Result, error)
}

// ruleRequest is what a ruleRunner is asked about.
type ruleRequest struct {
	inputs
	scope check.Scope
	// older is nil unless only what is new since that version is wanted. Result.Old counts the rest.
	older func() (*index.Snapshot, error)
	// olderID differs whenever that version does.
	olderID string
}

// runRunners returns the findings of those runners that have a rule in the scope.
func (c *Checks) runRunners(ctx context.Context, request ruleRequest) (*check.Result, error) {
	all := &check.Result{}
	for _, runner := range c.runners {
		if !slices.ContainsFunc(runner.rules, func(rule string) bool { return request.scope.Has(rule, "") }) {
			continue
		}
		result, err := runner.run(ctx, request)
		if err != nil {
			return nil, err
		}
		all = all.Plus(result.Within(request.scope, request.snapshot))
	}
	return all, nil
}
