package play

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/packet"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
	"artificers-scrollwork/internal/sim/wire"
)

// liftRefusals has what a client says for each reason why an item cannot be picked up.
var liftRefusals = []string{
	"that cannot be picked up", "that is too far away", "that is out of sight", "that belongs to someone else",
	"something is being held already",
}

// takeEvents returns what a player has been sent since the last call.
func (s *Stage) takeEvents(p *player) (events []Event) {
	for _, sent := range p.client.Take() {
		for _, event := range s.eventsOf(p, sent) {
			event.File, event.Line = sent.Origin.File, sent.Origin.Line
			events = append(events, event)
		}
	}
	return events
}

func (s *Stage) eventsOf(to *player, sent wire.Event) []Event {
	var event Event
	switch p := sent.Packet.(type) {
	case packet.Message:
		event = s.messageEvent(p)
	case packet.Gump:
		event = Event{Type: GumpEvent, Class: sent.Class, Commands: p.Layout.Commands, Strings: p.Layout.Strings}
		if eval.IsObject(sent.Object) && len(sent.Object.O.Type.Symbol.Args) > 0 {
			event.Class = strings.ReplaceAll(sent.Object.O.Type.Symbol.Qualified(), "global::", "")
		}
		event.Expect = strings.TrimSpace("expect gump " + dialect.ShortName(sent.Class))
	case packet.CloseGump:
		event = Event{Type: CloseGumpEvent}
	case packet.Target:
		event = Event{Type: TargetEvent, Expect: "expect target"}
	case packet.CancelTarget:
		event = Event{Type: CancelTargetEvent}
	case packet.Prompt:
		event = Event{Type: PromptEvent, Expect: "expect prompt"}
	case packet.Sound:
		event = Event{Type: SoundEvent, ID: &p.ID, Expect: fmt.Sprintf("expect sound 0x%X", uint16(p.ID))}
	case packet.Container:
		return s.containerEvents(to, p)
	case packet.ContextMenu:
		event = Event{Type: MenuEvent, Entries: s.menuEntries(p), Expect: "expect menu"}
	case packet.OldMenu:
		event = Event{Type: QuestionEvent, Text: p.Question, Entries: answersOf(p)}
	case packet.SellList:
		event = Event{Type: ShopEvent, Offers: s.offersOf(p.Offers)}
	case packet.Paperdoll:
		event = Event{Type: PaperdollEvent, Text: p.Title}
	case packet.LiftRejected:
		event = Event{Type: RefusedEvent, Text: liftRefusals[0]}
		if p.Reason < len(liftRefusals) {
			event.Text = liftRefusals[p.Reason]
		}
	case packet.MoveRejected:
		event = Event{Type: RefusedEvent, Text: "the player cannot walk there"}
	default:
		return nil
	}
	return []Event{event}
}

func (s *Stage) containerEvents(to *player, p packet.Container) []Event {
	events := []Event{{Type: ContainerEvent, GumpID: p.GumpID, Expect: "expect container"}}
	if shop := to.client.Shop; p.GumpID == packet.ShopGump && shop != nil {
		return append(events, Event{Type: ShopEvent, Offers: s.offersOf(shop.Offers)})
	}
	if container := s.entity(p.Serial); container != nil && !slices.Contains(to.opened, container) {
		if dialect.Is(container.Type.Symbol, dialect.Container) {
			to.opened = append(slices.Clip(to.opened), container)
		}
	}
	return events
}

func (s *Stage) messageEvent(m packet.Message) Event {
	event := Event{Type: MessageEvent, Text: m.Text, Cliloc: m.Cliloc, Args: m.Args, Affix: m.Affix, Hue: m.Hue}
	if int32(m.Serial) > 0 {
		event.Speaker = m.Name
	}
	if m.Cliloc == 0 {
		event.Expect = "expect message " + eval.Quote(m.Text)
		return event
	}
	event.Expect = "expect message " + strconv.Itoa(m.Cliloc)
	switch text := s.host.Localize(m.Cliloc, m.Args); {
	case text == "":
	case m.IsPrefix:
		event.Text = m.Affix + text
	default:
		event.Text = text + m.Affix
	}
	return event
}

func (s *Stage) tooltipLines(tooltip packet.Tooltip) []Line {
	return mapped(tooltip.Lines, func(line packet.TooltipLine) Line {
		return Line{Cliloc: line.Cliloc, Args: line.Args, Text: s.host.Localize(line.Cliloc, line.Args)}
	})
}

