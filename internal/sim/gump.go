package sim

import (
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
	"artificers-scrollwork/internal/sim/wire"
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
	r.hadPlayer = r.inputs.HasPlayer()
	opened, isSent := r.lastSent(eval.Wrap(f.Class, interp.Ref(object)))
	if !isSent {
		opened = r.SendGump(opened.Object)
	}
	return opened, isComplete
}

// addEntries runs the method to which a gump's constructor leaves its layout, if there is one.
func (r *Run) addEntries(object *interp.Object, send *interp.Func) {
	t := r.thread
	if addLayout := layoutMethod(object.Type); addLayout != nil {
		t.CallVirtual(addLayout, interp.Ref(object))
	} else if send != nil && r.wire.CountEntries(interp.Ref(object)) == 0 {
		t.CallVirtual(send, interp.Ref(object))
	} else if build := r.host.DelayedCall(object); !build.IsNull() && r.wire.CountEntries(interp.Ref(object)) == 0 {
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

// SendGump sends a gump to the player. If that fails, the layout is what had been written.
func (r *Run) SendGump(object Value) Gump {
	_, this := eval.Unwrap(object)
	var client *wire.Client
	r.attempt(func() { client = r.inputs.ConnectViewer() })
	if client != nil {
		client.Show(this, r.isStopped, r.attempt)
	}
	sent, _ := r.lastSent(object)
	return sent
}

// lastSent finds the layout with which a gump was last sent.
func (r *Run) lastSent(object Value) (found Gump, isSent bool) {
	if client := r.inputs.Client(); client != nil {
		_, this := eval.Unwrap(object)
		if event, isSent := client.LastSent(this); isSent {
			found = gumpOf(event)
		}
	}
	found.Object = object
	return found, found.sent.Packet != nil
}
