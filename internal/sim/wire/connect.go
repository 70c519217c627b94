package wire

import (
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// NetState returns the player's connection, which is null until Connect.
func (w *Wire) NetState() interp.Value { return w.netState }

// Connect gives a player a NetState that has no socket, and returns it.
func (w *Wire) Connect(player interp.Value) interp.Value {
	t := w.thread
	class := t.Universe.Lookup(dialect.NetState)
	if class == nil || !eval.IsObject(player) {
		t.MarkInexact("the core has no NetState for the player")
		return interp.Unknown
	}
	state := t.Allocate(t.Type(class))
	w.netState = interp.Ref(state)
	for _, field := range class.Fields() {
		if !field.IsStatic() {
			state.Fields[state.Type.Slot(field)] = w.initialValue(field, player)
		}
	}
	if version, isFound := class.Inherited(dialect.ClientVersion.Name); isFound && version.Setter != nil {
		t.Try(func() {
			number := w.compiler.EvalIn(t, version.Scope(), `new("7.0.61.0")`, version.Type())
			t.Call(t.Func(version.With(version.Setter)), w.netState, number)
		})
	}
	// The field is written directly, because the setter of Mobile.NetState would log the player in.
	mobile := t.Universe.Lookup(dialect.Mobile)
	for _, field := range mobile.Fields() {
		if field.Type() == class && !field.IsStatic() {
			t.Write(player.O)[t.Type(mobile).Slot(field)] = w.netState
		}
	}
	return w.netState
}

// initialValue returns what NetState's constructor, which needs a socket, would leave in a field.
func (w *Wire) initialValue(field *symbols.Member, player value) value {
	t := w.thread
	name := strings.ToLower(field.Name)
	switch of := field.Type(); {
	case of.FullName() == dialect.Mobile:
		return player
	case of.Primitive == symbols.Bool:
		return interp.Bool(strings.HasSuffix(name, "running"))
	case of.Primitive == symbols.Int && strings.HasSuffix(name, "updaterange"):
		return interp.Int(18)
	case of.Primitive == symbols.String:
		return t.NewString("127.0.0.1")
	case of.IsLibrary("System.Net", "IPAddress"):
		return w.compiler.EvalIn(t, nil, "System.Net.IPAddress.Loopback", of)
	case of.Name == "Socket":
		return interp.Ref(t.Allocate(t.Type(of)))
	case of.Kind == symbols.Class && of.Origin == symbols.Library:
		if ctor := t.Type(of).Method(symbols.ConstructorName); ctor != nil {
			return t.New(ctor)
		}
	}
	return value{}
}
