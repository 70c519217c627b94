package server

import (
	"context"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/sim/world"
)

func init() { addRoutes(gumpRoutes) }

// InputSetOwner names the gump that sets of inputs are saved for.
type InputSetOwner struct {
	Class string `query:"class" required:"true" doc:"a full name"`
}

func gumpRoutes(s *Server) {
	route(s, "POST /api/gump", "previewGump", "Run a gump class and lay it out",
		func(ctx context.Context, session *workbench.Session, in *jsonBody[preview.Request]) (*workbench.Gump, error) {
			return session.Preview(ctx, in.Body)
		})
	route(s, "GET /api/startup", "getStartupNotes", "What could not be run while the shard booted",
		func(ctx context.Context, session *workbench.Session, _ *struct{}) ([]world.Note, error) {
			return session.StartupNotes(ctx)
		})
	route(s, "GET /api/gump/inputs", "listInputSets", "The sets of inputs saved for a gump",
		func(ctx context.Context, session *workbench.Session, in *InputSetOwner) ([]workbench.InputSet, error) {
			return session.InputSets(ctx, in.Class)
		})
	route(s, "PUT /api/gump/inputs", "saveInputSet", "Save a set of inputs, and list the gump's sets", saveInputSet)
	route(s, "DELETE /api/gump/inputs", "deleteInputSet", "Forget a set of inputs, and list the gump's sets", deleteInputSet)
}

func saveInputSet(ctx context.Context, session *workbench.Session, in *struct {
	InputSetOwner
	Body workbench.InputSet
}) ([]workbench.InputSet, error) {
	if err := session.SaveInputSet(ctx, in.Class, in.Body); err != nil {
		return nil, err
	}
	return session.InputSets(ctx, in.Class)
}

func deleteInputSet(ctx context.Context, session *workbench.Session, in *struct {
	InputSetOwner
	Name string `query:"name" required:"true"`
}) ([]workbench.InputSet, error) {
	if err := session.DeleteInputSet(ctx, in.Class, in.Name); err != nil {
		return nil, err
	}
	return session.InputSets(ctx, in.Class)
}
