using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;

namespace Server.WebBridge
{
    /// <summary>
    /// Carries out a command by writing the members of its result. A long one is an iterator that yields wherever
    /// the game may take a turn; a short one returns null. Either refuses by throwing a Refusal.
    /// </summary>
    public delegate IEnumerable BridgeCommand(Fields request, JsonWriter result);

    /// <summary>
    /// Hands commands from the reader thread to the core thread, which runs them one at a time, a little per tick.
    /// </summary>
    public sealed class CommandPump
    {
        public const int MaxId = 128;

        private const int MaxWaiting = 256;
        private const int MaxWaitingBytes = 4 * Outbox.MaxLine;
        private const int MaxPerTick = 16;

        private sealed class Handler
        {
            public BridgeCommand Run;
            public bool HasEffect;
        }

        private sealed class Job
        {
            public string Id;
            public string Digest;
            public int Size;
            public Fields Request;
            public Handler Handler;
            public IEnumerator Steps;
        }

        private readonly Dictionary<string, Handler> _handlers = new Dictionary<string, Handler>();
        private readonly Queue<Job> _waiting = new Queue<Job>();
        private readonly JsonWriter _result = new JsonWriter();
        private readonly Outbox _outbox;
        private readonly Action _wakeCore;
        private readonly Action<string> _log;
        private volatile int _waitingBytes;
        private Job _current;
        private bool _stepping;

        public CommandPump(Outbox outbox, Action wakeCore, Action<string> log)
        {
            _outbox = outbox;
            _wakeCore = wakeCore;
            _log = log;
        }

        public ReplyMemory Replies { get; } = new ReplyMemory();

        public bool Busy => _current != null || _waitingBytes > 0;

        /// <summary>Registers a command that only reads. Register everything before dialling.</summary>
        public void AddQuery(string kind, BridgeCommand run) => _handlers.Add(kind, new Handler { Run = run });

        /// <summary>Registers a command that changes something, and so must not run twice for one id.</summary>
        public void AddAction(string kind, BridgeCommand run) =>
            _handlers.Add(kind, new Handler { Run = run, HasEffect = true });

        /// <summary>Called by the reader thread.</summary>
        internal void Enqueue(Fields request, string digest, int length)
        {
            Handler handler;
            if (!_handlers.TryGetValue(request.String("kind"), out handler))
                throw new Refusal("unknown_kind", "this plugin has no command " + request.String("kind"));
            string id = request.String("id");
            var job = new Job { Id = id, Digest = digest, Size = length, Request = request, Handler = handler };
            if (job.Id.Length == 0 || job.Id.Length > MaxId)
                throw Refusal.BadRequest("id must have 1 to " + MaxId + " characters");
            lock (_waiting)
            {
                if (_waiting.Count >= MaxWaiting || _waitingBytes + length > MaxWaitingBytes)
                    throw new Refusal("busy", "the shard has too many commands waiting");
                _waiting.Enqueue(job);
                _waitingBytes += length;
            }
            _wakeCore();
        }

        /// <summary>Works on the core thread until the deadline, a Stopwatch timestamp.</summary>
        public void Work(long deadline)
        {
            for (int started = 0; Busy && Stopwatch.GetTimestamp() < deadline; Step())
            {
                if (_current != null)
                    continue;
                if (started == MaxPerTick)
                    return;
                started++;
                lock (_waiting)
                {
                    _current = _waiting.Dequeue();
                    _waitingBytes -= _current.Size;
                }
            }
        }

        /// <summary>Completes the command in hand, so that a world save never holds half of one.</summary>
        public void FinishCurrent()
        {
            while (_current != null && !_stepping)
                Step();
        }

        private void Step()
        {
            Job job = _current;
            _stepping = true;
            try
            {
                if (job.Steps == null)
                {
                    if (AnsweredBefore(job))
                        return;
                    job.Steps = job.Handler.Run(job.Request, _result.Reset().Object("result"))?.GetEnumerator();
                }
                if (job.Steps != null && job.Steps.MoveNext())
                    return;
                if (_result.EndObject().Length > Outbox.MaxMessage - 8 * MaxId)
                    throw new Refusal("too_large", "the reply would be longer than " + Outbox.MaxLine + " bytes");
                Finish(job, "bridge.reply", job.Handler.HasEffect);
            }
            catch (Exception e)
            {
                var refusal = e as Refusal;
                if (refusal == null)
                {
                    _log(job.Request.Peek("kind") + " failed: " + e);
                    string thrown = e.GetBaseException().GetType().FullName;
                    refusal = new Refusal("failed", "the shard's code threw " + thrown + "; see its console");
                }
                Outbox.WriteRefusal(_result.Reset(), refusal);
                Finish(job, "bridge.error", refusal.HadEffect);
            }
            finally
            {
                _stepping = false;
            }
        }

        private bool AnsweredBefore(Job job)
        {
            ReplyMemory.Reply earlier = job.Handler.HasEffect ? Replies.Find(job.Id) : null;
            if (earlier == null)
                return false;
            if (earlier.Digest != job.Digest)
                throw new Refusal("id_reused", "this id was already used for a different command");
            _result.Reset().Raw(null, earlier.Members, earlier.Members.Length);
            Finish(job, earlier.Kind, false);
            return true;
        }

        private void Finish(Job job, string kind, bool remember)
        {
            _current = null;
            if (remember)
            {
                byte[] members = _result.ToArray();
                Replies.Add(new ReplyMemory.Reply { Id = job.Id, Digest = job.Digest, Kind = kind, Members = members });
            }
            _outbox.Answer(_outbox.BeginReply(kind, job.Id, job.Digest).Raw(null, _result.Buffer, _result.Length));
        }
    }
}
