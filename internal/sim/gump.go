package sim

import (
	"strings"

	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// OpenGump constructs the run's class with inputs for its arguments, and has it lay itself out.
// If that fails, the layout is what there was by then.
func (r *Run) OpenGump(ctor *symbols.Member) (opened Gump, isComplete bool) {
	t := r.thread
	f := t.Func(symbols.Ref{Member: ctor, In: r.ClosedClass()})
	send := frameworkSend(f.Class)
	var object *interp.Object
	isComplete = r.attempt(func() {
		if send != nil {
			r.inputs.Connect()
		}
		args := r.inputs.Arguments(f)
		object = t.Allocate(f.Class)
		t.Call(f, append([]interp.Value{interp.Ref(object)}, args...)...)
		r.addEntries(object, send)
	})
	if object == nil {
		return Gump{}, false
	}
	opened.Object = eval.Wrap(f.Class, interp.Ref(object))
	opened.Layout = r.wire.Outbox.LayoutOf(opened.Object)
	if opened.Layout.Commands == nil {
		opened.Layout = r.CompileGump(opened.Object)
	}
	return opened, isComplete
}

// addEntries runs the method to which a gump's constructor leaves its layout, if there is one.
func (r *Run) addEntries(object *interp.Object, send *interp.Func) {
	t := r.thread
	if addLayout := layoutMethod(object.Type); addLayout != nil {
		t.CallVirtual(addLayout, interp.Ref(object))
	} else if send != nil && r.wire.CountEntries(object) == 0 {
		t.CallVirtual(send, interp.Ref(object))
	} else if build := r.host.DelayedCall(object); !build.IsNull() && r.wire.CountEntries(object) == 0 {
		// Some frameworks build on the next tick, once the subclass's constructor has finished.
		t.Invoke(build)
	}
}

// layoutMethod returns the AddGumpLayout of a BaseGump, which may be in any namespace, or nil.
func layoutMethod(class *interp.Type) *interp.Func {
	for at := class.Symbol; at != nil; at = at.Base() {
		if strings.HasSuffix(dialect.AddGumpLayout.Class, "."+at.Name) {
			return eval.Method(class.Program().Type(at), dialect.AddGumpLayout)
		}
	}
	return nil
}

// frameworkSend returns the public virtual Send() in which a gump of some frameworks lays itself out, or nil.
func frameworkSend(class *interp.Type) *interp.Func {
	if f := eval.Method(class, dialect.FrameworkSend); f != nil && f.IsVirtual() && f.Modifiers.Has(syntax.Public) {
		return f
	}
	return nil
}

// CompileGump has the core lay out a gump, as it does for a client. If that fails, the layout is what had been written.
func (r *Run) CompileGump(object Value) gump.Layout {
	_, this := eval.Unwrap(object)
	return r.wire.Compile(this.O, r.isStopped, r.attempt)
}

// Reply answers a gump as the player. Sent then gives what the answer caused.
func (r *Run) Reply(to Gump, reply Reply) (isComplete bool) {
	_, this := eval.Unwrap(to.Object)
	r.wire.Outbox = Outbox{}
	return r.attempt(func() {
		r.inputs.Connect()
		r.wire.Reply(this.O, reply)
	})
}
