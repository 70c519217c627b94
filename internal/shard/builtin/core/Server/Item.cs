using System;
using System.Collections.Generic;
using Server.ContextMenus;
using Server.Items;
using Server.Network;

namespace Server
{
    public enum Layer : byte
    {
        Invalid,
        OneHanded,
        TwoHanded,
        Shoes,
        Pants,
        Shirt,
        Helm,
        Gloves,
        Ring,
        Talisman,
        Neck,
        Hair,
        Waist,
        InnerTorso,
        Bracelet,
        Face,
        FacialHair,
        MiddleTorso,
        Earrings,
        Arms,
        Cloak,
        Backpack,
        OuterTorso,
        OuterLegs,
        InnerLegs,
        Mount,
        ShopBuy,
        ShopResale,
        ShopSell,
        Bank,
        FirstValid = 1,
        LastUserValid = 0x18,
    }

    public enum LootType : byte
    {
        Regular,
        Newbied,
        Blessed,
        Cursed,
    }

    public enum LightType
    {
        Circle225 = 1,
        Circle150 = 2,
        Circle300 = 29,
        Empty = 55,
    }

    public partial class Item : IEntity
    {
        private string m_Name;
        private double m_Weight = -1;
        private Point3D m_Location;
        private Map m_Map = Map.Internal;

        public Serial Serial { get; }
        [CommandProperty(AccessLevel.GameMaster)] public virtual int ItemID { get; set; }
        [CommandProperty(AccessLevel.GameMaster)] public virtual int Hue { get; set; }
        public virtual Layer Layer { get; set; }
        [CommandProperty(AccessLevel.GameMaster)] public int Amount { get; set; } = 1;
        public bool Stackable { get; set; }
        [CommandProperty(AccessLevel.GameMaster)] public bool Movable { get; set; } = true;
        [CommandProperty(AccessLevel.GameMaster)] public bool Visible { get; set; } = true;
        public bool Deleted { get; private set; }
        public bool Insured { get; set; }
        public bool QuestItem { get; set; }
        public bool IsLockedDown { get; set; }
        public bool IsSecure { get; set; }
        [CommandProperty(AccessLevel.GameMaster)] public LootType LootType { get; set; }
        public LightType Light { get; set; }
        public Direction Direction { get; set; }
        public Mobile BlessedFor { get; set; }

        [CommandProperty(AccessLevel.GameMaster)]
        public string Name
        {
            get => m_Name ?? DefaultName;
            set => m_Name = value;
        }

        public virtual string DefaultName => null;
        public virtual int LabelNumber => ItemID < 0x4000 ? 1020000 + ItemID : 1078872 + ItemID;
        public ItemData ItemData => TileData.ItemTable[ItemID & TileData.MaxItemValue];

        [CommandProperty(AccessLevel.GameMaster)]
        public double Weight
        {
            get => m_Weight < 0 ? DefaultWeight : m_Weight;
            set => m_Weight = value;
        }

        public virtual double DefaultWeight => ItemData.Weight == 0 || ItemData.Weight == 255 ? 1 : ItemData.Weight;

        public virtual bool Decays => Movable && Visible;
        public virtual TimeSpan DecayTime => TimeSpan.FromHours(1);
        public virtual bool DisplayLootType => true;
        public virtual bool DisplayWeight => Movable;
        public virtual bool ForceShowProperties => false;
        public virtual bool HandlesOnMovement => false;
        public virtual bool HandlesOnSpeech => false;
        public virtual bool IsArtifact => false;
        public virtual bool Nontransferable => QuestItem;

        public virtual Point3D Location
        {
            get => m_Location;
            set
            {
                Point3D old = m_Location;

                m_Location = value;

                if (old != value)
                {
                    OnLocationChange(old);
                }
            }
        }

        public Map Map
        {
            get => m_Map;
            set
            {
                if (m_Map == value)
                {
                    return;
                }

                m_Map = value;

                foreach (Item item in Items)
                {
                    item.Map = value;
                }

                OnMapChange();
            }
        }

        public int X
        {
            get => Location.X;
            set => Location = new Point3D(value, Y, Z);
        }

        public int Y
        {
            get => Location.Y;
            set => Location = new Point3D(X, value, Z);
        }

        public int Z
        {
            get => Location.Z;
            set => Location = new Point3D(X, Y, value);
        }

        public object Parent { get; set; }

        public object RootParent =>
            Parent is Item && ((Item)Parent).Parent != null ? ((Item)Parent).RootParent : Parent;

        public IEntity RootParentEntity => (IEntity)RootParent;
        public List<Item> Items { get; } = new List<Item>();

        public Item() : this(0) { }

        public Item(int itemID) : this(Serial.NewItem)
        {
            ItemID = itemID;
        }

        public Item(Serial serial)
        {
            Serial = serial;
            World.Items[serial] = this;
        }

        public virtual void Serialize(GenericWriter writer) => BuiltInFields.Write(writer, this);

