using System.Collections.Generic;

namespace Server.Guilds
{
    public class Guild : BaseGuild
    {
        public static readonly int RegistrationFee = 25000;

        public Mobile Leader { get; set; }
        public string Charter { get; set; }
        public string Website { get; set; }
        public bool Disbanded => Leader == null || Leader.Deleted;
        public List<Mobile> Members { get; } = new List<Mobile>();
        public List<Mobile> Candidates { get; } = new List<Mobile>();
        public List<Guild> Allies { get; } = new List<Guild>();
        public List<Guild> Enemies { get; } = new List<Guild>();

        public Guild(Mobile leader, string name, string abbreviation)
        {
            Leader = leader;
            Name = name;
            Abbreviation = abbreviation;
            AddMember(leader);
        }

        public bool IsMember(Mobile m) => Members.Contains(m);

        public void AddMember(Mobile m)
        {
            if (!IsMember(m))
            {
                Members.Add(m);
            }

            m.Guild = this;
        }

        public void RemoveMember(Mobile m)
        {
            if (Members.Remove(m))
            {
                m.Guild = null;
            }
        }
    }
}
