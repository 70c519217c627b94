package mythic

import (
	"bytes"
	"testing"
)

// banana is the packed form of "banana", worked out from the format's description.
func banana() []byte {
	data := make([]byte, 1034)
	copy(data, []byte{0x3B, 0x9A, 0x2C, 0x8E})
	data[392], data[393], data[396], data[397], data[444], data[445] = 3, 1, 2, 1, 3, 1
	copy(data[1028:], []byte{2, 0, 0, 2, 1, 2})
	return data
}

func TestKnownVector(t *testing.T) {
	if got, err := Decode(banana()); err != nil || string(got) != "banana" || !IsPacked(banana()) {
		t.Errorf("decoded %q, %v", got, err)
	}
}

func TestRefusesWhatContradictsItself(t *testing.T) {
	changed := func(at int, value byte) []byte {
		data := banana()
		data[at] = value
		return data
	}
	for name, data := range map[string][]byte{
		"cut header": banana()[:100], "cut ranks": banana()[:1030],
		"huge length": changed(3, 0), "counts": changed(392, 9), "ranks": changed(1028, 200),
	} {
		if got, err := Decode(data); err == nil {
			t.Errorf("%s: decoded %q", name, got)
		}
	}
}

func FuzzCoding(f *testing.F) {
	f.Add(banana())
	f.Add([]byte{})
	f.Add(identity())
	f.Fuzz(func(t *testing.T, data []byte) {
		if out, err := Decode(data); err == nil && len(out) > len(data) {
			t.Errorf("%d bytes grew to %d", len(data), len(out))
		}
		if out, err := Decode(Encode(data)); err != nil || !bytes.Equal(out, data) {
			t.Errorf("packing and unpacking gave %q, %v", out, err)
		}
	})
}
