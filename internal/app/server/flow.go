package server

import (
	"context"

	"artificers-scrollwork/internal/analysis/flow"
	"artificers-scrollwork/internal/app/workbench"
)

// Chart is a flow as the text of a Mermaid flowchart.
type Chart struct {
	Mermaid string `json:"mermaid"`
}

type traceInput = jsonBody[flow.Request]

func traceMethod(ctx context.Context, session *workbench.Session, in *traceInput) (*workbench.Trace, error) {
	return session.Runs.Trace(ctx, in.Body)
}

func chartFlow(_ context.Context, _ *workbench.Session, in *jsonBody[flow.Node]) (Chart, error) {
	return Chart{Mermaid: flow.Mermaid(&in.Body)}, nil
}
