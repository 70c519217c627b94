package check

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/csharp/syntax"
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

// scratchCopy copies the scripts and core of a tree, so that they can be edited.
func scratchCopy(t testing.TB, tree string) string {
	root := t.TempDir()
	for _, folder := range []string{"Scripts", "Server"} {
		shardtest.Must(t, os.CopyFS(filepath.Join(root, folder), os.DirFS(filepath.Join(shardtest.Corpus(t, tree), folder))))
	}
	return root
}

var plainRead = regexp.MustCompile(`^(?:this\.)?(\w+)\s*=\s*(?:\([\w.]+\)\s*)?reader\.(Read\w+)`)

// liveReads lists the runs of neighbouring statements in a file's Deserialize methods that read a member which
// is still written, and read nowhere else. So a change to one breaks the current format, and not an old one.
func liveReads(file *syntax.File) (runs [][]syntax.Span) {
	text := func(s syntax.Span) string { return file.Text[s.Start:s.End] }
	file.Root.EachType(func(t *syntax.TypeDecl) {
		bodies := map[string]syntax.Body{}
		for _, m := range t.Members {
			if m.Modifiers.Has(syntax.Override) && len(m.Params) == 1 {
				bodies[m.Name] = m.Body
			}
		}
		save, load := text(bodies["Serialize"].Span), text(bodies["Deserialize"].Span)
		isLive := func(s syntax.Stmt) bool {
			match := plainRead.FindStringSubmatch(text(s.Range()))
			return match != nil && regexp.MustCompile(`(?m)^\s*writer\.Write.*\b`+match[1]+`\b`).MatchString(save) &&
				len(regexp.MustCompile(`\b`+match[1]+`\s*=.*reader`).FindAllString(load, 2)) == 1
		}
		add := func(stmts ...syntax.Stmt) {
			var run []syntax.Span
			for _, s := range append(stmts, nil) {
				if _, isExpr := s.(*syntax.ExprStmt); isExpr && isLive(s) {
					run = append(run, s.Range())
				} else if run != nil {
					runs, run = append(runs, run), nil
				}
			}
		}
		body, _ := file.ParseBody(bodies["Deserialize"])
		syntax.Inspect(body, func(n syntax.Node) bool {
			switch n := n.(type) {
			case *syntax.Block:
				add(slices.Clip(n.Stmts)...)
			case *syntax.If:
				add(n.Then)
			case *syntax.Switch:
				for _, section := range n.Sections {
					add(slices.Clip(section.Body)...)
				}
			}
			return true
		})
	})
	return runs
}

// plant breaks one of a run of reads, or gives "" if the run is too short.
func plant(fault, text string, run []syntax.Span, random *rand.Rand) (changed string, at syntax.Span) {
	i := random.IntN(len(run))
	at = run[i]
	before, read, after := text[:at.Start], text[at.Start:at.End], text[at.End:]
	switch fault {
	case "drop":
		return before + ";" + after, at
	case "retype":
		method, other := plainRead.FindStringSubmatch(read)[2], "ReadShort"
		if strings.HasSuffix(method, "Short") {
			other = "ReadInt"
		}
		if method == "ReadInt" || method == "ReadEncodedInt" || other == "ReadInt" {
			return before + strings.Replace(read, method, other, 1) + after, at
		}
		return before + "reader.ReadShort();" + after, at
	}
	if len(run) < 2 {
		return "", at
	}
	i = min(i, len(run)-2)
	a, b := run[i], run[i+1]
	return text[:a.Start] + text[b.Start:b.End] + text[a.End:b.Start] + text[a.Start:a.End] + text[b.End:], a
}

// TestCorpusPlantedFaults breaks one read in every file that has one, and counts the files that are then reported.
func TestCorpusPlantedFaults(t *testing.T) {
	for _, tree := range []string{"servuo", "runuo", "adventures"} {
		t.Run(tree, func(t *testing.T) {
			f := open(t, scratchCopy(t, tree), Serialization)
			reported := func() map[string]bool {
				files := map[string]bool{}
				for _, found := range f.run().Findings {
					files[found.File] = true
				}
				return files
			}
			already, trees, runs := reported(), []*syntax.File{}, map[*syntax.File][][]syntax.Span{}
			for _, file := range f.Scripts.Files() {
				tree := file.Source().File()
				if runs[tree] = liveReads(tree); len(runs[tree]) > 0 && !already[file.Path] {
					trees = append(trees, tree)
				}
			}
			random := rand.New(rand.NewPCG(9, 9))
			for _, fault := range []string{"drop", "swap", "retype"} {
				edits, planted := shardtest.Files{}, map[string]int{}
				for _, tree := range trees {
					changed, at := plant(fault, tree.Text, runs[tree][random.IntN(len(runs[tree]))], random)
					if edits[tree.Path] = tree.Text; changed != "" {
						edits[tree.Path], planted[tree.Path] = changed, tree.Line(at.Start)
					}
				}
				f.saveAll(edits)
				var missed []string
				found := reported()
				for path, line := range planted {
					if !found[path] {
						missed = append(missed, fmt.Sprintf("%s:%d", path, line))
					}
				}
				slices.Sort(missed)
				t.Logf("%s: found %d of %d; missed %q", fault, len(planted)-len(missed), len(planted), missed)
				if len(missed)*10 > len(planted) {
					t.Errorf("%s: too many are missed", fault)
				}
			}
		})
	}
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
