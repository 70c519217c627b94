package web_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"artificers-scrollwork/internal/app/browsertest"
	"artificers-scrollwork/internal/shard/shardtest"
)

const misspeltGump = `using Server.Gumps;
public class SignGump : Gump
{
    public SignGump() : base(0, 0)
    {
        AddHeadnig(10, "For sale");
        AddHeadnig(30, "Ask within");
        AddHeading(50, "No haggling");
    }
    void AddHeading(int y, string text) { AddLabel(10, y, 0, text); }
}`

// drop drops files onto the page, by their names and texts.
func drop(page *browsertest.Page, files shardtest.Files) {
	list, _ := json.Marshal(files)
	browsertest.Eval[bool](page, `{
		const dataTransfer = new DataTransfer();
		for (const [name, text] of Object.entries(`+string(list)+`)) dataTransfer.items.add(new File([text], name));
		document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
	}`)
}

func TestTryingAPack(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	shardtest.Write(t, page.Shard, shardtest.Files{"Scripts/Bowl.cs": "public class Bowl { int water; }"})
	page.Click("[data-tab=problems]", "")
	page.Click("a", "Try a pack")
	page.Wait(".state-title", "Drop a pack")
	page.AllowConsoleError("400")
	drop(page, shardtest.Files{"photo.png": "x"})
	page.Wait(".notice", "photo.png holds no C# (.cs) file")

	drop(page, shardtest.Files{
		"SignGump.cs": strings.ReplaceAll(misspeltGump, "AddHeadnig", "AddHeading"),
		"Bowl.cs":     "public class Bowl { int milk; }",
		"Leash.cs":    "public class Leash { int Length() { } }",
	})
	page.Wait(".pack-report", "Brings 1 compile error")
	page.Wait(".pack-report li", "Leash.cs:1 CS0161")
	page.Click(".pack-report button", "Changes")
	page.Wait(".diff ins", "milk")
	page.Wait(".will-not-boot", "With the pack")
	page.Screenshot("pack")
	page.CheckAccessibility()

	page.Click(".pack-report a", "SignGump")
	page.Wait(".badge", "Exact")
	page.Click(".top-bar button", "Back")
	page.Reload()
	page.Click(".pack-report a", "Scripts/Custom/Leash.cs")
	page.Wait(".cm-line", "int Length")
	page.Click(".top-bar button", "Back")
	page.Click(".foot-bar button", "Take it off")
	page.Wait(".state-title", "Drop a pack")
	page.WaitGone(".foot-bar", "")
	if _, err := os.Stat(filepath.Join(page.Shard, "Scripts", "Custom", "Leash.cs")); err == nil {
		t.Error("the pack was written")
	}
}

func TestProblemsSinceACopy(t *testing.T) {
	t.Parallel()
	files := shardtest.Files{"Scripts/Lantern.cs": itemWithUnreadField}
	copied, root := shardtest.New(t, files), shardtest.New(t, files)
	page := browsertest.Open(t, "--shard", root)
	page.Click("[data-tab=problems]", "")
	page.Wait(".problem-row", "Lantern.cs")
	page.Type(".problem-since > input", copied)
	page.Click("label", "Changed since")
	page.Wait(".state-title", "No new problems")

	shardtest.Write(t, root, shardtest.Files{"Scripts/Torn.cs": "class Torn {"})
	page.Click(".problem-row", "Torn.cs")
	page.Reload()
	page.Wait(".pane-foot", "1 older")
	page.Wait(".code-wrong", "")
	page.WaitGone(".problem-row", "Lantern.cs")
	page.Screenshot("problems-since")
	page.CheckAccessibility()
	page.Click("label", "Changed since")
	page.Wait(".problem-row", "Lantern.cs")
}
