package saves

import (
	"cmp"
	"fmt"
	"math/big"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// maxSteps bounds the work on one method, past which it is skipped.
const maxSteps = 400_000

// stream is what a run writes to or reads from: a graph, a matching or a dryRun.
type stream interface {
	// apply handles one write or read. part tells apart the values that one call moves.
	apply(f pathSet, o op, part int) pathSet
	// helper handles a call that is given the stream. follow is nil if its code is not known.
	helper(f pathSet, o op, follow func(pathSet) pathSet) pathSet
}

// frame is an entry of the call stack. Frames are interned, so equal stacks have the same *frame.
type frame struct {
	parent *frame
	site   syntax.Node
	fn     *bind.Function
	label  string // the member on which the call is made, as in m_Lid.Save(writer)
}

func (f *frame) owner() *symbols.Type { return f.fn.Member.Owner }

func (f *frame) depth() (n int) {
	for ; f.parent != nil; f = f.parent {
		n++
	}
	return n
}

// jumps holds the paths that wait for the target of a jump within one call.
type jumps struct {
	breaks, continues, returns pathSet
	gotos                      map[*bind.Label]pathSet
}

// run executes one method abstractly.
type run struct {
	*pair
	stream        stream
	syncPoints    *syncPoints
	frame         *frame
	frames        map[frame]*frame
	conditionVars map[condition]*bind.Variable
	jumps
	controlFlow controlFlow
	entered     []*frame
	stepCount   int
	abortReason string // why the method cannot be followed

	skippedCallback string // names a callback that uses the stream and was not followed
	missingCase     *missingCase
}

// missingCase is a switch that reads from the stream, and has no case for a constant that is written.
type missingCase struct {
	at    op
	value int64
}

// abort ends the run at code that cannot be followed. what is a phrase that follows the name of the current method.
func (r *run) abort(at syntax.Node, what string) {
	if r.abortReason == "" {
		r.abortReason = r.describeAt(at, what)
		if r.frame.parent != nil && r.stepCount <= maxSteps {
			r.opaqueHelpers[r.frame.fn] = true
			r.opaqueReason = cmp.Or(r.opaqueReason, r.abortReason)
		}
	}
}

func (r *run) describeAt(at syntax.Node, what string) string {
	o := r.opAt(at, "")
	return fmt.Sprintf("%s %s at %s", displayName(r.frame.fn.Member), what, o.fileAndLine())
}

func (p *pair) newRun(s stream, syncPoints *syncPoints) *run {
	return &run{
		pair: p, stream: s, syncPoints: syncPoints, frames: map[frame]*frame{},
		conditionVars: map[condition]*bind.Variable{}, controlFlow: newControlFlow(),
	}
}

// method runs a whole Serialize or Deserialize. A missing one only calls its base.
func (r *run) method(fn *bind.Function, start *op) pathSet {
	f := pathSet{{at: start, matched: new(big.Int)}}
	if fn == nil && r.lacksBase {
		return f
	}
	if fn == nil {
		return r.stream.apply(f, op{encoding: baseCall}, 0)
	}
	return r.call(f, frame{fn: fn})
}

func (r *run) call(f pathSet, to frame) pathSet {
	if r.frames[to] == nil {
		r.frames[to] = &to
		r.entered = append(r.entered, &to)
	}
	outer, outerJumps := r.frame, r.jumps
	r.frame, r.jumps = r.frames[to], jumps{gotos: map[*bind.Label]pathSet{}}
	f = r.stmt(to.fn.Body, f)
	f = join(r.returns, f.withValue(value{})...)
	if len(r.gotos) > 0 {
		r.abort(to.fn.Body, "jumps backwards in the code that starts")
	}
	r.frame, r.jumps = outer, outerJumps
	return f
}

// countSteps charges the paths to the budget, and reports whether the run goes on.
func (r *run) countSteps(f pathSet) bool {
	r.stepCount += len(f)
	if r.stepCount > maxSteps {
		r.abort(r.frame.fn.Body, "has too many ways through the code that starts")
	}
	return r.abortReason == ""
}
