package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/csharp/symbols"
)

// linesNaming lists the file and line of each reference to what a name means at the place that /*here*/ follows.
func linesNaming(t *testing.T, texts map[string]string) (lines []string) {
	v := compile(nil, texts).NewView()
	refs := v.SymbolsAt("a.cs", int32(strings.Index(texts["a.cs"], "/*here*/")))
	if len(refs) == 0 {
		t.Fatal("the name means nothing")
	}
	for ref := range v.FindReferences(t.Context(), refs[len(refs)-1].Symbol) {
		lines = append(lines, fmt.Sprintf("%s:%d", ref.Span.File.Path, ref.Span.Location().Line))
	}
	slices.Sort(lines)
	return lines
}

func TestAConstructorIsFoundWhereNewLeavesOutItsType(t *testing.T) {
	expect(t, linesNaming(t, map[string]string{
		"a.cs": "class Sword { public Sword/*here*/(int edge) { } }\nclass Rack { public void Hang(Sword s) { } }",
		"b.cs": "class Smith { void Work() { new Rack().Hang(new (1)); } }",
	}), []string{"a.cs:1", "b.cs:1"})
}

func TestAPrimaryConstructorsParameterIsOneSymbol(t *testing.T) {
	expect(t, linesNaming(t, map[string]string{"a.cs": `class Tool { public Tool(int n) { } }
		class Sword(int edge)
			: Tool(edge) {
			int first = edge;
			int Edge() => edge/*here*/;
			static Sword Make() => new Sword(edge: 1); }`,
	}), []string{"a.cs:2", "a.cs:3", "a.cs:4", "a.cs:5", "a.cs:6"})
}

func TestAQuerysVariablesAreFoundAfterALet(t *testing.T) {
	const library = `namespace System.Runtime { class Anonymous<A, B> {
		public Anonymous(string names, A a, B b) { } public A Item1; public B Item2; } }`
	const text = `delegate R Map<T, R>(T x);
		class Row<T> { public Row<R> Select<R>(Map<T, R> f) => null; }
		class A { object F(Row<int> row) => from a in row
			let b = a
			let c = b
			select a + b + c; }`
	more := newSource("more.cs", library, symbols.Library)
	for name, want := range map[string][]int{"a": {3, 4, 6}, "b": {4, 5, 6}, "c": {5, 6}} {
		v := New(append(compile(nil, map[string]string{"a.cs": text}).Sources, more), nil).NewView()
		refs := v.SymbolsAt("a.cs", int32(strings.LastIndex(text, " "+name)+1))
		if len(refs) != 1 {
			t.Fatalf("%s means %d things", name, len(refs))
		}
		var lines []int
		for ref := range v.FindReferences(t.Context(), refs[0].Symbol) {
			lines = append(lines, ref.Span.Location().Line)
		}
		expect(t, lines, want)
	}
}
