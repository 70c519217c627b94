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

func listProblems(ctx context.Context, session *workbench.Session, in *struct {
	Only string `query:"only" enum:"scripts,gumps" doc:"gumps are the rules that run every gump, and so take longer; scripts are the rest"`
}) (*check.Result, error) {
	var scope check.Scope
	for _, rule := range check.Rules {
		runsGumps := slices.Contains(check.GumpRules, rule.Name)
		if in.Only == "" || runsGumps == (in.Only == "gumps") {
			scope.Rules = append(scope.Rules, rule.Name)
		}
	}
	baseline, err := session.Checks.Baseline()
	if err != nil {
		return nil, errs.BadRequestf("%w", err)
	}
	result, err := session.Checks.Run(ctx, scope)
	if err != nil {
		return nil, err
	}
	return baseline.Apply(*result), nil
}
