package server

import (
	"context"

	"artificers-scrollwork/internal/analysis/packreport"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/shard/pack"
)

// PackState says whether a pack is laid over the shard.
type PackState struct {
	Name string `json:"name" doc:"empty when there is none"`
}

// PackUpload is the files that the user has dropped or chosen.
type PackUpload struct {
	Files []pack.File `json:"files"`
}

func getPack(_ context.Context, session *workbench.Session, _ *struct{}) (PackState, error) {
	return PackState{session.Packs.Name()}, nil
}

func layPack(ctx context.Context, session *workbench.Session, in *jsonBody[PackUpload]) (PackState, error) {
	scripts, err := pack.FromFiles(in.Body.Files)
	if err != nil {
		return PackState{}, err
	}
	_, err = session.Packs.Lay(ctx, scripts)
	return PackState{scripts.Name}, err
}

func takePackOff(_ context.Context, session *workbench.Session, _ *struct{}) (PackState, error) {
	session.Packs.TakeOff()
	return PackState{}, nil
}

func getPackReport(ctx context.Context, session *workbench.Session, _ *struct{}) (*packreport.Report, error) {
	return session.Packs.Report(ctx)
}

func getPackDiff(ctx context.Context, session *workbench.Session, in *fileInput) (string, error) {
	return session.Packs.Diff(ctx, in.File)
}
