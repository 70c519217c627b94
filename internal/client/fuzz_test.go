package client

import (
	"errors"
	"testing"

	"artificers-scrollwork/internal/client/mythic"
)

// wellFormed fails if a decoder returned a picture that breaks the promises of Image.
func wellFormed(t *testing.T, m *Image) {
	if len(m.Pix) != m.Width*m.Height {
		t.Fatalf("%d pixels for %d x %d", len(m.Pix), m.Width, m.Height)
	}
	for _, p := range m.Pix {
		if p != 0 && p&Opaque == 0 {
			t.Fatalf("pixel %#x is neither transparent nor opaque", p)
		}
	}
}

func FuzzArt(f *testing.F) {
	f.Add([]byte(staticFixture), int32(0), false)
	f.Add([]byte(gumpFixture), int32(gumpExtra), false)
	f.Add([]byte(u32(3, 2)+gumpFixture), int32(0), true)
	f.Add([]byte(zeros(0x2000)), int32(0), false)
	f.Fuzz(func(t *testing.T, data []byte, extra int32, fromUOP bool) {
		for _, format := range artFormats {
			if m, err := format.decode(payload{data, extra, fromUOP}); err == nil {
				wellFormed(t, m)
			}
		}
	})
}

func FuzzAnimation(f *testing.F) {
	f.Add([]byte(mulAnimation), uint8(0))
	f.Add([]byte(uopAnimation(1, 4, 9)), uint8(1))
	f.Add([]byte(zeros(52)+u32(1)+zeros(72)), uint8(0))
	f.Fuzz(func(t *testing.T, data []byte, direction uint8) {
		mul, _ := decodeMULFrames(data, AllFrames)
		uop, _ := decodeUOPFrames(data, int(direction%StoredDirections), AllFrames, direction > 127)
		for _, frame := range append(mul, uop...) {
			wellFormed(t, frame.Image)
		}
		if replacements, _ := decodeSequence(payload{data: data}); len(replacements)*72 > len(data) {
			t.Fatalf("%d replacements in %d bytes", len(replacements), len(data))
		}
	})
}

func FuzzMulti(f *testing.F) {
	f.Add([]byte(u32(1, 1) + u16(5, 1, 2, 3, 0) + u32(1, 77)))
	f.Add([]byte(zeros(48)))
	f.Fuzz(func(t *testing.T, data []byte) {
		uop, _ := decodeUOPMulti(data)
		mul, _ := decodeMULMulti(data, oldPartSize)
		if max(len(uop), len(mul))*oldPartSize > len(data) || len(decodeStatics(data))*staticBytes > len(data) {
			t.Fatalf("more parts than %d bytes can hold", len(data))
		}
	})
}

func FuzzCliloc(f *testing.F) {
	f.Add([]byte(clilocFixture(2, "~1_A~ ~2~", 1, "one")), "#1\tb")
	f.Add(mythic.Encode([]byte(clilocFixture(1, "~"))), "")
	f.Fuzz(func(t *testing.T, data []byte, arguments string) {
		table, _ := parseClilocs(data)
		for number, listed := range table.All() {
			if found, ok := table.Text(number); !ok || found != listed {
				t.Fatalf("cliloc %d is listed as %q and found as %q", number, listed, found)
			}
			table.Format(number, arguments)
		}
	})
}

// FuzzTables repeats a short input to the lengths at which tile data and fonts begin to be read.
func FuzzTables(f *testing.F) {
	f.Add([]byte(huesFixture()), uint32(708))
	f.Add([]byte("\x00\x00\x04\x00"), uint32(glyphTableSize+64))
	f.Add([]byte("\x00grass\x00"), uint32(493568+1316))
	f.Fuzz(func(t *testing.T, pattern []byte, length uint32) {
		data := make([]byte, length%600000)
		for at := 0; at < len(data) && len(pattern) > 0; {
			at += copy(data[at:], pattern)
		}
		if tiles, err := parseTileData(data); err == nil && len(tiles.Lands) != LandCount {
			t.Fatalf("%d land tiles", len(tiles.Lands))
		}
		if hues, _ := parseHues(data); hues.Len()*hueRecordSize > len(data) {
			t.Fatalf("%d hues in %d bytes", hues.Len(), len(data))
		}
		fonts, _ := parseASCIIFonts(data)
		for _, font := range fonts {
			wellFormed(t, font.Glyphs[0])
		}
		font, _ := parseUnicodeFont(data)
		for r := range rune(256) {
			if glyph, ok := font.Glyph(r); ok {
				glyph.IsSet(glyph.Width-1, glyph.Height-1)
			}
		}
	})
}

// FuzzFolder reads a whole client whose indexes, data files, containers, patches and text tables are the inputs.
func FuzzFolder(f *testing.F) {
	f.Add(u32(0, int64(len(mulAnimation)), gumpExtra), mulAnimation, container("build/map1legacymul/00000000.dat", zeros(196)),
		u32(1, 0, 0, 4, 196, 0), "0 MONSTER 0\n1 {0, 2} 5\n2 0 -1 # name")
	f.Fuzz(func(t *testing.T, index, data, uop, verdata, table string) {
		c := files{
			"anim.idx": index, "anim.mul": data, "anim2.idx": index, "anim2.mul": data, "gumpidx.mul": index, "gumpart.mul": data,
			"multi.idx": index, "multi.mul": data, "staidx0.mul": index, "statics0.mul": data, "map0.mul": data, "radarcol.mul": data,
			"hues.mul": data, "map1LegacyMUL.uop": uop, "AnimationFrame1.uop": uop, "AnimationSequence.uop": uop, "verdata.mul": verdata,
			"mobtypes.txt": table, "body.def": table, "bodyconv.def": table, "gump.def": table, "equipconv.def": table,
		}.open()
		for id := range 3 {
			errs := []error{
				errorOf(c.Gump(id)), errorOf(c.Multi(id)), errorOf(c.Frames(id, 0, FacingViewer, AllFrames)),
				errorOf(c.Hues()), errorOf(c.RadarColors()),
			}
			if m, err := c.Map(id); err == nil {
				errs = append(errs, errorOf(m.Land(0, 0)), errorOf(m.Statics(0, 0)))
			}
			for _, err := range errs {
				if _, damaged := errors.AsType[*DamageError](err); unlessAbsent(err) != nil && !damaged {
					t.Fatalf("%v is neither absence nor damage", err)
				}
			}
		}
	})
}