func (s *Stage) tooltipEvent(tooltip packet.Tooltip, of *interp.Object) Event {
	at := of.Type.Symbol.Parts[0].NameSpan().Location()
	event := Event{Type: TooltipEvent, File: at.File, Line: at.Line, Lines: s.tooltipLines(tooltip)}
	if len(event.Lines) > 0 {
		event.Expect = "expect tooltip " + strconv.Itoa(event.Lines[len(event.Lines)-1].Cliloc)
	}
	return event
}

func (s *Stage) menuEntries(menu packet.ContextMenu) []Entry {
	return mapped(menu.Entries, func(entry packet.MenuEntry) Entry {
		return Entry{Cliloc: entry.Cliloc, Enabled: entry.Enabled, Text: s.host.Localize(entry.Cliloc, "")}
	})
}

func answersOf(menu packet.OldMenu) []Entry {
	return mapped(menu.Entries, func(entry packet.OldMenuEntry) Entry {
		return Entry{Enabled: true, Text: entry.Text, Art: entry.Graphic}
	})
}

func (s *Stage) offersOf(sent []packet.Offer) []Offer {
	offers := make([]Offer, len(sent))
	for i, ref := range s.offerRefs(sent) {
		each := sent[i]
		name := each.Name
		if cliloc, isNumber := parseNumber(name); isNumber {
			name = cmp.Or(s.host.Localize(cliloc, ""), ref)
		}
		offers[i] = Offer{
			Ref: ref, Name: name, Art: each.Graphic, Hue: each.Hue, Amount: each.Amount, Price: each.Price,
		}
	}
	return offers
}

func locationOf(m *symbols.Member) src.Location { return m.Part.At(m.Pos()).Location() }

// textOrCliloc writes a text in quotes, after any number that it has.
func textOrCliloc(text string, cliloc int, args string) string {
	switch {
	case cliloc == 0:
		return strconv.QuoteToGraphic(text)
	case text != "":
		return fmt.Sprintf("%d %s", cliloc, strconv.QuoteToGraphic(text))
	case args != "":
		return fmt.Sprintf("%d (%s)", cliloc, strconv.QuoteToGraphic(args))
	}
	return strconv.Itoa(cliloc)
}

func listEntries(entries []Entry) string {
	texts := make([]string, len(entries))
	for i, entry := range entries {
		texts[i] = fmt.Sprintf("%d: %s", i, textOrCliloc(entry.Text, entry.Cliloc, ""))
		if !entry.Enabled {
			texts[i] += " (disabled)"
		}
	}
	return strings.Join(texts, ", ")
}

// String describes the event in one line.
func (e Event) String() string {
	var details string
	switch e.Type {
	case MessageEvent, PaperdollEvent, RefusedEvent:
		details = textOrCliloc(e.Text, e.Cliloc, e.Args)
		if e.Speaker != "" {
			details += " from " + strconv.QuoteToGraphic(e.Speaker)
		}
	case GumpEvent:
		details = e.Class
	case SoundEvent:
		details = fmt.Sprintf("0x%X", *e.ID)
	case ContainerEvent:
		details = fmt.Sprintf("0x%X", e.GumpID)
	case MenuEvent:
		details = listEntries(e.Entries)
	case QuestionEvent:
		details = strconv.QuoteToGraphic(e.Text) + " " + listEntries(e.Entries)
	case TooltipEvent:
		describe := func(line Line) string { return textOrCliloc(line.Text, line.Cliloc, line.Args) }
		details = strings.Join(mapped(e.Lines, describe), ", ")
	case ShopEvent:
		describe := func(offer Offer) string { return fmt.Sprintf("%s for %d", offer.Ref, offer.Price) }
		details = strings.Join(mapped(e.Offers, describe), ", ")
	}
	return strings.TrimSpace(e.Type + " " + details)
}

// summary says what the last acting step sent the player.
func summary(events []Event) string {
	const most = 8
	if len(events) == 0 {
		return "the player was sent nothing"
	}
	texts := mapped(events[:min(len(events), most)], Event.String)
	if len(events) > most {
		texts = append(texts, fmt.Sprintf("and %d more", len(events)-most))
	}
	return "the player was sent: " + strings.Join(texts, "; ")
}
