package server

import (
	"context"

	"artificers-scrollwork/internal/analysis/flow"
	"artificers-scrollwork/internal/app/workbench"
)

func init() { addRoutes(flowRoutes) }

// Chart is a flow as the text of a Mermaid flowchart.
type Chart struct {
	Mermaid string `json:"mermaid"`
}

func flowRoutes(s *Server) {
	route(s, "POST /api/flow", "traceMethod", "Run a method, and give its tree with the path that it took",
		func(ctx context.Context, session *workbench.Session, in *jsonBody[flow.Request]) (*workbench.Trace, error) {
			return session.Trace(ctx, in.Body)
		})
	route(s, "POST /api/flow/mermaid", "chartFlow", "Draw a tree, or a part of one, as a Mermaid flowchart",
		func(_ context.Context, _ *workbench.Session, in *jsonBody[flow.Node]) (Chart, error) {
			return Chart{Mermaid: flow.Mermaid(&in.Body)}, nil
		})
}
