package web_test

import (
	"path/filepath"
	"testing"

	"artificers-scrollwork/internal/browsertest"
)

// Every step of this wizard has its button in the same place.
const wizard = `using Server.Network;
namespace Server.Gumps {
  public class WizardGump : Gump {
    private int m_Step;
    public WizardGump(int step) : base(20, 20) {
      m_Step = step;
      AddBackground(0, 0, 300, 300, 9270);
      AddButton(30, 30, 4023, 4025, step + 1, GumpButtonType.Reply, 0);
      AddCheck(30, 130, 210, 211, false, 7);
    }
    public override void OnResponse(NetState sender, RelayInfo info) {
      sender.Mobile.SendGump(new WizardGump(m_Step + 1));
    }
  }
}`

func TestADoubleClickActsOnce(t *testing.T) {
	page := browsertest.Open(t)
	replies := func(want int) {
		t.Helper()
		got := browsertest.Eval[int](page, "JSON.parse(new URLSearchParams(location.hash).get('replies')).length")
		if got != want {
			t.Fatalf("%d replies were sent, want %d", got, want)
		}
	}
	writeFile(t, filepath.Join(page.Shard, "Scripts", "WizardGump.cs"), wizard)
	page.Click("[role=option]", "WizardGump")
	page.DoubleClick("button.region", "reply 1")
	replies(1)
	page.Click("button.region", "reply 2")
	page.Wait("button.region", "reply 3")
	page.ClickAgain()
	replies(2)

	page.DoubleClick(".region[role=checkbox]", "")
	page.Wait(".region[aria-checked=true]", "")

	// The second half lands on the backdrop of the dialog that the first half opened.
	page.DoubleClick("button.find", "")
	page.Wait("dialog .palette", "")
	page.Reload()

	// Back counts every click, and a double click still selects a word.
	page.Click(".history button", "Back")
	page.Wait("button.region", "reply 2")
	page.ClickAgain()
	page.Wait("button.region", "reply 1")
	page.Go("/gumps")
	page.DoubleClick(".welcome > p", "")
	page.WaitFor("!getSelection().isCollapsed")
}
