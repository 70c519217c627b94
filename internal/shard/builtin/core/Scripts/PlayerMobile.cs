using System;
using System.Collections.Generic;
using System.Linq;

namespace Server.Mobiles
{
    public class PlayerMobile : Mobile
    {
        public bool Young { get; set; }
        public override int Luck => Items.OfType<Server.Items.BaseWorn>().Sum(worn => worn.Attributes.Luck);
        public int Profession { get; set; }
        public TimeSpan GameTime => TimeSpan.Zero;
        public DateTime LastOnline { get; set; }
        public List<Mobile> AllFollowers { get; } = new List<Mobile>();

        public PlayerMobile() { }

        public PlayerMobile(Serial s) : base(s) { }

        protected override Items.Container NewCorpse() => new Items.Corpse(this);
    }

    public class Banker : BaseCreature
    {
        [Constructable]
        public Banker() : base(AIType.AI_Vendor, FightMode.None, 2, 1, 0.5, 2)
        {
            Title = "the banker";
            Body = 400;
        }

        public Banker(Serial serial) : base(serial) { }

        public static int GetBalance(Mobile m) => m.BankBox.GetAmount(typeof(Items.Gold));

        public static bool Withdraw(Mobile from, int amount, bool message = false) =>
            from.BankBox.ConsumeTotal(typeof(Items.Gold), amount);

        public static bool Deposit(Mobile from, int amount, bool message = false) =>
            from.BankBox.TryDropItem(from, new Items.Gold(amount), message);
    }
}

namespace Server.Accounting
{
    public class Account : IAccount
    {
        private readonly Mobile[] m_Mobiles = new Mobile[7];
        private readonly Dictionary<string, string> m_Tags = new Dictionary<string, string>();

        public string Username { get; set; }
        public AccessLevel AccessLevel { get; set; }

        public bool Banned { get; set; }
        public DateTime Created { get; } = DateTime.UtcNow;
        public TimeSpan TotalGameTime => TimeSpan.Zero;
        public int Length => m_Mobiles.Length;
        public int Count => Array.FindAll(m_Mobiles, m => m != null).Length;

        public Mobile this[int index]
        {
            get => m_Mobiles[index];
            set => m_Mobiles[index] = value;
        }

        public Account(string username, string password)
        {
            Username = username;
        }

        public string GetTag(string name) => m_Tags.ContainsKey(name) ? m_Tags[name] : null;

        public void SetTag(string name, string value)
        {
            m_Tags[name] = value;
        }

        public void RemoveTag(string name) => m_Tags.Remove(name);

        public override string ToString() => Username;
    }
}

namespace Server
{
    public static class AOS
    {
        public static int Scale(int input, int percent) => input * percent / 100;

        public static int Damage(Mobile m, int damage, int phys, int fire, int cold, int pois, int nrgy) =>
            m.Damage(damage);

        public static int Damage(Mobile m, Mobile from, int damage, int phys, int fire, int cold, int pois, int nrgy) =>
            m.Damage(damage, from);
    }
}
