package cli

import (
	"strings"
	"testing"

	"artificers-scrollwork/internal/shard/shardtest"
)

// The non-ASCII bytes are Russian in code page 1251, and French in 1252.
const legacyScripts = "using Server; using Server.Gumps; // \xc4\xe0\n" +
	"public class Words { public const string Hello = \"\xcf\xf0\xe8\xe2\xe5\xf2\", Cafe = \"caf\xe9\"; }\n" +
	"public class PlainGump : Gump { public PlainGump() : base(0, 0) { AddLabel(0, 0, 0, \"plain \\u0414\" + Words.Hello.Length); } }\n" +
	"public class Sign : Item { public Sign() : base(1) { Name = \"\xc7\xed\xe0\xea\"; }\n" +
	"  public override void OnDoubleClick(Mobile from) { from.SendMessage($\"\xc4\xe0, {Name.Length}\"); }\n" +
	"  public int Plain() { return 1; } }\n" +
	"public class Stone : Item { public Stone() : base(1) { Name = \"stone\"; } }\n"

const unicodeScripts = `using Server.Gumps;
public class HelloGump : Gump { public HelloGump() : base(0, 0) { AddHtml(0, 0, 99, 20, "<b>" + Words.Hello + "</b>", false, false); } }
public class Menu { public static string Today = "café"; }
public class MenuGump : Gump { public MenuGump() : base(0, 0) { AddLabel(0, 0, Words.Cafe.Length, Menu.Today); } }
public class CafeGump : Gump { public CafeGump() : base(0, 0) { AddLabel(0, 0, Words.Cafe.Length, "café"); } }`

func TestTextInAnAssumedCodePageHasANote(t *testing.T) {
	root, data := shardtest.New(t, shardtest.Files{"Scripts/Old.cs": legacyScripts, "Scripts/New.cs": unicodeScripts}), t.TempDir()
	check := func(command, shows, notedAt string) {
		t.Helper()
		var out strings.Builder
		Run(t.Context(), append(strings.Fields(command), "--shard", root, "--data", data), strings.NewReader(""), &out, &out)
		got, isNoted := out.String(), strings.Contains(out.String(), notedAt+": this file is not Unicode")
		if !strings.Contains(got, shows) || isNoted != (notedAt != "") {
			t.Errorf("asw %s should show %s, with a note at %q:\n%s", command, shows, notedAt, got)
		}
	}
	check("gump HelloGump", "Ïðèâåò", "Scripts/Old.cs:2")
	check("facts Sign", "Çíàê", "Scripts/Old.cs:4")
	check("trace Sign.OnDoubleClick", "Äà, 4", "Scripts/Old.cs:5")
	check("gump PlainGump", "plain Д6", "")
	check("gump CafeGump", "café", "")
	check("gump MenuGump", "café", "")
	check("facts Stone", "stone", "")
	check("trace Sign.Plain", "return 1", "")
	check("gump HelloGump --codepage 1251", "Привет", "")
	check("facts Sign --codepage 1251", "Знак", "")
	check("gump HelloGump --codepage russian", "is not the number of a known code page", "")

	shardtest.Write(t, root, shardtest.Files{"Scripts/Scripts.csproj": "<Project><PropertyGroup><CodePage>1251</CodePage></PropertyGroup></Project>"})
	check("gump HelloGump", "Привет", "")
}
