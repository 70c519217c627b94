using System;

namespace Server
{
    public class ConstructableAttribute : Attribute
    {
        public AccessLevel AccessLevel { get; set; }

        public ConstructableAttribute(AccessLevel accessLevel = AccessLevel.Player)
        {
            AccessLevel = accessLevel;
        }
    }

    public class CommandPropertyAttribute : Attribute
    {
        public AccessLevel ReadLevel { get; }
        public AccessLevel WriteLevel { get; }
        public bool ReadOnly { get; }

        public CommandPropertyAttribute(AccessLevel level) : this(level, level) { }

        public CommandPropertyAttribute(AccessLevel level, bool readOnly) : this(level, level)
        {
            ReadOnly = readOnly;
        }

        public CommandPropertyAttribute(AccessLevel readLevel, AccessLevel writeLevel)
        {
            ReadLevel = readLevel;
            WriteLevel = writeLevel;
        }
    }

    public class CallPriorityAttribute : Attribute
    {
        public int Priority { get; set; }

        public CallPriorityAttribute(int priority)
        {
            Priority = priority;
        }
    }

    public class TypeAliasAttribute : Attribute
    {
        public string[] Aliases { get; }

        public TypeAliasAttribute(params string[] aliases)
        {
            Aliases = aliases;
        }
    }

    public class UsageAttribute : Attribute
    {
        public string Usage { get; }

        public UsageAttribute(string usage)
        {
            Usage = usage;
        }
    }

    public class DescriptionAttribute : Attribute
    {
        public string Description { get; }

        public DescriptionAttribute(string description)
        {
            Description = description;
        }
    }

    public class AliasesAttribute : Attribute
    {
        public string[] Aliases { get; }

        public AliasesAttribute(params string[] aliases)
        {
            Aliases = aliases;
        }
    }

    public class CorpseNameAttribute : Attribute
    {
        public string Name { get; }

        public CorpseNameAttribute(string name)
        {
            Name = name;
        }
    }

    public class HueAttribute : Attribute { }

    public class BodyAttribute : Attribute { }

    public class PropertyObjectAttribute : Attribute { }

    public class NoSortAttribute : Attribute { }
}
