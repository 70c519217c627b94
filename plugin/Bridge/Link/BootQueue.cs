namespace Server.WebBridge
{
    /// <summary>The lasting events of one run of the shard that the gateway has not acknowledged.</summary>
    internal sealed class BootQueue
    {
        public BootQueue(string boot, string previous, LineQueue events)
        {
            Boot = boot;
            Previous = previous;
            Events = events;
        }

        public string Boot { get; }

        /// <summary>The boot before this one, or null if unknown. The gateway checks that it saw it end.</summary>
        public string Previous { get; }

        public LineQueue Events { get; }
    }
}
