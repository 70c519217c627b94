package sim_test

import (
	_ "embed" // the core
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/clienttest"
	"artificers-scrollwork/internal/client/uop"
	"artificers-scrollwork/internal/client/write"
	"artificers-scrollwork/internal/sim/simtest"
)

//go:embed testdata/DataFiles.cs
var dataFilesCore string

type clientFiles = map[string][]byte

// inexact stands for any result that is not exact.
const inexact = "(inexact)"

func coreShard(t testing.TB, core string) *simtest.Shard {
	return simtest.New(t, map[string]string{
		"Server/Mobile.cs": core, "Scripts/Asker.cs": "namespace Server { public class Asker { } }", "Data/Binary/Bounds.bin": "\xff\xff\xff\xff",
	})
}

// expectWith evaluates expressions, each followed by its result, with a client of the files.
func expectWith(t *testing.T, s *simtest.Shard, files clientFiles, expressionsAndResults ...string) {
	t.Helper()
	s.UseClient(clienttest.OpenFiles(files))
	for pair := range slices.Chunk(expressionsAndResults, 2) {
		got, report, err := s.Evaluate(t.Context(), "Server.Asker", pair[0])
		if !report.Exact {
			got = inexact
		}
		if err != nil || got != pair[1] {
			t.Errorf("%s is %q, want %q; %v %+v %+v", pair[0], got, pair[1], err, report.Notes, report.Exception)
		}
	}
}

func words(values ...int32) []byte {
	return clienttest.Must(binary.Append(nil, binary.LittleEndian, values))
}

func TestBuiltInCoreSizesItsTablesByTheFile(t *testing.T) {
	s := simtest.New(t, map[string]string{"Asker.cs": "namespace Server { public class Asker { } }"})
	const sizes = `TileData.ItemTable.Length + " " + TileData.MaxItemValue`
	expectWith(t, s, clientFiles{"tiledata.mul": make([]byte, 1036288)}, sizes, "16384 16383", "TileData.ItemTable[5].Name.Length", "0")
	expectWith(t, s, clientFiles{"tiledata.mul": make([]byte, 1644544)}, sizes, "32768 32767")
	expectWith(t, s, clientFiles{"tiledata.mul": make([]byte, 500000)}, sizes, inexact)
	expectWith(t, s, clientFiles{}, sizes, "65536 65535")

	tiles := clienttest.Sample()
	tiles.ItemTiles[7] = client.ItemTile{Name: "caf\xe9"}
	content := write.Content{LandTiles: tiles.LandTiles, ItemTiles: tiles.ItemTiles}
	expectWith(t, s, clienttest.Must(content.Files()), sizes, "65536 65535",
		"TileData.LandTable[0].Name + TileData.LandTable[33].Flags", "UNUSEDWet", "TileData.ItemTable[7].Name.TrimEnd('?')", "caf",
		`TileData.ItemTable[0xEED] is var i ? $"{i.Name} {i.Flags} {i.Weight} {i.Quality} {i.Quantity} {i.Value} {i.Height}" : ""`,
		"gold coin%s% of yore Generic 1 2 5 10 11")
}

func TestCoreReadsTileDataAndBoundsItsOwnWay(t *testing.T) {
	s := coreShard(t, dataFilesCore)
	expectWith(t, s, clientFiles{"tiledata.mul": {2, 7, 0, 0xFE, 0xFF}, "hues.mul": {}},
		`string.Join(",", TileData.ItemTable) + " " + TileData.MaxItemValue`, "7,-2,0,0 1",
		`ItemBounds.Table.Length + " " + ItemBounds.Table[0]`, "4 4294967295",
		"Core.HasHues", inexact,
		`System.IO.File.Exists("/client/hues.mul")`, "False",
		`((System.Func<int>)(() => { System.IO.File.OpenWrite("/client/tiledata.mul").WriteByte(1); return 0; }))()`, inexact)
	expectWith(t, s, clientFiles{"tiledata.mul": {2, 7, 0, 0xFE}}, "TileData.MaxItemValue", inexact)
	expectWith(t, s, clientFiles{"tiledata.mul": []byte("version https://git-lfs.github.com/spec/v1")}, "TileData.MaxItemValue", inexact)
}

// landOf returns map blocks whose first cells have these ids and a height of -5.
func landOf(ids ...uint16) (data []byte) {
	for _, id := range ids {
		block := make([]byte, 196)
		block[4], block[5], block[6] = byte(id), byte(id>>8), 0xFB
		data = append(data, block...)
	}
	return data
}

