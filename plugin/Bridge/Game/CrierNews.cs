using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Server.Mobiles;

namespace Server.WebBridge
{
    /// <summary>
    /// News for every town crier. The server saves the entries itself; the bridge saves only their ids,
    /// and never touches an entry that staff made.
    /// </summary>
    internal static class CrierNews
    {
        private static readonly Dictionary<string, TownCrierEntry> Entries = new Dictionary<string, TownCrierEntry>();

        private static List<TownCrierEntry> Announced =>
            GlobalTownCrierEntryList.Instance.Entries ?? new List<TownCrierEntry>();

        public static void Register(CommandPump commands)
        {
            commands.AddAction("towncrier.add", Add);
            commands.AddAction("towncrier.remove", Remove);
            commands.AddQuery("towncrier.list", ListAll);

            // Reflection is slow the first time, so let that be during boot.
            NewEntry(new List<string> { "" }, TimeSpan.Zero);
        }

        public static void Save(JsonWriter save)
        {
            ForgetEnded();
            save.Array("news");
            foreach (KeyValuePair<string, TownCrierEntry> news in Entries)
                save.Object().String("id", news.Key).Ticks("expires", news.Value.ExpireTime).EndObject();
            save.EndArray();
        }

        // An entry has no id in the save, so it is found by its expiry, which is exact to the tick, and its order.
        public static void Load(Fields save)
        {
            foreach (Fields row in save.List<Fields>("news"))
            {
                TownCrierEntry entry =
                    Announced.Find(e => e.ExpireTime == row.Ticks("expires") && !Entries.ContainsValue(e));
                if (entry != null)
                    Entries[row.String("id")] = entry;
            }
        }

        private static IEnumerable Add(Fields request, JsonWriter result)
        {
            BridgeSettings settings = Bridge.Settings;
            List<string> lines = request.List<string>("lines");
            int seconds = request.Int("seconds", 1);
            if (lines.Count == 0)
                throw Refusal.BadRequest("lines must not be empty");
            settings.CrierMaxLines.Check(lines.Count, "the number of lines");
            settings.CrierMaxSeconds.Check(seconds, "the duration in seconds");
            foreach (string line in lines)
                Describe.ShownText(line, "a line", settings.CrierMaxLength);
            ForgetEnded();
            settings.CrierMaxEntries.Check(Entries.Count + 1, "the number of news entries");

            string id = Secrets.RandomHex(8);
            TownCrierEntry entry = NewEntry(lines, TimeSpan.FromSeconds(seconds));
            Entries[id] = entry;
            GlobalTownCrierEntryList.Instance.AddEntry(entry);
            Write(id, entry, result);
            return null;
        }

        // Lines are strings on some branches and TextDefinitions on others.
        private static TownCrierEntry NewEntry(List<string> lines, TimeSpan duration)
        {
            Type lineType = typeof(TownCrierEntry).GetProperty("Lines").PropertyType.GetElementType();
            ConstructorInfo wrap =
                lineType == typeof(string) ? null : lineType.GetConstructor(new[] { typeof(string) });
            Array typed = Array.CreateInstance(lineType, lines.Count);
            for (int i = 0; i < lines.Count; i++)
                typed.SetValue(wrap == null ? lines[i] : wrap.Invoke(new object[] { lines[i] }), i);
            return (TownCrierEntry)Activator.CreateInstance(typeof(TownCrierEntry), typed, duration);
        }

        private static IEnumerable Remove(Fields request, JsonWriter result)
        {
            ForgetEnded();
            string id = request.String("newsId");
            TownCrierEntry entry;
            if (!Entries.TryGetValue(id, out entry))
                throw new Refusal("not_found", "there is no such news; it may have expired");
            GlobalTownCrierEntryList.Instance.RemoveEntry(entry);
            Entries.Remove(id);
            Write(id, entry, result);
            return null;
        }

        private static IEnumerable ListAll(Fields request, JsonWriter result)
        {
            ForgetEnded();
            result.Array("news");
            foreach (KeyValuePair<string, TownCrierEntry> news in Entries)
                Write(news.Key, news.Value, result.Object()).EndObject();
            result.EndArray();
            return null;
        }

        private static JsonWriter Write(string id, TownCrierEntry entry, JsonWriter json)
        {
            json.String("newsId", id).Time("expires", entry.ExpireTime).Array("lines");
            foreach (string line in entry.Lines)
                json.String(null, line);
            return json.EndArray();
        }

        private static void ForgetEnded()
        {
            foreach (string id in Entries.Keys.ToArray())
            {
                if (Entries[id].Expired || !Announced.Contains(Entries[id]))
                    Entries.Remove(id);
            }
        }
    }
}
