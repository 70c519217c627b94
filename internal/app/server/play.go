package server

import (
	"context"
	"errors"
	"slices"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/gump/render"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// StepList is a whole playthrough. The server keeps none, so every request carries its steps.
type StepList struct {
	Steps []string `json:"steps"`
}

// DetailsRequest names an object of the scene after some steps.
type DetailsRequest struct {
	StepList
	Ref string `json:"ref"`
}

// CompletionRequest is the start of a step that would follow some steps.
type CompletionRequest struct {
	StepList
	Line string `json:"line"`
}

// SaveRequest asks to write some steps to Tests/NAME.play.
type SaveRequest struct {
	StepList
	Name      string `json:"name"`
	Overwrite bool   `json:"overwrite,omitempty"`
}

// Playthrough is what some steps did, with what the page needs to show the scene after them.
type Playthrough struct {
	sim.PlayResult
	Gumps        []ScreenGump    `json:"gumps" doc:"the scene's gumps, laid out"`
	Sounds       map[int]string  `json:"sounds" doc:"the names of those of the sounds that the client has"`
	SyntaxErrors []index.Problem `json:"syntaxErrors" doc:"in files whose last good version was run instead"`
}

// ScreenGump is an open gump as the client would lay it out.
type ScreenGump struct {
	sim.PlayGump
	X        int      `json:"x"`
	Y        int      `json:"y"`
	Commands []string `json:"commands"`
	Strings  []string `json:"strings"`
	gump.Drawing
}

// Inspection is the answer to a DetailsRequest.
type Inspection struct {
	Details *sim.PlayDetails `json:"details,omitempty" doc:"absent if there is no such object, as may be after a save"`
}

// Saving is the outcome of saving a scenario.
type Saving struct {
	File string `json:"file,omitempty" doc:"absent if the name is taken and overwrite was not set"`
}

func playSteps(ctx context.Context, session *workbench.Session, in *jsonBody[StepList]) (*Playthrough, error) {
	result, err := session.Play.Run(ctx, sim.PlayRequest{Steps: in.Body.Steps, WithScene: true})
	if err != nil {
		return nil, err
	}
	syntaxErrors, err := session.Play.SyntaxErrors(ctx)
	if err != nil {
		return nil, err
	}
	files, err := session.Client.Current()
	if err != nil {
		return nil, err
	}
	return &Playthrough{
		PlayResult: *result, Gumps: layOutGumps(files, result.Scene), Sounds: soundNames(files, result.Steps),
		SyntaxErrors: syntaxErrors,
	}, nil
}

func layOutGumps(files *client.Client, scene *sim.PlayScene) []ScreenGump {
	gumps := []ScreenGump{}
	if scene == nil {
		return gumps
	}
	renderer := render.New(files)
	for _, open := range scene.Gumps {
		layout := open.Layout
		gumps = append(gumps, ScreenGump{
			PlayGump: open, X: layout.X, Y: layout.Y, Drawing: *renderer.Resolve(layout),
			Commands: append([]string{}, layout.Commands...), Strings: append([]string{}, layout.Strings...),
		})
	}
	return gumps
}

func soundNames(files *client.Client, steps []sim.PlayStep) map[int]string {
	names := map[int]string{}
	if files == nil {
		return names
	}
	for _, step := range steps {
		for _, event := range step.Events {
			if event.ID == nil {
				continue
			}
			if _, isNamed := names[*event.ID]; isNamed {
				continue
			}
			if _, ok := files.SoundSource(*event.ID); ok {
				names[*event.ID] = files.SoundName(*event.ID)
			}
		}
	}
	return names
}

type detailsInput = jsonBody[DetailsRequest]

func getPlayDetails(ctx context.Context, session *workbench.Session, in *detailsInput) (Inspection, error) {
	details, err := session.Play.Details(ctx, in.Body.Steps, in.Body.Ref)
	if errors.Is(err, errs.ErrNotFound) {
		return Inspection{}, nil
	}
	return Inspection{Details: details}, err
}

func completeStep(ctx context.Context, session *workbench.Session, in *jsonBody[CompletionRequest]) ([]string, error) {
	lines, err := session.Play.Complete(ctx, in.Body.Steps, in.Body.Line)
	return append([]string{}, lines...), err
}

type stepTraceInput = jsonBody[workbench.StepTraceRequest]

func traceStep(ctx context.Context, session *workbench.Session, in *stepTraceInput) (*workbench.Trace, error) {
	return session.Play.Trace(ctx, in.Body)
}

func listScenarios(ctx context.Context, session *workbench.Session, _ *struct{}) ([]workbench.Scenario, error) {
	return session.Play.Scenarios(ctx)
}

func saveScenario(_ context.Context, session *workbench.Session, in *jsonBody[SaveRequest]) (Saving, error) {
	file, err := session.Play.SaveScenario(session.Edits, in.Body.Name, in.Body.Steps, in.Body.Overwrite)
	if errors.Is(err, workbench.ErrScenarioExists) {
		return Saving{}, nil
	}
	return Saving{File: file}, err
}

// testScenario runs only a scenario that is listed, so a request cannot name a file outside the shard's tests.
func testScenario(ctx context.Context, session *workbench.Session, in *fileInput) (workbench.TestResult, error) {
	scenarios, err := session.Play.Scenarios(ctx)
	if err != nil {
		return workbench.TestResult{}, err
	}
	if !slices.ContainsFunc(scenarios, func(s workbench.Scenario) bool { return s.File == in.File }) {
		return workbench.TestResult{}, errs.NotFoundf("there is no scenario %s", in.File)
	}
	results, err := session.Play.Test(ctx, []string{in.File})
	if err != nil {
		return workbench.TestResult{}, err
	}
	return results[0], nil
}
