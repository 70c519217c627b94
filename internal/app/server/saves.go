package server

import (
	"context"
	"errors"

	"artificers-scrollwork/internal/analysis/census"
	"artificers-scrollwork/internal/analysis/crash"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/sim"
)

// The lengths of the lists that a save's pages show.
const (
	maxFortunes      = 100
	maxFailureGroups = 500
)

// SavePlace names a save.
type SavePlace struct {
	Save string `query:"save" maxLength:"4096" doc:"a folder or zip archive; by default the shard's Saves"`
}

func listSaves(_ context.Context, session *workbench.Session, _ *struct{}) ([]workbench.SaveFolder, error) {
	return session.Saves.List(), nil
}

// SaveSummary is a save's report, with its failures in groups, and what it holds.
type SaveSummary struct {
	Report   sim.SaveReport        `json:"report" doc:"without its failures and losses"`
	Failing  int                   `json:"failing"`
	Failures []census.FailureGroup `json:"failures"`
	Losses   []census.FailureGroup `json:"losses"`
	Classes  []census.ClassCount   `json:"classes"`
}

func firstOf[T any](all []T, count int) []T { return all[:min(len(all), count)] }

func getSave(ctx context.Context, session *workbench.Session, in *SavePlace) (*SaveSummary, error) {
	save, err := session.Saves.Open(ctx, in.Save)
	if err != nil {
		return nil, err
	}
	report := save.Report
	summary := &SaveSummary{
		Report: report, Failing: len(report.Failures), Classes: census.Classes(save),
		Failures: firstOf(census.GroupFailures(report.Failures), maxFailureGroups),
		Losses:   firstOf(census.GroupFailures(report.Losses), maxFailureGroups),
	}
	summary.Report.Failures, summary.Report.Losses = []sim.SaveFailure{}, []sim.SaveFailure{}
	return summary, nil
}

func searchSave(ctx context.Context, session *workbench.Session, in *struct {
	SavePlace
	census.Query
}) (census.Page, error) {
	save, err := session.Saves.Open(ctx, in.Save)
	if err != nil {
		return census.Page{}, err
	}
	return census.Search(save, in.Query), nil
}

// SavedThing is one object of a save.
type SavedThing struct {
	Details    *sim.SavedDetails `json:"details" doc:"without its contents"`
	Belongings []census.Group    `json:"belongings"`
	Failure    *sim.SaveFailure  `json:"failure,omitempty"`
}

func getSavedObject(ctx context.Context, session *workbench.Session, in *struct {
	SavePlace
	Serial int32 `query:"serial" required:"true"`
}) (*SavedThing, error) {
	save, err := session.Saves.Open(ctx, in.Save)
	if err != nil {
		return nil, err
	}
	details, err := save.Show(ctx, in.Serial)
	if err != nil {
		return nil, err
	}
	details.Contents = []sim.SavedObject{}
	thing := &SavedThing{Details: details, Belongings: census.Belongings(save, &details.Object)}
	for _, failures := range [][]sim.SaveFailure{save.Report.Losses, save.Report.Failures} {
		for i := range failures {
			if failures[i].Serial == in.Serial && failures[i].Class == details.Object.Class {
				thing.Failure = &failures[i]
			}
		}
	}
	return thing, nil
}

func openFortunes(ctx context.Context, session *workbench.Session, place string) (*sim.Save, []census.Fortune, error) {
	save, err := session.Saves.Open(ctx, place)
	if err != nil {
		return nil, nil, err
	}
	money, err := save.Money(ctx)
	if err != nil {
		return nil, nil, err
	}
	return save, census.Fortunes(save, money), nil
}

func listFortunes(ctx context.Context, session *workbench.Session, in *SavePlace) ([]census.Fortune, error) {
	_, fortunes, err := openFortunes(ctx, session, in.Save)
	return firstOf(fortunes, maxFortunes), err
}

// SaveChanges is what happened between two saves.
type SaveChanges struct {
	census.Comparison
	Gains []census.Gain `json:"gains"`
}

func compareSaves(ctx context.Context, session *workbench.Session, in *struct {
	SavePlace
	census.Query
	Older string `query:"older" required:"true" maxLength:"4096"`
}) (*SaveChanges, error) {
	after, fortunes, err := openFortunes(ctx, session, in.Save)
	if err != nil {
		return nil, err
	}
	before, oldFortunes, err := openFortunes(ctx, session, in.Older)
	if err != nil {
		return nil, err
	}
	gains := firstOf(census.Gains(oldFortunes, fortunes), maxFortunes)
	return &SaveChanges{census.Compare(before, after, in.Query), gains}, nil
}

// CrashLog is a log as its file has it.
type CrashLog struct {
	Data []byte `json:"data"`
}

func readCrash(ctx context.Context, session *workbench.Session, in *jsonBody[CrashLog]) (*crash.Report, error) {
	report, err := session.Browse.Crash(ctx, in.Body.Data)
	if errors.Is(err, errs.ErrBadRequest) {
		return nil, errs.BadRequestf("This is no crash log: %w.", err)
	}
	return report, err
}
