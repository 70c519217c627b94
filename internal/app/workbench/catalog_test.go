package workbench

import (
	"fmt"
	"slices"
	"testing"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/shard/shardtest"
)

func TestASaveRedoesItsFileAndItsSubclasses(t *testing.T) {
	const base = "class Base : Server.Item { public Base() : base(%d) { } }"
	const shared = "static class Shared { public static int Art = %d; }"
	files := shardtest.Files{
		"Base.cs":   fmt.Sprintf(base, 1),
		"Shared.cs": fmt.Sprintf(shared, 1),
		"Child.cs":  "class Child : Base { }",
		"Heir.cs":   "class Heir : Child { }",
		"Other.cs":  "class Other : Server.Item { public Other() : base(Shared.Art) { } }",
		"Shop.cs":   "class Shop : Server.Gumps.Gump { Shop() : base(0, 0) { Show(2); } void Show(int art) { AddItem(0, 0, art); } }",
	}
	for i := range fewFiles {
		files[fmt.Sprintf("Filler%d.cs", i)] = fmt.Sprintf("class Filler%d : Server.Item { }", i)
	}
	dir := shardtest.New(t, files)
	s := sessionOf(t, openBench(t, Options{Shard: dir}))
	expect := func(saved map[string]bool, want ...string) {
		t.Helper()
		_, err := s.refreshCatalog(t.Context(), saved)
		shardtest.Must(t, err)
		uses, err := catalog.Uses(t.Context(), s.Index, "static", 2)
		shardtest.Must(t, err)
		var got []string
		for _, use := range uses {
			got = append(got, use.Class)
		}
		if !slices.Equal(got, want) {
			t.Errorf("static 2 is used by %q, want %q", got, want)
		}
	}
	expect(nil, "Shop")

	shardtest.Write(t, dir, shardtest.Files{"Base.cs": fmt.Sprintf(base, 2), "Shared.cs": fmt.Sprintf(shared, 2)})
	_, err := s.Reindex(true)
	shardtest.Must(t, err)
	expect(map[string]bool{"Base.cs": true, "Shared.cs": true}, "Base", "Child", "Heir", "Shop")
	expect(nil, "Base", "Child", "Heir", "Other", "Shop")
}

func TestFactsFoundAfterASaveAreNotTakenForThoseBeforeIt(t *testing.T) {
	const sword = "class Sword : Server.Item { public Sword() : base(%d) { } }"
	dir := shardtest.New(t, shardtest.Files{"Sword.cs": ""})
	s := sessionOf(t, openBench(t, Options{Shard: dir}))
	save := func(art int) *index.Snapshot {
		shardtest.Write(t, dir, shardtest.Files{"Sword.cs": fmt.Sprintf(sword, art)})
		result, err := s.update(index.Request{Force: true})
		shardtest.Must(t, err)
		return result.Snapshot
	}
	overtaken := save(1)
	save(2)
	_, err := s.runConstructors(t.Context(), overtaken, nil)
	shardtest.Must(t, err)

	_, err = s.runConstructors(t.Context(), save(1), nil)
	shardtest.Must(t, err)
	entries, err := s.Catalog(t.Context(), "item")
	shardtest.Must(t, err)
	if len(entries) != 1 || entries[0].Art != 1 {
		t.Errorf("after the edit was undone, the catalog has %+v", entries)
	}
}
