package trade_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/analysis/trade"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/shard/shardtest"
	"artificers-scrollwork/internal/sim/simtest"
)

const market = `using System; using System.Collections.Generic;
using Server; using Server.Items; using Server.Mobiles; using Server.Engines.Craft;
class Ore : Item { public Ore() : base(1) { Stackable = true; } }
class Nail : Item { public Nail() : base(2) { Stackable = true; } }
class Crate : Item { public Crate() : base(3) { } }
class Crown : Item { public Crown() : base(4) { } }
class Idol : Item { public Idol() : this(true) { } public Idol(bool isReal) : base(5) { Movable = isReal; } }
class Pen : Item { public Pen() : base(6) { } }
class Table : SBInfo {
	public List<GenericBuyInfo> Wares = new List<GenericBuyInfo>();
	public GenericSellInfo Wants = new GenericSellInfo();
	public override List<GenericBuyInfo> BuyInfo => Wares;
	public override IShopSellInfo SellInfo => Wants; }
abstract class Shop : BaseVendor {
	List<SBInfo> all = new List<SBInfo>();
	protected Shop() : base("") { }
	protected override List<SBInfo> SBInfos => all;
	public override void InitSBInfo() { var table = new Table(); Fill(table); all.Add(table); }
	protected abstract void Fill(Table t); }
class Miner : Shop { protected override void Fill(Table t) {
	t.Wares.Add(new GenericBuyInfo(typeof(Ore), 2, 3, 1, 0));
	t.Wares.Add(new GenericBuyInfo(typeof(Saw), 50, 3, 1, 0));
	t.Wares.Add(new GenericBuyInfo("fake", typeof(Idol), 1, 3, 5, 0, new object[] { false })); } }
class Pedlar : Shop { protected override void Fill(Table t) {
	t.Wares.Add(new GenericBuyInfo(typeof(Pen), Utility.RandomMinMax(5, 9), 3, 1, 0));
	if (Utility.RandomDouble() < 0.01) t.Wares.Add(new GenericBuyInfo(typeof(Crate), 99, 3, 1, 0));
	if (Map == Map.Tokuno) t.Wares.Add(new GenericBuyInfo(typeof(Ore), 4, 3, 1, 0)); } }
class Miser : Shop {
	protected override void Fill(Table t) {
		t.Wants.Add(typeof(Pen), 7);
		t.Wants.Add(typeof(Crate), 41);
		t.Wants.Add(typeof(Crown), 6);
		t.Wants.Add(typeof(Idol), 90); }
	public override bool OnSellItems(Mobile from, List<SellItemResponse> list) =>
		base.OnSellItems(from, list) && from.Backpack.ConsumeTotal(typeof(Gold), 1); }
class Snob : Miner { public override bool CheckVendorAccess(Mobile from) => false; }
class Broken : Shop { protected override void Fill(Table t) { throw new Exception("no stock"); } }
class Saw : BaseTool { public Saw() : base(7) { } public override CraftSystem CraftSystem => Joinery.One; }
class Joinery : CraftSystem {
	public static CraftSystem One { get; } = new Joinery();
	Joinery() : base(1, 1, 1) { }
	public override SkillName MainSkill => SkillName.Carpentry;
	public override string GumpTitleString => "<CENTER>JOINERY</CENTER>";
	public override double GetChanceAtMin(CraftItem item) => 0;
	public override void InitCraftList() {
		AddCraft(typeof(Nail), "Parts", "nail", 0, 10, typeof(Ore), "ore", 1);
		AddRes(AddCraft(typeof(Crate), 1044000, "crate", 20, 70, typeof(Nail), "nail", 2), typeof(Ore), "ore", 5);
		AddCraft(typeof(Crown), "Parts", "crown", 90, 140, typeof(Ore), "ore", 1); } }`

func offers(list []trade.Offer) (text string) {
	for _, offer := range list {
		text += strings.TrimSpace(fmt.Sprintln(dialect.ShortName(offer.Class), offer.Prices(), offer.Terms())) + "; "
	}
	return text
}

