package wire

import (
	"fmt"
	"slices"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client/packet"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// handlerOf returns the shard's PacketHandler for a packet's id, or null.
func (c *Client) handlerOf(id byte) value {
	t := c.wire.thread
	if own := eval.Method(c.NetState.O.Type, dialect.NetStateHandler); own != nil && !own.IsStatic() {
		return t.CallVirtual(own, c.NetState, interp.Int(id))
	}
	if shared := eval.StaticMethod(t, dialect.SharedHandler); shared != nil {
		return t.Call(shared, interp.Int(id))
	}
	return value{}
}

// send hands a packet to the shard's handler for it, as the message pump does. It applies no throttle,
// since a throttle only makes a real client's packet wait.
func (c *Client) send(data []byte) {
	t := c.wire.thread
	if !c.IsConnected() {
		return
	}
	handler := c.handlerOf(data[0])
	var newReader *interp.Func
	if class := t.Universe.Lookup(dialect.NewPacketReader.Class); class != nil {
		newReader = eval.Method(t.Type(class), dialect.NewPacketReader)
	}
	if !eval.IsObject(handler) || newReader == nil {
		t.MarkInexact(fmt.Sprintf("no handler of the client's packet 0x%02X was found in the core", data[0]))
		return
	}
	buffer := t.NewBytes(data)
	hasFixedSize := c.wire.coreMember(handler.O, dialect.HandlerLength).N != 0
	reader := t.New(newReader, buffer, interp.Int(len(data)), interp.Bool(hasFixedSize))
	t.Invoke(c.wire.coreMember(handler.O, dialect.HandlerCallback), c.NetState, reader)
}

// DoubleClick uses an item or mobile.
func (c *Client) DoubleClick(serial packet.Serial) { c.send(packet.DoubleClick(serial)) }

// SingleClick asks for the name of an item or mobile.
func (c *Client) SingleClick(serial packet.Serial) { c.send(packet.SingleClick(serial)) }

// Say speaks, or gives a command.
func (c *Client) Say(text string, keywords ...int) { c.send(packet.Say(text, keywords)) }

// OpenMenu asks for the context menu of an item or mobile.
func (c *Client) OpenMenu(serial packet.Serial) {
	c.Menu = nil
	c.send(packet.OpenMenu(serial))
}

// QueryTooltip asks for a tooltip, which the server sends only for what the player can see.
func (c *Client) QueryTooltip(serial packet.Serial) { c.send(packet.QueryTooltip(serial)) }

// Tooltip returns the tooltip of an item or mobile, whether or not the player can see it. It leaves no event.
func (c *Client) Tooltip(entity interp.Value) (tooltip packet.Tooltip, isSent bool) {
	w := c.wire
	earlier := c.Take()
	defer func() { c.events = append(earlier, c.events...) }()
	w.thread.Invoke(w.compiler.Eval(w.thread, dialect.SendTooltipCode), entity, c.Mobile)
	c.events = slices.DeleteFunc(c.events, func(event Event) bool {
		sent, isTooltip := event.Packet.(packet.Tooltip)
		if isTooltip {
			tooltip = sent
			isSent = true
		}
		return isTooltip
	})
	return tooltip, isSent
}

// Lift picks up some of an item.
func (c *Client) Lift(serial packet.Serial, amount int) { c.send(packet.Lift(serial, amount)) }

// Drop drops the lifted item on a container, item or mobile, or on packet.Ground.
func (c *Client) Drop(serial packet.Serial, at packet.Point, onto packet.Serial) {
	handler := c.handlerOf(packet.DropID)
	hasGrid := eval.IsObject(handler) && c.wire.coreMember(handler.O, dialect.HandlerLength).N == packet.DropSize
	c.send(packet.Drop(serial, at, onto, hasGrid))
}

// Equip puts the lifted item on a mobile.
func (c *Client) Equip(serial packet.Serial, layer int, wearer packet.Serial) {
	c.send(packet.Equip(serial, layer, wearer))
}

// Walk turns to a direction, or takes a step if the player faces it already.
func (c *Client) Walk(direction int) { c.send(packet.Walk(direction)) }

// Attack attacks a mobile.
func (c *Client) Attack(serial packet.Serial) { c.send(packet.Attack(serial)) }

// SetWarMode enters or leaves war mode.
func (c *Client) SetWarMode(isAtWar bool) { c.send(packet.WarMode(isAtWar)) }

// UseSkill uses a skill, by its number.
func (c *Client) UseSkill(skill int) { c.send(packet.UseSkill(skill)) }

// Cast casts a spell, by its number from 1.
func (c *Client) Cast(spell int) { c.send(packet.Cast(spell)) }

// answer takes something off the screen, and sends the packet that answers it.
func answer[T any](c *Client, shown **T, name string, write func(T) []byte) error {
	if *shown == nil {
		return errs.BadInputf("the player has no %s to answer", name)
	}
	data := write(**shown)
	*shown = nil
	c.send(data)
	return nil
}

// TargetObject answers the cursor with an item or mobile.
func (c *Client) TargetObject(serial packet.Serial, at packet.Point, graphic int) error {
	return answer(c, &c.Cursor, "cursor", func(cursor packet.Target) []byte { return cursor.Pick(serial, at, graphic) })
}

// TargetGround answers the cursor with a place: the land if graphic is 0, and else a static.
func (c *Client) TargetGround(at packet.Point, graphic int) error {
	return c.TargetObject(0, at, graphic)
}

// CancelTarget puts the cursor away.
func (c *Client) CancelTarget() error { return answer(c, &c.Cursor, "cursor", packet.Target.Cancel) }

// Answer answers the prompt.
func (c *Client) Answer(text string) error {
	return answer(c, &c.Prompt, "prompt", func(prompt packet.Prompt) []byte { return prompt.Answer(text) })
}

// CancelPrompt dismisses the prompt.
func (c *Client) CancelPrompt() error { return answer(c, &c.Prompt, "prompt", packet.Prompt.Cancel) }

// PickMenu picks an entry of the context menu, by its place from 0.
func (c *Client) PickMenu(place int) error {
	if c.Menu != nil && (place < 0 || place >= len(c.Menu.Entries)) {
		return errs.BadInputf("the menu has only %d entries", len(c.Menu.Entries))
	}
	return answer(c, &c.Menu, "menu", func(menu packet.ContextMenu) []byte { return menu.Pick(menu.Entries[place]) })
}

// PickOldMenu picks an entry of the old-style menu, by its place from 0. Any other number closes the menu.
func (c *Client) PickOldMenu(place int) error {
	return answer(c, &c.OldMenu, "menu", func(menu packet.OldMenu) []byte { return menu.Pick(place) })
}

// Buy orders from the vendor's list.
func (c *Client) Buy(orders []packet.Order) error {
	if c.Shop == nil || c.Shop.IsSelling {
		return errs.BadInputf("no vendor has shown the player what it sells")
	}
	return answer(c, &c.Shop, "list", func(shop Shop) []byte { return packet.Buy(shop.Vendor, orders) })
}

// Sell sells from the vendor's list.
func (c *Client) Sell(orders []packet.Order) error {
	if c.Shop == nil || !c.Shop.IsSelling {
		return errs.BadInputf("no vendor has shown the player what it buys")
	}
	return answer(c, &c.Shop, "list", func(shop Shop) []byte { return packet.Sell(shop.Vendor, orders) })
}
