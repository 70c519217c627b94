using System.Linq;
using Server.Accounting;

namespace Server.WebBridge
{
    /// <summary>The shapes in which mobiles, items and places appear in every message.</summary>
    internal static class Describe
    {
        public static JsonWriter Who(this JsonWriter json, string name, Mobile mobile)
        {
            return mobile == null ? json.Null(name) : json.Object(name).Identity(mobile).EndObject();
        }

        /// <summary>An account's name is its identifier, so it is sent whole even if it is an e-mail address.</summary>
        public static JsonWriter Account(this JsonWriter json, IAccount account) =>
            json.String("account", account?.Username);

        /// <summary>
        /// Raw names, because a disguise must not make one character look like two.
        /// The gateway decides by the staff and hidden marks what the public may see.
        /// </summary>
        public static JsonWriter Identity(this JsonWriter json, Mobile mobile)
        {
            json.Int("serial", mobile.Serial.Value).Text("name", mobile.RawName ?? mobile.Name)
                .Int("body", mobile.Body.BodyID);
            if (!mobile.Player)
                return json.String("type", mobile.GetType().Name);
            if (StaffList.IsStaff(mobile))
                json.Bool("staff", true);
            if (mobile.Hidden)
                json.Bool("hidden", true);
            return json;
        }

        public static JsonWriter Identity(this JsonWriter json, Item item)
        {
            json.Int("serial", item.Serial.Value).String("type", item.GetType().Name)
                .Text("name", item.Name ?? item.ItemData.Name);
            if (item.Name == null)
                json.Int("cliloc", item.LabelNumber);
            return json.Int("itemId", item.ItemID).Int("hue", item.Hue).Int("amount", item.Amount);
        }

        public static JsonWriter What(this JsonWriter json, string name, IEntity entity)
        {
            var item = entity as Item;
            return item == null ? json.Who(name, entity as Mobile) : json.Object(name).Identity(item).EndObject();
        }

        public static JsonWriter Place(this JsonWriter json, string name, Map map, Point3D point)
        {
            if (map == null || map == Map.Internal)
                return json.Null(name);
            return json.Object(name).String("facet", map.Name)
                .Int("x", point.X).Int("y", point.Y).Int("z", point.Z).EndObject();
        }

        public static JsonWriter Vitals(this JsonWriter json, Mobile mobile)
        {
            return json.Int("hits", mobile.Hits).Int("hitsMax", mobile.HitsMax)
                .Int("mana", mobile.Mana).Int("manaMax", mobile.ManaMax)
                .Int("stam", mobile.Stam).Int("stamMax", mobile.StamMax).Bool("alive", mobile.Alive);
        }

        /// <summary>Checks text that the game will show: one line, not blank, within the ceiling.</summary>
        public static string ShownText(string text, string what, Ceiling ceiling)
        {
            ceiling.Check(text.Length, "the length of " + what);
            if (text.Trim().Length == 0 || text.Any(char.IsControl))
                throw Refusal.BadRequest(what + " must be one line of text");
            return text;
        }
    }
}
