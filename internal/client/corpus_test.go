package client

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"artificers-scrollwork/internal/client/mythic"
	"artificers-scrollwork/internal/client/uop"
)

// realFile reads a file of the corpus that docs/reference/client-files.md describes, or skips the test.
func realFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(os.Getenv("ASW_CORPUS"), path))
	if os.Getenv("ASW_CORPUS") == "" || err != nil {
		t.Skipf("ASW_CORPUS does not hold %s", path)
	}
	return string(data)
}

func realFiles(t *testing.T, dir string, names ...string) files {
	folder := files{}
	for _, name := range names {
		folder[name] = realFile(t, dir+"/"+name)
	}
	return folder
}

func TestRealHighSeasFiles(t *testing.T) {
	folder := realFiles(t, "adventures/Files", "tiledata.mul", "Cliloc.enu", "multi.idx", "multi.mul", "radarcol.mul", "staidx2.mul", "statics2.mul")
	folder["map2.mul"] = zeros(57600 * 196)
	c := folder.open()

	tiles := must(c.TileData())
	for id, want := range map[int]string{
		0x0F5E: "broadsword 0x4404002 6 1", 0x0EED: "gold coin 0x4800801 0 0", 0x06A5: "wooden door 0x20006050 255 20",
		0x0A22: "lantern 0x1c04000 2 1", 0x1415: "platemail 0x400002 10 1", 0x46A2: "gift box 0x240000 1 2",
	} {
		item := tiles.Item(id)
		equal(t, "item", fmt.Sprintf("%s %#x %d %d", item.Name, uint64(item.Flags), item.Weight, item.Height), want)
	}
	equal(t, "layer and animation", []int{int(tiles.Item(0xF5E).Quality), int(tiles.Item(0xF5E).Animation)}, []int{1, 618})
	equal(t, "land", []any{tiles.Land(0).Name, tiles.Land(3), tiles.Land(0x244)},
		[]any{"UNUSED", LandTile{"grass", 0, 3}, LandTile{"NoName", 0x50, 580}})

	clilocs := must(c.Clilocs(""))
	equal(t, "clilocs", []any{clilocs.Len(), clilocs.TextOrMissing(1011036), clilocs.Format(1061640, "#1023934")},
		[]any{109047, "OKAY", "Owner: broadsword"})
	plain := []byte(folder["Cliloc.enu"])
	equal(t, "packed and unpacked", bytes.Equal(must(mythic.Decode(mythic.Encode(plain))), plain), true)

	equal(t, "multis", []any{len(idsWhere(MultiCount, c.HasMulti)), must(c.Multi(0))[0], len(must(c.Multi(0))), len(must(c.Multi(0x7A)))},
		[]any{409, MultiPart{Item: 0x3EDD}, 38, 1466})
	radar := must(c.RadarColors())
	equal(t, "radar", []Color{radar.Land(3), radar.Land(0xA8), radar.Item(0xEED)}, []Color{0x1502, 0xEA, 0x61A2})

	m, statics := must(c.Map(2)), 0
	for block := range 57600 {
		statics += len(must(m.Statics(block/200, block%200)))
	}
	first := must(m.Statics(1, 162))
	equal(t, "statics", []any{statics, len(first), first[0].ID, first[0].Y}, []any{449394, 4, uint16(1968), uint8(1)})
}

func TestRealOldFiles(t *testing.T) {
	folder := realFiles(t, "clients/B", "tiledata.mul", "hues.mul", "multi.idx", "multi.mul")
	c := folder.open()
	tiles, hues := must(c.TileData()), must(c.Hues())
	equal(t, "tiles", []any{tiles.HighSeas, len(tiles.Items), tiles.Item(0x1517).Name, tiles.Item(0xEED).Flags, tiles.Land(3).Flags},
		[]any{false, 16384, "shirt", TileFlags(0x4000801), TileFlags(0x4000000)})
	equal(t, "hues", []any{hues.Len(), hues.Get(1153).Name, hues.Get(33).Colors[0], hues.Get(33).Colors[31]},
		[]any{3000, "ice_hue_2", Color(0x1801), Color(0x7406)})
	wantAbsent(t, "a multi with a negative offset", errorOf(c.Multi(653)))
	equal(t, "12-byte parts", must(decodeMULMulti([]byte(folder["multi.mul"][:24]), oldPartSize))[1], MultiPart{0x3E4E, 1, 4, 0, false})
}

