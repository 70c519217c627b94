package client

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/client/uop"
)

// The fixtures of this package are laid out byte by byte from the format descriptions. They use none
// of package write, so that a mistake shared by a writer and its reader cannot hide.

func u16(values ...int) (s string) {
	for _, v := range values {
		s += string(le.AppendUint16(nil, uint16(v)))
	}
	return s
}

func u32(values ...int64) (s string) {
	for _, v := range values {
		s += string(le.AppendUint32(nil, uint32(v)))
	}
	return s
}

func zeros(n int) string { return strings.Repeat("\x00", n) }

func padded(text string, size int) string { return text + zeros(size-len(text)) }

type files map[string]string

func (f files) open() *Client {
	folder := fstest.MapFS{}
	for name, data := range f {
		folder[name] = &fstest.MapFile{Data: []byte(data)}
	}
	return must(OpenFS(folder))
}

type entry struct {
	id    int
	data  string
	extra int64
}

// pair adds an index and its data file. The entries must be in order.
func (f files) pair(index, data string, entries ...entry) files {
	for _, e := range entries {
		f[index] += strings.Repeat(u32(-1, 0, 0x1234), e.id-len(f[index])/12)
		f[index] += u32(int64(len(f[data])), int64(len(e.data)), e.extra)
		f[data] += e.data
	}
	return f
}

// container lays out a UOP file with one table, from names and uncompressed payloads in turn.
func container(namesAndPayloads ...string) string {
	count := int64(len(namesAndPayloads) / 2)
	table, payloads := u32(count, 0, 0), ""
	for i := 0; i < len(namesAndPayloads); i += 2 {
		data := namesAndPayloads[i+1]
		table += u32(40+34*count+int64(len(payloads)), 0, 3, int64(len(data)), int64(len(data))) +
			string(le.AppendUint64(nil, uop.Hash(namesAndPayloads[i]))) + u32(0) + u16(0)
		payloads += "hdr" + data
	}
	return "MYP\x00" + u32(5, 0xFD23EC43, 28, 0, 100, count) + table + payloads
}

// text shows a picture as rows of hex colours, with a dot for a transparent pixel.
func text(m *Image) string {
	var rows []string
	for y := range m.Height {
		var cells []string
		for _, p := range m.Row(y) {
			cells = append(cells, map[bool]string{true: ".", false: fmt.Sprintf("%X", uint16(p&^Opaque))}[p == 0])
		}
		rows = append(rows, strings.Join(cells, " "))
	}
	return strings.Join(rows, " / ")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func wantAbsent(t *testing.T, what string, err error) {
	t.Helper()
	if !errors.Is(err, ErrAbsent) {
		t.Errorf("%s should be absent, got %v", what, err)
	}
}

func wantDamage(t *testing.T, err error, mentions ...string) {
	t.Helper()
	if _, ok := errors.AsType[*DamageError](err); !ok || errors.Is(err, ErrAbsent) {
		t.Fatalf("want damage that mentions %q, got %v", mentions, err)
	}
	for _, mention := range mentions {
		if !strings.Contains(err.Error(), mention) {
			t.Errorf("%q does not mention %q", err, mention)
		}
	}
}

var (
	// Its rows are stored in reverse order, and the first has two runs.
	staticFixture = u32(0xDEAD) + u16(5, 2) + u16(6, 0) + u16(0, 2, 0x801F, 0, 0, 0) + u16(1, 1, 0x7C00, 2, 1, 0x03E0, 0, 0)
	staticText    = ". 7C00 . . 3E0 / 1F . . . ."

	// 3 x 2. The first row stops short at the next row's offset, and the second runs over the width.
	gumpFixture = u32(2, 4) + u16(0, 1, 0x4210, 1) + u16(0x7FFF, 9)
	gumpText    = ". 4210 . / 7FFF 7FFF 7FFF"
	gumpExtra   = int64(3<<16 | 2)

	// Palette index 1 is red, 2 is green, and the rest are 0.
	paletteFixture = padded(u16(0, 0x7C00, 0x03E0), 512)
	// 3 x 2, centred on (1, -1). The runs start at (-1, -1) and (1, 0) from the ground point.
	frameFixture = u16(1, -1, 3, 2) + u32(0x3FF<<22|0x3FF<<12|2) + "\x01\x00" + u32(1<<22|1) + "\x02" + u32(0x7FFF7FFF)
	mulAnimation = paletteFixture + u32(2, 12, 12+int64(len(frameFixture))) + frameFixture + u16(0, 0, 0, 0)
)

// uopAnimation has the frame with each of the numbers, and a gap for every other.
func uopAnimation(numbers ...int) string {
	data := zeros(32) + u32(int64(len(numbers)), 44) + zeros(4)
	for i, number := range numbers {
		data += u16(0, number) + zeros(8) + u32(int64(16*(len(numbers)-i)))
	}
	return data + paletteFixture + frameFixture
}

func clilocFixture(texts ...any) string {
	data := u32(2) + u16(1)
	for i := 0; i < len(texts); i += 2 {
		data += u32(int64(texts[i].(int))) + "\x01" + u16(len(texts[i+1].(string))) + texts[i+1].(string)
	}
	return data
}

// huesFixture is one group in which colour c of hue n is n * 0x100 + c.
func huesFixture() string {
	data := u32(0)
	for n := 1; n <= 8; n++ {
		for c := range 32 {
			data += u16(n*0x100 + c)
		}
		data += u16(1, 2) + padded(fmt.Sprint("hue ", n, "\x00junk"), 20)
	}
	return data
}
