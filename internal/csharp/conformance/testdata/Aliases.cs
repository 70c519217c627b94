#define LOUD
#undef QUIET
using System;
using System.Diagnostics;
using static Out;

// Variables that are reached by two names, and calls that the compiler leaves out.
public static class Aliases
{
    interface ICounter { void Fail(); int Count { get; } }

    struct Counter : ICounter
    {
        public int N, Other;
        public int Count { get { return N; } }
        public string Both(ref Counter same) { N++; same.N += 10; return N + " " + same.N; }
        public int Peek() { N++; return shared.N; }
        public int Watch(Action change) { change(); return N; }
        public void Fail() { N = 7; throw new InvalidOperationException(); }
        public void Replace() { this = new Counter { N = 3 }; N += Watch(() => { }); }
    }

    static Counter shared;
    static readonly Counter fixedOne = new Counter();

    public static void TestThisIsTheVariable()
    {
        var local = new Counter();
        P(local.Both(ref local), shared.Peek(), local.Watch(() => local.N = 40));
        local.Replace();
        P(local.N, fixedOne.Peek(), fixedOne.N, new Counter().Both(ref local));
    }

    public static void TestChangesOutliveAnException()
    {
        var array = new Counter[1];
        ICounter box = new Counter();
        Throws(() => array[0].Fail());
        Throws(box.Fail);
        P(array[0].N, box.Count);
    }

    const string Loud = "LOUD";
    [Conditional("LOUD")] static void Say(int n) { P("said"); }
    [Conditional(Loud)] static void Shout(int n) { P("shouted"); }
    [Conditional("QUIET")] static void Whisper(int n) { P("whispered"); }

    class Speaker { [Conditional("QUIET")] public virtual void Hum() { } }
    class Singer : Speaker { public override void Hum() { P("hummed"); } }

    public static void TestConditionalFollowsTheCallersFile()
    {
        Say(Log(1));
        Shout(Log(2));
        Whisper(Log(3));
        new Singer().Hum();
    }
}
