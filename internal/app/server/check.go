package server

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
)

func listRules(context.Context, *workbench.Session, *struct{}) ([]check.Rule, error) {
	return check.Rules, nil
}

func getSpawnFile(_ context.Context, session *workbench.Session, in *fileInput) (string, error) {
	return session.Atlas.SpawnFile(in.File)
}

type problemsInput struct {
	Only  string `query:"only" enum:"compile,others,gumps,trials,economy,upgrade,scripts" doc:"compile is the quickest; gumps are the rules that run every gump; trials are those that play every class, in the background; economy trades with every vendor; upgrade is save-upgrade, by default since HEAD; others are the rest; scripts are compile and others"`
	Since string `query:"since" maxLength:"4096" doc:"only what is new since this git revision or copy of the shard"`
}

// partsWith lists the values of Only, besides none, that cover a rule.
func partsWith(rule string) []string {
	switch {
	case slices.Contains(check.GumpRules, rule):
		return []string{"gumps"}
	case slices.Contains(check.TrialRules, rule):
		return []string{"trials"}
	case rule == check.Economy:
		return []string{"economy"}
	case rule == check.SaveUpgrade:
		return []string{"upgrade"}
	case slices.Contains(check.CompileRules, rule):
		return []string{"compile", "scripts"}
	}
	return []string{"others", "scripts"}
}

func (in *problemsInput) scope() (scope check.Scope) {
	for _, rule := range check.Rules {
		if in.Only == "" || slices.Contains(partsWith(rule.Name), in.Only) {
			scope.Rules = append(scope.Rules, rule.Name)
		}
	}
	return scope
}

func listProblems(ctx context.Context, session *workbench.Session, in *problemsInput) (*check.Result, error) {
	baseline, err := session.Checks.Baseline()
	if err != nil {
		return nil, errs.BadRequestf("%w", err)
	}
	if in.Only == "upgrade" && in.Since == "" {
		if !session.Checks.IsInGit() {
			skip := check.Skip{Rule: check.SaveUpgrade, Reason: "the shard is not in git, so there is no older version"}
			return &check.Result{Findings: []check.Finding{}, Skipped: []check.Skip{skip}}, nil
		}
		in.Since = "HEAD"
	}
	if in.Since != "" {
		return session.Checks.Since(ctx, in.scope(), in.Since, baseline)
	}
	result, err := session.Checks.Run(ctx, in.scope())
	if err != nil {
		return nil, err
	}
	return baseline.Apply(*result), nil
}

// CompileSummary says whether the shard compiles, without the cost of sending every error.
type CompileSummary struct {
	Errors int            `json:"errors"`
	First  *check.Finding `json:"first,omitempty"`
}

func summarizeCompile(ctx context.Context, session *workbench.Session, _ *struct{}) (CompileSummary, error) {
	result, err := session.Checks.Run(ctx, check.CompileScope)
	if err != nil {
		return CompileSummary{}, err
	}
	baseline, _ := session.Checks.Baseline() // one that cannot be read excuses nothing, and listProblems says why
	found := baseline.Apply(*result).Findings
	if len(found) == 0 {
		return CompileSummary{}, nil
	}
	return CompileSummary{len(found), &found[0]}, nil
}

// Versioning says which older versions of the shard are at hand.
type Versioning struct {
	IsInGit bool `json:"isInGit"`
}

func getVersioning(_ context.Context, session *workbench.Session, _ *struct{}) (Versioning, error) {
	return Versioning{session.Checks.IsInGit()}, nil
}

type fixInput = jsonBody[workbench.FixRequest]

func previewFix(ctx context.Context, session *workbench.Session, in *fixInput) (workbench.EditPreview, error) {
	return session.Fixes.Preview(ctx, in.Body)
}

func applyFix(ctx context.Context, session *workbench.Session, in *fixInput) (workbench.AppliedEdit, error) {
	return session.Fixes.Apply(ctx, in.Body)
}
