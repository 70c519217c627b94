using System;
using System.Collections.Generic;

namespace Server.Commands
{
    public delegate void CommandEventHandler(CommandEventArgs e);

    public class CommandEventArgs : EventArgs
    {
        public Mobile Mobile { get; }

        public string Command { get; }
        public string ArgString { get; }
        public string[] Arguments { get; }
        public int Length => Arguments.Length;

        public CommandEventArgs(Mobile mobile, string command, string argString, string[] arguments)
        {
            Mobile = mobile;
            Command = command;
            ArgString = argString;
            Arguments = arguments;
        }

        public string GetString(int index) => index >= 0 && index < Length ? Arguments[index] : "";

        public int GetInt32(int index) => Utility.ToInt32(GetString(index));

        public double GetDouble(int index) => Utility.ToDouble(GetString(index));

        public bool GetBoolean(int index) => Utility.ToBoolean(GetString(index));
    }

    public class CommandEntry
    {
        public string Command { get; }
        public CommandEventHandler Handler { get; }
        public AccessLevel AccessLevel { get; }

        public CommandEntry(string command, CommandEventHandler handler, AccessLevel accessLevel)
        {
            Command = command;
            Handler = handler;
            AccessLevel = accessLevel;
        }
    }

    public static class CommandSystem
    {
        public static string Prefix { get; set; } = "[";

        public static Dictionary<string, CommandEntry> Entries { get; } =
            new Dictionary<string, CommandEntry>(StringComparer.OrdinalIgnoreCase);

        public static void Register(string command, AccessLevel access, CommandEventHandler handler)
        {
            Entries[command] = new CommandEntry(command, handler, access);
        }

        public static bool Handle(Mobile from, string text)
        {
            if (!text.StartsWith(Prefix))
            {
                return false;
            }

            string line = text.Substring(Prefix.Length) + " ";
            string command = line.Substring(0, line.IndexOf(' '));
            string rest = line.Substring(command.Length).Trim();
            CommandEntry entry;

            if (Entries.TryGetValue(command, out entry) && from.AccessLevel >= entry.AccessLevel)
            {
                entry.Handler(new CommandEventArgs(from, command, rest, Split(rest)));
                return true;
            }

            // What a player may not use is taken as speech.
            if (from.AccessLevel == AccessLevel.Player)
            {
                return false;
            }

            from.SendMessage(
                entry == null ? "That is not a valid command." : "You do not have access to that command.");
            return true;
        }

        // Words between double quotes are one argument.
        public static string[] Split(string value)
        {
            List<string> arguments = new List<string>();
            string[] pieces = value.Split('"');

            for (int i = 0; i < pieces.Length; i++)
            {
                if (i % 2 == 1)
                {
                    arguments.Add(pieces[i]);
                }
                else
                {
                    arguments.AddRange(pieces[i].Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries));
                }
            }

            return arguments.ToArray();
        }
    }
}
