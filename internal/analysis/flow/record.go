package flow

import (
	"fmt"
	"slices"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/sim"
)

const (
	// maxActivations bounds the call paths that are recorded, and maxReads the inputs noted for each.
	maxActivations = 200_000
	maxReads       = 200
	// maxCalls ends a run sooner than the world's budget would. Scripts do search for ever, such as
	// for a place to bury treasure on a map that the client lacks.
	maxCalls = 1_000_000
	// maxFired bounds the callbacks that one trace runs.
	maxFired = 20
	// indirect is the position of the calls that come from the library, or from no code at all.
	indirect = -1
	// atEnd is the position of the value that a call ended with.
	atEnd = -1
)

// recording is the interp.Tracer of one run.
type recording struct {
	run       *sim.Run
	method    *interp.Func
	steering  *steering
	start     *activation   // calls the traced method
	stack     []*activation // by depth; nil where nothing is recorded
	byMember  map[*symbols.Member][]*activation
	count     int // of activations
	calls     int
	armed     []pendingCallback
	firedWith map[string][]string // the keys of a callback's parameters, by its own key
	isWhole   bool
}

func newRecording(r *sim.Run, method *interp.Func, steering *steering) *recording {
	return &recording{
		run: r, method: method, steering: steering, start: &activation{},
		byMember: map[*symbols.Member][]*activation{}, firedWith: map[string][]string{},
	}
}

// follow records the calls that work makes, as made by caller.
func (r *recording) follow(caller *activation, work func()) {
	r.stack = append(r.stack[:0], caller)
	r.run.Tracer, r.run.OnInput = r, r.noteInput
	defer func() { r.run.Tracer, r.run.OnInput = nil, nil }()
	if thrown := r.run.Try(work); thrown != nil {
		r.noteException(thrown)
		r.run.Rethrow(thrown)
	}
}

// Enter finds or makes the activation of a call.
func (r *recording) Enter(t *interp.Thread, f *interp.Func, args []interp.Value) {
	depth := t.Depth()
	parent := r.stack[depth-1]
	r.stack = append(r.stack[:depth], nil)
	// Whether a static initialiser runs depends on earlier runs, so it is no part of any path.
	if parent == nil || t.IsInitializing() || f.Member == nil {
		return
	}
	r.calls++
	if r.calls > maxCalls {
		t.Stop(fmt.Sprintf("stopped after %d calls: is there a loop that never ends, or one that searches a map which the client lacks?", maxCalls))
	}
	site := t.Caller(1)
	if !site.IsSource() {
		site.Pos = indirect
		r.stack[depth] = r.resumed(site.Func, f, parent)
		if r.stack[depth] != nil {
			return
		}
	}
	for _, known := range parent.calls[site.Pos] {
		if known.fn == f {
			r.stack[depth] = known
			return
		}
	}
	r.count++
	if r.count == maxActivations {
		t.MarkInexact("the run made too many calls to record, so some that it took are not marked")
	}
	if r.count < maxActivations {
		r.stack[depth] = r.add(parent, site.Pos, f, args)
	}
}

// resumed returns the activation that a call from the library or the host goes on with, if it starts none.
func (r *recording) resumed(caller, f *interp.Func, parent *activation) *activation {
	switch {
	case caller == nil || caller.Member == nil:
	case isLibrary(f.Member) || caller.Member == f.Member:
		return parent
	case caller.Owner.IsLibrary("System.Runtime", "Iterator") && f.Lambda() == nil:
		if earlier := r.byMember[f.Member]; len(earlier) > 0 {
			return earlier[len(earlier)-1]
		}
	}
	return nil
}

func (r *recording) add(parent *activation, pos int32, f *interp.Func, args []interp.Value) *activation {
	made := &activation{fn: f, parent: parent, args: slices.Clone(args), steered: r.steering.of(f.Member)}
	made.home = made
	if lambda := f.Lambda(); lambda == nil {
		r.byMember[f.Member] = append(r.byMember[f.Member], made)
	} else if home := r.homeOf(f.Member, parent); home != nil {
		made.home = home
		if home.nested[lambda.Body.Start] != nil {
			made = home.nested[lambda.Body.Start]
		}
		put(&home.nested, lambda.Body.Start, made)
	}
	if !slices.Contains(parent.calls[pos], made) {
		put(&parent.calls, pos, append(parent.calls[pos], made))
	}
	if parent.steered != nil {
		for _, s := range parent.steered.calls[pos] {
			r.arm(s, made)
		}
	}
	return made
}

