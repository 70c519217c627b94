using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using Server.Misc;

namespace Server.WebBridge
{
    /// <summary>Starts the bridge with the shard, and gives it a short turn in each tick of the core thread.</summary>
    public static class Bridge
    {
        private static readonly long TicksPerTurn = Stopwatch.Frequency / 1000;
        private static readonly TimeSpan DrainTimeout = TimeSpan.FromSeconds(1);

        private static string _lastFault;

        public static BridgeSettings Settings { get; private set; }

        public static GatewayLink Link { get; private set; }

        public static Outbox Outbox { get; private set; }

        // The world save moves Saves away, so each save writes it again.
        private static string QueuePath => Path.Combine(Core.BaseDirectory, "Saves", "Bridge", "Queue.jsonl");

        public static void Configure()
        {
            Settings = new BridgeSettings(new string[0]);
            ReadSettings();
            Outbox = new Outbox(Settings.QueueLines, Settings.QueueBytes);
            Link = new GatewayLink(Outbox, new CommandPump(Outbox, Core.Set, Log), Log);
            Guard(Link.LoadQueue, QueuePath);
            EventSink.WorldSave += e => Guard(Link.SaveQueue, QueuePath);

            // A save stops the core thread, and the gateway must not take that for a hang.
            EventSink.BeforeWorldSave += e => Outbox.Answer(Outbox.Begin("bridge.saving"));

            // Before CrashGuard's handler, which starts the next server.
            EventSink.Crashed += e => Guard(OnCrashed, e);
            EventSink.Shutdown += e => Guard(OnShutdown, e);

            // After every other script, whose commands and character creation ours build on.
            EventSink.ServerStarted += () => Guard(Start, Link.Commands);
        }

        public static void Log(string message) => Console.WriteLine("Bridge: {0}", message);

        /// <summary>
        /// Runs a handler so that no fault in it, or in a script that it calls, can reach the server. False means a
        /// fault.
        /// </summary>
        public static bool Guard<T>(Action<T> handler, T argument)
        {
            try
            {
                handler(argument);
                return true;
            }
            catch (Exception e)
            {
                string fault = e.ToString();
                if (fault != _lastFault)
                    Log(fault);
                _lastFault = fault;
                return false;
            }
        }

        /// <summary>
        /// Reads Bridge.cfg again. Returns what is wrong with it, in which case nothing changes, or null.
        /// </summary>
        public static string Reload()
        {
            bool wasEnabled = Settings.Enabled;
            string problem = ReadSettings();
            if (problem != null)
                return problem;
            if (Settings.Enabled && !wasEnabled)
                Outbox.ReportGap("disabled");
            Dial();
            return null;
        }

        private static string ReadSettings()
        {
            try
            {
                Settings = BridgeSettings.Load();
                return null;
            }
            catch (Exception e) when (e is FormatException || e is IOException || e is UnauthorizedAccessException)
            {
                Log("Config/Bridge.cfg was not loaded: " + e.Message);
                return e.Message;
            }
        }

        private static void Start(CommandPump commands)
        {
            BridgeSave.Attach();
            GameEvents.Subscribe();
            StaffAudit.Subscribe();
            AdminCommand.Register(commands);
            Characters.Register(commands);
            VendorStock.Register(commands);
            AccountLinks.Register(commands);
            CrierNews.Register(commands);
            WorldEvents.Register(commands);
            Sweeps.Start();
            CompileAhead();
            Action<CommandPump> takeTurn = TakeTurn;
            Core.Slice += () => Guard(takeTurn, commands);
            Dial();
        }

        private static void Dial()
        {
            if (!Settings.Enabled)
            {
                Log("switched off, or without a secret, in Config/Bridge.cfg");
                Link.HangUp();
                return;
            }
            JsonWriter hello = new JsonWriter().String("shard", ServerList.ServerName)
                .String("folder", Path.GetFullPath(Core.BaseDirectory))
                .String("version", typeof(Core).Assembly.GetName().Version.ToString())
                .String("expansion", Core.Expansion.ToString())
                .Bool("eventsEnabled", Settings.EventsEnabled)
                .Bool("fastWalkDetection", Mobile.FwdEnabled)
                .Array("clientFolders");
            foreach (string folder in Core.DataDirectories)
                hello.String(null, folder == null ? "" : Path.Combine(Core.BaseDirectory, folder));
            Link.Dial(Settings.Port, Settings.Secret, hello.EndArray());
        }

        private static void TakeTurn(CommandPump commands)
        {
            if (!commands.Busy && !Sweeps.Busy)
                return;
            long start = Stopwatch.GetTimestamp();
            commands.Work(start + TicksPerTurn);
            Sweeps.Work(start + TicksPerTurn);
            if (commands.Busy || Sweeps.Busy)
                Core.Set();
        }

        // Compiling a method at its first call would otherwise lengthen that tick by milliseconds.
        private static void CompileAhead()
        {
            const BindingFlags declared = BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.NonPublic
                | BindingFlags.Static | BindingFlags.Instance;
            foreach (Type type in typeof(Bridge).Assembly.GetTypes())
            {
                if (type.Namespace != typeof(Bridge).Namespace || type.ContainsGenericParameters
                    || type.IsSubclassOf(typeof(Delegate)))
                    continue;
                foreach (MethodBase method in type.GetMethods(declared).Concat<MethodBase>(type.GetConstructors()))
                {
                    if (!method.IsAbstract && !method.ContainsGenericParameters)
                        Guard(Compile, method.MethodHandle);
                }
            }
        }

        private static void Compile(RuntimeMethodHandle method)
        {
            System.Runtime.CompilerServices.RuntimeHelpers.PrepareMethod(method);
            method.GetFunctionPointer(); // Mono ignores PrepareMethod
        }

        // The exception's message is left out: it could quote anything.
        private static void OnCrashed(CrashedEventArgs e) =>
            SendFinalEvent(Outbox.Begin("server.crash").String("exception", e.Exception?.GetType().FullName));

        private static void OnShutdown(ShutdownEventArgs e) => SendFinalEvent(Outbox.Begin("server.shutdown"));

        private static void SendFinalEvent(JsonWriter message)
        {
            // While the bridge is off nothing is recorded, so this boot must not look complete.
            if (Settings.Enabled)
                Outbox.Keep(message);
            Link.Drain(DrainTimeout);

            // A crashed server may wait at its console, and must not hold the link meanwhile.
            Link.HangUp();
            Link.SaveQueue(QueuePath);
        }
    }
}
