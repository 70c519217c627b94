package check

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/shard/shardtest"
)

func corpusClient(t testing.TB) *client.Client {
	c, err := client.Open(filepath.Join(shardtest.Corpus(t, "adventures"), "Files"))
	shardtest.Must(t, err)
	return c
}

func TestCorpusKnownCases(t *testing.T) {
	for tree, known := range map[string][]string{
		"adventures": {"DarkMoor/Changeling.cs:257 serialization"},
		"trueuo":     {"spawn-type treasurelevel3", "spawn-type orccamp"},
		"servuo": {
			"TradeSystem.cs:144 cliloc 114456", "ExperimentalRoomRewards.cs:183 cliloc 123467", "Spellbook.cs:1105 serialization",
			".EscortableMage", ".JackInTheBox", ".SkeletonKey",
		},
	} {
		t.Run(tree, func(t *testing.T) {
			f := open(t, shardtest.Corpus(t, tree), scriptRules...)
			f.Client = corpusClient(t)
			var all strings.Builder
			for _, found := range f.run().Findings {
				fmt.Fprintf(&all, "%s:%d %s %s\n", found.File, found.Line, found.Rule, found.Subject)
			}
			for _, want := range known {
				if !strings.Contains(all.String(), want) {
					t.Errorf("%s is not found", want)
				}
			}
			if tree == "servuo" && strings.Count(all.String(), " serialization ") != 1 {
				t.Errorf("ServUO has only one fault in its saves:\n%s", all.String())
			}
		})
	}
}

// Each of these trees compiles with Roslyn, so any error in one is a false alarm.
func TestCorpusHasNoCompileErrors(t *testing.T) {
	expectNone := func(t *testing.T, root string) {
		result := open(t, root, CompileRules...).run()
		for _, found := range result.Findings {
			t.Errorf("%s:%d: %s %s", found.File, found.Line, found.Code, found.Message)
		}
	}
	for _, tree := range []string{
		"servuo", "servuo-master", "servuo-p58", "xrunuo", "trueuo", "runuo", "adventures", "vitanex", "modernuo",
	} {
		t.Run(tree, func(t *testing.T) { expectNone(t, shardtest.Corpus(t, tree)) })
	}
	t.Run("vitanex in servuo", func(t *testing.T) {
		root := t.TempDir()
		shardtest.Must(t, os.CopyFS(root, os.DirFS(shardtest.Corpus(t, "servuo"))))
		library := os.DirFS(shardtest.Corpus(t, "vitanex"))
		shardtest.Must(t, os.CopyFS(filepath.Join(root, "Scripts", "VitaNex"), library))
		expectNone(t, root)
	})
}

// scratchCopy copies the scripts and core of a tree, so that they can be edited.
func scratchCopy(t testing.TB, tree string) string {
	root := t.TempDir()
	for _, folder := range []string{"Scripts", "Server"} {
		shardtest.Must(t, os.CopyFS(filepath.Join(root, folder), os.DirFS(filepath.Join(shardtest.Corpus(t, tree), folder))))
	}
	return root
}

// BenchmarkCheck checks all of ServUO from a warm index, and then again after each save of one file.
func BenchmarkCheck(b *testing.B) {
	root := scratchCopy(b, "servuo")
	b.Run("all", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			f := open(b, shardtest.Corpus(b, "servuo"))
			f.Client = corpusClient(b)
			b.StartTimer()
			f.run()
		}
	})
	b.Run("saved-file", func(b *testing.B) {
		const path = "Scripts/Items/Consumables/Beverage.cs"
		f := open(b, root, scriptRules...)
		f.Client = corpusClient(b)
		f.run()
		text := f.Scripts.File(path).Text()
		for n := 0; b.Loop(); n++ {
			f.save(path, strings.Replace(text, "base.Serialize(writer);", fmt.Sprintf("base.Serialize(writer); Hue = %d;", n), 1))
			f.run()
		}
	})
}
