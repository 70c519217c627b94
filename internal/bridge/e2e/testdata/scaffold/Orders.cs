using System;
using System.Linq;
using System.Threading;
using Server.Accounting;
using Server.Gumps;
using Server.Items;
using Server.Misc;
using Server.Mobiles;
using Server.Multis;
using Server.WebBridge;

namespace Server.BridgeScaffold
{
    /// <summary>What a test can make happen in the game, and see of it, without going through the bridge.</summary>
    internal static class Orders
    {
        public static void Obey(Fields order, JsonWriter answer)
        {
            IEntity target = order.Has("serial") ? World.FindEntity((Serial)order.Int("serial")) : null;
            Mobile player = order.Has("player") ? World.FindMobile((Serial)order.Int("player")) : null;
            switch (order.String("do"))
            {
                case "count":
                    answer.Int("items", World.Items.Count).Int("mobiles", World.Mobiles.Count);
                    break;
                case "inspect":
                    Inspect(target, answer);
                    break;
                case "account":
                    new Account(order.String("name"), order.String("password")).AccessLevel = order.Flag("staff") ? AccessLevel.Administrator : AccessLevel.Player;
                    break;
                case "rename":
                    player.RawName = order.String("name");
                    break;
                case "promote":
                    player.AccessLevel = AccessLevel.GameMaster;
                    break;
                case "hunt":
                    Hunt(player);
                    break;
                case "hide":
                    player.Hidden = true;
                    break;
                case "deposit":
                    Accounts.GetAccount(order.String("name")).DepositGold(order.Int("gold"));
                    break;
                case "move":
                    player.MoveToWorld(new Point3D(order.Int("x"), order.Int("y"), 0), Map.Trammel);
                    break;
                case "kill":
                    ((Mobile)target).LastKiller = player;
                    ((Mobile)target).Kill();
                    break;
                case "tame":
                    ((BaseCreature)target).SetControlMaster(player);
                    break;
                case "take":
                    player.Backpack.DropItem((Item)target);
                    break;
                case "strangers":
                    MakeStrangers(answer);
                    break;
                case "news":
                    answer.Int("entries", GlobalTownCrierEntryList.Instance.Entries?.Count ?? 0);
                    break;
                case "play":
                    Play(player);
                    break;
                case "shop":
                    Shop(player);
                    break;
                case "decay":
                    BaseHouse.AllHouses.Last().SetDynamicDecay(DecayLevel.Greatly);
                    break;
                case "reload":
                    answer.String("error", Bridge.Reload());
                    break;
                case "save":
                    AutoSave.Save(false);
                    break;
                case "shutdown":
                    Timer.DelayCall(TimeSpan.Zero, () => Core.Kill(false));
                    break;
                case "crash":
                    Timer.DelayCall(TimeSpan.Zero, () => { throw new InvalidOperationException("a crash for the test, near 192.0.2.7"); });
                    break;
                case "hang":
                    Timer.DelayCall(TimeSpan.Zero, () => Thread.Sleep(Timeout.Infinite));
                    break;
                case "seed":
                    LargeWorld.Seed(order.Int("items"), order.Int("mobiles"));
                    break;
                default:
                    TickTimes.Obey(order, player, answer);
                    break;
            }
        }

        private static void Inspect(IEntity entity, JsonWriter json)
        {
            if (entity == null || entity.Deleted)
                return;
            json.String("type", entity.GetType().Name).String("name", entity.Name).Int("hue", entity.Hue)
                .String("facet", entity.Map?.Name).Int("x", entity.X).Int("y", entity.Y);
            if (entity is Item item)
                json.Int("itemId", item.ItemID).Bool("movable", item.Movable);
            if (entity is Moongate gate)
                json.String("target", gate.TargetMap + " " + gate.Target);
            if (entity is BaseCreature creature)
                json.Int("hits", creature.Hits).Int("str", creature.RawStr).Int("damageMax", creature.DamageMax);
        }

        // Of the types that the tests spawn, so that nothing but identity tells them from a run's own.
        private static void MakeStrangers(JsonWriter answer)
        {
            answer.Array("serials");
            for (int i = 0; i < 200; i++)
            {
                var rabbit = new Rabbit();
                rabbit.MoveToWorld(new Point3D(3000, 3000, 0), Map.Trammel);
                answer.Int(null, rabbit.Serial.Value);
            }
            answer.EndArray();
        }

        // Through the game's own code where that takes a line or two, and else by raising the event as the game does.
        private static void Play(Mobile player)
        {
            player.Fame = 1234;
            player.Karma = -321;
            SkillCheck.Gain(player, player.Skills.Camping, 1);
            player.Account.DepositGold(5000);
            var baker = new Baker();
            var bread = new BreadLoaf();
            EventSink.InvokeValidVendorPurchase(new ValidVendorPurchaseEventArgs(player, baker, bread, 6));
            EventSink.InvokeQuestComplete(new QuestCompleteEventArgs(player, typeof(Orders)));
            EventSink.InvokeFastWalk(new FastWalkEventArgs(player.NetState));
            EventSink.InvokePlayerMurdered(new PlayerMurderedEventArgs(baker, player));
            Hunt(player);
            player.LastKiller = baker;
            player.Kill();
            player.Resurrect();
        }

        private static void Hunt(Mobile player)
        {
            var orc = new Orc { LastKiller = player };
            orc.MoveToWorld(new Point3D(2000, 2000, 0), Map.Trammel);
            orc.Kill();
        }

        // The owner has no account, so the house decays.
        private static void Shop(Mobile buyer)
        {
            var owner = new PlayerMobile { Player = true, Name = "Shopkeeper" };
            PlayerVendor vendor = LargeWorld.OpenShop(owner, new Point3D(buyer.X + 10, buyer.Y, 0), 2);
            var gump = new PlayerVendorBuyGump(vendor, vendor.GetVendorItem(vendor.Backpack.Items[0]));
            gump.OnResponse(buyer.NetState, new RelayInfo(1, new int[0], new TextRelay[0]));
        }
    }
}
