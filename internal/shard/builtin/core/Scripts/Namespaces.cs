// Scripts often import these and use nothing from them. A compiler drops a namespace that has no type.
namespace Server.Misc
{
    internal class Imported { }
}

namespace Server.Regions
{
    internal class Imported { }
}

namespace Server.Multis
{
    internal class Imported { }
}

namespace Server.Spells
{
    internal class Imported { }
}

namespace Server.Targets
{
    internal class Imported { }
}

namespace Server.Engines.CannedEvil
{
    internal class Imported { }
}

namespace Server.Engines.Plants
{
    internal class Imported { }
}

namespace Server.Factions
{
    internal class Imported { }
}

namespace Server.HuePickers
{
    internal class Imported { }
}

namespace Server.Engines.Quests
{
    internal class Imported { }
}

namespace Server.Engines.PartySystem
{
    internal class Imported { }
}

namespace Server.Commands.Generic
{
    internal class Imported { }
}
