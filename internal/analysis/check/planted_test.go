package check

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/shardtest"
)

var plainRead = regexp.MustCompile(`^(?:this\.)?(\w+)\s*=\s*(?:\([\w.]+\)\s*)?reader\.(Read\w+)`)

// readRun is some neighbouring reads, with the bodies of their class's two methods.
type readRun struct {
	reads      []syntax.Extent
	save, load syntax.Extent
}

// liveReads lists the runs of neighbouring statements in a file's Deserialize methods that read a member which
// is still written, and read nowhere else. So a change to one breaks the current format, and not an old one.
func liveReads(file *syntax.File) (runs []readRun) {
	text := func(s syntax.Extent) string { return file.Text[s.Start:s.End] }
	file.Root.EachType(func(t *syntax.TypeDecl) {
		bodies := map[string]syntax.Body{}
		for _, m := range t.Members {
			if m.Modifiers.Has(syntax.Override) && len(m.Params) == 1 {
				bodies[m.Name] = m.Body
			}
		}
		save, load := text(bodies["Serialize"].Extent), text(bodies["Deserialize"].Extent)
		isLive := func(s syntax.Stmt) bool {
			match := plainRead.FindStringSubmatch(text(s.Range()))
			return match != nil && regexp.MustCompile(`(?m)^\s*writer\.Write.*\b`+match[1]+`\b`).MatchString(save) &&
				len(regexp.MustCompile(`\b`+match[1]+`\s*=.*reader`).FindAllString(load, 2)) == 1
		}
		add := func(stmts ...syntax.Stmt) {
			var run []syntax.Extent
			for _, s := range append(stmts, nil) {
				if _, isExpr := s.(*syntax.ExprStmt); isExpr && isLive(s) {
					run = append(run, s.Range())
				} else if run != nil {
					runs, run = append(runs, readRun{run, bodies["Serialize"].Extent, bodies["Deserialize"].Extent}), nil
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

// planted is a file with one broken read. Every line keeps its number.
type planted struct {
	fault string
	file  *syntax.File
	run   readRun
	reads []syntax.Extent // the one that was broken, or the two that were swapped
	text  string
}

// plant breaks one of a run of reads. It reports false if the run is too short.
func plant(fault string, file *syntax.File, run readRun, random *rand.Rand) (planted, bool) {
	i, text := random.IntN(len(run.reads)), file.Text
	at := run.reads[i]
	p := planted{fault: fault, file: file, run: run, reads: []syntax.Extent{at}}
	before, read, after := text[:at.Start], text[at.Start:at.End], text[at.End:]
	lines := strings.Repeat("\n", strings.Count(read, "\n"))
	switch method := plainRead.FindStringSubmatch(read)[2]; {
	case fault == "drop":
		p.text = before + ";" + lines + after
	case fault == "retype" && strings.HasSuffix(method, "Short"):
		p.text = before + strings.Replace(read, method, "ReadInt", 1) + after
	case fault == "retype" && (method == "ReadInt" || method == "ReadEncodedInt"):
		p.text = before + strings.Replace(read, method, "ReadShort", 1) + after
	case fault == "retype":
		p.text = before + "reader.ReadShort();" + lines + after
	case len(run.reads) < 2:
		return p, false
	default:
		i = min(i, len(run.reads)-2)
		a, b := run.reads[i], run.reads[i+1]
		p.reads = []syntax.Extent{a, b}
		p.text = text[:a.Start] + text[b.Start:b.End] + text[a.End:b.Start] + text[a.Start:a.End] + text[b.End:]
	}
	return p, true
}

func (p planted) lines(from, to int) string {
	return strings.Join(lineBreak.Split(p.text, -1)[from-1:to], "\n")
}

func (p planted) holds(body syntax.Extent, at src.Location) bool {
	return at.File == p.file.Path && p.file.Line(body.Start) <= at.Line && at.Line <= p.file.Line(body.End)
}

var anyRead = regexp.MustCompile(`(?m)^\s*[^/\s].*\breader\b`)

// isBlamedBy reports whether a finding names the broken member, and leads to both its write and its read.
// For a dropped read, that is a line of Deserialize with no other read between it and the gap.
func (p planted) isBlamedBy(f Finding) bool {
	if len(f.Related) == 0 {
		return false
	}
	write, read := f.Related[0], f.Location
	if p.fault == "drop" {
		write, read = read, write
	}
	if !p.holds(p.run.save, write) || !p.holds(p.run.load, read) {
		return false
	}
	gap := p.file.Line(p.reads[0].Start)
	isInPlace := read.Line == gap
	if p.fault == "drop" {
		isInPlace = max(gap, read.Line)-min(gap, read.Line) < 2 || !anyRead.MatchString(p.lines(min(gap, read.Line)+1, max(gap, read.Line)-1))
	}
	return isInPlace && slices.ContainsFunc(p.reads, func(at syntax.Extent) bool {
		member := regexp.MustCompile(`\b` + plainRead.FindStringSubmatch(p.file.Text[at.Start:at.End])[1] + `\b`)
		claim, _, _ := strings.Cut(f.Message, ". ") // the advice that follows names the neighbours
		return member.MatchString(claim) && member.MatchString(p.lines(write.Line, write.Line))
	})
}

// TestCorpusPlantedFaults breaks one read in every file that has one, and counts the files
// whose only finding then has the right member and lines.
func TestCorpusPlantedFaults(t *testing.T) {
	for _, tree := range []string{"servuo", "runuo", "adventures"} {
		t.Run(tree, func(t *testing.T) {
			f := open(t, scratchCopy(t, tree), Serialization)
			reported := func() map[string][]Finding {
				byFile := map[string][]Finding{}
				for _, found := range f.run().Findings {
					byFile[found.File] = append(byFile[found.File], found)
				}
				return byFile
			}
			already, files, runs := reported(), []*syntax.File{}, map[*syntax.File][]readRun{}
			for _, file := range f.Scripts.Files() {
				parsed := file.Source().File()
				runs[parsed] = liveReads(parsed)
				if len(runs[parsed]) > 0 && already[file.Path] == nil {
					files = append(files, parsed)
				}
			}
			random := rand.New(rand.NewPCG(9, 9))
			for _, fault := range []string{"drop", "swap", "retype"} {
				edits, all := shardtest.Files{}, []planted{}
				for _, file := range files {
					edits[file.Path] = file.Text
					if p, ok := plant(fault, file, runs[file][random.IntN(len(runs[file]))], random); ok {
						edits[file.Path], all = p.text, append(all, p)
					}
				}
				f.saveAll(edits)
				byFile, silent, wrong := reported(), 0, []string{}
				for _, p := range all {
					found := byFile[p.file.Path]
					if len(found) == 0 {
						silent++
					}
					if len(found) != 1 || !p.isBlamedBy(found[0]) {
						wrong = append(wrong, fmt.Sprintf("%s:%d gave %q", p.file.Path, p.file.Line(p.reads[0].Start), messages(found)))
					}
				}
				t.Logf("%s: %d of %d are right, and %d not reported\n%s", fault, len(all)-len(wrong), len(all), silent, strings.Join(wrong, "\n"))
				if len(wrong)*20 > len(all) {
					t.Errorf("%s: fewer than 95%% are right", fault)
				}
			}
		})
	}
}
