package server

import (
	"context"

	"artificers-scrollwork/internal/app/workbench"
)

func listEdits(_ context.Context, session *workbench.Session, _ *struct{}) ([]workbench.AppliedEdit, error) {
	return session.Edits.Applied(), nil
}

func undoEdit(_ context.Context, session *workbench.Session, in *struct {
	ID int `path:"id"`
}) ([]workbench.AppliedEdit, error) {
	err := session.Edits.Undo(in.ID)
	return session.Edits.Applied(), err
}
