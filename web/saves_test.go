package web_test

import (
	"database/sql"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"artificers-scrollwork/internal/app/browsertest"
	"artificers-scrollwork/internal/shard/shardtest"
)

// offsetOf waits for a line of source to be visible, and returns its distance from the top of the source view.
func offsetOf(page *browsertest.Page, text string) float64 {
	page.WaitFor(fmt.Sprintf(`(line => {
		const view = document.querySelector('.cm-scroller')?.getBoundingClientRect();
		const before = window.offset;
		window.offset = line?.getBoundingClientRect().top - view?.top;
		return offset === before && offset >= 0 && offset < view.height;
	})([...document.querySelectorAll('.cm-line')].find(line => line.textContent.includes(%q)))`, text))
	return browsertest.Eval[float64](page, "offset")
}

func TestSourceKeepsItsScrollThroughSavesAndBack(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	file := filepath.Join(page.Shard, "Scripts", "Long.cs")
	source := "public class Long {\n" + numbered("  public void Step%d() { }\n", 900) + "}\n"
	writeFile(t, file, source)
	page.Go("/search?q=Step600(")
	page.Click("mark", "")
	page.Wait(".code-current", "Step600(")
	offsetOf(page, "Step600(")
	browsertest.Eval[float64](page, "document.querySelector('.cm-scroller').scrollTop -= 200")
	want := offsetOf(page, "Step590(")
	expectSameOffset := func(when string) {
		t.Helper()
		got := offsetOf(page, "Step590(")
		if math.Abs(got-want) > 2 {
			t.Errorf("%s, the line went from %v to %v", when, want, got)
		}
	}

	source = strings.Replace(source, "Step595() { }", "Step595() { /* first */ }", 1)
	writeFile(t, file, source)
	page.Wait(".cm-line", "first")
	expectSameOffset("after a save")

	source = numbered("// note %d\n", 40) + strings.Replace(source, "first", "second", 1) + "// end\n"
	writeFile(t, file, source)
	page.Wait(".cm-line", "second")
	expectSameOffset("after lines were added above")
	page.WaitFor("location.hash.includes('line=642')")
	page.Wait(".code-current", "Step600(")

	page.Go("/source?file=Scripts/Long.cs&line=100")
	page.Wait(".code-current", "Step58(")
	offsetOf(page, "Step58(")
	page.Click(".history button", "Back")
	expectSameOffset("after Back within the file")

	page.Click(".top-bar a", "Config")
	page.Wait("h1", "Config")
	page.Click(".history button", "Back")
	expectSameOffset("after Back from another view")

	page.Go("/method?class=Long&method=Step590")
	page.Wait(".code-current", "Step590(")
	want = offsetOf(page, "Step590(")
	writeFile(t, file, numbered("// more %d\n", 70)+strings.Replace(source, "second", "third", 1))
	page.Wait(".cm-line", "third")
	page.Wait(".code-current", "Step590(")
	expectSameOffset("in a method's view")
}

func TestPickedElementSurvivesSaves(t *testing.T) {
	t.Parallel()
	const source = `namespace Server.Gumps { public class SignGump : Gump { public SignGump() : base(0, 0) {
	AddBackground(0, 0, 300, 200, 9270);%s
	AddLabel(20, 20, 0, "North");
	%s
	AddLabel(20, 80, 0, "South");
} } }`
	page := browsertest.Open(t)
	file := filepath.Join(page.Shard, "Scripts", "SignGump.cs")
	save := func(above, middle string) { writeFile(t, file, fmt.Sprintf(source, above, middle)) }
	save("", `AddLabel(20, 50, 0, "East");`)
	page.Click("[role=option]", "SignGump")
	page.Click("summary", "Elements")
	page.Click("[aria-label=Elements] [role=option]", "East")
	page.Wait(".call-stack [title$='SignGump.cs:4']", "")

	const added = "\nAddLabel(99, 20, 0, \"Up\");\nAddLabel(99, 50, 0, \"Down\");"
	save(added, `AddLabel(20, 50, 0, "East");`)
	page.Wait(".call-stack [title$='SignGump.cs:6']", "")
	page.Wait(".element-text", "East")
	page.Wait(".code-current", "East")

	save(added, `AddLabel(25, 55, 0, "Eastward");`)
	page.Wait(".element-text", "Eastward")

	save(added, "")
	page.WaitGone("[aria-label=Elements] [role=option]", "East")
	page.WaitGone(".element-text", "")
	page.WaitGone(".region.picked", "")

	// The selected constructor gets another number.
	const first = `{ public SignGump(int n) : base(0, 0) { } public SignGump()`
	writeFile(t, file, strings.Replace(fmt.Sprintf(source, "", ""), "{ public SignGump()", first, 1))
	page.WaitFor("location.hash.includes('ctor=1')")
	page.Wait("[aria-label=Elements] [role=option]", "North")

	// Its number is then past the last constructor.
	page.AllowConsoleError("400")
	save(added, "")
	page.Wait("[aria-label=Elements] [role=option]", "Down")
	page.WaitFor("!location.hash.includes('ctor=')")
}

