package check

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/app/demo"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/shard/shardtest"
	"artificers-scrollwork/internal/sim"
)

// fixture is a shard with a checker that has followed its saves.
type fixture struct {
	t       testing.TB
	root    string
	index   *index.Index
	checker *Checker
	Input
}

var scriptRules = []string{Syntax, DuplicateType, Serialization, SpawnType, AmbiguousName, Cliloc, Art}

func open(t testing.TB, root string, rules ...string) *fixture {
	t.Helper()
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "index.db"), store.Index)
	shardtest.Must(t, err)
	t.Cleanup(func() { db.Close() })
	s, err := shard.Find(root, shard.Options{})
	shardtest.Must(t, err)
	f := &fixture{t: t, root: root, index: index.New(s, db), checker: NewChecker(Scope{Rules: rules})}
	f.Spawns = atlas.SourceOf(s).TypeUses
	w := sim.NewWorld(s)
	f.Preview = func(ctx context.Context, request preview.Request) (*preview.Result, error) {
		return preview.Run(ctx, w.At(f.Scripts.Compilation(), f.Client), request)
	}
	f.update(index.Request{})
	return f
}

func (f *fixture) update(request index.Request) {
	result, err := f.index.Update(f.t.Context(), request)
	shardtest.Must(f.t, err)
	f.Scripts = result.Snapshot
}

func (f *fixture) save(path, text string) { f.saveAll(shardtest.Files{path: text}) }

func (f *fixture) saveAll(files shardtest.Files) {
	shardtest.Write(f.t, f.root, files)
	f.update(index.Request{Saved: slices.Collect(maps.Keys(files)), OnlyThem: true})
}

func (f *fixture) run() *Result {
	f.t.Helper()
	result, err := f.checker.Run(f.t.Context(), f.Input)
	shardtest.Must(f.t, err)
	return result
}

func sample(t testing.TB, name string) shardtest.Files {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	shardtest.Must(t, err)
	return shardtest.Files{name: string(data)}
}

func places(findings []Finding) (out []string) {
	for _, f := range findings {
		out = append(out, fmt.Sprintf("%s:%d %s", f.File, f.Line, f.Rule))
	}
	return out
}

func messages(findings []Finding) (out []string) {
	for _, f := range findings {
		out = append(out, f.Message)
	}
	return out
}

var wantComment = regexp.MustCompile(`// want ([a-z-]+): ([^\r]*)`)

// expectMarked runs rules on a file of testdata, and expects exactly the findings that its comments name.
func expectMarked(t *testing.T, name string, rules ...string) *Result {
	t.Helper()
	files := sample(t, name)
	f := open(t, shardtest.New(t, files), rules...)
	f.Client = testClient(t)
	result := f.run()
	left := slices.Clone(result.Findings)
	for i, line := range strings.Split(files[name], "\n") {
		if want := wantComment.FindStringSubmatch(line); want != nil {
			n := slices.IndexFunc(left, func(f Finding) bool {
				return f.Line == i+1 && f.Rule == want[1] && strings.Contains(f.Message, want[2])
			})
			if n < 0 {
				t.Errorf("%s:%d: no finding says %q", name, i+1, want[2])
			} else {
				left = slices.Delete(left, n, n+1)
			}
		}
	}
	for _, f := range left {
		t.Errorf("%s:%d: unexpected %s: %s", f.File, f.Line, f.Rule, f.Message)
	}
	return result
}

func TestTypes(t *testing.T) { expectMarked(t, "types.cs", scriptRules...) }

func TestGumps(t *testing.T) {
	for _, f := range expectMarked(t, "gumps.cs", GumpRules...).Findings {
		if f.Gump == nil || f.Rule == GumpLayout && f.Gump.Call == nil {
			t.Errorf("%+v does not lead to its gump", f)
		}
	}
}

func TestAGumpRunsAgainWhenItsDataChanges(t *testing.T) {
	f := open(t, shardtest.New(t, shardtest.Files{
		"Shop.cs":   "class ShopGump : Server.Gumps.Gump { public ShopGump() : base(0, 0) { AddPage(Prices.All[1]); } }",
		"Prices.cs": "static class Prices { public static int[] All = { 1, 2 }; }",
	}), GumpRules...)
	before := places(f.run().Findings)
	f.save("Prices.cs", "static class Prices { public static int[] All = { 1 }; }")
	if after := places(f.run().Findings); before != nil || !slices.Equal(after, []string{"Shop.cs:1 gump-throws"}) {
		t.Errorf("got %q and then %q", before, after)
	}
}

