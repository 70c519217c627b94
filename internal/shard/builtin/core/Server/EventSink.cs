using System;

namespace Server
{
    public delegate void LoginEventHandler(LoginEventArgs e);

    public delegate void LogoutEventHandler(LogoutEventArgs e);

    public delegate void ConnectedEventHandler(ConnectedEventArgs e);

    public delegate void DisconnectedEventHandler(DisconnectedEventArgs e);

    public delegate void PlayerDeathEventHandler(PlayerDeathEventArgs e);

    public delegate void CreatureDeathEventHandler(CreatureDeathEventArgs e);

    public delegate void OnKilledByEventHandler(OnKilledByEventArgs e);

    public delegate void CharacterCreatedEventHandler(CharacterCreatedEventArgs e);

    public delegate void MovementEventHandler(MovementEventArgs e);

    public delegate void HelpRequestEventHandler(HelpRequestEventArgs e);

    public delegate void QuestGumpRequestEventHandler(QuestGumpRequestEventArgs e);

    public delegate void GuildGumpRequestEventHandler(GuildGumpRequestEventArgs e);

    public delegate void WorldSaveEventHandler(WorldSaveEventArgs e);

    public delegate void ShutdownEventHandler(ShutdownEventArgs e);

    public delegate void CrashedEventHandler(CrashedEventArgs e);

    public delegate void SpeechEventHandler(SpeechEventArgs e);

    public delegate void WorldLoadEventHandler();

    public delegate void ServerStartedEventHandler();

    public static class EventSink
    {
        public static event LoginEventHandler Login;
        public static event LogoutEventHandler Logout;
        public static event ConnectedEventHandler Connected;
        public static event DisconnectedEventHandler Disconnected;
        public static event PlayerDeathEventHandler PlayerDeath;
        public static event CreatureDeathEventHandler CreatureDeath;
        public static event OnKilledByEventHandler OnKilledBy;
        public static event CharacterCreatedEventHandler CharacterCreated;
        public static event MovementEventHandler Movement;
        public static event HelpRequestEventHandler HelpRequest;
        public static event QuestGumpRequestEventHandler QuestGumpRequest;
        public static event GuildGumpRequestEventHandler GuildGumpRequest;
        public static event WorldSaveEventHandler WorldSave;
        public static event ShutdownEventHandler Shutdown;
        public static event CrashedEventHandler Crashed;
        public static event SpeechEventHandler Speech;
        public static event WorldLoadEventHandler WorldLoad;
        public static event ServerStartedEventHandler ServerStarted;

        public static void InvokeLogin(LoginEventArgs e) => Login?.Invoke(e);

        public static void InvokeLogout(LogoutEventArgs e) => Logout?.Invoke(e);

        public static void InvokeConnected(ConnectedEventArgs e) => Connected?.Invoke(e);

        public static void InvokeDisconnected(DisconnectedEventArgs e) => Disconnected?.Invoke(e);

        public static void InvokePlayerDeath(PlayerDeathEventArgs e) => PlayerDeath?.Invoke(e);

        public static void InvokeCreatureDeath(CreatureDeathEventArgs e) => CreatureDeath?.Invoke(e);

        public static void InvokeOnKilledBy(OnKilledByEventArgs e) => OnKilledBy?.Invoke(e);

        public static void InvokeCharacterCreated(CharacterCreatedEventArgs e) => CharacterCreated?.Invoke(e);

        public static void InvokeMovement(MovementEventArgs e) => Movement?.Invoke(e);

        public static void InvokeHelpRequest(HelpRequestEventArgs e) => HelpRequest?.Invoke(e);

        public static void InvokeQuestGumpRequest(QuestGumpRequestEventArgs e) => QuestGumpRequest?.Invoke(e);

        public static void InvokeGuildGumpRequest(GuildGumpRequestEventArgs e) => GuildGumpRequest?.Invoke(e);

        public static void InvokeWorldSave(WorldSaveEventArgs e) => WorldSave?.Invoke(e);

        public static void InvokeShutdown(ShutdownEventArgs e) => Shutdown?.Invoke(e);

        public static void InvokeCrashed(CrashedEventArgs e) => Crashed?.Invoke(e);

        public static void InvokeSpeech(SpeechEventArgs e) => Speech?.Invoke(e);

