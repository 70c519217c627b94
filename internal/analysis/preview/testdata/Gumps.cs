using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Server;
using Server.Gumps;
using Server.Items;
using Server.Mobiles;
using Server.Network;

namespace Tests
{
    // Each gump says what it has to say in labels, so that a test need only read the strings.
    public abstract class Saying : Gump
    {
        protected Saying() : base(10, 20) { }
        protected void Say(object what) { AddLabel(0, 0, 0, "" + what); }
    }

    public class Fixed : Gump
    {
        public Fixed() : base(10, 20)
        {
            Closable = false;
            AddBackground(0, 0, 400, 300, 9200);
            AddHtmlLocalized(1, 2, 3, 4, 1042971, "é } {", 0, false, false);
        }
    }

    public enum Mood { Calm = 3, Cross }

    public class Parameters : Saying
    {
        private Parameters() { Say("private"); }
        public Parameters(int count, string title, Mood mood, bool flag, double part = 0.5) { Say($"{count} {title} {mood} {flag} {part}"); }
    }

    public class Greeting : Saying
    {
        public Greeting(Mobile from, PlayerMobile other)
        {
            Say($"{from.Name} {from.Alive} {from.AccessLevel} {from == other} {from.Backpack.Items.Count} {from.NetState == null}");
        }
    }

    public class Ware
    {
        public Ware(int price) { Price = price; }
        public int Price { get; }
        public string Name;
        public Ware Next;
    }

    public class Wares : Saying
    {
        public Wares(List<Ware> wares) { foreach (var ware in wares) Say(ware.Name + ":" + ware.Price); }
    }

    public class Chain : Saying
    {
        public Chain(Ware first)
        {
            int length = 0;
            for (var ware = first; ware != null; ware = ware.Next) length++;
            Say(length);
        }
    }

    public class Deferred : BaseGump
    {
        public Deferred(PlayerMobile user) : base(user) { }
        public override void AddGumpLayout() { AddLabel(0, 0, 0, User.Name); }
    }

    public class Sent : Saying
    {
        readonly Mobile user;
        public Sent(Mobile user) { this.user = user; }
        public virtual void Send() { if (user.NetState != null) { Say("online"); user.SendGump(this); } }
    }

    public static class Settings
    {
        public static bool Open = true;
        public static int Tax = 5;
        public static int Price;
        public static readonly List<string> Order = new List<string>();
        public static int Visits;

        [CallPriority(1)]
        public static void Configure() { Order.Add("late"); Price = 100 + Tax; }
        public static void Initialize() { Order.Add("initialize"); }
    }

    public static class Early { public static void Configure() { Settings.Order.Add("early"); } }

    public class Booted : Saying
    {
        public Booted() { Say(string.Join(" ", Settings.Order)); Say(Settings.Price); Say(Settings.Open); }
    }

    public static class Lazy { public static readonly List<int> Seen = new List<int> { Settings.Visits }; }

    public class Meddling : Saying
    {
        public Meddling(int visits)
        {
            Settings.Visits += visits;
            Settings.Order.Clear();
            Lazy.Seen.Add(7);
            Say(string.Join(" ", Lazy.Seen) + " " + new Item(1).Serial.Value);
        }
    }

    public class Chance : Saying
    {
        public Chance() { Say(Utility.RandomMinMax(1, 6)); Say(DateTime.UtcNow.Year); }
    }

    public class Throwing : Saying
    {
        public Throwing(Mobile from, Item item) { Say("before"); Describe(item); Say("after"); }
        void Describe(Item item) { Say(item.Name); }
    }

    public class Logging : Saying
    {
        public Logging() { var ignored = Vendor.Log.Write("opened"); Say("fine"); }
    }

    public class UnknownText : Saying
    {
        public UnknownText() { Say(Vendor.Shop.Title); Say("goes on"); }
    }

    public class UnknownBranch : Saying
    {
        public UnknownBranch() { while (!Vendor.Shop.IsDone()) Say("never"); Say("goes on"); }
    }

    public class UnknownEffect : Saying
    {
        public UnknownEffect() { Vendor.Shop.Decorate(this); Say("goes on"); }
    }

    public class Misspelt : Saying
    {
        public Misspelt() { Sey("lost"); Say("goes on"); }
    }

    public static class Catalogue { public static readonly List<string> Names = new List<string>(); }

    public static class FailsAtBoot
    {
        public static void Initialize() { Fill(File.ReadAllText("Data/absent.txt")); }
        static void Fill(string name) { Catalogue.Names.Add(name); }
    }

    public class AfterFailure : Saying
    {
        public AfterFailure() { Say(Catalogue.Names.Count); }
    }

    public class Endless : Saying
    {
        public Endless() { Say("before"); try { while (true) { } } catch { Say("caught"); } }
    }

    public class Recursive : Saying
    {
        public Recursive() { Say("before"); Down(0); }
        int Down(int n) { try { return Down(n + 1) + 1; } finally { n--; } }
    }

    public class Greedy : Saying
    {
        public Greedy() { Say("before"); for (var text = "x"; ; text += text) { } }
    }

    public class Prying : Saying
    {
        public Prying(string path)
        {
            File.WriteAllText("Data/new.txt", "mine");
            Say(File.Exists(path) ? File.ReadAllText(path) : "absent");
        }
    }

    public class Wizard : Saying
    {
        public Wizard(Mobile from, string name = "nobody") { Say(name); }

        public override void OnResponse(NetState sender, RelayInfo info)
        {
            sender.Mobile.SendMessage(33, "Pressed {0}", info.ButtonID);
            if (info.ButtonID == 1)
                sender.Mobile.SendGump(new Wizard(sender.Mobile, info.GetTextEntry(4).Text + info.IsSwitched(9)));
            else
                sender.Mobile.SendLocalizedMessage(500001);
        }
    }
}

namespace Tests
{
    public class Shelf { public List<Ware> Wares { get; } = new List<Ware>(); }

    public class Shelved : Saying
    {
        public Shelved(Shelf shelf) { foreach (var ware in shelf.Wares) Say(ware.Price); }
    }

    public class Postponed : Saying
    {
        readonly string word;
        public Postponed() { Timer.DelayCall(TimeSpan.Zero, new TimerCallback(Build)); word = "later"; }
        void Build() { Say(word); }
    }

    public class Passport : Item
    {
        public Passport() : base(1) { Name = "passport"; }
        public static void Initialize() { EventSink.Login += e => e.Mobile.Backpack.DropItem(new Passport()); }

        public class Held : Saying
        {
            public Held(Mobile from) { Say(from.Backpack.FindItemByType(typeof(Passport)).Name); }
        }

        public class Shown : Saying
        {
            public Shown(Item item) { Say(((Passport)item).Name); }
        }
    }

    public static class Loading
    {
        public static int Loaded;
        public static void Configure() { EventSink.WorldLoad += () => throw new Exception("no"); EventSink.WorldLoad += Counter.Load; }
    }

    public static class Counter
    {
        public static int Loads;
        public static void Load() { Loads++; }
    }

    public class AfterLoad : Saying
    {
        public AfterLoad() { Say(Counter.Loads); }
    }
}
