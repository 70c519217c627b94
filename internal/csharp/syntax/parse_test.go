package syntax

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func languageSample(tb testing.TB) string {
	tb.Helper()
	data, err := os.ReadFile("testdata/language.cs")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func messages(f *File) (out []string) {
	for _, d := range f.Diagnostics {
		out = append(out, fmt.Sprintf("%d: %s", f.Line(d.Offset), d.Message))
	}
	return out
}

// declarations lists every type and member under its type's dotted name.
func declarations(f *File) (out []string) {
	var add func(prefix string, types []*TypeDecl)
	add = func(prefix string, types []*TypeDecl) {
		for _, t := range types {
			out = append(out, prefix+t.Name)
			for _, m := range t.Members {
				out = append(out, prefix+t.Name+"."+m.Name)
			}
			add(prefix+t.Name+".", t.Nested)
		}
	}
	for queue := []*Namespace{f.Root}; len(queue) > 0; queue = append(queue[1:], queue[0].Namespaces...) {
		add("", queue[0].Types)
	}
	return out
}

func TestWholeLanguage(t *testing.T) {
	for _, newline := range []string{"\n", "\r\n", "\r"} {
		text := "\ufeff" + strings.ReplaceAll(strings.ReplaceAll(languageSample(t), "\r\n", "\n"), "\n", newline) + "\x00"
		f := Parse("language.cs", text, Options{})
		if len(f.Diagnostics) > 0 {
			t.Fatalf("%q", messages(f))
		}
		checkInvariants(t, f)
		if !reflect.DeepEqual(f.Root, Parse("language.cs", text, Options{SkipBodies: true}).Root) {
			t.Error("skipping bodies gives another tree")
		}
		if line := f.Line(f.Root.Namespaces[0].Start); line != 14 {
			t.Errorf("with %q the namespace is on line %d", newline, line)
		}
		for _, want := range strings.Fields(`Kind.B Point Helpers.Last Bow.other Bow.class Bow.ab Bow.größe Bow.Item
			Bow.Loosed Bow.op_UnaryNegation Bow.op_CheckedSubtraction Bow.op_UnsignedRightShift Bow.op_True Bow.op_Implicit`) {
			if !slices.Contains(declarations(f), want) {
				t.Errorf("%s is missing", want)
			}
		}
	}
}

// shape writes a node as Kind(children), and a leaf as its source.
func shape(text string, n Node) string {
	var children []string
	Inspect(n, func(child Node) bool {
		if child != n {
			children = append(children, shape(text, child))
		}
		return child == n
	})
	if children == nil {
		return text[n.Range().Start:n.Range().End]
	}
	label := reflect.TypeOf(n).Elem().Name()
	if op := reflect.ValueOf(n).Elem().FieldByName("Op"); op.IsValid() {
		label = op.Interface().(Op).String()
	}
	return label + "(" + strings.Join(children, " ") + ")"
}

func TestAmbiguousExpressions(t *testing.T) {
	for text, want := range map[string]string{
		"a - b - c * d":           "-(-(a b) *(c d))",
		"a ?? b ?? c":             "??(a ??(b c))",
		"a = b >>= c >> d":        "=(a >>(b >>(c d)))",
		"a || b && c | d == e":    "||(a &&(b |(c ==(d e))))",
		"F(G<A, B>(7))":           "Call(F Call(G<A, B> 7))",
		"F(G < A, B > 7)":         "Call(F <(G A) >(B 7))",
		"(a) - b":                 "-(Paren(a) b)",
		"(int) - b":               "Cast(-(b))",
		"(A)(b).c":                "Cast(MemberAccess(Paren(b)))",
		"(a)!.b":                  "MemberAccess(!(Paren(a)))",
		"(a * b, c)":              "Tuple(*(a b) c)",
		"a?.b.c(d) ?? e":          "??(ConditionalAccess(a Call(MemberAccess(MemberAccess(?)) d)) e)",
		"a ? .5 : b?[1]":          "Conditional(a .5 ConditionalAccess(b Index(? 1)))",
		"a ? b?[1] : [2]":         "Conditional(a ConditionalAccess(b Index(? 1)) Collection(2))",
		"a is B ? c : d":          "Conditional(Is(a ConstantPattern(B)) c d)",
		"a is B b && c":           "&&(Is(a B b) c)",
		"a as int? ?? 0":          "??(As(a) 0)",
		"a is not B or > 1 and C": "Is(a ||(NotPattern(ConstantPattern(B)) &&(>(1) ConstantPattern(C))))",
		"from is A":               "Is(from ConstantPattern(A))",
		"F(out var a, out b.c)":   "Call(F var a MemberAccess(b))",
		"a ? (b) => c : d":        "Conditional(a Lambda(c) d)",
		"-a switch { _ => 1 }":    "SwitchExpr(-(a) _ 1)",
	} {
		x, diagnostics := ParseExpr(text)
		if got := shape(text, x); got != want || len(diagnostics) > 0 {
			t.Errorf("%s: got %s %v, want %s", text, got, diagnostics, want)
		}
	}
}

func TestLiterals(t *testing.T) {
	for text, want := range map[string]Literal{
		"2147483647":                        {Kind: IntLiteral, Int: 1<<31 - 1},
		"0x8000_0000":                       {Kind: UintLiteral, Int: 1 << 31},
		"4294967296":                        {Kind: LongLiteral, Int: 1 << 32},
		"0b11Lu":                            {Kind: UlongLiteral, Int: 3},
		"0x1F":                              {Kind: IntLiteral, Int: 31},
		"0.1f":                              {Kind: FloatLiteral, Float: float64(float32(0.1))},
		"1e2":                               {Kind: DoubleLiteral, Float: 100},
		"1.50m":                             {Kind: DecimalLiteral, Text: "1.50"},
		`'\x41'`:                            {Kind: CharLiteral, Int: 'A'},
		`"\t\uD83D\uDE00\uD800"`:            {Kind: StringLiteral, Text: "\t😀\xed\xa0\x80"},
		`@"""a\"`:                           {Kind: StringLiteral, Text: `"a\`},
		`""`:                                {Kind: StringLiteral},
		`"""a"b"""u8`:                       {Kind: UTF8Literal, Text: `a"b`},
		"\"\"\"\r\n  a\r\n   b\r\n  \"\"\"": {Kind: StringLiteral, Text: "a\r\n b"},
	} {
		want.End = int32(len(text))
		got, diagnostics := ParseExpr(text)
		if diff := cmp.Diff(&want, got); diff != "" || len(diagnostics) > 0 {
			t.Errorf("%s: %s %v", text, diff, diagnostics)
		}
	}
	x, _ := ParseExpr(`$"{{a\n{b,2:0.0}}}"`)
	if holes := x.(*Interpolated).Holes; holes[0].Text != "{a\n" || holes[0].Format != "0.0" || holes[1].Text != "}" {
		t.Errorf("holes are %+v", holes)
	}
}

func TestTypesPrintAsWritten(t *testing.T) {
	for _, text := range []string{"int[][,]", "global::A.B<int?, C[]>.D", "(int a, B)[]", "A<,>", "void**", "A[]?[,]"} {
		if got, diagnostics := ParseType(text); got.String() != text || len(diagnostics) > 0 {
			t.Errorf("%s reads as %s %v", text, got, diagnostics)
		}
	}
	if jagged, _ := ParseType("int[][,]"); jagged.Rank != 1 || jagged.Elem.Rank != 2 {
		t.Errorf("the ranks of int[][,] are %d and %d", jagged.Rank, jagged.Elem.Rank)
	}
}

func TestBodyKeepsTheBranchThatTheFileChose(t *testing.T) {
	const text = "class A {\n#if X\nvoid F() { a();\n#else\nvoid F() { b();\n#endif\n#if X\nc();\n#else\nd();\n#endif\n} }"
	for define, want := range map[string]string{
		"X": "Block(ExprStmt(Call(a)) ExprStmt(Call(c)))",
		"Y": "Block(ExprStmt(Call(b)) ExprStmt(Call(d)))",
	} {
		f := Parse("a.cs", text, Options{Defines: []string{define}, SkipBodies: true})
		if body, _ := f.ParseBody(f.Root.Types[0].Members[0].Body); shape(text, body) != want {
			t.Errorf("with %s: %s", define, shape(text, body))
		}
	}
}

func TestTopLevelStatementsAreDropped(t *testing.T) {
	f := Parse("a.cs", "using System;\nusing var a = F();\nstatic int F() => 1;\nif (a) { }\nclass B { }", Options{})
	if got := declarations(f); len(f.Diagnostics) > 0 || !slices.Equal(got, []string{"B"}) {
		t.Errorf("got %q %q", got, messages(f))
	}
}

func TestDeclarationHash(t *testing.T) {
	const text = "class A { int x = 1; int P { get { return 2; } } A() : base(3) { F(4); } int G() => 5; /* 6 */ }"
	hash := func(text string) uint64 { return DeclarationHash(Parse("a.cs", text, Options{})) }
	for old, changes := range map[string]bool{"1": true, "2": false, "3": true, "4": false, "5": false, "6": false, "P": true} {
		if got := hash(strings.Replace(text, old, old+"00", 1)) != hash(text); got != changes {
			t.Errorf("editing %s changes the hash: %v", old, got)
		}
	}
}

func TestOutline(t *testing.T) {
	data := Outline(Parse("language.cs", languageSample(t), Options{}))
	f, err := ReadOutline("language.cs", data)
	if err != nil {
		t.Fatal(err)
	}
	want := strings.Fields("Pick Kind Point Size Cursor IRing Helpers Helpers.Configure Helpers.Twice Helpers.Last Bow")
	if diff := cmp.Diff(want, declarations(f)); diff != "" {
		t.Fatal(diff)
	}
	bow := f.Root.Namespaces[0].Types[7]
	if bow.Bases[1].String() != "IList<T>" || bow.Attributes[0].Args[0].Value.(*Literal).Int != 0x13B2 || len(bow.TypeParams[0].Constraints) != 2 {
		t.Errorf("got %+v", bow)
	}
	for n := range data {
		if _, err := ReadOutline("language.cs", data[:n]); err == nil {
			t.Fatalf("an outline cut to %d bytes was accepted", n)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(recoverySample)
	for line := range strings.Lines(languageSample(f)) {
		f.Add("class A { " + line + " }")
		f.Add("class A { void F() { " + line + " } }")
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkInvariants(t, Parse("fuzz.cs", text, Options{}))
		Parse("fuzz.cs", text, Options{SkipBodies: true})
		ParseExpr(text)
		ParseType(text)
	})
}

func FuzzReadOutline(f *testing.F) {
	f.Add(Outline(Parse("language.cs", languageSample(f), Options{})))
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := ReadOutline("fuzz.cs", data); (file == nil) == (err == nil) {
			t.Errorf("got %v and %v", file, err)
		}
	})
}
