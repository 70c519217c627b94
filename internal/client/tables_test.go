package client

import (
	"maps"
	"strings"
	"testing"

	"artificers-scrollwork/internal/client/mythic"
)

func TestTileDataLayouts(t *testing.T) {
	const fields = "\x06\x01\x02\x03\x04\x05\x6A\x02\x07\x08\x09\x0A\x0B"
	want := ItemTile{Name: "épée with 20 letters", Flags: 0x4404002, Weight: 6, Quality: 1, Misc: 0x302, Unknown2: 4, Quantity: 5,
		Animation: 618, Unknown3: 7, Hue: 8, StackingOffset: 9, Value: 10, Height: 11}
	const name = "\xe9p\xe9e with 20 letters"
	for layout, data := range map[string]string{
		"old": padded(padded(u32(0, 0)+u16(0)+"UNUSED", 836+4+26)+u32(0xC0)+u16(580)+"water\x00junk", 428032) +
			padded(zeros(1188+4+37)+u32(0x4404002)+fields+name, 1036288-428032),
		"High Seas": padded(padded(u32(0, 0)+u16(0)+"UNUSED", 964+4+30)+u32(0xC0, 0)+u16(580)+"water\x00junk", 493568) +
			padded(zeros(1316+4+41)+u32(0x4404002, 0)+fields+name, 3188736-493568),
		"High Seas, rewritten": padded(padded(u32(0, 0, 0)+u16(0)+"UNUSED", 964+4+30)+u32(0xC0, 0)+u16(580)+"water", 493568) +
			padded(zeros(1316+4+41)+u32(0x4404002, 0)+fields+name, 2*1316),
	} {
		tiles := must(files{"TileData.mul": data}.open().TileData())
		equal(t, layout, tiles.HighSeas, layout != "old")
		equal(t, layout+" land 0", tiles.Land(0).Name, "UNUSED")
		equal(t, layout+" land", tiles.Land(33), LandTile{"water", FlagImpassable | FlagWet, 580})
		equal(t, layout+" item", tiles.Item(33), want)
		equal(t, layout+" item past the table", tiles.Item(0x10000), ItemTile{})
	}
	wantDamage(t, errorOf(files{"tiledata.mul": zeros(1000)}.open().TileData()), "tiledata.mul", "1000 bytes")
}

func TestCutTileDataServesItsWholeBlocks(t *testing.T) {
	land := strings.Repeat(u32(0)+strings.Repeat(u32(0, 0)+u16(3)+padded("grass", 20), 32), 512)
	tiles := must(parseTileData([]byte(land + padded(zeros(4+21)+"coin", 1316+100))))
	equal(t, "what is left", []any{tiles.HighSeas, len(tiles.Items), tiles.Item(0).Name, tiles.Damage != nil}, []any{true, 32, "coin", true})
}

func TestTileNamesAndFlags(t *testing.T) {
	for stored, want := range map[string]string{"slab%s% of bacon": "slab of bacon", "loa%ves/f% of bread": "loaf of bread", "gem%s": "gem", "": ""} {
		equal(t, stored, ItemTile{Name: stored}.SingularName(), want)
	}
	equal(t, "names", TileFlags(0x100_0444_0002).Names(), []string{"Weapon", "PartialHue", "Wearable", "Bit26", "MultiMovable"})
	flag, ok := ParseFlag("partialhue")
	equal(t, "parsed", []any{flag, ok}, []any{TileFlags(0x40000), true})
	equal(t, "clilocs", []int{ItemCliloc(0xF5E), ItemCliloc(0x46A2)}, []int{1023934, 1096954})
}

func TestClilocFiles(t *testing.T) {
	english := clilocFixture(30, "old", 10, "확인", 20, "", 30, "new", 40, "bad \xff")
	want := map[int]string{10: "확인", 20: "", 30: "new", 40: "bad \uFFFD"}
	for _, data := range []string{english, string(mythic.Encode([]byte(english))), english + u32(50) + "\x00" + u16(9) + "cut"} {
		c := files{"Cliloc.ENU": data, "cliloc.deu": clilocFixture(30, "neu"), "cliloc.enu.bak": ""}.open()
		equal(t, "English", maps.Collect(must(c.Clilocs("")).All()), want)
		german := must(c.Clilocs("DEU"))
		equal(t, "German over English", []string{german.TextOrMissing(10), german.TextOrMissing(30)}, []string{"확인", "neu"})
		equal(t, "languages", c.Languages(), []string{"deu", "enu"})
		wantAbsent(t, "French", errorOf(c.Clilocs("fra")))
	}
	wantDamage(t, errorOf(files{"cliloc.enu": "<html>not found</html>"}.open().Clilocs("")), "cliloc.enu", "header")
}

func TestClilocArguments(t *testing.T) {
	table := must(parseClilocs([]byte(clilocFixture(1, "~1_A~: ~2~", 2, "~2_B~ ~1_A~ ~11_K~ 50~", 3, "~NAME~", 5, "five", 77, "sword", 78, ""))))
	for _, c := range []struct {
		number     int
		args, want string
	}{
		{1, "a\tb", "a: b"}, {1, "\t\ta\tb", "a: b"}, {1, "a\t\tc", "a: "}, {1, "", ": "}, {1, "~2~\tb", "~2~: b"},
		{1, "#77", "sword: "}, {1, "77", "77: "}, {1, "77\t78", "sword: 78"}, {1, "5\t#5", "5: five"}, {1, "#x\t#9", "#x: [missing cliloc 9]"},
		{2, "a\tb\t3\t4\t5\t6\t7\t8\t9\t0\tk", "b a k 50~"}, {3, "a", "[malformed cliloc 3]"}, {4, "a", "[missing cliloc 4]"},
	} {
		equal(t, c.args, table.Format(c.number, c.args), c.want)
	}
}

