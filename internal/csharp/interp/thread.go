package interp

import (
	"context"
	"fmt"
	"io/fs"
	"time"

	"artificers-scrollwork/internal/csharp/symbols"
)

// Host is the world outside the interpreter, as the library sees it.
type Host interface {
	// Now returns the time in UTC, which is also the local time.
	Now() time.Time
	// Draw returns a random number from 0 to n - 1, and DrawFraction one in [0, 1).
	Draw(n int64) int64
	DrawFraction() float64
	// BaseDirectory is the current folder as scripts see it, with forward slashes.
	BaseDirectory() string
	// The file methods take a path as a script wrote it. What they may not read does not exist.
	ReadFile(path string) ([]byte, error)
	ReadDir(path string) ([]fs.DirEntry, error)
	Stat(path string) (fs.FileInfo, error)
	// Print takes console output.
	Print(text string)
}

// Budget limits one piece of work. A step is a call or a round of a loop; memory counts every allocation.
type Budget struct {
	Steps, Bytes int64
	Time         time.Duration
}

const (
	// MaxDepth is the deepest that calls may nest.
	MaxDepth = 4000
	// stackSlots holds the locals of all frames, and stackMargin the arguments being gathered.
	stackSlots  = 1 << 17
	stackMargin = 1 << 13
	// fuelSteps is how many steps pass between checks of the budget.
	fuelSteps = 1 << 12
	// noPos keeps the position that a frame already has.
	noPos = -1
)

type frame struct {
	fn  *Func
	pos int32
}

// Thread is a heap and the state of the code that runs on it.
type Thread struct {
	*Program
	Watcher Watcher
	Tracer  Tracer
	// WatchStatics has the Watcher told of every read of a static outside the library.
	WatchStatics bool
	// RunsInitializers keeps results of static initialisers from being shared with other runs, for a
	// Watcher that replaces what a getter computes.
	RunsInitializers bool

	host        Host
	stack       *[stackSlots]Value
	stackObject *Object // lets a reference point at a local
	frames      *[MaxDepth + 2]frame
	base, top   int
	depth       int
	fuel        int
	phase       Phase

	result    Value   // of a return or yield
	cells     []Value // handed to the lambda being entered
	target    any     // of a goto
	resume    int     // the yield that an iterator is going back to
	disposing bool
	pending   *Exception // being thrown
	caught    *Exception // the last to reach a handler

	heap
	meter
	findings
}

type meter struct {
	ctx       context.Context //nolint:containedctx // it belongs to the one Do in progress
	budget    Budget
	deadline  time.Time
	steps     int64
	allocated int64
}

// NewThread returns a thread with an empty heap.
func (p *Program) NewThread(host Host) *Thread {
	t := &Thread{Program: p, host: host, stack: new([stackSlots]Value), frames: new([MaxDepth + 2]frame), phase: Booting}
	t.stackObject = &Object{Fields: t.stack[:]}
	t.epoch, t.lastEpoch = 1, 1
	return t
}

// Host returns the world outside. Using it keeps a static initialiser's result from being reused,
// unless only files are read.
func (t *Thread) Host() Host { return trackedHost{t.host, t} }

type trackedHost struct {
	Host
	t *Thread
}

func (h trackedHost) Now() time.Time        { h.t.Vary(); return h.Host.Now() }
func (h trackedHost) Draw(n int64) int64    { h.t.Vary(); return h.Host.Draw(n) }
func (h trackedHost) DrawFraction() float64 { h.t.Vary(); return h.Host.DrawFraction() }

// Vary says that the running code has read something that may differ in another run.
func (t *Thread) Vary() { t.variations++ }

// stop is the panic that ends a piece of work; no script can catch it.
type stop struct{}

// abort blames the scripts' own line: where in the core a runaway loop happened to be tells nothing.
func (t *Thread) abort(message string) {
	t.pending = nil
	t.DoubtAt(t.ScriptSite(), message)
	panic(stop{})
}

// Charge counts memory against the budget. A native calls it before it allocates in proportion to an argument.
func (t *Thread) Charge(bytes int64) {
	if t.allocated += bytes; t.allocated > t.budget.Bytes || bytes < 0 {
		t.abort(fmt.Sprintf("stopped after allocating %d MB: is there a list or text that grows without end?", t.budget.Bytes>>20))
	}
}

// Spend counts steps against the budget, for a native that loops.
func (t *Thread) Spend(steps int) {
	if t.fuel -= steps; t.fuel < 0 {
		t.refuel(noPos)
	}
}

// CheckBudget looks at the clock now, for a native whose time no count of steps can stand for.
func (t *Thread) CheckBudget() { t.refuel(noPos) }

func (t *Thread) refuel(pos int32) {
	t.at(pos)
	t.steps += int64(fuelSteps - t.fuel)
	t.fuel = fuelSteps
	t.Charge(0)
	switch {
	case t.steps > t.budget.Steps:
		t.abort(fmt.Sprintf("stopped after %d steps: is there a loop that never ends?", t.budget.Steps))
	case t.ctx.Err() != nil:
		t.abort("the run was cancelled")
	case time.Now().After(t.deadline):
		t.abort(fmt.Sprintf("stopped after %s: is there a loop that never ends?", t.budget.Time))
	}
}

func (t *Thread) at(pos int32) {
	if pos != noPos {
		t.frames[t.depth].pos = pos
	}
}

// Outcome says how a piece of work ended.
type Outcome struct {
	Exception *Exception // what the script threw and did not catch
	IsStopped bool       // it ran out of budget, was cancelled, or met a fault of the interpreter's
	Allocated int64
}

