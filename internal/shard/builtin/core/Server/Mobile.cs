using System;
using System.Collections.Generic;
using Server.Items;

namespace Server
{
    public partial class Mobile : IDamageable
    {
        private readonly List<object> m_Actions = new List<object>();
        private int m_Hits;
        private int m_Stam;
        private int m_Mana;
        private Body m_Body;

        public Serial Serial { get; }
        public bool Deleted { get; private set; }
        public DateTime CreationTime { get; } = DateTime.UtcNow;
        public Accounting.IAccount Account { get; set; }
        public AccessLevel AccessLevel { get; set; }

        public bool Player { get; set; }

        [CommandProperty(AccessLevel.GameMaster)]
        public virtual string Name
        {
            get => NameMod ?? RawName;
            set => RawName = value;
        }

        public string RawName { get; set; }
        public string NameMod { get; set; }
        [CommandProperty(AccessLevel.GameMaster)] public string Title { get; set; }
        public Guilds.BaseGuild Guild { get; set; }
        public string GuildTitle { get; set; }
        public string Profile { get; set; }
        public string Language { get; set; }
        [CommandProperty(AccessLevel.GameMaster)] public bool Female { get; set; }
        public Race Race { get; set; } = Race.Human;

        public Body Body
        {
            get => IsBodyMod ? BodyMod : m_Body;
            set => m_Body = value;
        }

        public int BodyValue
        {
            get => Body.BodyID;
            set => Body = value;
        }

        public Body BodyMod { get; set; }
        public bool IsBodyMod => BodyMod.BodyID != 0;
        [CommandProperty(AccessLevel.GameMaster)] public virtual int Hue { get; set; }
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
        [CommandProperty(AccessLevel.GameMaster)] public bool Blessed { get; set; }
        [CommandProperty(AccessLevel.GameMaster)] public bool Hidden { get; set; }
        [CommandProperty(AccessLevel.GameMaster)] public bool Frozen { get; set; }
        public bool Paralyzed { get; set; }
        public bool Squelched { get; set; }
        public bool Warmode { get; set; }
        public bool CantWalk { get; set; }
        public bool CanSwim { get; set; }
        public bool Flying { get; set; }
        public bool Mounted => FindItemOnLayer(Layer.Mount) != null;
        [CommandProperty(AccessLevel.GameMaster)] public virtual bool Criminal { get; set; }
        public virtual bool Murderer => Kills >= 5;
        public virtual bool ClickTitle => true;
        public virtual bool ShowFameTitle => true;
        public Poison Poison { get; set; }
        public bool Poisoned => Poison != null;
        public virtual IDamageable Combatant { get; set; }
        public Mobile LastKiller { get; set; }
        public Container Corpse { get; set; }

        [CommandProperty(AccessLevel.GameMaster)] public int Fame { get; set; }
        [CommandProperty(AccessLevel.GameMaster)] public virtual int Karma { get; set; }
        [CommandProperty(AccessLevel.GameMaster)] public int Kills { get; set; }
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

        public int SkillsCap
        {
            get => Skills.Cap;
            set => Skills.Cap = value;
        }

        public List<StatMod> StatMods { get; } = new List<StatMod>();
        public int StatCap { get; set; } = 225;
        [CommandProperty(AccessLevel.GameMaster)] public int RawStr { get; set; }
        [CommandProperty(AccessLevel.GameMaster)] public int RawDex { get; set; }
        [CommandProperty(AccessLevel.GameMaster)] public int RawInt { get; set; }
        public int RawStatTotal => RawStr + RawDex + RawInt;

        public virtual int Str
        {
            get => Math.Max(RawStr + GetStatOffset(StatType.Str), 1);
            set => RawStr = value;
        }

        public virtual int Dex
        {
            get => Math.Max(RawDex + GetStatOffset(StatType.Dex), 1);
            set => RawDex = value;
        }

        public virtual int Int
        {
            get => Math.Max(RawInt + GetStatOffset(StatType.Int), 1);
            set => RawInt = value;
        }

        public virtual int HitsMax => 50 + Str / 2;
        public virtual int StamMax => Dex;
        public virtual int ManaMax => Int;

        [CommandProperty(AccessLevel.GameMaster)]
        public int Hits
        {
            get => m_Hits;
            set => m_Hits = Math.Max(0, Math.Min(value, HitsMax));
        }

        [CommandProperty(AccessLevel.GameMaster)]
        public int Stam
        {
            get => m_Stam;
            set => m_Stam = Math.Max(0, Math.Min(value, StamMax));
        }

        [CommandProperty(AccessLevel.GameMaster)]
        public int Mana
        {
            get => m_Mana;
            set => m_Mana = Math.Max(0, Math.Min(value, ManaMax));
        }

        public Point3D Location { get; set; }

        private Map m_Map = Map.Internal;

        public Map Map
        {
            get => m_Map;
            set
            {
                m_Map = value;

                foreach (Item item in Items)
                {
                    item.Map = value;
                }
            }
        }

        public Direction Direction { get; set; }
        public Region Region => Region.Find(Location, Map);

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

        public List<Item> Items { get; } = new List<Item>();

        public Container Backpack => FindItemOnLayer(Layer.Backpack) as Container;

        public BankBox BankBox
        {
            get
            {
                if (FindBankNoCreate() == null)
                {
                    AddItem(new BankBox(this));
                }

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
    }
}
