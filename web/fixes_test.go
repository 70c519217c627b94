package web_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"artificers-scrollwork/internal/app/browsertest"
)

func TestFixingACompileErrorAndUndoingIt(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	path := filepath.Join(page.Shard, "Scripts", "SignGump.cs")
	wantFile := func(want string) {
		t.Helper()
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Fatalf("the file has\n%s", got)
		}
	}
	writeFile(t, path, misspeltGump)
	page.Wait(".will-not-boot", "The shard will not boot: 2 compile errors")
	page.Go("/gump?class=SignGump")
	page.Wait(".gump-notices .notice", "SignGump.cs:6 CS0103")
	page.Screenshot("compile-in-gump")

	page.Click(".will-not-boot a", "SignGump.cs:6")
	page.Wait(".code-wrong", "AddHeadnig")
	page.Wait(".diff ins", "AddHeading")
	page.Screenshot("compile-fix")
	page.CheckAccessibility()
	page.DoubleClick(".problem-fixes button:enabled", "Apply")
	page.Wait(".problem-detail", "no longer found")
	page.Wait(".will-not-boot", "1 compile error")
	wantFile(strings.Replace(misspeltGump, "AddHeadnig", "AddHeading", 1))

	page.Reload()
	page.Click(".undo-bar button", "Undo")
	page.WaitGone(".undo-bar", "")
	wantFile(misspeltGump)

	page.Click(".problem-fixes label", "Also in 1 other place")
	page.Wait(".diff-added", "Ask within")
	page.Click(".problem-fixes button:enabled", "Apply")
	page.WaitGone(".will-not-boot", "")
	fixed := strings.ReplaceAll(misspeltGump, "AddHeadnig", "AddHeading")
	wantFile(fixed)

	page.AllowConsoleError("400")
	writeFile(t, path, fixed+"\n// mine")
	page.Click(".undo-bar button", "Undo")
	page.Wait(".undo-failure", "SignGump.cs has changed since")
	page.Screenshot("undo-refused")
	wantFile(fixed + "\n// mine")
}
