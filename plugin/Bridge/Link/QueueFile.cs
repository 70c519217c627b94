using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace Server.WebBridge
{
    /// <summary>
    /// Carries undelivered events over a restart. The file has one JSON object a line: a header, then for each
    /// boot, oldest first, a line that names it followed by its events.
    /// </summary>
    internal sealed class QueueFile
    {
        private const int Version = 1;

        // An event's line is its ticks in a member of fixed width, and then the queued members as they are.
        private const string TicksFormat = "D19";
        private static readonly int EventPrefix = "{\"ticks\":\"\",".Length + 19;

        private sealed class SavedBoot
        {
            public string Boot;
            public string Previous;
            public long FirstSeq;
            public readonly Queue<SavedEvent> Events = new Queue<SavedEvent>();
        }

        private struct SavedEvent
        {
            public long Ticks;
            public byte[] Members;
        }

        private readonly List<SavedBoot> _boots = new List<SavedBoot>();
        private readonly LineQueue _bounds;
        private int _lines;
        private long _bytes;

        /// <summary>Reads no more events than would fit in <paramref name="bounds"/>, and keeps the newest.</summary>
        public QueueFile(LineQueue bounds)
        {
            _bounds = bounds;
        }

        /// <summary>The n of the newest event that the gateway had stored.</summary>
        public long GatewayLatest { get; private set; }

        /// <summary>The boot that wrote the file, or null if the file was not read to its end.</summary>
        public string LastBoot { get; private set; }

        public static void Write(string path, long gatewayLatest, IEnumerable<BootQueue> boots)
        {
            Directory.CreateDirectory(Path.GetDirectoryName(path));
            string partial = path + ".partial";
            using (var file = new FileStream(partial, FileMode.Create))
            {
                WriteLine(file, new JsonWriter().Object().Int("version", Version).Int("latest", gatewayLatest));
                byte[] scratch = new byte[Outbox.MaxLine];
                foreach (BootQueue boot in boots)
                    WriteBoot(file, boot, scratch);
                file.Flush(true);
            }
            if (File.Exists(path))
                File.Replace(partial, path, null);
            else
                File.Move(partial, path);
        }

        /// <summary>Throws at the first line that cannot be read. What came before it is kept.</summary>
        public void Read(string path)
        {
            using (FileStream file = File.OpenRead(path))
            {
                var lines = new LineReader(file);
                int length;
                Fields header = ReadLine(lines, out length);
                if (header.Int("version") > Version)
                    throw new FormatException("a newer plugin wrote it");
                GatewayLatest = header.Long("latest", 0, GatewayLink.MaxNumber);
                while (file.Position < file.Length || lines.HasBuffered)
                {
                    Fields line = ReadLine(lines, out length);
                    if (line.Has("ticks"))
                        AddEvent(line, lines.Line, length);
                    else
                        AddBoot(line);
                }
            }
            LastBoot = _boots.LastOrDefault()?.Boot;
        }

        /// <summary>The boots that have events to deliver, oldest first.</summary>
        public IEnumerable<BootQueue> Undelivered()
        {
            foreach (SavedBoot boot in _boots.Where(b => b.Events.Count > 0))
            {
                var events = new LineQueue(boot.Events.Count, boot.Events.Sum(e => e.Members.Length), boot.FirstSeq);
                foreach (SavedEvent saved in boot.Events)
                    events.Add(saved.Members, saved.Members.Length, saved.Ticks);
                yield return new BootQueue(boot.Boot, boot.Previous, events);
            }
        }

        private static void WriteBoot(Stream file, BootQueue boot, byte[] scratch)
        {
            var line = new JsonWriter();
            boot.Events.WhileUnchanged(() =>
            {
                long seq = boot.Events.Newest - boot.Events.Lines;
                line.Object().String("boot", boot.Boot).String("previous", boot.Previous).Int("firstSeq", seq + 1);
                WriteLine(file, line);
                while (seq < boot.Events.Newest)
                {
                    DateTime time;
                    int length = boot.Events.ReadNext(ref seq, scratch, out time);
                    line.Reset().Object().String("ticks", time.Ticks.ToString(TicksFormat)).Raw(null, scratch, length);
                    WriteLine(file, line);
                }
            });
        }

        private static void WriteLine(Stream file, JsonWriter line)
        {
            line.EndObject().EndLine();
            file.Write(line.Buffer, 0, line.Length);
        }

        private static Fields ReadLine(LineReader lines, out int length)
        {
            try
            {
                length = lines.Read(Outbox.MaxMessage + EventPrefix + 1);
            }
            catch (EndOfStreamException)
            {
                throw new FormatException("it ends in the middle of a line");
            }
            if (length == LineReader.TooLong)
                throw new FormatException("a line is too long");
            return JsonParser.Parse(lines.Line, length);
        }

        private void AddBoot(Fields line)
        {
            if (string.IsNullOrEmpty(line.Peek("boot")))
                throw new FormatException("a line is neither a boot nor an event");
            long firstSeq = line.Long("firstSeq", 1, GatewayLink.MaxNumber);
            string boot = line.String("boot");
            _boots.Add(new SavedBoot { Boot = boot, Previous = line.Peek("previous"), FirstSeq = firstSeq });
        }

        private void AddEvent(Fields fields, byte[] line, int length)
        {
            long ticks;
            bool timed = long.TryParse(fields.String("ticks"), out ticks)
                && ticks >= 0 && ticks <= DateTime.MaxValue.Ticks;
            string prefix = "{\"ticks\":\"" + ticks.ToString(TicksFormat) + "\",";
            bool hasPrefix = length > EventPrefix && Encoding.ASCII.GetString(line, 0, EventPrefix) == prefix;
            if (!timed || _boots.Count == 0 || !hasPrefix)
                throw new FormatException("an event is not as the plugin wrote it");
            byte[] members = new byte[Array.LastIndexOf(line, (byte)'}', length - 1) - EventPrefix];
            Buffer.BlockCopy(line, EventPrefix, members, 0, members.Length);
            _boots[_boots.Count - 1].Events.Enqueue(new SavedEvent { Ticks = ticks, Members = members });
            _lines++;
            _bytes += members.Length;

            // The gateway reports what is dropped here, as missing seq or as a boot that it never saw.
            while (_lines > _bounds.MaxLines || _bytes > _bounds.MaxBytes)
            {
                SavedBoot oldest = _boots.Find(boot => boot.Events.Count > 0);
                _bytes -= oldest.Events.Dequeue().Members.Length;
                _lines--;
                oldest.FirstSeq++;
            }
        }
    }
}
