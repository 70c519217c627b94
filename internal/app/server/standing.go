package server

import (
	"context"

	"artificers-scrollwork/internal/app/workbench"
)

func getStanding(ctx context.Context, session *workbench.Session, _ *struct{}) (workbench.Standing, error) {
	return session.Standing(ctx)
}

func trySave(ctx context.Context, session *workbench.Session, _ *struct{}) (workbench.Standing, error) {
	return session.TrySave(ctx)
}

func tryBoot(ctx context.Context, session *workbench.Session, _ *struct{}) (workbench.BootReport, error) {
	return session.Play.Boot(ctx)
}
