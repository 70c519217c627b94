package web_test

import (
	"strings"
	"testing"

	"artificers-scrollwork/internal/app/browsertest"
	"artificers-scrollwork/internal/shard/shardtest"
)

const itemWithUnreadField = `using Server;
public class Lantern : Item
{
    public Lantern(Serial serial) : base(serial) { }
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.Write(true);
    }
    public override void Deserialize(GenericReader reader) { base.Deserialize(reader); }
}`

func TestProblemsFollowSaves(t *testing.T) {
	t.Parallel()
	root := shardtest.New(t, shardtest.Files{
		"Scripts/Lantern.cs": itemWithUnreadField,
		"Spawns/moor.xml":    atlasSpawner("Moor", 5, 5, "Lanturn"),
	})
	page := browsertest.Open(t, "--shard", root)
	page.Click("[data-tab=problems]", "")
	page.Wait("td", "1 error")
	page.Screenshot("problems")
	page.CheckAccessibility()

	page.Click(".problem-row", "moor.xml:2")
	page.Wait(".code-error", "Lanturn")
	page.Click(".problem-row", "Lantern.cs:8")
	page.Wait(".code-error", "writer.Write(true)")
	page.Screenshot("problem")
	page.CheckAccessibility()

	shardtest.Write(t, root, shardtest.Files{"Scripts/Lantern.cs": "\n" + itemWithUnreadField})
	page.Wait("h1", "Lantern.cs:9")
	page.Wait(".problem-detail a", "Lantern.cs:11")

	broken := strings.Replace(itemWithUnreadField, "(true);", "(true)", 1)
	shardtest.Write(t, root, shardtest.Files{"Scripts/Lantern.cs": broken})
	page.Wait(".problem-detail", "Lantern.cs was not checked: it does not parse")
	page.WaitGone(".problem-detail", "Gone")
	page.Screenshot("problem-not-checked")
	page.Click("a", "All rules")
	page.Wait(".problem-skips li", "Scripts/Lantern.cs: it does not parse")
	page.Screenshot("problems-not-checked")
	page.CheckAccessibility()
	page.Click(".top-bar button", "Back")

	fixed := strings.Replace(itemWithUnreadField, "(reader);", "(reader); reader.ReadBool();", 1)
	shardtest.Write(t, root, shardtest.Files{"Scripts/Lantern.cs": fixed})
	page.Wait(".problem-detail", "no longer found")
	page.WaitGone(".problem-row", "Lantern.cs")
}

func TestShowingAProblemInItsGump(t *testing.T) {
	t.Parallel()
	root := shardtest.New(t, shardtest.Files{"Scripts/MapGump.cs": `using Server.Gumps;
public class MapGump : Gump {
  public MapGump() : base(0, 0) {
    AddPage(1);
    AddButton(10, 10, 4005, 4007, 0, GumpButtonType.Page, 2);
    AddPage(2);
    AddButton(10, 10, 4005, 4007, 0, GumpButtonType.Page, 7);
  }
}`})
	page := browsertest.Open(t, "--shard", root)
	page.Click("[data-tab=problems]", "")
	page.Click(".problem-row", "MapGump.cs:7")
	page.Click("a", "Show in the gump")
	page.Wait(".region.picked", "page 7")
	page.Wait(".code-current", "Page, 7")
	page.Click(".top-bar button", "Back")
	page.Wait("h1", "MapGump.cs:7")
}

