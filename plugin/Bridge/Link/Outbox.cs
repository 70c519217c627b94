using System;
using System.Threading;

namespace Server.WebBridge
{
    /// <summary>
    /// Where the game leaves messages for the link thread. Nothing here waits on the network.
    /// Write a message's fields after Begin, then hand it to Keep, Pass or Answer.
    /// </summary>
    public sealed class Outbox
    {
        public const int MaxLine = 1 << 20;

        /// <summary>Leaves room in a line for boot, seq and time.</summary>
        public const int MaxMessage = MaxLine - 128;

        private const int PassingLines = 4096;
        private const int PassingBytes = 4 * MaxLine;

        [ThreadStatic]
        private static JsonWriter _spare;

        public Outbox(int maxLines, int maxBytes)
        {
            Lasting = new LineQueue(maxLines, Math.Max(maxBytes, MaxLine));
        }

        /// <summary>Events that are sent again until the gateway acknowledges them.</summary>
        public LineQueue Lasting { get; }

        /// <summary>Replies and perishable events, which do not outlive a connection.</summary>
        public LineQueue Passing { get; } = new LineQueue(PassingLines, PassingBytes);

        /// <summary>Wakes the link thread before its next look at the queues.</summary>
        public AutoResetEvent Urgent { get; } = new AutoResetEvent(false);

        public JsonWriter Begin(string kind)
        {
            // Taking the spare keeps a message whole if reading one of its fields raises another event.
            JsonWriter message = _spare ?? new JsonWriter();
            _spare = null;
            return message.Reset().String("kind", kind);
        }

        /// <summary>
        /// Queues a lasting event. It does not wake the link thread, which would cost more than the queueing itself.
        /// </summary>
        public void Keep(JsonWriter message)
        {
            bool tooLarge = message.Length > MaxMessage;
            Add(Lasting, message);
            if (tooLarge)
                ReportGap("error");
        }

        /// <summary>Tells every reader that events which were never queued are missing here.</summary>
        public void ReportGap(string reason) =>
            Keep(Begin("bridge.gap").String("reason", reason).Null("from").Null("to").Null("count"));

        /// <summary>Queues a perishable event.</summary>
        public void Pass(JsonWriter message) => Add(Passing, message);

        /// <summary>Queues a message that someone is waiting for.</summary>
        public void Answer(JsonWriter message)
        {
            Pass(message);
            Urgent.Set();
        }

        /// <summary>Starts a reply. The digest of the command's line tells apart commands that share an id.</summary>
        public JsonWriter BeginReply(string kind, string id, string digest) =>
            Begin(kind).String("id", id).String("digest", digest);

        public void Refuse(string id, string digest, Refusal refusal)
        {
            JsonWriter message = BeginReply("bridge.error", id, digest);
            WriteRefusal(message, refusal);
            Answer(message);
        }

        public static void WriteRefusal(JsonWriter message, Refusal refusal)
        {
            const int longest = 500;
            string text = refusal.Message.Length > longest
                ? refusal.Message.Substring(0, longest) + "..."
                : refusal.Message;
            message.String("code", refusal.Code).Text("message", text);
            if (refusal.Setting != null)
                message.String("setting", refusal.Setting);
        }

        private static void Add(LineQueue queue, JsonWriter message)
        {
            if (message.Length > MaxMessage)
            {
                string text = "an event of " + message.Length + " bytes was not sent; the limit is " + MaxLine;
                var refusal = new Refusal("too_large", text);
                message = new JsonWriter().String("kind", "bridge.error");
                WriteRefusal(message, refusal);
            }
            queue.Add(message.Buffer, message.Length, DateTime.UtcNow.Ticks);
            _spare = message;
        }
    }
}
