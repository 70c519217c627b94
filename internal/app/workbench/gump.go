package workbench

import (
	"slices"

	"artificers-scrollwork/internal/analysis/design"
	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/gump/render"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// Gump is a gump as the server would send it and the client would lay it out.
type Gump struct {
	Class string `json:"class"`
	src.Location
	Ctor         int      `json:"ctor"`
	Constructors []string `json:"constructors" doc:"signatures, by number"`
	Shown        string   `json:"shown" doc:"the class that the layout belongs to; empty when a reply left no gump open"`
	Replied      int      `json:"replied" doc:"how many of the replies were sent"`
	X            int      `json:"x"`
	Y            int      `json:"y"`
	Commands     []string `json:"commands"`
	Strings      []string `json:"strings"`
	gump.Drawing
	preview.Screen
	IsDynamic bool `json:"isDynamic" doc:"an input was read"`
	sim.Report
	Messages     []preview.Message `json:"messages" doc:"what the last reply told the player, with localized text resolved"`
	SyntaxErrors []index.Problem   `json:"syntaxErrors" doc:"in the gump's file, and in files whose last good version was run instead"`

	Stacks *origin.Stacks `json:"stacks,omitempty" doc:"only if they were asked for"`
	Basis  string         `json:"basis,omitempty" doc:"with the stacks, a name for this layout that edits refer to"`
}

// newGump lays out a preview's result as the client would.
func newGump(in inputs, class *index.Class, result *preview.Result) *Gump {
	made := &Gump{
		Class: class.Name, Location: src.Location{File: class.File, Line: class.Line},
		Ctor: result.Ctor, Constructors: orEmpty(result.Constructors), Shown: result.Shown, Replied: result.Replied,
		X: result.Layout.X, Y: result.Layout.Y,
		Commands: orEmpty(result.Layout.Commands), Strings: orEmpty(result.Layout.Strings),
		Drawing:   *render.New(in.client).Resolve(result.Layout),
		Screen:    result.Screen,
		IsDynamic: len(result.Inputs) > 0, Report: result.Report,
		Messages: localize(in.client, result.Messages), SyntaxErrors: syntaxErrors(in.snapshot, class.File),
	}
	if result.Origins != nil {
		made.Stacks, made.Basis = result.Origins.Report(), design.Basis(result.Layout)
	}
	return made
}

// notAGump explains why a class cannot be previewed.
func notAGump(snapshot *index.Snapshot, class string) error {
	if missing := snapshot.MissingAncestor(class); missing != "" {
		const advice = "open the whole shard, or add the script that declares it"
		return errs.BadRequestf("%s inherits from %s, which was not found; %s", class, missing, advice)
	}
	return errs.BadRequestf("%s is not a gump; `asw classes --kind gump` lists them", class)
}

// orEmpty makes a nil list [] in JSON.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// localize fills in the text of the messages that were sent as cliloc numbers.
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

// syntaxErrors lists the errors in one file, and in those whose last good version is run.
func syntaxErrors(snapshot *index.Snapshot, path string) []index.Problem {
	problems := snapshot.HeldBack()
	file := snapshot.File(path)
	if file != nil && len(file.Errors) > 0 && !slices.Contains(problems, file.Errors[0]) {
		return slices.Concat(file.Errors, problems)
	}
	return problems
}
