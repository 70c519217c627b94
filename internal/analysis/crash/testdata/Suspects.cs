// Each method is the top frame of a crash. Its comment has the exception, and the suspects that it must give, in order.
using System;
using System.Collections.Generic;
using System.Linq;

namespace Server.Custom
{
    public class Lamp : Item
    {
        private readonly List<Mobile> m_Users = new List<Mobile>();
        private List<int> m_Hues;
        private Mobile m_Owner;
        private Dictionary<Mobile, int> m_Table = new Dictionary<Mobile, int>();
        private int[] m_Levels = new int[3];

        public Lamp() : base(1) { m_Hues = new List<int>(); }
        public Lamp(Serial serial) : base(serial) { }
        public override void Deserialize(GenericReader reader) { m_Owner = reader.ReadMobile(); }
        private Item Find() { if (Deleted) return null; return this; }
        private void Forget() { m_Owner = null; }
        private int First() { return m_Levels[3]; }

        void Cast(object o) { var lamp = o as Lamp; m_Users.Clear(); lamp.Hue = 1; } // NullReference: lamp
        void Guarded(Mobile a, Mobile b) { if (a == null || a.Deleted) return; a.Name = b.Name; } // NullReference: b
        void WrongGuard(Mobile a) { if (a != null || a.Deleted) return; } // NullReference: a
        void Pattern(object o, Item other) { if (o is Lamp lamp) lamp.Hue = other?.Hue ?? 0; } // NullReference:
        void Restart(Mobile from) { from.Hue = m_Hues.Count; } // NullReference: m_Hues | from
        void Result() { Find().Delete(); "a".Trim().Trim(); } // NullReference: Find()
        void Cleared() { if (m_Owner != null) { Forget(); m_Owner.Delete(); } } // NullReference: m_Owner
        void Kept() { if (m_Owner != null) m_Owner.Delete(); } // NullReference:
        void Loop(List<Item> all) { foreach (Item each in all) each.Delete(); } // NullReference: all | each
        void Made() { var lamp = new Lamp { Hue = 2 }; lamp.Delete(); } // NullReference:
        void Again(Item i) { if (i == null) return; while (Hue > 0) { i.Delete(); i = Find(); } } // NullReference: i
        void Unbox(object o) { Hue = (int)o; } // NullReference: o
        void Array(int n) { foreach (int l in m_Levels) m_Users[n].Hue = m_Levels[n]; } // IndexOutOfRange: m_Levels[n]
        void List(int n) { for (int i = 0; i < m_Users.Count; i++) m_Users[i] = m_Users[n]; } // ArgumentOutOfRange: m_Users[n] | m_Users[i]
        void Inlined() { Hue = First(); } // IndexOutOfRange: m_Levels[3]
        void Key(Mobile m) { Hue = m_Table[m]; } // KeyNotFound: m_Table[m]
        void NullKey(Mobile m) { m_Table.Add(m, 1); } // ArgumentNull: m
        void Twice(Mobile m) { m_Table.Add(m, 1); m_Users.Add(m); } // Argument: m_Table.Add(m, 1)
        void Down(Item i) { ((Lamp)i).Delete(); } // InvalidCast: (Lamp)i
        void Share(int n) { Hue = Hue / 2 + 10 / n; } // DivideByZero: n
        void Changed() { foreach (Mobile m in m_Users) m.Delete(); } // InvalidOperation: m_Users
        void Refuse() { throw new NotSupportedException(); } // NotSupported: throw new NotSupportedException();

        public void Open(Mobile from, int times) { from.Delete(); }
        public void Open(Mobile from, string why)
        {
            Hue = 1;
            from.SendMessage(
                why.Trim());
        }

        public void Call()
        {
            Hue = 2;
            Open(m_Owner, "now");
        }
    }
}
