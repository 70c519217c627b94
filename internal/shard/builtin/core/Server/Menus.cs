using System.Collections.Generic;
using Server.Network;

namespace Server.ContextMenus
{
    public class ContextMenu
    {
        private const int DefaultRange = 18;

        public Mobile From { get; }
        public object Target { get; }
        public ContextMenuEntry[] Entries { get; }

        public ContextMenu(Mobile from, object target)
        {
            List<ContextMenuEntry> entries = new List<ContextMenuEntry>();

            From = from;
            Target = target;
            (target as Item)?.GetContextMenuEntries(from, entries);
            (target as Mobile)?.GetContextMenuEntries(from, entries);
            entries.ForEach(entry => entry.Owner = this);
            Entries = entries.ToArray();
        }

        public static bool Display(Mobile m, IEntity target)
        {
            ContextMenu menu = m.HasInView(target) ? new ContextMenu(m, target) : null;

            if (menu == null || menu.Entries.Length == 0)
            {
                return false;
            }

            m.ContextMenu = menu;
            return m.Send(new ShowContextMenu(menu));
        }

        internal bool Allows(ContextMenuEntry entry) =>
            entry.Enabled && From.Reaches((IEntity)Target, entry.Range < 0 ? DefaultRange : entry.Range);

        internal void Pick(IEntity target, int index)
        {
            From.ContextMenu = null;

            if (target == Target && index < Entries.Length && Allows(Entries[index]))
            {
                Entries[index].OnClick();
            }
        }
    }

    public class ContextMenuEntry
    {
        public int Number { get; set; }
        public int Range { get; set; }
        public int Color { get; set; } = 0xFFFF;
        public bool Enabled { get; set; } = true;
        public ContextMenu Owner { get; set; }
        public virtual bool NonLocalUse => false;

        public ContextMenuEntry(int number, int range = -1)
        {
            Number = number;
            Range = range;
        }

        public virtual void OnClick() { }
    }

    public class CallbackEntry : ContextMenuEntry
    {
        private readonly System.Action<Mobile> m_Callback;

        public CallbackEntry(int number, int range, System.Action<Mobile> callback) : base(number, range)
        {
            m_Callback = callback;
        }

        public override void OnClick() => m_Callback(Owner.From);
    }
}

namespace Server.Menus
{
    public interface IMenu
    {
        int Serial { get; }
        int EntryLength { get; }

        void SendTo(NetState state);
        void OnCancel(NetState state);
        void OnResponse(NetState state, int index);
    }

    internal sealed class ShowMenu : Packet
    {
        private static int s_Opened;

        public static int NewSerial => ++s_Opened;

        public ShowMenu(IMenu menu, string question) : base(0x7C)
        {
            m_Stream.Write(menu.Serial);
            m_Stream.Fill(2);
            m_Stream.WriteShortAscii(question);
            m_Stream.Write((byte)menu.EntryLength);
        }

        public void Add(int itemID, int hue, string text)
        {
            m_Stream.Write((short)itemID);
            m_Stream.Write((short)hue);
            m_Stream.WriteShortAscii(text);
        }
    }
}

namespace Server.Menus.Questions
{
    public class QuestionMenu : IMenu
    {
        public string Question { get; set; }
        public string[] Answers { get; }
        int IMenu.Serial { get; } = ShowMenu.NewSerial;
        int IMenu.EntryLength => Answers.Length;

        public QuestionMenu(string question, string[] answers)
        {
            Question = question;
            Answers = answers;
        }

        public virtual void OnCancel(NetState state) { }

        public virtual void OnResponse(NetState state, int index) { }

        public void SendTo(NetState state)
        {
            ShowMenu packet = new ShowMenu(this, Question);

            foreach (string answer in Answers)
            {
                packet.Add(0, 0, answer);
            }

            state.Menus.Add(this);
            state.Send(packet);
        }
    }
}

namespace Server.Menus.ItemLists
{
    public class ItemListEntry
    {
        public string Name { get; }
        public int ItemID { get; }
        public int Hue { get; }

        public ItemListEntry(string name, int itemID, int hue = 0)
        {
            Name = name;
            ItemID = itemID;
            Hue = hue;
        }
    }

    public class ItemListMenu : IMenu
    {
        public string Question { get; }
        public ItemListEntry[] Entries { get; set; }
        int IMenu.Serial { get; } = ShowMenu.NewSerial;
        int IMenu.EntryLength => Entries.Length;

        public ItemListMenu(string question, ItemListEntry[] entries)
        {
            Question = question;
            Entries = entries;
        }

        public virtual void OnCancel(NetState state) { }

        public virtual void OnResponse(NetState state, int index) { }

        public void SendTo(NetState state)
        {
            ShowMenu packet = new ShowMenu(this, Question);

            foreach (ItemListEntry entry in Entries)
            {
                packet.Add(entry.ItemID, entry.Hue, entry.Name);
            }

            state.Menus.Add(this);
            state.Send(packet);
        }
    }
}
