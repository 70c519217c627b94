using System;
using System.Collections.Generic;
using Server.ContextMenus;
using Server.Items;

namespace Server
{
    public enum ResistanceType { Physical, Fire, Cold, Poison, Energy }

    [Flags]
    public enum StatType { Str = 1, Dex = 2, Int = 4, All = 7 }

    public class StatMod
    {
        public StatType Type { get; }
        public string Name { get; }
        public int Offset { get; }

        public StatMod(StatType type, string name, int offset, TimeSpan duration) { Type = type; Name = name; Offset = offset; }
    }

    public partial class Mobile : IDamageable
    {
        private readonly List<object> m_Actions = new List<object>();
        private int m_Hits, m_Stam, m_Mana;
        private Body m_Body;

        public Serial Serial { get; }
        public bool Deleted { get; private set; }
        public DateTime CreationTime { get; } = DateTime.UtcNow;
        public Accounting.IAccount Account { get; set; }
        public AccessLevel AccessLevel { get; set; }
        public bool Player { get; set; }

        public virtual string Name { get { return NameMod ?? RawName; } set { RawName = value; } }
        public string RawName { get; set; }
        public string NameMod { get; set; }
        public string Title { get; set; }
        public Guilds.BaseGuild Guild { get; set; }
        public string GuildTitle { get; set; }
        public string Profile { get; set; }
        public string Language { get; set; }
        public bool Female { get; set; }
        public Race Race { get; set; } = Race.Human;
        public Body Body { get { return IsBodyMod ? BodyMod : m_Body; } set { m_Body = value; } }
        public int BodyValue { get { return Body.BodyID; } set { Body = value; } }
        public Body BodyMod { get; set; }
        public bool IsBodyMod => BodyMod.BodyID != 0;
        public virtual int Hue { get; set; }
        public int HueMod { get; set; } = -1;
        public int NameHue { get; set; } = -1;
        public int SolidHueOverride { get; set; } = -1;
        public int SpeechHue { get; set; }
        public int EmoteHue { get; set; }
        public int HairItemID { get; set; }
        public int HairHue { get; set; }
        public int FacialHairItemID { get; set; }
        public int FacialHairHue { get; set; }
        public int BaseSoundID { get; set; }

        public virtual bool Alive => !Deleted && !(Player && m_Body.IsGhost);
        public bool Blessed { get; set; }
        public bool Hidden { get; set; }
        public bool Frozen { get; set; }
        public bool Paralyzed { get; set; }
        public bool Squelched { get; set; }
        public bool Warmode { get; set; }
        public bool CantWalk { get; set; }
        public bool CanSwim { get; set; }
        public bool Flying { get; set; }
        public bool Mounted => FindItemOnLayer(Layer.Mount) != null;
        public virtual bool Criminal { get; set; }
        public virtual bool Murderer => Kills >= 5;
        public virtual bool ClickTitle => true;
        public virtual bool ShowFameTitle => true;
        public Poison Poison { get; set; }
        public bool Poisoned => Poison != null;
        public virtual IDamageable Combatant { get; set; }
        public Mobile LastKiller { get; set; }

        public int Fame { get; set; }
        public virtual int Karma { get; set; }
        public int Kills { get; set; }
        public int ShortTermMurders { get; set; }
        public int Hunger { get; set; }
        public int Thirst { get; set; }
        public int TithingPoints { get; set; }
        public int Followers { get; set; }
        public int FollowersMax { get; set; } = 5;
        public int VirtualArmor { get; set; }
        public virtual int Luck => 0;
        public virtual int PhysicalResistance => GetResistance(ResistanceType.Physical);
        public virtual int FireResistance => GetResistance(ResistanceType.Fire);
        public virtual int ColdResistance => GetResistance(ResistanceType.Cold);
        public virtual int PoisonResistance => GetResistance(ResistanceType.Poison);
        public virtual int EnergyResistance => GetResistance(ResistanceType.Energy);

        public Skills Skills { get; }
        public int SkillsTotal => Skills.Total;
        public int SkillsCap { get { return Skills.Cap; } set { Skills.Cap = value; } }

