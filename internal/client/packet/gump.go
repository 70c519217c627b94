package packet

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"io"
	"iter"
	"strings"

	"artificers-scrollwork/internal/client/gump"
)

// MaxLayoutBytes bounds a gump's layout, and its texts, once unpacked. It is far more than a packet can carry.
const MaxLayoutBytes = 4 << 20

// Gump opens a gump, in place of any with the same Serial and TypeID.
type Gump struct {
	Serial, TypeID uint32
	Layout         gump.Layout
	Text           string // the layout's commands as they were sent, in braces
}

// CloseGump closes the gumps of a type. Unless Button is 0, the client answers them with it.
type CloseGump struct {
	TypeID uint32
	Button int
}

func readGumpHeader(r *reader) Gump {
	return Gump{Serial: r.u32(), TypeID: r.u32(), Layout: gump.Layout{X: r.i32(), Y: r.i32()}}
}

func readPlainGump(r *reader) Packet {
	g := readGumpHeader(r)
	g.setText(r.take(r.u16()))
	g.Layout.Strings = readStrings(r, r.u16())
	return g
}

func readPackedGump(r *reader) Packet {
	g := readGumpHeader(r)
	g.setText(unpack(r))
	if count := r.i32(); count > 0 {
		texts := &reader{data: unpack(r)}
		g.Layout.Strings = readStrings(texts, count)
		if texts.err != nil {
			r.fail(texts.err)
		}
	}
	return g
}

func (g *Gump) setText(layout []byte) {
	g.Text = strings.ToValidUTF8(string(bytes.TrimRight(layout, "\x00")), "?")
	for _, command := range Commands(g.Text) {
		g.Layout.Commands = append(g.Layout.Commands, command)
	}
}

func readStrings(r *reader, count int) []string {
	return readList(r, count, func() string { return r.unicode(r.u16(), binary.BigEndian) })
}

// unpack reads a block that starts with its packed and unpacked sizes. An empty one is a single zero.
func unpack(r *reader) []byte {
	packedSize := r.i32()
	if packedSize == 0 {
		return nil
	}
	size := r.u32()
	if size > MaxLayoutBytes {
		r.fail(fmt.Errorf("the gump is larger than the limit of %d MB", MaxLayoutBytes>>20))
	}
	stream, err := zlib.NewReader(bytes.NewReader(r.take(packedSize - 4)))
	if err != nil {
		r.fail(err)
		return nil
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(stream, data); err != nil {
		r.fail(err)
		return nil
	}
	return data
}

// Commands yields each command of a layout's text, without its braces, and the offset of its opening brace.
// Braces between @ signs are text.
func Commands(text string) iter.Seq2[int, string] {
	const textCloser = "@ }"
	return func(yield func(int, string) bool) {
		lastTextCloser := strings.LastIndex(text, textCloser)
		for at := 0; ; {
			open := strings.IndexByte(text[at:], '{')
			if open < 0 {
				return
			}
			start := at + open
			closer := "}"
			first := strings.IndexAny(text[start:], "@}")
			if first >= 0 && text[start+first] == '@' && start < lastTextCloser {
				closer = textCloser
			}
			length := strings.Index(text[start:], closer)
			if length < 0 {
				return
			}
			at = start + length + len(closer)
			if !yield(start, strings.TrimSpace(text[start+1:at-1])) {
				return
			}
		}
	}
}
