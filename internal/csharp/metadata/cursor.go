package metadata

import (
	"bytes"
	"encoding/binary"
)

// cursor reads little-endian values from the front of some bytes. Reading past their end is a formatError.
type cursor []byte

func (c *cursor) take(size uint64) []byte {
	if size > uint64(len(*c)) {
		fail("it is cut short, or an offset in it is wrong")
	}
	taken := (*c)[:size]
	*c = (*c)[size:]
	return taken
}

// from returns a cursor at an offset of this one.
func (c cursor) from(offset uint32) *cursor {
	c.take(uint64(offset))
	return &c
}

func (c *cursor) u8() byte    { return c.take(1)[0] }
func (c *cursor) u16() uint32 { return uint32(binary.LittleEndian.Uint16(c.take(2))) }
func (c *cursor) u32() uint32 { return binary.LittleEndian.Uint32(c.take(4)) }
func (c *cursor) u64() uint64 { return binary.LittleEndian.Uint64(c.take(8)) }

// peek returns the next byte, or 0 at the end.
func (c *cursor) peek() byte {
	if len(*c) == 0 {
		return 0
	}
	return (*c)[0]
}

// compressed reads a number of one, two or four bytes, whose first bits give its length (II.23.2).
func (c *cursor) compressed() uint32 {
	first := uint32(c.u8())
	switch {
	case first&0x80 == 0:
		return first
	case first&0x40 == 0:
		return first&0x3F<<8 | uint32(c.u8())
	}
	rest := c.take(3)
	return first&0x1F<<24 | uint32(rest[0])<<16 | uint32(rest[1])<<8 | uint32(rest[2])
}

// terminated reads a text that ends with a zero byte.
func (c *cursor) terminated() string {
	length := bytes.IndexByte(*c, 0)
	if length < 0 {
		fail("a name has no end")
	}
	return string(c.take(uint64(length) + 1)[:length])
}

// serialized reads a text as an attribute's argument has it (II.23.3). Null reads as empty.
func (c *cursor) serialized() string {
	if c.peek() == 0xFF {
		c.u8()
		return ""
	}
	return string(c.take(uint64(c.compressed())))
}
