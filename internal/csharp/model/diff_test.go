package model

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// program has the pieces of each file. A piece is one of its alternatives, which bars separate.
var program = map[string][]string{
	"global.cs": {"|global using Two;"},
	"tools.cs": {"namespace One { public class Tool { public const int Size = ", "1|2", "; } }",
		"namespace Two { public class Tool { public const int Size = 3; } }"},
	"hide.cs": {"|class Tool { public const int Size = 4; }|namespace Tool { }"},
	"limits.cs": {"|#define BIG\n", "using One;|using Two;|", "class Limits { public const int Max = Tool.Size + Own;",
		"const int Own =\n#if BIG\n9\n#else\n1\n#endif\n;", "public static Tool Make() => null; }"},
	"kind.cs": {"enum Kind { ", "|First,|First = 5,", " Last }"},
	"base.cs": {"class Root { public void Take(long n) { } public virtual void Run() { } } class Base ", "|: Root", "{",
		"public |public static |", "int Count;", "|public void Take(int n) { }|public void Take(int n, int m = 1) { }",
		"|public override void Run() { }", `|[Conditional("NO")]`, "public void Log() { }",
		"public int Hue { get => 1;", "|set { }", "} }"},
	"part.cs": {"partial class User {", "|int Count;|void Take(int n) { }|const int Limits = 0;", "}"},
	"more.cs": {"|static class More { public static void Extra(this Base b) { } }"},
	"user.cs": {`partial class User : Base {
		int A() => Limits.Max * 2; object B() => Limits.Make(); int C() => Count; void D() => Take(1);
		void E() => base.Run(); void F() => Log(); void G() => Hue = 1; void H() => this.Extra();
		int I() => (int)Kind.Last + 1; int J() => Tool.Size; }`},
	"other.cs": {"class Other { int K() => ", "1|2", "; }"},
}

// meaning writes out all that a member's bound code says.
func meaning(v *View, m *symbols.Member) string {
	var out strings.Builder
	WalkFunction(v.Func(m), func(_ *bind.Function, node syntax.Node) {
		fmt.Fprintf(&out, " %T", node)
		if x, ok := node.(bind.Expr); ok {
			out.WriteString(x.Type().Qualified())
		}
		if named := memberOf(node); named.Member != nil {
			fmt.Fprint(&out, named.FullName(), named.Signature(), named.Modifiers)
		}
		switch n := node.(type) {
		case *bind.Const:
			fmt.Fprint(&out, n.N)
		case *bind.Unknown:
			out.WriteString(n.Message)
		}
	})
	return out.String()
}

func TestAnswerKeptByTouchEqualsAFreshOne(t *testing.T) {
	type answer struct {
		meaning string
		keys    []Key
	}
	random := rand.New(rand.NewPCG(1, 2))
	paths := slices.Sorted(maps.Keys(program))
	pieces, texts := map[string][]string{}, map[string]string{}
	choose := func(path string, i int) {
		alternatives := strings.Split(program[path][i], "|")
		pieces[path][i] = alternatives[random.IntN(len(alternatives))]
		texts[path] = strings.Join(pieces[path], " ")
		if texts[path] == "" {
			delete(texts, path)
		}
	}
	for _, path := range paths {
		pieces[path] = slices.Clone(program[path])
		for i := range program[path] {
			choose(path, i)
		}
	}
	before, answers := compile(nil, texts), map[string]answer{}
	kept, outdated := 0, 0
	for range 3000 {
		path := paths[random.IntN(len(paths))]
		old := texts[path]
		choose(path, random.IntN(len(program[path])))
		if texts[path] == old {
			continue
		}
		after := compile(before, texts)
		changes, v := Diff(before, after), after.NewView()
		for name := range strings.SplitSeq("ABCDEFGHIJ", "") {
			var fresh answer
			fresh.keys = v.Record(func() { fresh.meaning = meaning(v, v.Lookup("User").Named(name)[0]) })
			last, isKnown := answers[name]
			switch {
			case !isKnown || changes.Touch(last.keys):
				answers[name] = fresh
				outdated++
			case last.meaning != fresh.meaning:
				t.Logf("%s\nbecame %s", old, texts[path])
				t.Fatalf("%s is kept as %s\nbut is %s", name, last.meaning, fresh.meaning)
			default:
				kept++
			}
		}
		before = after
	}
	if kept < outdated/4 {
		t.Errorf("only %d answers were kept, and %d were not", kept, outdated)
	}
}

func TestEditOfABodyTouchesOnlyItsOwnAnswers(t *testing.T) {
	texts := map[string]string{"a.cs": "class A { public int M() => 1; }", "b.cs": "class B { int N(A a) => a.M(); }"}
	before := compile(nil, texts)
	v := before.NewView()
	callee := v.Record(func() { v.Func(v.Lookup("A").Named("M")[0]) })
	caller := v.Record(func() { v.Diagnostics("b.cs") })
	texts["a.cs"] = "class A { public int M() => 2; }"
	changes := Diff(before, compile(before, texts))
	expect(t, []bool{changes.Touch(callee), changes.Touch(caller), changes.KeepsOutlines()}, []bool{true, false, true})
}
