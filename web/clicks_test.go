package web_test

import (
	"path/filepath"
	"testing"

	"artificers-scrollwork/internal/app/browsertest"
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

func TestDoubleClickActsOnce(t *testing.T) {
	t.Parallel()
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

	// The second click lands on the backdrop of the dialog that the first opened.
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

func TestStaleGumpIgnoresClicks(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	writeFile(t, filepath.Join(page.Shard, "Scripts", "WizardGump.cs"), wizard)
	page.Click("[role=option]", "WizardGump")
	page.Wait("button.region[aria-disabled=false]", "reply 1")
	browsertest.Eval[bool](page, `(async () => {
		const button = document.querySelector('button.region');
		button.click();
		await null; // the page has rendered, but the response has not arrived
		button.click();
		return true;
	})()`)
	page.Wait("button.region", "reply 2")
}

func TestInputStaysUnderThePointer(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	writeFile(t, filepath.Join(page.Shard, "Scripts", "Crier.cs"), `public class Crier {
  public static void Cry(Server.Mobile from, bool loud) {
    for (int i = 0; loud && i < 4; i++) from.SendMessage("Hear ye");
  }
}`)
	page.Go("/search?q=class Crier")
	page.Wait("mark", "")
	const toggle = "[data-key=loud] input"
	const top = `Math.round(document.querySelector("` + toggle + `").getBoundingClientRect().top)`
	for _, row := range []struct{ from, count string }{{"false", "4"}, {"true", "0"}} {
		page.Go("/flow?class=Crier&method=Cry&set.loud=" + row.from)
		page.Reload()
		page.Hover(toggle, "")
		browsertest.Eval[bool](page, "document.fonts.ready.then(() => true)")
		before := browsertest.Eval[int](page, top)
		page.Click(toggle, "")
		page.WaitFor("document.querySelectorAll('.flow-messages li').length === " + row.count)
		after := browsertest.Eval[int](page, top)
		if max(after-before, before-after) > 1 {
			t.Errorf("turned from %s, the switch moved from %d to %d", row.from, before, after)
		}
	}
}
