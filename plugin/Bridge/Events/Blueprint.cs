using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Server.Items;
using Server.Mobiles;

namespace Server.WebBridge
{
    /// <summary>A checked world.spawn request: what to make, and how many. Reading one changes nothing.</summary>
    internal sealed class Blueprint
    {
        private const int MaxHue = 0xFFFF;
        private const int SmallestHome = 5;

        public int Count { get; private set; } = 1;

        public int Spread { get; private set; }

        public Func<IEntity> Construct { get; private set; }

        /// <summary>Applied to each new object before it is placed; may be null.</summary>
        public Action<IEntity> Adjust { get; private set; }

        private static BridgeSettings Settings => Bridge.Settings;

        public static Blueprint Read(Fields request, Spot centre)
        {
            string what = request.String("what");
            if (what != "creature" && (request.IntOr("count", 1, 1) != 1 || request.IntOr("spread", 0, 0) != 0))
                throw Refusal.BadRequest("count and spread are for creatures only");
            switch (what)
            {
                case "creature": return Creatures(request, centre);
                case "boss": return Boss(request, centre);
                case "oracle": return Oracle(request);
                case "gate": return Gate(request);
                case "decoration": return Decoration(request);
                default: throw Refusal.BadRequest("what must be creature, boss, oracle, gate or decoration");
            }
        }

        private static Blueprint Creatures(Fields request, Spot centre)
        {
            int count = request.IntOr("count", 1, 1);
            int spread = request.IntOr("spread", 0, 0);
            Settings.EventsMaxCount.Check(count, "the count");
            Settings.EventsMaxSpread.Check(spread, "the spread");
            return new Blueprint
            {
                Count = count,
                Spread = spread,
                Construct = Constructor(FindType(request.String("type"), typeof(BaseCreature), "a creature"), null),
                Adjust = entity =>
                {
                    var creature = (BaseCreature)entity;
                    creature.Home = centre.Point;
                    creature.RangeHome = Math.Max(spread, SmallestHome);
                }
            };
        }

        private static Blueprint Boss(Fields request, Spot centre)
        {
            Blueprint boss = Creatures(request, centre);
            double hits = Multiplier(request, "hitsMultiplier");
            double damage = Multiplier(request, "damageMultiplier");
            double stats = Multiplier(request, "statsMultiplier");
            boss.Adjust += NameAndHue(request);
            boss.Adjust += entity =>
            {
                var creature = (BaseCreature)entity;

                // Hits first: without a HitsMaxSeed, HitsMax follows the strength that is scaled below.
                creature.HitsMaxSeed = Scale(creature.HitsMax, hits);
                creature.RawStr = Scale(creature.RawStr, stats);
                creature.RawDex = Scale(creature.RawDex, stats);
                creature.RawInt = Scale(creature.RawInt, stats);
                ScaleDamage(creature, damage);
                creature.Hits = creature.HitsMax;
                creature.Stam = creature.StamMax;
                creature.Mana = creature.ManaMax;
            };
            return boss;
        }

        // A creature without damage of its own deals its weapon's.
        private static void ScaleDamage(BaseCreature creature, double multiplier)
        {
            if (multiplier == 1)
                return;
            int min = creature.DamageMin, max = creature.DamageMax;
            if (min < 0)
                creature.Weapon.GetStatusDamage(creature, out min, out max);
            creature.SetDamage(Scale(min, multiplier), Scale(max, multiplier));
        }

        private static double Multiplier(Fields request, string name)
        {
            if (!request.Has(name))
                return 1;
            double multiplier = request.Number(name);
            if (multiplier <= 0)
                throw Refusal.BadRequest(name + " must be above 0");
            Settings.EventsMaxMultiplier.Check(multiplier, name);
            return multiplier;
        }

        private static int Scale(int value, double multiplier) =>
            (int)Math.Max(1, Math.Min(int.MaxValue, Math.Round(value * multiplier)));

        private static Action<IEntity> NameAndHue(Fields request)
        {
            string name = request.Has("name") ? Shown(request.String("name"), "the name") : null;
            int hue = request.IntOr("hue", -1, 0, MaxHue);
            return entity =>
            {
                if (name != null)
                    entity.Name = name;
                if (hue >= 0)
                    entity.Hue = hue;
            };
        }

        private static string Shown(string text, string what) => Describe.ShownText(text, what, Settings.EventsMaxText);

