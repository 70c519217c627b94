package uop

import (
	"bytes"
	"compress/zlib"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/client/mythic"
)

func TestKnownHashes(t *testing.T) {
	for name, want := range map[string]uint64{
		ArtName(0): 0x99361F7D3A53AEA8, GumpName(100): 0x415D6194D16DA692, SequenceName(400): 0xC6C811FA536C8B62,
		"build/multicollection/housing.bin": 0x126D1E99DDEDEE0A,
	} {
		if got := Hash(name); got != want {
			t.Errorf("%s hashes to %#x, want %#x", name, got, want)
		}
	}
}

// fixture lays out a header, one payload behind a 2-byte header of its own, and then two chained tables.
// The first has only an unused entry. lastNext is where the second says that the chain goes on.
func fixture(stored []byte, plainSize int, compression Compression, lastNext uint64) []byte {
	first := uint64(HeaderSize + 2 + len(stored))
	b := le.AppendUint64([]byte("MYP\x00\x05\x00\x00\x00\x43\xEC\x23\xFD"), first)
	b = slices.Concat(b, make([]byte, 8+2), stored)
	b = append(le.AppendUint64(le.AppendUint32(b, 1), first+12+34), make([]byte, 34)...)
	b = le.AppendUint64(le.AppendUint64(le.AppendUint32(b, 1), lastNext), HeaderSize)
	b = le.AppendUint32(le.AppendUint32(le.AppendUint32(b, 2), uint32(len(stored))), uint32(plainSize))
	return le.AppendUint16(le.AppendUint32(le.AppendUint64(b, 0x99361F7D3A53AEA8), 0), uint16(compression))
}

func deflate(data []byte) []byte {
	var out bytes.Buffer
	w := zlib.NewWriter(&out)
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}

// outcome is the payload of art 0, or what went wrong on the way to it.
func outcome(data []byte) string {
	r, err := NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err.Error()
	}
	entry, _ := r.Find(ArtName(0))
	payload, err := r.Read(entry)
	if err != nil {
		return err.Error()
	}
	if r.Damage != nil {
		return string(payload) + ", but " + r.Damage.Error()
	}
	return string(payload)
}

func TestReading(t *testing.T) {
	plain := []byte("payload")
	packed, flipped := mythic.Encode(plain), deflate(plain)
	flipped[len(flipped)-1]++
	for i, c := range []struct {
		data []byte
		want string
	}{
		{fixture(plain, 7, Stored, 0), "payload"},
		{fixture(deflate(plain), 7, Zlib, 0), "payload"},
		{fixture(deflate(packed), len(packed), ZlibMythic, 0), "payload"},
		{fixture(plain, 7, Stored, HeaderSize+2+7), "payload, but its chain of tables loops"},
		{fixture(plain, 7, Stored, 1<<63), "payload, but a table cannot be read"},
		{fixture(plain, 7, Stored, 0)[:120], "the file ends inside the table"},
		{fixture(plain, 7, 2, 0), "its compression method 2 is unknown"},
		{fixture(plain, 7, Zlib, 0), "payload"},
		{fixture(flipped, 7, Zlib, 0), "it does not inflate"},
		{fixture(deflate(plain), 3, Zlib, 0), "it inflates to more"},
		{fixture(deflate(plain), 1<<25, Zlib, 0), "its "},
		{[]byte("PK\x03\x04"), "it does not start with a UOP header"},
	} {
		if got := outcome(c.data); !strings.HasPrefix(got, c.want) || c.want == "payload" && got != c.want {
			t.Errorf("case %d gives %q, want %q", i, got, c.want)
		}
	}
}

func FuzzReader(f *testing.F) {
	f.Add(fixture(deflate([]byte("payload")), 7, Zlib, 0))
	f.Fuzz(func(t *testing.T, data []byte) {
		if got := outcome(data); len(got) > 200+len(data)*maxInflation {
			t.Errorf("%d bytes gave %d", len(data), len(got))
		}
	})
}
