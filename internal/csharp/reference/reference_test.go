package reference

import (
	"os"
	"slices"
	"testing"

	"artificers-scrollwork/internal/csharp/metadata"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
)

func everything(f *Framework) (sources []*symbols.Source) {
	for _, name := range f.Names() {
		own, _ := f.Assembly(name)
		sources = append(sources, own...)
	}
	return sources
}

func TestEveryTableParsesAndMatchesItsHeaders(t *testing.T) {
	for _, f := range []*Framework{NetFramework, Net} {
		sources := everything(f)
		for _, source := range sources {
			for _, problem := range slices.Concat(source.Outline.Diagnostics, source.File().Diagnostics) {
				t.Errorf("%s:%d: %s", source.Path, source.File().Line(problem.Offset), problem.Message)
			}
		}
		view := model.New(sources, nil).NewView()
		for _, each := range view.Types() {
			if decl := each.Parts[0].Decl(); decl.End == 0 {
				t.Errorf("%s of %s is only in the headers", each.FullName(), f.Version)
			}
		}
		if text := view.Lookup("System.String"); text.Named("Normalize") == nil || text.Named("Lengt") != nil {
			t.Errorf("the string of %s has the wrong members", f.Version)
		}
	}
}

func TestEveryTypeThatCurrentNetNamesIsInItsTable(t *testing.T) {
	for _, each := range model.New(everything(Net), nil).NewView().Types() {
		named := append([]*symbols.Type{each.Base()}, each.Interfaces()...)
		for _, m := range each.Members() {
			named = append(named, m.Type())
			for _, param := range m.Params() {
				named = append(named, param.Type)
			}
		}
		for _, other := range named {
			if other != nil && other.Kind == symbols.Missing && other.Name != "pointer" && other.Name != "dynamic" {
				t.Errorf("%s names %s", each.FullName(), other.Name)
			}
		}
	}
}

func TestTheVersionsDiffer(t *testing.T) {
	has := func(f *Framework, name string) bool {
		return model.New(everything(f), nil).NewView().Lookup(name) != nil
	}
	if has(NetFramework, "System.Span") || !has(Net, "System.Span") || !has(NetFramework, "System.Web.HttpUtility") {
		t.Error("Span belongs to current .NET alone, and HttpUtility to the Framework")
	}
	if _, found := NetFramework.Assembly("SYSTEM.core"); !found {
		t.Error("an assembly's name must match in any letter case")
	}
}

func TestADLLsTypesResolveAgainstTheFramework(t *testing.T) {
	data, err := os.ReadFile("../metadata/testdata/Sample.dll")
	if err != nil {
		t.Fatal(err)
	}
	dll, err := metadata.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	smith := model.New(append(everything(Net), Sources(dll)...), nil).NewView().Lookup("Forge.fixed.Smith")
	if got := smith.Base().FullName(); got != "System.Collections.Generic.List" {
		t.Errorf("its base is %s", got)
	}
	if got := smith.Named("Range")[0].Type().TupleNames; !slices.Equal(got, []string{"Low", "Tail"}) {
		t.Errorf("its tuple has the names %v", got)
	}
}

func BenchmarkHeadersOfTheWholeFramework(b *testing.B) {
	for b.Loop() {
		everything(newFramework("4.8", net48))
	}
}
