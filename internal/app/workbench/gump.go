package workbench

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/gump/render"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// Gump is a gump as the server would send it and the client would lay it out.
type Gump struct {
	Class        string   `json:"class"`
	File         string   `json:"file"`
	Line         int      `json:"line"`
	Ctor         int      `json:"ctor"`
	Constructors []string `json:"constructors" doc:"signatures, by number"`
	Shown        string   `json:"shown" doc:"the class that the layout belongs to; empty when a reply sent no gump"`
	Replied      int      `json:"replied" doc:"how many of the replies were sent"`
	X            int      `json:"x"`
	Y            int      `json:"y"`
	Commands     []string `json:"commands"`
	Strings      []string `json:"strings"`
	gump.Drawing
	IsDynamic bool `json:"isDynamic" doc:"an input was read"`
	sim.Report
	Messages     []preview.Message `json:"messages" doc:"what the last reply told the player, with localized text resolved"`
	SyntaxErrors []index.Problem   `json:"syntaxErrors" doc:"in the gump's file, and in files whose last good version was run instead"`
}

// Renderer returns a renderer for the session's client, which draws outlines if there is none.
func (s *Session) Renderer() (*render.Renderer, error) {
	c, err := s.Client()
	return render.New(c), err
}

// Preview runs a gump. The request may name its class as Class takes it.
func (s *Session) Preview(ctx context.Context, request preview.Request) (*Gump, error) {
	return simulate(ctx, s, func(snapshot *index.Snapshot, rev sim.Revision) (*Gump, error) {
		return s.previewAt(ctx, snapshot, rev, request)
	})
}

func (s *Session) previewAt(
	ctx context.Context, snapshot *index.Snapshot, rev sim.Revision, request preview.Request,
) (*Gump, error) {
	class, err := snapshot.Resolve(request.Class)
	if err != nil {
		return nil, errs.NotFoundf("%w", err)
	}
	if !class.IsGump {
		if missing := snapshot.MissingAncestor(class.Name); missing != "" {
			return nil, errs.BadRequestf("%s inherits from %s, which was not found; open the whole shard, or add the script that declares it", class.Name, missing)
		}
		return nil, errs.BadRequestf("%s is not a gump; `asw classes --kind gump` lists them", class.Name)
	}
	c, err := s.Client()
	if err != nil {
		return nil, err
	}
	request.Class = class.Name
	result, err := preview.Run(ctx, rev, request)
	if err != nil {
		return nil, err
	}
	return &Gump{
		Class: class.Name, File: class.File, Line: class.Line,
		Ctor: result.Ctor, Constructors: orEmpty(result.Constructors), Shown: result.Shown, Replied: result.Replied,
		X: result.Layout.X, Y: result.Layout.Y,
		Commands: orEmpty(result.Layout.Commands), Strings: orEmpty(result.Layout.Strings),
		Drawing:   *render.New(c).Resolve(result.Layout),
		IsDynamic: len(result.Inputs) > 0, Report: result.Report,
		Messages: localize(c, result.Messages), SyntaxErrors: syntaxErrors(snapshot, class.File),
	}, nil
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func localize(c *client.Client, messages []preview.Message) []preview.Message {
	if c == nil {
		c = client.Empty()
	}
	for i, message := range messages {
		if message.Cliloc != 0 && message.Text == "" {
			clilocs, _ := c.Clilocs("") // without the table, a text reads as its number
			messages[i].Text = clilocs.Format(message.Cliloc, message.Args)
		}
	}
	return orEmpty(messages)
}

func syntaxErrors(snapshot *index.Snapshot, path string) []index.Problem {
	problems := snapshot.HeldBack()
	if file := snapshot.File(path); file != nil && len(file.Errors) > 0 && !slices.Contains(problems, file.Errors[0]) {
		return slices.Concat(file.Errors, problems)
	}
	return problems
}
