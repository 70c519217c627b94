package packet_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"encoding/hex"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/packet"
)

func bytesOf(text string) []byte {
	data, err := hex.DecodeString(strings.ReplaceAll(text, " ", ""))
	if err != nil {
		panic(err)
	}
	return data
}

func block(plain []byte) []byte {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(plain)
	_ = w.Close()
	sizes := binary.BigEndian.AppendUint32(nil, uint32(packed.Len()+4))
	return append(binary.BigEndian.AppendUint32(sizes, uint32(len(plain))), packed.Bytes()...)
}

const layout = "{ page 0 }{ tooltip 5 @a}b@ }"

var (
	name     = "4D65" + strings.Repeat("00", 28)
	wantGump = packet.Gump{Serial: 1, TypeID: 2, Text: layout, Layout: gump.Layout{
		X: -1, Y: 4, Commands: []string{"page 0", "tooltip 5 @a}b@"}, Strings: []string{"é"},
	}}
	gumpHead   = "0000 00000001 00000002 FFFFFFFF 00000004"
	packedGump = "DD" + gumpHead + hex.EncodeToString(block([]byte(layout+"\x00"))) +
		"00000001" + hex.EncodeToString(block(bytesOf("0001 00E9")))
)

var sent = map[string]packet.Packet{
	packedGump: wantGump,
	"B0" + gumpHead + "001D" + hex.EncodeToString([]byte(layout)) + "0001 0001 00E9": wantGump,

	"1C 0000 00000005 FFFF 06 0021 0003" + name + "486900": packet.Message{
		Serial: 5, Graphic: -1, Kind: 6, Hue: 33, Font: 3, Name: "Me", Text: "Hi",
	},
	"AE 0000 00000005 0000 00 0000 0000 454E5500" + name + "0416 0000": packet.Message{
		Serial: 5, Name: "Me", Text: "Ж",
	},
	"C1 0000 00000000 0000 00 0000 0000 0007A120" + name + "3100 0000": packet.Message{
		Name: "Me", Cliloc: 500000, Args: "1",
	},
	"CC 0000 00000000 0000 00 0000 0000 0007A120 01" + name + "2100 0031 0000": packet.Message{
		Name: "Me", Cliloc: 500000, Affix: "!", IsPrefix: true, Args: "1",
	},
	"D6 0000 0001 00000009 0000 00000000 0007A120 0002 3700 00000000": packet.Tooltip{
		Serial: 9, Lines: []packet.TooltipLine{{Cliloc: 500000, Args: "7"}},
	},
	"BF 0000 0014 0001 00000009 01 0002 17EB 0021 FFFF": packet.ContextMenu{
		Serial: 9, Entries: []packet.MenuEntry{{Index: 2, Cliloc: 3006123}},
	},
	"BF 0000 0014 0002 00000009 01 0007A120 0002 0000": packet.ContextMenu{
		Serial: 9, Entries: []packet.MenuEntry{{Index: 2, Cliloc: 500000, Enabled: true}},
	},
	"3C 0000 0001 00000009 0EED 00 0005 002C 0041 00 00000008 0021": packet.Contents{
		Items: []packet.Item{{Serial: 9, Parent: 8, Graphic: 0xEED, Amount: 5, X: 44, Y: 65, Hue: 33}},
	},
	"BF 0000 0004 00000002 00000000": packet.CloseGump{TypeID: 2},
	"6C 01 00000007 01":              packet.Target{ID: 7, AllowsGround: true, Flags: 1},
	"6C 00 00000000 03":              packet.CancelTarget{},
	"54 01 0057 0000 0001 0002 FFFB": packet.Sound{ID: 0x57, At: packet.Point{X: 1, Y: 2, Z: -5}},
	"C2 0000 00000001 00000002":      packet.Prompt{Serial: 1, ID: 2},
	"24 00000009 003C":               packet.Container{Serial: 9, GumpID: 0x3C},
	"BF 0000 0008 00":                nil,
	"11 0000":                        nil,
}

func TestDecode(t *testing.T) {
	for data, want := range sent {
		got, err := packet.Decode(bytesOf(data))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", data, err, diff)
		}
	}
}

func TestDamagedPacketsAreErrors(t *testing.T) {
	for data, want := range map[string]string{
		packedGump[:len(packedGump)-20]:       "ends too early",
		"DD" + gumpHead + "00000008 7FFFFFFF": "larger than the limit",
		"3C 0000 FFFF":                        "ends too early",
	} {
		if _, err := packet.Decode(bytesOf(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", data, err)
		}
	}
}

func TestRequests(t *testing.T) {
	reply := wantGump.Reply(3, []int{4}, []packet.TextEntry{{ID: 5, Text: "é"}})
	for want, got := range map[string][]byte{
		"B1 0021 00000001 00000002 00000003 00000001 00000004 00000001 0005 0001 00E9": reply,

		"AD 0010 00 0034 0003 454E5500 0061 0000":        packet.Say("a", nil),
		"AD 0013 C0 0034 0003 454E5500 00203C14D0 6100":  packet.Say("a", []int{0x3C, 0x14D}),
		"6C 01 00000007 00 00000000 FFFF FFFF 0000 0000": packet.Target{ID: 7}.Cancel(),
		"08 00000009 0001 0002 FB 00 FFFFFFFF":           packet.Drop(9, packet.Point{X: 1, Y: 2, Z: -5}, packet.Ground, true),
	} {
		if !bytes.Equal(got, bytesOf(want)) {
			t.Errorf("got % X, want %s", got, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for data := range sent {
		f.Add(bytesOf(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if decoded, err := packet.Decode(data); decoded != nil && err != nil {
			t.Errorf("both %v and %v", decoded, err)
		}
	})
}
