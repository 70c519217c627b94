package workbench

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"artificers-scrollwork/internal/shard/shardtest"
)

func TestKillsAreRedoneOnlyWhereAChangeReaches(t *testing.T) {
	t.Parallel()
	const creature = `using Server.Mobiles; class %[1]s : BaseCreature {
		public %[1]s() : base(AIType.AI_Animal, FightMode.None, 1, 1, 1, 1) { PackGold(%[2]s); } }`
	const purse = "static class Purse { public static int Gold() { return %d; } %s }"
	root, data := shardtest.New(t, shardtest.Files{
		"Scripts/Rat.cs":   fmt.Sprintf(creature, "Rat", "Purse.Gold()"),
		"Scripts/Cat.cs":   fmt.Sprintf(creature, "Cat", "5"),
		"Scripts/Purse.cs": fmt.Sprintf(purse, 1, ""),
	}), t.TempDir()
	shardtest.Must(t, openCatalog(t, root, data).bench.Close())
	kills := func(redone string) (files string) {
		for entry := range strings.FieldsSeq(redone) {
			if file, isKill := strings.CutPrefix(entry, "kill:"); isKill {
				files += file
			}
		}
		return files
	}

	shardtest.Must(t, os.WriteFile(filepath.Join(root, "Scripts", "Purse.cs"), fmt.Appendf(nil, purse, 70, ""), 0o600))
	f := openCatalog(t, root, data)
	f.expect("after a save while closed", f.redone(), "read:Purse.cs run:Rat.cs kill:Rat.cs")
	f.expect("after a new class", kills(f.update("Scripts/Bat.cs", fmt.Sprintf(creature, "Bat", "6"))), "Bat.cs")
	f.expect("after a new member", kills(f.update("Scripts/Purse.cs", fmt.Sprintf(purse, 8, "static int n;"))), "Rat.cs")
	const startup = "static class Startup { public static void Initialize() { Server.Core.DataDirectories.Clear(); } }"
	f.expect("after a new start-up method", kills(f.update("Scripts/Startup.cs", startup)), "Bat.csCat.csRat.cs")

	all, err := f.session.Catalog.Kills(t.Context())
	shardtest.Must(t, err)
	f.expect("the gold", fmt.Sprint(all[0].Gold.Max, all[1].Gold.Max, all[2].Gold.Max), "6 5 8")
}
