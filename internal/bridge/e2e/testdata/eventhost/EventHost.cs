using System;
using System.Threading.Tasks;
using Server;
using Server.Accounting;
using Server.Commands;
using Server.WebBridge;

/// <summary>Boots the whole plugin in a folder, raises the server's events, and answers commands until its input ends.</summary>
internal static class EventHost
{
    private static void Main(string[] arguments)
    {
        Core.BaseDirectory = arguments[0];
        Bridge.Configure();
        EventSink.ServerStarted();

        var ann = new Account { Username = "ann@example.com" };
        var bob = new Account { Username = "bob@example.com", AccessLevel = AccessLevel.GameMaster };
        var hiding = new Mobile(7) { RawName = "Ann", Name = "Stranger", Player = true, Account = ann, Hidden = true };
        var posing = new Mobile(8) { Name = "Bob", Player = true, Account = bob };
        foreach (Mobile player in new[] { hiding, posing })
        {
            EventSink.Login(new LoginEventArgs { Mobile = player });
            EventSink.AccountGoldChange(new AccountGoldChangeEventArgs { Account = player.Account });
            CommandSystem.Entries["Link"].Handler(new CommandEventArgs { Mobile = player });
        }
        EventSink.CreatureDeath(new CreatureDeathEventArgs { Killer = hiding, Creature = new Mobile(9) { Name = "an orc" } });
        EventSink.PlayerDeath(new PlayerDeathEventArgs { Mobile = hiding, Killer = posing });

        World.Mobiles[7] = hiding;
        Task input = Task.Run(() => Console.In.ReadToEnd());
        while (!input.Wait(10))
            Core.Slice();
    }
}
