package packet

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"unicode/utf16"
)

// reader takes big-endian fields from a packet. After the first error, every field reads as zero.
type reader struct {
	data []byte
	err  error
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
	r.data = nil
}

func (r *reader) take(count int) []byte {
	if count < 0 || count > len(r.data) {
		r.fail(errShort)
		return nil
	}
	taken := r.data[:count]
	r.data = r.data[count:]
	return taken
}

func (r *reader) skip(count int) { r.take(count) }

func (r *reader) number(size int) (n uint32) {
	for _, b := range r.take(size) {
		n = n<<8 | uint32(b)
	}
	return n
}

func (r *reader) u8() int     { return int(r.number(1)) }
func (r *reader) u16() int    { return int(r.number(2)) }
func (r *reader) u32() uint32 { return r.number(4) }
func (r *reader) i8() int     { return int(int8(r.number(1))) }
func (r *reader) i16() int    { return int(int16(r.number(2))) }
func (r *reader) i32() int    { return int(int32(r.number(4))) }

// ascii reads a text of a fixed size, which a zero may end early.
func (r *reader) ascii(size int) string {
	text, _, _ := bytes.Cut(r.take(size), []byte{0})
	return strings.ToValidUTF8(string(text), "?")
}

// asciiToZero reads a text up to a zero, or to the end of the packet.
func (r *reader) asciiToZero() string {
	if end := bytes.IndexByte(r.data, 0); end >= 0 {
		return r.ascii(end + 1)
	}
	return r.ascii(len(r.data))
}

func (r *reader) units(count int, order binary.ByteOrder) []uint16 {
	data := r.take(2 * count)
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return units
}

// unicode reads a count of UTF-16 units.
func (r *reader) unicode(count int, order binary.ByteOrder) string {
	return string(utf16.Decode(r.units(count, order)))
}

// lastUnicode reads the UTF-16 text that ends a packet, up to a zero.
func (r *reader) lastUnicode(order binary.ByteOrder) string {
	units := r.units(len(r.data)/2, order)
	if end := slices.Index(units, 0); end >= 0 {
		units = units[:end]
	}
	return string(utf16.Decode(units))
}

// readList reads up to count elements. It stops at an error, so a false count allocates nothing.
func readList[T any](r *reader, count int, read func() T) []T {
	var list []T
	for len(list) < count && r.err == nil {
		list = append(list, read())
	}
	return list
}
