using System;
using System.Collections.Generic;
using Server.Items;

namespace Server.WebBridge
{
    /// <summary>
    /// Greets a player who walks up and answers their keywords, one player at a time.
    /// It only ever says its text: nothing in it is run as a command.
    /// World saves name this class, so its name and namespace must not change.
    /// </summary>
    public sealed class BridgeOracle : Mobile
    {
        private static readonly TimeSpan ConversationTimeout = TimeSpan.FromSeconds(30);

        private string _greeting;
        private int _range;
        private List<KeyValuePair<string, string>> _replies;
        private Mobile _partner;
        private DateTime _lastExchange;

        public BridgeOracle(string greeting, int range, List<KeyValuePair<string, string>> replies)
        {
            _greeting = greeting;
            _range = range;
            _replies = replies;
            Name = "an oracle";
            Body = Race.DefaultRace.MaleBody;
            Hue = Race.DefaultRace.RandomSkinHue();
            Blessed = true;
            CantWalk = true;
            Direction = Direction.South;
            InitStats(100, 100, 100);
            AddItem(new Robe { Movable = false });
        }

        public BridgeOracle(Serial serial) : base(serial)
        {
        }

        public override bool CanBeDamaged() => false;

        public override bool HandlesOnSpeech(Mobile from) => IsNearbyPlayer(from);

        public override void OnMovement(Mobile m, Point3D oldLocation)
        {
            if (IsNearbyPlayer(m) && !Utility.InRange(Location, oldLocation, _range) && IsFreeFor(m))
                FaceAndSay(m, _greeting);
        }

        public override void OnSpeech(SpeechEventArgs e)
        {
            if (e.Handled || !IsNearbyPlayer(e.Mobile) || !IsFreeFor(e.Mobile))
                return;
            foreach (KeyValuePair<string, string> reply in _replies)
            {
                if (!ContainsWord(e.Speech, reply.Key))
                    continue;
                e.Handled = true;
                FaceAndSay(e.Mobile, reply.Value);
                return;
            }
        }

        public override void Serialize(GenericWriter writer)
        {
            base.Serialize(writer);
            writer.Write(0); // version
            writer.Write(_greeting);
            writer.Write(_range);
            writer.Write(_replies.Count);
            foreach (KeyValuePair<string, string> reply in _replies)
            {
                writer.Write(reply.Key);
                writer.Write(reply.Value);
            }
        }

        public override void Deserialize(GenericReader reader)
        {
            base.Deserialize(reader);
            reader.ReadInt();
            _greeting = reader.ReadString();
            _range = reader.ReadInt();
            _replies = new List<KeyValuePair<string, string>>();
            for (int left = reader.ReadInt(); left > 0; left--)
                _replies.Add(new KeyValuePair<string, string>(reader.ReadString(), reader.ReadString()));
        }

        // A hidden player is ignored, since speaking to them would give them away.
        private bool IsNearbyPlayer(Mobile m) =>
            m.Player && m.NetState != null && m.Alive && !m.Hidden && m.Map == Map && InRange(m, _range);

        private bool IsFreeFor(Mobile m) =>
            _partner == null || _partner == m || !IsNearbyPlayer(_partner)
            || DateTime.UtcNow - _lastExchange > ConversationTimeout;

        private void FaceAndSay(Mobile m, string text)
        {
            _partner = m;
            _lastExchange = DateTime.UtcNow;
            Direction = GetDirectionTo(m);
            Say(text);
        }

        private static bool ContainsWord(string speech, string word)
        {
            int at = speech.IndexOf(word, StringComparison.OrdinalIgnoreCase);
            while (at >= 0)
            {
                if (!JoinsWord(speech, at - 1) && !JoinsWord(speech, at + word.Length))
                    return true;
                at = speech.IndexOf(word, at + 1, StringComparison.OrdinalIgnoreCase);
            }
            return false;
        }

        // Chinese and Japanese, from U+3000 on, put no spaces between words.
        private static bool JoinsWord(string speech, int at) =>
            at >= 0 && at < speech.Length && speech[at] < '\u3000' && char.IsLetterOrDigit(speech[at]);
    }
}