func TestProblemsGroupAndKeepTheirFilter(t *testing.T) {
	t.Parallel()
	files := shardtest.Files{"Scripts/Lantern.cs": itemWithUnreadField}
	for _, name := range strings.Fields("a b c d e") {
		files["Spawns/"+name+".xml"] = atlasSpawner("Moor "+name, 5, 5, "Lanturn")
	}
	page := browsertest.Open(t, "--shard", shardtest.New(t, files))
	page.Click("[data-tab=problems]", "")
	page.Wait(".problem-group", "5 errors in 5 files")
	page.WaitGone(".problem-row", "c.xml")
	page.Type("input[type=search]", "spawn-type")
	page.WaitGone(".problem-row", "Lantern.cs")
	page.DoubleClick(".problem-group", "")
	page.Click(".problem-row", "c.xml")
	page.Click(".problem-row", "d.xml")
	page.Wait("h1", "d.xml")
	page.Screenshot("problems-grouped")
	page.CheckAccessibility()

	page.Reload()
	page.Wait("[aria-selected=true]", "d.xml")
	page.Click(".top-bar button", "Back")
	page.Wait("[aria-selected=true]", "c.xml")
	page.WaitFor(`document.querySelector("input[type=search]").value === "spawn-type"`)
	page.WaitGone(".problem-row", "Lantern.cs")
	page.Go("/source?file=Scripts/Lantern.cs")
	page.Wait("h1", "Lantern.cs")
	page.WaitFor(`document.querySelector("input[type=search]").value === "spawn-type"`)
	page.Click(".problem-group", "")
	page.WaitGone(".problem-row", "c.xml")
}

func TestProblemIsGoneOnlyWhenFixed(t *testing.T) {
	t.Parallel()
	const gump = `public class MapGump : Server.Gumps.Gump {
  public MapGump() : base(0, 0) { AddPage(1); Frame.Draw(this); }
}`
	const frame = `using Server.Gumps;
public static class Frame { public static void Draw(Gump g) {
  g.AddButton(10, 10, 4005, 4007, 0, GumpButtonType.Page, 7);
} }`
	root := shardtest.New(t, shardtest.Files{"Scripts/MapGump.cs": gump, "Scripts/Frame.cs": frame})
	page := browsertest.Open(t, "--shard", root)
	page.Click("[data-tab=problems]", "")
	page.Click(".problem-row", "Frame.cs:3")

	broken := strings.Replace(gump, "(1);", "(1)", 1)
	shardtest.Write(t, root, shardtest.Files{"Scripts/MapGump.cs": broken})
	page.Wait(".problem-detail", "MapGump was not checked")

	fixed := strings.Replace(gump, "(1);", "(1); AddPage(7);", 1)
	shardtest.Write(t, root, shardtest.Files{"Scripts/MapGump.cs": fixed})
	page.Wait(".problem-detail", "no longer found")
}

func TestFixedProblemIsNotReplacedByASimilarOne(t *testing.T) {
	t.Parallel()
	const source = `public class Bell : Server.Item {
  public void Ring(Server.Mobile m) { m.SendLocalizedMessage(1999999); }
  public void Toll(Server.Mobile m) { m.SendLocalizedMessage(1999999); }
}`
	page := browsertest.Open(t)
	shardtest.Write(t, page.Shard, shardtest.Files{"Scripts/Clapper.cs": source})
	page.Click("[data-tab=problems]", "")
	page.Click(".problem-row", "Clapper.cs:2")
	page.Wait(".problem-detail", "no cliloc 1999999")

	fixed := strings.Replace(source, "m.SendLocalizedMessage(1999999);", "", 1)
	shardtest.Write(t, page.Shard, shardtest.Files{"Scripts/Clapper.cs": fixed})
	page.Wait(".problem-detail", "no longer found")
	page.Wait(".problem-row", "Clapper.cs:3")
}

func TestOpeningACrashInPlay(t *testing.T) {
	t.Parallel()
	const bell = `using Server;
public class Bell : Item
{
    Item rope;
    [Constructable] public Bell() : base(0x1C12) { }
    public Bell(Serial serial) : base(serial) { }
    public override void OnDoubleClick(Mobile from) { rope.Hue = 1; }
}`
	root := shardtest.New(t, shardtest.Files{"Scripts/Bell.cs": bell})
	page := browsertest.Open(t, "--shard", root)
	page.Click("[data-tab=problems]", "")
	page.Click(".problem-row", "Bell.cs:7")
	page.Wait(".problem-notes", "use it")
	page.Screenshot("problem-crash")
	page.CheckAccessibility()

	page.Click("a", "Open in Play")
	page.Wait("main", "NullReferenceException")
	page.Screenshot("problem-crash-played")
	page.Click(".top-bar button", "Back")

	shardtest.Write(t, root, shardtest.Files{"Scripts/Bell.cs": strings.Replace(bell, "rope.Hue", "Hue", 1)})
	page.Wait(".problem-detail", "no longer found")
}
