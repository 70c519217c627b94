// Package design turns a change to a gump's picture into the edit of its source that a person would have made.
//
// Package origin says which expressions made a value. Planning ranks them by how few other elements they reach, and
// tries the best on an overlay. An edit is offered only if the gump then has the layout that was asked for, and the
// edited files have no new compile error. The package reads no file and writes none, so its snapshot may hold an
// editor's unsaved text.
package design

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"

	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/csharp/diagnose"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// Change is what the user asks of a gump. Elements are named by the index of their draw call.
type Change struct {
	Op       string `json:"op" enum:"put,add,duplicate,delete,reorder"`
	Puts     []Put  `json:"puts,omitempty" doc:"for put; for add, the new element's fields"`
	Elements []int  `json:"elements,omitempty" doc:"to duplicate, delete or reorder, or to add a tooltip to"`
	Kind     string `json:"kind,omitempty" doc:"what to add"`
	Page     int    `json:"page,omitempty" doc:"where to add it"`
	Past     int    `json:"past,omitempty" doc:"for reorder, the element to go to the other side of"`
}

// The operations of a Change.
const (
	OpPut       = "put"
	OpAdd       = "add"
	OpDuplicate = "duplicate"
	OpDelete    = "delete"
	OpReorder   = "reorder"
)

// Put gives a field of an element a value.
type Put struct {
	Element    int    `json:"element,omitempty"`
	Field      string `json:"field" doc:"as a draw call names it"`
	Value      string `json:"value"`
	IsRelative bool   `json:"relative,omitempty" doc:"the value is added to the number that is there"`
}

// Scope says how far an edit is meant to reach.
type Scope string

// The scopes. Where a wider one has nothing of its own to edit, it is the same as Least.
const (
	Least  Scope = "least"  // as few other elements as can be
	Caller Scope = "caller" // all that the same call of a helper draws
	Helper Scope = "helper" // all that the element's own Add call draws, whoever calls it
	Shared Scope = "shared" // all that use the same variable or constant
)

// Scopes lists every scope, the default first.
var Scopes = []Scope{Least, Caller, Helper, Shared}

// Choice is an edit that has been tried.
type Choice struct {
	Scope      Scope    `json:"scope" enum:"least,caller,helper,shared"`
	Title      string   `json:"title" doc:"what it changes in the source"`
	Affects    []int    `json:"affects" nullable:"false" doc:"the other elements that it changes or removes"`
	SharedWith []string `json:"sharedWith" nullable:"false" doc:"other gumps that the edited code belongs to"`
	Caution    string   `json:"caution,omitempty" doc:"what else the user should know before it is written"`
	Selected   []int    `json:"selected" nullable:"false" doc:"the changed or new elements, as they are numbered afterwards"`
	Shifts     []Shift  `json:"shifts,omitempty" doc:"how far it moves those that it affects"`

	Edits  []src.Edit  `json:"-"`
	Layout gump.Layout `json:"-"` // afterwards

	places []*origin.Place // that it edits
}

// Shift is how far an element moves.
type Shift struct {
	Element int `json:"element"`
	DX      int `json:"dx"`
	DY      int `json:"dy"`
}

// IsPlain reports whether an edit does what was asked for and nothing besides, so that the user need not be asked.
func (c *Choice) IsPlain() bool { return len(c.Affects)+len(c.SharedWith) == 0 && c.Caution == "" }

// Refusal says why no edit gives what was asked for. It is an answer, and not a failure.
type Refusal string

func (r Refusal) Error() string { return string(r) }

