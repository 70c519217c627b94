using System;
using Server.Gumps;
using Server.Network;
using Server.Prompts;
using Server.Targeting;

namespace Server
{
    // What a mobile is shown and told. With no connection, all of it does nothing.
    public partial class Mobile
    {
        private const int SystemHue = 0x3B2;

        private NetState m_NetState;
        private Target m_Target;
        private Prompt m_Prompt;

        public ContextMenus.ContextMenu ContextMenu { get; set; }

        public NetState NetState
        {
            get => m_NetState;
            set
            {
                if (m_NetState == value)
                {
                    return;
                }

                m_Target?.Cancel(this, TargetCancelType.Disconnected);
                m_NetState = value;

                if (value != null)
                {
                    EventSink.InvokeConnected(new ConnectedEventArgs(this));
                    return;
                }

                EventSink.InvokeDisconnected(new DisconnectedEventArgs(this));
                EventSink.InvokeLogout(new LogoutEventArgs(this));
            }
        }

        public Target Target
        {
            get => m_Target;
            set
            {
                if (m_Target == value)
                {
                    return;
                }

                if (value != null)
                {
                    m_Target?.Cancel(this, TargetCancelType.Overriden);
                    Send(new Cursor(value));
                }

                m_Target = value;
            }
        }

        public Prompt Prompt
        {
            get => m_Prompt;
            set
            {
                Prompt old = m_Prompt;

                if (value != null && value != old)
                {
                    m_Prompt = null;
                    old?.OnCancel(this);
                    value.SendTo(this);
                }

                m_Prompt = value;
            }
        }

        public void ClearTarget()
        {
            m_Target = null;
        }

        public Target BeginTarget(int range, bool allowGround, TargetFlags flags, TargetCallback callback)
        {
            return Target = new CallbackTarget(range, allowGround, flags, callback);
        }

        public Target BeginTarget(
            int range, bool allowGround, TargetFlags flags, TargetStateCallback callback, object state)
        {
            return BeginTarget(range, allowGround, flags, (from, targeted) => callback(from, targeted, state));
        }

        public Prompt BeginPrompt(PromptCallback callback) => Prompt = new CallbackPrompt(callback);

        public bool Send(Packet p)
        {
            if (m_NetState == null)
            {
                return false;
            }

            m_NetState.Send(p);
            return true;
        }

        public bool SendGump(Gump g, bool throwOnOffline) => SendGump(g);

        public bool SendGump(Gump g)
        {
            if (m_NetState == null)
            {
                return false;
            }

            g.SendTo(m_NetState);
            return true;
        }

        public bool SendMenu(Menus.IMenu m)
        {
            if (m_NetState != null)
            {
                m.SendTo(m_NetState);
            }

            return m_NetState != null;
        }

        public Gump FindGump(Type type) =>
            m_NetState == null ? null : m_NetState.Gumps.Find(gump => type.IsAssignableFrom(gump.GetType()));

        public T FindGump<T>() where T : Gump => (T)FindGump(typeof(T));

        public bool HasGump(Type type) => FindGump(type) != null;

        public bool HasGump<T>() where T : Gump => HasGump(typeof(T));

        public bool CloseGump<T>() where T : Gump => CloseGump(typeof(T));

        public bool CloseGump(Type type)
        {
            Gump open = FindGump(type);

            if (open != null)
            {
                m_NetState.Send(new CloseGump(open.TypeID, 0));
                m_NetState.RemoveGump(open);
                open.OnServerClose(m_NetState);
            }

            return m_NetState != null;
        }

        public void SendMessage(string text) => SendMessage(SystemHue, text);

        public void SendMessage(string format, params object[] args) =>
            SendMessage(SystemHue, string.Format(format, args));

        public void SendMessage(int hue, string format, params object[] args) =>
            SendMessage(hue, string.Format(format, args));

        public void SendMessage(int hue, string text) =>
            Send(new UnicodeMessage(Serial.MinusOne, -1, MessageType.Regular, hue, 3, "ENU", "System", text));

        public void SendAsciiMessage(string text) => SendAsciiMessage(SystemHue, text);

        public void SendAsciiMessage(string format, params object[] args) =>
            SendAsciiMessage(SystemHue, string.Format(format, args));

        public void SendAsciiMessage(int hue, string format, params object[] args) =>
            SendAsciiMessage(hue, string.Format(format, args));

        public void SendAsciiMessage(int hue, string text) =>
            Send(new AsciiMessage(Serial.MinusOne, -1, MessageType.Regular, hue, 3, "System", text));

        public void SendLocalizedMessage(int number) => SendLocalizedMessage(number, "", SystemHue);

        public void SendLocalizedMessage(int number, string args) => SendLocalizedMessage(number, args, SystemHue);

        public void SendLocalizedMessage(int number, string args, int hue) =>
            Send(new MessageLocalized(Serial.MinusOne, -1, MessageType.Regular, hue, 3, number, "System", args ?? ""));

