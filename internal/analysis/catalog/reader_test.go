package catalog_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/shard/shardtest"
	"artificers-scrollwork/internal/sim/simtest"
)

// In this script, each number from 100 to 199 is drawn as item art, and no other is.
const tables = `using System.Collections.Generic; using Server; using Server.Gumps; using Server.Items;
[Flipable(100, 101)] class Lamp : Item { public Lamp() : base(102) { } }
class Shop : Gump {
	class Ware { public int Art, Price; public Ware(int art, int price) { Art = art; Price = price; } }
	class Beast { public int Figure { get; set; } public int Might { get; set; } }
	static Ware[] wares = { new Ware(103, 200), new Ware(104, 201) };
	static List<Beast> beasts = new List<Beast> { new Beast { Figure = 105, Might = 202 } };
	static int[,] grid = { { 203, 106 }, { 204, 107 } };
	static int[][] rows = { new[] { 108, 205 }, new[] { 109, 206 } };
	static int[] flat = { 207, 208 };
	static List<int> list = new List<int> { 110, 111 };
	static int Same(int n) => n;
	Shop(int i) : base(0, 0) {
		AddItem(wares[i].Price, Same(209), wares[i].Art);
		AddItem(beasts[i].Might, 0, beasts[i].Figure);
		AddItem(grid[i, 0], 0, grid[i, 1]);
		foreach (int[] row in rows) AddItem(row[1], 0, row[0]);
		AddItem(0, 0, flat[i * 2]);
		foreach (int id in list) AddItem(0, 0, Same(i) > 0 ? id : Same(i));
		AddItem(0, 0, Far.Table[i]);
		new Far(113, 210); } }
class Chest : Item {
	static System.Type[] prizes = { typeof(Lamp) };
	void Open(Mobile m) { if (m.Backpack.FindItemByType(typeof(Lamp)) == null) m.AddToBackpack(new Lamp()); }
	void Cheat(Mobile m) { if (m.AccessLevel > AccessLevel.Player) m.AddToBackpack(new Chest()); } }`

func TestReadingFindsIDsInTablesAndWhatIsMade(t *testing.T) {
	const file = "Scripts/Tables.cs"
	shard := simtest.New(t, map[string]string{
		file: tables, "Scripts/Far.cs": "class Far { public static int[] Table = { 112 }; public Far(int itemID, int n) { } }",
	})
	found := catalog.NewReader(shard.Classes.Compilation()).In(file)
	var ids []int
	for _, use := range found.Uses {
		ids = append(ids, use.ID)
	}
	want := []int{100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113}
	if diff := cmp.Diff(want, slices.Compact(slices.Sorted(slices.Values(ids)))); diff != "" {
		t.Error(diff)
	}

	pass := catalog.Pass{DB: openIndex(t), Job: catalog.UsesJob, Files: []string{file}}
	for _, pass.Version = range []string{"1", "2"} { // the second replaces the first
		_, err := run(t, pass, func(context.Context, string) (catalog.Findings, error) { return found, nil })
		shardtest.Must(t, err)
	}
	lamp, err := catalog.SourcesOf(t.Context(), pass.DB, "Lamp")
	shardtest.Must(t, err)
	makers, err := catalog.Makers(t.Context(), pass.DB)
	shardtest.Must(t, err)
	got := fmt.Sprintf("%+v %+v %+v", lamp.MadeIn[0].Line, lamp.ListedIn[0].Member, *makers[0])
	if got != "24 prizes {Class:Chest Makes:[Lamp] Listed:[Lamp] Rewards:[]}" || len(lamp.MadeIn)+len(lamp.ListedIn) != 2 {
		t.Errorf("got %s, from %+v", got, lamp)
	}
}
