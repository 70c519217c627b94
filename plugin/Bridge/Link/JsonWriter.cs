using System;
using System.Globalization;

namespace Server.WebBridge
{
    /// <summary>
    /// Builds JSON as UTF-8 in a buffer that is used again and again. A null name writes an array element.
    /// </summary>
    public sealed class JsonWriter
    {
        private const string HexDigits = "0123456789abcdef";

        private byte[] _buffer = new byte[1024];
        private int _length;
        private bool _needsComma;

        public byte[] Buffer => _buffer;

        public int Length => _length;

        public JsonWriter Reset()
        {
            _length = 0;
            _needsComma = false;
            return this;
        }

        public byte[] ToArray()
        {
            byte[] copy = new byte[_length];
            System.Buffer.BlockCopy(_buffer, 0, copy, 0, _length);
            return copy;
        }

        public JsonWriter Object(string name = null) => Open(name, '{');

        public JsonWriter EndObject() => Close('}');

        public JsonWriter Array(string name = null) => Open(name, '[');

        public JsonWriter EndArray() => Close(']');

        /// <summary>Writes a string that the server made, as it is.</summary>
        public JsonWriter String(string name, string value)
        {
            Name(name);
            if (value == null)
                Ascii("null");
            else
                Quoted(value);
            return this;
        }

        /// <summary>Writes a string that a person typed, without the addresses and hashes in it.</summary>
        public JsonWriter Text(string name, string value) => String(name, Privacy.Scrub(value));

        public JsonWriter Null(string name) => String(name, null);

        public JsonWriter Bool(string name, bool value)
        {
            Name(name);
            Ascii(value ? "true" : "false");
            return this;
        }

        public JsonWriter Int(string name, long value)
        {
            Name(name);
            Reserve(21);
            if (value < 0)
                _buffer[_length++] = (byte)'-';
            ulong magnitude = value < 0 ? (ulong)(-(value + 1)) + 1 : (ulong)value;
            int width = 1;
            for (ulong rest = magnitude; rest >= 10; rest /= 10)
                width++;
            Digits(magnitude, width);
            return this;
        }

        public JsonWriter Number(string name, double value)
        {
            if (double.IsNaN(value) || double.IsInfinity(value))
                return Null(name);
            Name(name);
            Ascii(value.ToString("R", CultureInfo.InvariantCulture));
            return this;
        }

        /// <summary>Writes a count of tenths as a decimal, which is how the game keeps skills.</summary>
        public JsonWriter Tenths(string name, int tenths)
        {
            if (tenths < 0)
                return Number(name, tenths / 10.0);
            Int(name, tenths / 10);
            Reserve(2);
            _buffer[_length++] = (byte)'.';
            Digits((ulong)(tenths % 10), 1);
            return this;
        }

        /// <summary>Writes a UTC time in RFC 3339, to the millisecond.</summary>
        public JsonWriter Time(string name, DateTime? time)
        {
            if (time == null)
                return Null(name);
            DateTime utc = time.Value;
            Name(name);
            Reserve(26);
            TimePart('"', utc.Year, 4);
            TimePart('-', utc.Month, 2);
            TimePart('-', utc.Day, 2);
            TimePart('T', utc.Hour, 2);
            TimePart(':', utc.Minute, 2);
            TimePart(':', utc.Second, 2);
            TimePart('.', utc.Millisecond, 3);
            Ascii("Z\"");
            return this;
        }

        /// <summary>Writes a value or, with a null name, members that are JSON already.</summary>
        public JsonWriter Raw(string name, byte[] json, int count)
        {
            Name(name);
            Reserve(count);
            System.Buffer.BlockCopy(json, 0, _buffer, _length, count);
            _length += count;
            return this;
        }

        public JsonWriter EndLine()
        {
            Ascii("\n");
            _needsComma = false;
            return this;
        }

        private JsonWriter Open(string name, char bracket)
        {
            Name(name);
            Reserve(1);
            _buffer[_length++] = (byte)bracket;
            _needsComma = false;
            return this;
        }

        private JsonWriter Close(char bracket)
        {
            Reserve(1);
            _buffer[_length++] = (byte)bracket;
            _needsComma = true;
            return this;
        }

        private void Name(string name)
        {
            Reserve(1);
            if (_needsComma)
                _buffer[_length++] = (byte)',';
            _needsComma = true;
            if (name == null)
                return;
            Quoted(name);
            _buffer[_length++] = (byte)':';
        }

        // Leaves room for one more byte.
        private void Quoted(string text)
        {
            Reserve(text.Length * 6 + 3);
            byte[] buffer = _buffer;
            int at = _length;
            buffer[at++] = (byte)'"';
            for (int i = 0; i < text.Length; i++)
            {
                int c = text[i];
                if (c >= 0x80)
                {
                    if (char.IsSurrogatePair(text, i))
                        c = char.ConvertToUtf32(text, i++);
                    else if (char.IsSurrogate(text[i]))
                        c = 0xFFFD;
                    at = EncodeUtf8(c, buffer, at);
                }
                else if (c < 0x20)
                {
                    foreach (char part in "\\u00")
                        buffer[at++] = (byte)part;
                    buffer[at++] = (byte)HexDigits[c >> 4];
                    buffer[at++] = (byte)HexDigits[c & 15];
                }
                else
                {
                    if (c == '"' || c == '\\')
                        buffer[at++] = (byte)'\\';
                    buffer[at++] = (byte)c;
                }
            }
            buffer[at++] = (byte)'"';
            _length = at;
        }

        private static int EncodeUtf8(int codePoint, byte[] buffer, int at)
        {
            int trailing = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
            buffer[at++] = (byte)(0xFF80 >> trailing | codePoint >> 6 * trailing);
            while (trailing-- > 0)
                buffer[at++] = (byte)(0x80 | codePoint >> 6 * trailing & 0x3F);
            return at;
        }

        private void TimePart(char before, int value, int width)
        {
            _buffer[_length++] = (byte)before;
            Digits((ulong)value, width);
        }

        private void Digits(ulong value, int width)
        {
            for (int i = width - 1; i >= 0; i--, value /= 10)
                _buffer[_length + i] = (byte)('0' + value % 10);
            _length += width;
        }

        private void Ascii(string text)
        {
            Reserve(text.Length);
            foreach (char c in text)
                _buffer[_length++] = (byte)c;
        }

        private void Reserve(int more)
        {
            if (_length + more > _buffer.Length)
                System.Array.Resize(ref _buffer, Math.Max(_buffer.Length * 2, _length + more));
        }
    }
}
