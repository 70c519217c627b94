package web_test

import (
	"os"
	"path/filepath"
	"testing"

	"artificers-scrollwork/internal/browsertest"
)

// writeFile saves as many editors do, by renaming a new file into place, so the workbench never sees it half written.
func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path+".tmp", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(path+".tmp", path); err != nil {
		t.Fatal(err)
	}
}

func TestChoosingAShardWithoutTyping(t *testing.T) {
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
