package sim

import (
	"strings"

	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// Message is something that the player is told. It has either text or a cliloc number.
type Message struct {
	Text   string `json:"text,omitempty"`
	Cliloc int    `json:"cliloc,omitempty"`
	Args   string `json:"args,omitempty"`
	Hue    int    `json:"hue,omitempty"`
}

// SentGump is a gump that reached the stand-in's connection.
type SentGump struct {
	Object *interp.Object
	Layout gump.Layout
}

// Outbox is what the stand-in's connection has been sent, in order.
type Outbox struct {
	Gumps    []SentGump
	Messages []Message
}

// maxSent bounds each list of an Outbox.
const maxSent = 1000

// keepMessage stands for the constructor of a message's packet, and keeps its arguments by their names.
func keepMessage(m *machine, args []value) value {
	message := &Message{}
	for i, param := range m.Callee().Params() {
		v := args[i+1]
		isText := param.Type.Primitive == symbols.String
		if v.IsUnknown() || isText && IsUnknownText(v) {
			m.MarkInexact("an unknown value is part of a message")
		}
		switch name := strings.ToLower(param.Name); {
		case isText && (name == "text" || name == "affix"):
			message.Text = PlainText(v)
		case isText && name == "args":
			message.Args = PlainText(v)
		case name == "number":
			message.Cliloc = v.Int()
		case name == "hue":
			message.Hue = v.Int()
		}
	}
	args[0].O.Data = message
	return value{}
}

func send(m *machine, args []value) value {
	if m.run == nil || len(args) < 2 || args[1].IsNull() {
		return value{}
	}
	outbox := &m.run.Outbox
	switch payload := args[1].O.Data.(type) {
	case *sheet:
		outbox.Gumps = append(outbox.Gumps[:min(len(outbox.Gumps), maxSent-1)], SentGump{Object: payload.gump, Layout: payload.layout})
	case *Message:
		outbox.Messages = append(outbox.Messages[:min(len(outbox.Messages), maxSent-1)], *payload)
	}
	return value{}
}

// Connect gives the stand-in player a connection that records what it is sent, and returns that NetState.
func (r *Run) Connect() value {
	if !r.connection.IsNull() {
		return r.connection
	}
	class := r.Universe.Lookup(netStateClass)
	player := r.Player()
	if class == nil || player.IsNull() || player.IsUnknown() {
		r.MarkInexact("the core has no NetState for the player")
		return interp.Unknown
	}
	defer r.quietly()()
	state := r.Allocate(r.Type(class))
	r.connection = interp.Ref(state)
	for _, field := range class.Fields() {
		if !field.IsStatic() {
			state.Fields[state.Type.Slot(field)] = r.connectionField(field, player)
		}
	}
	if ref, hasVersion := class.Inherited("Version"); hasVersion && ref.Setter != nil {
		r.Try(func() {
			r.Call(r.Func(ref.With(ref.Setter)), r.connection, r.evaluate(ref.Scope(), `new("7.0.61.0")`, ref.Type()))
		})
	}
	// The property's setter would log the player in to the world.
	mobile := r.Universe.Lookup(mobileClass)
	for _, field := range mobile.Fields() {
		if field.Type() == class && !field.IsStatic() {
			r.Write(player.O)[r.Type(mobile).Slot(field)] = r.connection
		}
	}
	return r.connection
}

// connectionField returns what the constructor, which needs a socket, would leave in a field.
func (r *Run) connectionField(field *symbols.Member, player value) value {
	t, name := field.Type(), strings.ToLower(field.Name)
	switch {
	case t.FullName() == mobileClass:
		return player
	case t.Primitive == symbols.Bool:
		return interp.Bool(strings.HasSuffix(name, "running"))
	case t.Primitive == symbols.Int && strings.HasSuffix(name, "updaterange"):
		return interp.Int(18)
	case t.Primitive == symbols.String:
		return r.NewString("127.0.0.1")
	case t.IsLibrary("System.Net", "IPAddress"):
		return r.evaluate(nil, readyMade[t.FullName()], t)
	case t.Name == "Socket":
		return interp.Ref(r.Allocate(r.Type(t)))
	case t.Kind == symbols.Class && t.Origin == symbols.Library:
		if ctor := r.Type(t).Method(symbols.ConstructorName); ctor != nil {
			return r.New(ctor)
		}
	}
	return value{}
}
