package client

import (
	"fmt"
	"image"
	"testing"
)

func TestMULFrames(t *testing.T) {
	// Body 1, action 1, stored directions 0 and 1.
	c := files{}.pair("anim.idx", "anim.mul", entry{115, paletteFixture + u32(1, 9999), 0}, entry{116, mulAnimation, 0}).open()
	frames := must(c.Frames(1, 1, 4, AllFrames))
	equal(t, "frames", []string{text(frames[0].Image), text(frames[1].Image)}, []string{"7C00 0 . / . . 3E0", ""})
	equal(t, "placement", frames[0].Placement(), image.Rect(-1, -1, 2, 1))
	mirrored := must(c.Frames(1, 1, 2, 1))
	equal(t, "mirrored", []any{len(mirrored), text(mirrored[0].Image), mirrored[0].CenterX}, []any{1, ". 0 7C00 / 3E0 . .", 2})
	wantDamage(t, errorOf(c.Frames(1, 1, 3, 1)), "anim.mul", "body 1 ", "frame 0")
	wantAbsent(t, "another direction", errorOf(c.Frames(1, 1, 5, 1)))
	wantAbsent(t, "an action that would be the next body's", errorOf(c.Frames(0, 23, 4, 1)))
}

func TestDamagedFrames(t *testing.T) {
	for _, frame := range []string{
		u16(0, 0, 2, 2) + u32(0x3FF<<12|3) + "abc" + u32(endOfFrame), u16(0, 0, 2, 2) + u32(1) + "a" + u32(endOfFrame),
		u16(0, 0, 2, 2) + u32(0x3FF<<12|2) + "a", u16(0, 0, 30000, 30000), u16(0),
	} {
		if _, err := decodeMULFrames([]byte(paletteFixture+u32(1, 8)+frame), AllFrames); err == nil {
			t.Errorf("%q was decoded", frame)
		}
	}
	twiceTheBudget := paletteFixture + u32(2, 12, 12) + u16(0, 0, 4096, 4096) + u32(endOfFrame)
	if _, err := decodeMULFrames([]byte(twiceTheBudget), AllFrames); err == nil {
		t.Error("frames past the limit of pixels were decoded")
	}
}

func TestWhereABodyIs(t *testing.T) {
	at := func(records ...int) (entries []entry) {
		for _, record := range records {
			entries = append(entries, entry{record, mulAnimation, 0})
		}
		return entries
	}
	c := files{
		"mobtypes.txt": "5\tANIMAL\t2A\n150 sea_monster 0 # Sea_Serpent\n826 EQUIPMENT 0\n827 EQUIPMENT 0\n" +
			"998 MONSTER 0\n700 MONSTER 40\n701 MONSTER 0\n157 MONSTER 0\n",
		"Bodyconv.def": "157\t1\t-1\t-1\t-1 # Black widow\n158 -1 250 -1 -1\n159 1 310 -1 7\n160 -1 -1 -1 -1\n",
		"Body.def":     "46 {12, 59} 1106\n46 {1} 0\n47 {1, 2, 12} 0\n48 {46} 7\n157 {12} 5\n160 {12} 0\n60 {61} 0\n61 {60} 0\n",
	}.pair("anim.idx", "anim.mul", at(5*110+5, 12*110, 150*110+10, 150*110+13*5, 22000+65+10, 35000+175+20, 22000+500*65, 701*110, 998*110)...).
		pair("anim2.idx", "anim2.mul", at(110+15)...).pair("anim3.idx", "anim3.mul", at(22000+50*65, 310*110)...).open()
	for id, want := range map[int]string{
		5: "ANIMAL anim.mul 5 [1] hue 0", 201: "ANIMAL anim.mul 201 [2] hue 0", 401: "HUMAN anim.mul 401 [4] hue 0",
		150: "SEA_MONSTER anim.mul 150 [2] hue 0", 700: "MONSTER anim.mul 700 [0] hue 0", 701: "MONSTER anim.mul 701 [0] hue 0",
		157: "MONSTER anim2.mul 1 [3] hue 0", 158: "ANIMAL anim3.mul 250 [0] hue 0", 159: "MONSTER anim3.mul 310 [0] hue 0",
		46: "MONSTER anim.mul 12 [0] hue 1106", 47: "MONSTER anim.mul 12 [0] hue 0", 48: "MONSTER anim.mul 12 [0] hue 1106",
		160: "MONSTER anim.mul 12 [0] hue 0",
	} {
		b := must(c.Body(id))
		equal(t, fmt.Sprint("body ", id), fmt.Sprint(b.Type, " ", b.File, " ", b.Number, " ", b.Actions, " hue ", b.Hue), want)
	}
	wantAbsent(t, "a cycle of swaps", errorOf(c.Body(60)))
	wantAbsent(t, "a monster whose records are those of equipment 827", errorOf(c.Body(998)))
	equal(t, "names", []string{c.BodyName(150), c.BodyName(157)}, []string{"Sea Serpent", "Black widow"})
}

