package flow

import (
	"cmp"
	"context"

	"artificers-scrollwork/internal/sim"
)

// TraceStep plays some steps, and returns the tree of the script that did the work of the last.
// Of the request it reads only Depth, Open and Stable: what really happened cannot be forced.
func (t *Tracer) TraceStep(ctx context.Context, rev sim.Revision, steps []string, request Request) (*Result, error) {
	request = Request{Depth: cmp.Or(request.Depth, DefaultDepth), Open: request.Open, Stable: request.Stable}
	if err := request.checkSize(); err != nil {
		return nil, err
	}
	result := &Result{Overloads: []Overload{}}
	report, err := rev.TraceStep(ctx, steps, func(r *sim.Run, trace *sim.Trace) {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.bodies.refresh(r.View, r.Code)
		rec := &recording{trace: trace, method: trace.Entry.Member, forcing: newForcing(&t.bodies, nil)}
		result.Class, result.Messages = r.Class.FullName(), append([]sim.Message{}, r.Sent().Messages...)
		result.Root = build(r, &t.bodies, rec, request)
	})
	if err != nil {
		return nil, err
	}
	result.Report = report
	explainUnresolved([]*Node{result.Root}, report.Notes)
	return result, nil
}
