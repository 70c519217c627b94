using System;
using Server.Accounting;
using Server.Commands;
using Server.Mobiles;

namespace Server.WebBridge
{
    /// <summary>
    /// Reports what players do. Kinds that a public page may show carry no account name and no position.
    /// </summary>
    public static class GameEvents
    {
        internal static void Subscribe()
        {
            EventSink.AfterWorldSave += Reporter<AfterWorldSaveEventArgs>(OnSave).Invoke;
            EventSink.Login += Reporter<LoginEventArgs>(e => Plain("player.login", e.Mobile)).Invoke;

            // Not Logout, which comes minutes later and not at all if the player is back by then.
            EventSink.Disconnected += Reporter<DisconnectedEventArgs>(e => Plain("player.logout", e.Mobile)).Invoke;
            EventSink.CharacterCreated +=
                Reporter<CharacterCreatedEventArgs>(e => Plain("player.created", e.Mobile)).Invoke;
            EventSink.PlayerDeath += Reporter<PlayerDeathEventArgs>(OnDeath).Invoke;
            EventSink.PlayerMurdered += Reporter<PlayerMurderedEventArgs>(OnMurdered).Invoke;
            EventSink.SkillGain += Reporter<SkillGainEventArgs>(OnSkillGain).Invoke;
            EventSink.FameChange +=
                Reporter<FameChangeEventArgs>(e => Change("player.fame", e.Mobile, e.OldValue, e.NewValue)).Invoke;
            EventSink.KarmaChange +=
                Reporter<KarmaChangeEventArgs>(e => Change("player.karma", e.Mobile, e.OldValue, e.NewValue)).Invoke;
            EventSink.QuestComplete += Reporter<QuestCompleteEventArgs>(OnQuest).Invoke;
            EventSink.Speech += Reporter<SpeechEventArgs>(OnSpeech).Invoke;
            EventSink.CreatureDeath += Reporter<CreatureDeathEventArgs>(OnCreatureDeath).Invoke;
            EventSink.AccountGoldChange += Reporter<AccountGoldChangeEventArgs>(OnGold).Invoke;
            EventSink.ValidVendorPurchase += Reporter<ValidVendorPurchaseEventArgs>(
                e => Trade("buy", e.Mobile, e.Vendor, e.Bought, e.AmountPerUnit)).Invoke;
            EventSink.ValidVendorSell += Reporter<ValidVendorSellEventArgs>(
                e => Trade("sell", e.Mobile, e.Vendor, e.Sold, e.AmountPerUnit)).Invoke;
        }

        /// <summary>Called from PlayerVendorBuyGump by the line that "asw bridge install --vendor-sale" adds.</summary>
        public static void VendorSale(Mobile buyer, PlayerVendor vendor, VendorItem sold)
        {
            Reporter<VendorItem>(item => Bridge.Outbox.Keep(Bridge.Outbox.Begin("vendor.sale").Who("buyer", buyer)
                .Who("owner", vendor.Owner).Who("vendor", vendor).What("item", item.Item)
                .Int("price", item.Price)))(sold);
        }

        /// <summary>Wraps a handler so that it runs only while the bridge is on, and cannot throw.</summary>
        internal static Action<T> Reporter<T>(Action<T> handler)
        {
            return e =>
            {
                if (Bridge.Settings.Enabled && !Bridge.Guard(handler, e))
                    Bridge.Outbox.ReportGap("error");
            };
        }

        internal static long ToGold(double platinum) => (long)Math.Round(platinum * AccountGold.CurrencyThreshold);

        private static bool IsPlayer(Mobile mobile) => mobile != null && mobile.Player;

        private static JsonWriter About(string kind, Mobile player) => Bridge.Outbox.Begin(kind).Who("player", player);

        private static void OnSave(AfterWorldSaveEventArgs e)
        {
            Bridge.Outbox.Keep(Bridge.Outbox.Begin("server.save")
                .Int("items", World.Items.Count).Int("mobiles", World.Mobiles.Count));
        }

        private static void Plain(string kind, Mobile player)
        {
            if (IsPlayer(player))
                Bridge.Outbox.Keep(About(kind, player));
        }

        private static void OnDeath(PlayerDeathEventArgs e)
        {
            if (IsPlayer(e.Mobile))
                Bridge.Outbox.Keep(About("player.death", e.Mobile).Who("killer", e.Killer));
        }

        private static void OnMurdered(PlayerMurderedEventArgs e)
        {
            if (IsPlayer(e.Victim))
                Bridge.Outbox.Keep(About("player.murdered", e.Victim).Who("murderer", e.Murderer));
        }

        private static void OnSkillGain(SkillGainEventArgs e)
        {
            if (IsPlayer(e.From))
            {
                Bridge.Outbox.Keep(About("player.skill", e.From).String("skill", e.Skill.Name)
                    .Tenths("gained", e.Gained).Tenths("base", e.Skill.BaseFixedPoint));
            }
        }

        private static void Change(string kind, Mobile player, int from, int to)
        {
            if (IsPlayer(player))
                Bridge.Outbox.Keep(About(kind, player).Int("old", from).Int("new", to));
        }

        private static void OnQuest(QuestCompleteEventArgs e)
        {
            if (IsPlayer(e.Mobile))
                Bridge.Outbox.Keep(About("player.quest", e.Mobile).String("quest", e.QuestType?.Name));
        }

        private static void OnSpeech(SpeechEventArgs e)
        {
            if (!Bridge.Settings.Speech || !IsPlayer(e.Mobile) || e.Blocked || e.Speech == null)
                return;

            // A command that the server does not know is spoken aloud, and [password is off on most shards.
            if (e.Speech.TrimStart().StartsWith(CommandSystem.Prefix, StringComparison.Ordinal))
                return;
            Bridge.Outbox.Keep(About("player.speech", e.Mobile).String("type", e.Type.ToString())
                .Text("text", e.Speech));
        }

        private static void OnCreatureDeath(CreatureDeathEventArgs e)
        {
            Mobile master = (e.Killer as BaseCreature)?.GetMaster();
            Mobile player = master ?? e.Killer;
            if (IsPlayer(player))
            {
                Bridge.Outbox.Keep(About("creature.killed", player).Who("creature", e.Creature)
                    .Who("pet", master == null ? null : e.Killer));
            }
        }

        private static void OnGold(AccountGoldChangeEventArgs e)
        {
            Bridge.Outbox.Keep(Bridge.Outbox.Begin("gold.change").Account(e.Account)
                .Int("old", ToGold(e.OldAmount)).Int("new", ToGold(e.NewAmount)));
        }

        private static void Trade(string side, Mobile player, Mobile vendor, IEntity goods, int unitPrice)
        {
            if (IsPlayer(player))
            {
                Bridge.Outbox.Keep(About("vendor.trade", player).String("side", side).Who("vendor", vendor)
                    .What("item", goods).Int("unitPrice", unitPrice));
            }
        }
    }
}
