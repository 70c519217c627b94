package client

import (
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

func TestArtInBothContainers(t *testing.T) {
	var land string
	for i := range 1012 {
		land += u16(i)
	}
	for name, folder := range map[string]files{
		"MUL": files{}.pair("ArtIdx.MUL", "ART.mul", entry{3, land, 0}, entry{0x4005, staticFixture, 0}).
			pair("Gumpidx.mul", "Gumpart.mul",
				entry{7, gumpFixture, gumpExtra}, entry{8, "none", 0}, entry{9, "none", -1}, entry{69980, gumpFixture, gumpExtra}),
		"UOP": {
			"artlegacymul.uop": container("build/artlegacymul/00000003.tga", land+zeros(24), "build/artlegacymul/00016389.tga", staticFixture),
			"GUMPARTLEGACYMUL.UOP": container("build/gumpartlegacymul/00000007.tga", u32(3, 2)+gumpFixture,
				"build/gumpartlegacymul/00000008.tga", u32(0, 0), "build/gumpartlegacymul/00069980.tga", u32(3, 2)+gumpFixture),
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := folder.open()
			equal(t, "static", text(must(c.Static(5))), staticText)
			equal(t, "gump", text(must(c.Gump(7))), gumpText)
			equal(t, "gump above 65,535", text(must(c.Gump(69980))), gumpText)
			m := must(c.Land(3))
			equal(t, "top of the diamond", m.Row(0)[20:24], []Color{0, Opaque, Opaque | 1, 0})
			equal(t, "its left corner", []Color{m.Row(21)[0], m.Row(22)[0], m.Row(23)[0]}, []Color{Opaque | 462, Opaque | 506, 0})
			equal(t, "its bottom", m.Row(43)[20:24], []Color{0, Opaque | 1010, Opaque | 1011, 0})
			for _, id := range []int{-1, 4, 8, 9, 69980 & 0xFFFF, 1 << 30} {
				wantAbsent(t, "gump", errorOf(c.Gump(id)))
			}
			wantAbsent(t, "a static past the index", errorOf(c.Static(0xFFFF)))
			wantAbsent(t, "a land id that is a static's index", errorOf(c.Land(0x4005)))
			wantAbsent(t, "a static id that is a land's index", errorOf(c.Static(3-0x4000)))
		})
	}
}

func TestDamageCostsOneEntry(t *testing.T) {
	for cause, data := range map[string]string{
		"header":       u32(0),
		"table":        u32(0) + u16(5, 900),
		"size":         u32(0) + u16(-5, 1, 0),
		"wider":        u32(0) + u16(2, 1, 0, 1, 2, 7, 7, 0, 0),
		"past the end": u32(0) + u16(2, 1, 500, 0, 0),
	} {
		c := files{}.pair("artidx.mul", "art.mul", entry{0x4001, data, 0}, entry{0x4002, staticFixture, 0}).open()
		wantDamage(t, errorOf(c.Static(1)), "art.mul", "static 1 ", cause)
		equal(t, "its neighbour", text(must(c.Static(2))), staticText)
	}
	c := files{}.pair("gumpidx.mul", "gumpart.mul", entry{1, u32(90), 1<<16 | 1}, entry{2, u32(1), 0x7FFF7FFF}, entry{3, u32(0, 0), 1<<16 | 1}).
		pair("artidx.mul", "art.mul", entry{1, "short", 0}).pair("texidx.mul", "texmaps.mul", entry{1, "short", 0}).open()
	for id := 1; id <= 3; id++ {
		wantDamage(t, errorOf(c.Gump(id)), "gumpart.mul", entryName("gump", id))
	}
	wantDamage(t, errorOf(c.Land(1)), "art.mul", "land 1 ")
	wantDamage(t, errorOf(c.Texture(1)), "texmaps.mul", "texture 1 ")
	outside := files{"gumpidx.mul": u32(2, 1<<25, gumpExtra), "gumpart.mul": gumpFixture}.open()
	wantDamage(t, errorOf(outside.Gump(0)), "gumpart.mul", "outside the file")
}

func TestTextureSizeFollowsItsLength(t *testing.T) {
	c := files{}.pair("texidx.mul", "texmaps.mul", entry{0, padded(u16(5), 0x2000), 0}, entry{1, zeros(0x8000), 1}).open()
	equal(t, "first pixels", must(c.Texture(0)).Pix[:2], []Color{Opaque | 5, Opaque})
	equal(t, "widths", []int{must(c.Texture(0)).Width, must(c.Texture(1)).Width}, []int{64, 128})
}

