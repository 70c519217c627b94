package packet

import (
	"encoding/binary"
	"strconv"
	"unicode/utf16"
)

// Ground is the container of something that is dropped on the ground.
const Ground Serial = 0xFFFFFFFF

// DropID is the id of the packet that Drop writes. It has DropSize bytes, or one less without a grid.
const (
	DropID   = 0x08
	DropSize = 15
)

const (
	language    = "ENU"
	speechHue   = 0x34
	speechFont  = 3
	hasKeywords = 0xC0
)

// TextEntry is what one of a gump's text fields holds.
type TextEntry struct {
	ID   int    `json:"id"`
	Text string `json:"text"`
}

// Order is a line of what the player buys or sells.
type Order struct {
	Serial Serial
	Amount int
}

// DoubleClick uses an item or mobile.
func DoubleClick(serial Serial) []byte { return fixed(0x06).u32(serial) }

// SingleClick asks for the name of an item or mobile.
func SingleClick(serial Serial) []byte { return fixed(0x09).u32(serial) }

// Attack attacks a mobile.
func Attack(serial Serial) []byte { return fixed(0x05).u32(serial) }

// WarMode enters or leaves war mode.
func WarMode(isAtWar bool) []byte { return fixed(0x72).flag(isAtWar).u8(0).u8(0x32).u8(0) }

// Walk turns to a direction, from 0 for north clockwise to 7, or takes a step if the player faces it already.
// Its sequence number is 0, which a server accepts at any time.
func Walk(direction int) []byte { return fixed(0x02).u8(direction).u8(0).u32(0) }

// Lift picks up some of an item.
func Lift(serial Serial, amount int) []byte { return fixed(0x07).u32(serial).u16(amount) }

// Drop drops the lifted item on a container, item or mobile, or on the Ground. Servers that predate client 6.0.1.7
// know no grid.
func Drop(serial Serial, at Point, onto Serial, hasGrid bool) []byte {
	w := fixed(DropID).u32(serial).u16(at.X).u16(at.Y).u8(at.Z)
	if hasGrid {
		w = w.u8(0)
	}
	return w.u32(onto)
}

// Equip puts the lifted item on a mobile.
func Equip(serial Serial, layer int, wearer Serial) []byte {
	return fixed(0x13).u32(serial).u8(layer).u32(wearer)
}

// UseSkill uses a skill, by its number.
func UseSkill(skill int) []byte {
	return variable(0x12).u8(0x24).text(strconv.Itoa(skill) + " 0").sized()
}

// Cast casts a spell, by its number from 1.
func Cast(spell int) []byte { return variable(extended).u16(0x1C).u16(2).u16(spell).sized() }

// QueryTooltip asks for the tooltip of an item or mobile.
func QueryTooltip(serial Serial) []byte { return variable(0xD6).u32(serial).sized() }

// OpenMenu asks for the context menu of an item or mobile.
func OpenMenu(serial Serial) []byte { return variable(extended).u16(0x13).u32(serial).sized() }

// Say speaks. The keywords are those of the client's speech.mul that the text matches.
func Say(text string, keywords []int) []byte {
	units := typed(text)
	if len(keywords) == 0 {
		w := variable(0xAD).u8(0).u16(speechHue).u16(speechFont).text(language)
		return w.units(units, binary.BigEndian).u16(0).sized()
	}
	w := variable(0xAD).u8(hasKeywords).u16(speechHue).u16(speechFont).text(language)
	// The count and the keywords have 12 bits each.
	for i, n := range append([]int{len(keywords)}, keywords...) {
		if i%2 == 0 {
			w = w.u16(n << 4)
		} else {
			w[len(w)-1] |= byte(n >> 8 & 0xF)
			w = w.u8(n)
		}
	}
	return w.text(string(utf16.Decode(units))).sized()
}

// Reply presses a button of the gump.
func (g Gump) Reply(button int, switches []int, texts []TextEntry) []byte {
	w := variable(0xB1).u32(g.Serial).u32(g.TypeID).i32(button).i32(len(switches))
	for _, id := range switches {
		w = w.i32(id)
	}
	w = w.i32(len(texts))
	for _, entry := range texts {
		units := typed(entry.Text)
		w = w.u16(entry.ID).u16(len(units)).units(units, binary.BigEndian)
	}
	return w.sized()
}

// Pick answers the cursor with an item or mobile. With a serial of 0 it picks the ground, or a static by its graphic.
func (t Target) Pick(serial Serial, at Point, graphic int) []byte {
	return fixed(0x6C).flag(serial == 0).u32(t.ID).u8(t.Flags).u32(serial).u16(at.X).u16(at.Y).u16(at.Z).u16(graphic)
}

// Cancel puts the cursor away.
func (t Target) Cancel() []byte { return t.Pick(0, Point{X: -1, Y: -1}, 0) }

// Answer answers the prompt.
func (p Prompt) Answer(text string) []byte { return p.respond(1, text) }

// Cancel dismisses the prompt.
func (p Prompt) Cancel() []byte { return p.respond(0, "") }

func (p Prompt) respond(kind int, text string) []byte {
	units := typed(text)
	if p.IsASCII {
		return variable(0x9A).u32(p.Serial).u32(p.ID).i32(kind).text(string(utf16.Decode(units))).sized()
	}
	return variable(0xC2).u32(p.Serial).u32(p.ID).i32(kind).text(language).units(units, binary.LittleEndian).sized()
}

// Pick picks an entry of the menu.
func (m ContextMenu) Pick(entry MenuEntry) []byte {
	return variable(extended).u16(0x15).u32(m.Serial).u16(entry.Index).sized()
}

// Pick picks an entry by its place from 0. Any other number closes the menu.
func (m OldMenu) Pick(place int) []byte {
	w := fixed(0x7D).u32(m.Serial).u16(m.ID)
	if place < 0 || place >= len(m.Entries) {
		return w.u16(0).u32(0)
	}
	return w.u16(place + 1).u16(m.Entries[place].Graphic).u16(m.Entries[place].Hue)
}

// Buy orders from a vendor's BuyList.
func Buy(vendor Serial, orders []Order) []byte {
	const shopLayer = 0x1A
	w := variable(0x3B).u32(vendor)
	if len(orders) == 0 {
		return w.u8(0).sized()
	}
	w = w.u8(2)
	for _, order := range orders {
		w = w.u8(shopLayer).u32(order.Serial).u16(order.Amount)
	}
	return w.sized()
}

// Sell sells from a vendor's SellList.
func Sell(vendor Serial, orders []Order) []byte {
	w := variable(0x9F).u32(vendor).u16(len(orders))
	for _, order := range orders {
		w = w.u32(order.Serial).u16(order.Amount)
	}
	return w.sized()
}
