using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using Server.Multis;

namespace Server.WebBridge
{
    /// <summary>Reports each house whose stage of decay has changed since the last look.</summary>
    internal static class HouseSweep
    {
        private static readonly Dictionary<BaseHouse, DecayLevel> Stages = new Dictionary<BaseHouse, DecayLevel>();

        public static IEnumerable Run()
        {
            if (!Bridge.Settings.Enabled)
                yield break;
            foreach (BaseHouse house in BaseHouse.AllHouses.ToArray())
            {
                if (!house.Deleted)
                    Note(house, house.DecayLevel);
                yield return null;
            }
            foreach (BaseHouse house in Stages.Keys.ToArray())
            {
                // The server deletes a house as soon as it collapses, usually between two looks.
                if (house.Deleted && Stages[house] == DecayLevel.IDOC)
                    Note(house, DecayLevel.Collapsed);
                if (house.Deleted)
                    Stages.Remove(house);
                yield return null;
            }
        }

        // Houses decay while the shard is down too.
        public static void Save(JsonWriter save)
        {
            save.Array("houses");
            foreach (KeyValuePair<BaseHouse, DecayLevel> seen in Stages)
            {
                if (!seen.Key.Deleted)
                {
                    save.Object().Int("serial", seen.Key.Serial.Value)
                        .String("stage", seen.Value.ToString()).EndObject();
                }
            }
            save.EndArray();
        }

        public static void Load(Fields save)
        {
            foreach (Fields row in save.List<Fields>("houses"))
            {
                var house = World.FindItem((Serial)row.Int("serial")) as BaseHouse;
                DecayLevel stage;
                if (house != null && Enum.TryParse(row.String("stage"), out stage))
                    Stages[house] = stage;
            }
        }

        private static void Note(BaseHouse house, DecayLevel stage)
        {
            DecayLevel before;
            if (Stages.TryGetValue(house, out before) && before != stage)
            {
                Bridge.Outbox.Keep(Bridge.Outbox.Begin("house.decay").Int("serial", house.Serial.Value)
                    .Text("name", house.Sign?.Name).Who("owner", house.Owner).Place("place", house.Map, house.Location)
                    .String("old", before.ToString()).String("new", stage.ToString()));
            }
            Stages[house] = stage;
        }
    }
}
