package lsp

import (
	"context"
	"maps"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/app/lsp/lsptest"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/client/clienttest"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/builtin"
	"artificers-scrollwork/internal/shard/shardtest"
)

type object = lsptest.Object

// cursor marks a place in a test's text.
const cursor = "‸"

// saved is what an item needs to be saved, with %s for its name.
const saved = `
        public %s(Serial serial) : base(serial) { }
        public override void Serialize(GenericWriter writer) { base.Serialize(writer); writer.Write(0); }
        public override void Deserialize(GenericReader reader) { base.Deserialize(reader); reader.ReadInt(); }
`

var sampleShard = shardtest.Files{
	"Scripts/Blade.cs": `namespace Server.Items
{
    public interface ISharp { int Hone(int by); }

    /// <summary>A <see cref="Blade"/> cuts.</summary>
    public class Blade : Item, ISharp
    {
        public const int Greeting = 500000;
        protected int m_Edge;
        private int m_Secret;
        public virtual int Edge { get { return m_Edge; } }

        [Constructable]
        public Blade() : base(0xF5E) { Hue = 2; Weight = 6.0; }
        public virtual int Hone(int by) { return m_Edge += by; }
        public override void OnDoubleClick(Mobile from) { from.SendLocalizedMessage(500000, "x"); Hone(by: 1); }
` + strings.ReplaceAll(saved, "%s", "Blade") + `    }
}
`,
	"Scripts/Sabre.cs": `namespace Server.Items
{
    public class Sabre : Blade
    {
        [Constructable]
        public Sabre() { }
        public override int Edge { get { return base.Edge + 1; } }
        public override int Hone(int by) { return base.Hone(by) + new Blade().Edge; }
        public static int Use(ISharp sharp, Sabre sabre) { return sharp.Hone(1) + sabre.Hone(2) + sabre.Edge; }
` + strings.ReplaceAll(saved, "%s", "Sabre") + `    }
}
`,
	"Scripts/Sign.cs": `namespace Server.Gumps
{
    public class Sign : Gump
    {
        public Sign() : base(0, 0)
        {
            AddImage(10, 20, 100);
        }
    }
}
`,
	"Scripts/Far.cs":   "namespace Server.Far { public class Lighthouse { public static int Height; } }\n",
	"Tests/blade.play": "give blade = new Blade()\nexpect blade.Hue == 2\n",
}

// editor is a scripted client on a shard of its own.
type editor struct {
	*lsptest.Client
	t       *testing.T
	ctx     context.Context
	bench   *workbench.Workbench
	session *workbench.Session
}

func openBench(t *testing.T, isLive bool) *workbench.Workbench {
	t.Helper()
	clientDir := t.TempDir()
	for name, data := range clienttest.Must(clienttest.Sample().Files()) {
		shardtest.Write(t, clientDir, shardtest.Files{name: string(data)})
	}
	root := shardtest.New(t, sampleShard)
	// As the shard's own core, it leaves no room for doubt about a name that is not found.
	shardtest.Must(t, os.CopyFS(root, builtin.Files()))
	bench, err := workbench.Open(t.Context(), workbench.Options{
		Shard: root, Client: clientDir, Data: t.TempDir(), Live: isLive,
	})
	shardtest.Must(t, err)
	t.Cleanup(func() { bench.Close() })
	return bench
}

