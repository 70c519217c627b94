package preview_test

import (
	"fmt"
	"strings"
	"testing"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/sim/simtest"
)

// Each of these sets s to something that depends on a library that is not there, Absent.
var escapes = []string{
	`var a = new int[1]; Absent.Read(out a[0]); s = string.Join(",", a);`,
	`var a = new char[1]; Absent.Read(out a[0]); s = new string(a);`,
	`var a = new int[1]; Fetch(out a[0]); s = Array.IndexOf(a, 0);`,
	`var a = new byte[1]; Absent.Read(ref a[0]); s = System.Text.Encoding.ASCII.GetString(a);`,
	`var p = new Pair { A = Absent.N }; s = p.Equals(new Pair());`,
	`var p = new Pair { A = Absent.N }; s = new List<Pair> { p }.Contains(new Pair());`,
	`var p = new Pair { A = Absent.N }; s = new Dictionary<Pair, int> { { new Pair(), 1 } }.ContainsKey(p);`,
	`int n = Absent.N; s = new Dictionary<int, int> { { 0, 1 } }.ContainsKey(n);`,
	`int n = Absent.N; s = new List<int> { 0 }.IndexOf(n);`,
	`int n = Absent.N; s = new List<int> { 0 }[n];`,
	`int n = Absent.N; s = new HashSet<int> { 0 }.Add(n);`,
	`int n = Absent.N; var l = new List<int>(); l.Add(n); s = l.IndexOf(0);`,
	`int n = Absent.N; var l = new List<int> { 1 }; l[0] = n; s = l.IndexOf(0);`,
	`int n = Absent.N; var d = new Dictionary<int, int>(); d[n] = 1; d[0] = 1; s = d.Count;`,
	`int n = Absent.N; s = new[] { 1, 2 }.OrderBy(x => n).First();`,
	`int n = Absent.N; s = new[] { 1, 2 }.Select(x => n).Distinct().Count();`,
	`int n = Absent.N; var a = new[] { 2, 1 }; Array.Sort(a, (x, y) => n); s = a[0];`,
	`int n = Absent.N; var l = new List<int> { 2, 1 }; l.Sort((x, y) => n); s = l[0];`,
	`bool b = Absent.B; var l = new List<int> { 2, 1 }; s = l.RemoveAll(x => b);`,
	`int n = Absent.N; s = $"{n:D3}";`,
	`int n = Absent.N; s = new System.Text.StringBuilder().Append(n).Length;`,
	`int n = Absent.N; s = "abc"[n];`,
	`int n = Absent.N; s = new DateTime(2000, 1, 1).AddDays(n).Year;`,
	`int n = Absent.N; s = new TimeSpan(n).ToString();`,
	`int n = Absent.N; s = ((decimal)n).ToString();`,
	`int n = Absent.N; s = System.Drawing.Color.FromArgb(n).Name;`,
	`int n = Absent.N; s = ((DayOfWeek)n).HasFlag(DayOfWeek.Monday);`,
	`int? n = Absent.N; s = n.GetValueOrDefault();`,
	`int n = Absent.N; s = Tuple.Create(n).Equals(Tuple.Create(0));`,
	`int n = Absent.N; s = new Random(n).Next(5);`,
	`var box = new System.Drawing.Rectangle(); box.Absent(1); s = box.X;`,
	`s = string.Format("{0}", new Vague());`,
	`s = string.Join(",", new object[] { new Vague() });`,
	`s = string.Concat(new Vague(), "");`,
	`s = new System.Text.StringBuilder().AppendFormat("{0}", new Vague()).Length;`,
	`s = new Dictionary<Vague, int> { { new Vague(), 1 } }.ContainsKey(new Vague());`,
	`s = new List<Vague> { new Vague() }.Contains(new Vague());`,
	`s = new System.Collections.Hashtable { { new Vague(), 1 } }.ContainsKey(new Vague());`,
	`s = System.Text.RegularExpressions.Regex.Replace("a", "a", m => Absent.Text);`,
	`s = typeof(Vague).GetProperty("N").GetValue(new Vague(), null);`,
	`s = 1; Absent.Run(() => s = 2);`,
	`s = 1; Absent.Run(delegate { s = 2; });`,
	`Absent.Run(Touch); s = touched;`,
	`Absent.Changed += Touch; Absent.Raise(); s = touched;`,
	`Absent.Handler = () => touched++; Absent.Raise(); s = touched;`,
	`var w = new Absent.Worker { Job = Touch }; w.Run(); s = touched;`,
	`var l = new List<int>(); Absent.Fill(new Box { List = l }); s = l.Count;`,
	`var l = new List<int>(); Absent.Items[0] = l; Absent.Fill(); s = l.Count;`,
	`var l = new List<int>(); Absent.Thing t = l; t.Fill(); s = l.Count;`,
	`var l = new List<int>(); l.ForEach(Absent.Print); l.AddRange(Absent.Items); s = l.Count;`,
	`s = 0; foreach (var x in Absent.Items) s = 1;`,
	`s = new Heir().ToString();`,
	`s = new Heir() is IDisposable;`,
	`s = new Heir() as IDisposable == null;`,
	`s = typeof(Heir).BaseType.Name;`,
	`s = typeof(IDisposable).IsAssignableFrom(typeof(Heir));`,
	`s = Type.GetType("System.Data.DataSet") == null;`,
	`s = typeof(string).GetMethod("IsNormalized", Type.EmptyTypes) == null;`,
	`s = default(Absent.Mode) == null;`,
	`s = new Absent.Mode[1][0] == null;`,
	`s = "" + (object)mode;`,
	`s = Enum.GetName(typeof(Level), 1);`,
	`s = Level.Next.ToString();`,
	`s = (Level)1;`,
	`s = Enum.IsDefined(typeof(Level), 1);`,
	`s = Pick(Absent.N);`,
	`var n = Absent.N; s = Pick(n + 1);`,
	`s = Name(Absent.N);`,
}

func TestNoUnknownEscapes(t *testing.T) {
	var script strings.Builder
	script.WriteString(`using System; using System.Collections.Generic; using System.Linq; using Server.Gumps; namespace Tests {
		public struct Pair { public int A, B; }
		public struct Box { public List<int> List; public int N; }
		public enum Level { First = Absent.First, Next }
		public class Heir : Absent.Thing { }
		public class Vague {
			public int N => Absent.N;
			public override string ToString() => Absent.Text;
			public override bool Equals(object other) => Absent.B;
			public override int GetHashCode() => Absent.N;
		}
		public class Saying : Gump {
			public Saying() : base(0, 0) { }
			protected static int touched;
			protected Absent.Mode mode;
			protected static void Touch() { touched++; }
			protected static void Fetch(out int n) { n = Absent.N; }
			protected static string Pick(int n) => "int";
			protected static string Pick(string n) => "string";
			protected static string Name<T>(T n) => typeof(T).Name;
		}`)
	for i, statements := range escapes {
		fmt.Fprintf(&script, "\npublic class Case%d : Saying { public Case%[1]d() { object s; %s AddLabel(0, 0, 0, \"\" + s); } }", i, statements)
	}
	s := simtest.New(t, map[string]string{"Cases.cs": script.String() + "}"})
	for i, statements := range escapes {
		result := run(t, s, preview.Request{Class: fmt.Sprint("Case", i)})
		if notes := fmt.Sprint(result.Notes); result.Exact || strings.Contains(notes, "syntax error") || strings.Contains(notes, "interpreter failed") {
			t.Errorf("%s said %q; exact %v; %s", statements, said(result), result.Exact, notes)
		}
	}
}
