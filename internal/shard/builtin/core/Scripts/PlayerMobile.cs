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
            Accounts.Add(this);
        }

        internal Account(GenericReader reader) : this(reader.ReadString(), null)
        {
            AccessLevel = (AccessLevel)reader.ReadInt();
            Banned = reader.ReadBool();
            Created = reader.ReadDateTime();

            for (int i = 0; i < m_Mobiles.Length; i++)
            {
                m_Mobiles[i] = reader.ReadMobile();

                if (m_Mobiles[i] != null)
                {
                    m_Mobiles[i].Account = this;
                }
            }

            for (int left = reader.ReadInt(); left > 0; left--)
            {
                SetTag(reader.ReadString(), reader.ReadString());
            }
        }

        internal void Serialize(GenericWriter writer)
        {
            writer.Write(Username);
            writer.Write((int)AccessLevel);
            writer.Write(Banned);
            writer.Write(Created);
            Array.ForEach(m_Mobiles, m => writer.Write(m));
            writer.Write(m_Tags.Count);

            foreach (KeyValuePair<string, string> tag in m_Tags)
            {
                writer.Write(tag.Key);
                writer.Write(tag.Value);
            }
        }

        public string GetTag(string name) => m_Tags.ContainsKey(name) ? m_Tags[name] : null;

        public void SetTag(string name, string value)
        {
            m_Tags[name] = value;
        }

        public void RemoveTag(string name) => m_Tags.Remove(name);

        public override string ToString() => Username;
    }

    public static class Accounts
    {
        private const string SavePath = "Saves/Accounts/accounts.bin";

        private static readonly List<IAccount> s_All = new List<IAccount>();

        public static int Count => s_All.Count;

        public static void Configure()
        {
            EventSink.WorldLoad += () => Persistence.Deserialize(SavePath, Read);
            EventSink.WorldSave += e => Persistence.Serialize(SavePath, Write);
        }

        public static ICollection<IAccount> GetAccounts() => s_All;

        public static IAccount GetAccount(string username) => s_All.Find(a => Insensitive.Equals(a.Username, username));

        public static void Add(IAccount account) => s_All.Add(account);

        private static void Read(GenericReader reader)
        {
            for (int left = reader.ReadInt(); left > 0; left--)
            {
                new Account(reader);
            }
        }

        private static void Write(GenericWriter writer)
        {
            writer.Write(s_All.Count);
            s_All.ForEach(account => ((Account)account).Serialize(writer));
        }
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
