using System.Text;

namespace System.IO
{
    // A reader holds its whole text, decoded at the start.
    public abstract class TextReader : MarshalByRefObject, IDisposable
    {
        internal string text = "";
        internal int position;

        public virtual void Close() => Dispose(true);

        public void Dispose() => Dispose(true);

        protected virtual void Dispose(bool disposing) { }

        public static TextReader Synchronized(TextReader inner) => inner;

        public virtual int Peek() => position < text.Length ? text[position] : -1;

        public virtual int Read() => position < text.Length ? text[position++] : -1;

        public virtual string ReadToEnd() => Take(int.MaxValue);

        public virtual string ReadLine() => NextLine(text, ref position);

        public virtual int ReadBlock(char[] buffer, int index, int count) => Read(buffer, index, count);

        static extern string NextLine(string text, ref int position);

        public virtual int Read(char[] buffer, int index, int count)
        {
            string taken = Take(count);
            taken.CopyTo(0, buffer, index, taken.Length);
            return taken.Length;
        }

        string Take(int count)
        {
            string taken = text.Substring(position, Math.Min(count, text.Length - position));
            position += taken.Length;
            return taken;
        }
    }

    public abstract class TextWriter : MarshalByRefObject, IDisposable
    {
        public virtual void Close() => Dispose(true);

        public void Dispose() => Dispose(true);

        protected virtual void Dispose(bool disposing) { }

        public static TextWriter Synchronized(TextWriter inner) => inner;

        public static TextWriter Null => new StringWriter();
        public abstract Encoding Encoding { get; }
        public virtual string NewLine { get; set; } = Environment.NewLine;

        public virtual void Flush() { }

        public virtual void Write(char value) { }

        public virtual void Write(string value)
        {
            foreach (char c in value ?? "")
            {
                Write(c);
            }
        }

        public virtual void WriteLine() => Write(NewLine);

        public virtual void WriteLine(string value) => Write(value + NewLine);

        public virtual void WriteLine(char value) => WriteLine(value.ToString());

        public virtual void Write(object value) => Write("" + value);

        public virtual void Write(bool value) => Write("" + value);

        //each type: int | uint | long | ulong | float | double | decimal
        public virtual void Write($type value) => Write("" + value);
        //end

        public virtual void Write(char[] buffer) => Write(new string(buffer));

        public virtual void Write(char[] buffer, int index, int count) => Write(new string(buffer, index, count));

        public virtual void Write(string format, object arg0) => Write(string.Format(format, arg0));

        public virtual void Write(string format, params object[] arg) => Write(string.Format(format, arg));

        public virtual void WriteLine(object value) => WriteLine("" + value);

        public virtual void WriteLine(bool value) => WriteLine("" + value);

        //each type: int | uint | long | ulong | float | double | decimal
        public virtual void WriteLine($type value) => WriteLine("" + value);
        //end

        public virtual void WriteLine(char[] buffer) => WriteLine(new string(buffer));

        public virtual void WriteLine(char[] buffer, int index, int count) =>
            WriteLine(new string(buffer, index, count));

        public virtual void WriteLine(string format, object arg0) => WriteLine(string.Format(format, arg0));

        public virtual void WriteLine(string format, params object[] arg) => WriteLine(string.Format(format, arg));
    }

    public class StringReader : TextReader
    {
        public StringReader(string s)
        {
            text = s ?? throw new ArgumentNullException("s");
        }
    }

    public class StreamReader : TextReader
    {
        readonly Stream stream;

        public StreamReader(string source) : this(source, Encoding.UTF8) { }

        public StreamReader(string source, bool detectEncodingFromByteOrderMarks) : this(source, Encoding.UTF8) { }

        public StreamReader(string source, Encoding encoding, bool detectEncodingFromByteOrderMarks)
            : this(source, encoding)
        {
        }

        public StreamReader(string source, Encoding encoding, bool detectEncodingFromByteOrderMarks, int bufferSize)
            : this(source, encoding)
        {
        }

        public StreamReader(Stream source) : this(source, Encoding.UTF8) { }

        public StreamReader(Stream source, bool detectEncodingFromByteOrderMarks) : this(source, Encoding.UTF8) { }

        public StreamReader(Stream source, Encoding encoding, bool detectEncodingFromByteOrderMarks)
            : this(source, encoding)
        {
        }

        public StreamReader(Stream source, Encoding encoding, bool detectEncodingFromByteOrderMarks, int bufferSize)
            : this(source, encoding)
        {
        }

        public StreamReader(string path, Encoding encoding)
        {
            text = File.ReadAllText(path, encoding);
        }

        public StreamReader(Stream stream, Encoding encoding)
        {
            this.stream = stream ?? throw new ArgumentNullException("stream");
            text = Disk.DecodeText(stream.ReadRest(), encoding.CodePage);
        }

        public bool EndOfStream => position >= text.Length;

        protected override void Dispose(bool disposing) => stream?.Close();
    }

    public class StringWriter : TextWriter
    {
        readonly StringBuilder builder;

        public StringWriter() : this(new StringBuilder()) { }

        public StringWriter(StringBuilder sb)
        {
            builder = sb;
        }

        public override Encoding Encoding => Encoding.Unicode;

        public override void Write(char value) => builder.Append(value);

        public override void Write(string value) => builder.Append(value);

        public virtual StringBuilder GetStringBuilder() => builder;

        public override string ToString() => builder.ToString();
    }

    public class StreamWriter : TextWriter
    {
        const int BufferLength = 1024;
        readonly StringBuilder pending = new StringBuilder();
        bool needsPreamble;
        bool isClosed;

        public StreamWriter(string path) : this(path, false) { }

        public StreamWriter(string path, bool append) : this(path, append, new UTF8Encoding()) { }

        public StreamWriter(string path, bool append, Encoding encoding)
            : this(new FileStream(path, append ? FileMode.Append : FileMode.Create), encoding)
        {
        }

        public StreamWriter(Stream stream) : this(stream, new UTF8Encoding()) { }

        public StreamWriter(Stream stream, Encoding encoding, int bufferSize) : this(stream, encoding) { }

        public StreamWriter(Stream stream, Encoding encoding)
        {
            BaseStream = stream ?? throw new ArgumentNullException("stream");
            Encoding = encoding;
            needsPreamble = stream.CanSeek && stream.Position == 0;
        }

        public override Encoding Encoding { get; }
        public virtual Stream BaseStream { get; }
        public virtual bool AutoFlush { get; set; }

        public override void Write(char value) => Write(value.ToString());

        void Put(byte[] bytes) => BaseStream.Write(bytes, 0, bytes.Length);

        public override void Write(string value)
        {
            if (isClosed)
            {
                throw new ObjectDisposedException(null, "Cannot write to a closed TextWriter.");
            }

            if (pending.Append(value).Length >= BufferLength || AutoFlush)
            {
                Flush();
            }
        }

        public override void Flush()
        {
            if (needsPreamble)
            {
                Put(Encoding.GetPreamble());
            }

            if (pending.Length > 0)
            {
                Put(Encoding.GetBytes(pending.ToString()));
            }

            needsPreamble = false;
            pending.Clear();
        }

        protected override void Dispose(bool disposing)
        {
            Flush();
            isClosed = true;
            BaseStream.Close();
        }
    }
}
