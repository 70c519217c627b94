package sim_test

import (
	"strings"
	"testing"

	"artificers-scrollwork/internal/sim"
	"artificers-scrollwork/internal/sim/simtest"
)

const villageScripts = `using System; using System.Collections.Generic; using Server; using Server.Items;
using Server.Mobiles; using Server.Network; using Server.Menus.Questions;
public class Plate : Item {
	public Plate() : base(0x1BC3) { Name = "a plate"; Weight = 1; LootType = LootType.Blessed; }
	public override bool HandlesOnSpeech => true;
	public override void OnSpeech(SpeechEventArgs e) { e.Mobile.SendMenu(new Riddle()); }
	public override bool OnMoveOver(Mobile m) { m.PlaySound(0x1F); return true; }
	public static void Initialize() {
		Server.Commands.CommandSystem.Register("last", AccessLevel.Player, e => e.Mobile.SendMessage(e.GetString(1)));
	}
}
public class Riddle : QuestionMenu {
	public Riddle() : base("Which?", new[] { "this", "that" }) { }
	public override void OnResponse(NetState state, int index) { state.Mobile.SendMessage(Answers[index]); }
}
public class Rat : BaseCreature {
	public Rat() : base(AIType.AI_Animal, FightMode.None, 9, 1) { Name = "a rat"; Body = 238; PackGold(7); }
}
public class Grocer : BaseVendor {
	readonly List<SBInfo> m_Lists = new List<SBInfo>();
	protected override List<SBInfo> SBInfos => m_Lists;
	public Grocer() : base("the grocer") { }
	public override void InitSBInfo() { m_Lists.Add(new Fruit()); }
}
public class Fruit : SBInfo {
	public override IShopSellInfo SellInfo { get { var s = new GenericSellInfo(); s.Add(typeof(Apple), 1); return s; } }
	public override List<GenericBuyInfo> BuyInfo { get; } =
		new List<GenericBuyInfo> { new GenericBuyInfo(typeof(Apple), 3, 20, 0x9D0, 0) };
}`

// Each scenario goes through the packets in both directions.
func TestTheBuiltInCoreCanBePlayed(t *testing.T) {
	s := simtest.New(t, map[string]string{"Village.cs": villageScripts})
	for _, scenario := range []string{
		`give gold = new Gold(10) / give bag = new Bag() / drop gold 4 on bag / expect bag.GetAmount(typeof(Gold)) == 4 /
		use bag / expect container / drop gold on me / expect me.Backpack.Items.Count == 2`,
		`give robe = new Robe() / equip robe / expect robe.Parent == me / give other = new Robe() / equip other /
		expect other.Parent == me.Backpack / drop other on ground / expect other.Parent == null`,
		`place plate = new Plate() / look plate / expect tooltip 1038021 / walk east / expect sound 31 / say hail /
		expect message "hail" / choose 1 / expect message "that" / say [last a "b c" / expect message "b c"`,
		`place rat = new Rat() / attack rat / expect me.Combatant == rat / kill rat /
		expect rat.Corpse.GetAmount(typeof(Gold)) == 7`,
		`give gold = new Gold(10) / place grocer = new Grocer() / buy from grocer / buy Apple 2 / expect gold.Amount == 4 /
		sell to grocer / sell Apple 1 / expect gold.Amount == 5`,
		`player Ann / as Ann / say hello / as me / expect message "hello" / logout / expect me.NetState == null`,
	} {
		result, err := s.Play(t.Context(), sim.PlayRequest{Steps: mapTrimmed(strings.Split(scenario, "/"))})
		if err != nil {
			t.Fatal(err)
		}
		if result.Error != "" || !result.Exact {
			t.Errorf("%s: %s %+v", scenario, result.Error, result.Notes)
		}
		for _, step := range result.Steps {
			if step.Failure != "" || step.Exception != nil {
				t.Errorf("%s: %s %+v", step.Step, step.Failure, step.Exception)
			}
		}
	}
}

func mapTrimmed(texts []string) []string {
	for i, text := range texts {
		texts[i] = strings.TrimSpace(text)
	}
	return texts
}
