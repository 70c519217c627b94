package sim

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/packet"
	"artificers-scrollwork/internal/sim/eval"
	"artificers-scrollwork/internal/sim/wire"
)

// Message is something that the player is told. It has either text or a cliloc number.
type Message struct {
	Text   string `json:"text,omitempty"`
	Cliloc int    `json:"cliloc,omitempty"`
	Args   string `json:"args,omitempty"`
	Hue    int    `json:"hue,omitempty"`
}

// Gump is a gump object of a run, and its layout.
type Gump struct {
	Object Value  // null for a packet that a script wrote itself
	Ref    string // what a reply calls it; set only by OpenGumps
	Layout gump.Layout
	Added  []*Added // for each command; nil for a flag such as nomove

	sent wire.Event
}

func gumpOf(sent wire.Event) Gump {
	layout := sent.Packet.(packet.Gump).Layout
	return Gump{Object: eval.Wrap(nil, sent.Object), Layout: layout, Added: sent.Added, sent: sent}
}

// Outbox is what the player has been sent, in order.
type Outbox struct {
	Gumps    []Gump
	Messages []Message
}

// LayoutOf returns the layout with which a gump was last sent. It has no commands if the gump was not sent.
func (o Outbox) LayoutOf(object Value) gump.Layout {
	for _, sent := range slices.Backward(o.Gumps) {
		if sent.Object.IsSameObject(object) {
			return sent.Layout
		}
	}
	return gump.Layout{}
}

// Sent returns what the player has been sent since the last Reply or Trace began.
func (r *Run) Sent() (sent Outbox) {
	events := r.stepEvents
	if client := r.inputs.Client(); client != nil {
		events = client.Events()
	}
	for _, event := range events {
		switch p := event.Packet.(type) {
		case packet.Gump:
			sent.Gumps = append(sent.Gumps, gumpOf(event))
		case packet.Message:
			message := Message{Text: cmp.Or(p.Text, p.Affix), Cliloc: p.Cliloc, Args: p.Args, Hue: p.Hue}
			sent.Messages = append(sent.Messages, message)
		}
	}
	return sent
}
