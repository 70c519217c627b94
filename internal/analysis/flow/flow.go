// Package flow traces what happens from a method.
//
// Each body is first lowered to its steps: calls, conditions, returns and assignments. The method is
// then run once, while a recorder notes the calls and branches along each call path. Last, the steps
// are unfolded into a tree, which has every branch, and the recording marks what was taken.
package flow

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/sim"
)

const (
	// DefaultDepth is how many method bodies deep a trace goes unless it is told.
	DefaultDepth = 8
	// MaxDepth is the deepest that it can be told to go.
	MaxDepth = 64
	// MaxOpen bounds the calls that one request opens.
	MaxOpen = 100
)

// Request names a method and its inputs.
type Request struct {
	Class     string            `json:"class" doc:"the class to run it on, which may inherit it"`
	Method    string            `json:"method" doc:"a method or property, or .ctor"`
	Line      int               `json:"line,omitempty" doc:"picks among overloads"`
	Signature string            `json:"signature,omitempty" doc:"one of overloads; if there is such a one, it wins over line"`
	Depth     int               `json:"depth,omitempty"`
	Set       map[string]string `json:"set,omitempty"`
	Preset    string            `json:"preset,omitempty" enum:"player,gamemaster,administrator,dead"`
	Open      []string          `json:"open,omitempty" doc:"the ids of cut calls to open"`
	Reach     string            `json:"reach,omitempty" doc:"the id of a node or branch: forces the conditions that keep the run from it"`
	Stable    bool              `json:"stable,omitempty" doc:"make ids and input keys from each step's code, so that an edit never moves one to another step"`
}

// Result is a method's tree, and the report of the run that marked it.
type Result struct {
	Class     string     `json:"class"`
	Overloads []Overload `json:"overloads"`
	Root      *Node      `json:"root"`
	sim.Report
	Messages []sim.Message `json:"messages" doc:"what the player was told"`
}

// Overload is one of the methods that a request's name may mean.
type Overload struct {
	Signature string `json:"signature"`
	Line      int    `json:"line"`
}

// Tracer traces methods, and keeps the bodies that it has lowered. Its zero value is ready, and it is safe for
// concurrent use.
type Tracer struct {
	mu     sync.Mutex
	bodies bodyCache
}

// Trace runs a method and returns its tree. An exception in a script is part of the result; a wrong
// request is an error that wraps errs.ErrBadRequest.
func (t *Tracer) Trace(ctx context.Context, rev sim.Revision, request Request) (*Result, error) {
	request.Depth = cmp.Or(request.Depth, DefaultDepth)
	if err := request.checkSize(); err != nil {
		return nil, err
	}
	if request.Reach != "" {
		return t.reach(ctx, rev, request)
	}
	return t.once(ctx, rev, request)
}

func (r Request) checkSize() error {
	switch {
	case r.Depth < 1 || r.Depth > MaxDepth:
		return errs.BadInputf("the depth must be from 1 to %d", MaxDepth)
	case len(r.Open) > MaxOpen:
		return errs.BadInputf("at most %d calls can be opened at once", MaxOpen)
	}
	return nil
}

func (t *Tracer) once(ctx context.Context, rev sim.Revision, request Request) (*Result, error) {
	result := &Result{Class: request.Class}
	options := sim.Options{Class: request.Class, Set: maps.Clone(request.Set), Preset: request.Preset}
	maps.DeleteFunc(options.Set, func(key, _ string) bool { return strings.HasPrefix(key, sim.ForcedPrefix) })
	var forcing *forcing
	report, err := rev.Run(ctx, options, func(r *sim.Run) error {
		method, overloads, err := choose(r, request)
		named := slices.IndexFunc(overloads, func(each Overload) bool { return each.Signature == request.Signature })
		if named >= 0 && title(method.Member) != request.Signature { // a getter and a setter share theirs
			request.Line = overloads[named].Line
			method, _, err = choose(r, request)
		}
		if err != nil {
			return err
		}
		t.mu.Lock()
		defer t.mu.Unlock()
		t.bodies.refresh(r.View, r.Code)
		forcing = newForcing(&t.bodies, request.Set)
		recording := record(r, method, forcing)
		result.Overloads, result.Messages = overloads, append([]sim.Message{}, r.Sent().Messages...)
		result.Root = build(r, &t.bodies, recording, request)
		r.NoteShown(result.Root, result.Messages)
		return forcing.err
	})
	if err != nil {
		return nil, err
	}
	result.Report = report
	explainUnresolved([]*Node{result.Root}, report.Notes)
	forcing.report(result)
	return result, nil
}

// explainUnresolved keeps a call on a line with a compile error from being called "not available".
func explainUnresolved(nodes []*Node, notes []sim.Note) {
	for _, node := range nodes {
		if node == nil {
			continue
		}
		isCause := func(note sim.Note) bool { return note.Code != "" && note.Location == node.Location }
		if node.Cut == Unresolved && slices.ContainsFunc(notes, isCause) {
			node.Detail = "this line does not compile"
		}
		explainUnresolved(node.Children, notes)
		for _, branch := range node.Branches {
			explainUnresolved(branch.Children, notes)
		}
	}
}