func TestHowABodyStands(t *testing.T) {
	for _, c := range []struct {
		line    string
		body    int
		group   Group
		actions []int
		stand   int
	}{
		{"150 SEA_MONSTER 0", 150, HighGroup, []int{0, 1, 2}, 2},
		{"9 MONSTER 4", 9, HighGroup, []int{0, 1, 8}, 8},
		{"9 MONSTER 4", 9, HighGroup, []int{0, 1}, 1},
		{"9 MONSTER 0", 9, HighGroup, []int{0, 1, 8}, 1},
		{"9 ANIMAL 24", 9, HighGroup, []int{0, 1, 8}, 8},
		{"201 ANIMAL 4", 201, LowGroup, []int{0, 2, 8}, 2},
		{"201 MONSTER 44", 201, LowGroup, []int{0, 2, 8}, 2},
		{"500 MONSTER 400", 500, PeopleGroup, []int{0, 4}, 0},
	} {
		var entries []entry
		for _, action := range c.actions {
			entries = append(entries, entry{c.group.FirstRecord(c.body) + action*5, mulAnimation, 0})
		}
		b := must(files{"mobtypes.txt": c.line}.pair("anim.idx", "anim.mul", entries...).open().Body(c.body))
		equal(t, c.line, b.StandAction(), c.stand)
	}
}

func TestGhostsAreDrawnAsTheLiving(t *testing.T) {
	var entries []entry
	for _, body := range []int{400, 401, 402, 666, 667} {
		entries = append(entries, entry{PeopleGroup.FirstRecord(body), mulAnimation, 0})
	}
	c := files{}.pair("anim.idx", "anim.mul", entries...).open()
	for ghost, living := range map[int]int{402: 400, 403: 401, 694: 667, 695: 666} {
		equal(t, fmt.Sprint("body ", ghost), must(c.Body(ghost)).Number, living)
	}
}

func TestUOPAnimationsNeedMainMisc(t *testing.T) {
	folder := files{
		"mobtypes.txt": "700 MONSTER 10000", "AnimationFrame1.uop": container("build/animationlegacyframe/000700/03.bin", uopAnimation(1)),
	}.pair("anim.idx", "anim.mul", entry{0, mulAnimation, 0})
	wantAbsent(t, "without it", errorOf(folder.open().Body(700)))
	equal(t, "when UOP is chosen", must(folder.open().WithFormat(UOPFormat).Body(700)).Actions, []int{3})
	folder["MainMisc.uop"] = ""
	equal(t, "with it, even when MUL is chosen", must(folder.open().WithFormat(MULFormat).Body(700)).Actions, []int{3})
}

func TestUOPFrames(t *testing.T) {
	sequence := u32(700) + zeros(48) + u32(2) + padded(u32(25, 0, 3), 72) + padded(u32(3, 10, 4), 72)
	c := files{
		"mobtypes.txt": "700 MONSTER 10000\n701 EQUIPMENT 10000\n702 MONSTER 10008 0 # listed, without frames",
		"AnimationFrame3.uop": container("build/animationlegacyframe/000700/03.bin", uopAnimation(1, 4, 9),
			"build/animationlegacyframe/000700/79.bin", zeros(32)+u32(500, 40), "build/animationlegacyframe/000701/00.bin", uopAnimation(12)),
		"AnimationSequence.uop": container("build/animationsequence/00000700.bin", sequence),
	}.open()
	b := must(c.Body(700))
	equal(t, "body", []any{b.File, b.Actions, b.StandAction(), b.ActionName(25)},
		[]any{"AnimationFrame3.uop", []int{3, 25, 79}, 25, "Stand at peace"})
	const drawn = "7C00 . . / . . 3E0" // colour 0 is transparent here
	for facing, want := range map[Facing][]string{3: {drawn, ""}, 4: {"", drawn}, 7: {drawn, ""}} {
		frames := must(c.Frames(700, 25, facing, AllFrames))
		equal(t, "nine frames make two a direction", []string{text(frames[0].Image), text(frames[1].Image)}, want)
	}
	equal(t, "equipment has ten a direction", text(must(c.Frames(701, 0, 4, AllFrames))[1].Image), drawn)
	wantDamage(t, errorOf(c.Frames(700, 79, 3, 1)), "AnimationFrame3.uop", "body 700 ", "action 79")
	wantAbsent(t, "body 702", errorOf(c.Body(702)))
}

func TestTextTablesAsPeopleSaveThem(t *testing.T) {
	const table = "# types\n5\tANIMAL\t2A\t# Aigle doré\n"
	var utf16 string
	for _, r := range "\ufeff" + table {
		utf16 += u16(int(r))
	}
	for _, data := range []string{
		table, "\"5\"\t\"ANIMAL\"\t\"2A\"\t\"# Aigle doré\"\x00", "\ufeff5 ANIMAL 2A #Aigle doré", utf16,
		"# types\r5 animal 0x2a # Aigle dor\xe9\r\x1a", "\r\n  5  Animal  2a  ## Aigle doré \r\n\r\n",
	} {
		c := files{"MobTypes.TXT": data}.open()
		mob, _ := c.MobType(5)
		equal(t, data, []any{mob, c.BodyName(5)}, []any{MobType{Animal, 0x2A}, "Aigle doré"})
	}
}

func TestPaperdollArt(t *testing.T) {
	gump := func(id int) entry { return entry{id, gumpFixture, gumpExtra} }
	c := files{"Equipconv.def": "401 1 2 0 0\n605 1 2 -1 0\n666 1 -1 50003 0\n667 1 9 60003 0"}.
		pair("gumpidx.mul", "gumpart.mul", gump(50000), gump(50001), gump(50002), gump(50003), gump(60001)).open()
	for _, row := range [][3]int{
		{400, 1, 50001}, {401, 1, 60001}, {401, 2, 50002}, {605, 1, 50002}, {666, 1, 50003}, {667, 1, 50003},
		{400, 4, 0}, {400, 0, 0},
	} {
		id, ok := c.PaperdollArt(row[0], row[1], row[0] == 401)
		if !ok {
			id = 0
		}
		equal(t, "body, animation and gump", [3]int{row[0], row[1], id}, row)
	}
}