// serve returns the editor's end of a connection.
func serve(t *testing.T, bench *workbench.Workbench, options Options) net.Conn {
	t.Helper()
	ours, theirs := net.Pipe()
	ended := make(chan error)
	go func() { ended <- Serve(t.Context(), bench, theirs, options) }()
	t.Cleanup(func() {
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return ours
}

func connect(t *testing.T, bench *workbench.Workbench, settings object) *editor {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	options := Options{PageURL: func(target Target) (string, error) { return "page?class=" + target.Class, nil }}
	client, err := lsptest.Start(ctx, serve(t, bench, options), settings)
	shardtest.Must(t, err)
	session, err := bench.Session(ctx)
	shardtest.Must(t, err)
	return &editor{client, t, ctx, bench, session}
}

func newEditor(t *testing.T) *editor { return connect(t, openBench(t, false), nil) }

func (e *editor) uri(path string) string { return lsptest.URI(e.session.Shard.Abs(path)) }

func (e *editor) text(path string) string {
	if text, isOpen := e.Text(e.uri(path)); isOpen {
		return text
	}
	return sampleShard[path]
}

// open gives a buffer a text, and returns the parameters of a request about its cursor.
func (e *editor) open(path, marked string) object {
	e.t.Helper()
	text := strings.Replace(marked, cursor, "", 1)
	shardtest.Must(e.t, e.Open(e.ctx, e.uri(path), text))
	return lsptest.At(e.uri(path), lsptest.PositionIn(text, max(0, strings.Index(marked, cursor))))
}

// at opens a file, and puts the cursor where a piece of its text has it.
func (e *editor) at(path, marked string) object {
	e.t.Helper()
	piece := strings.Replace(marked, cursor, "", 1)
	if !strings.Contains(e.text(path), piece) {
		e.t.Fatalf("%s has no %q", path, piece)
	}
	return e.open(path, strings.Replace(e.text(path), piece, marked, 1))
}

func (e *editor) replace(path, old, with string) {
	e.t.Helper()
	text := e.text(path)
	start := strings.Index(text, old)
	where := lsptest.Range{Start: lsptest.PositionIn(text, start), End: lsptest.PositionIn(text, start+len(old))}
	shardtest.Must(e.t, e.Edit(e.ctx, e.uri(path), lsptest.TextEdit{Range: where, NewText: with}))
}

func ask[T any](e *editor, method string, params object) (result T) {
	e.t.Helper()
	if err := e.Ask(e.ctx, method, params, &result); err != nil {
		e.t.Fatalf("%s: %v", method, err)
	}
	return result
}

func withFields(params, more object) object {
	params = maps.Clone(params)
	maps.Copy(params, more)
	return params
}

// covered returns the text of a range.
func (e *editor) covered(path string, where lsptest.Range) string {
	start, end := where.Offsets(e.text(path))
	return e.text(path)[start:end]
}

// awaitCodes waits until a file has diagnostics of exactly these codes.
func (e *editor) awaitCodes(path string, codes ...string) []lsptest.Diagnostic {
	e.t.Helper()
	found, err := e.Diagnostics(e.ctx, e.uri(path), func(all []lsptest.Diagnostic) bool {
		return slices.EqualFunc(all, codes, func(d lsptest.Diagnostic, code string) bool { return d.Code == code })
	})
	shardtest.Must(e.t, err)
	return found
}

// apply opens the files that an edit changes, and makes it.
func (e *editor) apply(edit lsptest.WorkspaceEdit) {
	e.t.Helper()
	for path, text := range sampleShard {
		if _, isOpen := e.Text(e.uri(path)); !isOpen && shard.IsSource(path) {
			e.open(path, text)
		}
	}
	shardtest.Must(e.t, e.Apply(e.ctx, edit))
}

// flush returns once the server has read what was sent.
func (e *editor) flush() { ask[any](e, "asw/info", object{}) }

// wantSound fails unless the shard, with its buffers, compiles and loads what it saves.
func (e *editor) wantSound(path string) {
	e.t.Helper()
	e.flush()
	result, err := e.session.Checks.Run(e.ctx, check.Scope{
		Rules: []string{check.Compile, check.Serialization}, Paths: []string{blade, sabre, sign, draft},
	})
	shardtest.Must(e.t, err)
	for _, f := range result.Findings {
		e.t.Errorf("%s:%d: %s\n%s", filepath.Base(f.File), f.Line, f.Message, e.text(path))
	}
	for _, skip := range result.Skipped {
		if skip.Rule == check.Serialization {
			e.t.Errorf("not compared: %v\n%s", skip, e.text(path))
		}
	}
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in\n%s", part, text)
		}
	}
}

// inClass returns a script with some members in a subclass of Blade.
func inClass(members string) string {
	return "using System;\nusing System.Collections.Generic;\nusing System.Linq;\nusing Server.Gumps;\n\n" +
		"namespace Server.Items\n{\n    public class Draft : Blade\n    {\n        " + members +
		"\n\n        public void Later() { }\n    }\n}\n"
}

func inMethod(code string) string {
	return inClass("void Run(Mobile from, List<Blade> blades, Gump gump)\n        {\n            " + code +
		"\n            from.Delete();\n        }")
}

const draft = "Scripts/Draft.cs"
