package conformance

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// The time is ample, so that on a busy machine too it is steps or memory that end a run.
var smallBudget = interp.Budget{Steps: 200_000, Bytes: 16 << 20, Time: 5 * time.Minute}

// runMembers runs Main among the members of a class, and returns the notes of a run that is in doubt.
func runMembers(t *testing.T, members string) (notes string) {
	text := "using System; using System.Collections.Generic; using System.Linq; class P { " + members + " }"
	source := &symbols.Source{Path: "P.cs", Origin: symbols.Scripts, Outline: syntax.Parse("P.cs", text, syntax.Options{})}
	program := interp.NewProgram(model.New(append(bcl.Sources(), source), nil).NewView(), bcl.Natives())
	thread := program.NewThread(&host{})
	thread.Begin(true)
	thread.Do(t.Context(), smallBudget, func() {
		if class := program.Universe.Lookup("P"); class != nil && !class.IsOpen {
			if main := program.Type(class).Method("Main"); main != nil && main.IsStatic() {
				thread.Call(main)
			}
		}
	})
	found, isInexact := thread.TakeNotes()
	if !isInexact {
		return ""
	}
	for _, note := range found {
		notes += note.Message + "\n"
	}
	return notes
}

func inMain(body string) string { return "static void Main() { " + body + " }" }

func doubling(first, next string, count int) string {
	for i := 1; i <= count; i++ {
		first += fmt.Sprintf(next, i, i-1)
	}
	return first
}

func TestRunawayScriptsAreStopped(t *testing.T) {
	const steps, depth, memory = "loop that never ends", "recursion that never ends", "grows without end"
	for name, c := range map[string]struct{ members, note string }{
		"loop":            {inMain("while (true) try { } catch { } finally { }"), steps},
		"goto":            {inMain("again: goto again;"), steps},
		"endless query":   {inMain("Enumerable.Range(0, int.MaxValue).Count(n => true);"), steps},
		"recursion":       {inMain("try { Main(); } catch { Main(); }"), depth},
		"deep expression": {"static int F() => F()" + strings.Repeat(" + 1", 3000) + ";" + inMain("F();"), depth},
		"deep iterator":   {"static IEnumerable<int> F() { foreach (int n in F()) yield return n; }" + inMain("F().Any();"), depth},
		"own ToString":    {`public override string ToString() => $"{this}";` + inMain("new P().ToString();"), depth},
		"growing type":    {"static void F<T>() { F<List<T>>(); }" + inMain("F<int>();"), depth},
		"doubling type":   {"static string F<T>(int n) => n == 0 ? typeof(T).FullName : F<Func<T, T>>(n - 1);" + inMain("F<int>(60);"), ""},
		"doubling text":   {inMain(`string s = "ab"; while (true) s += s;`), memory},
		"doubling const":  {doubling(`const string c0 = "ab";`, "const string c%d = c%d + c%[2]d;", 50) + inMain("c50.Trim();"), "is not known"},
		"doubling event":  {inMain("Action a = Main; while (true) a += a;"), memory},
		"huge array":      {inMain("var a = new long[2000000000]; a[5] = 1;"), memory},
		"huge string":     {inMain(`"".PadLeft(2000000000);`), memory},
		"huge replace":    {inMain(`string s = new string('a', 100000); s.Replace("a", s);`), memory},
		"huge join":       {inMain(`string.Join(new string('a', 1000000), new string[100000]);`), memory},
		"huge pattern":    {inMain(`string s = new string('a', 50000); System.Text.RegularExpressions.Regex.Replace(s, "a", "$'$'$'$'");`), memory},
		"slow search":     {inMain(`string s = new string('a', 2000000); s.IndexOf(s.Substring(1000000) + "b");`), steps},
		"slow pattern":    {inMain(`System.Text.RegularExpressions.Regex.IsMatch(new string('a', 60) + "b!", "^(a+|\\1a)+b$");`), "too slow"},
		"nested lambdas":  {inMain("var a = new int[1]; var n = " + strings.Repeat("a.Sum(x => ", 14) + "1" + strings.Repeat(")", 14) + ";"), ""},
		"nested compound": {inMain("var a = new int[1]; " + strings.Repeat("a[", 40) + "0" + strings.Repeat("] += 0", 40) + ";"), ""},
		"nested struct":   {"struct S { public int N; public int Self => N; public S Next => this; }" + inMain("var n = new S()"+strings.Repeat(".Next", 60)+".Self;"), ""},
	} {
		t.Run(name, func(t *testing.T) {
			if notes := runMembers(t, c.members); !strings.Contains(notes, c.note) || strings.Contains(notes, "the interpreter failed") {
				t.Errorf("the notes should say %q, but are:\n%s", c.note, notes)
			}
		})
	}
}

func TestClockIsReadAfterEachMatch(t *testing.T) {
	defer func(usual interp.Budget) { smallBudget = usual }(smallBudget)
	smallBudget.Time = -time.Second
	if notes := runMembers(t, inMain(`System.Text.RegularExpressions.Regex.IsMatch("a", "b");`)); !strings.Contains(notes, "stopped after -1s") {
		t.Errorf("a run whose time was up went on: %q", notes)
	}
}

// Half-typed code is ordinary input. Whatever it is, the engine must end with notes of the code's faults, not its own.
func FuzzRun(f *testing.F) {
	for _, members := range []string{
		inMain(`var l = new List<int> { 1, 2 }; foreach (var n in l.Where(x => x > 1)) Console.WriteLine($"{n,3:D2}" + l[^1]);`),
		"struct S { public int A, B; public S(int a) { A = B = a; } }" + inMain("var s = new S(1); s.A++; object o = s; (int a, var b) = (((S)o).B, s);"),
		"enum E { A, B = 4 } static IEnumerable<E> F(E e) { try { yield return e | E.B; } finally { } }" + inMain("switch (F(0).First()) { case E.A: goto default; default: break; }"),
		"static T G<T>(ref T a, params T[] b) where T : new() => a = b[0];" + inMain("int? n = null; var m = new int[2, 2]; m[0, 1] = G(ref m[1, 1], n ?? 3) is > 2 and var k ? k : -1;"),
		"event Action V; int this[int i] { get => i; set { } } class Q : P { Q() : base() { V?.Invoke(); } }" + inMain("int L(int n) => n; new P { [0] = L(1) }.V += delegate { using var d = (IDisposable)null; };"),
	} {
		f.Add(members)
	}
	f.Fuzz(func(t *testing.T, members string) {
		if notes := runMembers(t, members); strings.Contains(notes, "the interpreter failed") {
			t.Error(notes)
		}
	})
}
