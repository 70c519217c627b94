package sim_test

import (
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim"
	"artificers-scrollwork/internal/sim/simtest"
)

var update = flag.Bool("update", false, "rewrite the list of unmatched stubs")

var corpusTrees = []string{
	"servuo", "servuo-master", "servuo-p58", "xrunuo", "trueuo", "runuo", "adventures", "vitanex", "modernuo",
}

// unmatchedStubs lists the stubs that replace no member of a shard.
func unmatchedStubs(s *simtest.Shard) []string {
	unmatched := sim.Stubs()
	maps.DeleteFunc(unmatched, func(key string, _ interp.Native) bool { return strings.HasPrefix(key, interp.AnyImport) })
	classes := map[string]bool{}
	for key := range unmatched {
		name, _, _ := strings.Cut(key, "(")
		classes[strings.TrimSuffix(name[:strings.LastIndexByte(name, '.')], ".")] = true
	}
	view := s.Classes.Compilation().NewView()
	for name := range classes {
		class := view.Lookup(strings.ReplaceAll(name, "+", "."))
		if class == nil {
			continue
		}
		members := slices.Concat(class.Members(), class.Constructors())
		for _, m := range append(members, class.ImpliedStaticConstructor()) {
			for _, f := range []*symbols.Member{m, m.Getter, m.Setter} {
				if f != nil && (f.Kind == symbols.Method || f.Kind == symbols.Constructor) {
					for _, key := range interp.NativeKeys(f) {
						delete(unmatched, key)
					}
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(unmatched))
}

// A stub matches by name, so a fork that renames a member runs the member's own code without any message.
func TestStubsMatchTheCorpus(t *testing.T) {
	const listFile = "testdata/unmatched_stubs.txt"
	var got strings.Builder
	misses := map[string]int{}
	for _, tree := range corpusTrees {
		got.WriteString(tree + ":\n")
		for _, stub := range unmatchedStubs(simtest.Corpus(t, tree)) {
			got.WriteString("  " + stub + "\n")
			misses[stub]++
			if misses[stub] == len(corpusTrees) {
				t.Errorf("%s matches in no tree", stub)
			}
		}
	}
	if *update {
		if err := os.WriteFile(listFile, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(listFile)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), got.String()); diff != "" {
		t.Errorf("the stubs that match nothing differ from %s (-update rewrites it):\n%s", listFile, diff)
	}
}
