namespace System.IO
{
    public enum SeekOrigin
    {
        Begin,
        Current,
        End,
    }

    public enum FileMode
    {
        CreateNew = 1,
        Create,
        Open,
        OpenOrCreate,
        Truncate,
        Append,
    }

    [Flags]
    public enum FileAccess
    {
        Read = 1,
        Write = 2,
        ReadWrite = 3,
    }

    [Flags]
    public enum FileShare
    {
        None = 0,
        Read = 1,
        Write = 2,
        ReadWrite = 3,
        Delete = 4,
        Inheritable = 16,
    }

    [Flags]
    public enum FileOptions
    {
        None = 0,
        DeleteOnClose = 0x4000000,
        SequentialScan = 0x8000000,
        RandomAccess = 0x10000000,
        Asynchronous = 0x40000000,
        WriteThrough = int.MinValue,
    }

    public abstract class Stream : MarshalByRefObject, IDisposable
    {
        public static Stream Null => new MemoryStream();
        public abstract bool CanRead { get; }
        public abstract bool CanWrite { get; }
        public abstract bool CanSeek { get; }
        public abstract long Length { get; }
        public abstract long Position { get; set; }

        public abstract int Read(byte[] buffer, int offset, int count);
        public abstract void Write(byte[] buffer, int offset, int count);
        public abstract long Seek(long offset, SeekOrigin origin);
        public abstract void SetLength(long value);
        public abstract void Flush();

        public virtual void WriteByte(byte value) => Write(new[] { value }, 0, 1);

        public virtual void Write(ReadOnlySpan<byte> buffer) => Write(buffer.ToArray(), 0, buffer.Length);

        public virtual int Read(Span<byte> buffer) => Read(buffer.array, buffer.start, buffer.Length);

        public virtual void Close() => Dispose(true);

        public void Dispose() => Close();

        protected virtual void Dispose(bool disposing) { }

        public void CopyTo(Stream destination, int bufferSize) => CopyTo(destination);

        public virtual int ReadByte()
        {
            var one = new byte[1];
            return Read(one, 0, 1) == 0 ? -1 : one[0];
        }

        public void CopyTo(Stream destination)
        {
            var buffer = new byte[CanSeek ? Math.Max(1, Length - Position) : 4096];
            for (int count; (count = Read(buffer, 0, buffer.Length)) > 0;)
            {
                destination.Write(buffer, 0, count);
            }
        }

        internal byte[] ReadRest()
        {
            var rest = new MemoryStream();
            CopyTo(rest);
            return rest.ToArray();
        }
    }

    // Content is the bytes of a memory stream, or of a file that several streams may share.
    sealed class Content
    {
        internal byte[] bytes;
        internal int length;

        internal Content(byte[] bytes, int length)
        {
            this.bytes = bytes;
            this.length = length;
        }

        internal byte[] ToArray() => new Span<byte>(bytes, 0, length).ToArray();

        internal void Resize(int size)
        {
            if (size > bytes.Length)
            {
                Array.Resize(ref bytes, Math.Max(size, Math.Max(256, bytes.Length * 2)));
            }

            if (size < length)
            {
                Array.Clear(bytes, size, length - size);
            }

            length = size;
        }
    }

    public abstract class ContentStream : Stream
    {
        internal Content content;
        internal FileAccess access = FileAccess.ReadWrite;
        internal int origin;
        internal int position;

        public override bool CanRead => (access & FileAccess.Read) != 0;
        public override bool CanWrite => (access & FileAccess.Write) != 0;
        public override bool CanSeek => access != 0;
        public override long Length => Require(FileAccess.ReadWrite).length - origin;

        public override long Position
        {
            get => position - origin;
            set => position = value < 0 ? throw Runtime.Errors.Negative("value") : origin + (int)value;
        }

        public override void Flush() { }

        protected override void Dispose(bool disposing) => access = 0;

