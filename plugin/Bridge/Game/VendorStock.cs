using System.Collections;
using System.Collections.Generic;
using Server.Mobiles;

namespace Server.WebBridge
{
    /// <summary>Player vendors' stock, in pages ordered by the vendor's serial.</summary>
    internal static class VendorStock
    {
        // A page ends once it fills half a line, which leaves the other half for its last vendor.
        private const int PageBytes = Outbox.MaxLine / 2;

        public static void Register(CommandPump commands) => commands.AddQuery("vendor.snapshot", Snapshot);

        public static PlayerVendor[] AllVendors() => PlayerVendor.PlayerVendors?.ToArray() ?? new PlayerVendor[0];

        private static IEnumerable Snapshot(Fields request, JsonWriter result)
        {
            int after = request.IntOr("after", 0, 0);
            int limit = request.IntOr("limit", 20, 1, 100);

            // One more than the page holds tells whether another page follows.
            var page = new List<PlayerVendor>();
            foreach (PlayerVendor vendor in AllVendors())
            {
                if (!vendor.Deleted && vendor.Serial.Value > after)
                    KeepLowest(page, vendor, limit + 1);
                yield return null;
            }

            int written = 0;
            result.Array("vendors");
            while (written < page.Count && written < limit && result.Length < PageBytes)
            {
                foreach (object step in WriteVendor(page[written++], result))
                    yield return step;
            }
            result.EndArray();
            if (written < page.Count)
                result.Int("next", page[written - 1].Serial.Value);
            else
                result.Null("next");
        }

        private static void KeepLowest(List<PlayerVendor> sorted, PlayerVendor vendor, int count)
        {
            int at = sorted.Count;
            while (at > 0 && sorted[at - 1].Serial.Value > vendor.Serial.Value)
                at--;
            sorted.Insert(at, vendor);
            if (sorted.Count > count)
                sorted.RemoveAt(count);
        }

        private static IEnumerable WriteVendor(PlayerVendor vendor, JsonWriter json)
        {
            json.Object().Identity(vendor).Text("shopName", vendor.ShopName).Who("owner", vendor.Owner)
                .Place("place", vendor.Map, vendor.Location).Bool("unlisted", !vendor.VendorSearch || vendor.Hidden)
                .Array("items");
            var stock = new List<Item>(vendor.Backpack?.Items ?? new List<Item>());
            for (int i = 0; i < stock.Count; i++)
            {
                Item item = stock[i];
                VendorItem offer = item.Deleted ? null : vendor.GetVendorItem(item);

                // A priced bag is sold whole; one that is not for sale only sorts what is in it.
                if (offer != null && offer.IsForSale)
                {
                    json.Object().Identity(item).Int("price", offer.Price)
                        .Text("description", offer.Description).EndObject();
                }
                else
                    stock.AddRange(item.Items);
                yield return null;
            }
            json.EndArray().EndObject();
        }
    }
}
