using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;

namespace Server.WebBridge
{
    /// <summary>A limit from Bridge.cfg. It refuses a request that passes it, and says which setting did.</summary>
    public sealed class Ceiling
    {
        public Ceiling(string name, int value)
        {
            Name = name;
            Value = value;
        }

        public string Name { get; }

        public int Value { get; }

        public void Check(double asked, string what)
        {
            if (asked <= Value)
                return;
            string message = string.Format(CultureInfo.InvariantCulture,
                "{0} would be {1}, but Bridge.{2} is {3}", what, asked, Name, Value);
            throw new Refusal("ceiling", message) { Setting = "Bridge." + Name };
        }
    }

    /// <summary>
    /// Config/Bridge.cfg. It is read here because the server's Config class reads its files only once,
    /// and [bridge reload must see changes.
    /// </summary>
    public sealed class BridgeSettings
    {
        private const int ShortestSecret = 16;
        private const int Day = 24 * 60 * 60;

        private readonly Dictionary<string, string> _values =
            new Dictionary<string, string>(StringComparer.OrdinalIgnoreCase);

        public readonly bool Enabled, Speech, EventsEnabled;
        public readonly string Secret;
        public readonly int Port, QueueLines, QueueBytes;
        public readonly int VitalsSeconds, HouseSeconds, EconomySeconds, LinkCodeSeconds, LinkCodeGuesses;
        public readonly Ceiling CrierMaxLines, CrierMaxLength, CrierMaxSeconds, CrierMaxEntries;
        public readonly Ceiling EventsMaxCount, EventsMaxSpread, EventsMaxPerRun, EventsMaxRuns, EventsMaxTotal;
        public readonly Ceiling EventsMaxLifetime, EventsMaxMultiplier, EventsMaxKeywords, EventsMaxRange;
        public readonly Ceiling EventsMaxText;

        /// <summary>Throws FormatException, naming the setting, if a value is not usable.</summary>
        public BridgeSettings(IEnumerable<string> lines)
        {
            foreach (string raw in lines)
            {
                // As in every ServUO .cfg file, a leading @ asks for the default.
                string line = raw.Trim();
                int equals = line.IndexOf('=');
                if (equals > 0 && line[0] != '#' && line[0] != '@')
                    _values[line.Substring(0, equals).Trim()] = line.Substring(equals + 1).Trim();
            }
            Secret = Read("Secret") ?? "";
            Enabled = ReadFlag("Enabled", Secret.Length > 0);
            if (Enabled && Secret.Length < ShortestSecret)
                throw new FormatException("Bridge.Secret must have at least " + ShortestSecret + " characters");
            Port = ReadInt("Port", 7788, 1, 65535);
            QueueLines = ReadInt("QueueLines", 50000, 100, 5000000);
            QueueBytes = ReadInt("QueueBytes", 8 << 20, Outbox.MaxLine, 512 << 20);
            Speech = ReadFlag("Speech", false);
            VitalsSeconds = ReadInt("VitalsSeconds", 5, 1, Day);
            HouseSeconds = ReadInt("HouseSeconds", 60, 1, Day);
            EconomySeconds = ReadInt("EconomySeconds", 300, 1, Day);
            LinkCodeSeconds = ReadInt("LinkCodeSeconds", 300, 1, 3600);
            LinkCodeGuesses = ReadInt("LinkCodeGuesses", 5, 1, 100);
            CrierMaxLines = ReadCeiling("CrierMaxLines", 6);
            CrierMaxLength = ReadCeiling("CrierMaxLength", 200);
            CrierMaxSeconds = ReadCeiling("CrierMaxSeconds", 7 * Day);
            CrierMaxEntries = ReadCeiling("CrierMaxEntries", 20);
            EventsEnabled = ReadFlag("EventsEnabled", false);
            EventsMaxCount = ReadCeiling("EventsMaxCount", 50);
            EventsMaxSpread = ReadCeiling("EventsMaxSpread", 30);
            EventsMaxPerRun = ReadCeiling("EventsMaxPerRun", 200);
            EventsMaxRuns = ReadCeiling("EventsMaxRuns", 20);
            EventsMaxTotal = ReadCeiling("EventsMaxTotal", 1000);
            EventsMaxLifetime = ReadCeiling("EventsMaxLifetime", 7 * Day);
            EventsMaxMultiplier = ReadCeiling("EventsMaxMultiplier", 20);
            EventsMaxKeywords = ReadCeiling("EventsMaxKeywords", 64);
            EventsMaxRange = ReadCeiling("EventsMaxRange", 12);
            EventsMaxText = ReadCeiling("EventsMaxText", 200);
        }

        public static BridgeSettings Load() =>
            new BridgeSettings(File.ReadAllLines(Path.Combine(Core.BaseDirectory, "Config", "Bridge.cfg")));

        private string Read(string name)
        {
            string value;
            return _values.TryGetValue(name, out value) && value.Length > 0 ? value : null;
        }

        private bool ReadFlag(string name, bool absent)
        {
            string text = Read(name);
            bool value = absent;
            if (text != null && !bool.TryParse(text, out value))
                throw new FormatException("Bridge." + name + " must be True or False");
            return value;
        }

        private int ReadInt(string name, int absent, int min, int max)
        {
            string text = Read(name);
            if (text == null)
                return absent;
            int value;
            bool isNumber = int.TryParse(text, NumberStyles.None, CultureInfo.InvariantCulture, out value);
            if (!isNumber || value < min || value > max)
                throw new FormatException("Bridge." + name + " must be a whole number from " + min + " to " + max);
            return value;
        }

        private Ceiling ReadCeiling(string name, int absent) =>
            new Ceiling(name, ReadInt(name, absent, 0, int.MaxValue));
    }
}
