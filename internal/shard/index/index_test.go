package index

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/shardtest"
)

// fixture is a shard and its database. Each call of reopen is like a new process.
type fixture struct {
	*Index
	t    testing.TB
	root string
}

func newFixture(t testing.TB, root string) *fixture {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "index.db"), store.Index)
	shardtest.Must(t, err)
	t.Cleanup(func() { db.Close() })
	return (&fixture{Index: &Index{common: &common{db: db}}, t: t, root: root}).reopen()
}

func (f *fixture) reopen(defines ...string) *fixture {
	s, err := shard.Find(f.root, shard.Options{Defines: defines})
	shardtest.Must(f.t, err)
	return &fixture{New(s, f.db), f.t, f.root}
}

func (f *fixture) update(request Request) Result {
	f.t.Helper()
	result, err := f.Update(f.t.Context(), request)
	shardtest.Must(f.t, err)
	return result
}

func (f *fixture) save(path, text string) Result {
	f.t.Helper()
	shardtest.Write(f.t, f.root, shardtest.Files{path: text})
	return f.update(Request{Saved: []string{path}, OnlyThem: true})
}

func TestSameTextSavedAsUnicodeIsAChange(t *testing.T) {
	f := newFixture(t, shardtest.New(t, shardtest.Files{"A.cs": "class Caf\xe9 {}"}))
	isAssumed := func(r Result) bool { return r.Snapshot.File("A.cs").Source().File().IsCodePageAssumed }
	if before, after := isAssumed(f.update(Request{})), isAssumed(f.save("A.cs", "class Café {}")); !before || after {
		t.Errorf("the code page is assumed before: %v, after: %v", before, after)
	}
}

