package conformance

import (
	"testing"
)

// Where .NET could answer differently, the run must be inexact and have a note that says why.
func TestInexactRunsSayWhy(t *testing.T) {
	const document = `var d = new System.Xml.XmlDocument(); d.LoadXml("<a xmlns='u'><b p='x/y'/></a>");`
	const table = "var d = new System.Collections.Concurrent.ConcurrentDictionary<int, int> { [5] = 1, [2] = 1 };"
	const list = "var l = new List<int> { 1, 2 };"
	const record = "record R { public R() { } protected R(R other) { } }"
	const privateInstance = "System.Reflection.BindingFlags.NonPublic | System.Reflection.BindingFlags.Instance"
	for _, c := range []struct{ members, note string }{
		{inMain(document + `d.SelectNodes("a/b");`), "with a namespace"},
		{inMain(document + `d.SelectNodes("a/b[@p='x/y']");`), "the XPath a/b"},
		{inMain(document + `d.SelectNodes("a/b[@p and @q]");`), "the XPath a/b"},
		{inMain(document + `d.SelectNodes("//@p");`), "the XPath //@p"},
		{inMain(`System.Xml.Linq.XElement.Parse("<a xmlns='u'/>");`), "XML namespace"},
		{inMain(table + "d.ToList();"), "order of a ConcurrentDictionary"},
		{inMain(table + "var keys = ((IDictionary<int, int>)d).Keys;"), "order of a ConcurrentDictionary"},
		{inMain("var s = new HashSet<int> { 1, 2 }; s.Remove(1); new HashSet<int>(s).Add(3);"), "copied after a removal"},
		{inMain("new { A = 1 }.GetType().GetProperties();"), "anonymous object"},
		{inMain(`typeof(List<int>).GetField("_items", ` + privateInstance + ");"), "a search for the member"},
		{inMain("Span<int> all = new int[1]; foreach (ref int n in all) n++;"), "by reference"},
		{inMain(`try { Absent.Load("a"); } catch { }`), "a catch waits"},
		{"static void Read(in int n, Action a) { a(); }" + inMain("int n = 0; Read(n, () => n++);"), "in parameter"},
		{inMain(`System.Reflection.Assembly.LoadFrom("a.dll");`), "LoadFrom is not available"},
		{inMain("Generated = 5;"), "the name Generated"},
		{"static IEnumerable<int> F() { yield break; }" + inMain(`var s = "" + F();`), "is not known"},
		{inMain("var s = new[] { 1 }.Where(n => true).GetType().Name;"), "name of this type"},
		{inMain("var s = new System.Collections.Hashtable().Keys.ToString();"), "name of this type"},
		{inMain("var s = new Action(() => { }).Method.Name;"), "gives a lambda"},
		{inMain("typeof(TimeSpan).GetMethods();"), "list of a .NET type's members"},
		{inMain(`var hue = "name".GetHashCode() % 10;`), "hash code differs"},
		{inMain(`var same = (object)"xab".Substring(1) == (object)"ab";`), "compared as objects"},
		{inMain("try { throw null; } catch (Exception e) { var s = e.Message; }"), "wording"},
		{inMain(`"straße".IndexOf("ss");`), "search by culture"},
		{inMain(`string.Compare("€", "…");`), "order of these characters"},
		{inMain("new System.Threading.ManualResetEvent(false).WaitOne();"), "wait for another thread"},
		{inMain("System.Threading.Tasks.Task.Delay(5).ContinueWith(_ => { });"), "unknown object"},
		{record + inMain("var r = new R() with { };"), "copy constructor"},
		{inMain("int n = 0; new[] { 1, 2 }.Select(x => n++).Skip(1);"), "selector with effects"},
		{inMain(list + "foreach (int n in l.Take(2)) l.Remove(n);"), "changed during Skip or Take"},
		{inMain(`string.Join(",", null, 1);`), "whose first is null"},
		{"private static partial int Generated();" + inMain("Generated();"), "has no body"},
		{`static void Log([CallerFilePath] string file = "") { file.Trim(); }` + inMain("Log();"), "CallerFilePath"},
	} {
		t.Run(c.note, func(t *testing.T) { runMembers(t, c.members, smallBudget).expectInexact(t, c.note) })
	}
}
