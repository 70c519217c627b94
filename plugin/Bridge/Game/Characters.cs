using System;
using System.Collections;
using System.Collections.Generic;
using Server.Accounting;
using Server.Misc;
using Server.Network;

namespace Server.WebBridge
{
    /// <summary>Questions about characters, accounts and races.</summary>
    internal static class Characters
    {
        public static void Register(CommandPump commands)
        {
            commands.AddQuery("char.request", Profile);
            commands.AddQuery("account.roster", Roster);
            commands.AddQuery("online.request", Online);
            commands.AddQuery("races.request", Races);
        }

        /// <summary>A copy, since the server's own list may change between the slices of a job.</summary>
        public static IAccount[] AllAccounts()
        {
            ICollection<IAccount> accounts = Accounts.GetAccounts();
            var copy = new IAccount[accounts.Count];
            accounts.CopyTo(copy, 0);
            return copy;
        }

        public static List<Mobile> OnlinePlayers()
        {
            var players = new List<Mobile>();
            foreach (NetState state in NetState.Instances)
            {
                if (state?.Mobile != null && state.Mobile.Player)
                    players.Add(state.Mobile);
            }
            return players;
        }

        private static IEnumerable Profile(Fields request, JsonWriter result)
        {
            bool withoutStaff = request.Flag("withoutStaff");
            Mobile found = null;
            if (request.Has("serial"))
            {
                found = World.FindMobile((Serial)request.Int("serial"));
            }
            else
            {
                string name = request.String("name");
                foreach (IAccount account in AllAccounts())
                {
                    found = FindOn(account, name, withoutStaff, found);
                    yield return null;
                }
            }
            if (found == null || found.Deleted || !found.Player)
                throw new Refusal("not_found", "there is no such character");
            WriteBasics(found, result);
            yield return null;
            WriteTitles(found, result);
            yield return null;
            WriteSkills(found, result);
            yield return null;
            WriteEquipment(found, result);
        }

        // Staff are skipped here, or a player of the same name would get an "ambiguous" error with their serial.
        private static Mobile FindOn(IAccount account, string name, bool withoutStaff, Mobile found)
        {
            for (int slot = 0; slot < account.Length; slot++)
            {
                Mobile character = account[slot];
                if (character == null || !string.Equals(character.RawName, name, StringComparison.OrdinalIgnoreCase))
                    continue;
                if (withoutStaff && StaffList.IsStaff(character))
                    continue;
                if (found != null)
                {
                    string serials = found.Serial.Value + " or " + character.Serial.Value;
                    const string message = "several characters have that name; ask by serial, such as ";
                    throw new Refusal("ambiguous", message + serials);
                }
                found = character;
            }
            return found;
        }

        private static void WriteBasics(Mobile character, JsonWriter json)
        {
            json.Identity(character).Int("hue", character.Hue).Bool("female", character.Female)
                .String("race", character.Race?.Name)
                .Bool("online", character.NetState != null).Time("created", character.CreationTime)
                .Int("fame", character.Fame).Int("karma", character.Karma).Int("kills", character.Kills);
            json.Object("stats").Int("str", character.Str).Int("dex", character.Dex).Int("int", character.Int)
                .Vitals(character).EndObject();
            json.Object("resistances").Int("physical", character.PhysicalResistance)
                .Int("fire", character.FireResistance).Int("cold", character.ColdResistance)
                .Int("poison", character.PoisonResistance).Int("energy", character.EnergyResistance).EndObject();
            json.Object("hair").Int("itemId", character.HairItemID).Int("hue", character.HairHue).EndObject();
            json.Object("facialHair").Int("itemId", character.FacialHairItemID)
                .Int("hue", character.FacialHairHue).EndObject();
            if (character.Guild == null)
                json.Null("guild");
            else
            {
                json.Object("guild").Text("name", character.Guild.Name)
                    .Text("abbreviation", character.Guild.Abbreviation).EndObject();
            }
        }

        private static void WriteTitles(Mobile character, JsonWriter json)
        {
            // The title has a disguise's name, which beside the real one would unmask the character.
            string paperdoll = Titles.ComputeTitle(character, character);
            if (!string.IsNullOrEmpty(character.Name))
                paperdoll = paperdoll?.Replace(character.Name, character.RawName ?? character.Name);
            json.Object("titles").Text("paperdoll", paperdoll).Text("skill", Titles.GetSkillTitle(character))
                .Text("guild", character.GuildTitle).Text("custom", character.Title).EndObject();
        }

        private static void WriteSkills(Mobile character, JsonWriter json)
        {
            json.Array("skills");
            for (int i = 0; i < character.Skills.Length; i++)
            {
                Skill skill = character.Skills[i];
                if (skill == null)
                    continue;
                json.Object().String("name", skill.Name).Tenths("base", skill.BaseFixedPoint)
                    .Tenths("value", skill.Fixed).Tenths("cap", skill.CapFixedPoint).EndObject();
            }
            json.EndArray();
        }

        private static void WriteEquipment(Mobile character, JsonWriter json)
        {
            json.Array("equipment");
            foreach (Item item in character.Items)
            {
                bool worn = item.Layer != Layer.Invalid && item.Layer <= Layer.Mount;
                if (worn)
                {
                    json.Object().Identity(item).Int("layer", (int)item.Layer)
                        .String("layerName", item.Layer.ToString()).EndObject();
                }
            }
            json.EndArray();
        }

        private static IEnumerable Roster(Fields request, JsonWriter result)
        {
            var account = Accounts.GetAccount(request.String("account")) as Account;
            if (account == null)
                throw new Refusal("not_found", "there is no such account");
            result.Account(account).String("accessLevel", account.AccessLevel.ToString()).Bool("banned", account.Banned)
                .Time("created", account.Created).Time("lastLogin", account.LastLogin)
                .String("websiteUserId", account.GetTag(AccountLinks.Tag)).Array("characters");
            for (int slot = 0; slot < account.Length; slot++)
            {
                Mobile character = account[slot];
                if (character != null)
                {
                    result.Object().Identity(character).Int("slot", slot)
                        .Bool("online", character.NetState != null).EndObject();
                }
            }
            result.EndArray();
            return null;
        }

        private static IEnumerable Online(Fields request, JsonWriter result)
        {
            result.Array("players");
            foreach (Mobile player in OnlinePlayers())
            {
                result.Who(null, player);
                yield return null;
            }
            result.EndArray();
        }

        private static IEnumerable Races(Fields request, JsonWriter result)
        {
            result.Array("races");
            foreach (Race race in Race.AllRaces)
            {
                result.Object().String("name", race.Name)
                    .Int("maleBody", race.MaleBody).Int("femaleBody", race.FemaleBody)
                    .Int("maleGhostBody", race.MaleGhostBody).Int("femaleGhostBody", race.FemaleGhostBody).EndObject();
            }
            result.EndArray();
            return null;
        }
    }
}
