// What the plugin needs of a shard's other scripts.
using System;
using System.Collections.Generic;

namespace Server.Accounting
{
    public class Account : IAccount
    {
        public string Username { get; set; }
        public AccessLevel AccessLevel { get; set; }
        public double TotalCurrency { get; }
        public int Length { get; }
        public Mobile this[int slot] => null;
        public readonly bool Banned;
        public readonly DateTime Created, LastLogin;
        public string GetTag(string name) => null;
        public void SetTag(string name, string value) { }
    }

    public static class Accounts
    {
        public static IAccount GetAccount(string name) => null;
        public static ICollection<IAccount> GetAccounts() => new IAccount[0];
    }
}

namespace Server.Misc
{
    public static class ServerList
    {
        public static readonly string ServerName;
    }

    public static class Titles
    {
        public static string ComputeTitle(Mobile beholder, Mobile beheld) => "The Kind " + beheld.Name;
        public static string GetSkillTitle(Mobile mobile) => null;
    }
}

namespace Server.Items
{
    public interface IAddon { }

    public class BaseMulti : Item { }

    public class Container : Item { }

    public class Gold : Item { }

    public class Robe : Item { }

    public class BankCheck : Item
    {
        public readonly int Worth;
    }

    public class Moongate : Item
    {
        public bool Dispellable;
        public Moongate(Point3D target, Map targetMap) { }
    }
}

namespace Server.Multis
{
    public enum DecayLevel { Greatly, IDOC, Collapsed }

    public class BaseHouse : Items.BaseMulti
    {
        public static readonly List<BaseHouse> AllHouses;
        public readonly DecayLevel DecayLevel;
        public readonly Item Sign;
        public readonly Mobile Owner;
    }
}

namespace Server.Mobiles
{
    public class BaseCreature : Mobile
    {
        public Point3D Home;
        public int RangeHome, HitsMaxSeed;
        public readonly int DamageMin, DamageMax;
        public readonly bool Controlled, IsStabled;
        public readonly Mobile ControlMaster;
        public Mobile GetMaster() => null;
        public void SetDamage(int min, int max) { }
    }

    public class PlayerVendor : Mobile
    {
        public static readonly List<PlayerVendor> PlayerVendors;
        public readonly Mobile Owner;
        public readonly string ShopName;
        public readonly int HoldGold, BankAccount;
        public readonly bool VendorSearch;
        public VendorItem GetVendorItem(Item item) => null;
    }

    public class VendorItem
    {
        public readonly Item Item;
        public readonly int Price;
        public readonly string Description;
        public readonly bool IsForSale;
    }

    public class TownCrierEntry
    {
        public DateTime ExpireTime;
        public readonly bool Expired;
        public TownCrierEntry(string[] lines, TimeSpan duration) { }
        public string[] Lines { get; }
    }

    public class GlobalTownCrierEntryList
    {
        public static readonly GlobalTownCrierEntryList Instance = new GlobalTownCrierEntryList();
        public readonly List<TownCrierEntry> Entries = new List<TownCrierEntry>();
        public void AddEntry(TownCrierEntry entry) { }
        public void RemoveEntry(TownCrierEntry entry) { }
    }
}
