package wire

import (
	"fmt"
	"slices"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/packet"
	"artificers-scrollwork/internal/csharp/interp"
)

// maxEvents bounds what a client keeps between two calls of Take.
const maxEvents = 5000

// Event is a packet that a client was sent.
type Event struct {
	Packet packet.Packet // a gump's layout has its Origins
	Origin src.Location  // the innermost line of the scripts that sent it
	Object interp.Value  // of a gump: the object, or null for a packet that a script wrote itself
	Class  string        // the full name of Object's class
	Added  []*Added      // of a gump: how each command was added; nil for a flag such as nomove
}

// Shop is a vendor's list.
type Shop struct {
	Vendor    packet.Serial
	IsSelling bool // the player sells
	Offers    []packet.Offer
}

// Screen is what a client shows that the player can answer. Only the client changes it, and never in place.
type Screen struct {
	Gumps   []Event // oldest first
	Cursor  *packet.Target
	Prompt  *packet.Prompt
	Menu    *packet.ContextMenu
	OldMenu *packet.OldMenu
	Shop    *Shop
}

// IsEmpty reports whether there is no gump, cursor, prompt or question.
func (s Screen) IsEmpty() bool {
	return len(s.Gumps) == 0 && s.Cursor == nil && s.Prompt == nil && s.OldMenu == nil
}

// Client is one player's end of a connection.
type Client struct {
	Screen
	Mobile, NetState interp.Value

	wire   *Wire
	events []Event

	// A vendor's list comes in three packets: the goods, their prices, and the window.
	goods  []packet.Item
	offers []packet.Offer
}

// Events returns what the client has been sent since the last Take, in order.
func (c *Client) Events() []Event { return c.events }

// Take returns the Events, and forgets them.
func (c *Client) Take() []Event {
	events := c.events
	c.events = nil
	return events
}

func (c *Client) receive(event Event) {
	if len(c.events) < maxEvents {
		c.events = append(c.events, event)
	} else {
		c.wire.thread.MarkInexact(fmt.Sprintf("the player was sent more than %d things at once", maxEvents))
	}
	switch p := event.Packet.(type) {
	case packet.Gump:
		c.closeGump(p)
		c.Gumps = append(c.Gumps, event)
	case packet.CloseGump:
		c.closeGumps(func(open packet.Gump) bool { return open.TypeID == p.TypeID })
	case packet.Target:
		c.Cursor = &p
	case packet.CancelTarget:
		c.Cursor = nil
	case packet.Prompt:
		c.Prompt = &p
	case packet.ContextMenu:
		c.Menu = &p
	case packet.OldMenu:
		c.OldMenu = &p
	case packet.Contents:
		c.goods = p.Items
	case packet.BuyList:
		c.offers = withGoods(p, c.goods)
	case packet.Container:
		if p.GumpID == packet.ShopGump {
			c.Shop = &Shop{Vendor: p.Serial, Offers: c.offers}
		}
	case packet.SellList:
		c.Shop = &Shop{Vendor: p.Vendor, IsSelling: true, Offers: p.Offers}
	}
}

func (c *Client) closeGump(g packet.Gump) {
	c.closeGumps(func(open packet.Gump) bool { return open.Serial == g.Serial && open.TypeID == g.TypeID })
}

func (c *Client) closeGumps(isClosed func(packet.Gump) bool) {
	c.Gumps = slices.DeleteFunc(slices.Clone(c.Gumps), func(open Event) bool {
		return isClosed(open.Packet.(packet.Gump))
	})
}

// withGoods completes a vendor's offers from the contents of its pack.
func withGoods(list packet.BuyList, goods []packet.Item) []packet.Offer {
	offers := slices.Clone(list.Offers[:min(len(list.Offers), len(goods))])
	for i := range offers {
		item := goods[len(goods)-1-i]
		offers[i].Serial = item.Serial
		offers[i].Graphic = item.Graphic
		offers[i].Hue = item.Hue
		offers[i].Amount = item.Amount
	}
	return offers
}