// Do runs work that calls into scripts, under a budget. Calls to it must not nest.
func (t *Thread) Do(ctx context.Context, budget Budget, work func()) (outcome Outcome) {
	t.meter = meter{ctx: ctx, budget: budget, deadline: time.Now().Add(budget.Time)}
	t.fuel = fuelSteps
	phase, epoch, initializing := t.phase, t.epoch, t.initializing
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Exception:
			outcome.Exception = cause
		case stop:
			outcome.IsStopped = true
		default:
			outcome.IsStopped = true
			t.Doubt(fmt.Sprintf("the interpreter failed here: %v%s", cause, faultSite()))
		}
		t.doubtInterrupted(initializing)
		outcome.Allocated = t.allocated
		t.base, t.top, t.depth, t.resume, t.disposing, t.pending = 0, 0, 0, 0, false, nil
		t.phase, t.epoch, t.initializing = phase, epoch, nil
	}()
	work()
	return outcome
}

// invoke calls a function whose arguments are on the stack from base on.
func (t *Thread) invoke(f *Func, base int, pos int32) Value {
	t.at(pos)
	if f.code == nil {
		f.compile()
	}
	if f.shortcut != nil && !t.stack[base].O.isWatched {
		if result := f.shortcut(t, t.stack[base:base+f.argc]); result.O != Declined.O {
			t.top = base
			return result
		}
	}
	if t.fuel--; t.fuel < 0 {
		t.refuel(noPos)
	}
	top := base + f.slots
	if t.depth >= MaxDepth || top > stackSlots-stackMargin {
		t.abortRecursion()
	}
	for i := base + f.argc; i < top; i++ {
		t.stack[i] = Value{}
	}
	caller := t.base
	t.base, t.top = base, top
	t.depth++
	t.frames[t.depth].fn = f
	f.ranIn |= t.phase
	if t.Tracer != nil {
		t.Tracer.Enter(t, f, t.stack[base:base+f.argc])
	}
	result := f.code(t)
	if t.Tracer != nil {
		t.Tracer.Return(t, noPos, result)
	}
	t.depth--
	t.base, t.top = caller, base
	return result
}

func (t *Thread) push(args []Value) int {
	base := t.top
	t.top += copy(t.stack[base:], args)
	return base
}

// Call calls exactly this function, with this first.
func (t *Thread) Call(f *Func, args ...Value) Value { return t.invoke(f, t.push(args), noPos) }

// CallVirtual calls a method on a reference or box, the first argument, by that object's own type.
func (t *Thread) CallVirtual(f *Func, args ...Value) Value {
	switch receiver := args[0].O; receiver {
	case nil:
		t.nullReference(noPos)
	case unknownObject:
		return t.unknownReceiver(noPos, f)
	default:
		f = receiver.Type.Override(f)
	}
	return t.invokeOn(f, t.push(args), noPos)
}

// invokeOn is invoke for a receiver that may be a box, which a struct's method changes in place.
func (t *Thread) invokeOn(f *Func, base int, pos int32) Value {
	if f.Class.isBoxed {
		return t.invokeOnBox(f, base, pos)
	}
	return t.invoke(f, base, pos)
}

func (t *Thread) invokeOnBox(f *Func, base int, pos int32) Value {
	box := t.stack[base].O
	t.stack[base] = box.Fields[0]
	result := t.invoke(f, base, pos)
	if t.stack[base] != box.Fields[0] {
		t.Write(box)[0] = t.stack[base]
	}
	return result
}

// New constructs an object or struct.
func (t *Thread) New(ctor *Func, args ...Value) Value {
	base := t.push([]Value{{}})
	t.push(args)
	return t.construct(ctor, base, noPos)
}

func (t *Thread) construct(ctor *Func, base int, pos int32) Value {
	if ctor.Class.IsValue() {
		t.stack[base] = Value{}
		t.invoke(ctor, base, pos)
		return t.stack[base]
	}
	made := Ref(t.Allocate(ctor.Class))
	t.stack[base] = made
	// A native constructor may return another object, as a string's must.
	if result := t.invoke(ctor, base, pos); ctor.isNative && result.O != nil {
		return result
	}
	return made
}

// Callee returns the function that is running, which tells a native its type arguments.
func (t *Thread) Callee() *Func { return t.frames[t.depth].fn }

// Depth returns how many calls are in progress.
func (t *Thread) Depth() int { return t.depth }

// CallOriginal lets a native that replaces a member run that member's own code.
func (t *Thread) CallOriginal(args []Value) Value {
	f := t.Callee()
	if f.original == nil {
		f.original = &Func{Ref: f.Ref, Class: f.Class, program: f.program, part: f.part, argc: f.argc, field: -1, isPlain: true}
	}
	return t.Call(f.original, args...)
}

// Site is a place in a function.
type Site struct {
	Func *Func
	Pos  int32
}

// Caller returns the call in progress that lies skip frames out; Func is nil past the outermost.
func (t *Thread) Caller(skip int) Site {
	if skip >= t.depth {
		return Site{}
	}
	at := t.frames[t.depth-skip]
	return Site{Func: at.fn, Pos: at.pos}
}

// IsSource reports whether the site is in the shard's own code.
func (s Site) IsSource() bool {
	return s.Func != nil && !s.Func.isNative && s.Func.part != nil && s.Func.Origin() != symbols.Library
}

// Line returns the site's file and line. They are empty for a site that is not in source.
func (s Site) Line() (string, int) {
	if !s.IsSource() {
		return "", 0
	}
	return s.Func.part.Unit.Source.Path, s.Func.part.Line(s.Pos)
}

// RawHost returns the host itself, for its optional methods.
func (t *Thread) RawHost() Host { return t.host }
