using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Threading;

namespace Server.WebBridge
{
    /// <summary>
    /// Keeps a connection to the gateway for as long as the shard runs, from a thread of its own.
    /// It and the rest of this folder know nothing of the game, so they can be built and tested alone.
    /// </summary>
    public sealed class GatewayLink
    {
        /// <summary>Raised by any change to the wire that the other end must follow.</summary>
        public const int Protocol = 2;

        /// <summary>The largest whole number that JSON carries exactly.</summary>
        internal const long MaxNumber = 1L << 53;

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

        // Oldest first, and this boot last. Lock it to use it.
        private readonly List<BootQueue> _boots = new List<BootQueue>();
        private long _gatewayLatest;
        private Thread _thread;
        private volatile Target _target;
        private volatile Connection _connection;
        private volatile bool _connected;
        private volatile string _problem;
        private volatile string _notice;
        private string _loggedNotice;

        public GatewayLink(Outbox outbox, CommandPump commands, Action<string> log)
        {
            Outbox = outbox;
            Commands = commands;
            _log = log;
            _boots.Add(new BootQueue(Boot, null, outbox.Lasting));
        }

        /// <summary>Tells this run of the shard from every other, since each numbers its events from 1.</summary>
        public string Boot { get; } = Secrets.RandomHex(8);

        public Outbox Outbox { get; }

        public CommandPump Commands { get; }

        public bool Connected => _connected;

        /// <summary>What last went wrong, or null.</summary>
        public string Problem => _problem;

        /// <summary>What the gateway last reported, such as a copy of this shard that it refused, or null.</summary>
        public string Notice => _notice;

        /// <summary>How many events of earlier boots are still to be delivered.</summary>
        public long EarlierLines
        {
            get { lock (_boots) return _boots.Where(boot => boot.Boot != Boot).Sum(boot => boot.Events.Lines); }
        }

        /// <summary>The n of the gateway's newest event. A gateway that reports a lower one has lost data.</summary>
        internal long GatewayLatest
        {
            get { return Interlocked.Read(ref _gatewayLatest); }
            set { Interlocked.Exchange(ref _gatewayLatest, value); }
        }

        /// <summary>
        /// Takes up what the last boot left, and notes in the file that this one has begun. Call it before Dial.
        /// </summary>
        public void LoadQueue(string path)
        {
            var file = new QueueFile(Outbox.Lasting);
            try
            {
                if (File.Exists(path))
                    file.Read(path);
            }
            catch (Exception e)
                when (e is FormatException || e is Refusal || e is IOException || e is UnauthorizedAccessException)
            {
                _log(path + " could not be read to its end (" + e.Message + "); the feed will report a gap");
            }
            GatewayLatest = file.GatewayLatest;
            lock (_boots)
            {
                _boots.Clear();
                _boots.AddRange(file.Undelivered());
                _boots.Add(new BootQueue(Boot, file.LastBoot, Outbox.Lasting));
            }
            SaveQueue(path);
        }

        /// <summary>Writes every event that the gateway has not acknowledged, for the next boot to deliver.</summary>
        public void SaveQueue(string path)
        {
            lock (_boots)
                QueueFile.Write(path, GatewayLatest, _boots);
        }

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

        internal void NoteNotice(string notice)
        {
            if (notice != _loggedNotice)
                _log("the gateway " + notice);
            _loggedNotice = notice;
            _notice = DateTime.UtcNow.ToString("u") + ": " + notice;
        }

        private void Retarget(Target target)
        {
            _target = target;
            Connection connection = _connection; // read before the link thread wakes and makes the next one
            _retargeted.Set();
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
                if (RunConnection(scratch))
                {
                    retry = FirstRetryMilliseconds;
                    continue;
                }
                bool wasHealthy = lasted.ElapsedMilliseconds > LastRetryMilliseconds;
                retry = wasHealthy ? FirstRetryMilliseconds : Math.Min(2 * retry, LastRetryMilliseconds);
                if (_retargeted.WaitOne(retry))
                    retry = FirstRetryMilliseconds;
            }
        }

        // Returns true when it has delivered an earlier boot, so that the next can follow at once.
        private bool RunConnection(byte[] scratch)
        {
            Target target = null;
            BootQueue boot;
            lock (_boots)
                boot = _boots[0];
            try
            {
                var connection = new Connection(this, boot);
                _connection = connection;
                using (connection)
                {
                    target = _target;
                    if (target == null)
                        return false;
                    connection.Open(target.Port, target.Secret, target.Hello);
                    if (connection.IsLive)
                    {
                        _connected = true;
                        _problem = null;
                        _log("connected to the gateway on port " + target.Port);
                    }
                    connection.Run(scratch);
                }
                lock (_boots)
                    return _boots.Remove(boot);
            }
            catch (Exception e)
            {
                if (target == _target)
                    NoteProblem("no link to the gateway: " + e.GetBaseException().Message);
                return false;
            }
            finally
            {
                _connected = false;
            }
        }
    }
}
