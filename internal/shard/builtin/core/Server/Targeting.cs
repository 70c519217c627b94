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
        private static int s_Made;

        private Timer m_Timeout;

        public int TargetID { get; } = ++s_Made;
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

        public static void Cancel(Mobile m)
        {
            m.Send(new Network.Cursor(null));
            m.Target?.Cancel(m, TargetCancelType.Canceled);
        }

        public void BeginTimeout(Mobile from, TimeSpan delay)
        {
            CancelTimeout();
            m_Timeout = Timer.DelayCall(delay, () => Timeout(from));
        }

        public void CancelTimeout() => m_Timeout?.Stop();

        public void Timeout(Mobile from)
        {
            if (from.Target == this)
            {
                from.Send(new Network.Cursor(null));
                Cancel(from, TargetCancelType.Timeout);
            }
        }

        public void Cancel(Mobile from, TargetCancelType type)
        {
            CancelTimeout();
            from.ClearTarget();
            OnTargetCancel(from, type);
            OnTargetFinish(from);
        }

        public void Invoke(Mobile from, object targeted)
        {
            Item item = targeted as Item;

            CancelTimeout();
            from.ClearTarget();

            if (!AllowNonlocal && item?.RootParent is Mobile && item.RootParent != from && from.IsPlayer())
            {
                OnNonlocalTarget(from, targeted);
            }
            else if (Range >= 0 && targeted is IPoint3D && !from.Reaches((IPoint3D)targeted, Range))
            {
                OnTargetOutOfRange(from, targeted);
            }
            else if (!from.CanSee(targeted))
            {
                OnCantSeeTarget(from, targeted);
            }
            else if (item != null && !item.IsAccessibleTo(from))
            {
                OnTargetNotAccessible(from, targeted);
            }
            else
            {
                OnTarget(from, targeted);
            }

            OnTargetFinish(from);
        }

        protected virtual void OnTarget(Mobile from, object targeted) { }

        protected virtual void OnTargetCancel(Mobile from, TargetCancelType cancelType) { }

        protected virtual void OnTargetFinish(Mobile from) { }

        protected virtual void OnTargetOutOfRange(Mobile from, object targeted) => from.SendLocalizedMessage(500446);

        protected virtual void OnTargetOutOfLOS(Mobile from, object targeted) { }

        protected virtual void OnTargetNotAccessible(Mobile from, object targeted) => from.SendLocalizedMessage(500447);

        protected virtual void OnNonlocalTarget(Mobile from, object targeted) => from.SendLocalizedMessage(500447);

        protected virtual void OnCantSeeTarget(Mobile from, object targeted) => from.SendLocalizedMessage(500237);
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
        public int TileID => 3;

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
        private const int NoMessage = 1042971;

        private static int s_Made;

        public int TypeId { get; } = ++s_Made;
        public IEntity Sender { get; }
        public string MessageArgs { get; } = "";
        public virtual int MessageCliloc => NoMessage;
        public virtual int MessageHue => 0;

        protected Prompt() { }

        protected Prompt(IEntity sender, string args = "")
        {
            Sender = sender;
            MessageArgs = args;
        }

        public void SendTo(Mobile m)
        {
            if (MessageCliloc != NoMessage || MessageArgs != "")
            {
                m.SendLocalizedMessage(MessageCliloc, MessageArgs, MessageHue);
            }

            m.Send(new Network.TextRequest(m, TypeId));
        }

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
