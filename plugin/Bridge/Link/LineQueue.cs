using System;

namespace Server.WebBridge
{
    /// <summary>
    /// Messages waiting to be sent, numbered in order. They are copied into a ring that is allocated once, so adding
    /// makes no garbage and an outage takes no extra memory. When it is full the oldest are dropped.
    /// Any thread may call it.
    /// </summary>
    public sealed class LineQueue
    {
        private struct Entry
        {
            public int Offset;
            public int Length;
            public long Ticks;
        }

        private readonly object _gate = new object();
        private readonly byte[] _bytes;
        private readonly Entry[] _entries;
        private long _oldest;
        private long _next;
        private int _writeOffset;
        private int _used;
        private long _dropped;

        public LineQueue(int maxLines, int maxBytes, long firstNumber = 1)
        {
            _oldest = _next = firstNumber;
            _entries = new Entry[maxLines];
            _bytes = new byte[maxBytes];
        }

        public int MaxLines => _entries.Length;

        public int MaxBytes => _bytes.Length;

        public long Lines { get { lock (_gate) return _next - _oldest; } }

        public int Bytes { get { lock (_gate) return _used; } }

        public long Dropped { get { lock (_gate) return _dropped; } }

        /// <summary>The number of the last message added.</summary>
        public long Newest { get { lock (_gate) return _next - 1; } }

        /// <summary>Adds a message, which must not be larger than the whole queue.</summary>
        public void Add(byte[] message, int length, long ticks)
        {
            lock (_gate)
            {
                while (_next - _oldest == _entries.Length || _used + length > _bytes.Length)
                {
                    RemoveOldest();
                    _dropped++;
                }
                var entry = new Entry { Offset = _writeOffset, Length = length, Ticks = ticks };
                _entries[_next++ % _entries.Length] = entry;
                int beforeWrap = Math.Min(length, _bytes.Length - _writeOffset);
                Buffer.BlockCopy(message, 0, _bytes, _writeOffset, beforeWrap);
                if (beforeWrap < length)
                    Buffer.BlockCopy(message, beforeWrap, _bytes, 0, length - beforeWrap);
                _writeOffset = (_writeOffset + length) % _bytes.Length;
                _used += length;
            }
        }

        /// <summary>
        /// Copies out the first message numbered above <paramref name="number"/>, and moves the number to it.
        /// Returns its length, or 0 if there is none. The message stays queued.
        /// </summary>
        public int ReadNext(ref long number, byte[] into, out DateTime time)
        {
            lock (_gate)
            {
                time = default(DateTime);
                long wanted = Math.Max(number + 1, _oldest);
                if (wanted >= _next)
                    return 0;
                Entry entry = _entries[wanted % _entries.Length];
                int beforeWrap = Math.Min(entry.Length, _bytes.Length - entry.Offset);
                Buffer.BlockCopy(_bytes, entry.Offset, into, 0, beforeWrap);
                Buffer.BlockCopy(_bytes, 0, into, beforeWrap, entry.Length - beforeWrap);
                number = wanted;
                time = new DateTime(entry.Ticks, DateTimeKind.Utc);
                return entry.Length;
            }
        }

        /// <summary>Forgets every message up to and including this number, in constant time.</summary>
        public void RemoveThrough(long number)
        {
            lock (_gate)
            {
                if (number < _oldest)
                    return;
                if (number >= _next - 1)
                {
                    _oldest = _next;
                    _used = 0;
                    return;
                }
                _oldest = number + 1;
                _used = (_writeOffset - _entries[_oldest % _entries.Length].Offset + _bytes.Length) % _bytes.Length;
            }
        }

        /// <summary>Keeps other threads out while <paramref name="read"/> runs.</summary>
        public void WhileUnchanged(Action read)
        {
            lock (_gate)
                read();
        }

        private void RemoveOldest()
        {
            _used -= _entries[_oldest++ % _entries.Length].Length;
        }
    }
}
