namespace Server.Guilds
{
    public enum GuildType
    {
        Regular,
        Chaos,
        Order,
    }

    public abstract class BaseGuild
    {
        public string Name { get; set; }
        public string Abbreviation { get; set; }
        public GuildType Type { get; set; }
    }
}
