using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using static Out;

public static class Control
{
    static string Name(int n)
    {
        string text = "";
        switch (n)
        {
            case 0:
            case 1: text += "small"; break;
            default: text += "other"; goto case 0;
            case 2: text += "two"; goto default;
            case 3: return "three";
        }
        return text;
    }

    public static void TestSwitch()
    {
        P(Name(0), Name(2), Name(3), Name(9));
        foreach (string word in new[] { "x", null, "y" })
            switch (word) { case "x": continue; case null: P("null case"); break; default: P(word); break; }
    }

    public static void TestLoopsAndGoto()
    {
        int n = 0;
    again:
        for (int i = 0, j = 5; i < j; i++, j--)
        {
            if (i == 1) continue;
            while (true) { if (++n % 4 == 0) goto done; break; }
        }
        goto again;
    done:
        do n += 10; while (n < 30);
        foreach (long wide in new[] { 1, 2 }) n += (int)wide;
        foreach (char c in "ab") n += c;
        foreach (int unboxed in new ArrayList { 1 }) n += unboxed;
        P(n);
    }

    class Trouble : Exception
    {
        public Trouble(string message) : base(message) { }
        public override string Message { get { return "[" + base.Message + "]"; } }
    }

    static int Finally()
    {
        int n = 1;
        try { try { return n; } finally { n = 2; Log("inner"); } }
        finally { Log("outer" + n); }
    }

    public static void TestExceptions()
    {
        P(Finally());
        try
        {
            try { throw new Trouble("first"); }
            catch (ArgumentException) { P("wrong"); }
            catch (Trouble t) when (t.Message.Length > 99) { P("wrong"); }
            catch (Exception e) { throw new InvalidOperationException("second", e); }
            finally { P("cleanup"); }
        }
        catch (SystemException e) { P(e.Message, e.InnerException.Message); }
        for (int i = 0; i < 3; i++)
            try { if (i == 0) continue; if (i == 1) break; }
            finally { Log(i); }
        Says(() => { try { throw new Trouble("again"); } catch { throw; } });
        Throws(() => { try { throw new Trouble("lost"); } finally { Id<string>(null).Trim(); } });
        Says(() => { throw new Exception(); });
        Says(() => { throw new ArgumentNullException("who"); });
        Says(() => P(new int[0][Id(0)]));
        Says(() => P(1 / Id(0)));
        Says(() => P(Id<string>(null) ?? throw new NotImplementedException()));
    }

    class Resource : IDisposable
    {
        readonly string name;
        public Resource(string name) { this.name = name; }
        public void Dispose() { Log(name); }
    }

    public static void TestUsingAndLock()
    {
        using (Resource a = new Resource("a"), b = new Resource("b"))
        using (Id<Resource>(null))
            lock (a) Log("body");
        Throws(() => { using (new Resource("c")) throw new Trouble(""); });
        Throws(() => { lock (Id<object>(null)) { } });
    }

    static IEnumerable<int> Count(int n)
    {
        Log("start");
        try
        {
            while (n > 0)
            {
                if (n == 5) yield break;
                using (new Resource("r" + n)) yield return n--;
            }
        }
        finally { Log("end"); }
    }

    static IEnumerable<string> Tree(string path)
    {
        yield return path;
        if (path.Length < 2)
            foreach (char c in "lr")
                foreach (string below in Tree(path + c)) yield return below;
    }

    static IEnumerator Steps(int kind)
    {
        switch (kind) { case 1: yield return "one"; goto case 2; case 2: yield return 2; break; }
        throw new Trouble("after");
    }

    public static void TestIterators()
    {
        IEnumerable<int> counted = Count(2);
        Log("made");
        P(counted, counted, Count(5), Count(3).First(), Tree(""));
        IEnumerator steps = Steps(1);
        P(steps.Current, steps.MoveNext(), steps.Current, steps.MoveNext(), steps.Current, Try(() => steps.MoveNext()));
    }

    static Func<int> Counter() { int n = 0; return () => ++n; }

    public static void TestClosures()
    {
        var actions = new List<Func<int>>();
        for (int i = 0; i < 2; i++) { int copy = i; actions.Add(() => i * 10 + copy); }
        foreach (int each in new[] { 7, 8 }) actions.Add(delegate { return each; });
        Func<int> first = Counter(), second = Counter();
        Func<int, Func<int, int>> add = a => b => a + b;
        P(actions.Select(f => f()), first(), first(), second(), add(1)(2));
    }

    static event Action<string> Raised;
    static void Listen(string text) { Log("heard " + text); }

    public static void TestDelegates()
    {
        Action<string> echo = text => Log(text);
        Raised?.Invoke("nobody");
        Raised += Listen;
        Raised += echo;
        Raised += Listen;
        Raised("a");
        Raised -= Listen;
        Raised("b");
        P(Raised.GetInvocationList().Length, new Action<string>(Listen) == Listen, echo == Listen, Raised.GetInvocationList()[0].Method.Name, new Action<string>(Listen).Target);
        Raised -= echo;
        Raised -= Listen;
        Func<int> both = () => 1;
        both += () => 2;
        P(Raised == null, both(), Try(() => { Raised("c"); return 0; }), new Func<int, int>(Math.Abs).DynamicInvoke(-4));
    }
}
