using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using System.Xml;
using System.Xml.Linq;
using static Out;

// What is a view and what a copy, and which objects are the same.
public static class Views
{
    static int Second<T>(T walk) where T : IEnumerator<int> { walk.MoveNext(); return walk.Current; }

    public static void TestEnumeratorsAreCopied()
    {
        var list = new List<int> { 1, 2, 3 }.GetEnumerator();
        list.MoveNext();
        var copy = list;
        copy.MoveNext();
        IEnumerator<int> box = list, sameBox = box;
        box.MoveNext();
        P(list.Current, copy.Current, Second(list), list.Current, sameBox.Current, default(List<int>.Enumerator).Current);

        var keys = new Dictionary<int, int> { { 4, 0 }, { 5, 0 } }.Keys.GetEnumerator();
        var set = new HashSet<int> { 6, 7 }.GetEnumerator();
        var linked = new LinkedList<int>(new[] { 8, 9 }).GetEnumerator();
        var queue = new Queue<int>(new[] { 1, 2 }).GetEnumerator();
        P(keys.MoveNext(), Second(keys), keys.Current, set.MoveNext(), Second(set), set.Current);
        P(linked.MoveNext(), Second(linked), linked.Current, queue.MoveNext(), Second(queue), queue.Current);
    }

    public static void TestRangeOfAnArrayList()
    {
        var whole = new ArrayList { 5, 4, 3, 2, 1 };
        ArrayList range = whole.GetRange(1, 3);
        range[0] = 9;
        range.Sort();
        range.Add(7);
        range.GetRange(0, 2).RemoveAt(0);
        P(whole, range);
        whole.Add(0);
        P(Try(() => range.Count));
    }

    public static void TestNodeListsAreLive()
    {
        var document = new XmlDocument();
        document.LoadXml("<?xml version='1.0'?><a t='x&#10;y'><b/><c></c><?pi data?></a>");
        XmlElement root = document.DocumentElement;
        XmlNodeList children = root.ChildNodes, tagged = document.GetElementsByTagName("b");
        P(children.Count, tagged.Count, document.OuterXml);
        root["c"].AppendChild(document.CreateElement("b"));
        root.AppendChild(document.CreateElement("b"));
        P(children.Count, tagged.Count, children[3].Name);
        foreach (XmlNode child in children) root.RemoveChild(child);
        XElement element = XElement.Parse("<a><b/><b/><b/></a>");
        foreach (XElement child in element.Elements()) child.Remove();
        P(children.Count, element.Elements().Count());
    }

    public static void TestAnonymousObjects()
    {
        P(new { A = 1 }.Equals(new { B = 1 }), new { A = 1 }.Equals(new { A = 1 }), new { A = 1, Name = "x", None = (string)null }, new { });
    }

    public static void TestInternedStrings()
    {
        string built = Id("a") + "b";
        P(ReferenceEquals(built, "ab"), ReferenceEquals(string.Intern(built), "ab"), (object)string.Copy("ab") == (object)"ab");
    }

    class Plain { }
    class Agreeable : Plain { public override bool Equals(object other) { return true; } public override int GetHashCode() { return 0; } }
    class Steady : Random { protected override double Sample() { return 0.5; } }

    public static void TestOverridesAreCalled()
    {
        P(new List<Plain> { new Plain(), new Agreeable() }.IndexOf(new Plain()), new Steady().Next(10));
    }

    public static void TestClassesThatShareCodeAreNotKin()
    {
        P(Id<object>(new SortedDictionary<int, int>()) is SortedList<int, int>, typeof(SortedDictionary<int, int>).BaseType);
        P(typeof(int).GetType() == typeof(Type), typeof(string).GetProperty("Chars") != null, System.Reflection.MethodBase.GetCurrentMethod().Name);
    }

    class Styled : IFormattable { public string ToString(string format, IFormatProvider provider) { return "styled"; } }
    class Listed { public int Field = 0; public int Property { get { return 0; } } public void Method() { } }

    public static void TestWhatTheStaticTypeHides()
    {
        object styled = new Styled();
        P($"{styled}", typeof(Listed).GetMembers().Where(m => m.DeclaringType == typeof(Listed)).Select(m => m.Name));
    }

    public static void TestWritersHoldTextUntilFlushed()
    {
        var stream = new System.IO.MemoryStream();
        var writer = new System.IO.StreamWriter(stream);
        writer.Write("abc");
        long before = stream.Length;
        writer.Flush();
        P(before, stream.Length);
    }

    public static void TestNullArgumentsThrow()
    {
        P(Try(() => System.Globalization.CultureInfo.InvariantCulture.TextInfo.ToTitleCase(null)), Try(() => Regex.Escape(null)));
        P(Try(() => Uri.EscapeDataString(null)), Try(() => new[] { 1 }.Any(null)), Try(() => new[] { 1 }.Where((Func<int, bool>)null)));
    }
}
