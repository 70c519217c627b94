package wire

import (
	"slices"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

const (
	clientVersion = `new("7.0.61.0")`
	everyFacet    = 0x3F
)

// Connect gives a mobile a client, as logging in does, but raises no Login event.
func (w *Wire) Connect(mobile interp.Value) *Client {
	c := w.open(mobile)
	w.set(mobile, dialect.MobileNetState, c.NetState)
	return c
}

// Absent returns the client of a player who is not connected.
func (w *Wire) Absent(mobile interp.Value) *Client { return &Client{Mobile: mobile, wire: w} }

// Attach is Connect without the setter of Mobile.NetState, so that no script hears of it.
func (w *Wire) Attach(mobile interp.Value) *Client {
	t := w.thread
	c := w.open(mobile)
	class := t.Universe.Lookup(dialect.Mobile)
	for _, field := range class.Fields() {
		if !field.IsStatic() && field.Type() == c.NetState.O.Type.Symbol {
			t.Write(mobile.O)[t.Type(class).Slot(field)] = c.NetState
		}
	}
	return c
}

// open makes a NetState as the server's listener does, and leaves it as the packets of a login would.
func (w *Wire) open(mobile value) *Client {
	t := w.thread
	if !eval.IsObject(mobile) {
		t.Stop("there is no player to connect")
	}
	state := w.newNetState()
	c := &Client{Mobile: mobile, NetState: state, wire: w}
	w.clients = append(w.clients, c)
	if start := eval.Method(state.O.Type, dialect.StartNetState); start != nil {
		// All that Start does with unknown things is to wait for bytes, which the wire delivers itself.
		t.Unnoted(func() { t.Call(start, state) })
	}
	if version, isFound := state.O.Type.Symbol.Inherited(dialect.ClientVersion.Name); isFound {
		w.set(state, dialect.ClientVersion, w.compiler.EvalIn(t, version.Scope(), clientVersion, version.Type()))
	}
	w.set(state, dialect.ClientFlags, interp.Int(everyFacet))
	for _, flag := range dialect.LoginFlags {
		w.set(state, flag, interp.Bool(true))
	}
	w.set(state, dialect.NetStateAccount, w.coreMember(mobile.O, dialect.MobileAccount))
	w.set(state, dialect.NetStateMobile, mobile)
	return c
}

func (w *Wire) newNetState() value {
	t := w.thread
	class := t.Universe.Lookup(dialect.NetState)
	if state := w.newOnSocket(class, true); eval.IsObject(state) {
		return state
	}
	if class == nil || eval.DefaultConstructor(class) == nil {
		t.Stop("the core has no NetState that can be made from a socket")
	}
	state := t.Allocate(t.Type(class))
	eval.Construct(t, state, t.Func(symbols.Ref{Member: eval.DefaultConstructor(class), In: class}))
	return interp.Ref(state)
}

// newOnSocket calls the constructor of a class that takes a socket, or else, if mayWrap, one that takes an object
// which does. The other arguments, such as the message pump, are unknown. It returns null if there is none.
func (w *Wire) newOnSocket(class *symbols.Type, mayWrap bool) value {
	if class == nil || !dialect.IsCore(class) {
		return value{}
	}
	t := w.thread
	for _, ctor := range class.Constructors() {
		args := make([]value, len(ctor.Params()))
		for i, param := range ctor.Params() {
			switch {
			case param.Type.IsLibrary("System.Net.Sockets", "Socket"):
				args[i] = interp.Ref(t.Allocate(t.Type(param.Type)))
			case mayWrap && i == 0:
				args[i] = w.newOnSocket(param.Type, false)
			default:
				args[i] = interp.Unknown
			}
		}
		if slices.ContainsFunc(args, eval.IsObject) {
			return t.New(t.Func(symbols.Ref{Member: ctor, In: class}), args...)
		}
	}
	return value{}
}

// set assigns a property or field of one of the core's classes, if this fork has it.
func (w *Wire) set(object value, member dialect.Member, v value) {
	t := w.thread
	ref, isFound := t.Universe.Lookup(member.Class).Inherited(member.Name)
	switch {
	case !isFound || ref.IsStatic():
	case ref.Kind == symbols.Field:
		t.Write(object.O)[t.Type(ref.In).Slot(ref.Member)] = v
	case ref.Setter != nil:
		t.CallVirtual(t.Func(ref.With(ref.Setter)), object, v)
	}
}

// FillPools initialises the classes that keep buffers for packets. Call it at the end of the boot,
// or else every run would fill those pools again.
func (w *Wire) FillPools() {
	for _, name := range dialect.PacketClasses {
		if class := w.thread.Universe.Lookup(name); class != nil {
			w.thread.Try(func() { w.thread.Statics(w.thread.Type(class)) })
		}
	}
}

// IsConnected reports whether the server still has the connection open.
func (c *Client) IsConnected() bool {
	if c.NetState.IsNull() {
		return false
	}
	running := c.wire.coreMember(c.NetState.O, dialect.NetStateRunning)
	return running.IsUnknown() || running.Bool()
}

// Disconnect closes the connection, and has the server clear it away.
func (c *Client) Disconnect() {
	w := c.wire
	w.thread.Invoke(w.compiler.Eval(w.thread, dialect.DisconnectCode), c.NetState)
	w.Pump()
	if w.coreMember(c.Mobile.O, dialect.MobileNetState) == c.NetState {
		w.set(c.Mobile, dialect.MobileNetState, value{}) // some cores leave this to their listener
	}
	c.Screen = Screen{}
}
