package packet

import (
	"encoding/binary"
	"unicode/utf16"
)

// writer builds a packet of big-endian fields. A number is cut to the size of its field.
type writer []byte

// fixed starts a packet whose size both sides know.
func fixed(id byte) writer { return writer{id} }

// variable starts a packet that holds its own size. End it with sized.
func variable(id byte) writer { return writer{id, 0, 0} }

func (w writer) sized() []byte {
	binary.BigEndian.PutUint16(w[1:], uint16(len(w)))
	return w
}

func (w writer) u8(n int) writer     { return append(w, byte(n)) }
func (w writer) u16(n int) writer    { return binary.BigEndian.AppendUint16(w, uint16(n)) }
func (w writer) u32(n uint32) writer { return binary.BigEndian.AppendUint32(w, n) }
func (w writer) i32(n int) writer    { return w.u32(uint32(n)) }

func (w writer) flag(isSet bool) writer {
	if isSet {
		return w.u8(1)
	}
	return w.u8(0)
}

// text writes UTF-8 and a zero.
func (w writer) text(s string) writer { return append(w, s...).u8(0) }

func (w writer) units(units []uint16, order binary.AppendByteOrder) writer {
	for _, unit := range units {
		w = order.AppendUint16(w, unit)
	}
	return w
}

// maxTextUnits is the longest text that a client sends. Servers disconnect one that sends more in a gump's reply.
const maxTextUnits = 239

// typed returns as much of a text as a client sends, in UTF-16.
func typed(text string) []uint16 {
	units := utf16.Encode([]rune(text))
	return units[:min(len(units), maxTextUnits)]
}
