package web_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"artificers-scrollwork/internal/app/browsertest"
)

const ledger = `using System.Collections.Generic;
using Server.Network;
namespace Server.Gumps {
  public enum Metal { Copper, Silver }
  public class LedgerGump : Gump {
    public LedgerGump(Mobile from, Item seal, List<int> rows, Metal metal, bool paid, int owed) : base(20, 20) {
      AddBackground(0, 0, 900, 300, 9270);
      AddLabel(30, 20, 1152, "Ledger of " + from.Name);
      AddLabel(30, 40, 0, metal + " " + paid + " " + owed + " " + from.AccessLevel);
      for (int i = 0; i < rows.Count; i++)
        AddImage(30 + 30 * i, 70, 2118);
      AddLabel(30, 100, 0, seal.GetType().Name);
      AddPage(1);
      AddCheck(30, 130, 210, 211, false, 7);
      AddTextEntry(60, 130, 100, 20, 0, 3, "");
      AddButton(30, 160, 4005, 4007, 0, GumpButtonType.Page, 2);
      AddTooltip(1042001);
      AddPage(2);
      AddButton(30, 160, 4023, 4025, 9, GumpButtonType.Reply, 0);
    }
    public LedgerGump() : base(0, 0) { AddLabel(0, 0, 0, "Blank"); }
    public override void OnResponse(NetState sender, RelayInfo info) {
      sender.Mobile.SendMessage("<b>" + info.IsSwitched(7) + "</b> " + info.GetTextEntry(3).Text);
      sender.Mobile.SendGump(new WelcomeGump());
    }
  }
}`

// gumpPage is the page with LedgerGump open.
type gumpPage struct {
	*browsertest.Page
	t    *testing.T
	file string
}

func TestPreviewingAGump(t *testing.T) {
	t.Parallel()
	browser := browsertest.Open(t)
	page := gumpPage{browser, t, filepath.Join(browser.Shard, "Scripts", "LedgerGump.cs")}
	page.Wait("[aria-label=Gumps]", "WelcomeGump")
	page.CheckAccessibility()
	page.save(ledger)
	page.Type("[aria-label='Filter gumps']", "ledger")
	page.Click("[role=option]", "LedgerGump")
	page.Click("summary", "Layout as sent")
	page.waitLayout("Ledger of Tester")
	page.Wait(".badge", "Exact")
	page.Wait(".badge", "Past the edge")

	page.changeInputs()
	page.saveInputs()
	page.goBetweenPictureAndCode()
	page.followEdits()
	page.reply()
	page.throw()

	page.Go("/gump?class=LedgerGump&call=2")
	page.Wait(".code-current", "from.AccessLevel")
}

func (p gumpPage) save(text string) {
	p.t.Helper()
	writeFile(p.t, p.file, text)
}

func (p gumpPage) waitLayout(text string) {
	p.t.Helper()
	p.Wait(".fold pre", text)
}

func (p gumpPage) waitCount(selector string, count int) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf("document.querySelectorAll(%q).length === %d", selector, count))
}

// expectRedraw checks that an action changes the picture.
func (p gumpPage) expectRedraw(act func()) {
	p.t.Helper()
	const picture = "document.querySelector('.gump img').src"
	p.WaitFor("window.before = " + picture)
	act()
	p.WaitFor("window.before !== " + picture)
}

func (p gumpPage) changeInputs() {
	p.Type("[data-key='from.Name'] input", `Ann "A&B"`)
	p.waitLayout(`Ledger of Ann "A&B"`)
	p.Select("[data-key=metal] select", "Silver")
	p.Click("[data-key=paid] input", "")
	p.Type("[data-key=owed] input", "-12")
	p.Select("[name=preset]", "Game master")
	p.waitLayout("Silver True -12 GameMaster")
	p.Type("[data-key='rows.Count'] [type=number]", "5")
	p.waitCount("[data-name^=image]", 5)

	p.Select("[data-key=seal] select", "Pick a class…")
	p.Type("dialog input", "ember")
	p.Click("dialog [role=option]", "EmberBlade")
	p.waitLayout("EmberBlade")
	p.CheckAccessibility()
}

