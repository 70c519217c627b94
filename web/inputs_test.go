package web_test

import (
	"path/filepath"
	"testing"

	"artificers-scrollwork/internal/app/browsertest"
)

const vault = `using Server.Network;
namespace Server.Gumps {
  public class VaultKey : Item {
    public int Depth;
    public override void OnDoubleClick(Mobile m) { m.SendGump(new VaultGump(m, Depth + 1)); }
  }
  public class VaultGump : Gump {
    private int m_Room;
    public VaultGump(Mobile from, int room) : base(20, 20) {
      m_Room = room;
      AddBackground(0, 0, 300, 200, 9270);
      AddLabel(30, 20, 0, "Room " + room + " " + from.Name + " " + from.AccessLevel);
      if (room == 0 || from.AccessLevel > AccessLevel.Player)
        AddButton(30, 60, 4023, 4025, room + 1, GumpButtonType.Reply, 0);
    }
    public VaultGump() : base(0, 0) { }
    public override void OnResponse(NetState sender, RelayInfo info) {
      if (sender.Mobile.Alive) sender.Mobile.SendGump(new VaultGump(sender.Mobile, m_Room + 1));
    }
  }
}`

func openVault(t *testing.T) *browsertest.Page {
	t.Helper()
	page := browsertest.Open(t)
	writeFile(t, filepath.Join(page.Shard, "Scripts", "Vault.cs"), vault)
	page.Wait("[role=option]", "VaultGump")
	return page
}

func TestChangingThePresetReplaysReplies(t *testing.T) {
	t.Parallel()
	page := openVault(t)
	page.Go("/gump?class=VaultGump&preset=gamemaster")
	page.Click("summary", "Layout as sent")
	page.Click("button.region", "reply 1")
	page.Click("button.region", "reply 2")
	page.Wait(".fold pre", "Room 2 Tester GameMaster")

	page.Select("[name=preset]", "Player")
	page.Wait(".fold pre", "Room 1 Tester Player")
	page.Wait(".gump-notices", "cannot send reply 2")
	page.Screenshot("trail-cut")
	page.Select("[name=preset]", "Dead")
	page.Wait(".state-title", "The gump closed")
	page.WaitGone(".gump img", "")
	page.Select("[name=preset]", "Administrator")
	page.Wait(".fold pre", "Room 2 Tester Administrator")
	page.WaitGone(".gump-notices", "cannot send")
}

func TestGumpLinkKeepsTheTraceInputs(t *testing.T) {
	t.Parallel()
	page := openVault(t)
	page.Resize(1600, 900)
	for _, link := range []string{".flow-gump-foot a", ".flow-picked .facts a"} {
		page.Go("/flow?class=VaultKey&method=OnDoubleClick&preset=gamemaster&set.this.Depth=6&set.m.Name=Gwenno")
		page.Click(".flow-card code", "m.SendGump")
		page.Click(link, "VaultGump")
		page.Click("summary", "Layout as sent")
		page.Wait(".fold pre", "Room 7 Gwenno GameMaster")
	}
}

func TestResettingABadInputKeepsTheOthers(t *testing.T) {
	t.Parallel()
	page := openVault(t)
	page.AllowConsoleError("status of 400")
	const trace = "/flow?class=VaultKey&method=OnDoubleClick"
	for _, view := range []struct{ address, key, result string }{
		{"/gump?class=VaultGump&set.from.Name=Gwenno&set.room=nonsense!", "room", ".gump img"},
		{trace + "&set.m.Name=Gwenno&set.this.Depth=nonsense!", "this.Depth", ".flow-card"},
	} {
		page.Go(view.address)
		page.Reload()
		page.Wait(".view .failed", "nonsense!")
		page.Wait("[data-blamed=true]", view.key)
		page.Wait("[name=preset]", "")
		page.WaitGone(".inspect .badge", "")
		page.Screenshot("bad-input-" + view.key)
		page.Click(".input button", "Reset "+view.key)
		page.Wait(view.result, "")
		page.WaitFor("location.hash.includes('Name=Gwenno')")
	}
}
