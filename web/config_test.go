package web_test

import (
	"os"
	"path/filepath"
	"testing"

	"artificers-scrollwork/internal/app/browsertest"
)

func TestChoosingAShardWithoutTyping(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	beside := filepath.Dir(page.Shard)
	writeFile(t, filepath.Join(beside, "My Shard é", "Scripts", "Only.cs"), "class Only { }")
	writeFile(t, filepath.Join(beside, "Letters", "notes.txt"), "")
	writeFile(t, filepath.Join(beside, "Second", "Scripts", "Other.cs"), "class Other { }")
	choose := func(name string) {
		page.Click("button", "Choose shard")
		page.Wait("dialog [role=option]", "Scripts")
		page.Click("dialog button", "Up")
		page.Click("dialog [role=option]", name)
		page.WaitGone("dialog [role=option]", name)
		page.Click("dialog button", "Use this folder")
	}

	page.Click(".top-bar a", "Config")
	page.AllowConsoleError("status of 4")
	choose("Letters")
	page.Wait("dialog [role=alert]", ".cs")
	page.CheckAccessibility()
	page.Screenshot("picker")
	page.Click("dialog button", "Cancel")

	choose("My Shard é")
	page.Wait(".shard-name", "My Shard é")
	choose("Second")
	page.Wait(".shard-name", "Second")
	page.CheckAccessibility()
	page.Screenshot("config")
	page.Click(".recent-shard", "My Shard é")
	page.Wait(".shard-name", "My Shard é")
}

func TestReplacingMovedFolders(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	page.AllowConsoleError("status of 4")
	page.AllowConsoleError("status of 5")
	page.Click(".top-bar a", "Config")
	page.Click("button", "Choose client")
	page.Click("dialog button", "Use this folder") // saves both folders of the command line
	page.WaitGone("dialog", "")
	for _, folder := range []string{page.Shard, page.Client} {
		if err := os.Rename(folder, folder+" moved"); err != nil {
			t.Fatal(err)
		}
	}
	// Saving the same choice opens the folders again, as the next start would.
	browsertest.Eval[bool](page, `(fetch('/api/config').then((r) => r.json()).then(({ shard, client }) =>
		fetch('/api/config', {
			method: 'PUT', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify({ shard, client }),
		})), true)`)
	page.Wait("header .notice", "does not exist")
	page.Screenshot("config-moved")

	page.Click("button", "Choose shard")
	page.Click("dialog [role=option]", "shard moved")
	page.Wait("dialog [role=option]", "Scripts")
	page.Click("dialog button", "Use this folder")
	page.Wait(".shard-name", "shard moved")
	page.Wait(".folder-card .notice", "drawn as outlines")
	page.CheckAccessibility()
	page.Screenshot("config-client-moved")
	page.Click("[aria-label='Find automatically: client']", "")
	page.WaitGone(".folder-card .notice", "")
}