func TestIDs(t *testing.T) {
	if result := expectMarked(t, "ids.cs", scriptRules...); result.Silenced != 2 || len(result.Skipped) > 0 {
		t.Errorf("%d were silenced, and these skipped: %v", result.Silenced, result.Skipped)
	}
}

func TestRulesWithoutClientFilesSaySo(t *testing.T) {
	f := open(t, shardtest.New(t, sample(t, "ids.cs")), scriptRules...)
	for _, f.Client = range []*client.Client{nil, client.Empty()} {
		result := f.run()
		if len(result.Findings) > 0 || len(result.Skipped) < 2 || result.Skipped[0].Rule != Cliloc || result.Skipped[1].Rule != Art {
			t.Errorf("got %+v", result)
		}
	}
}

func TestSpawns(t *testing.T) {
	f := open(t, shardtest.New(t, sample(t, "types.cs")), SpawnType)
	f.Spawns = func() (uses []atlas.TypeUse, err error) {
		for i, name := range []string{"wolf", "Wolv", "wolv", "Ghost", "Old.Wolf", "Dragon"} {
			uses = append(uses, atlas.TypeUse{Location: src.Location{File: "Spawns/a.xml", Line: i + 1}, Name: name})
		}
		return uses, nil
	}
	found := f.run().Findings
	want := []string{"the nearest is Wolf", "no public [Constructable] constructor", "or remove the entry"}
	if !slices.EqualFunc(found, want, func(f Finding, text string) bool { return strings.Contains(f.Message, text) }) {
		t.Errorf("got %+v", found)
	}
}

func TestDemoIsClean(t *testing.T) {
	dir := t.TempDir()
	shardtest.Must(t, demo.Write(dir))
	f := open(t, filepath.Join(dir, "shard"))
	var err error
	f.Client, err = client.Open(filepath.Join(dir, "client"))
	shardtest.Must(t, err)
	defer f.Client.Close()
	lacksCore := func(s Skip) bool { return s.Rule == Compile && strings.Contains(s.Reason, "no server core") }
	if result := f.run(); len(result.Findings) > 0 || len(result.Skipped) != 1 || !lacksCore(result.Skipped[0]) {
		t.Errorf("got %+v", result)
	}
}

func TestASaveRechecksTheFilesThatDependOnIt(t *testing.T) {
	const (
		user = `using Server; abstract class Box : Item { Lid lid;
			public override void Serialize(GenericWriter w) { base.Serialize(w); w.Write(Lid.Size); lid.Save(w); }
			public override void Deserialize(GenericReader r) { base.Deserialize(r); r.ReadInt(); lid.Load(r); } }`
		lid = "class Lid { public static int Size;\npublic void Save(Server.GenericWriter w) { w.Write(true); }\n" +
			"public void Load(Server.GenericReader r) { r.ReadBool(); } }"
	)
	f := open(t, shardtest.New(t, shardtest.Files{"Box.cs": user, "Lid.cs": lid, "Other.cs": "class Other { }"}), scriptRules...)
	f.run()
	untouched := f.checker.files["Other.cs"]
	longer := strings.Replace(lid, "true);", "true); w.Write(1);", 1)
	for _, step := range []struct {
		text string
		want []string
	}{
		{strings.Replace(lid, "int Size", "double Size", 1), []string{"Box.cs:3 serialization"}},
		{lid, nil},
		{longer, []string{"Lid.cs:2 serialization"}},
		{"\n" + longer, []string{"Lid.cs:3 serialization"}},
		{strings.Replace(lid, "Size;", "Size", 1), []string{"Lid.cs:1 syntax"}},
		{"class Lid { }", nil},
		{longer, []string{"Lid.cs:2 serialization"}},
	} {
		f.save("Lid.cs", step.text)
		if diff := cmp.Diff(step.want, places(f.run().Findings)); diff != "" {
			t.Errorf("after saving %q: %s", step.text, diff)
		}
	}
	if f.checker.files["Other.cs"] != untouched {
		t.Error("a file that rests on nothing was checked again")
	}
}