        public virtual void Deserialize(GenericReader reader) => BuiltInFields.Read(reader, this);

        public Point3D GetWorldLocation() => Parent == null ? Location : RootParentEntity.Location;

        public bool IsChildOf(object o) =>
            Parent != null && (Parent == o || Parent is Item && ((Item)Parent).IsChildOf(o));

        public virtual bool IsAccessibleTo(Mobile check) => true;

        public IPooledEnumerable<Mobile> GetMobilesInRange(int range) =>
            new Nearby<Mobile>(World.Mobiles.Values, Map, GetWorldLocation(), range);

        public IPooledEnumerable<Item> GetItemsInRange(int range) =>
            new Nearby<Item>(World.Items.Values, Map, GetWorldLocation(), range);

        public void Internalize() => MoveToWorld(Point3D.Zero, Map.Internal);

        public void MoveToWorld(Point3D location) => MoveToWorld(location, Map);

        public void MoveToWorld(Point3D location, Map map)
        {
            LeaveParent();
            Location = location;
            Map = map;
        }

        public virtual void AddItem(Item item) => item?.JoinParent(this, Items);

        public virtual void RemoveItem(Item item)
        {
            if (item.Parent == this)
            {
                item.LeaveParent();
            }
        }

        internal void JoinParent(IEntity parent, List<Item> siblings)
        {
            LeaveParent();
            Parent = parent;
            Map = parent.Map;
            siblings.Add(this);
            OnAdded(parent);
        }

        internal void LeaveParent()
        {
            object parent = Parent;

            if (parent == null)
            {
                return;
            }

            (parent is Item ? ((Item)parent).Items : ((Mobile)parent).Items).Remove(this);
            Parent = null;
            OnRemoved(parent);
        }

        public virtual void Consume() => Consume(1);

        public virtual void Consume(int amount)
        {
            Amount -= amount;

            if (Amount <= 0)
            {
                Delete();
            }
        }

        public virtual void Delete()
        {
            if (Deleted)
            {
                return;
            }

            OnDelete();

            foreach (Item child in Items.ToArray())
            {
                child.Delete();
            }

            Deleted = true;
            Internalize();
            World.Items.Remove(Serial);
            OnAfterDelete();
        }

        public void LabelTo(Mobile to, string text) =>
            to.Send(new UnicodeMessage(Serial, ItemID, MessageType.Label, 0x3B2, 3, "ENU", "", text));

        public void LabelTo(Mobile to, string format, params object[] args) => LabelTo(to, string.Format(format, args));

        public void LabelTo(Mobile to, int number, string args = "") =>
            to.Send(new MessageLocalized(Serial, ItemID, MessageType.Label, 0x3B2, 3, number, "", args));

        public void SendLocalizedMessageTo(Mobile to, int number, string args = "") => LabelTo(to, number, args);

        public void PublicOverheadMessage(MessageType type, int hue, bool ascii, string text) =>
            Mobile.SendToViewers(this, new UnicodeMessage(Serial, ItemID, type, hue, 3, "ENU", Name, text));

        public void PublicOverheadMessage(MessageType type, int hue, int number, string args = "") =>
            Mobile.SendToViewers(this, new MessageLocalized(Serial, ItemID, type, hue, 3, number, Name, args));

        public virtual void GetContextMenuEntries(Mobile from, List<ContextMenuEntry> list) { }

        public virtual void OnDoubleClick(Mobile from) { }

        public virtual void OnDoubleClickDead(Mobile from) =>
            from.LocalOverheadMessage(MessageType.Regular, 0x3B2, 1019048);

        public virtual void OnDoubleClickOutOfRange(Mobile from) { }

        public virtual void OnDoubleClickCantSee(Mobile from) { }

        public virtual void OnDoubleClickNotAccessible(Mobile from) => from.SendLocalizedMessage(500447);

        public virtual void OnSingleClick(Mobile from)
        {
            if (Name == null)
            {
                LabelTo(from, LabelNumber);
            }
            else
            {
                LabelTo(from, Name);
            }
        }

        public virtual void OnAdded(object parent) { }

        public virtual void OnRemoved(object parent) { }

        public virtual void OnDelete() { }

        public virtual void OnAfterDelete() { }

        public virtual void OnAfterDuped(Item newItem) { }

        public virtual void OnMapChange() { }

        public virtual void OnLocationChange(Point3D oldLocation) { }

        public virtual void OnMovement(Mobile m, Point3D oldLocation) { }

        public virtual void OnSpeech(SpeechEventArgs e) { }

        public virtual bool OnMoveOver(Mobile m) => true;

        public virtual bool OnMoveOff(Mobile m) => true;

        public virtual bool OnEquip(Mobile from) => true;

        public virtual bool CanEquip(Mobile m) => Layer != Layer.Invalid && m.FindItemOnLayer(Layer) == null;

        public override string ToString() => "0x" + Serial.Value.ToString("X") + " \"" + GetType().Name + "\"";
    }
}