func TestWhichFormWins(t *testing.T) {
	both := files{"gumpartLegacyMUL.uop": container("build/gumpartlegacymul/00000001.tga", u32(3, 2)+gumpFixture)}.
		pair("gumpidx.mul", "gumpart.mul", entry{2, gumpFixture, gumpExtra})
	has := func(c *Client) []bool { return []bool{c.HasArt(GumpArt, 1), c.HasArt(GumpArt, 2)} }
	equal(t, "without MainMisc.uop", has(both.open()), []bool{false, true})
	equal(t, "when UOP is chosen", has(both.open().WithFormat(UOPFormat)), []bool{true, false})
	both["mainmisc.UOP"] = ""
	equal(t, "with MainMisc.uop", has(both.open()), []bool{true, false})
	equal(t, "when MUL is chosen", has(both.open().WithFormat(MULFormat)), []bool{false, true})
	equal(t, "the choice renews caches", both.open().WithFormat(MULFormat).Fingerprint() == both.open().Fingerprint(), false)
	both["gumpartLegacyMUL.uop"] = "version https://git-lfs.github.com/spec/v1\n"
	equal(t, "with an unreadable UOP", has(both.open()), []bool{false, true})
	delete(both, "gumpart.mul")
	wantDamage(t, errorOf(both.open().Gump(1)), "gumpartLegacyMUL.uop", "Git LFS")
}

func TestDefFilesRedirectAbsentIDs(t *testing.T) {
	c := files{
		"Gump.def": "# comment\r\n1 {5, 7} 2\r\n7 {9} 3\r\n2 {5} 0\r\n", "art.def": "16385\t{16389}\t2\n16386 {3} 0", "hues.mul": huesFixture(),
	}.pair("gumpidx.mul", "gumpart.mul", entry{7, gumpFixture, gumpExtra}).
		pair("artidx.mul", "art.mul", entry{3, zeros(2024), 0}, entry{0x4005, staticFixture, 0}).open()
	equal(t, "the first gump that exists, hued", text(must(c.Gump(1))), ". 210 . / 21F 21F 21F")
	equal(t, "a gump that exists itself", text(must(c.Gump(7))), gumpText)
	equal(t, "a static, not hued", text(must(c.Static(1))), staticText)
	wantAbsent(t, "a redirect to nothing", errorOf(c.Gump(2)))
	wantAbsent(t, "a redirect to another kind", errorOf(c.Static(2)))
}

func TestEmptyUOPGumpIsRedirected(t *testing.T) {
	c := files{"gump.def": "1 {2, 3} 0", "gumpartLegacyMUL.uop": container("build/gumpartlegacymul/00000001.tga", u32(0, 0),
		"build/gumpartlegacymul/00000002.tga", u32(0, 0), "build/gumpartlegacymul/00000003.tga", u32(3, 2)+gumpFixture)}.open()
	equal(t, "past another empty one", text(must(c.Gump(1))), gumpText)
	equal(t, "an empty one is not listed", c.HasArt(GumpArt, 2), false)
}

func TestRawEntryThatIsFlaggedAsCompressed(t *testing.T) {
	const flagAt = 40 + 32 // in the only entry of a container
	flagged := func(name, data string, flag int) string {
		stored := container(name, data)
		return stored[:flagAt] + u16(flag) + stored[flagAt+2:]
	}
	for _, flag := range []int{1, 3} {
		c := files{
			"artLegacyMUL.uop":     flagged("build/artlegacymul/00016384.tga", "\x78\x9c"+staticFixture[2:], flag),
			"gumpartLegacyMUL.uop": flagged("build/gumpartlegacymul/00000001.tga", u32(3, 2)+gumpFixture, flag),
			"map0LegacyMUL.uop":    flagged("build/map0legacymul/00000000.dat", padded(zeros(4)+u16(0xA8), 196), flag),
		}.open()
		equal(t, "art that starts like a zlib stream", text(must(c.Static(0))), staticText)
		equal(t, "gump", text(must(c.Gump(1))), gumpText)
		equal(t, "map", must(must(c.Map(0)).Land(0, 0))[0].ID, 0xA8)
	}
}

