package web_test

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"artificers-scrollwork/internal/app/browsertest"
)

func TestFlow(t *testing.T) {
	t.Parallel()
	const taken, untaken = ".flow-card[data-taken=true] code", ".flow-card[data-taken=false] code"
	page := browsertest.Open(t)
	page.Resize(1600, 900)

	page.Go("/flow?class=Server.Items.GuildCharter&method=OnDoubleClick")
	page.Wait(".flow-card[data-taken=true] p", "It must be in your backpack.")
	page.Wait(untaken, "from.SendGump")
	page.Click(taken, "IsChildOf")
	page.Screenshot("flow-condition")
	page.CheckAccessibility()

	page.Click(".flow-picked .segmented button", "false")
	page.Wait(taken, "from.SendGump")
	page.Wait(".flow-gump img[alt=CharterGump]", "")
	page.Click(taken, "from.Karma")
	page.Screenshot("flow-gump")
	page.Type(`.flow-picked [data-key="from.Karma"] input`, "-5")
	page.Wait(".flow-messages li", "No clerk will witness")
	page.Wait(untaken, "from.SendGump")

	// A gump off the path is drawn all the same, and the path to it can be taken.
	page.Click(".flow-card[data-type=gump_send] .flow-handle", "")
	page.Wait(".flow-gump-foot", "if the run came here")
	page.Wait(".flow-gump img[alt=CharterGump]", "")
	page.Click(untaken, "from.SendGump")
	page.Click(".flow-picked button", "Take this path")
	page.Wait(taken, "from.SendGump")
	page.Wait(".flow-forced li", "from.Karma < 0")

	page.Click(".flow-tools button", "Mermaid")
	page.Wait(".flow-export pre", `[["from.SendGump(new CharterGump(from))"]]:::taken`)
	page.Press(kb.Escape)

	page.Go("/flow?class=DyeKit&method=OnDoubleClick")
	page.Click(untaken, "OnTarget")
	page.Click(".flow-picked button", "Run it")
	page.Wait(".flow-messages li", "That cannot be dyed.")
	page.Select(`[data-key="targeted"] select`, "Pick a class…")
	page.Click("dialog .virtual-item", "BogSlime")
	page.Wait(".flow-messages li", "They would rather you did not.")
	page.Screenshot("flow-callback")

	page.Go("/flow?class=TravelStone&method=OnDoubleClick")
	page.Wait(".flow-gump img[alt=TravelGump]", "")
	page.Screenshot("flow-ladder")
	page.Click(".flow-tools button", "Outline")
	page.Click(".flow-row code", "from.SendMessage")
	page.Press(kb.ArrowRight) // into the core
	page.WaitFor(`location.hash.includes('open=')`)
	page.Wait(".flow-outline [aria-selected=true][aria-expanded=true]", "from.SendMessage")
	page.Press(kb.Home + kb.Enter)
	page.Wait(".flow-quote", "if (player == null)")
	page.Click(".flow-tools button", "Open all")
	page.Click(".flow-tools button", "Source")
	page.Wait(".cm-line", "PlayerMobile player")
	page.Screenshot("flow-outline")
	page.CheckAccessibility()
	page.Click(".flow-picked .source-link", "TravelStone.cs")
	page.WaitFor(`location.hash.startsWith('#/source') && location.hash.includes('line=30')`)

	page.AllowConsoleError("status of 40")
	page.Go("/flow?class=TravelStone&method=Missing")
	page.Wait(".state.failed", "has no method Missing")
}

func TestFlowPictures(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	page.Resize(1920, 1080)
	writeFile(t, filepath.Join(page.Shard, "Scripts", "Mask.cs"), `public class Mask : Server.Item {
  public override void OnDoubleClick(Server.Mobile from) {
    from.Body = 51;
    ItemID = 0x7ABC;
    from.SendGump(new Server.Gumps.WelcomeGump());
  }
}`)
	page.Go("/search")
	page.Type("[aria-label='Filter classes']", "mask")
	page.Wait("[role=treeitem]", "Mask")
	page.Go("/flow?class=Mask&method=OnDoubleClick")
	for _, form := range []string{"Outline", "Graph"} {
		page.Click(".flow-tools button", form)
		page.WaitFor(`document.querySelector('.flow-thumbnail[title="body 0x33"] img')?.naturalWidth > 0`)
		page.Wait(`.flow-thumbnail[title="static 0x7ABC"] .missing`, "") // and the console has no error for it
		page.Screenshot("flow-pictures-" + form)
		page.CheckAccessibility()
	}
	page.Click("button.flow-gump-image", "")
	page.Wait("dialog img[alt=WelcomeGump]", "")
	page.Screenshot("flow-large")
	page.Press(kb.Escape)
	page.WaitGone("dialog", "")
}
