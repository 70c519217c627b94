using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Server.WebBridge
{
    /// <summary>The commands by which a run places things in the world and takes exactly those away.</summary>
    internal static class WorldEvents
    {
        private const int MaxRunName = 64;

        public static void Register(CommandPump commands)
        {
            commands.AddAction("world.spawn", Spawn);
            commands.AddAction("world.despawn", Despawn);
            commands.AddQuery("world.owned", Owned);

            // The first look-up builds the server's table of types, which takes too long for a tick.
            ScriptCompiler.FindTypeByName("?", true);
        }

        private static void RequireEnabled()
        {
            if (!Bridge.Settings.EventsEnabled)
            {
                const string message = "world events are off; set Bridge.EventsEnabled in Config/Bridge.cfg";
                throw new Refusal("events_disabled", message) { Setting = "Bridge.EventsEnabled" };
            }
        }

        private static string ReadRun(Fields request)
        {
            string run = request.String("run");
            if (run.Length == 0 || run.Length > MaxRunName || run.Any(char.IsControl))
                throw Refusal.BadRequest("run must be 1 to " + MaxRunName + " characters on one line");
            return run;
        }

        // Everything that can be refused is checked before the first object is made.
        private static IEnumerable Spawn(Fields request, JsonWriter result)
        {
            RequireEnabled();
            BridgeSettings settings = Bridge.Settings;
            string run = ReadRun(request);
            Spot centre = Spot.Read(request.Object("place"), "place");
            yield return null;
            Blueprint blueprint = Blueprint.Read(request, centre);
            int lifetime = request.IntOr("lifetime", 0, 1);
            settings.EventsMaxLifetime.Check(lifetime, "the lifetime in seconds");
            yield return null;
            long inRun = (long)RunRegistry.CountPresent(run) + blueprint.Count;
            settings.EventsMaxPerRun.Check(inRun, "the number of objects in this run");
            long inAllRuns = (long)RunRegistry.CountPresent(null) + blueprint.Count;
            settings.EventsMaxTotal.Check(inAllRuns, "the number of objects in all runs");
            settings.EventsMaxRuns.Check(RunRegistry.CountRunsWith(run), "the number of runs");

            DateTime? deadline = lifetime == 0 ? (DateTime?)null : DateTime.UtcNow.AddSeconds(lifetime);
            var placed = new List<OwnedObject>();
            bool completed = false;
            try
            {
                while (placed.Count < blueprint.Count)
                {
                    yield return null;
                    IEntity entity = blueprint.Construct();
                    string what = request.String("what");
                    var row = new OwnedObject { Run = run, What = what, Entity = entity, Deadline = deadline };
                    placed.Add(row);
                    yield return null;
                    Place(row, blueprint, centre.Near(blueprint.Spread));
                }
                foreach (OwnedObject row in placed)
                    RunRegistry.Add(row);
                completed = true;
            }
            finally
            {
                // A script that throws part of the way leaves nothing behind.
                if (!completed)
                    placed.ForEach(row => row.Entity.Delete());
            }

            result.Array("objects");
            foreach (OwnedObject row in placed)
            {
                row.Write(result.Object()).EndObject();
                yield return null;
            }
            result.EndArray();
        }

        private static void Place(OwnedObject row, Blueprint blueprint, Spot spot)
        {
            blueprint.Adjust?.Invoke(row.Entity);
            row.Placed = spot.Point;
            var item = row.Entity as Item;
            if (item == null)
            {
                ((Mobile)row.Entity).MoveToWorld(spot.Point, spot.Map);
                return;
            }
            item.MoveToWorld(spot.Point, spot.Map);
            row.Amount = item.Amount;
        }

        private static IEnumerable Despawn(Fields request, JsonWriter result)
        {
            RequireEnabled();
            string run = ReadRun(request);
            List<OwnedObject> rows = RunRegistry.RowsOf(run);
            if (request.Has("serials"))
                rows = Choose(rows, request.List<double>("serials"), run);
            result.Array("objects");
            foreach (OwnedObject row in rows)
            {
                row.Write(result.Object()).String("outcome", RunRegistry.TakeAway(row)).EndObject();
                yield return null;
            }
            result.EndArray();
        }

        private static List<OwnedObject> Choose(List<OwnedObject> rows, List<double> serials, string run)
        {
            var unmatched = new HashSet<double>(serials);
            List<OwnedObject> chosen = rows.FindAll(row => unmatched.Contains(row.Entity.Serial.Value));
            chosen.ForEach(row => unmatched.Remove(row.Entity.Serial.Value));
            if (unmatched.Count > 0)
                throw new Refusal("not_owned", "run " + run + " does not own serial " + unmatched.First());
            return chosen;
        }

        private static IEnumerable Owned(Fields request, JsonWriter result)
        {
            RequireEnabled();
            result.Int("pruned", RunRegistry.Pruned).Array("objects");
            foreach (OwnedObject row in RunRegistry.RowsOf(request.Has("run") ? ReadRun(request) : null))
            {
                string state = row.Gone ? "gone" : row.Claimed ? "claimed" : "present";
                row.Write(result.Object()).String("state", state).EndObject();
                yield return null;
            }
            result.EndArray();
        }
    }
}