func TestRealShardPatch(t *testing.T) {
	folder := realFiles(t, "clients/C", "tiledata.mul", "Cliloc.enu", "multi.idx", "multi.mul")
	c := folder.open()
	multis := idsWhere(MultiCount, c.HasMulti)
	for _, id := range multis {
		must(c.Multi(id))
	}
	equal(t, "counts", []int{len(multis), must(c.Clilocs("")).Len()}, []int{800, 117743})
	cut := must(parseTileData([]byte(folder["tiledata.mul"][:2000000])))
	equal(t, "the layout of a cut file", []any{cut.HighSeas, cut.Item(0xF5E)}, []any{true, must(c.TileData()).Item(0xF5E)})
}

func TestRealFonts(t *testing.T) {
	c := realFiles(t, "clients/D", "unifont.mul", "unifont1.mul").open()
	glyph, _ := must(c.UnicodeFont(1)).Glyph('A')
	equal(t, "A in font 1", glyph, Glyph{0, 4, 7, 10, []byte{0x38, 0x6C, 0xC6, 0xC6, 0xC6, 0xFE, 0xC6, 0xC6, 0xC6, 0xC6}})
	glyph, _ = must(c.UnicodeFont(0)).Glyph('A')
	equal(t, "A in font 0", []int{glyph.YOffset, glyph.Width, glyph.Height}, []int{4, 10, 12})
}

func TestRealContainers(t *testing.T) {
	for name, count := range map[string]int{"patch.myp": 3, "mft.myp": 57} {
		data := []byte(realFile(t, "clients/E/"+name))
		reader := must(uop.NewReader(bytes.NewReader(data), int64(len(data))))
		equal(t, name, len(reader.Entries), count)
		for _, entry := range reader.Entries {
			equal(t, "inflated size", len(must(reader.Read(entry))), int(entry.PlainSize))
		}
	}
}

func TestRealTranslations(t *testing.T) {
	c := realFiles(t, "clients/E", "Cliloc.enu", "Cliloc.deu", "Cliloc.kor").open()
	equal(t, "German", must(c.Clilocs("deu")).TextOrMissing(1023934), "Breitschwert")
	equal(t, "Korean", must(c.Clilocs("kor")).TextOrMissing(1011036), "확인")
}

func TestRealAnimationIndexes(t *testing.T) {
	folder := realFiles(t, "clients/E", "anim.idx", "anim2.idx", "anim3.idx", "anim4.idx", "anim5.idx", "mobtypes.txt", "Body.def", "Bodyconv.def")
	for file := 1; file <= 5; file++ {
		folder[animationFiles(file).data] = "" // no copy of the frames is public
	}
	c := folder.open()
	eagle, widow, swapped := must(c.Body(5)), must(c.Body(157)), must(c.Body(49))
	equal(t, "body 5", []any{eagle.Type, eagle.Flags, eagle.Group}, []any{Animal, uint32(0x2A), HighGroup})
	equal(t, "body 157", []any{widow.File, widow.Number}, []any{"anim2.mul", 1})
	equal(t, "body 49", []int{swapped.ShownAs, swapped.Hue}, []int{12, 1153})
	equal(t, "body 46, which is moved and so not swapped", must(c.Body(46)).Number, 63)
	for body, want := range map[int][2]int32{1: {0, 48232}, 200: {95221428, 8302}, 400: {110582686, 12458}} {
		b := must(c.Body(body))
		record, _ := b.pair.locate(b.record(0, 0))
		equal(t, "offset and length", [2]int32{record.offset, record.length}, want)
	}
	wantAbsent(t, "body 998, whose type points into the records of equipment", errorOf(c.Body(998)))
}

func TestRealArtIndex(t *testing.T) {
	c := files{"artidx.mul": realFile(t, "clients/F/artidx.mul"), "art.mul": ""}.open()
	land := idsWhere(LandCount, func(id int) bool { return c.HasArt(LandArt, id) })
	statics := idsWhere(StaticCount, func(id int) bool { return c.HasArt(StaticArt, id) })
	equal(t, "entries", []int{len(land), len(land) + len(statics)}, []int{2855, 24647})
}
