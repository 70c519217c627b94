package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/client/packet"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/wire"
)

// This file has the steps that answer what the server has put on the screen.

// nothingToAnswer says that the screen lacks what a step answers, and what it has instead.
func (s *Stage) nothingToAnswer(what string) error {
	c := s.me().client
	hint := "; one that a timer sends needs a wait first"
	switch {
	case c.Cursor != nil:
		hint = "; a cursor is waiting, which the step target answers"
	case c.Prompt != nil:
		hint = "; a prompt is waiting, which the step answer answers"
	case c.OldMenu != nil:
		hint = "; a question is waiting, which the step choose answers"
	case len(c.Gumps) > 0:
		hint = "; a gump is open, which the step reply answers"
	case slices.ContainsFunc(s.me().heard, func(event Event) bool { return event.Type == MessageEvent }):
		hint = "; " + summary(s.me().heard)
	}
	return errors.New("the player has no " + what + hint)
}

func (s *Stage) target(a Action) error {
	c, err := s.connection()
	switch {
	case err != nil:
		return err
	case c.Cursor == nil:
		return s.nothingToAnswer("target cursor")
	case a.IsNone:
		return c.CancelTarget()
	case a.Ref == ground && !c.Cursor.AllowsGround:
		return errors.New("this cursor cannot pick the ground; target an item or mobile, or none")
	case a.Ref == ground:
		return c.TargetGround(s.beside(a.At), 0)
	}
	return s.withObject(a, func(c *wire.Client, object *interp.Object) error {
		return c.TargetObject(s.serialOf(object), s.pointOf(object), s.artOf(object))
	})
}

// GumpRefs returns what a reply calls each open gump, oldest first. The newest of a class has no number.
func GumpRefs(open []wire.Event) []string {
	names := mapped(open, func(each wire.Event) string { return cmp.Or(dialect.ShortName(each.Class), "Gump") })
	slices.Reverse(names)
	refs := numbered(names)
	slices.Reverse(refs)
	return refs
}

func (s *Stage) reply(a Action) error {
	c, err := s.connection()
	if err != nil {
		return err
	}
	if len(c.Gumps) == 0 {
		return s.nothingToAnswer("open gump")
	}
	at := len(c.Gumps) - 1
	if a.Ref != "" {
		refs := GumpRefs(c.Gumps)
		at = indexOfRef(refs, dialect.ShortName(a.Ref))
		if at < 0 {
			return fmt.Errorf("no %s is open; the open gumps are %s", shortened(a.Ref), strings.Join(refs, ", "))
		}
	}
	c.Reply(c.Gumps[at], a.Reply)
	return nil
}

func (s *Stage) answer(a Action) error {
	c, err := s.connection()
	switch {
	case err != nil:
		return err
	case c.Prompt == nil:
		return s.nothingToAnswer("prompt")
	case a.IsNone:
		return c.CancelPrompt()
	}
	return c.Answer(a.Text)
}

func (s *Stage) choose(a Action) error {
	c, err := s.connection()
	switch {
	case err != nil:
		return err
	case c.OldMenu == nil:
		return s.nothingToAnswer("question")
	case !a.IsNone && (*a.Number < 0 || *a.Number >= len(c.OldMenu.Entries)):
		return fmt.Errorf("the question has no answer %d; it has %s", *a.Number, listEntries(answersOf(*c.OldMenu)))
	}
	return c.PickOldMenu(numberOr(a.Number, -1))
}

func (s *Stage) trade(a Action) error {
	c, err := s.connection()
	isSelling := a.Verb == "sell"
	switch {
	case err != nil:
		return err
	case a.Ref != "":
		return s.openShop(a, isSelling)
	case c.Shop == nil || c.Shop.IsSelling != isSelling:
		return fmt.Errorf("no vendor's list to %s from is open; buy from NAME and sell to NAME open one", a.Verb)
	}
	offers, refs := c.Shop.Offers, s.offerRefs(c.Shop.Offers)
	var orders []packet.Order
	for _, order := range a.Orders {
		at := indexOfRef(refs, order.Ref)
		if item, isNamed := s.named(order.Ref); isNamed {
			at = slices.IndexFunc(offers, func(each packet.Offer) bool { return each.Serial == s.wire.SerialOf(item) })
		}
		if at < 0 {
			hint := cmp.Or(suggestion(order.Ref, refs), "; it has "+shortened(strings.Join(refs, ", ")))
			return fmt.Errorf("the vendor's list has no %s%s", shortened(order.Ref), hint)
		}
		orders = append(orders, packet.Order{Serial: offers[at].Serial, Amount: order.Amount})
	}
	if isSelling {
		return c.Sell(orders)
	}
	return c.Buy(orders)
}

// openShop picks Buy or Sell from a vendor's context menu.
func (s *Stage) openShop(a Action, isSelling bool) error {
	wanted := dialect.BuyEntry
	if isSelling {
		wanted = dialect.SellEntry
	}
	return s.withObject(a, func(c *wire.Client, vendor *interp.Object) error {
		c.OpenMenu(s.serialOf(vendor))
		if c.Menu != nil {
			isWanted := func(entry packet.MenuEntry) bool { return entry.Cliloc == wanted && entry.Enabled }
			if at := slices.IndexFunc(c.Menu.Entries, isWanted); at >= 0 {
				return c.PickMenu(at)
			}
		}
		return fmt.Errorf("the context menu of %s does not let the player %s; try: say vendor %[2]s", a.Ref, a.Verb)
	})
}

// offerRefs names a vendor's offers by the classes of their objects, or else by their names.
func (s *Stage) offerRefs(offers []packet.Offer) []string {
	return numbered(mapped(offers, func(offer packet.Offer) string {
		if object := s.entity(offer.Serial); object != nil {
			return className(object)
		}
		return cmp.Or(asOneWord(offer.Name), "Offer")
	}))
}

// asOneWord turns "healing draught" into HealingDraught. It drops all but ASCII letters.
func asOneWord(name string) string {
	isOther := func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') }
	capitalize := func(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
	return strings.Join(mapped(strings.FieldsFunc(name, isOther), capitalize), "")
}
