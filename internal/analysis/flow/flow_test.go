package flow_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"artificers-scrollwork/internal/analysis/flow"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/sim"
	"artificers-scrollwork/internal/sim/simtest"
)

var update = flag.Bool("update", false, "rewrite the trees in testdata")

// TestTrees runs the archives in testdata. Each holds scripts, and trees whose names are requests:
// CLASS.METHOD, then any of KEY=VALUE, depth:N, open:ID and reach:ID.
func TestTrees(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			scripts := map[string]string{}
			for _, file := range archive.Files {
				if strings.HasSuffix(file.Name, ".cs") {
					scripts[file.Name] = usings + string(file.Data)
				}
			}
			tracer := newTracer(simtest.New(t, scripts))
			for i, file := range archive.Files {
				if scripts[file.Name] != "" {
					continue
				}
				got := describe(trace(t, tracer, file.Name))
				if diff := cmp.Diff(string(file.Data), got); diff != "" && !*update {
					t.Errorf("%s (-want +got):\n%s", file.Name, diff)
				}
				archive.Files[i].Data = []byte(got)
			}
			if *update {
				if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

const usings = "using System; using System.Collections.Generic; using System.Linq; using Server; using Server.Gumps; " +
	"using Server.Mobiles; using Server.Network; using Server.Prompts; using Server.Targeting; "

func parse(text string) flow.Request {
	words := strings.Fields(text)
	request := flow.Request{Set: map[string]string{}}
	request.Class, request.Method, _ = strings.Cut(words[0], ".")
	for _, word := range words[1:] {
		switch name, value, _ := strings.Cut(word, ":"); name {
		case "depth":
			request.Depth, _ = strconv.Atoi(value)
		case "line":
			request.Line, _ = strconv.Atoi(value)
		case "open":
			request.Open = append(request.Open, value)
		case "reach":
			request.Reach = value
		default:
			key, value, _ := strings.Cut(word, "=")
			request.Set[key] = value
		}
	}
	return request
}

func trace(t *testing.T, tracer *shardTracer, request string) *flow.Result {
	t.Helper()
	result, err := tracer.Trace(t.Context(), parse(request))
	if err != nil {
		t.Fatalf("%s: %v", request, err)
	}
	seen := map[string]bool{}
	for node := range result.Root.All() {
		if seen[node.ID] || node.File == "" || node.Line < 1 || node.Label == "" || node.Children == nil {
			t.Errorf("%s: a node is incomplete, or its id is not unique: %+v", request, node)
		}
		seen[node.ID] = true
	}
	return result
}

func describe(result *flow.Result) string {
	var text strings.Builder
	line := func(taken bool, level int, words ...any) {
		fmt.Fprint(&text, map[bool]string{true: "> ", false: "  "}[taken], strings.Repeat("  ", level), fmt.Sprintln(words...))
	}
	var write func(nodes []*flow.Node, level int)
	write = func(nodes []*flow.Node, level int) {
		for _, node := range nodes {
			line(node.Taken, level, append([]any{node.Kind + ":", node.Label}, marks(node)...)...)
			write(node.Children, level+1)
			for _, branch := range node.Branches {
				line(branch.Taken, level+1, strings.TrimSpace(branch.Label+": "+branch.Ends))
				write(branch.Children, level+2)
			}
		}
	}
	write(result.Root.Children, 0)
	for _, input := range result.Inputs {
		if strings.HasPrefix(input.Key, sim.ForcedPrefix) {
			fmt.Fprintf(&text, "forced %s=%s\n", input.Key, input.Value)
		}
	}
	for _, message := range result.Messages {
		fmt.Fprintf(&text, "told %s%.0d\n", message.Text, message.Cliloc)
	}
	for _, note := range result.Notes {
		fmt.Fprintln(&text, "note", note.Message)
	}
	if result.Exception != nil {
		fmt.Fprintln(&text, "threw", result.Exception.Type)
	}
	if !result.Exact {
		fmt.Fprintln(&text, "not exact")
	}
	return text.String()
}

func marks(node *flow.Node) (words []any) {
	add := func(applies bool, format string, args ...any) {
		if applies {
			words = append(words, "["+fmt.Sprintf(format, args...)+"]")
		}
	}
	if node.Callee != nil && node.Cut != flow.InCore {
		add(node.Type == flow.MethodCall, "in %s", node.Callee.Class)
	}
	add(node.Cut != "", "%s", node.Cut)
	add(node.Kind == flow.Callback && node.Detail != "", "%s", node.Detail)
	add(node.Throws, "throws")
	add(node.Inputs != nil, "by %s", strings.Join(node.Inputs, ", "))
	add(node.Gump != "", "gump %s", node.Gump)
	if node.Layout != nil {
		add(true, "showing %q", node.Layout.Strings)
	}
	if node.Asset != nil {
		add(true, "%s %d", node.Asset.Kind, node.Asset.ID)
	}
	if node.Type == flow.Return && node.Values != nil {
		add(true, "gave %s", node.Values[0].Text)
	}
	return words
}

func script(t *testing.T, source string) (*simtest.Shard, *shardTracer) {
	shard := simtest.New(t, map[string]string{"A.cs": usings + source})
	return shard, newTracer(shard)
}

func TestWrongRequests(t *testing.T) {
	_, tracer := script(t, `class A : Item { public void Use(int n) { if (n > 0) Hue = 1; } }`)
	for request, want := range map[string]string{
		"A.use":                   "A has no method use with a body; try Use",
		"B.Use":                   "there is no class B",
		"A.Use depth:65":          "the depth must be from 1 to 64",
		"A.Use n=x":               "n=x is not a value of type int",
		"A.Use @A.Use#1=probably": "choose one of true, false",
	} {
		_, err := tracer.Trace(t.Context(), parse(request))
		if !errors.Is(err, errs.ErrBadRequest) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", request, err, want)
		}
	}
}

func TestFollowsEdits(t *testing.T) {
	const source = `class A : Item { public void Use(bool b) { %s if (b) Hue = %d; } }`
	shard, tracer := script(t, fmt.Sprintf(source, "", 1))
	key := trace(t, tracer, "A.Use").Root.Children[0].InputKey
	shard.Save("A.cs", usings+fmt.Sprintf(source, "\n\n", 22))
	set := trace(t, tracer, "A.Use "+key+"=true").Root.Children[0].Branches[0].Children[0]
	if set.Label != "Hue = 22" || set.Line != 3 || !set.Taken {
		t.Errorf("after an edit, with the same key forced, got %+v", set)
	}
}

func TestLargeTreesAreCutAndCanBeOpened(t *testing.T) {
	var source strings.Builder
	for i := range 7 {
		fmt.Fprintf(&source, "static void M%d(bool b) { if (b) { %s } }\n", i, strings.Repeat(fmt.Sprintf("M%d(b); ", i+1), 5))
	}
	_, tracer := script(t, "class A { "+source.String()+" static void M7(bool b) { } }")
	for request, cut := range map[string]flow.Cut{"A.M0 b=true": flow.TooLarge, "A.M0 b=false": flow.Repeated} {
		nodes := slices.Collect(trace(t, tracer, request).Root.All())
		i := slices.IndexFunc(nodes, func(node *flow.Node) bool { return node.Cut == cut })
		if len(nodes) > flow.MaxNodes+10 || i < 0 {
			t.Fatalf("%s: %d nodes, and the first cut for %s is %d", request, len(nodes), cut, i)
		}
		opened := trace(t, tracer, request+" open:"+nodes[i].ID).Root
		for node := range opened.All() {
			if node.ID == nodes[i].ID && (node.Cut != "" || len(node.Children) == 0) {
				t.Errorf("%s: opening gave %+v", request, node)
			}
		}
		if chart := flow.Mermaid(opened); len(chart) > 50_000 || strings.Count(chart, "==>")+strings.Count(chart, "-.->") > 500 {
			t.Errorf("%s: Mermaid would refuse a chart of %d characters", request, len(chart))
		}
	}
}

func TestEndlessRunIsStopped(t *testing.T) {
	_, tracer := script(t, `class A { static bool Found() => false; static void Search() { while (!Found()) { } } }`)
	if result := trace(t, tracer, "A.Search"); result.Exact || !strings.Contains(result.Notes[0].Message, "stopped after") || !result.Root.Children[0].Taken {
		t.Errorf("got %s", describe(result))
	}
}

func TestMermaid(t *testing.T) {
	_, tracer := script(t, `class A : Item {
		public void Use(Mobile from) { if (from.Kills > 0) return; for (int i = 0; i < 2; i++) Say(from); Hue = 1; }
		void Say(Mobile to) { to.SendMessage("\"]; <b>#1</b>"); } }`)
	const want = `flowchart TD
  classDef taken stroke:#c8a84b,stroke-width:2px
  classDef untaken stroke-dasharray:4,opacity:0.55
  n0(["A.Use(Mobile from)"]):::taken
  n1{{"if (from.Kills #62; 0)"}}:::taken
  n0 ==> n1
  n2(["return"]):::untaken
  n1 -.->|"true"| n2
  n3{{"for (int i = 0; i #60; 2; i++)"}}:::taken
  n1 ==>|"false"| n3
  n4["Say(from)"]:::taken
  n3 ==>|"each round"| n4
  n5["to.SendMessage(#34;#92;#34;]; #60;b#62;#35;1#60;/b#62;#34;)"]:::taken
  n4 ==>|"calls"| n5
  n4 ==> n3
  n6[/"Hue = 1"/]:::taken
  n3 ==>|"done"| n6
`
	if diff := cmp.Diff(want, flow.Mermaid(trace(t, tracer, "A.Use").Root)); diff != "" {
		t.Error(diff)
	}
}

// shardTracer traces a test's shard as it is at the time.
type shardTracer struct {
	tracer flow.Tracer
	shard  *simtest.Shard
}

func newTracer(shard *simtest.Shard) *shardTracer { return &shardTracer{shard: shard} }

func (s *shardTracer) Trace(ctx context.Context, request flow.Request) (*flow.Result, error) {
	return s.tracer.Trace(ctx, s.shard.Revision, request)
}

func TestACallThatDoesNotCompileSaysSo(t *testing.T) {
	tracer := newTracer(simtest.New(t, map[string]string{
		"A.cs": `public class A { public void Run(bool b) { if (b) { "abc".ToUper(); } } }`,
	}))
	call := trace(t, tracer, "A.Run").Root.Children[0].Branches[0].Children[0]
	if call.Detail != "this line does not compile" {
		t.Errorf("the call says %q", call.Detail)
	}
}