func TestFontFiles(t *testing.T) {
	const table = 4 * 0x10000
	unicode := padded(zeros(4*'A')+u32(table, table+8, 1<<30, table+12), table) +
		"\xff\x04\x09\x02" + "\x80\x80\x40\x00" + "\x00\x00\x00\x05" + "\x00\x00\x08\x08\x00"
	ascii := "\x01" + zeros(3) + "\x02\x01\x09" + u16(0, 0x7C00) + zeros(222*3)
	c := files{"unifont2.mul": unicode, "fonts.mul": ascii + ascii + "\x01cut", "unifont3.mul": "short"}.open()

	font := must(c.UnicodeFont(2))
	glyph, _ := font.Glyph('A')
	equal(t, "metrics", []int{glyph.XOffset, glyph.YOffset, glyph.Width, glyph.Height, glyph.Advance()}, []int{-1, 4, 9, 2, 9})
	equal(t, "pixels", []bool{glyph.IsSet(0, 0), glyph.IsSet(1, 0), glyph.IsSet(8, 0), glyph.IsSet(1, 1)}, []bool{true, false, true, true})
	for _, r := range " BCDE😀" {
		if _, ok := font.Glyph(r); ok {
			t.Errorf("%q has a glyph", r)
		}
	}
	wantAbsent(t, "font 1", errorOf(c.UnicodeFont(1)))
	wantDamage(t, errorOf(c.UnicodeFont(3)), "unifont3.mul")

	fonts := must(c.ASCIIFonts())
	bang, _ := fonts[1].Glyph('!')
	equal(t, "ASCII fonts", []any{len(fonts), text(bang)}, []any{2, ". 7C00"})
}

func TestMultiFiles(t *testing.T) {
	hidden, shown := u16(0x3EDD, 0, 0, 0), u16(5, -1, 2, -3)
	want := []MultiPart{{Item: 0x3EDD}, {5, -1, 2, -3, true}}
	wide := hidden + u32(0, 9) + shown + u32(1, 0)
	for form, folder := range map[string]files{
		"old": files{}.pair("multi.idx", "multi.mul", entry{9000, hidden + u32(0) + shown + u32(1), 0}),
		// The first entry's length fits both sizes, and the last one's neither.
		"High Seas": files{}.pair("multi.idx", "multi.mul", entry{1, zeros(48), 0}, entry{9000, wide, 0}, entry{9001, "cut", 0}),
		"UOP": {"MultiCollection.uop": container("build/multicollection/009000.bin",
			u32(9000, 2)+hidden+u16(1)+u32(2, 77, 78)+shown+u16(0)+u32(0))},
	} {
		equal(t, form, must(folder.open().Multi(9000)), want)
		wantAbsent(t, form, errorOf(folder.open().Multi(2)))
	}
	c := files{"MultiCollection.uop": container("build/multicollection/000001.bin", u32(1, 1)+shown+u16(0)+u32(1<<30))}.open()
	wantDamage(t, errorOf(c.Multi(1)), "MultiCollection.uop", "multi 1 ")
}

func TestMapFiles(t *testing.T) {
	// Four blocks, by columns. The third is (1, 0); its tenth cell is (1, 1).
	land := zeros(2*196) + padded(zeros(4+9*3)+u16(0xA8)+"\xfb", 196) + zeros(196)
	for name, data := range map[string]string{"Map0.mul": land, "map0LegacyMUL.uop": container("build/map0legacymul/00000000.dat", land+zeros(196))} {
		c := files{name: data, "radarcol.mul": padded(u16(0, 0x1502), 0x8000) + u16(0x61A2)}.
			pair("staidx0.mul", "statics0.mul", entry{2, u16(1968) + "\x00\x01\xfe" + u16(33) + u16(1) + "\x09\x00\x00" + u16(0), 0}).open()
		m := must(c.Map(1))
		equal(t, name, must(m.Land(1, 0))[9], LandCell{0xA8, -5})
		equal(t, "statics", must(m.Statics(1, 0)), []StaticTile{{1968, 0, 1, -2, 33}})
		equal(t, "statics past the index", must(m.Statics(1, 1)), nil)
		equal(t, "with a shard's own size", must(m.WithSize(8, 32).Land(0, 2))[9].ID, 0xA8)
		wantAbsent(t, "a block off the map", errorOf(m.Land(0, 2)))
		wantDamage(t, errorOf(m.WithSize(80, 80).Land(9, 9)), name)
		wantAbsent(t, "map 2", errorOf(c.Map(2)))
		radar := must(c.RadarColors())
		equal(t, "radar", []Color{radar.Land(1), radar.Item(0), radar.Item(1)}, []Color{0x1502, 0x61A2, 0})
	}
	for _, c := range [][4]int{
		{0, 458752, 7168, 4096}, {0, 458753, 7168, 4096}, {1, 393216, 6144, 4096}, {2, 57600, 2304, 1600},
		{0, 81920, 2560, 2048}, {5, 81920, 1280, 4096}, {0, 1024 * 512, 8192, 4096},
	} {
		width, height := inferMapSize(c[0], c[1])
		equal(t, "size", [4]int{c[0], c[1], width, height}, c)
	}
}