        Content Require(FileAccess needed)
        {
            if ((access & needed) != 0)
            {
                return content;
            }

            if (access == 0)
            {
                throw new ObjectDisposedException(
                    null, this is FileStream ? "Cannot access a closed file." : "Cannot access a closed Stream.");
            }

            throw new NotSupportedException(
                needed == FileAccess.Read ? "Stream does not support reading." : "Stream does not support writing.");
        }

        public override long Seek(long offset, SeekOrigin origin)
        {
            offset += origin == SeekOrigin.Begin ? 0 : origin == SeekOrigin.Current ? Position : Length;
            return Position = offset < 0
                ? throw new IOException("An attempt was made to move the position before the beginning of the stream.")
                : offset;
        }

        public override void SetLength(long value)
        {
            Require(FileAccess.Write).Resize(origin + (int)value);
            position = Math.Min(position, content.length);
        }

        public override int ReadByte() => position < Require(FileAccess.Read).length ? content.bytes[position++] : -1;

        public override void WriteByte(byte value)
        {
            if (position >= Require(FileAccess.Write).length)
            {
                content.Resize(position + 1);
            }

            content.bytes[position++] = value;
        }

        public override int Read(byte[] buffer, int offset, int count)
        {
            count = Math.Min(count, Require(FileAccess.Read).length - position);
            if (count <= 0)
            {
                return 0;
            }

            Array.Copy(content.bytes, position, buffer, offset, count);
            position += count;
            return count;
        }

        public override void Write(byte[] buffer, int offset, int count)
        {
            if (position + count > Require(FileAccess.Write).length)
            {
                content.Resize(position + count);
            }

            Array.Copy(buffer, offset, content.bytes, position, count);
            position += count;
        }
    }

    public class MemoryStream : ContentStream
    {
        public MemoryStream() : this(0) { }

        public MemoryStream(int capacity)
        {
            content = new Content(new byte[capacity], 0);
        }

        public MemoryStream(byte[] buffer) : this(buffer, true) { }

        public MemoryStream(byte[] buffer, bool writable)
            : this(buffer ?? throw new ArgumentNullException("buffer"), 0, buffer.Length, writable)
        {
        }

        public MemoryStream(byte[] buffer, int index, int count) : this(buffer, index, count, true) { }

        public MemoryStream(byte[] buffer, int index, int count, bool writable)
        {
            content = new Content(buffer, index + count);
            origin = position = index;
            if (!writable)
            {
                access = FileAccess.Read;
            }
        }

        public virtual int Capacity
        {
            get => content.bytes.Length - origin;
            set => Array.Resize(ref content.bytes, origin + value);
        }

        public virtual byte[] GetBuffer() => content.bytes;

        public virtual byte[] ToArray() => new Span<byte>(content.bytes, origin, content.length - origin).ToArray();

        public virtual void WriteTo(Stream stream) => stream.Write(content.bytes, origin, content.length - origin);
    }

    public class FileStream : ContentStream
    {
        public FileStream(string path, FileMode mode)
            : this(path, mode, mode == FileMode.Append ? FileAccess.Write : FileAccess.ReadWrite)
        {
        }

        public FileStream(string path, FileMode mode, FileAccess access, FileShare share) : this(path, mode, access) { }

        public FileStream(string path, FileMode mode, FileAccess access, FileShare share, int bufferSize)
            : this(path, mode, access)
        {
        }

        public FileStream(string path, FileMode mode, FileAccess access, FileShare share, int bufferSize, bool useAsync)
            : this(path, mode, access)
        {
        }

        public FileStream(
            string path, FileMode mode, FileAccess access, FileShare share, int bufferSize, FileOptions options)
            : this(path, mode, access)
        {
        }

        public FileStream(string path, FileMode mode, FileAccess access)
        {
            Name = Path.GetFullPath(path);
            this.access = access;
            content = Disk.Open(Name, mode, CanWrite);
            if (mode == FileMode.Append)
            {
                position = content.length;
            }
        }

        public string Name { get; }

        public virtual void Flush(bool flushToDisk) { }
    }
}
