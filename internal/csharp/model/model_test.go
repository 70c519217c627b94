package model

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// tinyLibrary is as much of .NET as these tests need. Package bcl imports this one.
const tinyLibrary = `namespace System {
	public class Object { } public class String { } public class ValueType { } public class Enum { }
	public struct Int32 { } public struct Int64 { } public struct Boolean { } public struct Void { }
	public class Attribute { } public delegate void Action(); public delegate void Action<T>(T x);
	public class List<T> { public void Add(T x) { } } }`

func newSource(path, text string, origin symbols.Origin) *symbols.Source {
	return &symbols.Source{Path: path, Origin: origin, Outline: syntax.Parse(path, text, syntax.Options{})}
}

// compile makes a compilation of some texts. Those that an earlier one has keep their Source.
func compile(earlier *Compilation, texts map[string]string) *Compilation {
	sources := []*symbols.Source{newSource("library.cs", tinyLibrary, symbols.Library)}
	for _, path := range slices.Sorted(maps.Keys(texts)) {
		sources = append(sources, newSource(path, texts[path], symbols.Scripts))
	}
	if earlier != nil {
		for i, source := range sources {
			isSame := func(old *symbols.Source) bool { return old.Path == source.Path && old.Text() == source.Text() }
			if at := slices.IndexFunc(earlier.Sources, isSame); at >= 0 {
				sources[i] = earlier.Sources[at]
			}
		}
	}
	return New(sources, nil)
}

func viewOf(text string) *View { return compile(nil, map[string]string{"a.cs": text}).NewView() }

func expect[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestWrites(t *testing.T) {
	v := viewOf(`class A {
		static int counted, lent, local, untouched; static System.List<int> list;
		static System.List<int> List => list;
		static void Lend(ref int n) { }
		static void Count() { counted++; }
		static void Run() { void F() { local = untouched; } Lend(ref lent); List.Add(1); F(); Count(); } }`)
	run := v.Lookup("A").Named("Run")[0]
	var statics []string
	for _, field := range v.StaticsWritten(run) {
		statics = append(statics, field.Name)
	}
	expect(t, statics, []string{"lent", "list", "local", "counted"})
	var kinds []WriteKind
	for _, write := range Writes(v.Func(run)) {
		kinds = append(kinds, write.Kind)
	}
	expect(t, kinds, []WriteKind{PassedByRef, Mutated, Assigned})
	expect(t, NamesWritten(v.Lookup("A")), map[string]bool{"counted": true, "lent": true, "local": true})
}

func TestWalkVisitsEachPieceOfCodeOnce(t *testing.T) {
	v := viewOf(`class A {
		int field = 1; static int P { get; } = 2; A() { int n = 3; } A(int x) { } int Q { get => 4; set { value = 5; } }
		event System.Action E { add { int n = 6; } remove { } }
		void M() { System.Action a = () => { int F() => 7; }; void G() { System.Action g = G; int n = 8; } } }`)
	var numbers []int64
	v.Walk(v.PartsIn("a.cs")[0], func(_ *bind.Function, node syntax.Node) {
		if constant, ok := node.(*bind.Const); ok {
			numbers = append(numbers, constant.N)
		}
	})
	slices.Sort(numbers)
	expect(t, numbers, []int64{1, 2, 3, 4, 5, 6, 7, 8})
}

const names = `using System; using Box = N.Color;
namespace N {
	enum Color { Red } class TagAttribute : Attribute { } interface IRun { void Run(); }
	class Left { public int Size; } class Right { public int Size; }
	class Base : IRun { public virtual void Run() { } public Base(int hue = Thing.Max) { } }
	[Tag] class Thing : Base {
		public const int Max = 2 * 3; Color Color; event Action Done;
		Thing() : base(hue: Max + 1) { }
		public override void Run() { base.Run(); }
		void Pick(Action<Left> f, string s) { } void Pick(Action<Right> f, int n) { }
		void Use(IRun any, List<Left> lefts) {
			Pick(x => x.Size = 1, 2); Color = Color.Red; any.Run(); Run(); Done += Run; new Thing();
			string name = nameof(Max); Absent(y => Pick(name));
			if (any is Left { Size: 1 } left) { int Twice(int n) => n + /*here*/ n; Twice(left.Size); }
			{ int gone; } } } }`

func (s Symbol) describe() string {
	switch {
	case s.Namespace != nil:
		return s.Namespace.FullName
	case s.Type != nil:
		return s.Type.Name
	case s.Member != nil:
		return s.Member.Owner.Name + "." + s.Member.Name
	}
	return s.Local.Type + " " + s.Local.Declaration.Text()
}

// cursor returns the offset of the bar in a piece of names.
func cursor(marked string) int32 {
	return int32(strings.Index(names, strings.Replace(marked, "|", "", 1)) + strings.Index(marked, "|"))
}

func TestSymbolsAt(t *testing.T) {
	v := viewOf(names)
	for marked, want := range map[string]string{
		"using |System": "System", "N.|Color": "Color", "[|Tag]": "TagAttribute", "Thing : |Base": "Base",
		"= Thing.|Max": "Thing.Max", "|Max + 1": "Thing.Max", "nameof(|Max": "Thing.Max", "(|hue:": "int hue",
		": |base(": "Base..ctor", "new |Thing": "Thing Thing..ctor", "base.|Run": "Base.Run", "; |Run()": "Thing.Run",
		"x.|Size": "Right.Size", "|x.Size": "Right x", "|Color = C": "Thing.Color", "|Color.Red": "Color",
		"Color.|Red": "Color.Red", "|Done +=": "Thing.Done", "+= |Run": "Thing.Run", "List<|Left>": "Left",
		"|Pick(name)": "Thing.Pick Thing.Pick", "Pick(|name)": "string name", "{ |Size:": "Left.Size",
		"|Twice(left": "int Twice", "|left.Size": "Left left", "|Absent": "", "/*|here": "",
	} {
		var got []string
		for _, ref := range v.SymbolsAt("a.cs", cursor(marked)) {
			got = append(got, ref.Symbol.describe())
		}
		expect(t, marked+" is "+strings.Join(got, " "), marked+" is "+want)
	}
}

func TestScopeAt(t *testing.T) {
	scope := viewOf(names).ScopeAt("a.cs", cursor("/*|here"))
	var locals []string
	for _, local := range scope.Locals {
		locals = append(locals, local.Name)
	}
	expect(t, scope.Member.Name, "Use")
	expect(t, locals, []string{"any", "lefts", "name", "left", "Twice", "n"})
}

func TestFindReferences(t *testing.T) {
	v := viewOf(names)
	for marked, want := range map[string]string{
		"int |Max": "5 7 8 13", "override void |Run": "9 12? 12 12", "enum |Color": "1 3 7 12", "int |hue": "5 8",
		"class |TagAttribute": "3 6", "string |name": "13 13", "Action |Done": "7 12", "public |Base(": "5 8",
	} {
		var got []string
		for ref := range v.FindReferences(t.Context(), v.SymbolsAt("a.cs", cursor(marked))[0].Symbol) {
			line := fmt.Sprint(ref.Span.Location().Line)
			if ref.IsIndirect {
				line += "?"
			}
			got = append(got, line)
		}
		expect(t, marked+": "+strings.Join(got, " "), marked+": "+want)
	}
}
