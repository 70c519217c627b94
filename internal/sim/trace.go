package sim

import (
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
	"artificers-scrollwork/internal/sim/trace"
)

// Trace is the record of a method's run, and of the callbacks that were run after it.
type Trace struct {
	Entry      *Call // the traced method's own call; nil if the run did not get that far
	IsComplete bool  // all that was run got to its end

	run      *Run
	recorder *trace.Recorder
}

// Trace runs a method of the run's class with inputs for this and its arguments, and records what it does.
func (r *Run) Trace(method symbols.Ref, listener Listener) *Trace {
	f := r.thread.Func(method)
	class := r.thread.Type(r.ClosedClass())
	t := &Trace{run: r, recorder: trace.NewRecorder(r.thread, listener)}
	t.IsComplete = r.attempt(func() {
		client := r.inputs.Connect()
		args := r.inputs.ThisAndArguments(class, f)
		client.Take()
		t.record(t.recorder.Root, func() { r.thread.Call(f, args...) })
	})
	t.Entry = t.recorder.Under(t.recorder.Root, method.Member)
	return t
}

func (t *Trace) record(caller *Call, work func()) {
	t.run.inputs.OnRead = t.recorder.ReadInput
	defer func() { t.run.inputs.OnRead = nil }()
	t.recorder.Record(caller, work)
}

// CallsOf lists the calls of a member, in the order in which their paths were first taken.
func (t *Trace) CallsOf(m *symbols.Member) []*Call { return t.recorder.CallsOf(m) }

// Under returns the first call of a method, or of an override of it, that a call led to. Both may be nil.
func (t *Trace) Under(call *Call, m *symbols.Member) *Call { return t.recorder.Under(call, m) }

// RunMethod calls a method of the object that a constructor's call made, as the server would later. The method's
// parameters become inputs, and it returns their keys.
func (t *Trace) RunMethod(made *Call, method *symbols.Member) (keys []string) {
	class := made.Operand(0).Class()
	if class == nil {
		return nil
	}
	_, this := eval.Unwrap(made.Operand(0))
	f := t.run.thread.Func(symbols.Ref{Member: method, In: class.Ancestor(method.Owner)})
	return t.runLater(made, f, len(f.Params()), func(args []interp.Value) {
		t.run.thread.Call(f, append([]interp.Value{this}, args...)...)
	})
}

// RunDelegate is RunMethod for a delegate that is one of a call's operands. The call's state arguments
// fill the delegate's last parameters.
func (t *Trace) RunDelegate(given *Call, operand int) (keys []string) {
	class := given.Operand(operand).Class()
	if class == nil {
		return nil
	}
	var states []interp.Value
	for i, param := range given.Member.Params() {
		if strings.HasPrefix(param.Name, dialect.StateParameter) {
			_, state := eval.Unwrap(given.Operand(i + 1))
			states = append(states, state)
		}
	}
	invoke, isDelegate := class.Inherited("Invoke")
	if !isDelegate || len(states) > len(invoke.Params()) {
		return nil
	}
	_, delegate := eval.Unwrap(given.Operand(operand))
	return t.runLater(given, t.run.thread.Func(invoke), len(invoke.Params())-len(states), func(args []interp.Value) {
		t.run.thread.Invoke(delegate, append(args, states...)...)
	})
}

// runLater makes inputs of the first count parameters of f, and records the call as made by caller.
func (t *Trace) runLater(caller *Call, f *interp.Func, count int, call func([]interp.Value)) (keys []string) {
	t.IsComplete = t.run.attempt(func() {
		var args []interp.Value
		for i, param := range f.Params()[:count] {
			args = append(args, t.run.inputs.Input(param.Name, f.ParamType(i)))
			keys = append(keys, param.Name)
		}
		t.record(caller, func() { call(args) })
	})
	return keys
}

// InputsFor returns the inputs that give another run a value like a call's argument under a key. An object is
// described by its class and by what this run set on it, so what the scripts did to it since is lost.
func (r *Run) InputsFor(key string, argument Value) (set map[string]string) {
	of, v := eval.Unwrap(argument)
	r.thread.Do(r.ctx, runBudget, func() { set = r.inputs.Reproduce(key, of, v) })
	return set
}
