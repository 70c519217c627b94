using System;
using System.Collections.Generic;
using Server.Mobiles;
using Server.Network;

namespace Server.Gumps
{
    // A gump that lays itself out when it is sent, and again on each refresh.
    public abstract class BaseGump : Gump, IDisposable
    {
        public static int CenterLoc = 1154645;
        public static int AlignRightLoc = 1114514;

        private const int CenterToken = 1113302;

        public PlayerMobile User { get; }
        public Gump Parent { get; set; }
        public List<BaseGump> Children { get; set; } = new List<BaseGump>();
        public bool Open { get; set; }
        public virtual bool CloseOnMapChange => false;

        public BaseGump(PlayerMobile user, int x = 50, int y = 50, BaseGump parent = null) : base(x, y)
        {
            User = user;
            Parent = parent;
            parent?.Children.Add(this);
        }

        public abstract void AddGumpLayout();

        public static BaseGump SendGump(BaseGump gump)
        {
            if (gump != null && gump.Open)
            {
                gump.Refresh();
            }
            else if (gump != null)
            {
                gump.SendGump();
            }

            return gump;
        }

        public virtual void SendGump()
        {
            Open = true;
            AddGumpLayout();
            User.SendGump(this);
        }

        public virtual void Refresh(bool recompile = true, bool close = true)
        {
            OnBeforeRefresh();

            if (!Withdraw())
            {
                return;
            }

            if (recompile)
            {
                Entries.Clear();
                AddGumpLayout();
            }

            User.SendGump(this);
            OnAfterRefresh();
        }

        public void RefreshParent(bool resend = false)
        {
            (Parent as BaseGump)?.Refresh();

            if (resend)
            {
                Refresh();
            }
        }

        public virtual void Close()
        {
            if (Withdraw())
            {
                OnServerClose(User.NetState);
            }
        }

        // Takes the gump off the player's screen, and reports whether there is a screen.
        private bool Withdraw()
        {
            NetState state = User == null ? null : User.NetState;

            state?.Send(new CloseGump(TypeID, 0));
            state?.RemoveGump(this);
            return state != null;
        }

        public sealed override void OnResponse(NetState state, RelayInfo info)
        {
            OnResponse(info);

            if (info.ButtonID == 0)
            {
                OnClosed();
            }
        }

        public virtual void OnClosed()
        {
            Open = false;
            Children.ForEach(child => child.Close());
            (Parent as BaseGump)?.OnChildClosed(this);
        }

        public void Dispose() => OnDispose();

        public virtual void OnResponse(RelayInfo info) { }

        public virtual void OnBeforeRefresh() { }

        public virtual void OnAfterRefresh() { }

        public virtual void OnChildClosed(BaseGump gump) { }

        public virtual void OnDispose() { }

        public static int C16216(int c16) => c16 & 0x7FFF;

        public static int C16232(int c16) => (c16 & 0x7C00) << 9 | (c16 & 0x3E0) << 6 | (c16 & 0x1F) << 3;

        public static int C32216(int c32) => c32 >> 9 & 0x7C00 | c32 >> 6 & 0x3E0 | c32 >> 3 & 0x1F;

        private static string Hex(int color) => "#" + color.ToString("X6");

        protected string Center(string str) => "<CENTER>" + str + "</CENTER>";

        protected string AlignRight(string str) => "<DIV ALIGN=RIGHT>" + str + "</DIV>";

        protected string Color(string color, string str) => "<basefont color=" + color + ">" + str;

        protected string Color(int color, string str) => Color(Hex(color), str);

        protected string ColorAndCenter(string color, string str) => "<center>" + Color(color, str) + "</center>";

        protected string ColorAndCenter(int color, string str) => Color(color, "<center>" + str + "</center>");

        protected string ColorAndAlignRight(string color, string str) => AlignRight(Color(color, str));

        protected string ColorAndAlignRight(int color, string str) => AlignRight(Color(color, str));

        protected string ColorAndSize(string color, int size, string str) => Color(color + " size=" + size, str);

        protected string ColorAndCenterAndSize(string color, int size, string str) =>
            ColorAndSize(color, size, "<center>" + str + "</center>");

        public void AddHtmlLocalizedCentered(
            int x, int y, int length, int height, int localization, bool background, bool scrollbar) =>
            AddHtmlLocalizedCentered(x, y, length, height, localization, 0, background, scrollbar);

        public void AddHtmlLocalizedCentered(
            int x, int y, int length, int height, int localization, int hue, bool background, bool scrollbar) =>
            AddHtmlLocalized(x, y, length, height, CenterToken, "#" + localization, hue, background, scrollbar);

        public void AddHtmlLocalizedAlignRight(
            int x, int y, int length, int height, int localization, bool background, bool scrollbar) =>
            AddHtmlLocalizedAlignRight(x, y, length, height, localization, 0, background, scrollbar);

        public void AddHtmlLocalizedAlignRight(
            int x, int y, int length, int height, int localization, int hue, bool background, bool scrollbar) =>
            AddHtmlLocalized(x, y, length, height, AlignRightLoc, "#" + localization, hue, background, scrollbar);

        public void AddMobileProperty(Mobile mob) => AddItemProperty(mob.Serial.Value);
    }
}