        public List<StatMod> StatMods { get; } = new List<StatMod>();
        public int StatCap { get; set; } = 225;
        public int RawStr { get; set; }
        public int RawDex { get; set; }
        public int RawInt { get; set; }
        public int RawStatTotal => RawStr + RawDex + RawInt;
        public virtual int Str { get { return Math.Max(RawStr + GetStatOffset(StatType.Str), 1); } set { RawStr = value; } }
        public virtual int Dex { get { return Math.Max(RawDex + GetStatOffset(StatType.Dex), 1); } set { RawDex = value; } }
        public virtual int Int { get { return Math.Max(RawInt + GetStatOffset(StatType.Int), 1); } set { RawInt = value; } }
        public virtual int HitsMax => 50 + Str / 2;
        public virtual int StamMax => Dex;
        public virtual int ManaMax => Int;
        public int Hits { get { return m_Hits; } set { m_Hits = Math.Max(0, Math.Min(value, HitsMax)); } }
        public int Stam { get { return m_Stam; } set { m_Stam = Math.Max(0, Math.Min(value, StamMax)); } }
        public int Mana { get { return m_Mana; } set { m_Mana = Math.Max(0, Math.Min(value, ManaMax)); } }

        public Point3D Location { get; set; }

        private Map m_Map = Map.Internal;

        public Map Map
        {
            get { return m_Map; }
            set
            {
                m_Map = value;

                foreach (Item item in Items)
                    item.Map = value;
            }
        }

        public Direction Direction { get; set; }
        public Region Region => Region.Find(Location, Map);
        public int X { get { return Location.X; } set { Location = new Point3D(value, Y, Z); } }
        public int Y { get { return Location.Y; } set { Location = new Point3D(X, value, Z); } }
        public int Z { get { return Location.Z; } set { Location = new Point3D(X, Y, value); } }

        public List<Item> Items { get; } = new List<Item>();
        public Container Backpack => FindItemOnLayer(Layer.Backpack) as Container;

        public BankBox BankBox
        {
            get
            {
                if (FindBankNoCreate() == null)
                    AddItem(new BankBox(this));

                return FindBankNoCreate();
            }
        }

        public Mobile() : this(Serial.NewMobile) { }

        public Mobile(Serial serial)
        {
            Serial = serial;
            Skills = new Skills(this);
            World.Mobiles[serial] = this;
        }

        public virtual void Serialize(GenericWriter writer) { }
        public virtual void Deserialize(GenericReader reader) { }

        public bool IsPlayer() => AccessLevel <= AccessLevel.VIP;
        public bool IsStaff() => AccessLevel >= AccessLevel.Counselor;

        public void InitStats(int str, int dex, int intel)
        {
            RawStr = str; RawDex = dex; RawInt = intel;
            Hits = HitsMax; Stam = StamMax; Mana = ManaMax;
        }

        public StatMod GetStatMod(string name) => StatMods.Find(mod => mod.Name == name);
        public bool RemoveStatMod(string name) => StatMods.Remove(GetStatMod(name));

        public void AddStatMod(StatMod mod)
        {
            RemoveStatMod(mod.Name);
            StatMods.Add(mod);
        }

        public int GetStatOffset(StatType type)
        {
            int offset = 0;

            foreach (StatMod mod in StatMods)
                offset += (mod.Type & type) != 0 ? mod.Offset : 0;

            return offset;
        }

        public virtual int GetResistance(ResistanceType type) => 0;

        public bool CheckSkill(SkillName skill, double chance) => chance >= Utility.RandomDouble();
        public bool CheckSkill(SkillName skill, double minSkill, double maxSkill) => CheckSkill(skill, (Skills[skill].Value - minSkill) / (maxSkill - minSkill));
        public bool CheckTargetSkill(SkillName skill, object target, double minSkill, double maxSkill) => CheckSkill(skill, minSkill, maxSkill);

        public bool CanBeginAction(object toLock) => !m_Actions.Contains(toLock);
        public void EndAction(object toLock) => m_Actions.Remove(toLock);

        public bool BeginAction(object toLock)
        {
            bool free = CanBeginAction(toLock);

            if (free)
                m_Actions.Add(toLock);

            return free;
        }

        public Item FindItemOnLayer(Layer layer) => Items.Find(item => item.Layer == layer);
        public BankBox FindBankNoCreate() => FindItemOnLayer(Layer.Bank) as BankBox;
        public void AddItem(Item item) => item?.JoinParent(this, Items);
        public bool PlaceInBackpack(Item item) => Backpack != null && Backpack.TryDropItem(this, item, false);

        public void RemoveItem(Item item)
        {
            if (item != null && item.Parent == this)
                item.LeaveParent();
        }

        public virtual bool EquipItem(Item item)
        {
            bool worn = item != null && item.CanEquip(this) && item.OnEquip(this);

            if (worn)
                AddItem(item);

            return worn;
        }

        public bool AddToBackpack(Item item)
        {
            bool placed = PlaceInBackpack(item);

            if (!placed)
                item.MoveToWorld(Location, Map);

            return placed;
        }

