using System;
using System.Collections.Generic;
using Server.Commands;
using Server.Network;

namespace Server
{
    // What a player does with the mouse and the keyboard.
    public partial class Mobile
    {
        internal const int ViewRange = 18;
        internal const int HandRange = 2;

        private const int HearingRange = 15;

        public Item Holding { get; set; }
        public long NextActionTime { get; set; }
        public long NextSkillTime { get; set; }

        internal bool Reaches(IPoint3D p, int range) =>
            (!(p is IEntity) || ((IEntity)p).Map == Map) &&
            InRange(p is Item ? ((Item)p).GetWorldLocation() : p, range);

        internal bool HasInView(IEntity e) => e != null && CanSee(e) && Reaches(e, ViewRange);

        private bool MayHandle(Item item) =>
            item.IsAccessibleTo(this) && (!(item.RootParent is Mobile) || item.RootParent == this || IsStaff());

        public virtual void Use(Item item)
        {
            if (item == null)
            {
                return;
            }

            if (!Reaches(item, ViewRange))
            {
                item.OnDoubleClickOutOfRange(this);
            }
            else if (!CanSee(item))
            {
                item.OnDoubleClickCantSee(this);
            }
            else if (!MayHandle(item))
            {
                item.OnDoubleClickNotAccessible(this);
            }
            else if (!CheckAlive(false))
            {
                item.OnDoubleClickDead(this);
            }
            else
            {
                item.OnDoubleClick(this);
            }
        }

        public virtual void Use(Mobile m)
        {
            if (!HasInView(m))
            {
                return;
            }

            if (Alive)
            {
                m.OnDoubleClick(this);
            }
            else
            {
                m.OnDoubleClickDead(this);
            }
        }

        public virtual void Attack(IDamageable e)
        {
            if (e != this && HasInView(e))
            {
                Combatant = e;
                OnCombatantChange();
            }
        }

        internal void Lift(Item item, int amount)
        {
            if (item == null || Holding != null)
            {
                Send(new RefuseLift(item == null ? RefuseLift.Unspecified : RefuseLift.AreHolding));
            }
            else if (!IsStaff() && !Reaches(item, HandRange))
            {
                Send(new RefuseLift(RefuseLift.OutOfRange));
            }
            else if (!CanSee(item))
            {
                Send(new RefuseLift(RefuseLift.OutOfSight));
            }
            else if (!item.VerifyMove(this) || !MayHandle(item) || !CheckAlive())
            {
                Send(new RefuseLift(RefuseLift.CannotLift));
            }
            else if (!item.OnDragLift(this))
            {
                Send(new RefuseLift(RefuseLift.Unspecified));
            }
            else
            {
                LiftItemDupe(item, Math.Max(amount, 1));
                item.PickUp();
                Holding = item;
                SendSound(item.GetLiftSound(this));
            }
        }

        // This leaves a pile with only some amount, and returns a new pile with the rest, in the same place.
        public static Item LiftItemDupe(Item oldItem, int amount)
        {
            if (amount >= oldItem.Amount)
            {
                return null;
            }

            Item rest = (Item)Activator.CreateInstance(oldItem.GetType());

            rest.ItemID = oldItem.ItemID;
            rest.Hue = oldItem.Hue;
            rest.Name = oldItem.Name;
            rest.LootType = oldItem.LootType;
            rest.Amount = oldItem.Amount - amount;
            rest.MoveToWorld(oldItem.Location, oldItem.Map);
            (oldItem.Parent as Item)?.AddItem(rest);
            oldItem.Amount = amount;
            oldItem.OnAfterDuped(rest);
            return rest;
        }

        internal void DropHeld(IEntity onto, Point3D p)
        {
            LetGo(
                item => onto is Mobile ? item.DropToMobile(this, (Mobile)onto, p)
                    : onto is Item ? MayHandle((Item)onto) && item.DropToItem(this, (Item)onto, p)
                    : item.DropToWorld(this, p));
        }

        internal void EquipHeld(Mobile wearer) =>
            LetGo(item => (wearer == this || IsStaff()) && wearer.EquipItem(item));

        private void LetGo(Predicate<Item> place)
        {
            Item item = Holding;

            Holding = null;

            if (item != null && !item.Deleted && !place(item) && !item.Deleted)
            {
                item.Bounce(this);
            }
        }

        public virtual bool Move(Direction d)
        {
            d &= Direction.Mask;

            if (d != (Direction & Direction.Mask))
            {
                Direction = d;
                return true;
            }

            if (Frozen || Paralyzed)
            {
                SendLocalizedMessage(500111);
                return false;
            }

            int dx = d == Direction.North || d == Direction.South ? 0 : d < Direction.South ? 1 : -1;
            int dy = d == Direction.East || d == Direction.West ? 0 : d > Direction.East && d < Direction.West ? 1 : -1;
            Point3D from = Location;
            Point3D to = new Point3D(X + dx, Y + dy, Z);

            if (CantWalk || !Map.CanSpawnMobile(to) || !ItemsAt(from).TrueForAll(item => item.OnMoveOff(this)) ||
                !ItemsAt(to).TrueForAll(item => item.OnMoveOver(this)))
            {
                return false;
            }

            EventSink.InvokeMovement(new MovementEventArgs(this, d));
            Location = to;
            TellOfMovement(from);
            return true;
        }

        private List<Item> ItemsAt(Point3D p) => new List<Item>(Map.GetItemsInRange(p, 0));

        private void TellOfMovement(Point3D from)
        {
            foreach (Mobile other in GetMobilesInRange(ViewRange))
            {
                if (other != this)
                {
                    other.OnMovement(this, from);
                }
            }

            foreach (Item item in GetItemsInRange(ViewRange))
            {
                if (item.HandlesOnMovement)
                {
                    item.OnMovement(this, from);
                }
            }
        }

        public virtual void DoSpeech(string text, int[] keywords, MessageType type, int hue)
        {
            if (CommandSystem.Handle(this, text))
            {
                return;
            }

            SpeechEventArgs e = new SpeechEventArgs(this, text, type, hue, keywords);

            EventSink.InvokeSpeech(e);

            if (Squelched)
            {
                SendLocalizedMessage(500168);
            }
            else if (!e.Blocked)
            {
                RevealingAction();
                PublicOverheadMessage(type, hue, false, e.Speech);
                TellOfSpeech(e);
            }
        }

        private void TellOfSpeech(SpeechEventArgs e)
        {
            foreach (Mobile listener in GetMobilesInRange(HearingRange))
            {
                if (listener.HandlesOnSpeech(this))
                {
                    listener.OnSpeech(e);
                }
            }

            foreach (Item item in new List<Item>(World.Items.Values))
            {
                if (item.HandlesOnSpeech && Reaches(item, HearingRange))
                {
                    item.OnSpeech(e);
                }
            }
        }
    }
}
