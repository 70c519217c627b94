using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using Server.Mobiles;

namespace Server.WebBridge
{
    /// <summary>
    /// One thing that a run placed. It refers to the object, not its serial, which may be reused after a deletion.
    /// </summary>
    internal sealed class OwnedObject
    {
        public string Run;
        public string What;
        public IEntity Entity;
        public DateTime? Deadline;

        /// <summary>An item's first location and amount, to tell when a player has moved or added to it.</summary>
        public Point3D Placed;
        public int Amount;

        public bool Gone => Entity.Deleted;

        /// <summary>Whether deleting it now would take something from a player.</summary>
        public bool Claimed
        {
            get
            {
                var item = Entity as Item;
                if (item != null)
                {
                    bool handled = item.Movable && (item.Location != Placed || item.Amount > Amount);
                    return handled || item.Parent != null || item.Map == Map.Internal
                        || item.IsLockedDown || item.IsSecure;
                }
                var creature = Entity as BaseCreature;
                return creature != null
                    && (creature.IsStabled || creature.Controlled && creature.ControlMaster?.Player == true);
            }
        }

        public JsonWriter Write(JsonWriter json)
        {
            json.String("run", Run).String("what", What).Int("serial", Entity.Serial.Value)
                .String("type", Entity.GetType().Name).Time("deadline", Deadline);
            if (Gone)
                return json;
            var item = Entity as Item;
            var mobile = Entity as Mobile;
            if (item != null)
                json.Text("name", item.Name).Int("itemId", item.ItemID).Int("hue", item.Hue);
            else
            {
                json.Text("name", mobile.Name).Int("body", mobile.Body.BodyID).Int("hue", mobile.Hue)
                    .Int("hitsMax", mobile.HitsMax);
            }
            return Claimed ? json : json.Place("place", Entity.Map, Entity.Location);
        }
    }

    /// <summary>Which run owns which object.</summary>
    internal static class RunRegistry
    {
        // Deleted objects stay listed, up to this many, so that despawn can answer "gone".
        private const int MaxGoneRows = 2000;

        private static readonly List<OwnedObject> Rows = new List<OwnedObject>();

        /// <summary>How many saved rows had no object when the shard booted.</summary>
        public static int Pruned { get; private set; }

        public static void Add(OwnedObject row) => Rows.Add(row);

        /// <summary>A copy of one run's rows, or of all if the run is null.</summary>
        public static List<OwnedObject> RowsOf(string run) => Rows.FindAll(row => run == null || row.Run == run);

        public static int CountPresent(string run) => Rows.Count(row => !row.Gone && (run == null || row.Run == run));

        public static int CountRunsWith(string run)
        {
            var runs = new HashSet<string> { run };
            foreach (OwnedObject row in Rows)
            {
                if (!row.Gone)
                    runs.Add(row.Run);
            }
            return runs.Count;
        }

        /// <summary>Drops the row, and deletes its object unless a player has it. Returns the outcome.</summary>
        public static string TakeAway(OwnedObject row)
        {
            if (!Rows.Remove(row) || row.Gone)
                return "gone";
            if (row.Claimed)
                return "released";
            row.Entity.Delete();
            return "removed";
        }

        /// <summary>Takes away what has reached its deadline, even while events are switched off.</summary>
        public static IEnumerable Expire()
        {
            DateTime now = DateTime.UtcNow;
            int surplus = Rows.Count - CountPresent(null) - MaxGoneRows;
            if (surplus > 0)
                Rows.RemoveAll(row => row.Gone && surplus-- > 0);
            foreach (OwnedObject row in Rows.FindAll(r => r.Deadline <= now))
            {
                if (Rows.Contains(row))
                {
                    JsonWriter message = row.Write(Bridge.Outbox.Begin("world.expired"));
                    Bridge.Outbox.Keep(message.String("outcome", TakeAway(row)));
                }
                yield return null;
            }
        }

        public static void Save(JsonWriter save)
        {
            save.Array("objects");
            foreach (OwnedObject row in Rows)
            {
                save.Object().String("run", row.Run).String("what", row.What).Int("serial", row.Entity.Serial.Value)
                    .String("type", row.Entity.GetType().FullName).Bool("gone", row.Gone)
                    .Ticks("created", (row.Entity as Mobile)?.CreationTime).Ticks("deadline", row.Deadline)
                    .Int("x", row.Placed.X).Int("y", row.Placed.Y).Int("z", row.Placed.Z)
                    .Int("amount", row.Amount).EndObject();
            }
            save.EndArray();
        }

        public static void Load(Fields save)
        {
            foreach (Fields row in save.List<Fields>("objects"))
            {
                // The serial may have been reused if the world was saved while the plugin was not installed,
                // so the type and the creation time must match too.
                IEntity entity = row.Flag("gone") ? null : World.FindEntity((Serial)row.Int("serial"));
                bool isSame = entity != null && !entity.Deleted && entity.GetType().FullName == row.String("type")
                    && (entity as Mobile)?.CreationTime == row.Ticks("created");
                if (!isSame)
                {
                    Pruned++;
                    continue;
                }
                Add(new OwnedObject
                {
                    Run = row.String("run"),
                    What = row.String("what"),
                    Entity = entity,
                    Deadline = row.Ticks("deadline"),
                    Placed = new Point3D(row.Int("x"), row.Int("y"), row.Int("z")),
                    Amount = row.Int("amount")
                });
            }
            Bridge.Log("world events own " + Rows.Count + " objects; pruned " + Pruned + " that are gone");
        }
    }
}