func TestCoreChoosesItsMapFiles(t *testing.T) {
	s := coreShard(t, dataFilesCore)
	const (
		land   = `new TileMatrix(0).GetLandBlock(1, 0)[0] is var t ? t.m_ID + " " + t.m_Z : ""`
		static = `new TileMatrix(0).GetStaticBlock(0, 1)[1][2][0] is var t ? $"{t.m_ID} {t.m_X} {t.m_Z} {t.m_Hue}" : ""`
	)
	files := clientFiles{
		"MainMisc.uop": {}, "map0LegacyMUL.uop": write.UOP(clientFiles{uop.MapName(0, 0): landOf(0, 0, 22)}, uop.Stored),
		"staidx0.mul": words(-1, -1, 0, 0, 7, 0), "statics0.mul": {40, 0, 9, 2, 0xFE, 33, 0},
		// The server does not apply this patch of the third block.
		"verdata.mul": append(words(1, 0, 2, 24, 196, 0), landOf(99)...),
	}
	expectWith(t, s, files, land, "22 -5", static, "40 0 -2 0", "new TileMatrix(0).Exists", "True", "new TileMatrix(1).Exists", "False")
	files["Map0.mul"] = landOf(0, 0, 0x8001)
	expectWith(t, s, files, land, "-32767 -5", "new TileMatrix(0).GetLandBlock(9, 0)[0].m_Z", "0")

	keepsHues := coreShard(t, strings.Replace(dataFilesCore, "next->m_Z", "next->m_Z, next->m_Hue", 1))
	expectWith(t, keepsHues, files, static, "40 0 -2 33")

	files["mapdifl0.mul"], files["mapdif0.mul"] = words(0, 2), landOf(1, 44)
	files["stadifl0.mul"], files["stadifi0.mul"], files["stadif0.mul"] = words(1), words(0, 7, 0), []byte{41, 0, 1, 2, 3, 0, 0}
	expectWith(t, s, files, land, "44 -5", static, "41 0 3 0")
	files["stadif0.mul"] = files["stadif0.mul"][:3]
	expectWith(t, s, files, land, inexact)
}

func TestCoreChoosesItsMultiFiles(t *testing.T) {
	s := coreShard(t, dataFilesCore)
	const parts = `string.Join(", ", MultiData.GetComponents(0x4005).List)`
	files := clientFiles{"multi.mul": {9, 0}}
	expectWith(t, s, files, parts, "9 at 0 None")

	multi := words(5, 3)
	for _, flags := range []int16{0, 1, 0x101} {
		multi = clienttest.Must(binary.Append(multi, binary.LittleEndian, []int16{7, -2, 0, 0, flags, 0, 0}))
	}
	files["MultiCollection.uop"] = write.UOP(clientFiles{uop.MultiName(5): multi, uop.MultiName(6): multi}, uop.Zlib)
	expectWith(t, s, files, parts, "7 at -2 Background, 7 at -2 None, 7 at -2 Generic", "MultiData.Components.Count", "2",
		"MultiData.GetComponents(5) == MultiData.GetComponents(5)", "True", "MultiData.GetComponents(4) == null", "True")
	files["MultiCollection.uop"] = write.UOP(clientFiles{uop.MultiName(5): multi[:20]}, uop.Zlib)
	expectWith(t, s, files, "MultiData.GetComponents(5) == null", inexact)
}

func TestRealCoresReadTheClient(t *testing.T) {
	content := clienttest.Sample()
	content.UOP, content.Old = true, true
	content.Maps = map[int]write.Map{0: {Width: 8, Height: 16, Land: content.Maps[0].Land}}
	files := clienttest.Must(content.Files())
	// RunUO does not know MultiCollection.uop, and TrueUO never makes the table shorter.
	for name, want := range map[string]string{"runuo": "16384 16383 0", "servuo": "16384 16383 2", "trueuo": "65536 16383 2"} {
		s := simtest.Corpus(t, name)
		s.UseClient(clienttest.OpenFiles(files))
		got, report, err := s.Evaluate(t.Context(), "Server.Misc.DataPath", `TileData.ItemTable.Length + " " + TileData.MaxItemValue + " " +
			MultiData.GetComponents(9000).List.Length + " " + Map.Felucca.Tiles.GetLandTile(3, 9).Z + " " + TileData.ItemTable[0xF5E].Name`)
		want += " 9 broadsword"
		if err != nil || got != want || !report.Exact {
			t.Errorf("%s gives %q, want %q; %v %+v", name, got, want, err, report.Notes)
		}
	}
}

func FuzzMapFiles(f *testing.F) {
	s := coreShard(f, dataFilesCore)
	f.Add(words(0, 7, 0), words(0), landOf(3))
	f.Fuzz(func(t *testing.T, index, numbers, blocks []byte) {
		s.UseClient(clienttest.OpenFiles(clientFiles{
			"map0.mul": blocks, "staidx0.mul": index, "statics0.mul": blocks, "mapdif0.mul": blocks, "mapdifl0.mul": numbers,
			"stadif0.mul": blocks, "stadifl0.mul": numbers, "stadifi0.mul": index,
		}))
		got, report, err := s.Evaluate(t.Context(), "Server.Asker",
			"new TileMatrix(0).GetLandBlock(0, 0).Length + new TileMatrix(0).GetStaticBlock(0, 0).Length")
		if err != nil || got != "72" {
			t.Errorf("the blocks have %q parts; %v %+v", got, err, report.Notes)
		}
	})
}
