package index

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/shard/shardtest"
)

func TestOverlay(t *testing.T) {
	f := newFixture(t, shardtest.New(t, shardtest.Files{
		"A.cs": "class A { void Old() {} }", "B.cs": "class B : A { void Kept() {} }",
		"C.cs": "class C { void Gone() {} }",
	})).reopen("X")
	base := f.update(Request{}).Snapshot
	const added = "#if X\nclass Café {}\n#endif"
	over, err := base.With(Overlay{
		Texts:   map[string]string{"A.cs": "\nclass A : Server.Item { void New() {} }", "Pack/D.cs": "\uFEFF" + added},
		Removed: []string{"C.cs"},
	})
	shardtest.Must(t, err)
	wantClasses(t, Result{Snapshot: over}, 0, "A A.cs:2 item", "B B.cs:1 item", "Café Pack/D.cs:2")
	methods, err := over.Methods(t.Context())
	shardtest.Must(t, err)
	if len(methods) != 2 || methods[0].Name != "New" || methods[1].Name != "Kept" {
		t.Errorf("methods %v", methods)
	}
	changes := model.Diff(base.Compilation(), over.Compilation())
	if len(changes.Files) != 3 || over.File("Pack/D.cs").Text() != added || over.Digest() == base.Digest() {
		t.Errorf("changes %v, text %q", changes.Files, over.File("Pack/D.cs").Text())
	}
	if over.Compilation().Version != base.Compilation().Version {
		t.Error("an overlay has a version of its own")
	}
	wantClasses(t, f.reopen("X").update(Request{}), 0, "A A.cs:1", "B B.cs:1", "C C.cs:1")
}

func TestBrokenOverlayHasErrorsAndRunsItsBase(t *testing.T) {
	base := newFixture(t, shardtest.New(t, shardtest.Files{"A.cs": "class A {}"})).update(Request{}).Snapshot
	over, err := base.With(Overlay{Texts: map[string]string{"A.cs": "class A {\nint x = ; }"}})
	shardtest.Must(t, err)
	problems := over.Summary().Errors
	runsBase := slices.Contains(over.Runnable().Sources, base.File("A.cs").Source())
	if len(problems) != 1 || problems[0].Line != 2 || !runsBase {
		t.Errorf("problems %v", problems)
	}
	for _, path := range []string{"../A.cs", "/A.cs", `Pack\A.cs`, "A.txt"} {
		if _, err := base.With(Overlay{Texts: map[string]string{path: ""}}); !errors.Is(err, errs.ErrBadRequest) {
			t.Errorf("%s gives %v", path, err)
		}
	}
}

func TestDiffAssumesTheWorstOfALostText(t *testing.T) {
	const text = "class A { int M(%s n) => 1; }"
	f := newFixture(t, shardtest.New(t, shardtest.Files{"A.cs": fmt.Sprintf(text, "int")}))
	f.update(Request{})
	f = f.reopen() // has outlines, but no text
	before := f.update(Request{}).Snapshot.Compilation()
	after := f.save("A.cs", fmt.Sprintf(text, "long")).Snapshot.Compilation()
	changes := model.Diff(before, after)
	if changes.Files[0].KeepsDeclarations() || !changes.Touch([]model.Key{model.FileKey("Other.cs")}) {
		t.Error("the save is taken to have changed no declaration")
	}
	if after.Version <= before.Version {
		t.Errorf("version %d follows %d", after.Version, before.Version)
	}
}

func TestGeneratedUsingsKeepTheirSource(t *testing.T) {
	f := newFixture(t, shardtest.New(t, shardtest.Files{
		"Scripts/A.cs": "class A {}",
		"Scripts/Scripts.csproj": `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
			<TargetFramework>net8.0</TargetFramework><ImplicitUsings>enable</ImplicitUsings></PropertyGroup></Project>`,
	}))
	before := f.update(Request{}).Snapshot.Compilation()
	changes := model.Diff(before, f.save("Scripts/A.cs", "class A { }").Snapshot.Compilation())
	if len(f.usings()) != 1 || len(changes.Files) != 1 {
		t.Errorf("%d files of usings, and %d changes", len(f.usings()), len(changes.Files))
	}
}
