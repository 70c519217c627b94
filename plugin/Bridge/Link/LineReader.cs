using System;
using System.IO;

namespace Server.WebBridge
{
    /// <summary>Splits a stream into lines without ever holding more than one line's limit.</summary>
    public sealed class LineReader
    {
        public const int TooLong = -1;

        private readonly Stream _stream;
        private readonly byte[] _chunk = new byte[8192];
        private byte[] _line = new byte[1024];
        private int _start;
        private int _end;

        public LineReader(Stream stream)
        {
            _stream = stream;
        }

        /// <summary>The bytes of the line last read.</summary>
        public byte[] Line => _line;

        /// <summary>Whether bytes have been taken from the stream that no line has returned yet.</summary>
        public bool HasBuffered => _start < _end;

        /// <summary>
        /// Reads a line and returns its length. A line over the limit gives TooLong as soon as that is known;
        /// call SkipLine to carry on after it. Throws IOException when the stream ends.
        /// </summary>
        public int Read(int limit)
        {
            for (int length = 0;;)
            {
                int newline = NextNewline();
                int count = (newline < 0 ? _end : newline) - _start;
                if (length + count > limit)
                    return TooLong;
                if (length + count > _line.Length)
                    Array.Resize(ref _line, Math.Min(limit, 2 * (length + count)));
                Buffer.BlockCopy(_chunk, _start, _line, length, count);
                length += count;
                _start += count;
                if (newline >= 0)
                {
                    _start++;
                    return length;
                }
            }
        }

        public void SkipLine()
        {
            int newline = NextNewline();
            while (newline < 0)
            {
                _start = _end;
                newline = NextNewline();
            }
            _start = newline + 1;
        }

        private int NextNewline()
        {
            if (_start == _end)
            {
                _start = 0;
                _end = _stream.Read(_chunk, 0, _chunk.Length);
                if (_end == 0)
                    throw new EndOfStreamException("the gateway closed the connection");
            }
            return Array.IndexOf(_chunk, (byte)'\n', _start, _end - _start);
        }
    }
}
