package preview_test

import (
	"slices"
	"testing"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/simtest"
)

func concreteGumps(s *simtest.Shard) (names []string) {
	for _, class := range s.Classes.Compilation().NewView().Types() {
		if dialect.Is(class, dialect.Gump) && !class.IsAbstract() {
			names = append(names, class.FullName())
		}
	}
	return names
}

func TestMostGumpsOfEachShardDraw(t *testing.T) {
	for _, name := range []string{"servuo", "servuo-master", "servuo-p58", "xrunuo", "trueuo", "runuo", "adventures"} {
		t.Run(name, func(t *testing.T) {
			s := simtest.Corpus(t, name)
			classes, drawn := concreteGumps(s), 0
			for _, class := range classes {
				result, err := preview.Run(t.Context(), s.Revision, preview.Request{Class: class})
				if err != nil {
					t.Fatalf("%s: %v", class, err)
				}
				if result.Exception == nil && len(result.Layout.Commands) > 1 {
					drawn++
				}
			}
			t.Logf("%d of %d draw", drawn, len(classes))
			if drawn*10 < len(classes)*9 {
				t.Error("fewer than 90% draw")
			}
		})
	}
}

func TestOrderOfRunsDoesNotMatter(t *testing.T) {
	forwards, backwards := simtest.Corpus(t, "servuo"), simtest.Corpus(t, "servuo")
	classes := concreteGumps(forwards)
	results := map[string]*preview.Result{}
	for _, class := range classes {
		results[class], _ = preview.Run(t.Context(), forwards.Revision, preview.Request{Class: class})
	}
	for _, class := range slices.Backward(classes) {
		first := results[class]
		second, _ := preview.Run(t.Context(), backwards.Revision, preview.Request{Class: class})
		if !slices.Equal(first.Layout.Commands, second.Layout.Commands) || !slices.Equal(first.Layout.Strings, second.Layout.Strings) ||
			first.Exact != second.Exact || len(first.Inputs) != len(second.Inputs) {
			t.Errorf("%s differs when the gumps are run in the other order", class)
		}
	}
}

// Newer cores search their own assembly for start-up methods, and have a launcher as Core.Assembly.
func TestCoreIsSearchedWhereItListsItself(t *testing.T) {
	const question = `ScriptCompiler.Assemblies.Length + " " + (Core.Assembly == typeof(Mobile).Assembly) + " " + Commands.CommandSystem.Entries.ContainsKey("CheckTimers")`
	for name, want := range map[string]string{"servuo-master": "2 False True", "runuo": "1 True False"} {
		if got, _, err := simtest.Corpus(t, name).Evaluate(t.Context(), "Server.Mobile", question); got != want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}
