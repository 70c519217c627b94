package demo_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"artificers-scrollwork/internal/sim"
	"artificers-scrollwork/internal/sim/simtest"
)

// yesterday leaves the world of the demo's backup, and today goes on to that of its save.
var (
	yesterday = []string{
		`do me.Name = "Corwin"`, "do me.MoveToWorld(new Point3D(230, 232, 0), Map.Felucca)",
		"do me.AddItem(new Shirt(1310))", "do me.AddItem(new LongPants())", "do me.AddItem(new Boots())",
		"do me.AddItem(new EmberBlade())", "give purse = new Gold(340)", "give draught = new HealingDraught()",
		"give tokens = new PrizeToken(20)", "do me.BankBox.DropItem(new Gold(12000))",
		"do me.BankBox.DropItem(new GuildCharter())", "place stone = new PrizeStone()",
		"player Isolde", "as Isolde", "do me.Female = true", "do me.Body = 401",
		"do me.MoveToWorld(new Point3D(190, 192, 0), Map.Felucca)",
		"do me.AddItem(new Robe(1310))", "do me.AddItem(new WizardsHat())", "give kit = new DyeKit()",
		"give book = new Bestiary()", "give savings = new Gold(900)", "place chest = new TravellersChest()",
		"do new Outfitter().MoveToWorld(new Point3D(233, 230, 0), Map.Felucca)",
		"do new TravelStone().MoveToWorld(new Point3D(192, 190, 0), Map.Felucca)",
	}
	today = append(slices.Clone(yesterday),
		"do savings.Amount = 58000", "do me.Backpack.DropItem(tokens)", "do me.BankBox.DropItem(new Gold(60000))",
		"do draught.Delete()", "do new EmberDrake().MoveToWorld(new Point3D(244, 92, 0), Map.Felucca)",
	)
)

// ASW_UPDATE=1 writes the saves again, which a change to what the demo or the built-in core saves calls for.
func TestTheSavesLoad(t *testing.T) {
	s := simtest.Open(t, "shard")
	for folder, steps := range map[string][]string{"Saves": today, "Backups/Automatic/Most Recent": yesterday} {
		dir, err := filepath.Abs(filepath.Join("shard", folder))
		check(t, err)
		if os.Getenv("ASW_UPDATE") != "" {
			files, err := s.Revision.WriteSave(t.Context(), steps)
			check(t, err)
			for name, data := range files {
				check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
				check(t, os.WriteFile(filepath.Join(dir, name), data, 0o644))
			}
		}
		save, err := s.LoadSave(t.Context(), sim.SaveOptions{Path: dir})
		check(t, err)
		if r := save.Report; len(r.Failures)+len(r.Losses)+len(r.Warnings) > 0 || !r.Exact || r.Accounts != 2 {
			t.Errorf("%s: %+v", folder, r)
		}
	}
}