        public virtual void MoveToWorld(Point3D newLocation, Map map) { Location = newLocation; Map = map; }
        public void Internalize() { Map = Map.Internal; }
        public bool InRange(IPoint2D p, int range) => Utility.InRange(Location, p, range);
        public bool InLOS(object target) => true;
        public virtual bool CanSee(object o) => !(o is Mobile && o != this && ((Mobile)o).Hidden) && !(o is Item && !((Item)o).Visible);
        public double GetDistanceToSqrt(IPoint2D p) => Math.Sqrt((X - p.X) * (X - p.X) + (Y - p.Y) * (Y - p.Y));
        public IPooledEnumerable<Mobile> GetMobilesInRange(int range) => new Nearby<Mobile>(World.Mobiles.Values, Map, Location, range);
        public IPooledEnumerable<Item> GetItemsInRange(int range) => new Nearby<Item>(World.Items.Values, Map, Location, range);

        public bool CheckAlive(bool message = true)
        {
            if (!Alive && message)
                SendLocalizedMessage(1019048);

            return Alive;
        }

        public virtual void RevealingAction() { Hidden = false; }
        public void Freeze(TimeSpan duration) { Frozen = true; }
        public void Paralyze(TimeSpan duration) { Paralyzed = true; }
        public void ApplyPoison(Mobile from, Poison poison) { Poison = poison; }
        public bool CurePoison(Mobile from) { Poison = null; return true; }
        public void Heal(int amount, Mobile from = null) { Hits += amount; }
        public virtual bool CanBeHarmful(IDamageable target, bool message = true) => target != null && target.Alive && Alive;
        public virtual bool CanBeBeneficial(Mobile target, bool message = true) => target != null && target.Alive && Alive;
        public virtual bool HarmfulCheck(IDamageable target) => CanBeHarmful(target);
        public virtual void DoHarmful(IDamageable target, bool indirect = false) { }
        public virtual void DoBeneficial(Mobile target) { }
        public virtual void AggressiveAction(Mobile aggressor, bool criminal) { }

        public virtual int Damage(int amount, Mobile from = null)
        {
            bool fatal = amount > Hits;

            OnDamage(amount, from, fatal);
            Hits -= amount;

            if (fatal)
                Kill();

            return amount;
        }

        public virtual void Kill()
        {
            if (!Alive || Blessed || !OnBeforeDeath())
                return;

            Hits = 0;
            OnDeath(new Container(0x2006));

            if (Player)
                Body = Female ? 403 : 402;
            else
                Delete();
        }

        public virtual void Resurrect()
        {
            if (Alive)
                return;

            Body = Female ? Race.FemaleBody : Race.MaleBody;
            Hits = 10;
        }

        public virtual void Delete()
        {
            if (Deleted)
                return;

            OnDelete();
            Deleted = true;
            Internalize();
            World.Mobiles.Remove(Serial);
            OnAfterDelete();
        }

        public virtual int GetAngerSound() => SoundAt(0);
        public virtual int GetIdleSound() => SoundAt(1);
        public virtual int GetAttackSound() => SoundAt(2);
        public virtual int GetHurtSound() => SoundAt(3);
        public virtual int GetDeathSound() => SoundAt(4);

        private int SoundAt(int offset) => BaseSoundID == 0 ? -1 : BaseSoundID + offset;

        public void InvalidateProperties() { }
        public virtual void GetProperties(ObjectPropertyList list) => AddNameProperties(list);
        public virtual void AddNameProperties(ObjectPropertyList list) => list.Add(Name ?? "");
        public virtual void GetContextMenuEntries(Mobile from, List<ContextMenuEntry> list) { }
        public virtual void DisplayPaperdollTo(Mobile to) { }

        public virtual void OnDoubleClick(Mobile from) { }
        public virtual void OnSingleClick(Mobile from) { }
        public virtual bool OnDragDrop(Mobile from, Item dropped) => false;
        public virtual bool HandlesOnSpeech(Mobile from) => false;
        public virtual void OnSpeech(SpeechEventArgs e) { }
        public virtual void OnMovement(Mobile m, Point3D oldLocation) { }
        public virtual void OnCombatantChange() { }
        public virtual void OnDamage(int amount, Mobile from, bool willKill) { }
        public virtual bool OnBeforeDeath() => true;
        public virtual void OnDeath(Container c) { }
        public virtual void OnAfterSpawn() { }
        public virtual void OnDelete() { }
        public virtual void OnAfterDelete() { }

        public override string ToString() => "0x" + Serial.Value.ToString("X") + " \"" + Name + "\"";
    }
}
