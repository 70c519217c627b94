using System;
using System.Collections.Generic;
using Server.ContextMenus;
using Server.Items;
using Server.Menus.Questions;
using Server.Network;

namespace Server.Mobiles
{
    // Asks a riddle when someone says the word, or picks Talk from his menu.
    public class Riddler : BaseCreature
    {
        [Constructable]
        public Riddler() : base(AIType.AI_Animal, FightMode.None, 10, 1, 0.5, 2.0)
        {
            Name = "Odo";
            Title = "the riddler";
            Body = 400;
            Hue = 1030 | 0x8000;
            Blessed = true;
            CantWalk = true;

            InitStats(40, 60, 100);

            AddItem(new Robe(19));
        }

        public Riddler(Serial serial) : base(serial)
        {
        }

        public override bool HandlesOnSpeech(Mobile from)
        {
            return from.InRange(Location, 4);
        }

        public override void OnSpeech(SpeechEventArgs e)
        {
            if (e.Speech.ToLower().Contains("riddle"))
                Ask(e.Mobile);
            else
                Say("Ask me for a riddle.");
        }

        public override void GetContextMenuEntries(Mobile from, List<ContextMenuEntry> list)
        {
            base.GetContextMenuEntries(from, list);
            list.Add(new TalkEntry(this, from));
        }

        private void Ask(Mobile from)
        {
            if (from.CanBeginAction(typeof(Riddler)))
                from.SendMenu(new Riddle(this));
            else
                Say("One riddle an hour, friend.");
        }

        private void Judge(Mobile from, bool right)
        {
            if (!from.BeginAction(typeof(Riddler)))
                return;

            Timer.DelayCall(TimeSpan.FromHours(1), () => from.EndAction(typeof(Riddler)));

            if (right)
            {
                Say("Well reasoned! These are for the prize stone.");
                from.AddToBackpack(new PrizeToken(10));
            }
            else
            {
                Say("No. Think on it.");
            }
        }

        private class TalkEntry : ContextMenuEntry
        {
            private readonly Riddler m_Riddler;
            private readonly Mobile m_From;

            public TalkEntry(Riddler riddler, Mobile from) : base(6146, 4) // Talk
            {
                m_Riddler = riddler;
                m_From = from;
            }

            public override void OnClick()
            {
                m_Riddler.Ask(m_From);
            }
        }

        private class Riddle : QuestionMenu
        {
            private readonly Riddler m_Riddler;

            public Riddle(Riddler riddler)
                : base("I sleep under ash, and wake at a breath.", new[] { "A mole", "An ember", "A miller" })
            {
                m_Riddler = riddler;
            }

            public override void OnResponse(NetState state, int index)
            {
                m_Riddler.Judge(state.Mobile, index == 1);
            }
        }

        public override void Serialize(GenericWriter writer)
        {
            base.Serialize(writer);
            writer.Write(0); // version
        }

        public override void Deserialize(GenericReader reader)
        {
            base.Deserialize(reader);
            reader.ReadInt(); // version
        }
    }
}