func described(s *Snapshot) []string {
	var lines []string
	for _, c := range s.Classes() {
		line := fmt.Sprintf("%s %s:%d", c.Name, c.File, c.Line)
		for _, kind := range []string{"gump", "mobile", "item"} {
			if c.Is(kind) {
				line += " " + kind
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func wantClasses(t *testing.T, result Result, parsed int, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, described(result.Snapshot)); diff != "" || result.Parsed != parsed {
		t.Errorf("parsed %d, want %d\n%s", result.Parsed, parsed, diff)
	}
}

func TestOnlyChangedFilesAreParsed(t *testing.T) {
	f := newFixture(t, shardtest.New(t, shardtest.Files{"A.cs": "class A : B {}", "B.cs": "class B : Server.Item {}", "C.cs": "class C {}"}))
	all := []string{"A A.cs:1 item", "B B.cs:1 item", "C C.cs:1"}
	first := f.update(Request{})
	wantClasses(t, first, 3, all...)
	wantClasses(t, f.reopen().update(Request{}), 0, all...)
	wantClasses(t, f.reopen().update(Request{Force: true}), 3, all...)

	later := time.Now().Add(time.Hour)
	shardtest.Must(t, os.Chtimes(filepath.Join(f.root, "A.cs"), later, later))
	if touched := f.update(Request{}); touched.Snapshot != first.Snapshot || touched.Parsed != 0 {
		t.Error("a file that was only touched counts as changed")
	}

	moved := f.save("B.cs", "\r\rclass B : Server.Item {}")
	wantClasses(t, moved, 1, "A A.cs:1 item", "B B.cs:3 item", "C C.cs:1")
	if moved.Snapshot.File("A.cs").Source() != first.Snapshot.File("A.cs").Source() || moved.Snapshot.Digest() == first.Snapshot.Digest() {
		t.Error("an unchanged file must keep its source, and the digest must change")
	}

	shardtest.Must(t, os.Remove(filepath.Join(f.root, "C.cs")))
	shardtest.Write(t, f.root, shardtest.Files{"B.cs": "class B : Server.Mobile {}"})
	wantClasses(t, f.reopen().update(Request{}), 1, "A A.cs:1 mobile", "B B.cs:1 mobile")
	wantClasses(t, f.save("New/D.cs", "class D {}"), 2, "A A.cs:1 mobile", "B B.cs:1 mobile", "D New/D.cs:1")
}

func TestSaveAfterAWarmStart(t *testing.T) {
	files := shardtest.Files{"Scripts/A.cs": "class A {}", "Server/Mobile.cs": "namespace Server { public class Mobile {} }"}
	f := newFixture(t, shardtest.New(t, files))
	for path := range files {
		shardtest.Must(t, os.Chtimes(filepath.Join(f.root, path), time.Time{}, time.Now().Add(-time.Hour)))
	}
	f.update(Request{})
	f = f.reopen()
	f.update(Request{})
	result := f.save("Scripts/A.cs", "class A : Server.Mobile {}")
	wantClasses(t, result, 1, "A Scripts/A.cs:1 mobile", "Server.Mobile Server/Mobile.cs:1 mobile")
	if !slices.Equal(result.Changed, []string{"Scripts/A.cs"}) {
		t.Errorf("changed %v", result.Changed)
	}
}

func TestEditWithinOneTickOfTheClockIsSeen(t *testing.T) {
	f := newFixture(t, shardtest.New(t, shardtest.Files{"A.cs": "class A {}"}))
	path, stamp := filepath.Join(f.root, "A.cs"), time.Now().Add(clockStep/2)
	shardtest.Must(t, os.Chtimes(path, stamp, stamp))
	f.update(Request{})
	shardtest.Write(t, f.root, shardtest.Files{"A.cs": "class Z {}"})
	shardtest.Must(t, os.Chtimes(path, stamp, stamp))
	wantClasses(t, f.reopen().update(Request{}), 1, "Z A.cs:1")
}

func TestOtherSymbolsParseAgain(t *testing.T) {
	f := newFixture(t, shardtest.New(t, shardtest.Files{"A.cs": "#if X\nclass Yes {}\n#else\nclass No {}\n#endif"}))
	wantClasses(t, f.update(Request{}), 1, "No A.cs:4")
	wantClasses(t, f.reopen("X").update(Request{}), 1, "Yes A.cs:2")
}

func TestBadFilesCostOnlyThemselves(t *testing.T) {
	f := newFixture(t, shardtest.New(t, shardtest.Files{"Good.cs": "class Good { void M() {} }", "Half.cs": "class Half {\n void M() {\n int x = ; } }", "Huge.cs": ""}))
	shardtest.Must(t, os.Truncate(filepath.Join(f.root, "Huge.cs"), shard.MaxSourceSize+1))
	for range 2 {
		summary := f.reopen().update(Request{}).Summary()
		if listed := fmt.Sprint(summary.Errors); summary.Types != 2 || summary.Methods != 2 || len(summary.Errors) != 2 ||
			!strings.Contains(listed, "Half.cs:3:") || !strings.Contains(listed, "Huge.cs:1: cannot be read: larger than") {
			t.Errorf("got %+v", summary)
		}
	}
	wantClasses(t, f.reopen().save("Huge.cs", ""), 1, "Good Good.cs:1", "Half Half.cs:1")
}

func TestBrokenEditKeepsTheLastGoodVersionRunnable(t *testing.T) {
	f := newFixture(t, shardtest.New(t, shardtest.Files{"A.cs": "class A {}"}))
	good := f.update(Request{}).Snapshot.File("A.cs").Source()
	for _, text := range []string{"class A { void", "class A { void M("} {
		snapshot := f.save("A.cs", text).Snapshot
		sources, problems := snapshot.Runnable().Sources, snapshot.HeldBack()
		if !slices.Contains(sources, good) || good.File().Text != "class A {}" || len(problems) == 0 {
			t.Errorf("after %q: problems %v", text, problems)
		}
	}
	if mended := f.save("A.cs", "class A { }").Snapshot; mended.Runnable() != mended.Compilation() {
		t.Error("the mended file is not run")
	}
}

func TestCancelledUpdateChangesNothing(t *testing.T) {
	files := shardtest.Files{}
	for i := range 10 * fewFiles {
		files[fmt.Sprint(i, ".cs")] = fmt.Sprint("class C", i, " {}")
	}
	f := newFixture(t, shardtest.New(t, files))
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := f.Update(ctx, Request{Report: func(int, int) { cancel() }}); err == nil {
		t.Error("a cancelled update succeeded")
	}
	if summary := f.update(Request{}).Summary(); summary.Parsed != len(files) || summary.Types != len(files) {
		t.Errorf("got %+v", summary)
	}
}

func TestAlteredRowsAreDamage(t *testing.T) {
	for _, change := range []string{"UPDATE files SET outline = x'0102'", "UPDATE files SET size = 'big'", "DROP TABLE classes"} {
		f := newFixture(t, shardtest.New(t, shardtest.Files{"A.cs": "class A {}"}))
		f.update(Request{})
		_, err := f.db.Exec(change)
		shardtest.Must(t, err)
		if _, err := f.reopen().Update(t.Context(), Request{}); !store.IsDamaged(err) {
			t.Errorf("after %s: %v", change, err)
		}
	}
}

func TestReferencedProjectsAreLoadedButNotListed(t *testing.T) {
	result := newFixture(t, shardtest.New(t, shardtest.Files{
		"Server/Mobile.cs": "namespace Server { public class Mobile {} }", "Lib/Lib.csproj": "", "Lib/L.cs": "public class L : Server.Mobile { void M() {} }",
		"Scripts/Scripts.csproj": `<Project><ItemGroup><ProjectReference Include="../Lib/Lib.csproj"/></ItemGroup></Project>`,
		"Scripts/A.cs":           "partial class A { int P { get; } }", "Scripts/B.cs": "\npartial class A : L { class N {\n void M() {} } }",
	})).update(Request{})
	wantClasses(t, result, 3, "A Scripts/B.cs:2 mobile", "A.N Scripts/B.cs:2", "Server.Mobile Server/Mobile.cs:1 mobile")
	methods, err := result.Snapshot.Methods(t.Context())
	shardtest.Must(t, err)
	if !slices.Equal(methods, []Member{{Class: "A.N", Name: "M", Location: src.Location{File: "Scripts/B.cs", Line: 3}}}) {
		t.Errorf("methods %v", methods)
	}
	properties, err := result.Snapshot.Properties(t.Context())
	shardtest.Must(t, err)
	if !slices.Equal(properties, []Member{{Class: "A", Name: "P", Location: src.Location{File: "Scripts/A.cs", Line: 1}}}) {
		t.Errorf("properties %v", properties)
	}
}

func TestResolve(t *testing.T) {
	snapshot := newFixture(t, shardtest.New(t, shardtest.Files{"A.cs": `class Top {} namespace N { class Top {} class Bank { class Page {} } class Shop { class Page {} }
		class Pool {} class Pool<T> {} class Lamp {} class LAMP {} }`})).update(Request{}).Snapshot
	for name, want := range map[string]string{
		"Top": "Top", "N.Top": "N.Top", "Bank": "N.Bank", "n.bank": "N.Bank", "Shop.Page": "N.Shop.Page", "N.Shop+Page": "N.Shop.Page",
		"Pool": "N.Pool", "Lamp": "N.Lamp",
		"lamp":  "class name \"lamp\" is ambiguous; it may mean:\n  N.LAMP\n  N.Lamp",
		"Page":  "class name \"Page\" is ambiguous; it may mean:\n  N.Bank.Page\n  N.Shop.Page",
		"Bonk":  "no class is named \"Bonk\"; did you mean:\n  N.Bank",
		"Xyzzy": "no class is named \"Xyzzy\"; `asw classes` lists them",
	} {
		class, err := snapshot.Resolve(name)
		if err == nil && (class.Name != want || class.IsGeneric) || err != nil && (err.Error() != want || !errors.Is(err, errs.ErrNotFound)) {
			t.Errorf("%s gives %v, %v", name, class, err)
		}
	}
}

// Each digest is of Roslyn's sorted lines of "full name, tab, base class" for the same sources.
// Bases from .NET are without their namespace, since Roslyn was given only the core assembly.
func TestCorpusAgreesWithRoslyn(t *testing.T) {
	libraryNamespace := regexp.MustCompile(`^System\.(\w+\.)*`)
	for name, want := range map[string]struct {
		files, errors int
		digest        string
	}{
		"servuo":        {6287, 0, "3aaf6f7991e265f6"},
		"servuo-master": {6074, 0, "6bae0083432d835e"},
		"trueuo":        {6096, 0, "aa52c1ef0d06d79a"},
		"runuo":         {3348, 0, "2b834c92da857b37"},
		"adventures":    {8068, 0, "908310bae1e9a28e"},
	} {
		t.Run(name, func(t *testing.T) {
			result := newFixture(t, shardtest.Corpus(t, name)).update(Request{})
			var lines []string
			for _, class := range result.Snapshot.Classes() {
				line := class.Name + "\t"
				if class.Base != nil {
					line += libraryNamespace.ReplaceAllString(*class.Base, "")
				}
				lines = append(lines, line+"\n")
			}
			slices.Sort(lines)
			digest := fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(lines, ""))))
			if summary := result.Summary(); summary.Files != want.files || len(summary.Errors) != want.errors || digest != want.digest {
				t.Errorf("%d files, errors %v, digest %s", summary.Files, summary.Errors, digest)
			}
		})
	}
}

func BenchmarkColdIndex(b *testing.B) {
	root := shardtest.Corpus(b, "servuo")
	for b.Loop() {
		newFixture(b, root).update(Request{})
	}
}

func BenchmarkWarmIndex(b *testing.B) {
	f := newFixture(b, shardtest.Corpus(b, "servuo"))
	f.update(Request{})
	for b.Loop() {
		f.reopen().update(Request{})
	}
}

func BenchmarkWarmSources(b *testing.B) {
	f := newFixture(b, shardtest.Corpus(b, "servuo"))
	f.update(Request{})
	for b.Loop() {
		f.reopen().update(Request{}).Snapshot.Compilation()
	}
}
