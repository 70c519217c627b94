package web_test

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"artificers-scrollwork/internal/app/browsertest"
)

const deskScript = `using System; using Server.Network; using Server.Targeting;
namespace Server.Gumps {
	public class SlipGump : Gump {
		public SlipGump(string text) : base(300, 200) { AddBackground(0, 0, 200, 80, 9270); AddLabel(20, 20, 1152, text); }
	}
	public class DeskGump : Gump {
		public DeskGump() : base(20, 20) {
			AddBackground(0, 0, 240, 120, 9270);
			AddTextEntry(20, 20, 150, 20, 1152, 1, "");
			for (int i = 1; i <= 4; i++) AddButton(i * 40, 60, 4005, 4007, i, GumpButtonType.Reply, 0);
		}
		public override void OnResponse(NetState state, RelayInfo info) {
			Mobile m = state.Mobile;
			if (info.ButtonID == 1) { m.SendGump(new DeskGump()); m.SendGump(new SlipGump("second")); }
			if (info.ButtonID == 2) Timer.DelayCall(TimeSpan.FromSeconds(2), () => m.SendGump(new SlipGump("late")));
			if (info.ButtonID == 3) m.BeginTarget(2, true, TargetFlags.None, (_, x) => m.SendMessage(x.GetType().Name));
			if (info.ButtonID == 4) m.BeginPrompt((_, text) => m.SendMessage("You wrote " + text));
		}
	}
}`

func TestRepliesInTheGumpView(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	writeFile(t, filepath.Join(page.Shard, "Scripts", "DeskGump.cs"), deskScript)
	page.Click(".browse .virtual-item", "DeskGump")
	page.Type(".gump input", "kept")
	back := func() {
		page.Click(".trail button", "DeskGump")
		page.WaitFor(`document.querySelector('.gump input')?.value === 'kept'`)
	}

	page.Click(".gump button", "reply 1")
	page.Wait(".other-gump[alt=DeskGump]", "")
	page.Screenshot("replies-two-gumps")
	page.CheckAccessibility()
	page.Click(".other-gump", "")
	page.Wait(".other-gump[alt=SlipGump]", "")
	page.Click(".gump-tools button", "Close gump")
	page.WaitGone(".other-gump", "")
	page.Wait(".trail .label", "SlipGump")
	back()

	page.Click(".gump button", "reply 2")
	page.Wait(".trail .label", "SlipGump")
	back()

	page.Click(".gump button", "reply 3")
	page.Click(".waiting button", "An item")
	page.Click("dialog .virtual-item", "DyeKit")
	page.Wait(".messages", "DyeKit")
	back()

	page.Click(".gump button", "reply 4")
	page.Type(".waiting input", "hello")
	page.Screenshot("replies-prompt")
	page.Press(kb.Enter)
	page.Wait(".messages", "You wrote hello")
}
