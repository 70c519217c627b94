package preview_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/sim"
	"artificers-scrollwork/internal/sim/simtest"
)

func TestScriptsCannotReadWhatIsPrivate(t *testing.T) {
	const private, config = "hunter2", "Port=7790\r\n  secret = hunter2\r\n#Secret=hunter2\r\n"
	files := map[string]string{
		"Saves/Accounts/accounts.xml": private, "backups/Automatic/Most Recent/Guilds/Guilds.bin": private,
		"Old world/Mobiles/Mobiles.idx": private, "Old world/Mobiles/Mobiles.bin": private, "Export/Accounts.xml": private,
		"Packed/Saves (2025).ZIP": private, ".git/config": private, "Scripts/.env": private,
		"Saves - Copy/Guilds/Guilds.bin": private, "Data/accounts.xml.bak": private, "Packed/world.7z.001": private, "Config/Bridge.old": config,
		"Config/Bridge.cfg": config, "Config/Bridge.cfg.bak": config, "Data/Motto.txt": "be kind",
	}
	files["Spy.cs"] = `using System.IO; namespace Tests { public class Spy : Server.Gumps.Gump { public Spy(string path) : base(0, 0) {
		foreach (var each in path == "all" ? Directory.GetFiles(".", "*", SearchOption.AllDirectories) : new[] { path })
			try { AddLabel(0, 0, 0, File.ReadAllText(each)); } catch (IOException) { AddLabel(0, 0, 0, "no"); } } } }`
	s := simtest.New(t, files)
	links := map[string]string{"Data/shortcut": "../Saves/Accounts", "Data/world.txt": "../Old world/Mobiles/Mobiles.bin",
		"Data/settings.txt": "../Config/Bridge.cfg", "Data/packed.txt": "../Packed/Saves (2025).ZIP"}
	for link, target := range links {
		if err := os.Symlink(target, filepath.Join(s.Dir, link)); err != nil {
			t.Fatal(err)
		}
	}
	read := func(path string) *preview.Result {
		return run(t, s, preview.Request{Class: "Spy", Set: set{"path": sim.Quote(path)}})
	}
	if all := said(read("all")); strings.Contains(all, private) || !strings.Contains(all, "be kind") {
		t.Errorf("a search of the folder read %q", all)
	}
	// A first boot has no saves. The server could read the rest, so a refusal is not exact.
	for path, isExact := range map[string]bool{
		"Config/../saves/Accounts/accounts.xml": true, `Backups\Automatic\Most Recent\Guilds\Guilds.bin`: true,
		"Old world/Mobiles/Mobiles.bin": true, "Data/shortcut/accounts.xml": true, "Data/world.txt": true,
		"Packed/Saves (2025).ZIP": false, "Data/packed.txt": false, ".git/config": false,
	} {
		if result := read(path); said(result) != "no" || result.Exact != isExact {
			t.Errorf("%s: read %q, exact %v", path, said(result), result.Exact)
		}
	}
	if got := said(read("Config/Bridge.cfg")); !strings.HasPrefix(got, "Port=7790\r\n  secret = kept-from-scripts\r\n") {
		t.Errorf("the bridge's other settings should be there: %q", got)
	}
}