        public void SendLocalizedMessage(int number, bool append, string affix, string args = "", int hue = SystemHue)
        {
            AffixType type = AffixType.System | (append ? AffixType.Append : AffixType.Prepend);
            Send(
                new MessageLocalizedAffix(
                    Serial.MinusOne, -1, MessageType.Regular, hue, 3, number, "System", type, affix, args));
        }

        public void PrivateOverheadMessage(MessageType type, int hue, bool ascii, string text, NetState state) =>
            state?.Send(new UnicodeMessage(Serial, Body, type, hue, 3, Language, Name, text));

        public void PrivateOverheadMessage(MessageType type, int hue, int number, string args, NetState state) =>
            state?.Send(new MessageLocalized(Serial, Body, type, hue, 3, number, Name, args));

        public void PrivateOverheadMessage(MessageType type, int hue, int number, NetState state) =>
            PrivateOverheadMessage(type, hue, number, "", state);

        public void LocalOverheadMessage(MessageType type, int hue, bool ascii, string text) =>
            PrivateOverheadMessage(type, hue, ascii, text, m_NetState);

        public void LocalOverheadMessage(MessageType type, int hue, int number, string args = "") =>
            PrivateOverheadMessage(type, hue, number, args, m_NetState);

        public void PublicOverheadMessage(MessageType type, int hue, bool ascii, string text)
        {
            LocalOverheadMessage(type, hue, ascii, text);
            NonlocalOverheadMessage(type, hue, ascii, text);
        }

        public void PublicOverheadMessage(MessageType type, int hue, int number, string args = "")
        {
            LocalOverheadMessage(type, hue, number, args);
            NonlocalOverheadMessage(type, hue, number, args);
        }

        public void NonlocalOverheadMessage(MessageType type, int hue, bool ascii, string text) =>
            SendToViewers(this, new UnicodeMessage(Serial, Body, type, hue, 3, Language, Name, text));

        public void NonlocalOverheadMessage(MessageType type, int hue, int number, string args = "") =>
            SendToViewers(this, new MessageLocalized(Serial, Body, type, hue, 3, number, Name, args));

        // This reaches all who can see an item or mobile, except that mobile itself.
        internal static void SendToViewers(IEntity seen, Packet p)
        {
            foreach (NetState state in NetState.Instances)
            {
                if (state.Mobile != null && state.Mobile != seen && state.Mobile.HasInView(seen))
                {
                    state.Send(p);
                }
            }
        }

        public void Say(string text) => Say(false, text);

        public void Say(bool ascii, string text) => PublicOverheadMessage(MessageType.Regular, SpeechHue, ascii, text);

        public void Say(string format, params object[] args) => Say(string.Format(format, args));

        public void Say(int number, string args = "") =>
            PublicOverheadMessage(MessageType.Regular, SpeechHue, number, args);

        public void SayTo(Mobile to, string text) => SayTo(to, false, text);

        public void SayTo(Mobile to, bool ascii, string text) =>
            PrivateOverheadMessage(MessageType.Regular, SpeechHue, ascii, text, to.NetState);

        public void SayTo(Mobile to, string format, params object[] args) => SayTo(to, string.Format(format, args));

        public void SayTo(Mobile to, int number, string args = "") =>
            PrivateOverheadMessage(MessageType.Regular, SpeechHue, number, args, to.NetState);

        public void Emote(string text) => PublicOverheadMessage(MessageType.Emote, EmoteHue, false, text);

        public void Emote(string format, params object[] args) => Emote(string.Format(format, args));

        public void Yell(string text) => PublicOverheadMessage(MessageType.Yell, SpeechHue, false, text);

        public void LaunchBrowser(string url) => m_NetState?.LaunchBrowser(url);

        public void SendSound(int soundID) => SendSound(soundID, this);

        public void SendSound(int soundID, IPoint3D p)
        {
            if (soundID != -1)
            {
                Send(new PlaySound(soundID, p));
            }
        }

        public void PlaySound(int soundID) => Effects.PlaySound(Location, Map, soundID);

        public virtual void SendPropertiesTo(Mobile from)
        {
            ObjectPropertyList list = new ObjectPropertyList(this);

            GetProperties(list);
            list.Terminate();
            from.Send(list);
        }

        public virtual void Animate(int action, int frameCount, int repeatCount, bool forward, bool repeat, int delay)
        {
        }

        public void BoltEffect(int hue) { }

        public void FixedEffect(int itemID, int speed, int duration, int hue = 0, int renderMode = 0) { }

        public void FixedParticles(int itemID, int speed, int duration, int effect, EffectLayer layer, int unknown = 0)
        {
        }

        public void FixedParticles(
            int itemID,
            int speed,
            int duration,
            int effect,
            int hue,
            int renderMode,
            EffectLayer layer,
            int unknown = 0)
        {
        }

        public void MovingEffect(
            IEntity to,
            int itemID,
            int speed,
            int duration,
            bool fixedDirection,
            bool explodes,
            int hue = 0,
            int renderMode = 0)
        {
        }

        public void MovingParticles(
            IEntity to,
            int itemID,
            int speed,
            int duration,
            bool fixedDirection,
            bool explodes,
            int effect,
            int explodeEffect,
            int explodeSound,
            int unknown = 0)
        {
        }
    }
}
