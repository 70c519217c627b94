using System.Collections.Generic;
using System.Text;
using Server.Network;

namespace Server.Gumps
{
    public class Gump
    {
        private const int AnyTextCliloc = 1042971;

        private static int s_Opened;

        private readonly List<string> m_Strings = new List<string>();

        public List<GumpEntry> Entries { get; } = new List<GumpEntry>();
        public int Serial { get; set; }

        public int TypeID { get; set; }
        public int X { get; set; }
        public int Y { get; set; }

        public bool Closable { get; set; } = true;
        public bool Disposable { get; set; } = true;
        public bool Dragable { get; set; } = true;
        public bool Resizable { get; set; } = true;

        public Gump(int x, int y)
        {
            X = x;
            Y = y;
            Serial = ++s_Opened;
            TypeID = GetTypeID();
        }

        public virtual int GetTypeID() => GetType().FullName.GetHashCode();

        public virtual void OnResponse(NetState sender, RelayInfo info) { }

        public virtual void OnServerClose(NetState owner) { }

        public static byte[] StringToBuffer(string str) => Encoding.ASCII.GetBytes(str);

        public void AddPage(int page) => Add(new GumpPage(page));

        public void AddGroup(int group) => Add(new GumpGroup(group));

        public void AddAlphaRegion(int x, int y, int width, int height) =>
            Add(new GumpAlphaRegion(x, y, width, height));

        public void AddBackground(int x, int y, int width, int height, int gumpID) =>
            Add(new GumpBackground(x, y, width, height, gumpID));

        public void AddImage(int x, int y, int gumpID) => Add(new GumpImage(x, y, gumpID));

        public void AddImage(int x, int y, int gumpID, int hue) => Add(new GumpImage(x, y, gumpID, hue));

        public void AddImageTiled(int x, int y, int width, int height, int gumpID) =>
            Add(new GumpImageTiled(x, y, width, height, gumpID));

        public void AddSpriteImage(int x, int y, int gumpID, int width, int height, int sx, int sy) =>
            Add(new GumpSpriteImage(x, y, gumpID, width, height, sx, sy));

        public void AddItem(int x, int y, int itemID) => Add(new GumpItem(x, y, itemID));

        public void AddItem(int x, int y, int itemID, int hue) => Add(new GumpItem(x, y, itemID, hue));

        public void AddButton(
            int x, int y, int normalID, int pressedID, int buttonID, GumpButtonType type, int param) =>
            Add(new GumpButton(x, y, normalID, pressedID, buttonID, type, param));

        public void AddImageTiledButton(
            int x,
            int y,
            int normalID,
            int pressedID,
            int buttonID,
            GumpButtonType type,
            int param,
            int itemID,
            int hue,
            int width,
            int height) =>
            Add(new GumpImageTileButton(x, y, normalID, pressedID, buttonID, type, param, itemID, hue, width, height));

        public void AddImageTiledButton(
            int x,
            int y,
            int normalID,
            int pressedID,
            int buttonID,
            GumpButtonType type,
            int param,
            int itemID,
            int hue,
            int width,
            int height,
            int localizedTooltip) =>
            Add(
                new GumpImageTileButton(
                    x, y, normalID, pressedID, buttonID, type, param, itemID, hue, width, height, localizedTooltip));

        public void AddCheck(int x, int y, int inactiveID, int activeID, bool initialState, int switchID) =>
            Add(new GumpCheck(x, y, inactiveID, activeID, initialState, switchID));

        public void AddRadio(int x, int y, int inactiveID, int activeID, bool initialState, int switchID) =>
            Add(new GumpRadio(x, y, inactiveID, activeID, initialState, switchID));

        public void AddLabel(int x, int y, int hue, string text) => Add(new GumpLabel(x, y, hue, text));

        public void AddLabelIntern(int x, int y, int hue, int textid) => Add(new GumpLabel(x, y, hue, textid));

        public void AddLabelCropped(int x, int y, int width, int height, int hue, string text) =>
            Add(new GumpLabelCropped(x, y, width, height, hue, text));

        public void AddLabelCroppedIntern(int x, int y, int width, int height, int hue, int textid) =>
            Add(new GumpLabelCropped(x, y, width, height, hue, textid));

        public void AddHtml(int x, int y, int width, int height, string text, bool background, bool scrollbar) =>
            Add(new GumpHtml(x, y, width, height, text, background, scrollbar));

        public void AddHtmlIntern(int x, int y, int width, int height, int textid, bool background, bool scrollbar) =>
            Add(new GumpHtml(x, y, width, height, textid, background, scrollbar));

        public void AddHtmlLocalized(
            int x, int y, int width, int height, int number, bool background, bool scrollbar) =>
            Add(new GumpHtmlLocalized(x, y, width, height, number, background, scrollbar));

