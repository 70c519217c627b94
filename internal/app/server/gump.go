package server

import (
	"context"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/sim"
)

// InputSetOwner names the gump that sets of inputs are saved for.
type InputSetOwner struct {
	Class string `query:"class" required:"true" doc:"a full name"`
}

type previewInput = jsonBody[preview.Request]

func previewGump(ctx context.Context, session *workbench.Session, in *previewInput) (*workbench.Gump, error) {
	return session.Runs.Preview(ctx, in.Body)
}

func getStartupNotes(ctx context.Context, session *workbench.Session, _ *struct{}) ([]sim.Note, error) {
	return session.Runs.StartupNotes(ctx)
}

func listInputSets(ctx context.Context, session *workbench.Session, in *InputSetOwner) ([]workbench.InputSet, error) {
	return session.InputSets.List(ctx, in.Class)
}

func saveInputSet(ctx context.Context, session *workbench.Session, in *struct {
	InputSetOwner
	Body workbench.InputSet
}) ([]workbench.InputSet, error) {
	if err := session.InputSets.Save(ctx, in.Class, in.Body); err != nil {
		return nil, err
	}
	return session.InputSets.List(ctx, in.Class)
}

func deleteInputSet(ctx context.Context, session *workbench.Session, in *struct {
	InputSetOwner
	Name string `query:"name" required:"true"`
}) ([]workbench.InputSet, error) {
	if err := session.InputSets.Delete(ctx, in.Class, in.Name); err != nil {
		return nil, err
	}
	return session.InputSets.List(ctx, in.Class)
}