        public static void InvokeWorldLoad() => WorldLoad?.Invoke();

        public static void InvokeServerStarted() => ServerStarted?.Invoke();
    }

    public class LoginEventArgs : EventArgs
    {
        public Mobile Mobile { get; }

        public LoginEventArgs(Mobile mobile)
        {
            Mobile = mobile;
        }
    }

    public class LogoutEventArgs : EventArgs
    {
        public Mobile Mobile { get; }

        public LogoutEventArgs(Mobile mobile)
        {
            Mobile = mobile;
        }
    }

    public class ConnectedEventArgs : EventArgs
    {
        public Mobile Mobile { get; }

        public ConnectedEventArgs(Mobile mobile)
        {
            Mobile = mobile;
        }
    }

    public class DisconnectedEventArgs : EventArgs
    {
        public Mobile Mobile { get; }

        public DisconnectedEventArgs(Mobile mobile)
        {
            Mobile = mobile;
        }
    }

    public class PlayerDeathEventArgs : EventArgs
    {
        public Mobile Mobile { get; }

        public Mobile Killer { get; }
        public Items.Container Corpse { get; }

        public PlayerDeathEventArgs(Mobile mobile, Mobile killer, Items.Container corpse)
        {
            Mobile = mobile;
            Killer = killer;
            Corpse = corpse;
        }
    }

    public class CreatureDeathEventArgs : EventArgs
    {
        public Mobile Creature { get; }
        public Mobile Killer { get; }
        public Items.Container Corpse { get; }

        public CreatureDeathEventArgs(Mobile creature, Mobile killer, Items.Container corpse)
        {
            Creature = creature;
            Killer = killer;
            Corpse = corpse;
        }
    }

    public class OnKilledByEventArgs : EventArgs
    {
        public Mobile Killed { get; }
        public Mobile KilledBy { get; }

        public OnKilledByEventArgs(Mobile killed, Mobile killedBy)
        {
            Killed = killed;
            KilledBy = killedBy;
        }
    }

    public class CharacterCreatedEventArgs : EventArgs
    {
        public Mobile Mobile { get; }

        public CharacterCreatedEventArgs(Mobile mobile)
        {
            Mobile = mobile;
        }
    }

    public class MovementEventArgs : EventArgs
    {
        public Mobile Mobile { get; }

        public Direction Direction { get; }

        public MovementEventArgs(Mobile mobile, Direction direction)
        {
            Mobile = mobile;
            Direction = direction;
        }
    }

    public class HelpRequestEventArgs : EventArgs
    {
        public Mobile Mobile { get; }

        public HelpRequestEventArgs(Mobile mobile)
        {
            Mobile = mobile;
        }
    }

    public class QuestGumpRequestEventArgs : EventArgs
    {
        public Mobile Mobile { get; }

        public QuestGumpRequestEventArgs(Mobile mobile)
        {
            Mobile = mobile;
        }
    }

    public class GuildGumpRequestEventArgs : EventArgs
    {
        public Mobile Mobile { get; }

        public GuildGumpRequestEventArgs(Mobile mobile)
        {
            Mobile = mobile;
        }
    }

    public class WorldSaveEventArgs : EventArgs
    {
        public bool Message { get; }

        public WorldSaveEventArgs(bool message)
        {
            Message = message;
        }
    }

    public class ShutdownEventArgs : EventArgs { }

    public class CrashedEventArgs : EventArgs
    {
        public Exception Exception { get; }

        public CrashedEventArgs(Exception exception)
        {
            Exception = exception;
        }
    }

    public class SpeechEventArgs : EventArgs
    {
        public Mobile Mobile { get; }

        public string Speech { get; set; }
        public Network.MessageType Type { get; }
        public int Hue { get; }
        public int[] Keywords { get; }
        public bool Handled { get; set; }
        public bool Blocked { get; set; }

        public SpeechEventArgs(Mobile mobile, string speech, Network.MessageType type, int hue, int[] keywords)
        {
            Mobile = mobile;
            Speech = speech;
            Type = type;
            Hue = hue;
            Keywords = keywords;
        }

        public bool HasKeyword(int keyword) => Array.IndexOf(Keywords, keyword) >= 0;
    }
}
