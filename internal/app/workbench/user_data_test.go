package workbench

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/shard/shardtest"
)

func menuGump(constructors string) string {
	return "namespace Inn { public class MenuGump : Server.Gumps.Gump { " + constructors + " } }"
}

const twoConstructors = "public MenuGump() : base(0, 0) { } public MenuGump(int page) : base(0, 0) { }"
const threeConstructors = "public MenuGump(bool b) : base(0, 0) { } " + twoConstructors

func newInn(t *testing.T, root string) {
	shardtest.Write(t, root, shardtest.Files{
		"Scripts/Menu.cs": menuGump(twoConstructors), "Scripts/Ale.cs": "class Ale { }", "Server/Mobile.cs": smallCore,
	})
}

// savedSets opens a shard anew, saves any sets named, and describes those that it then has.
func savedSets(t *testing.T, data, root string, save ...string) string {
	t.Helper()
	w := openBench(t, Options{Shard: root, Data: data})
	defer w.Close()
	s := sessionOf(t, w)
	for _, name := range save {
		shardtest.Must(t, s.InputSets.Save(t.Context(), "Inn.MenuGump", InputSet{Name: name, Ctor: 1}))
	}
	sets, err := s.InputSets.List(t.Context(), "Inn.MenuGump")
	shardtest.Must(t, err)
	described := ""
	for _, set := range sets {
		if set.IsOrphan {
			described += set.Name + ":gone "
		} else {
			described += fmt.Sprintf("%s:%d ", set.Name, set.Ctor)
		}
	}
	return described
}

func TestUserDataFollowsItsShard(t *testing.T) {
	home, data := shardtest.New(t, nil), t.TempDir()
	first, moved, twin := filepath.Join(home, "a", "Inn"), filepath.Join(home, "Moved"), filepath.Join(home, "Twin")
	expect := func(step, root, want string, save ...string) {
		t.Helper()
		if got := savedSets(t, data, root, save...); got != want {
			t.Errorf("%s: has %q, want %q", step, got, want)
		}
	}
	newInn(t, first)
	expect("at first", first, "one:1 ", "one")
	expect("by its parent", filepath.Dir(first), "one:1 ")
	expect("by its scripts", filepath.Join(first, "Scripts"), "one:1 ")
	newInn(t, twin)
	expect("another shard with the same files", twin, "")

	shardtest.Must(t, os.Rename(first, moved))
	shardtest.Write(t, moved, shardtest.Files{"Scripts/Ale.cs": "class Ale { int edited; }"})
	expect("moved", moved, "one:1 two:1 ", "two")
	shardtest.Must(t, os.Rename(moved, first))
	expect("moved back", first, "one:1 two:1 ")

	shardtest.Must(t, os.Rename(first, moved))
	expect("moved again", moved, "one:1 two:1 ")
	shardtest.Write(t, first, shardtest.Files{"Scripts/Other.cs": "class Other { }"})
	expect("another shard in its old place", first, "")
}

func TestALiveSessionRenewsTheFingerprintFromItsIndex(t *testing.T) {
	root, data := shardtest.New(t, nil), t.TempDir()
	newInn(t, root)
	savedSets(t, data, root)
	shardtest.Write(t, root, shardtest.Files{"Scripts/Mead.cs": "class Mead { }"})

	w := openBench(t, Options{Shard: root, Data: data, Live: true})
	s := sessionOf(t, w)
	_, err := s.Scripts.Reindex(false)
	shardtest.Must(t, err)
	listing, err := s.Shard.List(t.Context())
	shardtest.Must(t, err)
	var known []knownShard
	shardtest.Must(t, store.Get(t.Context(), w.Settings, shardsKey, &known))
	if want := fingerprintOf(listing.Files); len(known) != 1 || !slices.Equal(known[0].Fingerprint, want) {
		t.Errorf("known shards %v, want one with %v", known, want)
	}
}

func TestAShardWithoutACoreKeepsItsDataByItsParent(t *testing.T) {
	for _, scripts := range []string{"Inn/Scripts/", "Inn/"} {
		home, data := shardtest.New(t, shardtest.Files{scripts + "Menu.cs": menuGump(twoConstructors)}), t.TempDir()
		root := filepath.Join(home, "Inn")
		savedSets(t, data, root, "one")
		byParent, byRoot := savedSets(t, data, home, "two"), savedSets(t, data, root)
		if want := "one:1 two:1 "; byParent != want || byRoot != want {
			t.Errorf("%s: has %q by its parent and %q by its root", scripts, byParent, byRoot)
		}
	}
}

func TestFirstFormatIsFoundByAParentAndAfterAMove(t *testing.T) {
	stored, err := os.ReadFile("testdata/format1/shard.db")
	shardtest.Must(t, err)
	for _, way := range []string{"parent", "moved"} {
		home, data := shardtest.New(t, nil), t.TempDir()
		root := filepath.Join(home, "Inn")
		newInn(t, root)
		savedSets(t, data, root, "only to make an index")
		shardtest.Must(t, os.Remove(filepath.Join(data, "settings.db")))
		shardtest.Must(t, os.Remove(filepath.Join(store.ShardDir(data, root), userDataFile)))
		shardtest.Write(t, store.ShardDir(data, root), shardtest.Files{userDataFile: string(stored)})
		opened := home
		if way == "moved" {
			opened = filepath.Join(home, "Elsewhere")
			shardtest.Must(t, os.Rename(root, opened))
			root = opened
		}
		w := openBench(t, Options{Shard: opened, Data: data}) // as any command does, with no thought of saved sets
		_, err := sessionOf(t, w).Scripts.Snapshot(t.Context())
		shardtest.Must(t, errors.Join(err, w.Close()))
		shardtest.Write(t, root, shardtest.Files{"Scripts/Menu.cs": menuGump(threeConstructors)})
		if got := savedSets(t, data, opened); got != "as a murderer:2 " {
			t.Errorf("%s: has %q", way, got)
		}
	}
}

func TestASavedSetKeepsItsConstructor(t *testing.T) {
	root, data := shardtest.New(t, nil), t.TempDir()
	newInn(t, root)
	savedSets(t, data, root, "set")
	for constructors, want := range map[string]string{
		"public MenuGump(string title) { } " + twoConstructors:     "set:2 ",
		"MenuGump(int renamed) { } MenuGump(int page, int n) { }":  "set:0 ",
		"MenuGump(int page, bool added) { } MenuGump(long n) { }":  "set:0 ",
		"MenuGump() { } MenuGump(string page) { } // another type": "set:gone ",
	} {
		shardtest.Write(t, root, shardtest.Files{"Scripts/Menu.cs": menuGump(constructors + "\n")})
		if got := savedSets(t, data, root); got != want {
			t.Errorf("%s: has %q, want %q", constructors, got, want)
		}
	}
}

func TestSecondFormatStillOpens(t *testing.T) {
	root, data := shardtest.New(t, nil), t.TempDir()
	shardtest.Must(t, os.CopyFS(data, os.DirFS("testdata/format2")))
	newInn(t, root) // the stored shard lay elsewhere, so only its fingerprint finds it
	shardtest.Write(t, root, shardtest.Files{"Scripts/Menu.cs": menuGump(threeConstructors)})
	if got := savedSets(t, data, root); got != "second page:2 " {
		t.Errorf("has %q", got)
	}
}
