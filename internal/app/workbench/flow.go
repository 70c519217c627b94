package workbench

import (
	"context"

	"artificers-scrollwork/internal/analysis/flow"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/gump/render"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// Trace is a method's flow, with the client's texts filled in.
type Trace struct {
	flow.Result
	SyntaxErrors []index.Problem `json:"syntaxErrors" doc:"in the method's file, and in files whose last good version was run instead"`
}

var tracers Slot[*flow.Tracer]

// Trace runs a method and returns its flow. The request may name its class as Class takes it.
func (s *Session) Trace(ctx context.Context, request flow.Request) (*Trace, error) {
	return simulate(ctx, s, func(snapshot *index.Snapshot, rev sim.Revision) (*Trace, error) {
		return s.traceAt(ctx, snapshot, rev, request)
	})
}

func (s *Session) traceAt(
	ctx context.Context, snapshot *index.Snapshot, rev sim.Revision, request flow.Request,
) (*Trace, error) {
	class, err := snapshot.Resolve(request.Class)
	if err != nil {
		return nil, errs.NotFoundf("%w", err)
	}
	c, err := s.Client()
	if err != nil {
		return nil, err
	}
	tracer, _ := tracers.Get(s, func() (*flow.Tracer, error) { return &flow.Tracer{}, nil })
	request.Class = class.Name
	result, err := tracer.Trace(ctx, rev, request)
	if err != nil {
		return nil, err
	}
	result.Messages = localize(c, result.Messages)
	illustrate(c, result.Root)
	return &Trace{Result: *result, SyntaxErrors: syntaxErrors(snapshot, result.Root.File)}, nil
}

// illustrate gives clilocs their texts, and gumps their sizes and pages.
func illustrate(c *client.Client, root *flow.Node) {
	renderer := render.New(c)
	if c == nil {
		c = client.Empty()
	}
	clilocs, _ := c.Clilocs("") // without the table, a cliloc is only its number
	for node := range root.All() {
		if asset := node.Asset; asset != nil && asset.Kind == "cliloc" {
			asset.Text, _ = clilocs.Text(asset.ID)
			if asset.Text != "" && asset.Args != "" {
				asset.Text = clilocs.Format(asset.ID, asset.Args)
			}
		}
		if layout := node.Layout; layout != nil {
			drawing := renderer.Resolve(gump.Layout{Commands: layout.Commands, Strings: layout.Strings})
			layout.Width, layout.Height, layout.Pages = drawing.Width, drawing.Height, orEmpty(drawing.Pages)
		}
	}
}