func put[K comparable, V any](into *map[K]V, key K, value V) {
	if *into == nil {
		*into = map[K]V{}
	}
	(*into)[key] = value
}

// homeOf returns the activation of the member that a lambda was made in: the nearest on its path, or else the latest.
func (r *recording) homeOf(m *symbols.Member, from *activation) *activation {
	for at := from; at.fn != nil; at = at.parent {
		if at.fn.Member == m {
			return at.home
		}
	}
	if earlier := r.byMember[m]; len(earlier) > 0 {
		return earlier[len(earlier)-1]
	}
	return nil
}

func (r *recording) arm(s *step, call *activation) {
	for _, each := range s.callbacks {
		if r.steering.fires[each.key] && isCallOf(call, s.callee.Member) && len(r.armed) < maxFired && r.firedWith[each.key] == nil {
			r.armed, r.firedWith[each.key] = append(r.armed, pendingCallback{each, call}), []string{}
		}
	}
}

// Branch notes the way that a condition takes, after forcing it if the request does.
func (r *recording) Branch(t *interp.Thread, start, end int32, taken int) int {
	current := r.current(t)
	if current == nil {
		return taken
	}
	span := syntax.Extent{Start: start, End: end}
	if current.steered != nil {
		if forced, isForced := current.steered.ways[span]; isForced {
			taken = forced
		}
	}
	put(&current.ways, way{span, taken}, true)
	return taken
}

// Return notes a return statement, with the first value that it gave.
func (r *recording) Return(t *interp.Thread, start int32, v interp.Value) {
	if current := r.current(t); current != nil {
		if _, isKnown := current.returns[start]; !isKnown {
			put(&current.returns, start, v)
		}
	}
}

// current returns the activation of the running function, if that is the shard's own.
func (r *recording) current(t *interp.Thread) *activation {
	if f := t.Callee(); f.Member == nil || isLibrary(f.Member) {
		return nil
	}
	return r.stack[t.Depth()]
}

// noteInput tells each call in progress that an input was read on its behalf.
func (r *recording) noteInput(key string) {
	isDirect := true
	for skip, depth := 0, r.run.Depth(); skip < depth; skip++ {
		site, at := r.run.Caller(skip), r.stack[depth-skip]
		if at == nil || !site.IsSource() {
			continue
		}
		noted := read{pos: site.Pos, key: key, isDirect: isDirect}
		if len(at.reads) < maxReads && !slices.Contains(at.reads, noted) {
			at.reads = append(at.reads, noted)
		}
		isDirect = isDirect && !isScript(site.Func.Member)
	}
}

// noteException marks where an exception left each call. The stack still holds the calls that it ended.
func (r *recording) noteException(thrown *interp.Exception) {
	at := r.stack[0]
	for _, site := range slices.Backward(thrown.Stack) {
		earlier := r.byMember[site.Func.Member]
		if lambda := site.Func.Lambda(); lambda != nil {
			if home := r.homeOf(site.Func.Member, at); home != nil && home.nested[lambda.Body.Start] != nil {
				at = home.nested[lambda.Body.Start]
				at.threwAt = site.Pos
			}
			continue
		}
		for _, each := range slices.Backward(earlier) {
			if each.parent == at && (at.threwAt == 0 || slices.Contains(at.calls[at.threwAt], each)) || each.parent.parent == at && isLibrary(each.parent.fn.Member) {
				at, each.threwAt = each, site.Pos
				break
			}
		}
	}
}

// under returns the first activation of a method, or of an override of it, that a call led to.
func (r *recording) under(call *activation, m *symbols.Member) *activation {
	if call == nil {
		return nil
	}
	if i := slices.IndexFunc(call.calls[indirect], func(each *activation) bool { return isCallOf(each, m) }); i >= 0 {
		return call.calls[indirect][i]
	}
	for _, each := range r.byMember[m] {
		for at := each.parent; at != nil; at = at.parent {
			if at == call {
				return each
			}
		}
	}
	return nil
}
