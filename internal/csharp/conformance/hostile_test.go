package conformance

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"artificers-scrollwork/internal/csharp/bcl"
)

// doublingConstants declares c0 to cN, each twice as long as the one before.
func doublingConstants(count int) string {
	members := `const string c0 = "ab";`
	for i := 1; i <= count; i++ {
		members += fmt.Sprintf("const string c%d = c%d + c%[2]d;", i, i-1)
	}
	return members
}

// nested puts an expression inside some levels of brackets.
func nested(depth int, before, inner, after string) string {
	return strings.Repeat(before, depth) + inner + strings.Repeat(after, depth)
}

const regex = "System.Text.RegularExpressions.Regex"

func TestRunawayScriptsAreStopped(t *testing.T) {
	const (
		steps  = "loop that never ends"
		depth  = "recursion that never ends"
		memory = "grows without end"

		deepIterator = "static IEnumerable<int> F() { foreach (int n in F()) yield return n; }"
	)
	longText := func(length int) string { return fmt.Sprintf("string s = new string('a', %d);", length) }
	for name, c := range map[string]struct{ members, note string }{
		"loop":            {inMain("while (true) try { } catch { } finally { }"), steps},
		"goto":            {inMain("again: goto again;"), steps},
		"endless query":   {inMain("Enumerable.Range(0, int.MaxValue).Count(n => true);"), steps},
		"recursion":       {inMain("try { Main(); } catch { Main(); }"), depth},
		"deep expression": {"static int F() => F()" + strings.Repeat(" + 1", 3000) + ";" + inMain("F();"), depth},
		"deep iterator":   {deepIterator + inMain("F().Any();"), depth},
		"own ToString":    {`public override string ToString() => $"{this}";` + inMain("new P().ToString();"), depth},
		"growing type":    {"static void F<T>() { F<List<T>>(); }" + inMain("F<int>();"), depth},
		"doubling text":   {inMain(`string s = "ab"; while (true) s += s;`), memory},
		"doubling const":  {doublingConstants(50) + inMain("c50.Trim();"), "is not known"},
		"doubling event":  {inMain("Action a = Main; while (true) a += a;"), memory},
		"huge array":      {inMain("var a = new long[2000000000]; a[5] = 1;"), memory},
		"huge string":     {inMain(`"".PadLeft(2000000000);`), memory},
		"huge replace":    {inMain(longText(100_000) + `s.Replace("a", s);`), memory},
		"huge join":       {inMain(longText(1_000_000) + "string.Join(s, new string[100000]);"), memory},
		"huge pattern":    {inMain(longText(50_000) + regex + `.Replace(s, "a", "$'$'$'$'");`), memory},
		"slow search":     {inMain(longText(2_000_000) + `s.IndexOf(s.Substring(1000000) + "b");`), steps},
		"slow pattern":    {inMain(longText(60) + regex + `.IsMatch(s + "b!", "^(a+|\\1a)+b$");`), "too slow"},
	} {
		t.Run(name, func(t *testing.T) { runMembers(t, c.members, smallBudget).expectInexact(t, c.note) })
	}
}

// Binding or compiling a level of these twice would take exponential time.
func TestDeepExpressionsFinish(t *testing.T) {
	const chain = "struct S { public int N; public int Self => N; public S Next => this; }"
	write := func(expression string) string {
		return inMain("var a = new int[1]; Console.Write(" + expression + ");")
	}
	for name, c := range map[string]struct{ members, output string }{
		"lambdas":             {write(nested(14, "a.Sum(x => ", "7", ")")), "7"},
		"compound assignment": {write("(a[" + nested(39, "a[", "0", "] += 0") + "] += 7)"), "7"},
		"struct properties":   {chain + write("new S { N = 7 }"+strings.Repeat(".Next", 60)+".Self"), "7"},
	} {
		t.Run(name, func(t *testing.T) { runMembers(t, c.members, smallBudget).expectOutput(t, c.output) })
	}
}

// The name would have 2^60 parts. It is cut short with placeholders, which make any result that shows it inexact.
func TestHugeTypeNameIsCutShort(t *testing.T) {
	for _, name := range []string{"FullName", "ToString()"} {
		doubling := "static string F<T>(int n) => n == 0 ? typeof(T)." + name + " : F<Func<T, T>>(n - 1);"
		got := runMembers(t, doubling+inMain("Console.Write(F<int>(60));"), smallBudget)
		isCutShort := strings.HasPrefix(got.output, "System.Func`2[") && strings.Contains(got.output, bcl.Placeholder)
		if !isCutShort || got.notes != "" {
			t.Errorf("%s is %.200q, with the notes %q", name, got.output, got.notes)
		}
	}
}

func TestClockIsReadAfterEachMatch(t *testing.T) {
	expired := smallBudget
	expired.Time = -time.Second
	runMembers(t, inMain(regex+`.IsMatch("a", "b");`), expired).expectInexact(t, "stopped after -1s")
}

// Half-typed code is ordinary input. Its notes must be about the code, and never about a crash of the interpreter.
func FuzzRun(f *testing.F) {
	for _, members := range []string{
		inMain(`var l = new List<int> { 1, 2 };
			foreach (var n in l.Where(x => x > 1)) Console.WriteLine($"{n,3:D2}" + l[^1]);`),
		"struct S { public int A, B; public S(int a) { A = B = a; } }" +
			inMain("var s = new S(1); s.A++; object o = s; (int a, var b) = (((S)o).B, s);"),
		"enum E { A, B = 4 } static IEnumerable<E> F(E e) { try { yield return e | E.B; } finally { } }" +
			inMain("switch (F(0).First()) { case E.A: goto default; default: break; }"),
		"static T G<T>(ref T a, params T[] b) where T : new() => a = b[0];" +
			inMain("int? n = null; var m = new int[2, 2]; m[0, 1] = G(ref m[1, 1], n ?? 3) is > 2 and var k ? k : -1;"),
		"event Action V; int this[int i] { get => i; set { } } class Q : P { Q() : base() { V?.Invoke(); } }" +
			inMain("int L(int n) => n; new P { [0] = L(1) }.V += delegate { using var d = (IDisposable)null; };"),
	} {
		f.Add(members)
	}
	f.Fuzz(func(t *testing.T, members string) {
		if notes := runMembers(t, members, smallBudget).notes; strings.Contains(notes, crashNote) {
			t.Error(notes)
		}
	})
}
