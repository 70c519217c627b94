using System;
using System.Collections.Generic;
using Server.Accounting;
using Server.Guilds;
using Server.Items;
using Server.Network;

namespace Server
{
    public struct Serial
    {
        public int Value { get; private set; }
        public static implicit operator Serial(int value) => new Serial { Value = value };
    }

    public struct Body
    {
        public readonly int BodyID;
        public static implicit operator Body(int id) => default(Body);
    }

    public interface IEntity
    {
        Serial Serial { get; }
        Point3D Location { get; }
        Map Map { get; }
        bool Deleted { get; }
        string Name { get; set; }
        int Hue { get; set; }
        void Delete();
    }

    public interface ISpawner { }

    public interface IWeapon
    {
        void GetStatusDamage(Mobile from, out int min, out int max);
    }

    public class Item : IEntity
    {
        public Serial Serial { get; set; }
        public Point3D Location { get; }
        public Map Map { get; }
        public bool Deleted { get; }
        public string Name { get; set; }
        public int Hue { get; set; }
        public int ItemID, Amount;
        public bool Movable;
        public readonly bool IsLockedDown, IsSecure;
        public readonly int LabelNumber;
        public readonly Layer Layer;
        public readonly ItemData ItemData;
        public readonly object Parent, RootParent;
        public readonly List<Item> Items;
        public void Delete() { }
        public void MoveToWorld(Point3D location, Map map) { }
    }

    public class Mobile : IEntity
    {
        public static readonly bool FwdEnabled;
        public Mobile() { }
        public Mobile(Serial serial) { Serial = serial; }
        public Serial Serial { get; set; }
        public Point3D Location { get; }
        public Map Map { get; }
        public bool Deleted { get; }
        public string Name { get; set; }
        public int Hue { get; set; }
        public Body Body;
        public Direction Direction;
        public DateTime CreationTime;
        public bool Blessed, CantWalk;
        public int Hits, Stam, Mana, RawStr, RawDex, RawInt;
        public string RawName;
        public readonly string Title, GuildTitle;
        public bool Player, Hidden;
        public readonly bool Alive, Female;
        public readonly int Str, Dex, Int, HitsMax, StamMax, ManaMax, Fame, Karma, Kills;
        public readonly int PhysicalResistance, FireResistance, ColdResistance, PoisonResistance, EnergyResistance;
        public readonly int HairItemID, HairHue, FacialHairItemID, FacialHairHue;
        public AccessLevel AccessLevel;
        public IAccount Account;
        public readonly NetState NetState;
        public readonly Race Race;
        public readonly BaseGuild Guild;
        public readonly Skills Skills = new Skills();
        public readonly List<Item> Items = new List<Item>();
        public readonly Container Backpack;
        public readonly IWeapon Weapon;
        public void Delete() { }
        public void MoveToWorld(Point3D location, Map map) { }
        public void InitStats(int str, int dex, int intelligence) { }
        public void AddItem(Item item) { }
        public void Say(string text) { }
        public void SendMessage(string text) { }
        public void SendMessage(string format, params object[] arguments) { }
        public void SendMessage(int hue, string text) { }
        public void SendMessage(int hue, string format, params object[] arguments) { }
        public bool InRange(Mobile other, int range) => false;
        public Direction GetDirectionTo(Mobile other) => default(Direction);
        public virtual bool CanBeDamaged() => false;
        public virtual bool HandlesOnSpeech(Mobile from) => false;
        public virtual void OnMovement(Mobile mover, Point3D oldLocation) { }
        public virtual void OnSpeech(SpeechEventArgs e) { }
        public virtual void Serialize(GenericWriter writer) { }
        public virtual void Deserialize(GenericReader reader) { }
    }

    public class Race
    {
        public static readonly Race DefaultRace = new Race();
        public static readonly List<Race> AllRaces;
        public readonly string Name;
        public readonly int MaleBody, FemaleBody, MaleGhostBody, FemaleGhostBody;
        public int RandomSkinHue() => 0;
    }

    public class Skill
    {
        public readonly string Name;
        public readonly int BaseFixedPoint, Fixed, CapFixedPoint;
    }

    public class Skills
    {
        public readonly int Length;
        public Skill this[int index] => null;
    }
}

namespace Server.Guilds
{
    public class BaseGuild
    {
        public readonly string Name, Abbreviation;
    }
}

namespace Server.Accounting
{
    public interface IAccount
    {
        string Username { get; }
        AccessLevel AccessLevel { get; }
        double TotalCurrency { get; }
        int Length { get; }
        Mobile this[int slot] { get; }
    }

    public static class AccountGold
    {
        public static readonly int CurrencyThreshold;
    }
}
