package dialect_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/builtin"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/shard/shardtest"
)

func source(path, text string, origin symbols.Origin) *symbols.Source {
	return &symbols.Source{Path: path, Origin: origin, Outline: syntax.Parse(path, text, syntax.Options{})}
}

func builtInCore(t *testing.T) (sources []*symbols.Source) {
	paths, err := fs.Glob(builtin.Files(), "*/*.cs")
	shardtest.Must(t, err)
	for _, path := range paths {
		text, err := fs.ReadFile(builtin.Files(), path)
		shardtest.Must(t, err)
		sources = append(sources, source(path, string(text), symbols.BuiltIn))
	}
	return sources
}

func testFile(t *testing.T, name string, origin symbols.Origin) *symbols.Source {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	shardtest.Must(t, err)
	return source(name, string(text), origin)
}

func viewOf(script *symbols.Source, core []*symbols.Source) *model.View {
	return model.New(slices.Concat(bcl.Sources(), core, []*symbols.Source{script}), nil).NewView()
}

// answers has what was found on each line of a script.
type answers map[int][]string

func (a answers) add(line int, format string, args ...any) {
	a[line] = append(a[line], fmt.Sprintf(format, args...))
}

var wantComment = regexp.MustCompile(`// want ([^\r]*)`)

// expect compares the answers with the script's "// want a, b" comments. A line without one must have none.
func (a answers) expect(t *testing.T, script *symbols.Source) {
	t.Helper()
	want := answers{}
	for i, line := range strings.Split(script.File().Text, "\n") {
		if match := wantComment.FindStringSubmatch(line); match != nil {
			want[i+1] = strings.Split(match[1], ", ")
		}
	}
	if diff := cmp.Diff(want, a); diff != "" {
		t.Errorf("%s, by line (-want +got):\n%s", script.Path, diff)
	}
}

func expectUses(t *testing.T, script *symbols.Source, core []*symbols.Source) {
	view := viewOf(script, core)
	assets := dialect.NewAssets(view)
	got := answers{}
	for _, part := range view.PartsIn(script.Path) {
		view.Walk(part, func(fn *bind.Function, node syntax.Node) {
			for _, use := range assets.UsesIn(fn, node) {
				got.add(part.Line(use.Constant.Start), "%s %d", use.Kind, use.ID)
			}
		})
	}
	got.expect(t, script)
}

func TestAssetUses(t *testing.T) {
	expectUses(t, testFile(t, "assets.cs", symbols.Scripts), []*symbols.Source{testFile(t, "core.cs", symbols.Core)})
}

func TestTheBuiltInCoreHasTheRolesOfARealOne(t *testing.T) {
	script := source("Bag.cs", `using Server; class Bag : Server.Items.Container {
		Bag(Mobile m) : base(7) { // want static 7
			m.FixedEffect(8, 1, 1); // want static 8
			m.PlaySound(9); // want sound 9
			m.Body = 10; // want body 10
			m.SendLocalizedMessage(11); // want cliloc 11
			new Server.Gumps.Gump(1, 1).AddImage(1, 1, 12, 13); // want gump 12, hue 13
		} }`, symbols.Scripts)
	expectUses(t, script, builtInCore(t))
}

func TestGuesses(t *testing.T) {
	view := viewOf(testFile(t, "assets.cs", symbols.Scripts), []*symbols.Source{testFile(t, "core.cs", symbols.Core)})
	assets := dialect.NewAssets(view)
	for _, test := range []struct {
		class, method string
		param, number int
		want          dialect.AssetKind
	}{
		{"Lantern", "Light", 0, 5, dialect.StaticID},                             // by its role, whatever its name
		{dialect.Mobile, "SendLocalizedMessage", 0, 2_000_001, dialect.ClilocID}, // a shard's own text
		{"Lantern", "Ring", 1, 1_042_001, dialect.SoundID},                       // a role outranks the size
		{"Lantern", "Tell", 1, 2, ""},
		{"Lantern", "Remember", 0, 5, dialect.StaticID},
		{"Lantern", "Remember", 0, 0x10000, ""},
		{"Lantern", "Remember", 1, 1_042_001, dialect.ClilocID},
		{"Lantern", "Remember", 1, 2_000_001, ""},
		{"Lantern", "Remember", 2, 1_042_001, ""},
		{"Hut", "Remember", 0, 5, dialect.MultiID},
		{dialect.Utility, "Random", 0, 1_042_001, ""},
	} {
		m := view.Lookup(test.class).Named(test.method)[0]
		if got := assets.GuessArgument(m, test.param, test.number); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
	itemID := view.Lookup(dialect.Item).Named("ItemID")[0]
	for class, want := range map[string]dialect.AssetKind{"Lantern": dialect.StaticID, "Hut": dialect.MultiID} {
		if got := dialect.GuessMember(itemID, view.Lookup(class), 5); got != want {
			t.Errorf("the ItemID of a %s is %q", class, got)
		}
	}
}

func expectSends(t *testing.T, script *symbols.Source, core []*symbols.Source) {
	view := viewOf(script, core)
	gumps := dialect.NewGumps(view)
	got := answers{}
	for _, part := range view.PartsIn(script.Path) {
		for _, m := range part.Type.Members() {
			classes, sends := gumps.SentIn(m)
			if sends {
				got.add(part.Line(m.Pos()), "sends")
			}
			for _, class := range classes {
				got.add(part.Line(m.Pos()), "%s", class.Name)
			}
		}
	}
	got.expect(t, script)
}

func TestGumpSends(t *testing.T) {
	expectSends(t, testFile(t, "gumps.cs", symbols.Scripts), builtInCore(t))
}

func TestGumpSendsInAForkWithGumpsOutsideTheCore(t *testing.T) {
	core := source("Core.cs", "namespace Server { public class Mobile { } }", symbols.Core)
	expectSends(t, testFile(t, "fork.cs", symbols.Scripts), []*symbols.Source{core})
}

func TestClassPredicates(t *testing.T) {
	script := source("A.cs", `class Sword : Server.Item { } class Wolf : Server.Mobiles.BaseCreature { }
		class Menu : Server.Gumps.BaseGump { } namespace Other { class Item { } class Gump { } }`, symbols.Scripts)
	withCore, without := viewOf(script, builtInCore(t)), viewOf(script, nil)
	describe := func(t *symbols.Type) [4]bool {
		return [4]bool{dialect.IsItem(t), dialect.IsMobile(t), dialect.IsEntity(t), dialect.IsGump(t)}
	}
	for name, want := range map[string][4]bool{
		"Sword": {0: true, 2: true}, "Wolf": {1: true, 2: true}, "Menu": {3: true},
		"Other.Item": {}, "Other.Gump": {}, "Undeclared": {},
	} {
		if got := describe(withCore.Lookup(name)); got != want {
			t.Errorf("%s: item, mobile, entity, gump = %v", name, got)
		}
		if got := describe(without.Lookup(name)); got != [4]bool{} {
			t.Errorf("%s without a core: item, mobile, entity, gump = %v", name, got)
		}
	}
}