func TestHuesRecolour(t *testing.T) {
	hues := must(files{"hues.mul": huesFixture()}.open().Hues())
	m := &Image{Width: 3, Height: 1, Pix: []Color{0, Opaque | 0x4210, Opaque | 0x7C01}}
	equal(t, "name", hues.Get(3).Name, "hue 3")
	equal(t, "full", text(hues.Apply(m, 3, false)), ". 310 31F")
	equal(t, "partial", text(hues.Apply(m, 3, true)), ". 310 7C01")
	equal(t, "partial by its bit", text(hues.Apply(m, 0x8003, false)), ". 310 7C01")
	for _, hue := range []int{0, 9, 0x8000} {
		equal(t, "unchanged", text(hues.Apply(m, hue, false)), ". 4210 7C01")
	}
	equal(t, "widening", Color(4<<10|13<<5|31).NRGBA(), color.NRGBA{32, 106, 255, 255})
	copied := image.NewNRGBA(m.Bounds())
	draw.Draw(copied, m.Bounds(), m, image.Point{}, draw.Src)
	equal(t, "as an image.Image", copied, m.NRGBA())
}

func TestVerdataReplacesEntries(t *testing.T) {
	item := u32(0) + padded(u32(0x40)+zeros(13)+"patched", 32*37)
	patches := []struct {
		file int64
		entry
	}{
		{4, entry{0x4001, staticFixture, 0}}, {12, entry{500, gumpFixture, gumpExtra}}, {30, entry{512, item, 0}},
		{32, entry{0, huesFixture(), 0}}, {32, entry{99, huesFixture(), 0}},
	}
	table, data := u32(int64(len(patches))), ""
	for _, p := range patches {
		table += u32(p.file, int64(p.id), int64(4+20*len(patches)+len(data)), int64(len(p.data)), p.extra)
		data += p.data
	}
	folder := files{"Verdata.mul": table + data, "tiledata.mul": zeros(1036288), "hues.mul": zeros(708)}.
		pair("artidx.mul", "art.mul", entry{0x4001, "old", 0}).pair("gumpidx.mul", "gumpart.mul", entry{1, gumpFixture, gumpExtra})
	c := folder.open()
	equal(t, "art", text(must(c.Static(1))), staticText)
	equal(t, "a gump past the index", text(must(c.Gump(500))), gumpText)
	equal(t, "tile data", must(c.TileData()).Item(0), ItemTile{Name: "patched", Flags: FlagImpassable})
	equal(t, "hues", must(c.Hues()).Get(8).Name, "hue 8")

	packed := files{
		"Verdata.mul": table + data, "MainMisc.uop": "", "artLegacyMUL.uop": container("build/artlegacymul/00016385.tga", "old"),
		"gumpartLegacyMUL.uop": container("build/gumpartlegacymul/00000001.tga", u32(3, 2)+gumpFixture),
	}.open()
	equal(t, "art over UOP", text(must(packed.Static(1))), staticText)
	equal(t, "gumps over UOP", []string{text(must(packed.Gump(500))), text(must(packed.Gump(1)))}, []string{gumpText, gumpText})

	folder["Verdata.mul"] = u32(1 << 19)
	equal(t, "beside a damaged verdata.mul", text(must(folder.open().Gump(1))), gumpText)
}

func TestReadsAreConcurrent(t *testing.T) {
	c := files{}.pair("artidx.mul", "art.mul", entry{0x4000, staticFixture, 0}, entry{0x4001, staticFixture, 0}).open()
	var readers sync.WaitGroup
	for i := range 16 {
		readers.Go(func() {
			equal(t, "static", text(must(c.Static(i%2))), staticText)
			_ = c.Close() // the others open the files again
		})
	}
	readers.Wait()
}

func TestFollowerNoticesAPatch(t *testing.T) {
	dir := t.TempDir()
	save := func(folder files, when int64) {
		for name, data := range folder {
			path := filepath.Join(dir, name)
			must(0, os.WriteFile(path, []byte(data), 0o600))
			must(0, os.Chtimes(path, time.Time{}, time.Unix(when, 0)))
		}
	}
	save(files{}.pair("gumpidx.mul", "gumpart.mul", entry{1, gumpFixture, gumpExtra}), 1e9)
	follower := must(Follow(dir, 0, func() Format { return AutoFormat }))
	defer follower.Close()
	old := must(follower.Current())
	equal(t, "listed", old.HasArt(GumpArt, 1), true)
	save(files{"client.log": "the game ran"}, 2e9)
	equal(t, "the same client after a log was written", must(follower.Current()) == old, true)

	must(0, old.Close())
	save(files{}.pair("gumpidx.mul", "gumpart.mul", entry{2, gumpFixture, gumpExtra}), 2e9)
	equal(t, "the patched gump", text(must(must(follower.Current()).Gump(2))), gumpText)
	wantDamage(t, errorOf(old.Gump(1)), "has changed") // its index would now point at gump 2
	if _, err := Open(filepath.Join(dir, "nowhere")); err == nil {
		t.Error("a folder that does not exist was opened")
	}
}