func TestTrade(t *testing.T) {
	shard := simtest.New(t, map[string]string{"Scripts/Market.cs": market})
	runner := trade.Runner{Revision: shard.Revision, Schedule: facts.AtOnce(t.Context())}
	var vendors []*trade.Vendor
	for _, c := range []struct{ class, sells, buys string }{
		{"Miner", "Idol 1; Ore 2; Saw 50; ", ""},
		{"Pedlar", "Crate 99 sometimes; Ore 4 only in Tokuno; Pen 5 to 9; ", ""},
		{"Miser", "", "Crate 40; Crown 5; Idol 89; Pen 6; "}, // what is paid, and not what the table says
		{"Snob", "Idol 1 not to every player; Ore 2 not to every player; Saw 50 not to every player; ", ""},
		{"Broken", "", ""},
	} {
		v, err := trade.VendorOf(runner, c.class)
		shardtest.Must(t, err)
		got := []any{offers(v.Sells), offers(v.Buys), v.Sampled, v.Exact, v.Exception != nil}
		want := []any{c.sells, c.buys, c.class == "Pedlar", c.class != "Broken", c.class == "Broken"}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (%v): %s", c.class, v.Notes, diff)
		}
		vendors = append(vendors, v)
	}
	if _, err := trade.VendorOf(runner, "Ore"); !errors.Is(err, errs.ErrBadRequest) {
		t.Errorf("an item as a vendor gave %v", err)
	}

	joinery, err := trade.CraftOf(runner, "Joinery")
	shardtest.Must(t, err)
	got := fmt.Sprint(joinery.Title.Text, joinery.Tools, len(joinery.Recipes), joinery.Recipes[1])
	const want = "JOINERY[{Saw 50}] 3 {Joinery 1 Crate {crate 0} { 1044000} [Carpentry 20 to 70] " +
		"[{Nail 2 {nail 0} []} {Ore 5 {ore 0} []}] []}"
	if got != want {
		t.Errorf("the craft system is %s", got)
	}

	// The idol that is sold cannot be sold on, and the crown fails too often to pay.
	var loops []string
	var prover trade.Prover
	for _, plan := range slices.Concat(trade.Plans(vendors, []*trade.Craft{joinery})...) {
		loop, err := prover.Prove(runner, plan)
		shardtest.Must(t, err)
		loops = append(loops, fmt.Sprintf("%v %.0f %v line %d", loop.IsProven(), loop.Cost, loop.Steps,
			loop.Steps[len(loop.Steps)-1].Line))
	}
	if diff := cmp.Diff([]string{
		"true 17 [Buy 7 Ore from Miner for 14 gold Craft 2 Nail with Joinery (needs Carpentry 0) " +
			"Craft 1 Crate with Joinery (needs Carpentry 20) Sell 1 Crate to Miser for 40 gold] line 31",
		"false 15 [Buy 1 Ore from Miner for 2 gold Craft 1 Crown with Joinery " +
			"(needs Carpentry 90; works 20% of the time at 100) Sell 1 Crown to Miser for 5 gold] line 32",
		"false 1 [Buy 1 Idol from Miner for 1 gold Sell 1 Idol to Miser for 0 gold] line 33",
		"true 5 [Buy 1 Pen from Pedlar for 5 gold Sell 1 Pen to Miser for 6 gold] line 30",
	}, loops); diff != "" {
		t.Error(diff)
	}
}

func TestTradeOnRealShards(t *testing.T) {
	for _, name := range []string{"servuo", "runuo", "trueuo", "servuo-p58"} {
		t.Run(name, func(t *testing.T) {
			runner := trade.Runner{Revision: simtest.Corpus(t, name).Revision, Schedule: facts.AtOnce(t.Context())}
			mage, err := trade.VendorOf(runner, "Server.Mobiles.Mage")
			shardtest.Must(t, err)
			if !mage.Exact || !strings.Contains(offers(mage.Sells), "; Garlic 3; ") || len(mage.Buys) < 10 {
				t.Errorf("the mage sells %s and buys %s: %v", offers(mage.Sells), offers(mage.Buys), mage.Notes)
			}
			smithy, err := trade.CraftOf(runner, "Server.Engines.Craft.DefBlacksmithy")
			shardtest.Must(t, err)
			if !smithy.Exact || len(smithy.Recipes) < 80 || len(smithy.Tools) < 3 || len(smithy.Materials) < 8 {
				t.Errorf("smithing has %d recipes and the tools %v: %v", len(smithy.Recipes), smithy.Tools, smithy.Notes)
			}
		})
	}
}
