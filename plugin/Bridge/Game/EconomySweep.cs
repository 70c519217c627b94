using System;
using System.Collections;
using System.Collections.Generic;
using Server.Accounting;
using Server.Items;
using Server.Mobiles;

namespace Server.WebBridge
{
    /// <summary>
    /// Adds up the gold in players' hands. World.Items cannot be walked across ticks, and copying it would take
    /// one long tick, so the piles and checks are listed once at boot and then as they are made.
    /// </summary>
    internal static class EconomySweep
    {
        private static readonly List<Item> Coins = new List<Item>();

        public static void TrackCoins()
        {
            foreach (Item item in World.Items.Values)
                Track(item);

            // The server announces an item on a timer, so those made during boot are still to come.
            var listed = new HashSet<Item>(Coins);
            EventSink.ItemCreated += e =>
            {
                if (listed == null || !listed.Contains(e.Item))
                    Track(e.Item);
            };
            Timer.DelayCall(TimeSpan.FromMinutes(1), () => listed = null);
        }

        public static IEnumerable Run()
        {
            long coins = 0, banked = 0, withVendors = 0;
            for (int i = Coins.Count - 1; i >= 0; i--)
            {
                Item item = Coins[i];
                if (item.Deleted)
                {
                    Coins[i] = Coins[Coins.Count - 1];
                    Coins.RemoveAt(Coins.Count - 1);
                }
                else if (!IsUnclaimedLoot(item))
                {
                    coins += (item as BankCheck)?.Worth ?? item.Amount;
                }
                yield return null;
            }
            if (!Bridge.Settings.Enabled)
                yield break;
            IAccount[] accounts = Characters.AllAccounts();
            foreach (IAccount account in accounts)
            {
                banked += GameEvents.ToGold(account.TotalCurrency);
                yield return null;
            }
            foreach (PlayerVendor vendor in VendorStock.AllVendors())
            {
                withVendors += (long)vendor.HoldGold + vendor.BankAccount;
                yield return null;
            }
            Bridge.Outbox.Keep(Bridge.Outbox.Begin("economy.supply").Int("total", coins + banked + withVendors)
                .Int("accountGold", banked).Int("coins", coins).Int("vendorGold", withVendors)
                .Int("accounts", accounts.Length));
        }

        private static void Track(Item item)
        {
            if (item is Gold || item is BankCheck)
                Coins.Add(item);
        }

        private static bool IsUnclaimedLoot(Item item)
        {
            var carrier = item.RootParent as BaseCreature;
            return carrier != null && !carrier.Controlled && !carrier.IsStabled;
        }
    }
}
