package census_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/analysis/census"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

type world []sim.SavedObject

func (w world) Objects() []sim.SavedObject { return w }

func (w world) Find(serial int32) *sim.SavedObject {
	if i := slices.IndexFunc(w, func(o sim.SavedObject) bool { return o.Serial == serial }); i >= 0 {
		return &w[i]
	}
	return nil
}

func (w world) Contents(serial int32) (held []*sim.SavedObject) {
	for i := range w {
		if w[i].Parent != nil && *w[i].Parent == serial {
			held = append(held, &w[i])
		}
	}
	return held
}

func (w world) Owner(object *sim.SavedObject) string { return w.Find(object.Root).Account }

func town() world {
	player := func(serial int32, name, account string) sim.SavedObject {
		return sim.SavedObject{
			Serial: serial, Root: serial, Class: "Game.Player", Name: &name, Account: account,
			IsMobile: true, IsPlayer: true, Bytes: 500,
		}
	}
	item := func(serial int32, class string, parent, root, amount int32, layer uint8) sim.SavedObject {
		return sim.SavedObject{
			Serial: serial, Class: "Game.Items." + class, Parent: &parent, Root: root, Amount: amount, Layer: layer,
			IsGold: class == "Gold", Bytes: 20,
		}
	}
	return world{
		{Serial: 9, Root: 9, Class: "Game.Mule", Name: new("Anna's mule"), IsMobile: true, OwnedBy: 1, Bytes: 90},
		player(1, "Anna", "ann"), player(2, "Annex", "ann"), player(3, "Bo", "bob"),
		item(0x40000001, "Pack", 1, 1, 1, dialect.BackpackLayer), item(0x40000002, "Bank", 1, 1, 1, dialect.BankLayer),
		item(0x40000003, "Gold", 0x40000001, 1, 100, 0), item(0x40000004, "Check", 0x40000002, 1, 1, 0),
		item(0x40000005, "Gold", 9, 9, 7, 0), item(0x40000006, "Gold", 3, 3, 6000, 0),
	}
}

var money = &sim.SavedMoney{Worths: map[int32]int64{0x40000004: 5000}, Balances: map[string]int64{"ann": 1000}}

func serials(entries []census.Entry) string {
	var all []string
	for _, entry := range entries {
		all = append(all, fmt.Sprintf("%x", entry.Serial))
	}
	return strings.Join(all, " ")
}

func TestSearch(t *testing.T) {
	for q, want := range map[census.Query]string{
		{Text: "anna"}: "1 9", {Text: "0x40000003"}: "40000003", {Text: "40000003"}: "40000003",
		{Text: "1073741827"}: "40000003", {Text: "GOLD bob"}: "40000006", {Text: "items"}: "",
		{Only: "players", Offset: 2}: "3", {Class: "Game.Items.Gold", Text: "ann"}: "40000003", {Offset: 99}: "",
	} {
		if got := serials(census.Search(town(), q).Entries); got != want {
			t.Errorf("%+v: got %q, want %q", q, got, want)
		}
	}
}

func TestClassesAndBelongings(t *testing.T) {
	w := town()
	if got := fmt.Sprint(census.Classes(w)[:3]); got != "[{Game.Player 3 1500} {Game.Mule 1 90} {Game.Items.Gold 3 60}]" {
		t.Error(got)
	}
	var got string
	for _, group := range census.Belongings(w, w.Find(1)) {
		got += group.Title + ": " + serials(group.Entries) + "; "
	}
	if got != "Equipment: 40000001 40000002; Pack: 40000003; Bank: 40000004; " {
		t.Error(got)
	}
}

func TestAnAccountsBalanceCountsOnce(t *testing.T) {
	const want = "[{ann [{1 Anna} {2 Annex}] 107 5000 1000 6107} {bob [{3 Bo}] 6000 0 0 6000}]"
	if got := fmt.Sprint(census.Fortunes(town(), money)); got != want {
		t.Error(got)
	}
}

func TestCompare(t *testing.T) {
	before, after := town(), town()
	after.Find(0x40000003).Amount = 900
	after.Find(0x40000003).X = 55 // only moved within its pack
	after.Find(0x40000004).Parent, after.Find(0x40000004).Root = new(int32(3)), 3
	after.Find(0x40000005).Class, after.Find(0x40000005).IsGold = "Game.Items.Apple", false // its serial is used again
	var got []string
	compared := census.Compare(before, after, census.Query{})
	for _, d := range compared.Objects {
		got = append(got, fmt.Sprintf("%x %s %s", d.Serial, d.Kind, d.Changes))
	}
	want := []string{
		"40000003 changed [amount 100 → 900]", "40000004 changed [place Bank 0x40000002 of ann → Player 0x00000003 of bob]",
		"40000005 added []", "40000005 removed []",
	}
	if !slices.Equal(got, want) || compared.Total != (census.Tally{Added: 1, Removed: 1, Changed: 2}) {
		t.Errorf("%q %+v", got, compared.Total)
	}
	gains := census.Gains(census.Fortunes(before, money), census.Fortunes(after, money))
	if len(gains) != 2 || gains[0].Account != "bob" || gains[0].Total-gains[0].Before != 5000 {
		t.Errorf("%+v", gains)
	}
}
