using System;
using System.Diagnostics;
using System.Threading;

namespace Server.WebBridge
{
    /// <summary>
    /// Keeps a connection to the gateway for as long as the shard runs, from a thread of its own.
    /// It and the rest of this folder know nothing of the game, so they can be built and tested alone.
    /// </summary>
    public sealed class GatewayLink
    {
        /// <summary>Raised by any change to the wire that an older gateway could not take.</summary>
        public const int Protocol = 1;

        private const int FirstRetryMilliseconds = 100;
        private const int LastRetryMilliseconds = 5000;

        private sealed class Target
        {
            public int Port;
            public string Secret;
            public byte[] Hello;
        }

        private readonly Action<string> _log;
        private readonly AutoResetEvent _retargeted = new AutoResetEvent(false);
        private Thread _thread;
        private volatile Target _target;
        private volatile Connection _connection;
        private volatile bool _connected;
        private volatile string _problem;

        public GatewayLink(Outbox outbox, CommandPump commands, Action<string> log)
        {
            Outbox = outbox;
            Commands = commands;
            _log = log;
        }

        /// <summary>Tells this run of the shard from every other, since each numbers its events from 1.</summary>
        public string Boot { get; } = Secrets.RandomHex(8);

        public Outbox Outbox { get; }

        public CommandPump Commands { get; }

        public bool Connected => _connected;

        /// <summary>What last went wrong, or null.</summary>
        public string Problem => _problem;

        /// <summary>Starts dialling, or hangs up and dials again. The hello is the members of server.hello.</summary>
        public void Dial(int port, string secret, JsonWriter hello)
        {
            Retarget(new Target { Port = port, Secret = secret, Hello = hello.ToArray() });
            if (_thread != null)
                return;
            _thread = new Thread(Run) { Name = "Bridge Link", IsBackground = true };
            _thread.Start();
        }

        public void HangUp() => Retarget(null);

        /// <summary>Gives a connected gateway a moment to acknowledge what is queued, as the shard exits.</summary>
        public void Drain(TimeSpan patience)
        {
            Outbox.Urgent.Set();
            Stopwatch waited = Stopwatch.StartNew();
            while (Connected && Outbox.Lasting.Lines > 0 && waited.Elapsed < patience)
                Thread.Sleep(5);
        }

        /// <summary>Logs a problem unless it is the one logged last, so that an outage is one line.</summary>
        internal void NoteProblem(string problem)
        {
            if (problem != _problem)
                _log(problem);
            _problem = problem;
        }

        private void Retarget(Target target)
        {
            _target = target;
            _retargeted.Set();
            Connection connection = _connection;
            if (connection != null)
                ThreadPool.QueueUserWorkItem(_ => connection.Dispose()); // closing can wait on a blocked send
        }

        private void Run()
        {
            byte[] scratch = new byte[Outbox.MaxLine];
            int retry = FirstRetryMilliseconds;
            while (true)
            {
                Stopwatch lasted = Stopwatch.StartNew();
                Converse(scratch);
                bool wasHealthy = lasted.ElapsedMilliseconds > LastRetryMilliseconds;
                retry = wasHealthy ? FirstRetryMilliseconds : Math.Min(2 * retry, LastRetryMilliseconds);
                if (_retargeted.WaitOne(retry))
                    retry = FirstRetryMilliseconds;
            }
        }

        private void Converse(byte[] scratch)
        {
            Target target = null;
            try
            {
                using (Connection connection = _connection = new Connection(this))
                {
                    target = _target;
                    if (target == null)
                        return;
                    connection.Open(target.Port, target.Secret, target.Hello);
                    _connected = true;
                    _problem = null;
                    _log("connected to the gateway on port " + target.Port);
                    connection.Run(scratch);
                }
            }
            catch (Exception e)
            {
                if (target == _target)
                    NoteProblem("no link to the gateway: " + e.GetBaseException().Message);
            }
            finally
            {
                _connected = false;
            }
        }
    }
}
