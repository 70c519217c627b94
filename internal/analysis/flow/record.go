package flow

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/sim"
)

// maxCallbacks bounds the callbacks that one trace runs.
const maxCallbacks = 20

// recording is the run of a method and of its callbacks. It is the sim.Listener of that run.
type recording struct {
	trace   *sim.Trace
	method  *symbols.Member
	forcing *forcing

	pending      []pendingCallback
	callbackKeys map[string][]string // the input keys of a callback's parameters, by its own key
}

// pendingCallback is a callback that the request asks to have run, with the call that set it up.
type pendingCallback struct {
	callback
	call *sim.Call
}

// record runs a method on stand-ins, and then the callbacks that the request asks for.
func record(r *sim.Run, method symbols.Ref, forcing *forcing) *recording {
	rec := &recording{method: method.Member, forcing: forcing, callbackKeys: map[string][]string{}}
	rec.trace = r.Trace(method, rec)
	for i := 0; i < len(rec.pending) && rec.trace.IsComplete; i++ { // a callback may add more
		if next := rec.pending[i]; next.arg == 0 {
			rec.callbackKeys[next.key] = rec.trace.RunMethod(next.call, next.method.Member)
		} else {
			rec.callbackKeys[next.key] = rec.trace.RunDelegate(next.call, next.arg)
		}
	}
	return rec
}

// ForcedBranches returns the outcomes that the request forces in a member.
func (r *recording) ForcedBranches(m *symbols.Member) map[syntax.Extent]int {
	return r.forcing.in(m).branches
}

// OnCall queues the callbacks that a call sets up, if the request asks for them.
func (r *recording) OnCall(caller *sim.Call, pos int32, call *sim.Call) {
	if caller.Member == nil {
		return
	}
	for _, s := range r.forcing.in(caller.Member).calls[pos] {
		for _, each := range s.callbacks {
			_, isQueued := r.callbackKeys[each.key]
			isWanted := r.forcing.callbacks[each.key] && call.IsOf(s.callee.Member)
			if isWanted && !isQueued && len(r.pending) < maxCallbacks {
				r.pending = append(r.pending, pendingCallback{each, call})
				r.callbackKeys[each.key] = nil
			}
		}
	}
}

// recordedCall returns the call that a step made in the run, or nil.
func (f *frame) recordedCall(s *step) *sim.Call {
	switch {
	case f.run == nil:
	case s.local != nil && slices.Contains(f.run.CalleesAt(s.pos), f.run.Nested(s.local.fn)):
		return f.run.Nested(s.local.fn)
	case s.callee.Member != nil:
		for _, each := range f.run.CalleesAt(s.pos) {
			if each.IsOf(s.callee.Member) || s.callee.Owner.Kind == symbols.Delegate {
				return each
			}
		}
	}
	return nil
}
