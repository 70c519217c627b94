using System;

namespace Server
{
    public enum ResistanceType
    {
        Physical,
        Fire,
        Cold,
        Poison,
        Energy,
    }

    [Flags]
    public enum StatType
    {
        Str = 1,
        Dex = 2,
        Int = 4,
        All = 7,
    }

    public class StatMod
    {
        public StatType Type { get; }
        public string Name { get; }

        public int Offset { get; }

        public StatMod(StatType type, string name, int offset, TimeSpan duration)
        {
            Type = type;
            Name = name;
            Offset = offset;
        }
    }
}
