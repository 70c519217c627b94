// Package wire is the stand-in player's connection. It records what the shard sends to the player, and delivers
// the player's replies.
package wire

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

type value = interp.Value

// maxSent bounds each list of an Outbox.
const maxSent = 1000

// Message is something that the player is told. It has either text or a cliloc number.
type Message struct {
	Text   string `json:"text,omitempty"`
	Cliloc int    `json:"cliloc,omitempty"`
	Args   string `json:"args,omitempty"`
	Hue    int    `json:"hue,omitempty"`
}

// Gump is a gump object of a run, and its layout.
type Gump struct {
	Object eval.Value
	Layout gump.Layout
}

// Outbox is what the player has been sent, in order.
type Outbox struct {
	Gumps    []Gump
	Messages []Message
}

// LayoutOf returns the layout with which a gump was last sent. It has no commands if the gump was not sent.
func (o Outbox) LayoutOf(object eval.Value) gump.Layout {
	for _, sent := range slices.Backward(o.Gumps) {
		if sent.Object.IsSameObject(object) {
			return sent.Layout
		}
	}
	return gump.Layout{}
}

// Wire is the connection of one run.
type Wire struct {
	Outbox Outbox

	thread     *interp.Thread
	compiler   *eval.Compiler
	netState   value
	origins    map[*interp.Object]interp.Site // where each gump entry was added
	lastPacket *gumpPacket
}

// New returns a wire to which no player is connected yet.
func New(t *interp.Thread, compiler *eval.Compiler) *Wire {
	return &Wire{thread: t, compiler: compiler, origins: map[*interp.Object]interp.Site{}}
}

// Stubs returns what the wire runs in place of the core's packets and sockets.
func Stubs() eval.Stubs[*Wire] {
	stubs := eval.Stubs[*Wire]{}
	stubs.Add(dialect.StubSend, (*Wire).send)
	stubs.Add(dialect.StubNewMessagePacket, (*Wire).newMessagePacket)
	stubs.Add(dialect.StubAddGumpEntry, (*Wire).addGumpEntry)
	stubs.Skip(dialect.StubGumpPacketInit)
	stubs.Add(dialect.StubNewGumpPacket, (*Wire).newGumpPacket)
	stubs.Add(dialect.StubAppendLayout, func(w *Wire, args []value) value { return w.appendLayout(" ", args) })
	stubs.Add(dialect.StubAppendLayoutNoSpace, func(w *Wire, args []value) value { return w.appendLayout("", args) })
	stubs.Add(dialect.StubWriteGumpStrings, (*Wire).writeStrings)
	stubs.Add(dialect.StubFlushGumpPacket, (*Wire).flush)
	return stubs
}

// newMessagePacket replaces the constructor of a message's packet. It picks the arguments by their names.
func (w *Wire) newMessagePacket(args []value) value {
	message := &Message{}
	for i, param := range w.thread.Callee().Params() {
		v := args[i+1]
		isText := param.Type.Primitive == symbols.String
		if v.IsUnknown() || isText && eval.IsUnknownText(v) {
			w.thread.MarkInexact("an unknown value is part of a message")
		}
		switch name := strings.ToLower(param.Name); {
		case isText && (name == "text" || name == "affix"):
			message.Text = eval.PlainText(v)
		case isText && name == "args":
			message.Args = eval.PlainText(v)
		case name == "number":
			message.Cliloc = v.Int()
		case name == "hue":
			message.Hue = v.Int()
		}
	}
	args[0].O.Data = message
	return value{}
}

// send puts a packet in the outbox. In a full list, it takes the place of the last one.
func (w *Wire) send(args []value) value {
	if len(args) < 2 || args[1].IsNull() {
		return value{}
	}
	outbox := &w.Outbox
	switch payload := args[1].O.Data.(type) {
	case *gumpPacket:
		sent := Gump{Object: eval.Wrap(nil, interp.Ref(payload.gump)), Layout: payload.layout}
		outbox.Gumps = append(outbox.Gumps[:min(len(outbox.Gumps), maxSent-1)], sent)
	case *Message:
		outbox.Messages = append(outbox.Messages[:min(len(outbox.Messages), maxSent-1)], *payload)
	}
	return value{}
}
