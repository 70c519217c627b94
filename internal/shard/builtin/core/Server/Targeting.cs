using System;

namespace Server
{
    public delegate void TargetCallback(Mobile from, object targeted);

    public delegate void TargetStateCallback(Mobile from, object targeted, object state);

    public delegate void PromptCallback(Mobile from, string text);
}

namespace Server.Targeting
{
    [Flags]
    public enum TargetFlags : byte
    {
        None = 0,
        Harmful = 1,
        Beneficial = 2,
    }

    public enum TargetCancelType
    {
        Overriden,
        Canceled,
        Disconnected,
        Timeout,
    }

    public abstract class Target
    {
        public int Range { get; set; }
        public bool AllowGround { get; set; }
        public TargetFlags Flags { get; set; }
        public bool CheckLOS { get; set; } = true;
        public bool AllowNonlocal { get; set; }
        public bool DisallowMultis { get; set; }

        protected Target(int range, bool allowGround, TargetFlags flags)
        {
            Range = range;
            AllowGround = allowGround;
            Flags = flags;
        }

        public static void Cancel(Mobile m) => m.Target?.Cancel(m, TargetCancelType.Canceled);

        public void BeginTimeout(Mobile from, TimeSpan delay) { }

        public void Cancel(Mobile from, TargetCancelType type)
        {
            from.ClearTarget();
            OnTargetCancel(from, type);
            OnTargetFinish(from);
        }

        public void Invoke(Mobile from, object targeted)
        {
            from.ClearTarget();
            OnTarget(from, targeted);
            OnTargetFinish(from);
        }

        protected virtual void OnTarget(Mobile from, object targeted) { }

        protected virtual void OnTargetCancel(Mobile from, TargetCancelType cancelType) { }

        protected virtual void OnTargetFinish(Mobile from) { }

        protected virtual void OnTargetOutOfRange(Mobile from, object targeted) { }

        protected virtual void OnTargetOutOfLOS(Mobile from, object targeted) { }

        protected virtual void OnTargetNotAccessible(Mobile from, object targeted) { }

        protected virtual void OnNonlocalTarget(Mobile from, object targeted) { }

        protected virtual void OnCantSeeTarget(Mobile from, object targeted) { }
    }

    internal class CallbackTarget : Target
    {
        private readonly TargetCallback m_Callback;

        public CallbackTarget(int range, bool allowGround, TargetFlags flags, TargetCallback callback)
            : base(range, allowGround, flags)
        {
            m_Callback = callback;
        }

        protected override void OnTarget(Mobile from, object targeted) => m_Callback(from, targeted);
    }

    public class LandTarget : IPoint3D
    {
        public Point3D Location { get; }
        public int X => Location.X;
        public int Y => Location.Y;
        public int Z => Location.Z;
        public int TileID => 0;

        public LandTarget(Point3D location, Map map)
        {
            Location = location;
        }
    }

    public class StaticTarget : IPoint3D
    {
        public Point3D Location { get; }
        public int X => Location.X;
        public int Y => Location.Y;
        public int Z => Location.Z;
        public int ItemID { get; }

        public StaticTarget(Point3D location, int itemID)
        {
            Location = location;
            ItemID = itemID;
        }
    }
}

namespace Server.Prompts
{
    public abstract class Prompt
    {
        public virtual int MessageCliloc => 1042971;

        protected Prompt() { }

        protected Prompt(IEntity sender, string args = "") { }

        public virtual void OnResponse(Mobile from, string text) { }

        public virtual void OnCancel(Mobile from) { }
    }

    internal class CallbackPrompt : Prompt
    {
        private readonly PromptCallback m_Callback;

        public CallbackPrompt(PromptCallback callback)
        {
            m_Callback = callback;
        }

        public override void OnResponse(Mobile from, string text) => m_Callback(from, text);
    }
}

namespace Server.ContextMenus
{
    public class ContextMenu
    {
        public Mobile From { get; }
        public object Target { get; }

        public ContextMenu(Mobile from, object target)
        {
            From = from;
            Target = target;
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
}
