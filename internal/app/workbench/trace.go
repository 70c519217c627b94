package workbench

import (
	"artificers-scrollwork/internal/analysis/flow"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/gump/render"
	"artificers-scrollwork/internal/shard/index"
)

// Trace is a method's flow, with the client's texts filled in.
type Trace struct {
	flow.Result
	SyntaxErrors []index.Problem `json:"syntaxErrors" doc:"in the method's file, and in files whose last good version was run instead"`
}

// newTrace completes a flow with what only the client and the index know.
func newTrace(in inputs, result *flow.Result) *Trace {
	result.Messages = localize(in.client, result.Messages)
	resolveAssets(in.client, result.Root)
	return &Trace{Result: *result, SyntaxErrors: syntaxErrors(in.snapshot, result.Root.File)}
}

// resolveAssets gives clilocs their texts, and gumps their sizes and pages.
func resolveAssets(c *client.Client, root *flow.Node) {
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
			layout.Width, layout.Height = drawing.Width, drawing.Height
			layout.Pages = orEmpty(drawing.Pages)
		}
	}
}
