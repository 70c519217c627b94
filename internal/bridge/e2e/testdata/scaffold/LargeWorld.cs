using Server.Accounting;
using Server.Items;
using Server.Mobiles;
using Server.Multis;

namespace Server.BridgeScaffold
{
    /// <summary>Fills the world as a long-lived shard's is filled.</summary>
    internal static class LargeWorld
    {
        /// <summary>Adds accounts with characters, houses with vendors, creatures, and then loose items, up to these counts.</summary>
        public static void Seed(int items, int mobiles)
        {
            for (int i = 0; i < mobiles / 8; i++)
            {
                var account = new Account("seeded" + i, "seeded");
                var character = new PlayerMobile { Player = true, Name = "Seeded " + i, Body = 400 };
                character.AddItem(new Backpack());
                character.AddItem(new Robe());
                character.Backpack.DropItem(new Gold(100));
                account[0] = character;
                account.DepositGold(1000);
                if (i % 5 == 0)
                    OpenShop(character, Spread(i / 5, 20), i % 50 == 0 ? 120 : 20);
            }
            for (int i = 0; World.Mobiles.Count < mobiles; i++)
                new Rabbit().MoveToWorld(Spread(i, 4), Map.Felucca);
            for (int i = 0; World.Items.Count < items; i++)
                (i % 4 == 0 ? (Item)new Gold(10) : new Static(0xEED)).MoveToWorld(Spread(i, 2), Map.Felucca);
        }

        public static PlayerVendor OpenShop(Mobile owner, Point3D place, int stock)
        {
            var house = new SmallOldHouse(owner, 0x64);
            house.MoveToWorld(place, Map.Trammel);
            var vendor = new PlayerVendor(owner, house);
            vendor.MoveToWorld(place, Map.Trammel);
            for (int i = 0; i < stock; i++)
                vendor.Backpack.DropItem(new Longsword());
            return vendor;
        }

        private static Point3D Spread(int index, int step)
        {
            int perRow = 2000 / step;
            return new Point3D(2100 + index % perRow * step, 100 + index / perRow * step, 0);
        }
    }
}
