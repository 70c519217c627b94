package web_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"artificers-scrollwork/internal/app/browsertest"
	"artificers-scrollwork/internal/shard/shardtest"
)

const selectedRow = ".browse [aria-selected=true]"

func TestBrowsingScripts(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	walkTheTreeByKeyboard(page)
	findByName(page)
	followNames(page)
	followReferences(page)
	followHooks(page)
	searchText(page)
	reindex(t, page)
}

func walkTheTreeByKeyboard(page *browsertest.Page) {
	page.Click("[data-tab=scripts]", "")
	page.Wait("[role=treeitem]", "Items")
	page.Type("[aria-label='Filter classes']", "guildchar")
	page.Wait(".pane-foot", "1 of")
	page.Press(kb.ArrowDown + kb.Enter)
	page.Wait("h1", "GuildCharter")
	page.Wait(".chain", "Item")
	page.Wait(".members .gump-link", "CharterGump")
	page.CheckAccessibility()
	page.Screenshot("class")

	page.Wait("[role=treeitem]", "OnDoubleClick")
	page.Press(kb.ArrowDown + kb.ArrowDown + kb.ArrowDown + kb.Enter)
	page.Wait(".code-current", "OnDoubleClick(Mobile from)")
	page.Wait(".inspect", "Item.OnDoubleClick")
	page.CheckAccessibility()
	page.Screenshot("method")
	page.Press(kb.ArrowLeft + kb.ArrowLeft)
	page.WaitGone("[role=treeitem]", "OnDoubleClick")

	page.Click(".top-bar button", "Back")
	page.Click("button", "With inherited")
	page.Wait("h2", "Methods from Item")

	page.Click("button", "Folders")
	page.Wait("[role=treeitem]", "GuildCharter.cs")
	page.Wait(selectedRow, "GuildCharter")
}

func findByName(page *browsertest.Page) {
	page.Press("k", kb.ModifierCtrl)
	page.Wait("[cmdk-item]", "Config")
	page.CheckAccessibility()
	page.Press("embrbld" + kb.Enter)
	page.Wait("h1", "EmberBlade")
	page.WaitGone("dialog", "")

	for _, row := range []struct{ text, title, line string }{
		{"GuildCharter.cs:27", "GuildCharter.cs", "from.Karma < 0"},
		{`C:\My Shard\Scripts\Items\GuildCharter.cs(21,5)`, "GuildCharter.cs", "IsChildOf"},
		{"EmberBlade.Hue", "Item.cs", " Hue"},
		{"EmberBlade.OnDelete", "EmberBlade.OnDelete", "OnDelete("},
	} {
		page.Press("k", kb.ModifierCtrl)
		page.Type("[cmdk-input]", row.text)
		page.Press(kb.Enter)
		page.Wait("h1", row.title)
		page.Wait(".code-current", row.line)
	}
}

func followNames(page *browsertest.Page) {
	page.Go("/method?class=Server.Gumps.CharterGump&method=Advance")
	page.Click(".refs a", "CharterGump.OnResponse")
	page.Wait(".code-current", "Advance(from, info)")
	page.Click(".code-current span", "Advance")
	page.Wait(".code-current", "private void Advance")
	page.Click(".top-bar button", "Back")
	page.Wait(".code-current", "Advance(from, info)")
}

func followReferences(page *browsertest.Page) {
	const row = "[aria-label=References] [role=option]"
	page.Click(".code-current span", "Advance")
	page.Wait(".references > code", "CharterGump.Advance(")
	page.Click(row, "CharterGump.OnResponse")
	page.Wait(".code-current", "Advance(from, info)")
	page.Focus(".cm-content", "")
	page.Press(kb.End + strings.Repeat(kb.ArrowLeft, len("m, info);")))
	page.Wait(".references > code", "Mobile from")

	page.Go("/class?class=Server.Gumps.CharterGump")
	page.Click(".members a", "Forward") // the second field of its line
	page.Wait(".references > code", "CharterGump.Forward")
	page.Reload()
	page.Wait(row, "CharterGump.OnResponse")
	page.CheckAccessibility()
	page.Screenshot("references")
	page.Click("[data-tab=scripts]", "")
}

func followHooks(page *browsertest.Page) {
	page.Click("button", "Hooks")
	page.Click("[aria-label=Hooks] [role=option]", "OnDoubleClick")
	page.Wait("[aria-label=Handlers]", "TravelStone")
	page.CheckAccessibility()
	page.Click("button", "Commands")
	page.Click("[aria-label=Hooks] [role=option]", "Welcome")
	page.Click("[aria-label=Handlers] [role=option]", "Welcome_OnCommand")
	page.Wait("h1", "Welcome_OnCommand")
}

func searchText(page *browsertest.Page) {
	const field = "[aria-label='Text to find']"
	page.Click(".browse a", "Text")
	page.Type(field, "no clerk.*signature")
	page.Wait(".state-title", "No line matches")
	page.Click("label", "Regular expression")
	page.Wait("mark", "No clerk will witness your signature")
	page.CheckAccessibility()
	page.Click("mark", "")
	page.Wait(".code-current", "No clerk")

	page.Go("/search?regex=1&q=(")
	page.Wait(".view [role=alert]", "")
}

func reindex(t *testing.T, page *browsertest.Page) {
	t.Helper()
	broken := filepath.Join(page.Shard, "Scripts", "Half typed.cs")
	writeFile(t, broken, "class Half\r\n{\r\n  string s = \"<img src=x>\";\r\n  int n = ;\r\n}\r\n")
	page.Go("/search")
	// The status disappears after a few seconds, so record it when it appears.
	browsertest.Eval[bool](page, `(status => (new MutationObserver(() => window.outcome ||= status.textContent)
		.observe(status, {childList: true}), true))(document.querySelector('.top-bar [role=status]'))`)
	page.Click(".top-bar button", "Index")
	page.WaitFor("window.outcome?.includes('1 error')")
	page.Click(".notes a", "Half typed.cs:4")
	page.Wait(".code-error", "int n = ;")
	page.Wait(".cm-line", "<img src=x>")

	page.AllowConsoleError("status of 404")
	if err := os.Remove(broken); err != nil {
		t.Fatal(err)
	}
	page.Wait(".view .failed", "Half typed.cs")
	page.Go("/class?class=NoSuchClass")
	page.Wait(".view .failed", "NoSuchClass")
}

func TestChoosingAmongDefinitions(t *testing.T) {
	t.Parallel()
	root := shardtest.New(t, shardtest.Files{
		"Scripts/Hull.cs":  "partial class Boat { int planks; }",
		"Scripts/Sails.cs": "\npartial class Boat { int sails; }",
		"Scripts/Dock.cs":  "class Dock {\n  Boat moored;\n}",
	})
	page := browsertest.Open(t, "--shard", root)
	page.Go("/source?file=Scripts/Dock.cs&line=2")
	page.Click(".code-current span", "Boat")
	page.Wait("dialog h2", "Declarations of Boat")
	page.Screenshot("definitions")
	page.CheckAccessibility()
	page.Press(kb.Escape)
	page.WaitGone("dialog", "")

	// The cursor is still on the name.
	page.Press(kb.Enter)
	page.Wait("dialog a:focus", "Hull.cs:1")
	page.Press(kb.Tab + kb.Enter)
	page.Wait(".code-current", "int sails")
	page.WaitGone("dialog", "")
}