func refusef(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// IsRefusal reports whether an error is a Refusal.
func IsRefusal(err error) bool {
	var refusal Refusal
	return errors.As(err, &refusal)
}

// Gump is one run of a gump, ready to be edited. It is safe from any goroutine.
type Gump struct {
	*origin.Gump

	snapshot *index.Snapshot
	revision sim.Revision
	checker  *diagnose.Checker
	request  preview.Request
	shown    *preview.Result
	uses     map[src.Span][]use
}

// use is a field that a source goes into.
type use struct {
	element int
	field   string
	sign    int
}

// Of takes a preview that was run with Stacks, on the revision of a snapshot's Runnable. A checker that is kept
// from one edit to the next looks only at the members that changed.
func Of(
	snapshot *index.Snapshot, rev sim.Revision, checker *diagnose.Checker,
	request preview.Request, shown *preview.Result,
) *Gump {
	request.Stacks = false
	g := &Gump{
		Gump: shown.Origins, snapshot: snapshot, revision: rev, checker: checker, request: request, shown: shown,
		uses: map[src.Span][]use{},
	}
	for i, element := range g.Elements {
		for _, field := range element.Fields() {
			for _, source := range element.Sources[field] {
				g.uses[source.Span] = append(g.uses[source.Span], use{i, field, source.Sign})
			}
		}
	}
	return g
}

// Basis names a layout. While it stays the same, so does the element that each number means.
func Basis(layout gump.Layout) string {
	digest := sha256.Sum256(fmt.Appendf(nil, "%q%q", layout.Commands, layout.Strings))
	return hex.EncodeToString(digest[:8])
}

// Class returns the full name of the class that was opened.
func (g *Gump) Class() string { return g.shown.Class }

// Plan finds the edit for a change, and tries it. An empty scope is Least. It fails with a Refusal if there is no
// such edit, and with another error if the change itself is wrong.
func (g *Gump) Plan(ctx context.Context, change Change, scope Scope) (*Choice, error) {
	return g.plan(ctx, change, cmp.Or(scope, Least), true)
}

// Beside returns the choice that Plan gave for Least, followed by those of the wider scopes that differ.
func (g *Gump) Beside(ctx context.Context, change Change, least *Choice) ([]*Choice, error) {
	return g.widen(ctx, change, least, true)
}

// Probe is a quicker Plan and Beside, for showing what edits would do. It does not look for compile errors, so its
// edits are not for writing.
func (g *Gump) Probe(ctx context.Context, change Change) ([]*Choice, error) {
	least, err := g.plan(ctx, change, Least, false)
	if err != nil {
		return nil, err
	}
	return g.widen(ctx, change, least, false)
}

func (g *Gump) widen(ctx context.Context, change Change, least *Choice, isChecked bool) ([]*Choice, error) {
	choices := []*Choice{least}
	isKnown := func(edits []src.Edit) bool {
		return slices.ContainsFunc(choices, func(c *Choice) bool { return slices.Equal(c.Edits, edits) })
	}
	for _, scope := range Scopes[1:] {
		if change.Op != OpPut && change.Op != OpDelete || isKnown(g.firstEdits(change, scope)) {
			continue
		}
		choice, err := g.plan(ctx, change, scope, isChecked)
		if err != nil && !IsRefusal(err) {
			return nil, err
		}
		if err == nil && !isKnown(choice.Edits) {
			choices = append(choices, choice)
		}
	}
	return choices, nil
}

// firstEdits returns the edits that a scope would try first, which spares trying the same ones twice.
func (g *Gump) firstEdits(change Change, scope Scope) []src.Edit {
	p := &planner{Gump: g, scope: scope}
	if change.Op == OpDelete {
		removal, _ := p.removal(change.Elements)
		return removal.edits
	}
	goals, _ := g.goalsOf(change.Puts)
	picks, _ := p.pickAll(goals)
	return editsOf(picks)
}

func (g *Gump) plan(ctx context.Context, change Change, scope Scope, isChecked bool) (choice *Choice, err error) {
	if err := g.validate(change, scope); err != nil {
		return nil, err
	}
	p := &planner{Gump: g, ctx: ctx, scope: scope, isChecked: isChecked}
	switch change.Op {
	case OpPut:
		choice, err = p.put(change.Puts)
	case OpAdd:
		choice, err = p.add(change)
	case OpDuplicate:
		choice, err = p.duplicate(change.Elements)
	case OpDelete:
		choice, err = p.remove(change.Elements)
	case OpReorder:
		choice, err = p.reorder(change.Elements[0], change.Past)
	default:
		return nil, errs.BadInputf("%q is not an operation", change.Op)
	}
	if err != nil {
		return nil, err
	}
	choice.Scope, choice.SharedWith = scope, g.sharers(choice.places)
	choice.Affects, choice.Selected = sortedSet(choice.Affects), sortedSet(choice.Selected)
	return choice, nil
}

// maxChanged bounds the fields or elements of one change.
const maxChanged = 2000

func (g *Gump) validate(change Change, scope Scope) error {
	named := slices.Clone(change.Elements)
	switch {
	case !slices.Contains(Scopes, scope):
		return errs.BadInputf("%q is not a scope", scope)
	case len(change.Puts)+len(change.Elements) > maxChanged:
		return errs.BadInputf("a change may name at most %d fields or elements", maxChanged)
	case change.Op == OpAdd && change.Kind != tooltipKind && len(named) > 0:
		return errs.BadInputf("only a tooltip is added to an element; anything else is added to a page")
	case change.Op == OpPut:
		for _, put := range change.Puts {
			named = append(named, put.Element)
		}
	case change.Op == OpReorder && (len(named) != 1 || named[0] == change.Past):
		return errs.BadInputf("reordering takes one element, and another to go past")
	case change.Op == OpReorder:
		named = append(named, change.Past)
	}
	if len(named) == 0 && (change.Op != OpAdd || change.Kind == tooltipKind) {
		return errs.BadInputf("the change names no element")
	}
	for _, element := range named {
		if len(g.Elements) == 0 {
			return errs.BadInputf("there is no element %d: with these inputs the gump draws nothing", element)
		}
		if element < 0 || element >= len(g.Elements) {
			return errs.BadInputf("there is no element %d: they are numbered 0 to %d", element, len(g.Elements)-1)
		}
	}
	return nil
}

// sortedSet never returns nil.
func sortedSet(numbers []int) []int {
	return append([]int{}, slices.Compact(slices.Sorted(slices.Values(numbers)))...)
}