        public void AddHtmlLocalized(
            int x, int y, int width, int height, int number, int color, bool background, bool scrollbar) =>
            Add(new GumpHtmlLocalized(x, y, width, height, number, color, background, scrollbar));

        public void AddHtmlLocalized(
            int x, int y, int width, int height, int number, string args, int color, bool background, bool scrollbar) =>
            Add(new GumpHtmlLocalized(x, y, width, height, number, args, color, background, scrollbar));

        public void AddTextEntry(int x, int y, int width, int height, int hue, int entryID, string initialText) =>
            Add(new GumpTextEntry(x, y, width, height, hue, entryID, initialText));

        public void AddTextEntry(
            int x, int y, int width, int height, int hue, int entryID, string initialText, int size) =>
            Add(new GumpTextEntryLimited(x, y, width, height, hue, entryID, initialText, size));

        public void AddTextEntryIntern(int x, int y, int width, int height, int hue, int entryID, int initialTextID) =>
            Add(new GumpTextEntry(x, y, width, height, hue, entryID, initialTextID));

        public void AddTooltip(int number) => Add(new GumpTooltip(number));

        public void AddTooltip(int number, string args) => Add(new GumpTooltip(number, args));

        public void AddItemProperty(int serial) => Add(new GumpItemProperty(serial));

        public void AddECHandleInput() => Add(new ECHandleInput());

        public void AddTooltip(string text) => AddTooltip(AnyTextCliloc, text);

        public void AddItemProperty(Item item) => AddItemProperty(item.Serial.Value);

        public void Add(GumpEntry g)
        {
            if (g.Owner == this && Entries.Contains(g))
            {
                return;
            }

            g.Owner?.Remove(g);
            g.Owner = this;
            Entries.Add(g);
        }

        public void Remove(GumpEntry g)
        {
            if (Entries.Remove(g))
            {
                g.Owner = null;
            }
        }

        public void Invalidate() { }

        public int Intern(string value, bool enforceUnique = false)
        {
            if (enforceUnique && m_Strings.Contains(value))
            {
                return m_Strings.IndexOf(value);
            }

            m_Strings.Add(value);
            return m_Strings.Count - 1;
        }

        public void SendTo(NetState state)
        {
            state.AddGump(this);
            state.Send(Compile(state));
        }

        private Packet Compile(NetState ns)
        {
            DisplayGumpPacked packet = new DisplayGumpPacked(this);
            IGumpWriter writer = packet;
            byte[] open = StringToBuffer("{ ");
            byte[] close = StringToBuffer(" }");

            Forbid(writer, Dragable, "move");
            Forbid(writer, Closable, "close");
            Forbid(writer, Disposable, "dispose");
            Forbid(writer, Resizable, "resize");

            foreach (GumpEntry entry in Entries)
            {
                writer.AppendLayout(open);
                entry.AppendTo(writer);
                writer.AppendLayout(close);
            }

            writer.WriteStrings(m_Strings);
            writer.Flush();
            return packet;
        }

        private static void Forbid(IGumpWriter writer, bool allowed, string action)
        {
            if (!allowed)
            {
                writer.AppendLayout(StringToBuffer("{ no" + action + " }"));
            }
        }
    }

    public abstract class GumpEntry
    {
        internal Gump Owner;

        public Gump Parent
        {
            get => Owner;
            set
            {
                if (value != null)
                {
                    value.Add(this);
                }
                else if (Owner != null)
                {
                    Owner.Remove(this);
                }
            }
        }

        public abstract void AppendTo(IGumpWriter disp);

        // Scripts override this, but layouts are only ever written by AppendTo.
        public virtual string Compile() => "";

        protected void Delta<T>(ref T var, T val)
        {
            var = val;
        }

        internal static int Bit(bool value) => value ? 1 : 0;

        internal static void Append(IGumpWriter disp, string command, params int[] arguments)
        {
            disp.AppendLayout(Gump.StringToBuffer(command));

            foreach (int argument in arguments)
            {
                disp.AppendLayout(argument);
            }
        }
    }

    public class TextRelay
    {
        public int EntryID { get; }
        public string Text { get; }

        public TextRelay(int entryID, string text)
        {
            EntryID = entryID;
            Text = text;
        }
    }

    public class RelayInfo
    {
        public int ButtonID { get; }
        public int[] Switches { get; }
        public TextRelay[] TextEntries { get; }

        public RelayInfo(int buttonID, int[] switches, TextRelay[] textEntries)
        {
            ButtonID = buttonID;
            Switches = switches;
            TextEntries = textEntries;
        }

        public bool IsSwitched(int switchID) => System.Array.IndexOf(Switches, switchID) >= 0;

        public TextRelay GetTextEntry(int entryID) => System.Array.Find(TextEntries, entry => entry.EntryID == entryID);
    }
}
