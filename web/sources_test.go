package web_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"artificers-scrollwork/internal/app/browsertest"
)

func TestSourcesOnThePageAndInTheWiki(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	page.Go("/class?class=Server.Items.HealingDraught")
	page.Wait("[aria-label='Sold by'] tr", "15")
	page.Wait("[aria-label=Crafted]", "3 Apple")
	page.Focus("[aria-label='Ingredient of'] a", "DyeKit")
	page.Screenshot("sources-item")
	page.CheckAccessibility()
	page.Click("[aria-label='Sold by'] a", "Outfitter")
	page.Click("[aria-label=Sells] a", "Apple")
	page.Wait("[aria-label='Ingredient of']", "DyeKit")
	page.Go("/crafts")
	page.Wait("[aria-label=Recipes]", "Alchemy 35 to 80")

	script := filepath.Join(page.Shard, "Scripts", "Items", "BrewingCask.cs")
	text, err := os.ReadFile(script)
	if err != nil {
		t.Fatal(err)
	}
	writeFile(t, script, string(bytes.Replace(text, []byte(`"apples", 3`), []byte(`"apples", 2`), 1)))
	page.Wait("[aria-label=Recipes]", "2 Apple")
	page.Screenshot("sources-craft")
	page.Go("/problems?only=economy")
	page.Click(".browse .virtual-item", "HealingDraught")
	page.Wait("body", "Buy 2 Apple from Outfitter for 6 gold")
	page.Screenshot("sources-economy")

	page.OpenWiki()
	page.Screenshot("wiki-home")
	page.Type("header input", "ember dr")
	page.Wait(".results .chosen", "Ember drake")
	page.Press(kb.Enter)
	page.Wait("h1", "Ember drake")
	page.WaitFor(`document.querySelector('.portrait img').naturalWidth > 0`)
	page.Screenshot("wiki-creature")
	page.CheckAccessibility()
	for _, link := range []string{"Vendors", "Bram"} {
		page.Focus("a", link)
		page.Press(kb.Enter)
		page.Wait("h1", link)
	}
	page.Click("th button", "Gold")
	page.Wait("tbody tr:first-child", "Apple")
	page.Screenshot("wiki-vendor")
}