func TestForcedBranchSurvivesSaves(t *testing.T) {
	t.Parallel()
	const source = `public class Lever : Server.Item { %s
	public void Pull(Server.Mobile from, int times) { from.SendMessage("Creak"); }
	public void Pull(Server.Mobile from) {%s
		if (Hue > 5) from.SendMessage("Dyed");
	}
}`
	page := browsertest.Open(t)
	file := filepath.Join(page.Shard, "Scripts", "Lever.cs")
	writeFile(t, file, fmt.Sprintf(source, "", ""))
	page.Go("/search?q=class Lever")
	page.Wait("mark", "")
	page.Go("/flow?class=Lever&method=Pull&line=3")
	page.Click(".flow-card code", "Hue > 5")
	page.Click(".flow-picked .segmented button", "true")
	page.Wait(".flow-messages li", "Dyed")

	// The other overload is now the nearer to line 3.
	writeFile(t, file, fmt.Sprintf(source, "\n", "\nif (Hue > 9) from.SendMessage(\"Loud\");"))
	page.Wait(".flow-card code", "Hue > 9")
	page.Wait(".flow-quote", "Hue > 5")
	page.Wait(".flow-forced li", "Hue > 5")
	page.Wait(".flow-messages li", "Dyed")
	page.WaitGone(".flow-messages li", "Loud")
	page.Reload()
	page.Wait(".flow-forced li", "Hue > 5")

	page.Go("/method?class=Lever&method=Pull&line=4")
	page.Wait(".code-current", "Pull(Server.Mobile from)")
	writeFile(t, file, fmt.Sprintf(source, "\n\n", " /* moved */"))
	page.Wait(".code-current", "moved")
}

func TestUnrelatedSyntaxErrorDoesNotBlockThePreview(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	other := filepath.Join(page.Shard, "Scripts", "Other.cs")
	writeFile(t, other, "class Other { int n = 1; }")
	page.Go("/search?q=class Other")
	page.Wait("mark", "")
	page.Go("/gump?class=WelcomeGump")
	page.Wait(".gump img", "")
	writeFile(t, other, "class Other { int n = ; }")
	page.Wait(".gump-notices .notice:not(.bad)", "Other.cs:1")
	page.WaitGone(".gump-notices", "waits")
	page.Screenshot("unrelated-error")
}

func TestASaveThatCannotBeIndexedIsNotExact(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	page := browsertest.Open(t, "--data", data)
	page.Go("/gump?class=WelcomeGump")
	page.Wait(".badge", "Exact")
	indexes, _ := filepath.Glob(filepath.Join(data, "*", "*", "index.db"))
	if len(indexes) != 1 {
		t.Fatalf("the indexes are %v", indexes)
	}
	db, err := sql.Open("sqlite3", indexes[0])
	shardtest.Must(t, err)
	defer db.Close()
	_, err = db.Exec("CREATE TRIGGER full BEFORE INSERT ON files BEGIN SELECT RAISE(ABORT, 'disk is full'); END")
	shardtest.Must(t, err)

	page.AllowConsoleError("status of 500")
	writeFile(t, filepath.Join(page.Shard, "Scripts", "Late.cs"), "class Late { }")
	page.Wait("header [role=alert]", "disk is full")
	page.Wait(".badge", "Out of date")
	page.WaitGone(".badge", "Exact")
	page.Screenshot("not-indexed")

	_, err = db.Exec("DROP TRIGGER full")
	shardtest.Must(t, err)
	page.Click(".top-bar button", "Index")
	page.Wait(".badge", "Exact")
}