        private static Blueprint Oracle(Fields request)
        {
            string greeting = Shown(request.String("greeting"), "the greeting");
            int range = request.IntOr("range", Math.Min(3, Settings.EventsMaxRange.Value), 1);
            Settings.EventsMaxRange.Check(range, "the range");
            List<Fields> topics = request.List<Fields>("topics");
            int keywordCount = topics.Sum(topic => topic.List<string>("keywords").Count);
            Settings.EventsMaxKeywords.Check(keywordCount, "the number of keywords");
            var replies = new List<KeyValuePair<string, string>>();
            foreach (Fields topic in topics)
            {
                string reply = Shown(topic.String("reply"), "a reply");
                List<string> keywords = topic.List<string>("keywords");
                if (keywords.Count == 0)
                    throw Refusal.BadRequest("each topic needs a keyword");
                foreach (string keyword in keywords)
                    replies.Add(new KeyValuePair<string, string>(Shown(keyword, "a keyword").Trim(), reply));
            }
            return new Blueprint
            {
                Construct = () => new BridgeOracle(greeting, range, replies),
                Adjust = NameAndHue(request)
            };
        }

        // A stock moongate, so that a save with a gate in it holds no type of ours.
        private static Blueprint Gate(Fields request)
        {
            Spot destination = Spot.Read(request.Object("destination"), "destination");
            if (!request.Has("lifetime"))
                throw Refusal.BadRequest("a gate needs a lifetime");
            return new Blueprint
            {
                Construct = () => new Moongate(destination.Point, destination.Map) { Dispellable = false },
                Adjust = NameAndHue(request)
            };
        }

        private static Blueprint Decoration(Fields request)
        {
            Type type = FindType(request.String("type"), typeof(Item), "an item");
            if (typeof(Container).IsAssignableFrom(type))
            {
                const string reason = " is a container; taking it away would delete what players left inside";
                throw new Refusal("container", type.Name + reason);
            }
            if (typeof(BaseMulti).IsAssignableFrom(type) || typeof(ISpawner).IsAssignableFrom(type))
                throw new Refusal("wrong_type", type.Name + " would make or hold things that the run does not own");

            // An addon's own graphic is a hidden anchor for its parts.
            bool addon = typeof(IAddon).IsAssignableFrom(type);
            bool hasGraphic = request.Has("itemId") && !addon;
            int? itemId = hasGraphic ? request.Int("itemId", 1, TileData.MaxItemValue) : (int?)null;
            bool movable = request.Flag("movable") && !addon;
            var decoration = new Blueprint { Construct = Constructor(type, itemId), Adjust = NameAndHue(request) };
            decoration.Adjust += entity =>
            {
                var item = (Item)entity;
                item.ItemID = itemId ?? item.ItemID;
                item.Movable = movable; // which also keeps it from decaying
            };
            return decoration;
        }

        private static Type FindType(string name, Type family, string description)
        {
            Type[] named = name.IndexOf('.') >= 0
                ? ScriptCompiler.FindTypesByFullName(name, true).ToArray()
                : ScriptCompiler.FindTypesByName(name, true).ToArray();
            if (named.Length == 0)
                throw new Refusal("unknown_type", "the shard has no type named " + name);
            Type type = named.Where(family.IsAssignableFrom).OrderBy(t => t.IsNested).FirstOrDefault();
            if (type == null)
                throw new Refusal("wrong_type", name + " is not " + description);
            return type;
        }

        /// <summary>Finds a [Constructable] constructor that needs no argument, or none but the graphic.</summary>
        private static Func<IEntity> Constructor(Type type, int? itemId)
        {
            ConstructorInfo[] constructable = type.GetConstructors()
                .Where(c => !type.IsAbstract && c.IsDefined(typeof(ConstructableAttribute), false)).ToArray();
            if (constructable.Length == 0)
                throw new Refusal("not_constructable", type.Name + " is not [Constructable]");
            Func<ParameterInfo, bool> takesGraphic =
                p => p.ParameterType == typeof(int) && Insensitive.Equals(p.Name, "itemID");
            ConstructorInfo chosen = constructable.OrderBy(c => c.GetParameters().Length)
                .FirstOrDefault(c => c.GetParameters().All(p => p.IsOptional || itemId != null && takesGraphic(p)));
            if (chosen == null)
            {
                bool graphicWouldDo = constructable.Any(c => c.GetParameters().All(takesGraphic));
                string reason = graphicWouldDo ? " needs an itemId" : " is [Constructable] only with arguments";
                throw new Refusal("not_constructable", type.Name + reason);
            }
            object[] arguments = chosen.GetParameters()
                .Select(p => itemId != null && takesGraphic(p) ? (object)itemId.Value : p.DefaultValue).ToArray();
            return () => (IEntity)chosen.Invoke(arguments);
        }
    }
}