func (p gumpPage) saveInputs() {
	p.Type("[aria-label='Name for these inputs']", "in debt")
	p.Press(kb.Enter)
	p.Wait(".saved-set [aria-pressed=true]", "in debt")
	p.Click(".section-head button", "Reset")
	p.waitLayout("Copper False 0 Player")
	p.Select("[name=ctor]", "()")
	p.waitLayout("Blank")
	p.Click(".saved-set button", "in debt")
	p.waitLayout("Silver True -12 GameMaster")
}

func (p gumpPage) goBetweenPictureAndCode() {
	p.waitCount("[data-name^=image]", 5)
	p.Click("[data-name^=label]", "")
	p.Wait(".code-current", "Ledger of")
	p.Wait(".call-stack [title$='LedgerGump.cs:8']", "")
	p.Wait(".facts a", "1152")
	p.Click(".cm-line", "AddImage")
	p.waitCount(".region.picked", 5)
	p.Wait(".facts a", "0x846")
	p.CheckAccessibility()
	p.Screenshot("gump")
	p.Click("button", "Hide the source")
	p.WaitGone(".code", "")

	p.Hover("button.region", "page 2")
	p.Wait("[role=tooltip]", "backpack")
}

func (p gumpPage) followEdits() {
	const replyButton = "reply 9"
	p.Click("button.region", "page 2")
	p.Wait("button.region", replyButton)
	p.expectRedraw(func() { p.save(strings.Replace(ledger, "Ledger of", "Debts of", 1)) })
	p.waitLayout(`Debts of Ann`)
	p.Wait("button.region", replyButton)

	p.save(strings.Replace(ledger, "AddPage(1);", "AddPage(1;", 1))
	p.Wait(".gump-notices a", "LedgerGump.cs:13")
	p.waitLayout(`Debts of Ann`)
	p.Wait("button.region", replyButton)
	p.save(ledger)
	p.WaitGone(".gump-notices a", "")
	p.waitLayout("Ledger of Ann")
}

func (p gumpPage) reply() {
	p.expectRedraw(func() { p.Select("[aria-label=Page]", "Page 1") })
	p.expectRedraw(func() { p.Click(".region[role=checkbox]", "") })
	p.expectRedraw(func() { p.Type("input.region", "signed") })
	p.Click("button.region", "page 2")
	p.Click("button.region", "reply 9")
	p.Wait(".messages li", "<b>True</b> signed")
	p.Wait(".gump img[alt=WelcomeGump]", "")
	p.CheckAccessibility()
	p.Click("button", "Close gump")
	p.Wait(".state-title", "The gump closed")
	p.Click(".trail button", "LedgerGump")
	p.Wait(".gump img[alt=LedgerGump]", "")
}

func (p gumpPage) throw() {
	p.Select("[data-key=seal] select", "null")
	p.Wait(".gump-notices", "NullReferenceException")
	p.Wait(".frames a", "LedgerGump.cs:12")
	p.Wait("[data-blamed=true]", "seal")
	p.waitCount("[data-name^=label]", 2)
	p.CheckAccessibility()
	p.Click(".gump-notices button", "Use a stand-in")
	p.WaitGone(".frames", "")

	p.AllowConsoleError("status of 400")
	p.Click("button", "Write owed as C#")
	p.Type("[data-key=owed] input", "NoSuchName")
	p.Press(kb.Enter)
	p.Wait(".gump-notices", "NoSuchName")
	p.Wait(".gump img", "")
}

func TestFirstRun(t *testing.T) {
	t.Setenv("SERVUO_PATH", "")
	page := browsertest.OpenFirstRun(t)
	page.Resize(1460, 920)
	page.Wait(".shard-name", "Demo shard")
	page.Wait(".home a", "Open your own shard")
	page.Click("[data-tab=gumps]", "")
	page.Click("[role=option]", "ProvisionerGump")
	page.Click("[data-name^=item]", "")
	page.Wait(".code-current", "AddItem")
	page.Wait(".element-art", "")
}

func TestStartUpNotes(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	writeFile(t, filepath.Join(page.Shard, "Scripts", "Almanac.cs"), `public class Almanac {
  public static void Initialize() { throw new System.Exception("no moon"); }
}`)
	page.Go("/gump?class=WelcomeGump")
	page.Click("summary", "1 start-up note")
	page.Wait(".fold .notes", "Almanac.Initialize")
	page.Screenshot("start-up")
	page.CheckAccessibility()
	page.Click(".fold .notes a", "Almanac.cs:2")
	page.Wait(".code-current", "no moon")
}
