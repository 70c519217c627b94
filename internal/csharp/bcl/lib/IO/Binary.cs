using System.Text;

namespace System.IO
{
    public class BinaryReader : IDisposable
    {
        readonly Stream stream;

        readonly Encoding encoding;
        readonly bool leaveOpen;

        public BinaryReader(Stream stream) : this(stream, Encoding.UTF8, false) { }

        public BinaryReader(Stream stream, Encoding encoding) : this(stream, encoding, false) { }

        public BinaryReader(Stream stream, Encoding encoding, bool leaveOpen)
        {
            this.stream = stream ?? throw new ArgumentNullException("stream");
            this.encoding = encoding;
            this.leaveOpen = leaveOpen;
        }

        public virtual Stream BaseStream => stream;

        public virtual void Close() => Dispose(true);

        public void Dispose() => Dispose(true);

        protected virtual void Dispose(bool disposing)
        {
            if (!leaveOpen)
            {
                stream.Close();
            }
        }

        static Exception EndOfStream() => new EndOfStreamException("Unable to read beyond the end of the stream.");

        public virtual byte ReadByte()
        {
            int value = stream.ReadByte();
            return value < 0 ? throw EndOfStream() : (byte)value;
        }

        long ReadLittleEndian(int size)
        {
            long bits = 0;
            for (int i = 0; i < size; i++)
            {
                bits |= (long)ReadByte() << 8 * i;
            }

            return bits;
        }

        //each Name size: SByte 1 | Int16 2 | UInt16 2 | Int32 4 | UInt32 4 | Int64 8 | UInt64 8
        public virtual $Name Read$Name() => ($Name)ReadLittleEndian($size);
        //end

        public virtual bool ReadBoolean() => ReadByte() != 0;

        public virtual float ReadSingle() => BitConverter.Int32BitsToSingle(ReadInt32());

        public virtual double ReadDouble() => BitConverter.Int64BitsToDouble(ReadInt64());

        public virtual decimal ReadDecimal() =>
            new decimal(new[] { ReadInt32(), ReadInt32(), ReadInt32(), ReadInt32() });

        public virtual int Read(byte[] buffer, int index, int count) => stream.Read(buffer, index, count);

        public virtual byte[] ReadBytes(int count)
        {
            var bytes = new byte[count < 0 ? throw Runtime.Errors.Negative("count") : count];
            Array.Resize(ref bytes, stream.Read(bytes, 0, count));
            return bytes;
        }

        public virtual string ReadString()
        {
            int length = 0;
            for (int shift = 0, part = 128; part >= 128; shift += 7)
            {
                length |= ((part = ReadByte()) & 127) << shift;
            }

            byte[] bytes = ReadBytes(length);
            return bytes.Length < length ? throw EndOfStream() : encoding.GetString(bytes);
        }

        public virtual int PeekChar()
        {
            long position = stream.Position;
            int next = Read();
            stream.Position = position;
            return next;
        }

        public virtual int Read()
        {
            int lead = stream.ReadByte();
            if (lead < 0)
            {
                return -1;
            }

            var bytes = new byte[encoding.CodePage != 65001 ? encoding.GetByteCount("a")
            : lead < 0xC0 ? 1
            : lead < 0xE0 ? 2
            : 3];
            bytes[0] = (byte)lead;
            return encoding.GetString(bytes, 0, 1 + stream.Read(bytes, 1, bytes.Length - 1))[0];
        }

        public virtual char ReadChar()
        {
            int next = Read();
            return next < 0 ? throw EndOfStream() : (char)next;
        }

        public virtual char[] ReadChars(int count)
        {
            var chars = new Collections.Generic.List<char>();
            for (int next; chars.Count < count && (next = Read()) >= 0;)
            {
                chars.Add((char)next);
            }

            return chars.ToArray();
        }
    }

    public class BinaryWriter : IDisposable
    {
        readonly Stream stream;

        readonly Encoding encoding;
        readonly bool leaveOpen;

        public BinaryWriter(Stream stream) : this(stream, Encoding.UTF8, false) { }

        public BinaryWriter(Stream stream, Encoding encoding) : this(stream, encoding, false) { }

        public BinaryWriter(Stream stream, Encoding encoding, bool leaveOpen)
        {
            this.stream = stream ?? throw new ArgumentNullException("stream");
            this.encoding = encoding;
            this.leaveOpen = leaveOpen;
        }

        public virtual Stream BaseStream => stream;

        public virtual void Close() => Dispose(true);

        public void Dispose() => Dispose(true);

        protected virtual void Dispose(bool disposing)
        {
            if (!leaveOpen)
            {
                stream.Close();
            }
        }

        public virtual void Write(bool value) => Write(BitConverter.GetBytes(value));

        //each type: short | ushort | int | uint | long | ulong | float | double
        public virtual void Write($type value) => Write(BitConverter.GetBytes(value));
        //end

        public virtual void Write(byte value) => stream.WriteByte(value);

        public virtual void Write(sbyte value) => stream.WriteByte((byte)value);

        public virtual void Write(decimal value)
        {
            foreach (int part in decimal.GetBits(value))
            {
                Write(part);
            }
        }

        public virtual void Write(char ch) => Write(encoding.GetBytes(ch.ToString()));

        public virtual void Write(char[] chars) => Write(encoding.GetBytes(chars));

        public virtual void Write(byte[] buffer) => stream.Write(buffer, 0, buffer.Length);

        public virtual void Write(byte[] buffer, int index, int count) => stream.Write(buffer, index, count);

        public virtual long Seek(int offset, SeekOrigin origin) => stream.Seek(offset, origin);

        public virtual void Flush() => stream.Flush();

        public virtual void Write(string value)
        {
            byte[] bytes = encoding.GetBytes(value);
            int length = bytes.Length;
            for (; length >= 128; length >>= 7)
            {
                Write((byte)(length | 128));
            }

            Write((byte)length);
            Write(bytes);
        }
    }
}
