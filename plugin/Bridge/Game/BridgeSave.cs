using System;
using System.IO;

namespace Server.WebBridge
{
    /// <summary>
    /// Saves/Bridge/Bridge.json: what the bridge knows about the world. It is written by the world save and at no
    /// other time, so after a crash the two go back together.
    /// </summary>
    internal static class BridgeSave
    {
        private const int Version = 1;

        private static string FilePath => Path.Combine(Core.BaseDirectory, "Saves", "Bridge", "Bridge.json");

        public static void Attach()
        {
            if (File.Exists(FilePath))
                Bridge.Guard(LoadOrSetAside, FilePath);
            EventSink.BeforeWorldSave += e => Bridge.Guard(commands => commands.FinishCurrent(), Bridge.Link.Commands);
            EventSink.WorldSave += e => Bridge.Guard(Write, FilePath);
        }

        private static void LoadOrSetAside(string path)
        {
            try
            {
                byte[] bytes = File.ReadAllBytes(path);
                Fields save = JsonParser.Parse(bytes, bytes.Length);
                if (save.Int("version") > Version)
                    throw new FormatException("a newer plugin wrote it");
                RunRegistry.Load(save);
                CrierNews.Load(save);
                HouseSweep.Load(save);
                Bridge.Link.Commands.Replies.Load(save);
            }
            catch (Exception e) when (e is FormatException || e is Refusal)
            {
                // Outside Saves, which the next save moves away.
                string kept = Path.Combine(Core.BaseDirectory, "Backups", "Bridge-" + DateTime.UtcNow.Ticks + ".json");
                Directory.CreateDirectory(Path.GetDirectoryName(kept));
                File.Copy(path, kept);
                Bridge.Log(path + " could not be read (" + e.Message + "); a copy is in " + kept);
            }
        }

        private static void Write(string path)
        {
            JsonWriter save = new JsonWriter().Object().Int("version", Version);
            RunRegistry.Save(save);
            CrierNews.Save(save);
            HouseSweep.Save(save);
            Bridge.Link.Commands.Replies.Save(save);
            Directory.CreateDirectory(Path.GetDirectoryName(path));
            File.WriteAllBytes(path, save.EndObject().EndLine().ToArray());
        }

        /// <summary>Times are saved as ticks in a string, since a JSON number would round them.</summary>
        public static JsonWriter Ticks(this JsonWriter save, string name, DateTime? time) =>
            save.String(name, time?.Ticks.ToString());

        public static DateTime? Ticks(this Fields row, string name)
        {
            return row.Has(name) ? new DateTime(long.Parse(row.String(name)), DateTimeKind.Utc) : (DateTime?)null;
        }
    }
}
