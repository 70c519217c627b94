// Package packet reads the packets that an Ultima Online server sends, and writes those that a 7.0.61.0 client sends.
// It works on single packets, before Huffman coding and encryption.
package packet

import (
	"errors"
	"fmt"
)

// Serial identifies an item or a mobile.
type Serial = uint32

// Point is a place on a facet, or in a container.
type Point struct{ X, Y, Z int }

// Packet is something that the server sent. It is a value of one of this package's types.
type Packet interface{ isPacket() }

var errShort = errors.New("it ends too early")

// extended is the id of the packets that have a second, two-byte id after their length.
const extended = 0xBF

// decoder reads one kind of packet from just after its id and any length.
type decoder struct {
	hasLength bool
	read      func(*reader) Packet
}

var decoders = [256]decoder{
	0x1C:     {true, readASCIIMessage},
	0x21:     {false, readMoveRejected},
	0x24:     {false, readContainer},
	0x27:     {false, readLiftRejected},
	0x3C:     {true, readContents},
	0x54:     {false, readSound},
	0x6C:     {false, readTarget},
	0x74:     {true, readBuyList},
	0x7C:     {true, readOldMenu},
	0x88:     {false, readPaperdoll},
	0x99:     {false, readMultiTarget},
	0x9A:     {true, readASCIIPrompt},
	0x9E:     {true, readSellList},
	0xAE:     {true, readUnicodeMessage},
	0xB0:     {true, readPlainGump},
	0xC1:     {true, readLocalizedMessage},
	0xC2:     {true, readPrompt},
	0xCC:     {true, readAffixMessage},
	0xD6:     {true, readTooltip},
	0xDD:     {true, readPackedGump},
	extended: {true, readExtended},
}

// IsRead reports whether Decode may read a packet that starts with an id.
func IsRead(id byte) bool { return decoders[id].read != nil }

// Decode reads one whole packet. It returns nil, and no error, for a kind that it does not read.
// The size of data counts, and not the packet's own length field, which overflows in a very large gump.
func Decode(data []byte) (Packet, error) {
	if len(data) == 0 || !IsRead(data[0]) {
		return nil, nil
	}
	kind := decoders[data[0]]
	r := &reader{data: data[1:]}
	if kind.hasLength {
		r.skip(2)
	}
	decoded := kind.read(r)
	if r.err != nil {
		return nil, fmt.Errorf("packet 0x%02X cannot be read: %w", data[0], r.err)
	}
	return decoded, nil
}

func readExtended(r *reader) Packet {
	switch r.u16() {
	case 0x04:
		return CloseGump{TypeID: r.u32(), Button: r.i32()}
	case 0x14:
		return readContextMenu(r)
	}
	return nil
}

func (Message) isPacket()      {}
func (Gump) isPacket()         {}
func (CloseGump) isPacket()    {}
func (Target) isPacket()       {}
func (CancelTarget) isPacket() {}
func (Prompt) isPacket()       {}
func (Sound) isPacket()        {}
func (Container) isPacket()    {}
func (Contents) isPacket()     {}
func (ContextMenu) isPacket()  {}
func (Tooltip) isPacket()      {}
func (BuyList) isPacket()      {}
func (SellList) isPacket()     {}
func (OldMenu) isPacket()      {}
func (Paperdoll) isPacket()    {}
func (LiftRejected) isPacket() {}
func (MoveRejected) isPacket() {}
