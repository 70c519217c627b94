using System;
using System.Reflection;
using Server.Accounting;
using Server.Commands;
using Server.Network;

namespace Server
{
    // The server's events have delegate types of their own, so an Action cannot be added to them.
    public delegate void Handler();

    public delegate void Handler<T>(T e);

    /// <summary>These are fields, so that a test can raise them.</summary>
    public static class EventSink
    {
        public static Handler ServerStarted;
        public static Handler<AccountGoldChangeEventArgs> AccountGoldChange;
        public static Handler<AfterWorldSaveEventArgs> AfterWorldSave;
        public static Handler<BeforeWorldSaveEventArgs> BeforeWorldSave;
        public static Handler<CharacterCreatedEventArgs> CharacterCreated;
        public static Handler<CommandEventArgs> Command;
        public static Handler<CrashedEventArgs> Crashed;
        public static Handler<CreatureDeathEventArgs> CreatureDeath;
        public static Handler<DisconnectedEventArgs> Disconnected;
        public static Handler<FameChangeEventArgs> FameChange;
        public static Handler<FastWalkEventArgs> FastWalk;
        public static Handler<ItemCreatedEventArgs> ItemCreated;
        public static Handler<KarmaChangeEventArgs> KarmaChange;
        public static Handler<LoginEventArgs> Login;
        public static Handler<OnPropertyChangedEventArgs> OnPropertyChanged;
        public static Handler<PlayerDeathEventArgs> PlayerDeath;
        public static Handler<PlayerMurderedEventArgs> PlayerMurdered;
        public static Handler<QuestCompleteEventArgs> QuestComplete;
        public static Handler<ShutdownEventArgs> Shutdown;
        public static Handler<SkillGainEventArgs> SkillGain;
        public static Handler<SpeechEventArgs> Speech;
        public static Handler<ValidVendorPurchaseEventArgs> ValidVendorPurchase;
        public static Handler<ValidVendorSellEventArgs> ValidVendorSell;
        public static Handler<WorldSaveEventArgs> WorldSave;
    }

    public class AccountGoldChangeEventArgs { public IAccount Account; public double OldAmount, NewAmount; }
    public class AfterWorldSaveEventArgs { }
    public class BeforeWorldSaveEventArgs { }
    public class CharacterCreatedEventArgs { public Mobile Mobile; }
    public class CrashedEventArgs { public Exception Exception; }
    public class CreatureDeathEventArgs { public Mobile Creature, Killer; }
    public class DisconnectedEventArgs { public Mobile Mobile; }
    public class FameChangeEventArgs { public Mobile Mobile; public int OldValue, NewValue; }
    public class FastWalkEventArgs { public NetState NetState; }
    public class ItemCreatedEventArgs { public Item Item; }
    public class KarmaChangeEventArgs { public Mobile Mobile; public int OldValue, NewValue; }
    public class LoginEventArgs { public Mobile Mobile; }
    public class PlayerDeathEventArgs { public Mobile Mobile, Killer; }
    public class PlayerMurderedEventArgs { public Mobile Victim, Murderer; }
    public class QuestCompleteEventArgs { public Mobile Mobile; public Type QuestType; }
    public class ShutdownEventArgs { }
    public class SkillGainEventArgs { public Mobile From; public Skill Skill; public int Gained; }
    public class ValidVendorPurchaseEventArgs { public Mobile Mobile, Vendor; public IEntity Bought; public int AmountPerUnit; }
    public class ValidVendorSellEventArgs { public Mobile Mobile, Vendor; public IEntity Sold; public int AmountPerUnit; }
    public class WorldSaveEventArgs { }

    public class OnPropertyChangedEventArgs
    {
        public Mobile Mobile;
        public PropertyInfo Property;
        public object Instance, OldValue, NewValue;
    }

    public class SpeechEventArgs
    {
        public Mobile Mobile;
        public string Speech;
        public MessageType Type;
        public bool Handled, Blocked;
    }
}
