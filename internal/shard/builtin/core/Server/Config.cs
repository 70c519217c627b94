using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;

namespace Server
{
    // The line Key=Value in Config/Folder/Name.cfg is the setting Folder.Name.Key.
    // One that is absent, empty, unreadable or marked with @ has its default.
    public static class Config
    {
        private delegate bool Parser<T>(string text, NumberStyles styles, IFormatProvider format, out T value);

        private static readonly Dictionary<string, string> Settings =
            new Dictionary<string, string>(StringComparer.OrdinalIgnoreCase);

        public static void Load()
        {
            string folder = Path.Combine(Core.BaseDirectory, "Config");
            if (!Directory.Exists(folder))
            {
                return;
            }

            foreach (string file in Directory.GetFiles(folder, "*.cfg", SearchOption.AllDirectories))
            {
                string prefix = file.Substring(folder.Length + 1, file.Length - folder.Length - 4)
                    .Replace(Path.DirectorySeparatorChar, '.');
                foreach (string line in File.ReadAllLines(file))
                {
                    Read(prefix, line.Trim());
                }
            }
        }

        private static void Read(string prefix, string line)
        {
            int sign = line.IndexOf('=');
            if (sign <= 0 || line[0] == '#')
            {
                return;
            }

            bool hasValue = line[0] != '@' && sign + 1 < line.Length;
            Settings[prefix + line.Substring(0, sign).TrimStart('@').Trim()] = hasValue
                ? line.Substring(sign + 1)
                : null;
        }

        public static string Get(string key, string defaultValue)
        {
            string text;
            Settings.TryGetValue(key, out text);
            return text ?? defaultValue;
        }

        public static sbyte Get(string key, sbyte defaultValue) => Number<sbyte>(key, defaultValue, sbyte.TryParse);

        public static byte Get(string key, byte defaultValue) => Number<byte>(key, defaultValue, byte.TryParse);

        public static short Get(string key, short defaultValue) => Number<short>(key, defaultValue, short.TryParse);

        public static ushort Get(string key, ushort defaultValue) => Number<ushort>(key, defaultValue, ushort.TryParse);

        public static int Get(string key, int defaultValue) => Number<int>(key, defaultValue, int.TryParse);

        public static uint Get(string key, uint defaultValue) => Number<uint>(key, defaultValue, uint.TryParse);

        public static long Get(string key, long defaultValue) => Number<long>(key, defaultValue, long.TryParse);

        public static ulong Get(string key, ulong defaultValue) => Number<ulong>(key, defaultValue, ulong.TryParse);

        public static float Get(string key, float defaultValue) => Number<float>(key, defaultValue, float.TryParse);

        public static double Get(string key, double defaultValue) => Number<double>(key, defaultValue, double.TryParse);

        public static decimal Get(string key, decimal defaultValue) =>
            Number<decimal>(key, defaultValue, decimal.TryParse);

        private static T Number<T>(string key, T defaultValue, Parser<T> parse)
        {
            T value;
            return parse(Get(key, ""), NumberStyles.Any, CultureInfo.InvariantCulture, out value)
                ? value
                : defaultValue;
        }

        // As on the server, the word may stand anywhere in the value, and yes is looked for first.
        public static bool Get(string key, bool defaultValue)
        {
            string text = Get(key, "").ToLowerInvariant();
            return Mentions(text, "true", "yes", "on", "1", "enabled")
                || defaultValue && !Mentions(text, "false", "no", "off", "0", "disabled");
        }

        private static bool Mentions(string text, params string[] words) =>
            Array.Exists(words, word => text.Contains(word));

        public static TimeSpan Get(string key, TimeSpan defaultValue)
        {
            TimeSpan value;
            return TimeSpan.TryParse(Get(key, ""), out value) ? value : defaultValue;
        }

        public static DateTime Get(string key, DateTime defaultValue)
        {
            DateTime value;
            return DateTime.TryParse(Get(key, ""), out value) ? value : defaultValue;
        }

        public static T GetEnum<T>(string key, T defaultValue) where T : struct
        {
            string wanted = Get(key, "").Trim();
            string name =
                Array.Find(Enum.GetNames(typeof(T)), each => each.Equals(wanted, StringComparison.OrdinalIgnoreCase));
            return name == null ? defaultValue : (T)Enum.Parse(typeof(T), name);
        }
    }
}
