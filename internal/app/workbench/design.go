package workbench

import (
	"context"
	"slices"
	"sync"

	"artificers-scrollwork/internal/analysis/design"
	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/csharp/diagnose"
	"artificers-scrollwork/internal/shard/edit"
)

// Designer edits the source of gumps, and remembers its edits so that those which were undone can be made again.
type Designer struct {
	runs    *Runs
	edits   *Edits
	checker diagnose.Checker

	mu    sync.Mutex // held from planning an edit until it is written
	steps []DesignStep
}

// DesignTarget names a gump as the user sees it.
type DesignTarget struct {
	Gump  preview.Request `json:"gump"`
	Basis string          `json:"basis,omitempty" doc:"that of the preview whose elements are meant"`
}

// DesignStep is an edit that the designer has written.
type DesignStep struct {
	ID       int    `json:"id" doc:"among the workbench's edits"`
	Title    string `json:"title"`
	Diff     string `json:"diff"`
	IsUndone bool   `json:"undone"`

	class   string
	changes []edit.FileChange
}

// designing calls work with a gump that is ready to be edited.
func designing[T any](
	ctx context.Context, d *Designer, at DesignTarget, work func(*design.Gump) (T, error),
) (T, error) {
	r := d.runs
	at.Gump.Stacks = true
	return answer(ctx, r, func(in inputs) (result T, err error) {
		request := at.Gump
		shown := r.lastTraced.find(in, request)
		if shown == nil {
			_, shown, err = r.preview(ctx, in, request)
		}
		if err != nil {
			return result, err
		}
		if at.Basis != "" && at.Basis != design.Basis(shown.Layout) {
			return result, design.Refusal("the gump has changed meanwhile, so nothing was done; try again")
		}
		request.Class = shown.Class
		return work(design.Of(in.snapshot, r.forRequest(in), &d.checker, request, shown))
	})
}

// Values returns the fields of an element, with the literals that made them.
func (d *Designer) Values(ctx context.Context, at DesignTarget, element int) ([]origin.Value, error) {
	values, err := designing(ctx, d, at, func(g *design.Gump) ([]origin.Value, error) {
		if element < 0 || element >= len(g.Elements) {
			return nil, errs.BadInputf("there is no element %d", element)
		}
		return g.Elements[element].Values(), nil
	})
	if design.IsRefusal(err) { // the page is about to ask again
		return []origin.Value{}, nil
	}
	return values, err
}

// Probe lists what a change would do in each scope, as design.Gump.Probe does.
func (d *Designer) Probe(ctx context.Context, at DesignTarget, change design.Change) ([]*design.Choice, error) {
	return designing(ctx, d, at, func(g *design.Gump) ([]*design.Choice, error) { return g.Probe(ctx, change) })
}

// Plan finds the edit for a change, and writes nothing.
func (d *Designer) Plan(
	ctx context.Context, at DesignTarget, change design.Change, scope design.Scope,
) (*design.Choice, error) {
	return designing(ctx, d, at, func(g *design.Gump) (*design.Choice, error) {
		return g.Plan(ctx, change, scope)
	})
}

// DesignOutcome is an edit that was written, or the choices of which the user must first pick one.
type DesignOutcome struct {
	Choices   []*design.Choice
	IsWritten bool // the only choice
}

// Edit makes a change in a scope. With no scope, it does so only if the edit touches nothing but what was asked for.
func (d *Designer) Edit(
	ctx context.Context, at DesignTarget, change design.Change, scope design.Scope,
) (DesignOutcome, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	var class string
	outcome, err := designing(ctx, d, at, func(g *design.Gump) (outcome DesignOutcome, err error) {
		class = g.Class()
		choice, err := g.Plan(ctx, change, scope)
		if err != nil || scope != "" || choice.IsPlain() {
			return DesignOutcome{[]*design.Choice{choice}, true}, err
		}
		outcome.Choices, err = g.Beside(ctx, change, choice)
		return outcome, err
	})
	if err != nil || !outcome.IsWritten || len(outcome.Choices[0].Edits) == 0 {
		return outcome, err
	}
	changes, err := edit.Changes(outcome.Choices[0].Edits)
	if err == nil {
		err = d.write(class, outcome.Choices[0].Title, changes)
	}
	return outcome, err
}

// write ends the chance to redo what was undone in the same gump.
func (d *Designer) write(class, title string, changes []edit.FileChange) error {
	applied, err := d.edits.Write(title, changes)
	if err != nil {
		return err
	}
	d.markUndone()
	d.steps = slices.DeleteFunc(d.steps, func(step DesignStep) bool { return step.IsUndone && step.class == class })
	step := DesignStep{ID: applied.ID, Title: title, Diff: edit.Diff(changes), class: class, changes: changes}
	d.steps = append(d.steps[max(0, len(d.steps)+1-maxUndos):], step)
	return nil
}

func (d *Designer) markUndone() {
	applied := d.edits.Applied()
	for i, step := range d.steps {
		d.steps[i].IsUndone = !slices.ContainsFunc(applied, func(each AppliedEdit) bool { return each.ID == step.ID })
	}
}

// History lists the edits of a gump, by its full name, oldest first. Edits.Undo takes one back.
func (d *Designer) History(class string) []DesignStep {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.markUndone()
	return orEmpty(slices.DeleteFunc(slices.Clone(d.steps), func(step DesignStep) bool { return step.class != class }))
}

// Redo writes an undone edit again, unless one of its files is not as the undo left it.
func (d *Designer) Redo(id int) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.markUndone()
	i := slices.IndexFunc(d.steps, func(step DesignStep) bool { return step.ID == id && step.IsUndone })
	if i < 0 {
		return errs.NotFoundf("this change has been made again already, or is too old")
	}
	applied, err := d.edits.Write(d.steps[i].Title, d.steps[i].changes)
	if err == nil {
		d.steps[i].ID = applied.ID
	}
	return err
}

// NewGump makes a gump class from a template, and writes its file if asked.
func (d *Designer) NewGump(ctx context.Context, name, template string, writes bool) (*design.Script, error) {
	script, err := answer(ctx, d.runs, func(in inputs) (*design.Script, error) {
		return design.New(ctx, in.snapshot, d.runs.forRequest(in), name, template)
	})
	if err == nil && writes {
		_, err = d.edits.Write("new gump "+name, []edit.FileChange{edit.NewFile(script.File, script.Text)})
	}
	return script, err
}

// Designed is a layout that an edit has given, laid out as the client would.
type Designed struct {
	Basis    string   `json:"basis"`
	Commands []string `json:"commands" nullable:"false"`
	Strings  []string `json:"strings" nullable:"false"`
	gump.Drawing
}

// LayOut measures the layout of a choice with the current client.
func (d *Designer) LayOut(layout gump.Layout) (Designed, error) {
	renderer, err := d.runs.client.Renderer()
	if err != nil {
		return Designed{}, err
	}
	drawing := renderer.Resolve(layout)
	return Designed{design.Basis(layout), orEmpty(layout.Commands), orEmpty(layout.Strings), *drawing}, nil
}
